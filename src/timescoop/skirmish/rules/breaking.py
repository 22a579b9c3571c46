"""The dice of forcing, striking and shooting at doors, fences and walls. Play, odds and steering all use these."""

from fractions import Fraction
from functools import lru_cache

from timescoop.engine.events import Event
from timescoop.engine.odds import chance, odds
from timescoop.engine.records import replace
from timescoop.engine.requests import Rule, Stake
from timescoop.skirmish.board.map_pieces import Section
from timescoop.skirmish.board.measure import INCH, Point, apart, bearing, outline
from timescoop.skirmish.board.shapes import away_from, is_near, nearest_of
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import arms, blast, cues, demolition, doors, melee, stat_tests, survey, wounds
from timescoop.skirmish.rules.attack import FUMBLE, Clash, Harm, ToHit, Volley, count_of
from timescoop.skirmish.rules.attack_dice import land, roll_to_hit
from timescoop.skirmish.rules.clash import attack_die, to_hit
from timescoop.skirmish.rules.demolition import Structure
from timescoop.skirmish.rules.luck import free_ones, with_luck
from timescoop.skirmish.rules.stat_tests import Contender

RULE = "SK-CAST-RULING-27"
# Assumed: a door or wall can be worked on from this far off.
ARMS_LENGTH = INCH // 2
_FACE = 15


def at_hand(model: Model, thing: Structure) -> bool:
    near = is_near(demolition.outline_of(thing), model.at, model.radius + ARMS_LENGTH)
    return near and survey.grounded(model) and not model.aboard


def nearest_section(state: State, model: Model) -> Section | None:
    """The one that it can lay hands on."""
    found = (each for each in survey.terrain(state).sections.values() if at_hand(model, each))
    return min(found, key=lambda each: away_from(each.points, model.at), default=None)


def face(model: Model, thing: Structure, near: Point | None = None) -> Point:
    """The point to attack: on its outline, and a little towards the attacker."""
    x, y = on = nearest_of(near or model.at, outline(demolition.outline_of(thing)))
    share = min(1.0, _FACE / max(1.0, apart(on, model.at)))
    return x + round((model.at[0] - x) * share), y + round((model.at[1] - y) * share)


def contenders(state: State, model: Model, thing: Structure) -> tuple[Contender, Contender]:
    """An opposed Str test against a door or fence."""
    assert thing.strength is not None
    ours = Contender(model.side, model.name, 1, ()).plus(stat_tests.stat(state, model, "Str"), "Str", RULE)
    return ours, Contender(state.opponent(model.side), f"the {thing.name}", 1, ()).plus(thing.strength, "Str", RULE)


def chance_to_force(state: State, model: Model, thing: Structure) -> Fraction:
    if thing.strength is None or not model.card.profile.strength:
        return Fraction(0)
    return _chance_to_win(*contenders(state, model, thing))


def force(state: State, model: Model, thing: Structure) -> Rule[None]:
    yield Event(RULE, f"{model.name} heaves at the {thing.name}.", cues.focus(model.id))
    if (yield from stat_tests.opposed(state, [model], *contenders(state, model, thing), "Str")) > 0:
        yield from demolition.give_way(state, thing, RULE)


def hit_roll(clash: Clash) -> ToHit:
    """SK-BUILDING-hit. The +2 adds to the usual modifiers (SK-RULING-10)."""
    roll = to_hit(clash, None)
    if not clash.long_range:
        return roll._replace(automatic="SK-BUILDING-hit")
    return roll.plus(+2, "a big target", "SK-BUILDING-hit")


def harms(clash: Clash, thing: Structure) -> dict[int, Fraction]:
    """The chance of each number of Hits left after one action, with no Luck. A blast that strays is left out."""
    strikes = tuple((hit_roll(each), blow) for each in _salvo(clash) if (blow := demolition.damage(each, thing)))
    left = demolition.hits_left(clash.state, thing)
    if not strikes:
        return {left: Fraction(1)}
    repeats = attack_die(clash.attacker) if clash.melee else 0
    volley = Volley(strikes, repeats, free_ones(clash.state, [clash.attacker], "attack"))
    return {harm.hits: share for harm, share in odds(land, Harm(left), volley).items()}


def chance_to_break(clash: Clash, thing: Structure) -> Fraction:
    return chance(harms(clash, thing), lambda left: not left)


def chance_to_damage(clash: Clash, thing: Structure) -> Fraction:
    return chance(harms(clash, thing), lambda left: left < demolition.hits_left(clash.state, thing))


def attack(clash: Clash, thing: Structure, at: Point) -> Rule[None]:
    """One action's blows or shots, which have been checked and paid for."""
    state, id = clash.state, clash.attacker.id
    clash = replace(clash, attacker=state.models[id])
    if not (yield from wounds.declare(clash, None)):
        return
    # It has one round of blows a phase, as it would in melee.
    state.mark(id, melee.STRUCK if clash.melee else arms.FIRED)
    me = state.edit(id, facing=bearing(clash.attacker.at, at))
    if not clash.melee:
        doors.count_firer(state, me, at)
    times = (yield from wounds.blows_struck(state, me)) if clash.melee else 1
    for each in _salvo(replace(clash, attacker=me)) * times:
        if not state.models[id].playing or not demolition.hits_left(state, thing):
            break
        verb, style = ("strikes", "melee") if clash.melee else ("fires on", each.weapon.kind)
        facts = cues.attack(id, at, style, me.facing)
        yield Event("SK-BUILDING-hit", f"{me.name} {verb} the {thing.name} ({each.weapon.name}).", facts)
        stake = Stake("the attack hits", id, harmful=False, chance=lambda hits: hits > 0)
        hits = yield from with_luck(state, [me], stake, roll_to_hit, hit_roll(each), purpose="attack")
        if hits == FUMBLE:
            for effect in each.weapon.effects:
                yield from effect.on_fumble(state, me, each.weapon.id)
        elif each.weapon.blast_radius:
            yield from blast.explode(each, at, on_target=hits > 0)
        else:
            yield from demolition.take_hits(each, thing, count_of(hits))
        yield from wounds.attacked(each, None)


def _salvo(clash: Clash) -> list[Clash]:
    return [replace(clash, weapon=weapon) for weapon in clash.weapon.salvo]


_chance_to_win = lru_cache(maxsize=256)(stat_tests.chance_to_win)
