"""The Daleks and Davros, and the virus that was bred to kill them."""

from collections.abc import Iterator, Sequence

from timescoop.engine.names import plural
from timescoop.engine.requests import Rule
from timescoop.engine.rerolls import Reroll
from timescoop.skirmish.abilities.common import befalls, told
from timescoop.skirmish.board.measure import INCH
from timescoop.skirmish.plugins.plugin import Ability, Effect, Occasion
from timescoop.skirmish.plugins.registry import plugin
from timescoop.skirmish.position.cards import Card
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import morale, wounds
from timescoop.skirmish.rules.attack import TO_HIT, Clash, Damage, Harm, OwnRoll, Save, ToHit
from timescoop.skirmish.rules.nearness import near
from timescoop.skirmish.rules.stat_tests import plain_roll

# Davros and the Troopers are of a Dalek force, but are not Daleks (SK-CAST-RULING-3).
DALEK, FORCE, CREATOR = "Dalek", "Dalek force", "Dalek creator"
DALEKS_AN_ENGINEER, DESTINY = 6, 2


def _is_our_dalek(me: Model, model: Model) -> bool:
    return model.side == me.side and model.card.tagged(DALEK)


@plugin
class ArmouredShell(Ability):
    name, rule = "Armoured Shell", "SK-OWN-dalek-shell"
    never_prone = leaves_melee_freely = True

    def on_fall(self, state: State, me: Model, levels: int) -> Rule[bool]:
        yield told(self.rule, me, "is smashed by the fall")
        yield from wounds.wound(state, me.id, me.hits)
        return False


@plugin
class DalekiniumArmour(Ability):
    """It cannot stop Str 6, or an attack that has no Str (SK-CAST-RULING-5)."""

    name, rule = "Dalekinium Armour", "SK-OWN-dalek-armour"

    def saves(self, damage: Damage, clash: Clash, me: Model) -> Iterator[Save]:
        if damage.strength is not None and damage.strength < 6:
            yield Save(self.name, self.rule, max(1, damage.strength + 1))


@plugin
class Engineer(Ability):
    name, rule = "Engineer", "SK-OWN-dalek-engineer"

    def rations(self, force: Sequence[Card]) -> tuple[str, str] | None:
        engineers = sum(card.has(self.name) for card in force)
        ordinary = sum(card.profile.name == DALEK for card in force)
        if engineers <= ordinary // DALEKS_AN_ENGINEER:
            return None
        cause = f"The force has {plural(engineers, 'Dalek Engineer')} and {plural(ordinary, 'ordinary Dalek')}."
        return cause, f"Field {DALEKS_AN_ENGINEER} ordinary Daleks for each Engineer."


@plugin
class EliteGuard(Ability):
    name, rule = "Elite Guard", "SK-OWN-dalek-guard"

    def lends_rerolls(self, state: State, me: Model, occasion: Occasion) -> Iterator[Reroll]:
        if occasion.purpose == "attack" and occasion.models[0].id == me.id and self.rule not in me.marks:
            yield Reroll(me.side, me.id, self.name, self.rule, only=(TO_HIT,), free=True)


@plugin
class Paired(Effect):
    """Each gun fires once in the action, and so neither is aimed (SK-CAST-RULING-16)."""

    name, rule = "Paired", EliteGuard.rule
    linked, allows_aim = True, False


@plugin
class WrecksMachines(Effect):
    name, rule = "Wrecks Machines", "SK-OWN-dalek-disintegrator"

    def damage(self, damage: Damage, clash: Clash, victim: Model) -> Damage:
        machine = victim.card.has("Mechanoid")
        return damage.strength_plus(+1, "Str: against a Mechanoid", self.rule) if machine else damage


