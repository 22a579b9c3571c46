"""The workshop: what the host has made, its pictures, and packs."""

from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import Field, StrictInt

from timescoop.engine import json_schema, toml_text
from timescoop.engine.content_files import MOST_FILES
from timescoop.engine.errors import BadInput
from timescoop.engine.game import Json
from timescoop.engine.loading import filing
from timescoop.engine.shown import Shown
from timescoop.server.access import AsHost
from timescoop.server.routes.common import Asked, attachment
from timescoop.tables.errors import NotFound
from timescoop.workshop import checking, packing, pictures, renaming, unpacking
from timescoop.workshop.catalogue import ListedWork, catalogue
from timescoop.workshop.checking import Flaw
from timescoop.workshop.pack_file import read_pack, write_pack
from timescoop.workshop.works import Work

router = APIRouter()
_BYTES = {"schema": {"type": "string", "format": "binary"}}
_UPLOAD = {"requestBody": {"required": True, "content": {"application/octet-stream": _BYTES}}}


class Writing(Asked):
    """A content file, as `text` or as `data`. It need not be sound."""

    text: str | None = None
    data: Json | None = None

    def for_game(self, game: str) -> str:
        if (self.text is None) == (self.data is None):
            raise BadInput("A work is sent as 'text' or as 'data'.", "Give just one of them.")
        return self.text if self.text is not None else toml_text.dumps({"game": game} | (self.data or {}))


class NewWork(Writing):
    game: str


class Rewriting(Writing):
    revision: Annotated[StrictInt, Field(ge=1, le=2**53)]


class OpenWork(Shown):
    """`data` is None for a text that is not TOML."""

    id: str
    game: str
    revision: int
    deleted: bool
    text: str
    data: Json | None


class Proofs(Shown):
    errors: list[Flaw]
    warnings: list[Flaw]


class NotUnpacked(Shown):
    """Why a pack was refused. With any of the `choices` as its `clashes`, it would not be refused for that."""

    cause: str
    flaws: list[Flaw]
    choices: list[unpacking.Clashes]


class Packing(Asked):
    works: Annotated[list[str], Field(min_length=1, max_length=MOST_FILES)]
    name: Annotated[str, Field(max_length=100)] | None = None


@router.get("/schemas/{game}")
def schema(game: str) -> Json:
    """The JSON Schema of a game's content files."""
    return json_schema.for_editors(filing(game.removesuffix(".json")))


@router.get("/works")
def list_works(house: AsHost, deleted: bool = False) -> list[ListedWork]:
    return catalogue(house.stock, deleted=deleted)


@router.post("/works", status_code=201)
def add_work(house: AsHost, new: NewWork) -> OpenWork:
    game = filing(new.game).loader.game
    return _opened(house.stock.workshop.add([(game, new.for_game(game))])[0])


@router.get("/works/{id}")
def get_work(house: AsHost, id: str) -> OpenWork:
    return _opened(house.stock.workshop.work(id))


@router.put("/works/{id}")
def save_work(house: AsHost, id: str, change: Rewriting) -> OpenWork:
    """409 if it has changed since that `revision`. A new name is followed in the works that used the old."""
    text = change.for_game(house.stock.workshop.work(id).game)
    return _opened(renaming.save(house.stock, id, change.revision, text))


@router.delete("/works/{id}")
def delete_work(house: AsHost, id: str) -> OpenWork:
    return _opened(house.stock.workshop.set_aside(id, deleted=True))


@router.post("/works/{id}/restore")
def restore_work(house: AsHost, id: str) -> OpenWork:
    return _opened(house.stock.workshop.set_aside(id, deleted=False))


@router.post("/works/{id}/erase")
def erase_work(house: AsHost, id: str) -> OpenWork:
    return _opened(house.stock.workshop.erase(id))


@router.post("/works/{id}/check")
def check_work(house: AsHost, id: str, writing: Writing) -> Proofs:
    """What would be wrong with it, were it written so. It changes nothing."""
    game = house.stock.workshop.work(id).game
    found = checking.check({"This": writing.for_game(game).encode()}, replace(house.stock, but=(id,)), game=game)
    return Proofs(errors=found.errors, warnings=found.warnings)


@router.post("/editors/{game}")
def consult(house: AsHost, game: str, query: Json, work: str = "") -> Any:
    """A question from the game's own editor, which has that `work` open. It changes nothing."""
    return filing(game).consult(query, replace(house.stock, but=(work,)))


@router.post("/pictures", status_code=201, openapi_extra=_UPLOAD)
async def add_picture(house: AsHost, request: Request) -> pictures.Picture:
    async with house.copying:
        picture, jpeg = await run_in_threadpool(pictures.prepared, await request.body())
    await run_in_threadpool(house.stock.workshop.add_picture, picture.id, jpeg)
    return picture


@router.get("/pictures/{id}", response_class=Response, responses={200: {"content": {"image/jpeg": _BYTES}}})
def get_picture(house: AsHost, id: str) -> Response:
    if (jpeg := house.stock.workshop.picture(id)) is None:
        raise NotFound("That picture is not on this computer.", "Choose it again, or import the pack that has it.")
    return Response(jpeg, media_type="image/jpeg")


@router.post("/packs/export", response_class=Response, responses={200: {"content": {"application/json": {}}}})
def export_pack(house: AsHost, wanted: Packing) -> Response:
    """The works, with whatever else of the host's they need."""
    works = map(house.stock.workshop.work, dict.fromkeys(wanted.works))
    pack = packing.packed(house.stock, list(map(packing.file_of, works)), wanted.name)
    return Response(write_pack(pack), media_type="application/json", headers=attachment(pack.file_name))


@router.post("/packs/import", status_code=201, openapi_extra=_UPLOAD)
async def import_pack(
    house: AsHost,
    request: Request,
    response: Response,
    clashes: unpacking.Clashes = "refuse",
    name: Annotated[str, Query(max_length=300, description="What refusals call the file.")] = "That file",
    explain: Annotated[bool, Query(description="Tell a clash or flaws in parts, with the status 200.")] = False,
) -> unpacking.Unpacked | NotUnpacked:
    """The body is a pack, or one content file. 409 if it would replace something, and `clashes` does not say to."""
    raw = await request.body()
    try:
        async with house.copying:
            return await run_in_threadpool(lambda: unpacking.unpack(house.stock, read_pack(raw, name), name, clashes))
    except (checking.Unsound, unpacking.Clash) as error:
        if not explain:
            raise
        response.status_code = 200
        if isinstance(error, unpacking.Clash):
            return NotUnpacked(cause=error.cause, flaws=[], choices=list(error.choices))
        return NotUnpacked(cause=error.cause, flaws=list(error.flaws), choices=[])


def _opened(work: Work) -> OpenWork:
    data = work.file.data if work.file else None
    return OpenWork(
        id=work.id, game=work.game, revision=work.revision, deleted=bool(work.deleted), text=work.text, data=data
    )
