"""Questions in the middle of a rule: Luck, followers and whom to hit. The rest keep their defaults."""

from timescoop.engine import rerolls
from timescoop.engine.run import Question
from timescoop.skirmish.bots import urgency
from timescoop.skirmish.bots.position import Position
from timescoop.skirmish.state import Model

# A re-roll is kept unless it gains this much, and more as its owner runs short.
LUCK, LAST_LUCK = 0.12, 0.45
# A throw that decides no harm by itself matters this much, as a share of the worth of the model concerned.
HARMLESS = 0.3


def pick(position: Position, question: Question) -> int:
    choice = question.choice
    if choice.topic == rerolls.TOPIC:
        return _luck(position, question)
    models = {index: each.value for index, each in enumerate(choice.picks) if isinstance(each.value, Model)}
    if choice.topic == "followers":
        # A Leader that follows cannot lead.
        return max(models, key=lambda at: (not models[at].card.has("Leader"), urgency.guess(position, models[at])))
    if choice.topic in ("hits", "melee") and models:
        return max(models, key=lambda at: position.worth(models[at]) / models[at].hits)
    return 0


def _luck(position: Position, question: Question) -> int:
    stake = question.stake
    if stake is None:
        return 0
    about = position.state.models[stake.about]
    at_stake = position.worth(about) * (1 / max(1, about.hits) if stake.harmful else HARMLESS)
    standing = question.outlook(0)
    changes: dict[tuple[int, ...], float] = {}
    gains = [0.0]
    for index, each in enumerate(question.choice.picks[1:], 1):
        reroll, die = each.value
        if die not in changes:
            change = float(question.outlook(index) - standing)
            # A re-roll is offered only where it can help, which settles the sign where the stake does not.
            changes[die] = abs(change) if not stake.harmful else -change if about.side == position.side else change
        gains.append(changes[die] * at_stake - _price(position.state.models[reroll.owner]))
    return gains.index(max(gains))


def _price(owner: Model) -> float:
    left = sum(count for ability in owner.card.hooks["lends_rerolls"] for _, count in ability.counters(owner))
    return LUCK + LAST_LUCK / max(1, left)
