"""Victory points, and the end of the game (SK-RULING-38)."""

from timescoop.engine.events import Event
from timescoop.engine.game import Result
from timescoop.engine.names import plural
from timescoop.engine.records import replace
from timescoop.engine.requests import Rule
from timescoop.skirmish.board.measure import Point
from timescoop.skirmish.plugins.offers import Score
from timescoop.skirmish.plugins.registry import TABLE_RULES
from timescoop.skirmish.position.battle import BYSTANDER, Battle
from timescoop.skirmish.position.frames import Step
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules.morale import is_wiped_out
from timescoop.skirmish.schema.script import EndingSpec
from timescoop.skirmish.script import outcome

WIPED_OUT_VP = 2
CARRIED_OFF, SIDE_GONE, TIME_CALLED, TURN_LIMIT = "carried-off", "side-gone", "time-called", "turn-limit"
_TURN_OVER = [Step("next")]
_LEVELS = ((7, "colossal"), (5, "major"), (3, "sound"), (1, "minor"))


def quarter(state: State, at: Point) -> tuple[bool, bool]:
    """Whether a point is in the east half, and in the north half. The middle lines belong to those."""
    width, depth = state.battle.terrain.size
    return 2 * at[0] >= width, 2 * at[1] >= depth


def bounty(model: Model) -> int:
    """SK-VP-unique"""
    vp = model.card.profile.hits if model.card.profile.unique and not model.is_vehicle else 0
    for ability in model.card.hooks["bounty"]:
        vp = ability.bounty(model, vp)
    return vp


def scores(state: State, side: str) -> list[Score]:
    """What the side would score if the game ended now."""
    found = [
        Score("SK-VP-artifact" if item.kind == "artifact" else "SK-VP-other", f"Holding the {item.name}", item.vp)
        for item in state.items.values()
        if item.vp and item.holder and _serves(state.models[item.holder], side)
    ]
    found += outcome.scores(state, side)
    if awarded := state.sides[side].awarded:
        found.append(Score("SK-VP-other", "By a ruling", awarded))
    return found + _standard(state, side) if state.battle.scenario.standard_vp else found


def has_points(battle: Battle) -> bool:
    scenario = battle.scenario
    prizes = any(each.worth for each in scenario.items)
    return bool(scenario.standard_vp or scenario.scoring or prizes or (scenario.search and scenario.search.hides.vp))


def _standard(state: State, side: str) -> list[Score]:
    found = [
        Score("SK-VP-unique", f"{model.name} eliminated", bounty(model))
        for model in state.models.values()
        if model.lost and bounty(model) and _claims(state, side, model)
    ]
    for model in state.models.values():
        found += [score for each in model.card.hooks["scores"] for score in each.scores(state, model, side)]
    found += [score for rule in TABLE_RULES for score in rule.scores(state, side)]
    for rival in state.rivals(side):
        if is_wiped_out(state, rival):
            name = "Enemy" if len(state.sides) == 2 else f"{state.side_name(rival)}:"
            found.append(Score("SK-VP-wiped-out", f"{name} Wiped Out", WIPED_OUT_VP))
    held = {quarter(state, model.at) for model in state.force(side) if _holds_ground(model)}
    held -= {quarter(state, model.at) for model in state.enemies(side) if _holds_ground(model)}
    if held:
        found.append(Score("SK-VP-quarter", f"{plural(len(held), 'table quarter')} held", len(held)))
    return found


def _serves(model: Model, side: str) -> bool:
    return model.side == side and not model.card.tagged(BYSTANDER)


def _holds_ground(model: Model) -> bool:
    return model.free and not model.card.tagged(BYSTANDER) and not model.sealed


def _claims(state: State, side: str, lost: Model) -> bool:
    """Among several enemies, the one that felled it scores; if none did, they all do (ours)."""
    feller = state.models[lost.felled_by].side if lost.felled_by in state.models else lost.owner
    return lost.owner != side and feller in (side, lost.owner)


def points(state: State, side: str) -> int:
    return sum(score.vp for score in scores(state, side))


def lead(state: State, side: str) -> int:
    """Over the best of the others."""
    return points(state, side) - max(points(state, rival) for rival in state.rivals(side))


