"""Taking another's weapon, and working out how to use one from a later era (SK-RULING-18)."""

from collections.abc import Iterator
from functools import partial

from timescoop.engine.events import Event, Modifier
from timescoop.engine.names import slug
from timescoop.engine.requests import Roll, Rule, either, total_at_most
from timescoop.skirmish.board.measure import gap
from timescoop.skirmish.plugins.offers import Deed, Gain
from timescoop.skirmish.plugins.plugin import Ability
from timescoop.skirmish.plugins.registry import innate
from timescoop.skirmish.position.cards import Weapon
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.position.things import Item
from timescoop.skirmish.rules import arms, cues, wounds
from timescoop.skirmish.rules.attack import Clash
from timescoop.skirmish.rules.blast import is_exposed
from timescoop.skirmish.rules.nearness import adjacent
from timescoop.skirmish.rules.stat_tests import attempt, chance_of, stat_roll
from timescoop.skirmish.schema.cast import ERAS, WeaponSpec

# In VP: a first gun, and a failed try at one.
ARMED, MISHAP = 0.3, 0.4
_WHO = either("the holder is hurt", "it goes off at someone else")


@innate
class FoundWeapons(Ability):
    name, rule = "Found Weapons", "SK-WEAPON-tech"

    def forbids(self, clash: Clash, target: Model | None) -> str | None:
        baffled = eras_ahead(clash.attacker, clash.weapon)
        return f"{clash.attacker.name} has yet to work out how to use the {clash.weapon.name}." if baffled else None

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        if not me.card.profile.strength or not me.card.profile.intelligence:
            return
        held = [*arms.guns(state, me), *arms.blades(state, me)] if state.items or me.aboard else []
        for weapon in {_stem(each): each for each in reversed(held) if eras_ahead(me, each)}.values():
            yield self._studying(state, me, weapon)
        for other in state.models.values():
            if (other.status == "down" or other.captor == me.id) and not other.is_vehicle and adjacent(me, other):
                yield from self._taking(state, me, other)

    def _taking(self, state: State, me: Model, other: Model) -> Iterator[Deed]:
        has = {each.id for each in (*me.card.weapons, *arms.picked_up(state, me)) if arms.usable(me, each)}
        for spec in other.card.kit:
            weapon = next(each for each in other.card.weapons if each.spec == spec)
            if spec.stock and not weapon.placed and arms.usable(other, weapon) and weapon.id not in has:
                useful = weapon.range and not arms.guns(state, me) and ERAS.index(weapon.era) <= ERAS.index(me.card.era)
                take = partial(
                    _take, by=me.id, id=other.id, spec=spec.model_copy(update={"era": weapon.era, "stock": False})
                )
                label, gain = f"Take the {spec.name} from {other.name}", Gain(ARMED * bool(useful))
                yield Deed(
                    f"disarm:{other.id}:{weapon.id}", label, "SK-ACTION-free", 0, take, gain=gain, target=other.id
                )

    def _studying(self, state: State, me: Model, weapon: Weapon) -> Deed:
        steps = Modifier(-eras_ahead(me, weapon), f"a weapon of the {weapon.era.title()} era", self.rule)
        roll = stat_roll(state, me, "Int", [steps])
        likely = chance_of(roll)
        gain = Gain(ARMED * (not me.card.guns) - MISHAP * float(1 - likely) / max(0.01, float(likely)))
        study = partial(self._study, id=me.id, weapon=weapon, roll=roll)
        return Deed(
            f"study:{weapon.id}", f"Work out the {weapon.name}", self.rule, 1, study, chance=lambda: likely, gain=gain
        )

    def _study(self, state: State, id: str, weapon: Weapon, roll: Roll) -> Rule[None]:
        me, rule = state.models[id], "SK-WEAPON-mishap"
        yield Event(self.rule, f"{me.name} puzzles over the {weapon.name}.", cues.focus(id))
        if (yield from attempt(state, me, roll, f"{me.name} can use it")):
            state.spend(id, _stem(weapon))
        elif (yield Roll(1, total_at_most(3), rule, "mishap", me.side, says=_WHO, unwanted=True)):
            yield from wounds.wound(state, id)
        elif others := [each for each in state.playing() if each.id != id and is_exposed(each)]:
            other = min(others, key=partial(gap, me))
            yield Event(rule, f"{other.name} is hit.", cues.focus(other.id))
            yield from wounds.take_hits(Clash(state, me, weapon), other.id, 1)


def eras_ahead(model: Model, weapon: Weapon) -> int:
    """How far beyond a model a weapon is. Its own need no test, and a pass lasts the game."""
    steps = ERAS.index(weapon.era) - ERAS.index(model.card.era)
    if steps <= 0 or weapon.spec is None or any(each.id == weapon.id for each in model.card.weapons):
        return 0
    return steps * (_stem(weapon) not in model.spent)


def _stem(weapon: Weapon) -> str:
    """One test serves for all of a weapon's modes."""
    return f"understood:{slug(weapon.name.partition(' (')[0])}"


def _take(state: State, by: str, id: str, spec: WeaponSpec) -> Rule[None]:
    me, other = state.models[by], state.models[id]
    for mode in other.card.weapons:
        if mode.name.partition(" (")[0] == spec.name:
            state.spend(id, arms.taken_mark(mode.id))
    item = Item(f"{id}-{slug(spec.name)}", spec.name, "weapon", me.at, by, weapon=spec, level=me.level)
    state.items[item.id] = item
    yield Event("SK-ACTION-free", f"{me.name} takes the {spec.name} from {other.name}.", cues.focus(by))
