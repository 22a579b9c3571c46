"""Rules that players switch on for one game."""

from timescoop.engine.records import record


@record
class HouseRule:
    """`ours` marks a rule that is not in the book. One with a `ruling` is the other way to read an unclear rule."""

    id: str
    name: str
    text: str
    ours: bool
    ruling: str | None = None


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


def _reading(id: str, name: str, text: str, ruling: str) -> HouseRule:
    return HouseRule(id, name, text, ours=False, ruling=ruling)


NO_MEASURING = _reading(
    "no-measuring",
    "No measuring before a shot",
    "Ranges and the odds that they give away are hidden until you fire, and a shot that falls short is wasted.",
    "SK-RULING-1",
)
FRIENDS_DO_NOT_SCREEN = _reading(
    "friends-do-not-screen", "Shoot past friends", "A model's own side never blocks its line of sight.", "SK-RULING-3"
)
FREE_TURNING = _reading(
    "free-turning", "Turning is free", "An active model may turn on the spot without a Move action.", "SK-RULING-4"
)
LEADERS_CHAIN = _reading(
    "leaders-chain", "Leaders chain", "A Leader who follows another may still bring followers along.", "SK-RULING-8"
)
NATURAL_ROLLS = _reading(
    "natural-rolls",
    "Natural rolls",
    "In hit rolls and stat tests, the best possible roll always succeeds and the worst always fails.",
    "SK-RULING-10",
)
SHORT_FUSE = _reading(
    "short-fuse", "Short fuse", "High Explosive goes off at the end of the turn that it is placed in.", "SK-RULING-17"
)
STUN_ON_A_HIT = _reading(
    "stun-on-a-hit", "A hit is enough to stun", "An attack that stuns needs no damage roll.", "SK-RULING-19"
)
MELEE_ONCE_A_TURN = _reading(
    "melee-once-a-turn", "Melee once a turn", "A model fights once a turn, not in every side's phase.", "SK-RULING-20"
)
FEAR_NEEDS_SIGHT = _reading(
    "fear-needs-sight", "Fear needs sight", "Nobody tests Morale for an enemy that is out of sight.", "SK-RULING-22"
)
SUDDEN_LOSSES = _reading(
    "sudden-losses",
    "Only sudden losses shake a side",
    "A side tests for being Wiped Out only if it loses half its starting models within one turn.",
    "SK-RULING-24",
)
LOSSES_ALWAYS_TEST = _reading(
    "losses-always-test",
    "Losses always bring a test",
    "Passing a Morale test earlier in the turn does not spare a model the test for being Wiped Out.",
    "SK-RULING-24",
)
SECRET_INFILTRATORS = _reading(
    "secret-infiltrators",
    "Secret infiltrators",
    "An Infiltrator stays off the table. The enemy gains an ordinary model, and one of its kind is secretly the spy.",
    "SK-RULING-29",
)
NO_CYBER_DIRECTOR = _reading(
    "no-cyber-director",
    "No Cyber Director",
    "Early Cybermen have no distant director, so their side gets no extra activation.",
    "SK-CAST-RULING-13",
)
HOUSE_RULES = {
    rule.id: rule
    for rule in (
        NO_QUICK_GETAWAY,
        LONG_WAY_HOME,
        INVENTION_COUNTERS,
        NO_MEASURING,
        FRIENDS_DO_NOT_SCREEN,
        FREE_TURNING,
        LEADERS_CHAIN,
        NATURAL_ROLLS,
        SHORT_FUSE,
        STUN_ON_A_HIT,
        MELEE_ONCE_A_TURN,
        FEAR_NEEDS_SIGHT,
        SUDDEN_LOSSES,
        LOSSES_ALWAYS_TEST,
        SECRET_INFILTRATORS,
        NO_CYBER_DIRECTOR,
    )
}
