"""Rules that players switch on for one game."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class HouseRule:
    """`ours` marks a rule that is not in the book."""

    id: str
    name: str
    text: str
    ours: bool


LONG_WAY_HOME = HouseRule(
    "long-way-home",
    "The long way home",
    "The prize must leave by the table edge farthest from where it was found. "
    "By the book it may leave by any edge, so a lucky first search can end the game at once.",
    ours=True,
)
INVENTION_COUNTERS = HouseRule(
    "invention-counters",
    "Invention counters",
    "Scraps of alien technology lie about the table. Each one collected helps an invention once.",
    ours=False,
)
HOUSE_RULES = {rule.id: rule for rule in (LONG_WAY_HOME, INVENTION_COUNTERS)}
