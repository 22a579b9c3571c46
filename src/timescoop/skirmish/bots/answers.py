"""Questions in the middle of a rule: Luck, followers, whom to hit and how. The rest keep their defaults."""

from collections.abc import Callable
from typing import Any

from timescoop.engine import rerolls
from timescoop.engine.requests import Choice
from timescoop.engine.run import Question
from timescoop.skirmish.bots import blows, harm, urgency
from timescoop.skirmish.bots.position import Position
from timescoop.skirmish.position.cards import Weapon
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.rules import arms, contact

# A throw that decides no harm by itself matters this much, as a share of the worth of the model concerned.
HARMLESS = 0.3
# A Leader that follows cannot lead, so it is picked last.
LEADERS_LAST = 100


def pick(position: Position, question: Question) -> int:
    choice = question.choice
    if choice.topic == rerolls.TOPIC:
        return _luck(position, question)
    if choice.topic == "followers":
        return _best(choice, Model, lambda each: urgency.guess(position, each) - LEADERS_LAST * each.card.has("Leader"))
    about = (position.state.models.get(id) for id in choice.about)
    me, other = next(about, None), next(about, None)
    if me is None:
        return 0
    if choice.topic == "hits":
        guns = arms.guns(position.state, me)
        return _best(choice, Model, lambda foe: _for_a_shot(position, me, guns, foe))
    if choice.rule == "SK-MELEE-all-or-nothing":
        return _yes_or_no(choice, blows.goes_all_out(position, me))
    if choice.rule == "SK-CAPTURE-attempt" and other:
        return _yes_or_no(choice, blows.yields(position, me, other))
    if choice.topic == "melee" and isinstance(choice.picks[0].value, Weapon):
        foes = [other] if other else contact.opponents(position.state, me.id)
        return _best(choice, Weapon, lambda weapon: blows.value(position, me, foes, [weapon]))
    if choice.topic == "melee":
        return _best(choice, Model, lambda foe: blows.value(position, me, [foe]))
    return 0


def _best(choice: Choice, kind: type, value: Callable[[Any], float]) -> int:
    """Of the picks of one kind. The default wins a tie."""
    able = [index for index, each in enumerate(choice.picks) if isinstance(each.value, kind)]
    return max(able, key=lambda index: value(choice.picks[index].value), default=0)


def _yes_or_no(choice: Choice, wanted: bool) -> int:
    return _best(choice, bool, lambda answer: answer == wanted)


def _for_a_shot(position: Position, me: Model, guns: list[Weapon], foe: Model) -> float:
    if contact.engaged_with(position.state, foe):
        return 0.0
    shares = (harm.plain_shot(position.state, me, gun, foe) for gun in guns)
    return max(shares, default=0.0) * position.worth(foe)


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
            if stake.harmful:
                changes[die] = -change if about.side == position.side else change
            else:
                # The stake does not say which way is better, but a re-roll is offered only where it can help.
                changes[die] = abs(change)
        gains.append(changes[die] * at_stake - position.price_of_luck(position.state.models[reroll.owner]))
    return gains.index(max(gains))
