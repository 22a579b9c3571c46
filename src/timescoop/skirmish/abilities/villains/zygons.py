"""Zygons, and their Body Prints."""

from collections.abc import Iterator
from functools import partial

from timescoop.engine.requests import Rule
from timescoop.skirmish.abilities.common import is_living, told
from timescoop.skirmish.abilities.general import NEAR, Leader
from timescoop.skirmish.catalogue.house_rules import LEADERS_CHAIN
from timescoop.skirmish.plugins.offers import Deed, Gain, Lure
from timescoop.skirmish.plugins.plugin import Ability
from timescoop.skirmish.plugins.registry import plugin
from timescoop.skirmish.position.cards import Card
from timescoop.skirmish.position.frames import Activation, Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import contact, control
from timescoop.skirmish.rules.attack import Clash, Damage, Harm
from timescoop.skirmish.rules.nearness import near

ZYGON, PRINT = "Zygon", "Zygon Body Print"
# The name of the captive whose shape it can take.
PATTERN = "body-print-of"


@plugin
class Sting(Ability):
    name, rule = "Sting", "SK-OWN-zygon-sting"

    def damage(self, damage: Damage, clash: Clash, victim: Model) -> Damage:
        return damage._replace(best_of=2) if clash.melee and is_living(victim) else damage


@plugin
class BodyPrint(Ability):
    """Any Zygon's captive serves them all, even after it escapes. The change is one action (SK-CAST-RULING-12)."""

    name, rule = "Body Print", "SK-OWN-zygon-print"
    needs = (ZYGON, PRINT)
    watches = ("captured",)

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        captor = state.models[moment.other]
        if captor.side == me.side and captor.card.profile.race == me.card.profile.race:
            state.note(me.id, PATTERN, state.models[moment.model].name)
        yield from ()

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        pattern = me.note(PATTERN)
        refusal = None if pattern else "The Zygons have captured nobody to copy."
        if state.captives(me.id):
            refusal = f"{me.name} would fool nobody while it holds a captive."
        label, change = f"Take the shape of {pattern or 'a captive'}", partial(self._change, id=me.id)
        # Nobody can shoot at it until it gives itself away.
        yield Deed("body-print", label, self.rule, 1, change, refusal, gain=Gain(about=me.id, share=0.3))

    def _change(self, state: State, id: str) -> Rule[None]:
        contact.part(state, id)
        me = state.edit(id, card=_reshaped(state, state.models[id].card, ZYGON, PRINT), disguised=True)
        yield told(self.rule, me, f"takes the shape of {me.note(PATTERN)}")


@plugin
class RevertsWhenHit(Ability):
    name, rule = "Reverts When Hit", "SK-OWN-zygon-revert"
    needs = (ZYGON, PRINT)

    def when_hit(self, clash: Clash, me: Model, harm: Harm) -> Rule[None]:
        state = clash.state
        if me.playing:
            state.note(me.id, PATTERN, me.note(PATTERN) or "an earlier captive")
            state.edit(me.id, card=_reshaped(state, me.card, PRINT, ZYGON))
            yield told(self.rule, me, "is hit, and takes its true shape")
            yield from control.expose(state, me.id, self.rule)


def _reshaped(state: State, card: Card, was: str, now: str) -> Card:
    """Only what differs between the two profiles changes, so a Zygon keeps whatever else is its own."""
    old, new = state.battle.card(was), state.battle.card(now)
    gains = [each for each in new.profile.abilities if each not in old.profile.abilities]
    loses = [each for each in old.profile.abilities if each not in new.profile.abilities]
    return card.changed(gains=gains, loses=loses, token=new.token)


@plugin
class TrustedFace(Ability):
    """Its one follower may be an enemy, whose activation is then one Move (SK-CAST-RULING-12)."""

    name, rule = "Trusted Face", "SK-OWN-zygon-print-leader"
    watches = ("led",)

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        if moment.other == me.id:
            state.mark(me.id, self.rule)
            state.mark(moment.model, f"{self.rule}:{me.id}")
        yield from ()

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        refusal = f"{me.name} has already led someone this turn." if self.rule in me.marks else None
        if act.LED in me.marks and not state.battle.plays(LEADERS_CHAIN):
            refusal = f"{me.name} is following a Leader, and so leads nobody."
        for each in _dupes(state, me):
            if near(me, each, NEAR):
                # It takes away a turn that the enemy was going to use, but a friend's free turn is worth more.
                useful = act.has_yet_to_act(state, each.side) and not _could_lead_a_friend(state, me, activation)
                id, lead = f"mislead:{each.id}", partial(self._mislead, id=me.id, dupe=each.id)
                gain = Gain(about=each.id, share=0.15 * useful)
                yield Deed(id, f"Lead {each.name} astray", self.rule, 0, lead, refusal, gain=gain, target=each.id)

    def lures(self, state: State, me: Model) -> Iterator[Lure]:
        if me.disguised and (goals := tuple(each.at for each in state.enemies(me.side) if each.free)):
            yield Lure("an enemy to mislead", goals, NEAR, Gain(0.15))

    def _mislead(self, state: State, id: str, dupe: str) -> Rule[None]:
        me, named = state.mark(id, self.rule), f"{self.rule}:{id}"
        # This may have begun its activation, and so have named a friend whom it did not want.
        for friend in [each for each in state.force(me.side) if named in each.marks]:
            state.unmark(friend.id, named, act.LED)
            yield told(self.rule, me, f"leads an enemy instead of {friend.name}")
        state.push(Activation(me.side, dupe, actions=1, extra=True, moves_only=True))
        yield told(self.rule, state.mark(dupe, act.ACTIVATED), f"trusts {me.name}, and makes one Move as told")


def _could_lead_a_friend(state: State, me: Model, activation: Activation) -> bool:
    leading = (each for each in me.card.abilities if isinstance(each, Leader))
    return not act.is_open(state, activation) and any(each.candidates(state, me, ()) for each in leading)


def _dupes(state: State, me: Model) -> list[Model]:
    idle = (each for each in state.enemies(me.side) if each.free and act.ACTIVATED not in each.marks)
    mobile = (each for each in idle if each.card.move and not each.aboard and not act.unable(state, each))
    return [each for each in mobile if not contact.engaged_with(state, each)]
