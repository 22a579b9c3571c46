"""The numbers that `benchmarks/tune.py` fits by self-play. Gains are in victory points."""

from timescoop.engine.records import record


@record
class Weights:
    # The share of the enemy's possible fire that is expected: half of them act, and they have other targets.
    caution: float = 0.33
    # Of that, in melee: shots into one are forbidden to some, and risky for the rest.
    in_melee: float = 0.45
    # For each inch gained: on the enemy by a model with a fair attack, on the enemy's carrier, and on its own.
    hunting: float = 0.0082
    chasing: float = 0.079
    escorting: float = 0.045
    # Scales the pull of a prize or an objective.
    racing: float = 1.0
    # How far off a model likes to shoot from, as a share of its range.
    stand_off: float = 0.7
    # A table quarter, while the end is not in sight.
    quarter: float = 0.1
    # The share of what an enemy is after that is denied by stopping it.
    denied: float = 0.29
    # Scales what a model is worth for the points that hang on its survival.
    dearness: float = 1.0
    # Scales what a melee is expected to win.
    brawling: float = 1.3
    # Of a model's worth: for holding it in melee, and for its failing a Morale test.
    pinning: float = 0.074
    flinching: float = 0.12
    # Scales what a model is worth as a fighter, beside victory points.
    fighting: float = 1.4
    # Scales the points that special actions and lures declare.
    chores: float = 0.87
    # A move must gain this much, so that nobody shuffles about for nothing.
    fidget: float = 0.03
    # A once-a-game action waits for a gain this large.
    surprise: float = 1.3
    # For each inch gained by a prize's carrier.
    carrying: float = 0.38
    # A re-roll is kept unless it gains this much, and more as its owner runs short.
    luck: float = 0.12
    last_luck: float = 0.41

    # The rest weigh the phases to come, which only the search looks at.

    # How far danger is scaled by the number of enemy phases before its own next one.
    tempo: float = 0.0
    # For giving the enemy better targets than they have already.
    exposure: float = 0.0
    # For standing between an enemy and its best target.
    screening: float = 0.0
    # For the attack that it could make next phase.
    poise: float = 0.0
    # For each free activation that a Leader could give next phase.
    company: float = 0.0
    # Of the harm that an enemy is about to do, for removing it first.
    forestalling: float = 0.0
    # For the losses that leave a side Wiped Out.
    breaking: float = 0.0
    # For standing where one blast would catch a friend too.
    bunching: float = 0.0
    # Of a carrier's worth, for each turn that it has still to travel: it must run the risks of the way sooner or later.
    pressing: float = 0.0
    # For the later rounds of a melee that an enemy could start, as so many more blows.
    mauling: float = 0.0
    # The chance that a friend who holds a table quarter, in the enemy's reach, will not hold it at the end.
    holding: float = 0.0
    # For where an enemy's carrier would flee to, if it were frightened.
    herding: float = 0.0
    # Of what the enemy's best plans gain after a move, beyond what was foreseen.
    reply: float = 0.0


GREEDY = Weights()
SEARCH = Weights(
    caution=0.17,
    in_melee=0.43,
    escorting=0.044,
    racing=0.91,
    stand_off=0.76,
    quarter=0.12,
    dearness=1.1,
    flinching=0.13,
    chores=0.8,
    surprise=1.5,
    carrying=0.32,
    luck=0.11,
    last_luck=0.36,
    tempo=0.93,
    exposure=0.7,
    screening=0.24,
    poise=0.1,
    company=0.05,
    forestalling=0.5,
    breaking=0.43,
    bunching=0.4,
    pressing=0.15,
    mauling=0.8,
    holding=0.5,
    herding=1.0,
    fidget=0.012,
    reply=0.4,
)
