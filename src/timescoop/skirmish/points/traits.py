"""What the points formula knows of a model. Its attacks and its toughness come from the exact odds."""

import math
from functools import cache, lru_cache
from statistics import fmean

from timescoop.skirmish.board.measure import INCH
from timescoop.skirmish.bots import harm
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.forecasts.duel import open_ground
from timescoop.skirmish.position.cards import Card, Weapon, card_of, kit, reach
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.rules import arms
from timescoop.skirmish.rules.attack import Clash
from timescoop.skirmish.schema.cast import ProfileSpec

# Every model is tried against these, from the softest to the hardest.
YARDSTICKS = ("UNIT Soldier", "Sea Devil", "Auton", "Cyberman (CyberNeomorph)", "Dalek")
# Beside a shot: a blow must first be brought to bear, and a weapon that runs out does not last the game.
BLOW, SCARCE = 0.3, 0.4
# Anyone can hold ground, and anything can fall in the end.
LEAST_ATTACK, LEAST_HARM = 0.03, 0.02
_COUNTED = {"Leader", "Luck", "Alien", "Fears Aliens", "Slow", "Mechanoid"}


@lru_cache(maxsize=1024)
def traits(card: Card) -> dict[str, float]:
    """The log of a model's cost is a weighted sum of these."""
    profile, foes = card.profile, _yardsticks()
    shot, blow = (fmean(_best(card, kind, foe) for foe in foes) for kind in (card.guns, card.melee_weapons))
    taken = fmean(_best(foe, foe.guns, card) for foe in foes)
    runs = not any(ability in card.abilities for ability in card.hooks["cannot_run"])
    return {
        "attack": math.log(LEAST_ATTACK + shot + BLOW * blow),
        "toughness": -math.log(LEAST_HARM + taken),
        "range": math.log(1 + reach(card.guns) / (6 * INCH)),
        "speed": math.log(1 + profile.move * (1 + runs)),
        "strength": min(profile.strength, 8),
        "hits": math.log(profile.hits),
        "nerve": min(profile.morale or 11, 11),
        "leader": math.sqrt(card.rating("Leader")),
        "luck": math.sqrt(card.rating("Luck")),
        "alien": card.has("Alien"),
        "abilities": math.sqrt(sum(ability.name not in _COUNTED for ability in card.abilities)),
        "unique": profile.unique,
        "vehicle": profile.vehicle is not None,
    }


@cache
def _yardsticks() -> list[Card]:
    return [standard(library().model(name)[1]) for name in YARDSTICKS]


def standard(profile: ProfileSpec) -> Card:
    return card_of(profile, kit(profile, ()))


def _best(card: Card, weapons: tuple[Weapon, ...], target: Card) -> float:
    """The share of a target that its best attack takes, at short range in the open."""
    attacker = Model("attacker", card, "one", card.profile.hits, "playing")
    victim = Model("target", target, "other", target.profile.hits, "playing", (attacker.radius + 3 * INCH, 0), 180)
    state, best = open_ground(attacker, victim), 0.0
    for weapon in weapons:
        if not any(effect.refuses(victim) for effect in weapon.effects):
            share = harm.expected(Clash(state, attacker, weapon), victim) * (1 + weapon.blast_radius / (4 * INCH))
            best = max(best, share * (1 if arms.uses_left(attacker, weapon) is None else SCARCE))
    return best
