"""Why a move is worth making, in words: the largest of the gains that a bot counts for it."""

import numpy as np

from timescoop.engine.decisions import Decision, Reply
from timescoop.engine.game import Reason
from timescoop.engine.names import uncapital
from timescoop.engine.records import replace
from timescoop.skirmish.board.measure import COMPASS, CONTACT, INCH, apart, bearing, inches, within
from timescoop.skirmish.bots.foresight import Foresight
from timescoop.skirmish.bots.goals import PRESSING
from timescoop.skirmish.bots.position import Position
from timescoop.skirmish.bots.standing import Standing
from timescoop.skirmish.forecasts import chances
from timescoop.skirmish.legal import options
from timescoop.skirmish.page.measuring import may_measure
from timescoop.skirmish.plugins.offers import Deed
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.moves import AnyMove, Do, End, FightNow, Interject, Move, Place, Pose, Shoot
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import arms, contact, deeds, melee, shooting, survey
from timescoop.skirmish.rules.attack import Harm

# Below this, a gain is no reason for anything.
SLIGHT = 0.005
_FOR_LYING_DOWN = "to be harder to hit, with a shot still open"


def reason(position: Position, decision: Decision, move: AnyMove | Reply) -> Reason:
    state = position.state
    match move:
        case Reply():
            return _for_an_answer(decision, move)
        case Shoot():
            return _for_a_shot(position, move)
        case Move():
            return _for_a_move(position, state.models[move.model], move)
        case Do() | Interject():
            return _for_a_deed(position, state.models[move.model], move)
        case Pose():
            name = state.models[move.model].name
            if move.prone:
                return Reason(f"{name}: go prone", _FOR_LYING_DOWN)
            return Reason(f"{name}: turn on the spot", "to let those nearby act for free")
        case FightNow():
            name = state.models[move.model].name
            return Reason(f"{name}: fight to capture", "because a captive is worth more than a blow")
        case End():
            return Reason(options.end_label(state), "because nothing that is left would gain anything")
        case Place():
            return Reason(f"Place it at {options.where(move.to)}")
    return Reason("Go on as things are set out")


def _for_an_answer(decision: Decision, reply: Reply) -> Reason:
    question = decision.question
    assert question is not None
    what, stake = question.choice.picks[reply.pick].label, question.stake
    if stake is None or question.choice.topic != "reroll":
        return Reason(what)
    if not reply.pick:
        return Reason(what, "to keep the Luck for a roll that matters more")
    before, after = (float(question.outlook(each)) for each in (0, reply.pick))
    return Reason(what, f"because the chance that {stake.text} goes from {before:.0%} to {after:.0%}")


def _for_a_shot(position: Position, move: Shoot) -> Reason:
    shot = shooting.plan(position.state, position.side, move)
    target = shot.target
    assert isinstance(target, Model)
    verb = "aim and fire" if move.aim else "fire"
    what = f"{shot.clash.attacker.name}: {verb} the {shot.clash.weapon.name} at {target.name}"
    why = _for_picking(position, target)
    # The odds would give the range away, where that has to be judged by eye.
    if may_measure(position.state):
        first = chances.prospects(shot.clash, target)[0]
        likely = 1 - float(first.harm.get(Harm(target.hits), 0))
        why += f" ({max(likely, 0.01):.0%} to take effect)"
    return Reason(what, why)


def _for_picking(position: Position, foe: Model) -> str:
    if position.prizes.carries(foe):
        return f"because {foe.name} has the prize"
    if foe.hits < foe.card.profile.hits:
        return f"to finish off {foe.name}, who is wounded"
    if position.threat(foe).gain >= PRESSING:
        return f"to keep {foe.name} from its goal"
    if foe.card.has("Leader"):
        return f"because {foe.name} is a Leader"
    if isinstance(position, Foresight) and (friend := position.target_of(foe)):
        return f"because {foe.name} is about to attack {friend.name}"
    return "because that is its best shot"


