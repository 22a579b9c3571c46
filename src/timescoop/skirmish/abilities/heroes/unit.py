"""UNIT."""

from collections.abc import Iterator, Sequence

from timescoop.engine.names import plural
from timescoop.engine.rerolls import Reroll
from timescoop.skirmish.abilities.heroes.doctor import Companion
from timescoop.skirmish.board.codes import CLEAR, PARTIAL
from timescoop.skirmish.board.measure import INCH, SLACK, Point, inches
from timescoop.skirmish.plugins.plugin import Ability, Effect, Occasion
from timescoop.skirmish.plugins.registry import plugin
from timescoop.skirmish.position.cards import Card
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import blast, ranges, survey
from timescoop.skirmish.rules.attack import Clash, Damage, ToHit
from timescoop.skirmish.rules.nearness import near

SOLDIERS_A_GRENADIER, SOLDIERS_A_SPECIALIST = 3, 8
SHORTEST_LOB, SCOPE, UNSEEN_BEYOND = 18 * INCH, 30 * INCH, 12 * INCH


@plugin
class Rank(Ability):
    """The number is the rank, from 1 for a soldier to 5 for a general."""

    name, rule, rated = "UNIT Rank", "SK-OWN-unit-rank", True

    def may_lead(self, me: Model, follower: Model, chosen: tuple[Model, ...]) -> bool:
        if not follower.card.has(self.name):
            return follower.card.has(Civilian.name)
        return (follower.card.rating(self.name), follower.card.profile.unique) < (self.rating, me.card.profile.unique)


@plugin
class Civilian(Ability):
    """Marks the civilian types, whom UNIT may lead (SK-CAST-RULING-3)."""

    name, rule = "Civilian", "SK-OWN-unit-rank"


@plugin
class Inspirational(Ability):
    name, rule = "Inspirational", "SK-OWN-brigadier-inspire"

    def lends_morale(self, me: Model, friend: Model) -> str | None:
        follows = friend.card.has(Rank.name) or friend.card.has(Companion.name)
        return self.rule if follows and near(me, friend, 12 * INCH) else None


@plugin
class EasilyConvinced(Ability):
    """The re-roll is the would-be controller's (SK-CAST-RULING-10). It is no help in keeping hold of him."""

    name, rule = "Easily Convinced", "SK-OWN-yates-convinced"

    def lends_rerolls(self, state: State, me: Model, occasion: Occasion) -> Iterator[Reroll]:
        if occasion.purpose == "control" and occasion.models[0].id == me.id and not me.thrall:
            seat = occasion.models[-1].side if occasion.models[1:] else state.opponent(me.side)
            yield Reroll(seat, me.id, self.name, self.rule, only=("Int test", "opposed test"), whole=True, free=True)


@plugin
class StandardIssue(Ability):
    """Marks the ordinary soldiers, by whose number the rest are rationed. Ratios round down (SK-CAST-RULING-3)."""

    name, rule = "Standard Issue", "SK-OWN-unit-arms"

    def rations(self, force: Sequence[Card]) -> tuple[str, str] | None:
        soldiers = [card for card in force if card.has(self.name)]
        armed = sum(any(gun.kind == "explosive" for gun in card.guns) for card in soldiers)
        allowed = len(soldiers) // SOLDIERS_A_GRENADIER
        if armed <= allowed:
            return None
        cause = f"Only 1 soldier in 3 may carry grenades, and this force has {armed} in {len(soldiers)}."
        return cause, f"Take them from {plural(armed - allowed, 'soldier')}, or add soldiers without."


@plugin
class RestrictedUse(Ability):
    name, rule = "Restricted Use", "SK-OWN-unit-restricted"

    def rations(self, force: Sequence[Card]) -> tuple[str, str] | None:
        needed = SOLDIERS_A_SPECIALIST * sum(card.has(self.name) for card in force)
        soldiers = sum(card.has(StandardIssue.name) for card in force)
        if soldiers >= needed:
            return None
        cause = f"Each heavy weapon team or sniper needs 8 UNIT Soldiers, and this force has {soldiers} of {needed}."
        return cause, f"Add {plural(needed - soldiers, 'soldier')}, or leave out a team or sniper."


@plugin
class IndirectFire(Effect):
    """Nobody aims by eye, so neither range nor cover counts. The spotter is another model (ours)."""

    name, rule = "Indirect Fire", "SK-OWN-team-mortar"
    needs_sight = False
    scatters = 2

    def forbids(self, clash: Clash, target: Model | None) -> str | None:
        if clash.at is None:
            return None
        away = ranges.distance(clash.attacker, target or ranges.Spot(clash.at))
        if away + SLACK >= SHORTEST_LOB:
            return None
        return f'That is {inches(away)} away, and the {clash.weapon.name} cannot drop a shell nearer than 18".'

    def to_hit(self, roll: ToHit, clash: Clash) -> ToHit:
        return roll if clash.at and _is_spotted(clash, clash.at) else roll.plus(-1, "no spotter", self.rule)


def _is_spotted(clash: Clash, at: Point) -> bool:
    me = clash.attacker
    friends = [each for each in clash.state.force(me.side) if each.free and each.id != me.id and blast.is_exposed(each)]
    if not friends:
        return False
    lookout = survey.Lookout(clash.state)
    return any(lookout.sees_point(each, at, clash.level) in (CLEAR, PARTIAL) for each in friends)


@plugin
class SniperScope(Effect):
    """No aimed shot has a penalty for long range, so that part needs nothing here."""

    name, rule = "Sniper Scope", "SK-OWN-sniper-scope"

    def aimed_range(self, length: int) -> int:
        return max(length, SCOPE)

    def damage(self, damage: Damage, clash: Clash, victim: Model) -> Damage:
        return damage.strength_plus(+1, "Str: aimed through the scope", self.rule) if clash.aimed else damage


@plugin
class WellConcealed(Ability):
    name, rule = "Well Concealed", "SK-OWN-sniper-concealed"

    def shuns(self, clash: Clash, me: Model) -> str | None:
        if clash.cover and not near(clash.attacker, me, UNSEEN_BEYOND):
            return f'{me.name} is in cover, and cannot be picked out from more than 12" away.'
        return None
