"""The abilities that many models share."""

from collections.abc import Iterator

from timescoop.engine.events import Event
from timescoop.engine.requests import Pick, Rule, choose
from timescoop.engine.rerolls import Reroll
from timescoop.skirmish.board.measure import INCH, gap
from timescoop.skirmish.catalogue.house_rules import LEADERS_CHAIN
from timescoop.skirmish.plugins.offers import Deed, Lure
from timescoop.skirmish.plugins.plugin import Ability, Occasion
from timescoop.skirmish.plugins.registry import plugin
from timescoop.skirmish.position.frames import Activation, Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import hooks, inventing
from timescoop.skirmish.rules.activation import ACTIVATED, LED, unable
from timescoop.skirmish.rules.attack import Clash, Damage, ToHit
from timescoop.skirmish.rules.control import is_uncontrolled
from timescoop.skirmish.rules.nearness import near

NEAR = 6 * INCH


@plugin
class Leader(Ability):
    """Followers are named before it moves, and may act for nothing at any later point of the turn (SK-RULING-8)."""

    name, rule, rated = "Leader", "SK-ABILITY-leader", True

    def lends_morale(self, me: Model, friend: Model) -> str | None:
        """Only to those whom it could lead."""
        follows = near(me, friend, NEAR) and all(each.may_lead(me, friend, ()) for each in me.card.hooks["may_lead"])
        return "SK-ABILITY-leader-morale" if follows else None

    def on_activate(self, state: State, me: Model) -> Rule[None]:
        chosen: tuple[Model, ...] = ()
        chains = LED not in me.marks or state.battle.plays(LEADERS_CHAIN)
        while chains and len(chosen) < self.rating and (able := self.candidates(state, me, chosen)):
            # A Leader who follows cannot lead, so by default none does.
            ordered = sorted((*able, None), key=lambda each: bool(each and each.card.has(self.name)))
            picks = [Pick(each.name if each else "Nobody", each) for each in ordered]
            follower = yield from choose(me.side, "followers", self.rule, f"Who follows {me.name}, for free?", picks)
            if follower is None:
                break
            chosen += (state.mark(follower.id, LED),)
        if chosen:
            yield Event(
                self.rule, f"{me.name} leads {' and '.join(each.name for each in chosen)}, who may act for free."
            )
        for each in chosen:
            yield from hooks.announce(state, Moment("led", me.side, each.id, me.id))

    def candidates(self, state: State, me: Model, chosen: tuple[Model, ...]) -> list[Model]:
        """The armed come first, and then the nearest."""
        able = [
            each
            for each in state.force(me.side)
            if each.id != me.id and ACTIVATED not in each.marks and LED not in each.marks and each.free
            if not unable(state, each)
            if near(me, each, NEAR) or any(ability.leads_afar(me, each) for ability in me.card.abilities)
            if all(ability.may_lead(me, each, chosen) for ability in me.card.abilities)
        ]
        return sorted(able, key=lambda each: (not each.card.guns, gap(me, each)))


@plugin
class Luck(Ability):
    """Stunned models may still spend it (SK-RULING-12)."""

    name, rule, rated = "Luck", "SK-ABILITY-luck", True

    def lends_rerolls(self, state: State, me: Model, occasion: Occasion) -> Iterator[Reroll]:
        if any(each.side == me.side and near(me, each, NEAR) for each in occasion.models):
            yield from self.point(me)

    def point(self, me: Model) -> Iterator[Reroll]:
        """The point that it could spend this turn."""
        if (left := self._left(me)) > 0 and self.rule not in me.marks:
            yield Reroll(me.side, me.id, f"{me.name}'s Luck", self.rule, f"{me.name} has {left} Luck.")

    def counters(self, me: Model) -> Iterator[tuple[str, int]]:
        yield "Luck", self._left(me)

    def _left(self, me: Model) -> int:
        return self.rating - me.spent.count(self.rule)


@plugin
class Invent(Ability):
    name, rule = "Invent", "SK-ABILITY-invent"

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        return inventing.deeds(state, me, activation)

    def lures(self, state: State, me: Model) -> Iterator[Lure]:
        return inventing.lures(state, me)


@plugin
class Controlled(Ability):
    name, rule = "Controlled", "SK-ABILITY-controlled"

    def is_helpless(self, me: Model) -> bool:
        return is_uncontrolled(me)

    def idles(self, state: State, me: Model) -> str | None:
        """SK-CAST-RULING-15"""
        return f"{me.name} has no controller." if me.uncontrolled else None


@plugin
class Mechanoid(Ability):
    name, rule = "Mechanoid", "SK-ABILITY-mechanoid"

    def cannot_run(self, state: State, me: Model) -> str | None:
        return None if any(each.runs_anyway for each in me.card.abilities) else f"{me.name} cannot run ({self.name})."

    def resist(self, damage: Damage, clash: Clash, me: Model) -> Damage:
        """Fists cannot stun it (SK-STATUS-stun-mechanoid), so they wound (SK-RULING-19)."""
        return damage._replace(effect="wound") if clash.weapon.kind == "unarmed" and damage.effect == "stun" else damage


@plugin
class Slow(Ability):
    name, rule = "Slow", "SK-ABILITY-slow"

    def cannot_run(self, state: State, me: Model) -> str | None:
        return f"{me.name} cannot run ({self.name})."


@plugin
class Large(Ability):
    name, rule = "Large", "SK-ABILITY-large"
    height = 3 * INCH

    def to_be_hit(self, roll: ToHit, clash: Clash, me: Model) -> ToHit:
        return roll.plus(+1, "target is Large", self.rule)


@plugin
class FearsAliens(Ability):
    """What causes fear does not feel it (SK-MORALE-fear-immune)."""

    name, rule = "Fears Aliens", "SK-MORALE-fear"

    def fears(self, state: State, me: Model, enemy: Model) -> bool:
        plain_to_see = not any(ability.hides_nature for ability in enemy.card.abilities)
        strange = not any(each.is_used_to(me, enemy) for each in me.card.hooks["is_used_to"])
        return enemy.card.has(Alien.name) and plain_to_see and strange and not me.card.has(Alien.name)


@plugin
class Alien(Ability):
    name, rule = "Alien", "SK-ABILITY-alien"
    era = "advanced"


@plugin
class Tardis(Ability):
    name, rule = "TARDIS", "SK-ABILITY-tardis"


@plugin
class TimeLord(Ability):
    name, rule = "Time Lord", "SK-ABILITY-time-lord"
    era = "advanced"