def _for_a_move(position: Position, model: Model, move: Move) -> Reason:
    if move.leave:
        why = "to carry the prize off" if position.prizes.carries(model) else "to get away"
        return Reason(f"{model.name}: leave the table", why)
    if move.to == model.at:
        what, why = ("go prone", _FOR_LYING_DOWN) if move.prone else ("stand up", "to be ready to move")
        return Reason(f"{model.name}: {what}", why)
    way = COMPASS[(bearing(model.at, move.to) + 22) // 45 % 8]
    half_inches = max(1, apart(model.at, move.to) // (INCH // 2))
    far = f" {inches(half_inches * (INCH // 2))}" if may_measure(position.state) else ""
    gains = _gains_by_reason(position, model, move)
    best = max(gains, key=lambda why: gains[why])
    why = best if gains[best] > SLIGHT else "because the enemy has no good answer to it"
    return Reason(f"{model.name}: {'run' if move.run else 'move'}{far} {way}", why)


def _gains_by_reason(position: Position, model: Model, move: Move) -> dict[str, float]:
    state, there = position.state, replace(model, at=move.to, prone=False)
    standing = Standing(position, replace(model, prone=False), survey.spots([model.at, move.to]))
    errand = position.goals.errand(model)
    met = [state.models[each.other] for each in contact.contacts_made(state, there)]
    screened = position.screened_by(model, move.to) if isinstance(position, Foresight) else None
    words = {
        "melee": f"to fight {met[0].name} hand to hand" if met else "to get out of melee",
        "safety": "to get out of danger",
        "exposure": "to get out of danger",
        "progress": f"to {errand.purpose}" if errand else "",
        "foothold": "to hold a table quarter",
        "herding": "to drive the carrier back from the edge",
        "haste": "to get the prize to the edge",
        "bunching": "to spread out, against a blast",
        "quarter": "to hold a table quarter",
        "lure": f"to {errand.purpose}" if errand else "to be where it is needed",
        "room": "to keep the prize away from the enemy",
        "company": "to lead more followers next turn" if model.card.has("Leader") else "to stay near a Leader",
        "screening": f"to screen {screened.name}" if screened else "",
        "poise": "to be ready to attack next turn",
    }
    gains = dict.fromkeys(words.values(), 0.0)
    for name, worth in standing.reasons().items():
        gains[words[name]] += float(worth[1] - worth[0])
    gains["to unnerve the enemy"] = float(standing.fight.nerves()[1])
    for thing, worth_finding in position.prizes.finds:
        if within(there, thing, CONTACT):
            gains[f"to reach {position.prizes.name_at(thing.at)}"] = worth_finding
    activation = act.activation_of(state, position.side, model.id)
    if activation.actions > 1 and not move.run and not met and not arms.has_fired(model):
        gains["to get a shot"] = float(standing.fight.shots(np.array([False, True]))[1])
    return {why: gain for why, gain in gains.items() if why}


def _for_a_deed(position: Position, model: Model, move: Do | Interject) -> Reason:
    state = position.state
    if isinstance(move, Interject):
        deed = next(
            each
            for about, each in deeds.interjections(state, position.side)
            if (about.id, each.id) == (model.id, move.deed)
        )
        return Reason(deed.label, _for_gaining(position, deed) or "because this is the moment that it was kept for")
    deed = deeds.named(state, model, act.activation_of(state, position.side, model.id), move.deed)
    otherwise = "because it can do more elsewhere" if deed.id == melee.BREAK else ""
    if errand := position.goals.errand(model):
        otherwise = f"to {errand.purpose}"
    where = f" at {options.where(move.at)}" if move.at else ""
    return Reason(f"{model.name}: {uncapital(deed.label)}{where}", _for_gaining(position, deed) or otherwise)


def _for_gaining(position: Position, deed: Deed) -> str:
    about = position.state.models.get(deed.gain.about or "")
    likely = f" ({float(deed.chance()):.0%} {deed.aim})" if deed.chance else ""
    if about and deed.gain.share > 0:
        return f"to {'help' if about.side == position.side else 'deal with'} {about.name}{likely}"
    return f"because that does most towards winning{likely}" if deed.gain.vp + deed.anyway.vp > 0 else ""
