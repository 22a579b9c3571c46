"""Ambassadors of Death and Draconians."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from timescoop.engine.events import Modifier
from timescoop.engine.requests import Rule
from timescoop.skirmish.abilities.common import is_living, told
from timescoop.skirmish.abilities.general import NEAR, FearsAliens
from timescoop.skirmish.plugins.offers import Deed, Gain, Lure
from timescoop.skirmish.plugins.plugin import Ability, StatName
from timescoop.skirmish.plugins.registry import plugin
from timescoop.skirmish.position.cards import Weapon
from timescoop.skirmish.position.frames import Activation, Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import blast, control, wounds
from timescoop.skirmish.rules.attack import Clash, ToHit
from timescoop.skirmish.rules.nearness import near

RIVALS = "rival-empires"
RADIATION = Weapon("Radiation", NEAR, 1, 2, "energy", ())


@plugin
class Helmeted(Ability):
    """The helmet comes off for good, when it attacks or by a free action (SK-CAST-RULING-11)."""

    name, rule = "Helmeted", "SK-OWN-ambassador-helmet"
    hides_nature = True
    watches = ("hostile",)

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        timid = sum(each.card.has(FearsAliens.name) and near(me, each, NEAR) for each in state.enemies(me.side))
        # A disguise is worth more than a fright.
        gain = Gain(0 if me.disguised else 0.1 * timid)
        unmask = partial(self._unmask, id=me.id)
        yield Deed("unhelm", "Take off the helmet", self.rule, 0, unmask, gain=gain, when="in melee too")

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        if moment.model == me.id and me.playing:
            yield from self._unmask(state, me.id)

    def _unmask(self, state: State, id: str) -> Rule[None]:
        me = state.edit(id, card=state.models[id].card.changed(loses=[self.name, "Infiltrator"]))
        yield told(self.rule, me, "takes off its helmet: it is not human")
        yield from control.expose(state, id, self.rule)


@plugin
class Radioactive(Ability):
    """Friends suffer too, but nobody twice in a turn (SK-CAST-RULING-11). Armour counts, as against any hit."""

    name, rule = "Radioactive", "SK-OWN-ambassador-radiation"
    watches = ("end-profiles",)

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        if not blast.is_exposed(me):
            return
        for each in list(state.playing()):
            if self._harms(each) and self.rule not in each.marks and near(me, each, NEAR):
                state.mark(each.id, self.rule)
                yield told(self.rule, each, f"is hit by radiation from {me.name}")
                yield from wounds.take_hits(Clash(state, me, RADIATION), each.id, 1)

    def lures(self, state: State, me: Model) -> Iterator[Lure]:
        if goals := tuple(each.at for each in state.enemies(me.side) if self._harms(each)):
            # Str 2 wounds a human one time in three.
            yield Lure("an enemy to irradiate", goals, NEAR, Gain(1 / 3))

    def _harms(self, model: Model) -> bool:
        return blast.is_exposed(model) and is_living(model) and not model.card.has(self.name)


@plugin
class HonourBound(Ability):
    """A blow from behind still finds the lower Def (SK-CAST-RULING-17)."""

    name, rule = "Honour Bound", "SK-OWN-draconian-honour"

    def forbids(self, clash: Clash, target: Model | None) -> str | None:
        if target and target.prone and not clash.to_capture:
            return f"{target.name} is prone, and {clash.attacker.name} will not attack one who is down."
        return None

    def to_hit(self, roll: ToHit, clash: Clash) -> ToHit:
        return roll._replace(modifiers=tuple(each for each in roll.modifiers if each.rule != "SK-MELEE-rear"))


@plugin
class RivalEmpire(Ability):
    name, rule = "Rival Empire", "SK-OWN-draconian-rival"
    flags: ClassVar[dict[str, str]] = {
        RIVALS: "Earth and Draconia are rival empires: Draconians and the humans who oppose them have +1 Morale."
    }

    def stat(self, state: State, me: Model, name: StatName) -> Iterator[Modifier]:
        if name == "Morale" and any(_is_rival(state, me, each) for each in state.models.values()):
            yield Modifier(+1, "rival empires", self.rule)

    def lends_stat(self, state: State, me: Model, model: Model, name: StatName) -> Iterator[Modifier]:
        if name == "Morale" and _is_rival(state, me, model):
            yield Modifier(+1, "rival empires", self.rule)


def _is_rival(state: State, me: Model, other: Model) -> bool:
    return state.battle.flag(RIVALS) and other.owner != me.owner and other.card.profile.race == "Human"
