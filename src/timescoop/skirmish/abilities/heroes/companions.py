"""What sets one companion apart from another."""

from collections.abc import Iterator, Sequence

from timescoop.engine.names import plural
from timescoop.engine.requests import Roll, Rule, total
from timescoop.engine.rerolls import Reroll
from timescoop.skirmish.abilities.common import OnArrival, Poison, told
from timescoop.skirmish.abilities.heroes.doctor import Companion, LeadsCompanions
from timescoop.skirmish.board.measure import INCH
from timescoop.skirmish.plugins.offers import Score
from timescoop.skirmish.plugins.plugin import Ability, Effect, Occasion
from timescoop.skirmish.plugins.registry import plugin
from timescoop.skirmish.position.cards import Card, Weapon
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules.attack import TO_HIT, TO_STUN, TO_WOUND, Clash, Damage, OwnRoll
from timescoop.skirmish.rules.nearness import near

UNDER_HIS_EYE = 8 * INCH


@plugin
class GoodOffense(Ability):
    """No die is re-rolled twice, which keeps Luck off that one."""

    name, rule = "A Good Offense", "SK-OWN-strongarm-offense"

    def lends_rerolls(self, state: State, me: Model, occasion: Occasion) -> Iterator[Reroll]:
        if occasion.purpose == "attack" and occasion.models[0].id == me.id and self.rule not in me.marks:
            yield Reroll(me.side, me.id, self.name, self.rule, only=(TO_HIT, TO_WOUND, TO_STUN), free=True)


@plugin
class DoctorsEqual(Ability):
    name, rule = "The Doctor's Equal", "SK-OWN-romana-profile"

    def objects_to(self, force: Sequence[Card]) -> tuple[str, str] | None:
        names = [card.name for card in force if card.has(self.name)]
        return (f"{' and '.join(names)} are the same Time Lord.", "Keep one of them.") if names[1:] else None

    def scores(self, state: State, me: Model, side: str) -> Iterator[Score]:
        if side != me.owner:
            yield Score(self.rule, f"Facing {me.name}", 1)


@plugin
class AcademyTrained(Ability):
    name, rule = "Academy Trained", "SK-OWN-romana-academy"

    def lends_rerolls(self, state: State, me: Model, occasion: Occasion) -> Iterator[Reroll]:
        hers = any(each.id == me.id for each in occasion.models)
        if hers and occasion.purpose in ("Int", "control") and self.rule not in me.spent:
            only = ("Int test", "opposed test")
            yield Reroll(me.owner, me.id, self.name, self.rule, "It works once a game.", only, whole=True)

    def counters(self, me: Model) -> Iterator[tuple[str, int]]:
        yield self.name, int(self.rule not in me.spent)


@plugin
class Rucksack(OnArrival):
    name, rule = "Rucksack of Explosives", "SK-OWN-ace-grenades"

    def objects_to(self, force: Sequence[Card]) -> tuple[str, str] | None:
        if sum(card.has(Companion.name) for card in force) < 2:
            return None
        name = next(card.name for card in force if card.has(self.name))
        return f"{name} must be the only companion.", f"Leave out either {name} or the others."

    def arrive(self, state: State, me: Model) -> Rule[None]:
        yield told(self.rule, me, "looks in her rucksack")
        count = yield Roll(1, total, self.rule, "grenades", me.side, says=lambda count: plural(count, "grenade"))
        state.note(me.id, self.rule, count)


@plugin
class FromTheRucksack(Effect):
    """Before they are counted, one grenade is certain."""

    name, rule = "From the Rucksack", Rucksack.rule

    def uses_left(self, me: Model, weapon: Weapon) -> int | None:
        return max(1, me.tally(self.rule)) - me.spent.count(weapon.id)


@plugin
class Blowpipe(Effect):
    name, rule = "Blowpipe", "SK-OWN-leela-kit"
    long_range_penalty = False

    def forbids(self, clash: Clash, target: Model | None) -> str | None:
        for each in clash.state.playing():
            if each.card.has(LeadsCompanions.name) and near(clash.attacker, each, UNDER_HIS_EYE):
                return f'{each.name} is within 8", and will not have the {clash.weapon.name} used.'
        return None


@plugin
class JanusThorns(Poison):
    name, rule = "Janus Thorns", "SK-OWN-leela-thorns"

    def damage(self, damage: Damage, clash: Clash, victim: Model) -> Damage:
        return super().damage(damage._replace(own_roll=OwnRoll(self.rule, 3)), clash, victim)


@plugin
class Cowardly(Ability):
    name, rule = "Cowardly", "SK-OWN-turlough-coward"

    def bounty(self, me: Model, vp: int) -> int:
        return 0
