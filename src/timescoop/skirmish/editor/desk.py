"""Answers to the editors' questions. A draft is the data of a content file, and need not be sound."""

from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from timescoop.engine import json_schema, toml_text
from timescoop.engine.content import Content, read_kind, value_at
from timescoop.engine.content_files import Sources, TomlFile
from timescoop.engine.errors import BadInput
from timescoop.engine.game import Json
from timescoop.engine.names import find, key
from timescoop.engine.shown import Shown
from timescoop.skirmish.board.measure import Point
from timescoop.skirmish.catalogue.library import Library, library
from timescoop.skirmish.editor import missions, proofs, sighting, starts, trial
from timescoop.skirmish.editor.kit import Kit, kit
from timescoop.skirmish.editor.look import Look, Snag, look, snags, table_of
from timescoop.skirmish.filing import FILING
from timescoop.skirmish.schema.fields import MOST_MODELS, Name, Spot
from timescoop.skirmish.schema.map import MapSpec
from timescoop.skirmish.schema.setup import ContentFile


class KitQuery(Content):
    kind: Literal["kit"] = "kit"


class DraftQuery(Content):
    data: Json


class TidyQuery(DraftQuery):
    """The draft with each value in its plain form, if it can be read at all."""

    kind: Literal["tidy"] = "tidy"


class MissionQuery(DraftQuery):
    kind: Literal["mission"] = "mission"
    mission: Name


class LookQuery(DraftQuery):
    kind: Literal["look"] = "look"


class TrialQuery(DraftQuery):
    """Slower than a look, and only for a draft in which that found nothing wrong."""

    kind: Literal["trial"] = "trial"


class ProofQuery(DraftQuery):
    kind: Literal["proof"] = "proof"
    of: tuple[Literal["models", "variants", "vehicles", "weapons"], Annotated[int, Field(ge=0, le=MOST_MODELS)]]


class SightQuery(DraftQuery):
    kind: Literal["sight"] = "sight"
    ends: tuple[Spot, Spot]
    high: bool = True


EditorQuery: TypeAlias = (
    KitQuery | starts.StartQuery | TidyQuery | MissionQuery | LookQuery | TrialQuery | ProofQuery | SightQuery
)


class Drafted(Shown):
    data: Json


class Standing(Shown):
    token: str
    side: int
    at: Point
    radius: int


class Tried(Shown):
    """`models` stand as they would if nobody chose otherwise."""

    errors: list[Snag]
    warnings: list[Snag]
    models: list[Standing]


SCHEMAS = EditorQuery, Kit, Drafted, Look, Tried, proofs.Proof, sighting.Sighting


def answer(query: Json, content: Sources) -> Shown:
    asked, others = read_kind(EditorQuery, query, "query"), library(content)
    if isinstance(asked, KitQuery):
        return kit(others, json_schema.for_forms(FILING))
    if isinstance(asked, starts.StartQuery):
        drafts = (each.name for file in library.files(content) for each in FILING.holdings(file.data))
        names = (*drafts, *others.models, *others.vehicles, *others.weapons, *others.scenarios)
        return Drafted(data=starts.start(others, asked, set(map(key, names))))
    file = _file(asked.data)
    match asked:
        case TidyQuery():
            return Drafted(data=_tidied(others, file))
        case MissionQuery():
            return Drafted(data=_with_mission(file, asked.mission))
        case LookQuery():
            return look(others, file)
        case TrialQuery():
            return _tried(others.adding([file]), file)
        case ProofQuery():
            return _proof(others, file, *asked.of)
    return sighting.sighting(table_of(file) or MapSpec(), asked.ends, asked.high)


def _file(data: Json) -> TomlFile:
    """As it would be read after being saved."""
    try:
        return TomlFile("This", *toml_text.loads(toml_text.dumps(data)), "skirmish")
    except toml_text.Unreadable as error:
        raise BadInput(error.cause, error.fix) from None


def _tidied(others: Library, file: TomlFile) -> Json:
    with suppress(BadInput):
        read = file.read(ContentFile)
        if read.scenario:
            read = read.model_copy(update={"scenario": others.mapped(read.scenario)})
        return starts.written(read)
    return file.data


def _with_mission(file: TomlFile, mission: str) -> Json:
    scenario, size = file.data.get("scenario"), (table_of(file) or MapSpec()).size
    return file.data | {"scenario": missions.laid_over(scenario if isinstance(scenario, dict) else {}, mission, size)}


def _tried(known: Library, file: TomlFile) -> Tried:
    state, faults = trial.set_up(known, file)
    if state is None:
        return Tried(errors=snags(faults), warnings=[], models=[])
    sides = list(state.sides)
    standing = [
        Standing(token=each.card.token, side=sides.index(each.side), at=each.at, radius=each.radius)
        for each in state.bases()
    ]
    return Tried(errors=[], warnings=snags(trial.doubts(state)), models=standing)


def _proof(others: Library, file: TomlFile, kind: str, number: int) -> proofs.Proof:
    """A fault in the file's scenario is no bar."""
    known = others.adding([replace(file, data={part: each for part, each in file.data.items() if part != "scenario"})])
    name = str(value_at(file.data, (kind, number, "name")))
    if kind == "weapons":
        return proofs.of_weapon(known, find(name, known.weapons, "weapon"))
    return proofs.of_model(known, name)
