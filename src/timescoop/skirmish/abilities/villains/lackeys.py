"""People who throw in their lot with monsters, and what comes of it."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from typing import ClassVar

from timescoop.engine.events import Event
from timescoop.engine.odds import chance, odds
from timescoop.engine.requests import Pick, Rule, choose
from timescoop.engine.rerolls import Reroll
from timescoop.skirmish.abilities.common import LeadsOnly
from timescoop.skirmish.abilities.general import NEAR, Leader, Luck
from timescoop.skirmish.board.measure import gap
from timescoop.skirmish.plugins.offers import Deed, Gain, Lure, Score
from timescoop.skirmish.plugins.plugin import Ability, Occasion
from timescoop.skirmish.plugins.registry import plugin
from timescoop.skirmish.position.cards import Weapon
from timescoop.skirmish.position.frames import Activation, Moment, When
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import arms, cues, melee, morale, victory, wounds
from timescoop.skirmish.rules.attack import Clash, Harm, ToHit
from timescoop.skirmish.rules.attack_dice import land
from timescoop.skirmish.rules.clash import volley
from timescoop.skirmish.rules.nearness import adjacent, near
from timescoop.skirmish.rules.stat_tests import attempt, plain_roll

# Of its worth, for one that has nothing left to offer but its place in the ranks.
STILL_A_BODY = 0.5


class Expendable(Ability):
    """Its own side may attack it (SK-CAST-RULING-9), for 1 VP. The enemy then scores nothing (ours)."""

    watches: ClassVar[tuple[When, ...]] = ("removed",)

    def is_condemned(self, state: State, me: Model) -> bool:
        return True

    def is_of_use(self, state: State, me: Model) -> bool:
        """While it is in disguise, or has a creation to lead."""
        makers = [each for each in me.card.abilities if isinstance(each, Maker)]
        return me.disguised or any(each.made(friend) for each in makers for friend in state.force(me.side))

    def is_fair_game(self, state: State, me: Model, friend: Model) -> bool:
        return not me.thrall and self.is_condemned(state, me)

    def invites(self, state: State, me: Model, doer: Model, activation: Activation) -> Iterator[Deed]:
        """Friends are never in melee with each other, so a blow at it takes an action."""
        if doer.side != me.side or doer.id == me.id or not adjacent(me, doer) or not melee.can_strike(state, doer):
            return
        if self.is_fair_game(state, me, doer) and (weapons := melee.weapons_against(state, doer, me)):
            kills = partial(_chance_to_kill, state, doer, me)
            weapon = max(weapons, key=kills)
            yield Deed(
                f"turn-on:{me.id}",
                f"Turn on {me.name} ({weapon.name})",
                self.rule,
                1,
                partial(self._strike, doer=doer.id, id=me.id, weapon=weapon),
                refusal=f"{doer.name} has already struck in this phase." if melee.STRUCK in doer.marks else None,
                chance=partial(kills, weapon),
                aim="to kill",
                gain=betrayal(state, me),
                target=me.id,
            )

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        if moment.when == "removed" and moment.model == me.id and me.lost:
            killer = state.models.get(moment.other)
            betrayed = killer is not None and killer.id != me.id and killer.side == me.owner
            # A Medic may bring it back, to fall to someone else.
            state.note(me.id, self.rule, 1 if betrayed and self.is_condemned(state, me) else None)
            if state.models[me.id].note(self.rule):
                yield Event(self.rule, f"{me.name} has outlived his usefulness: 1 VP to {state.side_name(me.owner)}.")

    def bounty(self, me: Model, vp: int) -> int:
        return 0 if me.lost and me.note(self.rule) else vp

    def scores(self, state: State, me: Model, side: str) -> Iterator[Score]:
        if side == me.owner and me.lost and me.note(self.rule):
            yield Score(self.rule, f"{me.name} disposed of", 1)

    def _strike(self, state: State, doer: str, id: str, weapon: Weapon) -> Rule[None]:
        attacker, me = state.mark(doer, melee.STRUCK), state.models[id]
        facts = cues.blow(doer, id, me.at)
        yield Event(self.rule, f"{attacker.name} turns on {me.name} ({weapon.name}).", facts)
        yield from wounds.attack(Clash(state, attacker, weapon), me)


def betrayal(state: State, victim: Model) -> Gain:
    """What a side gains by killing one of its own. A model's worth includes a bounty that is then never paid."""
    rule = next((each for each in victim.card.abilities if isinstance(each, Expendable)), None)
    if rule is None or not state.battle.scenario.standard_vp:
        return Gain(about=victim.id, share=-1)
    prizes = (item.holder for item in state.items.values() if item.exits and item.holder)
    nearly_over = any(state.models[holder].side == victim.side for holder in prizes)
    if state.held_by(victim.id):
        missed = 1.0
    elif nearly_over or any(rule.exits(state, victim)):
        missed = 0.0
    else:
        missed = 1.0 if rule.is_of_use(state, victim) else STILL_A_BODY
    lost, started = morale.losses(state, victim.owner)
    last_straw = not morale.is_wiped_out(state, victim.owner) and 2 * (lost + 1) >= started
    return Gain(1 + missed * victory.bounty(victim) - victory.WIPED_OUT_VP * last_straw, victim.id, -missed)


