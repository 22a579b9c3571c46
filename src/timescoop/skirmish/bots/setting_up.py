"""Deploying, and placing markers and other tokens."""

from random import Random

import numpy as np

from timescoop.engine.errors import IllegalMove
from timescoop.skirmish.frames import Placing
from timescoop.skirmish.measure import INCH, Point, ring
from timescoop.skirmish.moves import Place, Ready
from timescoop.skirmish.rules import deployment, placing, survey
from timescoop.skirmish.state import TOKEN_RADIUS, State

SPOTS_CONSIDERED = 6
# Spots whose head starts differ by less than this are chosen between by chance.
WHIM = 3 * INCH


def deploy(state: State, side: str, random: Random) -> Ready:
    return Ready(layout=int(random.random() * len(deployment.layouts(state, side))))


def place(state: State, top: Placing, random: Random) -> Place:
    """Nearer to its own side than to the enemy. Markers go in a heap where that is allowed, for one model to search."""
    own = [marker.at for marker in state.markers.values() if marker.side == top.side and marker.kind == "search"]
    if top.token == "marker" and own:
        middle = survey.spots(own).mean(axis=0)
        beside = [at for marker in own for at in ring(marker, 2 * TOKEN_RADIUS + 2, 12)]
        for at in sorted(beside, key=lambda at: float(np.hypot(*(at - middle)))):
            if _allowed(state, top.side, at):
                return Place(at)
    ground = state.battle.board.footing(TOKEN_RADIUS)
    ours, theirs = (
        ground.travel([each.at for each in force]) for force in (state.force(top.side), state.enemies(top.side))
    )
    leads = {at: theirs.length(at) - ours.length(at) for at in placing.suggestions(state, top, SPOTS_CONSIDERED)}
    return Place(max(leads, key=lambda at: leads[at] + WHIM * random.random()))


def _allowed(state: State, side: str, at: Point) -> bool:
    try:
        placing.place(state, side, Place(at))
    except IllegalMove:
        return False
    return True
