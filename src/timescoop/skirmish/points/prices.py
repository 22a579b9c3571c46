"""A model's cost in points, from the formula that `benchmarks/fit_points.py` fits to simulated battles."""

import math
import tomllib
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from timescoop.engine.records import record
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.points.traits import standard, traits
from timescoop.skirmish.position.cards import Card

FITTED = Path(__file__).with_name("fitted.toml")
OURS = "These points are ours, not the book's, which has none. They are a guide, and never a limit."
# Everything is priced beside this model.
PAR, PAR_POINTS = "UNIT Soldier", 10


@record
class Tariff:
    """A weight for each trait, and for each built-in profile the `knack` by which it did better than they predict."""

    weights: Mapping[str, float]
    knacks: Mapping[str, float]

    def exact(self, card: Card) -> float:
        return PAR_POINTS * math.exp(self._log(card) - self._log(_par()))

    def price(self, card: Card) -> int:
        return max(1, round(self.exact(card)))

    def total(self, cards: Iterable[Card]) -> int:
        return sum(map(self.price, cards))

    def _log(self, card: Card) -> float:
        own = sum(self.weights.get(name, 0) * value for name, value in traits(card).items())
        return own + self.knacks.get(card.profile.name, 0)


@cache
def tariff() -> Tariff:
    return Tariff(**tomllib.loads(FITTED.read_text("utf-8")))


@cache
def _par() -> Card:
    return standard(library().model(PAR)[1])