def _chance_to_kill(state: State, doer: Model, victim: Model, weapon: Weapon) -> Fraction:
    blow = volley(Clash(state, doer, weapon), victim)._replace(repeats=0)
    return chance(odds(land, Harm(victim.hits), blow), lambda harm: not harm.hits)


@plugin
class InTheWay(Expendable):
    name, rule = "In the Way", "SK-OWN-lackey-in-the-way"


@plugin
class BadInfluence(Ability):
    """Its victim is named as each enemy phase opens (SK-CAST-RULING-11), and is free of it beyond 6"."""

    name, rule = "Bad Influence", "SK-OWN-lackey-influence"
    watches = ("phase",)

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        if moment.side == me.side:
            return
        state.note(me.id, self.rule, None)
        taken = {each.note(self.rule) for each in state.force(me.side)}
        gunmen = [each for each in _gunmen(state, me) if each.side == moment.side and near(me, each, NEAR)]
        picks = [Pick(each.name, each) for each in sorted(gunmen, key=partial(gap, me)) if each.id not in taken]
        if me.free and picks:
            victim = yield from choose(me.side, "abilities", self.rule, f"Whom does {me.name} pester?", picks)
            state.note(me.id, self.rule, victim.id)
            text = f"{me.name} pesters {victim.name}, who shoots at -1."
            yield Event(self.rule, text, cues.focus(victim.id))

    def sways_hit(self, roll: ToHit, clash: Clash, me: Model) -> ToHit:
        named = me.note(self.rule) == clash.attacker.id and not clash.melee
        if named and me.free and near(me, clash.attacker, NEAR):
            return roll.plus(-1, f"pestered by {me.name}", self.rule)
        return roll

    def lures(self, state: State, me: Model) -> Iterator[Lure]:
        if me.disguised and (goals := tuple(each.at for each in _gunmen(state, me))):
            yield Lure("a gunman to pester", goals, NEAR, Gain(0.05))


def _gunmen(state: State, me: Model) -> list[Model]:
    return [each for each in state.enemies(me.side) if each.free and arms.guns(state, each)]


@plugin
class Commanding(LeadsOnly):
    """Its followers have the re-roll for the rest of the turn, wherever they go."""

    name, rule, tags = "Commanding", "SK-OWN-vaughn-commanding", ("IE",)
    watches = ("led",)
    _FOLLOWING = "commanded"

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        if moment.other == me.id:
            follower = state.mark(moment.model, self._FOLLOWING)
            yield Event(self.rule, f"{follower.name} may re-roll failed Morale tests this turn.")

    def lends_rerolls(self, state: State, me: Model, occasion: Occasion) -> Iterator[Reroll]:
        model = occasion.models[0]
        if occasion.purpose == "Morale" and self._FOLLOWING in model.marks and model.side == me.side:
            yield Reroll(model.side, model.id, f"the orders of {me.name}", self.rule, whole=True, free=True)


@plugin
class LeadsIeGuards(LeadsOnly):
    name, rule, tags = "Leads IE Guards", "SK-OWN-packer-profile", ("IE", "guard")


@plugin
class Bungling(Ability):
    """A point that is kept was still this turn's one use of Luck (ours)."""

    name, rule = "Bungling", "SK-OWN-packer-bungling"
    watches = ("rerolled",)

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        hero = state.models[moment.model]
        nearby = me.playing and hero.playing and near(me, hero, NEAR)
        if moment.rule != Luck.rule or not nearby or state.faction(hero.owner) != "hero" or Luck.rule not in hero.spent:
            return
        if (yield plain_roll(hero.side, 5, self.rule, self.name, "the point is kept", "the point is spent")):
            index = hero.spent.index(Luck.rule)
            state.edit(hero.id, spent=hero.spent[:index] + hero.spent[index + 1 :])
            yield Event(self.rule, f"{me.name} bungles, and {hero.name} keeps the Luck.")


class Maker(LeadsOnly):
    """He rolls only when his creation is there to be led."""

    rule = "SK-OWN-creator-profile"
    _IGNORED = "ignored"

    def on_activate(self, state: State, me: Model) -> Rule[None]:
        if any(each.candidates(state, me, ()) for each in me.card.abilities if isinstance(each, Leader)):
            roll = plain_roll(me.side, 4, self.rule, "obedience", "it obeys", "it takes no notice")
            if not (yield from attempt(state, me, roll, "his creation obeys")):
                state.mark(me.id, self._IGNORED)

    def may_lead(self, me: Model, follower: Model, chosen: tuple[Model, ...]) -> bool:
        return self._IGNORED not in me.marks and self.made(follower)

    def made(self, model: Model) -> bool:
        return all(map(model.card.tagged, self.tags))


@plugin
class MakerOfTheRobot(Maker):
    name, tags = "Maker of the Robot", ("Kettlewell's creation",)


@plugin
class MakerOfMorbius(Maker):
    name, tags = "Maker of Morbius", ("Solon's creation",)