def points_on_leaving(state: State, carrier: Model) -> tuple[int, int]:
    """What its side and the best of the others would score, if it left the table now."""
    after = state.copy()
    after.put(replace(carrier, status="escaped"))
    return points(after, carrier.side), max(points(after, rival) for rival in state.rivals(carrier.side))


def level(margin: int) -> str:
    """SK-VP-level"""
    return next((word for least, word in _LEVELS if margin >= least), "draw")


def in_the_game(state: State, side: str) -> bool:
    """Whether it has anyone who is in play, or may yet be: away, in reserve, or in another side's thrall.

    If a turn ends with all of them captive, uncontrolled or hypnotised, it is beaten (ours: the book does not say).
    """
    if state.sides[side].withdrawn:
        return False
    turn_is_over = state.stack[-1:] == _TURN_OVER
    for model in state.models.values():
        ours = model.side == side or (model.thrall and model.owner == side)
        if ours and model.status in ("playing", "away", "waiting"):
            helpless = turn_is_over and (model.captor or model.uncontrolled or _held_in_thrall(model, side))
            if not (helpless or model.is_vehicle or model.card.tagged(BYSTANDER)):
                return True
    return False


def _held_in_thrall(model: Model, side: str) -> bool:
    """Control with no controller wears off by its own rule."""
    return bool(model.thrall and model.thrall.by and model.owner == side)


def ending(state: State) -> tuple[str, str] | None:
    """Why the game ends now, as an id and in words. A scenario's own endings come first."""
    if own := outcome.ending(state):
        return own.id, own.text
    if state.plot.curtain and state.plot.curtain.phase == "over":
        return TIME_CALLED, "Time was called, and the last phase is over."
    for item in state.items.values():
        if item.exits and item.holder and state.models[item.holder].status == "escaped":
            return CARRIED_OFF, f"{state.models[item.holder].name} carried the {item.name} off the table."
    gone = [side for side in state.sides if not in_the_game(state, side)]
    left = len(state.sides) - len(gone)
    if not left or (left == 1 and state.battle.scenario.standard_end):
        statuses = {model.status for model in state.models.values() if model.owner in gone}
        fate = "fallen or left the table" if "escaped" in statuses else "fallen or fled"
        fate = "fallen or is helpless" if "playing" in statuses else fate
        beaten = (side for side in gone if not state.sides[side].withdrawn)
        return SIDE_GONE, f"{' and '.join(map(state.side_name, beaten))}: every model has {fate}."
    return None


def winner(state: State, ended_by: str) -> str | None:
    """If the game ended now, in that way. With no victory points in it, turn 30 is a draw (SK-CAST-RULING-21)."""
    own = _own_ending(state, ended_by)
    if own and (own.winner or own.draw):
        return own.winner
    if has_points(state.battle):
        return next((side for side in state.contenders() if lead(state, side) > 0), None)
    if ended_by == CARRIED_OFF:
        carriers = (state.models[item.holder] for item in state.items.values() if item.exits and item.holder)
        return next(each.side for each in carriers if each.status == "escaped")
    return next((side for side in state.sides if in_the_game(state, side)), None) if ended_by == SIDE_GONE else None


def finish(state: State, ended_by: str, why: str) -> Rule[None]:
    own, won = _own_ending(state, ended_by), winner(state, ended_by)
    on_points = has_points(state.battle) and not (own and (own.winner or own.draw))
    best, rest, *_ = sorted((points(state, side) for side in state.contenders()), reverse=True)
    if not on_points:
        verdict = f"A victory for {state.side_name(won)}." if won else "A draw."
    elif won:
        verdict = f"A {level(best - rest)} victory for {state.side_name(won)}, {best} VP to {rest}."
    else:
        verdict = f"A draw, at {best} VP each."
    state.result = Result(won, ended_by, f"{why} {verdict}")
    state.stack.clear()
    rule = "SK-CAST-RULING-21" if ended_by == TURN_LIMIT else state.battle.scenario.end_rule
    if decided_by := own or (state.plot.curtain if ended_by == TIME_CALLED else None):
        rule = decided_by.rule
    yield Event(rule, why)
    yield Event("SK-VP-level" if on_points else rule, verdict)


def _own_ending(state: State, id: str) -> EndingSpec | None:
    return next((each for each in state.battle.scenario.endings if each.id == id), None)