@plugin
class AbsoluteCommand(Ability):
    """It ends only when the side has no model with it left (SK-CAST-RULING-16)."""

    name, rule = "Absolute Command", "SK-OWN-emperor-command"
    watches = ("removed",)

    def steadies(self, state: State, me: Model, model: Model) -> bool:
        return model.side == me.side and model.card.tagged(FORCE)

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        others = (each for each in state.playing() if each.owner == me.owner and each.card.has(self.name))
        if moment.model == me.id and me.lost and not any(others):
            yield from morale.break_side(state, me.owner, self.rule)


@plugin
class Crippled(Ability):
    name, rule = "Crippled", "SK-OWN-emperor-helpless"

    def to_be_hit(self, roll: ToHit, clash: Clash, me: Model) -> ToHit:
        return roll._replace(automatic=self.rule) if clash.melee else roll


@plugin
class Immobile(Crippled):
    name = "Immobile"

    def forbids(self, clash: Clash, target: Model | None) -> str | None:
        return f"{clash.attacker.name} cannot attack."


@plugin
class UnstoppableDestiny(Ability):
    """The points serve any Dalek, at any range (SK-CAST-RULING-16)."""

    name, rule = "Unstoppable Destiny", "SK-OWN-emperor-destiny"

    def lends_rerolls(self, state: State, me: Model, occasion: Occasion) -> Iterator[Reroll]:
        if any(_is_our_dalek(me, each) for each in occasion.models):
            left = DESTINY - me.marks.count(self.rule)
            note = f"The Daleks have {left} Luck, which is lost when the turn ends."
            yield from [Reroll(me.side, me.id, "Dalek Luck", self.rule, note)] * left

    def counters(self, me: Model) -> Iterator[tuple[str, int]]:
        yield "Luck this turn", DESTINY - me.marks.count(self.rule)


@plugin
class FanaticLeadership(Ability):
    name, rule = "Fanatic Leadership", "SK-OWN-davros-fanatic"

    def lends_rerolls(self, state: State, me: Model, occasion: Occasion) -> Iterator[Reroll]:
        tested = occasion.models[0]
        if occasion.purpose == "Morale" and me.free and _is_our_dalek(me, tested) and near(me, tested, 12 * INCH):
            yield Reroll(me.side, me.id, self.name, self.rule, whole=True, free=True)


@plugin
class TargetingComputer(Ability):
    name, rule = "Targeting Computer", "SK-OWN-special-dalek-gun"
    shots_a_turn = 2

    def forbids(self, clash: Clash, target: Model | None) -> str | None:
        return f"{clash.attacker.name} has no melee attack." if clash.melee else None


@plugin
class Targeted(Effect):
    name, rule = "Targeted", TargetingComputer.rule
    long_range_penalty = False


@plugin
class InfectsDaleks(Effect):
    """The gas does no other harm, and is gone at once (SK-CAST-RULING-18)."""

    name, rule = "Infects Daleks", "SK-OWN-movellan-virus"

    def damage(self, damage: Damage, clash: Clash, victim: Model) -> Damage:
        if (victim.card.tagged(DALEK) or victim.card.tagged(CREATOR)) and not victim.card.has(Infected.name):
            return damage.special("infected", 0.8)._replace(own_roll=OwnRoll(self.rule, 3))
        return damage._replace(effect="nothing")

    def after_hit(self, clash: Clash, victim: Model, harm: Harm) -> Rule[None]:
        if harm.afflicted and not clash.to_capture:
            clash.state.edit(victim.id, card=victim.card.changed(gains=[Infected.name]))
            yield told(self.rule, victim, "is infected, and there is no cure")


@plugin
class Infected(Ability):
    name, rule = "Infected", InfectsDaleks.rule
    watches = ("phase-end",)

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        if moment.side == me.side and me.playing:
            yield told(self.rule, me, "is sick with the virus")
            roll = plain_roll(me.side, 3, self.rule, "virus", "it loses a Hit", "it holds out")
            if (yield from befalls(state, me, roll, "loses a Hit")):
                yield from wounds.wound(state, me.id)
