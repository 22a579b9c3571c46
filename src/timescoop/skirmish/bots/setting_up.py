"""Deploying, and placing markers and other tokens."""

from collections.abc import Collection, Iterator
from itertools import chain
from random import Random

import numpy as np

from timescoop.engine.errors import IllegalMove
from timescoop.skirmish.board.measure import Point, apart, ring
from timescoop.skirmish.position.frames import Placing
from timescoop.skirmish.position.moves import Place, Ready
from timescoop.skirmish.position.state import State
from timescoop.skirmish.position.things import TOKEN_RADIUS
from timescoop.skirmish.rules import deployment, placing, survey

# An inch more than its own side can run costs as much as this many nearer the enemy.
LATE = 3
CHOSEN_FROM = 12


def deploy(state: State, side: str, liked: Collection[str], random: Random) -> Ready:
    names = deployment.layouts(state, side)
    among = [index for index, name in enumerate(names) if name in liked] or range(len(names))
    return Ready(layout=among[int(random.random() * len(among))])


def place(state: State, top: Placing, random: Random) -> Place:
    liked = chain(_on_the_heap(state, top), _head_starts(state, top, random)) if top.token == "marker" else ()
    for at in liked:
        try:
            placing.place(state, top.side, Place(at))
        except IllegalMove:
            continue
        return Place(at)
    return Place(placing.suggestions(state, top, 1)[0])


def _on_the_heap(state: State, top: Placing) -> list[Point]:
    """Markers that lie together are all searched by one move."""
    own = [marker.at for marker in state.markers.values() if marker.side == top.side]
    beside = [at for marker in own for at in ring(marker, 2 * TOKEN_RADIUS + 2, 12)]
    return sorted(beside, key=lambda at: sum(apart(at, marker) for marker in own))


def _head_starts(state: State, top: Placing, random: Random) -> Iterator[Point]:
    """One of the spots that are within a run of its own side and farthest from the enemy."""
    ground, points = state.battle.board.footing(TOKEN_RADIUS), placing.legal_spots(state, top)
    ours, theirs = (
        ground.travel([model.at for model in force]).lengths(points)
        for force in (state.force(top.side), state.enemies(top.side))
    )
    a_run = 2 * max(model.card.move for model in state.force(top.side))
    best = np.argsort(LATE * np.maximum(ours, a_run) - theirs, kind="stable")[:CHOSEN_FROM]
    if len(best):
        yield survey.point_at(points, best[int(random.random() * len(best))])
