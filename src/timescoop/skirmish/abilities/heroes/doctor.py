"""The Doctor."""

from collections.abc import Iterator, Sequence
from functools import partial

from timescoop.engine.events import Event
from timescoop.engine.requests import Roll, Rule, any_at_least, either
from timescoop.skirmish.abilities.general import NEAR, Controlled, Mechanoid
from timescoop.skirmish.board.measure import INCH
from timescoop.skirmish.plugins.offers import Deed
from timescoop.skirmish.plugins.plugin import Ability, Effect
from timescoop.skirmish.plugins.registry import plugin
from timescoop.skirmish.position.cards import Card
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import cues, doors
from timescoop.skirmish.rules.activation import has_yet_to_act, open_activation, unable
from timescoop.skirmish.rules.attack import Clash, Damage

_OPENS = either("it opens", "it holds")


@plugin
class Companion(Ability):
    """SK-OWN-doctor-companions"""

    name, rule = "Companion", "SK-ABILITY-companion"

    def starts_near(self, state: State, me: Model) -> tuple[Model, int] | None:
        doctor = next((each for each in state.force(me.side) if each.card.has(LeadsCompanions.name)), None)
        return (doctor, NEAR) if doctor else None


@plugin
class LeadsCompanions(Ability):
    """Two companions, or one model of any kind (SK-CAST-RULING-7)."""

    name, rule = "Leads Companions", "SK-OWN-doctor-leader"

    def objects_to(self, force: Sequence[Card]) -> tuple[str, str] | None:
        """SK-OWN-doctor-companions"""
        count = sum(card.has(Companion.name) for card in force)
        return (f"The Doctor has {count} companions.", "He may take 3 at most.") if count > 3 else None

    def may_lead(self, me: Model, follower: Model, chosen: tuple[Model, ...]) -> bool:
        return not chosen or all(each.card.has(Companion.name) for each in (follower, *chosen))


@plugin
class SonicScrewdriver(Ability):
    name, rule = "Sonic Screwdriver", "SK-OWN-doctor-sonic"

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        roll = Roll(1, any_at_least(4), self.rule, self.name, me.side, "4+", _OPENS)
        for door in doors.near(state, me, 2 * INCH):
            if state.doorways[door.id].state != "open":
                yield doors.forcing(me, door, "sonic", f"Open the {door.name} with the sonic", self.rule, roll)


@plugin
class SonicStun(Effect):
    name, rule = "Sonic Stun", "SK-OWN-doctor-sonic-stun"

    def refuses(self, target: Model) -> str | None:
        """One that has been taken over counts as Controlled."""
        if target.thrall or target.card.has(Controlled.name) or target.card.has(Mechanoid.name):
            return None
        return f"It affects only Controlled models and Mechanoids, and {target.name} is neither."

    def damage(self, damage: Damage, clash: Clash, victim: Model) -> Damage:
        return damage._replace(effect="nothing" if self.refuses(victim) else "stun", recovery_bonus=1)


@plugin
class Surprise(Ability):
    """It leaves his own activation for the turn, but he still fires only once in it."""

    name, rule = "Surprise", "SK-OWN-doctor-surprise"

    def counters(self, me: Model) -> Iterator[tuple[str, int]]:
        yield self.name, int(self.rule not in me.spent)

    def interjections(self, state: State, me: Model) -> Iterator[Deed]:
        if self.rule not in me.spent and me.free and not unable(state, me):
            yield Deed("surprise", f"Surprise: {me.name} acts now", self.rule, 0, partial(self._spring, id=me.id))

    def _spring(self, state: State, id: str) -> Rule[None]:
        me = state.spend(id, self.rule)
        yield Event(self.rule, f"Surprise! {me.name} takes a free activation.", cues.focus(id))
        extra = Activation(me.side, id, extra=True)
        if has_yet_to_act(state, me.side):
            yield from open_activation(state, extra)
        else:
            # Followers would have no phase left to act in, so he names none.
            state.push(extra)
