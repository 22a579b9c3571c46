"""Deploying, and placing markers and other tokens."""

from random import Random

import numpy as np

from timescoop.engine.errors import IllegalMove
from timescoop.skirmish.frames import Placing
from timescoop.skirmish.measure import Point, ring
from timescoop.skirmish.moves import Place, Ready
from timescoop.skirmish.rules import deployment, placing, survey
from timescoop.skirmish.state import TOKEN_RADIUS, State

SPOTS_CONSIDERED = 4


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
    spots = placing.suggestions(state, top, SPOTS_CONSIDERED if top.token == "marker" else 1)
    return Place(spots[int(random.random() ** 2 * len(spots))])


def _allowed(state: State, side: str, at: Point) -> bool:
    try:
        placing.place(state, side, Place(at))
    except IllegalMove:
        return False
    return True
