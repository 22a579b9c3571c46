"""A finished game looked back on, along the line that was really played: its dice, and where it turned."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median
from weakref import WeakKeyDictionary

from timescoop.engine.events import REFEREE
from timescoop.engine.game import Json, Result
from timescoop.engine.match import TABLE_RULE, saved_result, shown_state
from timescoop.engine.shown import Shown
from timescoop.tables.computer import REASON_RULE
from timescoop.tables.errors import NotAllowed, reading_a_save
from timescoop.tables.history import History, seen
from timescoop.tables.luck import Luck, Throw, luck_of
from timescoop.tables.position import lines_for
from timescoop.tables.table import Table

MOST_TURNING_POINTS = 5
LEAST_SWING = 0.03
MOST_LINES = 3


class Standing(Shown):
    """Each side's share of the advantage at a line of the log."""

    line: int
    shares: dict[str, float]


class TurningPoint(Shown):
    """Between the lines `since` and `line`, the share of `seat` rose from `before` to `after`."""

    since: int
    line: int
    chapter: str
    seat: str
    before: float
    after: float
    text: str


class Review(Shown):
    """`standings` holds the start, the end and each change. Turning points are in the order of play."""

    standings: list[Standing]
    turning_points: list[TurningPoint]
    dice: list[Luck]


@dataclass(frozen=True, slots=True)
class _Play:
    """A whole move, however many questions and typed rolls it paused for. `gains` are by side."""

    events: list[Json]
    since: dict[str, int]
    logged: dict[str, int]
    chapter: str
    shares: dict[str, float]
    gains: dict[str, float]
    over: bool

    @property
    def swing(self) -> float:
        return max(self.gains.values(), default=0)


# Each table's plays, and the step that they were read up to.
_read: WeakKeyDictionary[Table, tuple[int, list[_Play]]] = WeakKeyDictionary()


def review(table: Table, seat: str) -> Review:
    with table.current():
        history, result = table.history, table.match.result
        sides = [each for each in table.names if each != REFEREE]
    if result is None:
        raise NotAllowed("The game is not over, and a review would give its secrets away.", "Ask again at the end.")
    with reading_a_save():
        number, plays = _read.get(table, (-1, []))
        if number != history.last:
            plays = list(_plays(table, history))
            _read[table] = history.last, plays
        events = (event for play in plays for event in play.events)
        throws = [Throw.model_validate(each) for each in events if each["thrown"] and each["rule"] != TABLE_RULE]
        shares = {
            lines_for(seat, play.logged): {side: round(share, 4) for side, share in play.shares.items()}
            for play, before in zip(plays, [{}, *(each.shares for each in plays)], strict=False)
            if play.shares and (play.shares != before or play is plays[-1])
        }
        return Review(
            standings=[Standing(line=line, shares=each) for line, each in shares.items()],
            turning_points=_turning_points(plays, seat, result),
            dice=[luck_of(side, throws) for side in sides],
        )


def _played(history: History) -> set[int]:
    """The steps that lead to the last."""
    landmarks = history.store.landmarks(history.id, history.last)
    back = {each.number: each.back_to for each in landmarks if each.back_to is not None}
    found, number = set(), history.last
    while number >= 0:
        found.add(number)
        number = min(back.get(number, number), number - 1)
    return found


def _plays(table: Table, history: History) -> Iterator[_Play]:
    played, chapter = _played(history), ""
    before: dict[str, float] = {}
    events: list[Json] = []
    since: dict[str, int] = {}
    for step, position in history.store.story(history.id, history.last):
        if step.number not in played:
            continue
        events += step.events
        if position["match"]["pending"] and step.number < history.last:
            continue
        state = shown_state(table.game, table.start, position["match"])
        shares = dict(table.game.standing(state))
        gains = {side: share - before[side] for side, share in shares.items() if side in before}
        yield _Play(
            events,
            since,
            step.logged,
            chapter,
            shares,
            gains,
            over=bool(saved_result(table.game, state, position["match"])),
        )
        before, since, chapter, events = shares, step.logged, position["progress"], []


def _turning_points(plays: list[_Play], seat: str, result: Result) -> list[TurningPoint]:
    end = next(index for index, play in enumerate(plays) if play.over)
    # The end hands the winner all that is left, which turns nothing if they were ahead already.
    turned = result.winner is not None and end > 0 and _is_behind(result.winner, plays[end - 1].shares)
    swings = [play for play in plays[: end + turned] if play.swing >= LEAST_SWING and seen(seat, play.events)]
    weights, points = _weights(plays[:end]), []
    for play in sorted(swings, key=lambda play: -play.swing)[:MOST_TURNING_POINTS]:
        side, text = max(play.gains, key=play.gains.__getitem__), _worded(seen(seat, play.events), weights)
        point = TurningPoint(
            since=lines_for(seat, play.since),
            line=lines_for(seat, play.logged),
            chapter=play.chapter,
            seat=side,
            before=round(play.shares[side] - play.swing, 4),
            after=round(play.shares[side], 4),
            text=f"{text} {result.text}" if play.over and result.text not in text else text,
        )
        points.append(point)
    return sorted(points, key=lambda point: point.line)


def _is_behind(side: str, shares: dict[str, float]) -> bool:
    return any(share >= shares.get(side, 0) for other, share in shares.items() if other != side)


def _weights(plays: list[_Play]) -> dict[str, float]:
    """The usual swing of a move that cites each rule. Losing a piece has one, and the start of a turn has none."""
    swings = defaultdict(list)
    for play in plays:
        for rule in {event["rule"] for event in play.events}:
            swings[rule].append(play.swing)
    return {rule: median(each) for rule, each in swings.items()}


def _worded(events: list[Json], weights: dict[str, float]) -> str:
    """What was done, and the lines after it that tell most."""
    first, *rest = [each for each in events if not each["thrown"] and each["rule"] != REASON_RULE] or events
    told = [1 if each["reveals"] else weights.get(each["rule"], 1) for each in rest]
    telling = sorted(range(len(rest)), key=lambda index: -told[index])[: MOST_LINES - 1]
    kept = sorted(index for index in telling if told[index]) or telling[:1]
    return " ".join([first["text"], *(rest[index]["text"] for index in kept)])
