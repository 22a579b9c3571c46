"""What is amiss in a scenario that can be played: an objective that cannot be reached, or a game that cannot end."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from timescoop.engine.content import Fault
from timescoop.engine.names import plural, quoted
from timescoop.engine.toml_lines import Location
from timescoop.skirmish.board.measure import point
from timescoop.skirmish.editor.reach import Reach
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.plot import LAST_TURN
from timescoop.skirmish.position.state import State
from timescoop.skirmish.position.things import TOKEN_RADIUS
from timescoop.skirmish.rules import morale, victory
from timescoop.skirmish.schema import consequences as do
from timescoop.skirmish.schema.script import ActionSpec, Clause, Condition, ExitSpec, Models, ScoringSpec, Stance
from timescoop.skirmish.script.conditions import is_one_of
from timescoop.skirmish.script.wording import Wording

_OPEN_A_WAY = "Open a way to it, or move it."
_PUT_IN_PLAY = "Put it on the table, or give it to a model."


class Doubts:
    """Each is something that no play could bring about. `state` is a game whose set-up is over."""

    def __init__(self, state: State) -> None:
        self._state, self._scenario = state, state.battle.scenario
        self._reach, self._words = Reach(state), Wording(self._scenario)
        self._effects = self._scenario.consequences()
        self._models = [each for each in state.models.values() if each.id in state.battle.forces]

    def __iter__(self) -> Iterator[Fault]:
        hopeless = {place: why for place, clause in self._scenario.clauses() if (why := self._why_never(clause))}
        found = [*hopeless.items(), *self._reserves(), *self._items(), *self._endless(hopeless)]
        if self._state.result:
            ends = [each.id for each in self._scenario.endings]
            place = ("endings", ends.index(self._state.result.ended_by)) if self._state.result.ended_by in ends else ()
            cause = "the game is over before anyone has moved. Change what ends it, or where the sides start."
            found = [(place, cause)]
        return (Fault(("scenario", *place), cause) for place, cause in found)

    def _why_never(self, clause: Clause) -> str | None:
        wanted: list[tuple[Models, int]] = [(each, each.least) for each in clause.when if not each.clock]
        if isinstance(clause, ScoringSpec) and clause.each:
            wanted.append((clause.each, clause.per))
        if isinstance(clause, ExitSpec | ActionSpec) and not getattr(clause, "side", None):
            wanted.append((clause.by, 1))
        if isinstance(clause, ActionSpec) and clause.target:
            wanted.append((clause.target, 1))
        reasons = [*map(self._why_no_clock, clause.when), *(self._why_too_few(*each) for each in wanted)]
        why = next(filter(None, reasons), None) or self._why_out_of_reach(clause)
        return why and f"this can never happen, as {why}"

    def _why_no_clock(self, wanted: Condition) -> str | None:
        changes = (each for each in self._effects if isinstance(each, do.Set | do.Add | do.Stop))
        if not wanted.clock or any(each.clock == wanted.clock for each in changes):
            return None
        spec = self._state.battle.clocks[wanted.clock]
        values = () if spec.start is None else range(0 if spec.counts_down else spec.start, spec.start + 1)
        met = [each for each in values if wanted.least <= each and (wanted.at_most is None or each <= wanted.at_most)]
        if (spec.start is None) if wanted.stopped else met:
            return None
        return f"{quoted(spec.name)} never gets there. Have it start and count down, or add a trigger that changes it."

    def _why_too_few(self, wanted: Models, least: int) -> str | None:
        if wanted.or_thralls or not least:
            return None
        able = [each for each in self._models if is_one_of(self._state, each, wanted)]
        if len(able) < least:
            return f"it needs {plural(least, 'model')} of a kind that has {len(able)}. Add more, or ask for fewer."
        able = [each for each in able if any(self._could_be(each, how) for how in wanted.stances)]
        if not wanted.stances:
            return "it asks for models in no state at all. Name a state."
        if len(able) < least:
            fix = _FIXES.get(wanted.stances[0], "Bring them on with a trigger, or free them with an action.")
            return f"too few of its models can ever be {' or '.join(wanted.stances)}. {fix}"
        if wanted.holds and not self._comes_into_play(wanted.holds):
            return f"the item {quoted(wanted.holds)} is never in play. {_PUT_IN_PLAY}"
        zone = self._state.battle.zones[wanted.inside] if wanted.inside else None
        if zone and not _at_least(least, able, lambda each: self._reach.zone(each, zone)):
            return f"too few of its models can get to {quoted(zone.name)}. {_OPEN_A_WAY}"
        return None

    def _why_out_of_reach(self, clause: Clause) -> str | None:
        if not isinstance(clause, ExitSpec | ActionSpec) or clause.by.or_thralls or getattr(clause, "side", None):
            return None
        able = [each for each in self._models if is_one_of(self._state, each, clause.by)]
        if isinstance(clause, ExitSpec):
            gets_out = any(self._gets_out(each, clause) for each in able)
            return None if gets_out else f"nobody can get to that way out. {_OPEN_A_WAY}"
        zones = [self._state.battle.zones[id] for id in clause.at]
        if zones and not any(self._reach.zone(each, zone) for zone in zones for each in able):
            return f"nobody who may do it can get to {quoted(zones[0].name)}. {_OPEN_A_WAY}"
        targets = [each for each in self._models if clause.target and is_one_of(self._state, each, clause.target)]
        if targets and all(each.status == "bound" for each in targets):
            doers = [each for each in able if each.status != "bound"]
            if not any(self._reach.point(each, one.at, one.radius) for one in targets for each in doers):
                return f"nobody who may do it can get to {targets[0].name}. Open a way, or move the prisoner."
        return None

    def _gets_out(self, model: Model, way: ExitSpec) -> bool:
        if way.zone:
            return self._reach.zone(model, self._state.battle.zones[way.zone])
        return any(self._reach.edge(model, edge) for edge in way.edges or ())

    def _could_be(self, model: Model, stance: Stance) -> bool:
        start, verbs = self._state.battle.forces[model.id].start, {each.do for each in self._effects}
        plays = {"deployed": True, "bound": "rescue" in verbs, "reserve": bool(self._reach.entrances(model))}[start]
        if stance == "escaped":
            ways = (way for way in self._scenario.exits if is_one_of(self._state, model, way.by))
            return plays and (self._can_be_carried_off() or any(self._gets_out(model, way) for way in ways))
        if stance in ("bound", "reserve"):
            return start == stance
        special = {"any": True, "left": True, "rescued": start == "bound" and plays, "ordered": "order" in verbs}
        return special.get(stance, plays or (stance == "lost" and start == "bound"))

    def _can_be_carried_off(self) -> bool:
        items = [each for each in self._scenario.items if self._comes_into_play(each.id)]
        hidden = [self._scenario.search.hides] if self._scenario.search else []
        return any(each.carry_off for each in (*items, *hidden))

    def _comes_into_play(self, id: str) -> bool:
        item = self._state.battle.items.get(id)
        given = any(isinstance(each, do.Give) and each.item == id for each in self._effects)
        held = any(id in force.items for force in self._state.battle.forces.values())
        return item is None or bool(item.at or item.placed_by or given or held)

    def _reserves(self) -> Iterator[tuple[Location, str]]:
        for number, side in enumerate(self._scenario.sides):
            waiting = (each for each in self._models if each.owner == side.id and each.status == "waiting")
            if why := next(filter(None, map(self._why_never_arrives, waiting)), None):
                yield ("sides", number), why

    def _why_never_arrives(self, model: Model) -> str | None:
        zones, name = self._reach.entrances(model), self._state.battle.forces[model.id].name or model.card.profile.name
        if not zones:
            return f"the {name} in reserve can never arrive. Add reinforcements that bring it on."
        if not any(self._reach.has_room(model, zone) for zone in zones):
            return f"the {name} has no room to arrive {zones[0].name}. Make that zone larger."
        return None

    def _items(self) -> Iterator[tuple[Location, str]]:
        for number, item in enumerate(self._scenario.items):
            if not self._comes_into_play(item.id):
                yield ("items", number), f"the {item.name} is never in play. {_PUT_IN_PLAY}"
            elif item.at and not any(self._reach.point(each, point(item.at), TOKEN_RADIUS) for each in self._models):
                yield ("items", number), f"nobody can get to the {item.name}. {_OPEN_A_WAY}"

    def _endless(self, hopeless: Iterable[Location]) -> Iterator[tuple[Location, str]]:
        scenario = self._scenario
        endings = any(("endings", number) not in hopeless for number in range(len(scenario.endings)))
        called = any(isinstance(each, do.LastPhase) for each in self._effects)
        beatable = sum(map(self._can_be_beaten, self._state.sides)) >= len(scenario.sides) - 1
        named = any(each.winner for each in scenario.endings)
        ways_to_win = victory.has_points(self._state.battle), scenario.standard_end, named, self._can_be_carried_off()
        if not (endings or called or self._can_be_carried_off() or (scenario.standard_end and beatable)):
            cause = f"nothing can end this game before turn {LAST_TURN}, when any game is stopped."
            yield ("endings",), f"{cause} Add an ending that can be reached, such as a turn limit."
        elif not any(ways_to_win):
            yield ("endings",), "nobody can win this game. Give an ending a winner, or add victory points."

    def _can_be_beaten(self, side: str) -> bool:
        """Not while a reserve of its waits for ever, or if the enemy can harm none of it."""
        own = [each for each in self._models if each.owner == side and not each.is_vehicle and each.status != "bound"]
        foes = {each.card.kind: each for each in self._models if each.owner != side}.values()
        if any(each.status == "waiting" and not self._reach.entrances(each) for each in own):
            return False
        leaves = any(self._could_be(each, "escaped") for each in own)
        kinds = {each.card.kind: each for each in own}.values()
        return leaves or any(morale.can_harm(self._state, foe, each) for each in kinds for foe in foes)


_FIXES: dict[Stance, str] = {
    "escaped": "Give them a way out that they can get to.",
    "rescued": "Start them bound, and add an action that frees them.",
    "bound": "Start them bound.",
    "reserve": "Start them in reserve.",
    "ordered": "Add a rule that gives them orders.",
}


def _at_least(count: int, models: Iterable[Model], able: Callable[[Model], bool]) -> bool:
    return len(list(islice(filter(able, models), count))) == count
