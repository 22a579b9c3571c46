"""The tables of the load benchmark: each in mid-play, with its next moves worked out beforehand."""

from collections import deque
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import TypeAlias

from serving import KEY, scratch_folder

from parts.rehearsal import choose, hall_in, let_bots_play, scenarios
from timescoop.engine.events import SPECTATOR
from timescoop.engine.game import Json
from timescoop.tables import links
from timescoop.tables.hall import Hall
from timescoop.tables.position import lines_for
from timescoop.tables.table import Table

# How far a seat's page has got: the length of its log, and its seq.
Mark: TypeAlias = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Turn:
    """A person's move, and where it leaves each seat."""

    seat: str
    body: Json
    marks: dict[str, Mark]


@dataclass(frozen=True, slots=True)
class Script:
    """`opening` is played before the server starts."""

    scenario: str
    players: dict[str, str]
    seed: int
    opening: list[Turn] = field(default_factory=list)
    turns: list[Turn] = field(default_factory=list)

    def begin(self, hall: Hall) -> Table:
        table = hall.create("skirmish", {"scenario": self.scenario}, self.players, self.seed)
        let_bots_play(table)
        return table


@dataclass(frozen=True, slots=True)
class Plan:
    """A table in a store, with a token for each person and for spectators."""

    id: str
    tokens: dict[str, str]
    turns: list[Turn]
    has_bot: bool = False


def scripts(tables: int, moves: int, *, bots: bool) -> list[Script]:
    """Each holds `moves` moves, by people and bots together, from turn 2 on. Scenarios that last so long take turns."""
    found, waiting = list[Script](), deque(scenarios().items())
    with scratch_folder() as folder, hall_in(folder) as hall:
        while waiting and len(found) < tables:
            scenario = waiting.popleft()
            if script := _script(hall, *scenario, len(found), moves, bots):
                found.append(script)
                waiting.append(scenario)
    if not waiting:
        raise SystemExit(f"No scenario lasts {moves} moves. Ask for fewer seconds.")
    return found


def set_out(folder: Path, rehearsed: list[Script]) -> list[Plan]:
    plans = []
    with hall_in(folder) as hall:
        for script in rehearsed:
            table = script.begin(hall)
            for turn in script.opening:
                table.play(turn.seat, turn.body["seq"], turn.body["move"])
                let_bots_play(table)
            people = [seat for seat in table.names if table.is_person(seat)]
            tokens = {seat: links.token_for(hall.store, KEY, table.id, seat) for seat in (*people, SPECTATOR)}
            plans.append(Plan(table.id, tokens, script.turns, len(people) < len(table.names)))
    return plans


def _script(hall: Hall, scenario: str, sides: list[str], index: int, moves: int, bots: bool) -> Script | None:
    """Greedy chooses most moves. If the game ends too soon, another is tried with more of them left to chance."""
    players = {side: "greedy" if bots and n == index % len(sides) else "guest" for n, side in enumerate(sides)}
    for attempt in range(8):
        script = Script(scenario, players, 100 * index + attempt)
        if _lasts(script, script.begin(hall), moves, greed=0.75 * 0.6**attempt):
            return script
    return None


def _lasts(script: Script, table: Table, moves: int, greed: float) -> bool:
    random, first = Random(script.seed), None
    while not table.match.result:
        if first is None and table.match.state.turn >= 2:
            first = table.number
        if first is not None and table.number - first >= moves:
            return True
        seat, move = choose(table, random, greed)
        body: Json = {"seq": table.seq(seat), "move": move}
        table.play(seat, body["seq"], move)
        marks = {id: (lines_for(id, table.position.logged), table.seq(id)) for id in (*table.names, SPECTATOR)}
        (script.opening if first is None else script.turns).append(Turn(seat, body, marks))
        let_bots_play(table)
    return False
