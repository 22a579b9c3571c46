"""How dangerous a scene is: its fight is played out many times, by the rules and with simple tactics."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from random import Random

from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import REFEREE
from timescoop.engine.requests import Faces, Roll, Rule
from timescoop.engine.run import hurry
from timescoop.timelord import tactics
from timescoop.timelord.plans import Plan
from timescoop.timelord.rules import arms, loads, turn
from timescoop.timelord.rules.ground import ground
from timescoop.timelord.rules.sight import uncover
from timescoop.timelord.rules.tidying import tidy
from timescoop.timelord.state import Character, Fight, State, fight_of

MOST_TURNS = 20
# No more than this many characters' turns are played in all, once there have been the fewest fights.
MOST_WORK, FEWEST_FIGHTS = 160_000, 20
STATED = (
    *tactics.STATED,
    "Everyone in the scene takes part from where they stand, hidden or not.",
    f"A fight ends when one side is left standing, or after {MOST_TURNS} turns. Later bleeding is not counted.",
)


@dataclass
class Tally:
    fights: int = 0
    turns: int = 0
    wounded: Counter[str] = field(default_factory=Counter)
    knocked_out: Counter[str] = field(default_factory=Counter)
    killed: Counter[str] = field(default_factory=Counter)
    endings: Counter[str | None] = field(default_factory=Counter)


def arena(state: State, without: Collection[str] = ()) -> State:
    """Just the scene, in plain view, at the start of a turn."""
    start = state.copy()
    start.characters = {each.id: each for each in start.here() if each.id not in without}
    start.scenes, start.notes, start.calls = {state.scene: state.scenes[state.scene]}, {}, {}
    fight = state.fight or Fight()
    start.fight = Fight(fight.turn, surprised=list(fight.surprised), grenades=list(fight.grenades))
    for area in ground(start).areas:
        uncover(start, area)
    for each in start.characters.values():
        # A player's character is never hidden.
        each.player = each.player or REFEREE
    hurry(tidy(start), _QuickDice())
    if len(turn.sides_left(start)) < 2:
        raise IllegalMove("TL-TABLE", "There are not two sides here to fight.", "Bring some foes into the scene.")
    return start


def measure(start: State, fights: int, dodging: Collection[str] = ()) -> Tally:
    """The dice are its own, so asking changes none of the table's."""
    tally, planner, dice = Tally(), _Planner(dodging), _QuickDice()
    while tally.fights < fights and (tally.fights < FEWEST_FIGHTS or tally.turns * len(start.characters) < MOST_WORK):
        state, fell = start.copy(), set[str]()
        tally.turns += hurry(_fight_it_out(state, planner, fell), dice)
        tally.fights += 1
        left = turn.sides_left(state)
        tally.endings[left.pop() if len(left) == 1 else None] += 1
        tally.knocked_out.update(fell)
        for id, each in state.characters.items():
            tally.wounded[id] += each.wounds > start.characters[id].wounds
            tally.killed[id] += each.dead or each.regenerating
    return tally


class _QuickDice:
    """Every roll in this game is 2D6. `random()` alone is promised to be the same in every version of Python."""

    def __init__(self) -> None:
        self._random = Random(0).random

    def throw(self, roll: Roll) -> Faces:
        return 1 + int(self._random() * 6), 1 + int(self._random() * 6)


class _Planner:
    """The same few situations come up in fight after fight, so each is thought about once."""

    def __init__(self, dodging: Collection[str]) -> None:
        self._dodging, self._tactics = dodging, tactics.Tactics()
        self._known: dict[object, Plan] = {}

    def plans(self, state: State) -> dict[str, Plan]:
        standing, surprised = state.standing(), fight_of(state).surprised
        # Tactics look at nothing else that a fight changes: who stands where and holds whom, and one's own weapons.
        situation = tuple([(each.id, each.area, each.holding) for each in standing])
        plans = {}
        for each in standing:
            if each.id not in surprised:
                asked = each.id, situation, _readiness(each) if each.loads else ()
                if (plan := self._known.get(asked)) is None:
                    choose = tactics.keep_safe if each.id in self._dodging else self._tactics.plan
                    plan = self._known[asked] = choose(state, each)
                plans[each.id] = plan
        return plans


def _readiness(character: Character) -> object:
    unready = [use for use in arms.uses(character.sheet).values() if loads.unready(character, use)]
    return tuple([(use.id, loads.load_of(character, use.weapon)) for use in unready])


def _fight_it_out(state: State, planner: _Planner, fell: set[str]) -> Rule[int]:
    turns = 0
    while turns < MOST_TURNS and len(turn.sides_left(state)) > 1:
        yield from turn.take_places(state, planner.plans(state))
        yield from turn.resolve_rest(state)
        yield from turn.end_turn(state)
        fell.update([id for id, each in state.characters.items() if each.out])
        turns += 1
    return turns
