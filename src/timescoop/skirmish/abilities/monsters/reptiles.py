"""The Sea Devils and the Myrka."""

from collections.abc import Iterator
from typing import ClassVar

from timescoop.engine.events import Modifier
from timescoop.engine.requests import Rule
from timescoop.skirmish.abilities.common import mode_of, told
from timescoop.skirmish.plugins.plugin import Ability, Effect, StatName
from timescoop.skirmish.plugins.registry import plugin
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import wounds
from timescoop.skirmish.rules.attack import Clash
from timescoop.skirmish.rules.nearness import adjacent
from timescoop.skirmish.schema.cast import WeaponSpec

LIGHT = "bright-light"
DAZZLED_MORALE = 5


@plugin
class WideBeam(Effect):
    name, rule = "Wide Beam", "SK-OWN-sea-devil-disc"

    def modes(self, spec: WeaponSpec) -> Iterator[WeaponSpec]:
        yield mode_of(spec, "blast", loses=self.name, gains="Blast (2)", strength=3)


@plugin
class LiveCurrent(Ability):
    """Whenever it fights, friends that touch it are shocked too."""

    name, rule = "Live Current", "SK-OWN-myrka-charge"
    strikes_all = True
    watches = ("fought",)

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        if moment.model != me.id or not me.free or not me.card.melee_weapons:
            return
        for friend in state.force(me.side):
            if friend.id != me.id and adjacent(me, friend):
                yield told(self.rule, friend, f"is touching {me.name}, and is caught by the charge")
                yield from wounds.attack(Clash(state, me, me.card.melee_weapons[0]), friend)


@plugin
class DeepOceanDweller(Ability):
    name, rule = "Deep Ocean Dweller", "SK-OWN-myrka-light"
    flags: ClassVar[dict[str, str]] = {LIGHT: "The light is bright, so the Myrka is timid and hard to drive on."}

    def stat(self, state: State, me: Model, name: StatName) -> Iterator[Modifier]:
        if name == "Morale" and state.battle.flag(LIGHT) and me.card.profile.morale > DAZZLED_MORALE:
            yield Modifier(DAZZLED_MORALE - me.card.profile.morale, "bright light", self.rule)

    def activation_cost(self, state: State, me: Model, cost: int) -> int:
        return cost + state.battle.flag(LIGHT)
