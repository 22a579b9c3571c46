"""Omega, and the Gel Guards that his will keeps in being."""

from collections.abc import Iterator
from typing import ClassVar

from timescoop.engine.events import Event
from timescoop.engine.names import plural
from timescoop.engine.requests import Pick, Rule, choose
from timescoop.skirmish.abilities.common import cut_off_all, told
from timescoop.skirmish.abilities.general import Controlled
from timescoop.skirmish.plugins.plugin import Ability, Effect
from timescoop.skirmish.plugins.registry import plugin
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import control, cues, stat_tests
from timescoop.skirmish.rules.attack import SIX, Clash, Damage, Harm, OwnRoll
from timescoop.skirmish.rules.clash import damage as damage_of

ANTI_MATTER = "anti-matter-universe"
MOST_OWED = 2
# Of a model's worth, for a phase that it misses.
A_PHASE = 0.15


@plugin
class ForceOfWill(Effect):
    """Half rounds up, and a hit that is not saved costs a phase, hurt or not (SK-CAST-RULING-10)."""

    name, rule = "Force of Will", "SK-OWN-omega-will"

    def refuses(self, target: Model) -> str | None:
        return f"{target.name} has no mind to attack." if control.is_immune(target) else None

    def damage(self, damage: Damage, clash: Clash, victim: Model) -> Damage:
        if self.refuses(victim):
            return damage._replace(effect="nothing")
        half = (stat_tests.stat(clash.state, victim, "Int") + 1) // 2
        return damage._replace(own_roll=OwnRoll(self.rule, half + 1, dice=2), leaves="overwhelmed", severity=A_PHASE)

    def after_hit(self, clash: Clash, victim: Model, harm: Harm) -> Rule[None]:
        state = clash.state
        if harm.afflicted and state.models[victim.id].playing:
            now = state.note(victim.id, self.rule, "due")
            state.edit(now.id, card=now.card.changed(gains=[Overwhelmed.name]))
            yield told(self.rule, now, "is overwhelmed, and will miss the next Action phase")


@plugin
class Overwhelmed(Ability):
    """Held from a hit by Force of Will to the end of the phase that it costs."""

    name, rule = "Overwhelmed", ForceOfWill.rule
    watches = ("phase", "phase-end")

    def idles(self, state: State, me: Model) -> str | None:
        return f"{me.name} is overwhelmed, and misses this phase." if self.rule in me.marks else None

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        if moment.side == me.side and moment.when == "phase":
            state.note(me.id, self.rule, None)
            state.mark(me.id, self.rule)
            yield told(self.rule, me, "misses this phase")
        elif moment.side == me.side and me.note(self.rule) is None:
            state.unmark(me.id, self.rule)
            state.edit(me.id, card=me.card.changed(loses=[self.name]))


@plugin
class MindOverMatter(Ability):
    """He controls his creations, and pays for saving them out of his next activation (SK-CAST-RULING-17)."""

    name, rule = "Mind Over Matter", "SK-OWN-gel-will"
    watches = ("removed",)

    def on_activate(self, state: State, me: Model) -> Rule[None]:
        if owed := me.tally(self.rule):
            state.note(me.id, self.rule, None)
            act.spend(state, me.id, owed)
            yield Event(self.rule, f"{me.name} gives up {plural(owed, 'action')}, spent on his creations.")

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        if moment.model == me.id:
            yield from cut_off_all(state, me, lambda each: each.card.has(CreationOfWill.name), Controlled.rule)

    def remarks(self, state: State, me: Model) -> Iterator[str]:
        if owed := me.tally(self.rule):
            yield f"Owes {plural(owed, 'action')}"


@plugin
class CreationOfWill(Ability):
    name, rule = "Creation of Will", MindOverMatter.rule

    def turns_aside(self, clash: Clash, me: Model, hits: int) -> Rule[int]:
        state = clash.state
        worthwhile = state.battle.flag(ANTI_MATTER) and damage_of(clash, me).possible
        while hits and worthwhile and (maker := self._maker(state, me)):
            picks = [Pick(f"{maker.name} gives up an action", True), Pick("Let it land", False)]
            if not (yield from choose(me.side, "abilities", self.rule, f"Cancel a hit on {me.name}?", picks)):
                break
            state.note(maker.id, self.rule, maker.tally(self.rule) + 1)
            hits -= SIX if hits >= SIX else 1
            text = f"{maker.name} wills away a hit on {me.name}."
            yield Event(self.rule, text, cues.focus(me.id))
        return hits

    def _maker(self, state: State, me: Model) -> Model | None:
        makers = (each for each in state.force(me.side) if each.free and each.card.has(MindOverMatter.name))
        return next((each for each in makers if each.tally(self.rule) < MOST_OWED), None)


@plugin
class AntiMatterCreature(Ability):
    """Its card is Invulnerable, for the usual case of our own universe."""

    name, rule = "Anti-matter Creature", "SK-OWN-gel-antimatter"
    watches = ("setup", "phase")
    flags: ClassVar[dict[str, str]] = {
        ANTI_MATTER: "This is Omega's universe: Gel Guards are not Invulnerable, but he can cancel hits on them."
    }

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        if state.battle.flag(ANTI_MATTER) and me.card.has("Invulnerable"):
            state.edit(me.id, card=me.card.changed(loses=["Invulnerable"]))
            yield Event(self.rule, f"{me.name} is in its own universe, and so is not Invulnerable.")
