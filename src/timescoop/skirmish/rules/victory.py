"""Victory points, and the end of the game (SK-RULING-38)."""

from dataclasses import replace

from timescoop.engine.events import Event
from timescoop.engine.game import Result
from timescoop.engine.names import plural
from timescoop.engine.requests import Rule
from timescoop.skirmish.measure import Point
from timescoop.skirmish.offers import Score
from timescoop.skirmish.registry import TABLE_RULES
from timescoop.skirmish.rules.morale import is_wiped_out
from timescoop.skirmish.state import Model, State

# SK-CAST-RULING-21
LAST_TURN = 30
WIPED_OUT_VP = 2
_LEVELS = ((7, "colossal"), (5, "major"), (3, "sound"), (1, "minor"))


def quarter(state: State, at: Point) -> tuple[bool, bool]:
    """Whether a point is in the east half, and in the north half. The middle lines belong to those."""
    width, depth = state.battle.terrain.size
    return 2 * at[0] >= width, 2 * at[1] >= depth


def bounty(model: Model) -> int:
    """SK-VP-unique"""
    vp = model.card.profile.hits * (model.card.profile.unique and not model.is_vehicle)
    for ability in model.card.hooks["bounty"]:
        vp = ability.bounty(model, vp)
    return vp


def scores(state: State, side: str) -> list[Score]:
    """What the side would score if the game ended now (SK-SCEN-swarm-victory)."""
    found = [
        Score("SK-VP-other", f"Holding the {item.name}", item.vp)
        for item in state.items.values()
        if item.vp and item.holder and state.models[item.holder].side == side
    ]
    found += [
        Score("SK-VP-unique", f"{model.name} eliminated", bounty(model))
        for model in state.models.values()
        if model.owner != side and model.lost and bounty(model)
    ]
    for model in state.models.values():
        found += [score for each in model.card.hooks["scores"] for score in each.scores(state, model, side)]
    found += [score for rule in TABLE_RULES for score in rule.scores(state, side)]
    if is_wiped_out(state, state.opponent(side)):
        found.append(Score("SK-VP-wiped-out", "Enemy Wiped Out", WIPED_OUT_VP))
    held = {quarter(state, model.at) for model in state.force(side) if model.free}
    held -= {quarter(state, model.at) for model in state.enemies(side) if model.free}
    if held:
        found.append(Score("SK-VP-quarter", f"{plural(len(held), 'table quarter')} held", len(held)))
    return found


def points(state: State, side: str) -> int:
    return sum(score.vp for score in scores(state, side))


def points_on_leaving(state: State, carrier: Model) -> tuple[int, int]:
    """What its side and the enemy would score, if it left the table now."""
    after = state.copy()
    after.put(replace(carrier, status="escaped"))
    return points(after, carrier.side), points(after, state.opponent(carrier.side))


def level(margin: int) -> str:
    """SK-VP-level"""
    return next((word for least, word in _LEVELS if margin >= least), "draw")


def in_the_game(state: State, side: str) -> bool:
    return bool(state.force(side))


def ending(state: State) -> tuple[str, str] | None:
    """Why the game ends now, as an id and in words (SK-SCEN-swarm-end)."""
    for item in state.items.values():
        if item.exits and item.holder and state.models[item.holder].status == "escaped":
            return "carried-off", f"{state.models[item.holder].name} carried the {item.name} off the table."
    for side in state.sides:
        if not state.force(side):
            return "side-gone", f"{state.side_name(side)}: every model has fallen or fled."
    return None


def finish(state: State, ended_by: str, why: str) -> Rule[None]:
    (best, first), (rest, _) = sorted(((points(state, side), side) for side in state.sides), reverse=True)
    if best == rest:
        winner, verdict = None, f"A draw, at {best} VP each."
    else:
        winner, verdict = first, f"A {level(best - rest)} victory for {state.side_name(first)}, {best} VP to {rest}."
    state.result = Result(winner, ended_by, f"{why} {verdict}")
    state.stack.clear()
    yield Event("SK-CAST-RULING-21" if ended_by == "turn-limit" else "SK-SCEN-swarm-end", why)
    yield Event("SK-VP-level", verdict)
