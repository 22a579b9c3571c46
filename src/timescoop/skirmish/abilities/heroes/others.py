"""Administrators, guards, warriors and Thals."""

from collections.abc import Sequence

from timescoop.engine.events import Event
from timescoop.engine.requests import Pick, Rule, choose
from timescoop.skirmish.abilities.common import befalls, told
from timescoop.skirmish.abilities.general import NEAR, FearsAliens
from timescoop.skirmish.board.measure import INCH
from timescoop.skirmish.plugins.plugin import Ability
from timescoop.skirmish.plugins.registry import plugin
from timescoop.skirmish.position.cards import Card
from timescoop.skirmish.position.frames import Moment, Nerve
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import cues
from timescoop.skirmish.rules.attack import Clash, Damage, Harm, ToHit
from timescoop.skirmish.rules.nearness import near
from timescoop.skirmish.rules.stat_tests import plain_roll
from timescoop.skirmish.schema.cast import ERAS

SEEING_IS_BELIEVING = 12 * INCH


@plugin
class Sceptical(Ability):
    """The friend has yet to act, and costs no activation. Once convinced he stays so (SK-CAST-RULING-10)."""

    name, rule = "Sceptical", "SK-OWN-administrator-sceptical"
    watches = ("setup", "moved", "hostile")

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        return self._look(state, me)

    def on_activate(self, state: State, me: Model) -> Rule[None]:
        yield from self._look(state, me)
        if self.rule in state.models[me.id].spent:
            return
        roll = plain_roll(me.side, 5, self.rule, self.name, "he will not have it", "he acts")
        if not (yield from befalls(state, me, roll, "refuses to act")):
            return
        act.cut_short(state, me.id)
        yield Event(self.rule, f"{me.name} does not believe a word, and does nothing.", cues.rest())
        friends = [
            each
            for each in state.force(me.side)
            if each.id != me.id and act.ACTIVATED not in each.marks and each.free and near(me, each, NEAR)
        ]
        if friends:
            friends.sort(key=lambda each: (not each.card.profile.unique, not each.card.guns))
            picks, prompt = [Pick(each.name, each) for each in friends], f"Whom does {me.name} keep arguing with?"
            friend = yield from choose(state.opponent(me.side), "abilities", self.rule, prompt, picks)
            state.mark(friend.id, act.ACTIVATED)
            yield told(self.rule, friend, "loses the turn in arguing")

    def remarks(self, state: State, me: Model) -> list[str]:
        return ["No longer sceptical"] * (self.rule in me.spent)

    def _look(self, state: State, me: Model) -> Rule[None]:
        monsters = (each for each in state.playing() if each.card.profile.faction == "monster" and not each.disguised)
        seen = (each for each in monsters if each.id != me.id and near(me, each, SEEING_IS_BELIEVING))
        if self.rule not in me.spent and any(seen):
            state.spend(me.id, self.rule)
            yield told(self.rule, me, "has seen a monster for himself")


@plugin
class FindsHisNerve(Ability):
    name, rule = "Finds His Nerve", "SK-OWN-others-fear"
    watches = ("morale-passed",)

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        if moment.model == me.id and moment.rule == FearsAliens.rule and self.rule not in me.spent:
            state.spend(me.id, self.rule)
            yield Event(self.rule, f"{me.name} has faced his fear, and Aliens no longer frighten him.")

    def is_used_to(self, me: Model, alien: Model) -> bool:
        return self.rule in me.spent

    def remarks(self, state: State, me: Model) -> list[str]:
        return ["No longer fears Aliens"] * (self.rule in me.spent)


@plugin
class KnowsHisOwnWorld(Ability):
    """Models of one world share a tag, such as "native to Earth"."""

    name, rule = "Knows His Own World", FindsHisNerve.rule

    def is_used_to(self, me: Model, alien: Model) -> bool:
        return any(tag.startswith("native to ") and alien.card.tagged(tag) for tag in me.card.profile.tags)


class KitOfItsEra(Ability):
    def rations(self, force: Sequence[Card]) -> tuple[str, str] | None:
        for card in (card for card in force if card.has(self.name)):
            for weapon in card.weapons:
                if ERAS.index(weapon.era) > ERAS.index(card.era):
                    cause = f"{card.name} is of the {card.era} era, and the {weapon.name} is {weapon.era}."
                    return cause, f"Choose another weapon, or take the option '{weapon.era.title()} Era'."
        return None


@plugin
class GuardsKit(KitOfItsEra):
    name, rule = "Guard's Kit", "SK-OWN-guard-kit"


@plugin
class WarriorsKit(KitOfItsEra):
    name, rule = "Warrior's Kit", "SK-OWN-warrior-kit"


@plugin
class LowTech(Ability):
    """Against Modern or better (SK-CAST-RULING-4). A bow or musket has a Str of its own, which is not lowered."""

    name, rule = "Low-tech", "SK-OWN-warrior-low-tech"

    def damage(self, damage: Damage, clash: Clash, victim: Model) -> Damage:
        by_arm = clash.melee or clash.weapon.has("Thrown")
        if by_arm and _is_technological(victim):
            return damage.strength_plus(-1, "Str: outclassed by technology", self.rule)
        return damage

    def resist(self, damage: Damage, clash: Clash, me: Model) -> Damage:
        if _is_technological(clash.attacker):
            return damage.defence_plus(-1, "Def: outclassed by technology", self.rule)
        return damage


def _is_technological(model: Model) -> bool:
    return model.card.era in ("modern", "advanced")


@plugin
class Pacifist(Ability):
    name, rule = "Pacifist", "SK-OWN-thal-pacifist"

    def to_hit(self, roll: ToHit, clash: Clash) -> ToHit:
        return roll._replace(at_best=max(5, roll.at_best))

    def after_hit(self, clash: Clash, victim: Model, harm: Harm) -> Rule[None]:
        me = clash.attacker
        if not harm.hits and victim.side != me.side and not victim.is_vehicle:
            clash.state.push(Nerve(me.id, "shaken"))
            yield Event(self.rule, f"{me.name} is sickened at having felled {victim.name}.")
