"""The Autons."""

from collections.abc import Iterator

from timescoop.engine.events import Modifier
from timescoop.engine.requests import Rule
from timescoop.skirmish.abilities.common import remove
from timescoop.skirmish.plugins.plugin import Ability, StatName
from timescoop.skirmish.plugins.registry import plugin
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules.attack import Clash, Damage, Save, ToHit
from timescoop.skirmish.rules.control import is_uncontrolled

LIMP_DEF = 2


@plugin
class Plastic(Ability):
    """It stops bullets, clubs and fists, but not blades, explosives or energy (SK-CAST-RULING-4)."""

    name, rule = "Plastic", "SK-OWN-auton-plastic"

    def saves(self, damage: Damage, clash: Clash, me: Model) -> Iterator[Save]:
        if clash.weapon.kind in ("bullet", "blunt", "unarmed"):
            yield Save(self.name, self.rule, 2)


@plugin
class Steady(Ability):
    name, rule = "Steady", "SK-OWN-auton-steady"
    running_activations = 1


@plugin
class CameOffInMyHand(Ability):
    name, rule = "It Just Came Off In My Hand", "SK-OWN-auton-uncontrolled"

    def to_be_hit(self, roll: ToHit, clash: Clash, me: Model) -> ToHit:
        return roll._replace(automatic=self.rule) if clash.melee and is_uncontrolled(me) else roll

    def stat(self, state: State, me: Model, name: StatName) -> Iterator[Modifier]:
        if name == "Def" and is_uncontrolled(me):
            yield Modifier(LIMP_DEF - me.card.profile.defence, "uncontrolled", self.rule)


@plugin
class FallsApart(Ability):
    """One that arrives after its controller has gone lasts only until the next phase opens."""

    name, rule = "Falls Apart", "SK-OWN-plastic-uncontrolled"
    watches = ("uncontrolled", "phase")

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        if me.playing and is_uncontrolled(me):
            yield from remove(state, me.id, self.rule, "is harmless with nothing to control it")


@plugin
class Clings(Ability):
    name, rule = "Clings", "SK-OWN-plastic-grip"
    grips = True
