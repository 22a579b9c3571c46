"""Victory points, and the end of the game (SK-RULING-38)."""

from dataclasses import replace

from timescoop.engine.events import Event
from timescoop.engine.game import Result
from timescoop.engine.names import plural
from timescoop.engine.requests import Rule
from timescoop.skirmish.battle import BYSTANDER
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
        Score("SK-VP-artifact" if item.kind == "artifact" else "SK-VP-other", f"Holding the {item.name}", item.vp)
        for item in state.items.values()
        if item.vp and item.holder and _serves(state.models[item.holder], side)
    ]
    found += [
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
    return model.free and not model.card.tagged(BYSTANDER)


def _claims(state: State, side: str, lost: Model) -> bool:
    """Among several enemies, the one that felled it scores; if none did, they all do (ours)."""
    feller = state.models[lost.felled_by].side if lost.felled_by in state.models else lost.owner
    return lost.owner != side and feller in (side, lost.owner)


def points(state: State, side: str) -> int:
    return sum(score.vp for score in scores(state, side))


def points_on_leaving(state: State, carrier: Model) -> tuple[int, int]:
    """What its side and the best of the others would score, if it left the table now."""
    after = state.copy()
    after.put(replace(carrier, status="escaped"))
    return points(after, carrier.side), max(points(after, rival) for rival in state.rivals(carrier.side))


def level(margin: int) -> str:
    """SK-VP-level"""
    return next((word for least, word in _LEVELS if margin >= least), "draw")


def in_the_game(state: State, side: str) -> bool:
    """Whether it has anyone who is in play, or may yet be: away, in reserve, or in another side's thrall."""
    return any(
        side in (model.side, model.owner) and not model.is_vehicle and not model.card.tagged(BYSTANDER)
        for model in state.models.values()
        if model.status in ("playing", "away", "waiting")
    )


def ending(state: State) -> tuple[str, str] | None:
    """Why the game ends now, as an id and in words (SK-SCEN-swarm-end)."""
    for item in state.items.values():
        if item.exits and item.holder and state.models[item.holder].status == "escaped":
            return "carried-off", f"{state.models[item.holder].name} carried the {item.name} off the table."
    gone = [side for side in state.sides if not in_the_game(state, side)]
    if len(gone) >= len(state.sides) - 1:
        return "side-gone", f"{' and '.join(map(state.side_name, gone))}: every model has fallen or fled."
    return None


def finish(state: State, ended_by: str, why: str) -> Rule[None]:
    (best, first), (rest, _), *_ = sorted(((points(state, side), side) for side in state.sides), reverse=True)
    if best == rest:
        winner, verdict = None, f"A draw, at {best} VP each."
    else:
        winner, verdict = first, f"A {level(best - rest)} victory for {state.side_name(first)}, {best} VP to {rest}."
    state.result = Result(winner, ended_by, f"{why} {verdict}")
    state.stack.clear()
    yield Event("SK-CAST-RULING-21" if ended_by == "turn-limit" else "SK-SCEN-swarm-end", why)
    yield Event("SK-VP-level", verdict)
