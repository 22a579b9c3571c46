"""One attack between two sheets, with no campaign: for the library, the command line and the calculator."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, TypeAlias, get_args

from timescoop.engine.errors import BadInput
from timescoop.engine.names import find, one_of
from timescoop.engine.odds import chance, odds_of
from timescoop.engine.requests import Rule
from timescoop.timelord.plans import Plan
from timescoop.timelord.rules import actions, arms, attacks, declaring, grenades, health
from timescoop.timelord.rules.ground import OPEN_AREAS
from timescoop.timelord.schema.adventure import House
from timescoop.timelord.schema.scene import Scene
from timescoop.timelord.schema.sheet import Sheet
from timescoop.timelord.state import Character, Fight, State, fight_of
from timescoop.timelord.workings import workings

Defending: TypeAlias = Literal["basic", "dodge", "evade", "parry"]


@dataclass(frozen=True, slots=True)
class Outcome:
    hit: bool
    wounds: int
    overcome: bool
    killed: bool


def way_of(attacker: Sheet, weapon: str | None, mode: str | None, distance: int) -> str:
    """The id of the first way of attacking that fits what was asked, and reaches if any does."""
    ways = list(arms.uses(attacker).values())
    if not ways:
        raise BadInput(f"{attacker.name} has nothing to attack with.", "Give the sheet a weapon, or hands.")
    if weapon is not None:
        named = {use.weapon.name: [each for each in ways if each.weapon == use.weapon] for use in ways}
        spelt = {name: [use] for use in ways for name in (use.label, use.id) if not use.is_usual}
        ways = find(weapon, named | spelt, f"weapon of {attacker.name}'s")
    if mode is not None:
        modes = {str(use.mode): [each for each in ways if each.mode == use.mode] for use in ways}
        ways = find(mode, modes, f"mode of {attacker.name}'s {ways[0].weapon.name if weapon else 'weapons'}")
    # A knife is thrown only when nothing better reaches.
    ways.sort(key=lambda use: use.mode == "throw")
    return max(ways, key=lambda use: min(use.range or 0, distance)).id


class Duel:
    """With no `use`, it is the attacker's first that reaches. A blast or a spray is aimed at the target's area."""

    def __init__(
        self,
        attacker: Sheet,
        target: Sheet,
        use: str | None = None,
        distance: int = 0,
        defence: str = "basic",
        aim: str | None = None,
    ) -> None:
        if not 0 <= distance < OPEN_AREAS:
            raise BadInput(f"A range of {distance} cannot be used.", f"Give one from 0 to {OPEN_AREAS - 1} areas.")
        fight, scenes = Fight(revealed=True), {"open": Scene(name="Open ground")}
        self._state = state = State(name="", house=House(), clock=0, scene="open", scenes=scenes, fight=fight)
        one = state.characters["attacker"] = Character("attacker", attacker, "party", scene="open", area="1")
        other = state.characters["target"] = Character("target", target, scene="open", area=str(1 + distance))
        self.use = arms.use_named(one, use or way_of(attacker, None, None, distance))
        self.defence: Defending = one_of(defence, get_args(Defending), "defence")
        if aim and self.use.at_area:
            raise BadInput(f"{self.use.label} covers an area, so it cannot be aimed at a part.", "Leave out the aim.")
        if self.use.at_area:
            at = Plan("attack", self.use.id, area=other.area)
        else:
            at = Plan("attack", self.use.id, other.id, aim=aim or None)
        self.plan = declaring.settled(state, one, at)
        declaring.check_deed(state, one, self.plan, one.area)
        if self.defence in ("evade", "parry"):
            reply = Plan("wait", guard=one.id, parry=self.defence == "parry")
        else:
            reply = Plan("dodge" if self.defence == "dodge" else "wait")
        fight.plans = {one.id: self.plan, other.id: reply}

    def play(self) -> Rule[Outcome]:
        """A grenade that fizzes goes off on a target who has not moved."""
        state = self._state.copy()
        effects = yield from actions.attempt(state, state.characters["attacker"], self.plan)
        for live in fight_of(state).grenades:
            effects += yield from grenades.burst(state, live)
        own: attacks.Effects = tuple(each for each in effects if each.who == "target")
        wounds = sum(each.wounds for each in own)
        killed = wounds > health.limits(state.house, state.characters["target"].sheet).most
        return Outcome(bool(own), wounds, any(each.kind == "overcome" for each in own), killed)

    def chances(self) -> dict[str, Fraction]:
        spread = odds_of(self.play)
        return {
            "hit": chance(spread, lambda outcome: outcome.hit),
            "wounded": chance(spread, lambda outcome: outcome.wounds > 0),
            "overcome": chance(spread, lambda outcome: outcome.overcome),
            "killed": chance(spread, lambda outcome: outcome.killed),
        }

    def workings(self) -> list[str]:
        return workings(self.play())
