"""The Sontarans."""

from collections.abc import Iterator

from timescoop.engine.events import Modifier
from timescoop.engine.requests import Rule
from timescoop.skirmish.abilities.common import RationedWeapon, befalls, remove, told
from timescoop.skirmish.abilities.monsters.programs import SHIP
from timescoop.skirmish.board.measure import INCH
from timescoop.skirmish.plugins.offers import Gain, Lure
from timescoop.skirmish.plugins.plugin import Ability, StatName
from timescoop.skirmish.plugins.registry import plugin
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import melee, movement, places
from timescoop.skirmish.rules.attack import Clash, Damage, ToHit
from timescoop.skirmish.rules.stat_tests import plain_roll
from timescoop.skirmish.schema.forces import ZoneSpec

FATIGUE, RESTING, STIRRED = "fatigue", "resting", "left-the-ship"


def _ships(state: State) -> list[ZoneSpec]:
    """The scenario's zone called "ship", and any building in the style of one."""
    built = [each for each in state.battle.scenario.map.buildings if each.style == SHIP]
    hulls = [ZoneSpec.model_construct(name=each.name, points=each.points) for each in built]
    return [*filter(None, [state.battle.zones.get(SHIP)]), *hulls]


def _is_in_a_ship(state: State, me: Model) -> bool:
    return any(places.contains(state.battle, ship, me) for ship in _ships(state))


@plugin
class HighGravityHomeworld(Ability):
    """Lost Str counts for its melee weapon too, and a whole turn in the ship restores it all (SK-CAST-RULING-17)."""

    name, rule = "High Gravity Homeworld", "SK-OWN-sontaran-gravity"
    watches = ("turn", "moved", "end-profiles")

    def stat(self, state: State, me: Model, name: StatName) -> Iterator[Modifier]:
        if name == "Str" and me.tally(FATIGUE):
            yield Modifier(-me.tally(FATIGUE), "fatigue", self.rule)

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        if moment.when == "end-profiles":
            yield from self._rest_or_tire(state, me)
        elif me.tally(FATIGUE) and moment.when == "turn" and _is_in_a_ship(state, me):
            state.mark(me.id, RESTING)
        elif RESTING in me.marks and moment.model == me.id and not _is_in_a_ship(state, me):
            state.mark(me.id, STIRRED)

    def _rest_or_tire(self, state: State, me: Model) -> Rule[None]:
        if RESTING in me.marks and STIRRED not in me.marks:
            me = state.note(me.id, FATIGUE, None)
            yield told(self.rule, me, "has recharged in the ship, and is at full Str")
        if not me.playing or not (me.marks.count(movement.MOVED) > 1 or melee.FOUGHT_THIS_TURN in me.marks):
            return
        yield told(self.rule, me, "feels the strain of this gravity")
        roll = plain_roll(me.side, 6, self.rule, "fatigue", "1 Str is lost", "no harm done")
        if (yield from befalls(state, me, roll, "loses 1 Str")):
            me = state.note(me.id, FATIGUE, me.tally(FATIGUE) + 1)
            if me.tally(FATIGUE) >= me.card.profile.strength:
                yield from remove(state, me.id, self.rule, "collapses, with no Str left")

    def lures(self, state: State, me: Model) -> Iterator[Lure]:
        """It is worth the walk only when another 6 or two would be the end of it."""
        left = me.card.profile.strength - me.tally(FATIGUE)
        if not (me.tally(FATIGUE) and left <= 2):
            return
        for ship in _ships(state):
            yield Lure(
                ship.name, (places.middle(state.battle, ship),), INCH, Gain(about=me.id, share=0.5 / max(1, left))
            )

    def remarks(self, state: State, me: Model) -> Iterator[str]:
        if me.tally(FATIGUE):
            yield f"Tired: -{me.tally(FATIGUE)} Str"


@plugin
class ProbicVent(Ability):
    name, rule = "Probic Vent", "SK-OWN-sontaran-vent"

    def to_be_hit(self, roll: ToHit, clash: Clash, me: Model) -> ToHit:
        return roll._replace(counts_sixes=True) if clash.rear and not clash.weapon.blast_radius else roll

    def resist(self, damage: Damage, clash: Clash, me: Model) -> Damage:
        return damage._replace(weak_spot=min(2, damage.modified_defence)) if clash.rear else damage


@plugin
class RationedRifles(RationedWeapon):
    name, rule = "Rationed Rifles", "SK-OWN-sontaran-rifle"
    weapon, troops, every = "Battle Rifle", "Sontaran", 4
