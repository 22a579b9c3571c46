"""The lab: many games of one scenario, played while the server goes on with its tables."""

from typing import Annotated, Literal

from fastapi import APIRouter, Path, Query, Response
from fastapi.concurrency import run_in_threadpool

from timescoop.engine.game import Json
from timescoop.engine.shown import Shown
from timescoop.lab import orders, printing, replays, reports
from timescoop.lab.bench import Bench
from timescoop.lab.findings import Progress, Report
from timescoop.lab.orders import Order, Workings
from timescoop.lab.studies import MOST_GAMES, MOST_VALUES
from timescoop.server.access import AsHost
from timescoop.server.routes.common import attachment
from timescoop.server.routes.seats import Seating, take_seats

router = APIRouter(prefix="/lab")
_FILE: dict[int | str, Json] = {
    200: {"content": {each.media_type: {"schema": {"type": "string"}} for each in printing.FORMATS.values()}}
}
VersionNumber = Annotated[int, Path(ge=0, lt=MOST_VALUES)]


class StudyState(Progress):
    """One that is neither `running` nor finished can be resumed. `problem` says why it stopped by itself.

    One that is running may be `waiting` its turn.
    """

    running: bool
    waiting: bool
    problem: str | None


class StudyView(Shown):
    """`html` is the report as the page shows it."""

    state: StudyState
    report: Report
    html: str


class LabGame(Shown):
    """`winner` is a side's id, or null for a draw."""

    number: int
    seed: int
    winner: str | None
    ended: str
    turns: int


@router.post("/numbers")
def numbers(house: AsHost, setup: Json) -> Workings:
    """The sides of a game that is being set up, and the numbers of it that can be changed."""
    return orders.workings(setup, house.hall.content)


@router.get("/studies")
def list_studies(house: AsHost) -> list[StudyState]:
    return [_state(house.bench, each) for each in house.bench.book.entries()]


@router.post("/studies", status_code=201)
def begin_study(house: AsHost, order: Order) -> StudyState:
    """The reply comes at once. Studies take turns."""
    return resume_study(house, house.bench.book.begin(orders.study(order, house.hall.content)))


@router.get("/studies/{id}")
def get_study(house: AsHost, id: str) -> StudyView:
    """Its findings so far."""
    bench = house.bench
    state = _state(bench, bench.book.entry(id))
    return StudyView(state=state, report=reports.report(bench.book, id), html=printing.part(bench.book, id))


@router.post("/studies/{id}/stop")
def stop_study(house: AsHost, id: str) -> StudyState:
    house.bench.stop(id)
    return _state(house.bench, house.bench.book.entry(id))


@router.post("/studies/{id}/resume")
def resume_study(house: AsHost, id: str) -> StudyState:
    if not (entry := house.bench.book.entry(id)).finished:
        house.bench.start(id)
    return _state(house.bench, entry)


@router.delete("/studies/{id}")
def delete_study(house: AsHost, id: str) -> StudyState:
    """For good. Replays that were made from it stay."""
    state = stop_study(house, id)
    house.bench.book.delete(id)
    return state


@router.get("/studies/{id}/files/{kind}", response_class=Response, responses=_FILE)
def get_file(house: AsHost, id: str, kind: Literal["html", "games", "models"]) -> Response:
    """The report as one page, or a row of CSV for each game or model."""
    form = printing.FORMATS[kind]
    text = form.write(house.bench.book, id)
    saved_as = f"study-{house.bench.book.entry(id).id}{form.ending}"
    return Response(text, media_type=form.media_type, headers=attachment(saved_as))


@router.get("/studies/{id}/versions/{version}/games")
def list_lab_games(
    house: AsHost,
    id: str,
    version: VersionNumber,
    after: Annotated[int, Query(ge=0, le=MOST_GAMES, description="The number of the last game already seen.")] = 0,
    most: Annotated[int, Query(ge=1, le=1_000)] = 20,
    winner: Annotated[str | None, Query(description="Only those that this side won. Empty for the draws.")] = None,
) -> list[LabGame]:
    study, rows = house.bench.book.study(id), house.bench.book.rows(id, version, after - 1, most, winner)
    battle = reports.battle_of(study.versions[version if rows else 0])
    return [
        LabGame(
            number=row.number + 1,
            seed=study.seed_of(row.number),
            winner=row.winner or None,
            ended=reports.ending_text(battle, row.ended_by),
            turns=row.turns,
        )
        for row in rows
    ]


@router.post("/studies/{id}/versions/{version}/games/{number}/replay", status_code=201)
async def replay_lab_game(
    house: AsHost, id: str, version: VersionNumber, number: Annotated[int, Path(ge=1, le=MOST_GAMES)]
) -> Seating:
    """It joins the saved games."""
    async with house.copying:
        table = await run_in_threadpool(replays.replay, house.bench.book, house.hall, id, version, number - 1)
    return await take_seats(house, table.id)


def _state(bench: Bench, entry: Progress) -> StudyState:
    running = bench.is_running(entry.id) and not entry.finished
    return StudyState(
        **entry.model_dump(), running=running, waiting=bench.is_waiting(entry.id), problem=bench.problems.get(entry.id)
    )
