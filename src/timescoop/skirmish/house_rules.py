"""Rules that players switch on for one game."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class HouseRule:
    """`ours` marks a rule that is not in the book."""

    id: str
    name: str
    text: str
    ours: bool


# The word in a rule's text for whatever a scenario's sides fight over.
PRIZE = "prize"
FIRST_TURN_TO_LEAVE = 5
NO_QUICK_GETAWAY = HouseRule(
    "no-quick-getaway",
    "No quick getaway",
    f"The prize cannot leave the table before turn {FIRST_TURN_TO_LEAVE}, so whoever finds it must also keep it. "
    "By the book a lucky first search can end the game on turn 1.",
    ours=True,
)
LONG_WAY_HOME = HouseRule(
    "long-way-home",
    "The long way home",
    "The prize must leave by the table edge farthest from where it was found, so a lucky find only starts "
    "a chase. By the book it may leave by any edge.",
    ours=True,
)
INVENTION_COUNTERS = HouseRule(
    "invention-counters",
    "Invention counters",
    "Scraps of alien technology lie about the table. Each one collected helps an invention once.",
    ours=False,
)
HOUSE_RULES = {rule.id: rule for rule in (NO_QUICK_GETAWAY, LONG_WAY_HOME, INVENTION_COUNTERS)}
