"""Where the sides start on a borrowed map, and where artifacts lie. Distances are as a model would walk them."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

import numpy as np

from timescoop.engine.errors import BadInput
from timescoop.skirmish.board.board import board_for
from timescoop.skirmish.board.kernel import Floats
from timescoop.skirmish.board.measure import INCH, point
from timescoop.skirmish.board.travel import UNREACHABLE
from timescoop.skirmish.free.schema import zone_name
from timescoop.skirmish.position.cards import BASE_RADIUS
from timescoop.skirmish.schema.fields import Spot
from timescoop.skirmish.schema.forces import ZoneSpec
from timescoop.skirmish.schema.map import MapSpec

RADIUS = 4 * INCH
# From the middle of one zone to that of the next: a slow model is in range by its second or third turn.
_WALK = 20 * INCH
_LEAST_APART = 2 * RADIUS + 4 * INCH
_MOST_SITES = 48


@lru_cache(maxsize=32)
def zones_on(table: MapSpec, sides: int) -> tuple[ZoneSpec, ...]:
    """The roomy sites, joined to each other, that are most nearly alike in room and in distance from an enemy."""
    sites, room, walks = _sites(table)
    # Each row is one way to pick the sites. `walk` and `straight` are by [row, side, other side].
    groups = np.array(list(combinations(range(len(sites)), sides)), dtype=np.int64).reshape(-1, sides)
    others = ~np.eye(sides, dtype=bool)
    pairs = groups[:, :, None], groups[:, None, :]
    walk, straight = (each[pairs][:, others].reshape(-1, sides, sides - 1) for each in (walks, _apart(sites, sites)))
    fit = (walk < UNREACHABLE).all(axis=(1, 2)) & (straight >= _LEAST_APART).all(axis=(1, 2))
    if not fit.any():
        raise BadInput(f"This map has no room for {sides} sides.", "Choose another map, or have fewer sides.")
    groups, walk = groups[fit], walk[fit]
    nearest = walk.min(axis=2)
    offsets = sites[groups] - np.array(point(table.size)) / 2
    # The middle of a map is usually its stronghold, so nobody should start nearer to it than the rest.
    lopsided = np.linalg.norm(offsets.mean(axis=1), axis=1) + np.ptp(np.linalg.norm(offsets, axis=2), axis=1)
    too_near_or_far = abs(nearest - _WALK).max(axis=1)
    unequal = np.ptp(walk.mean(axis=2), axis=1)
    cost = too_near_or_far + unequal + (lopsided + walk.max(axis=(1, 2))) / 2
    best = groups[np.argmin(cost - 12 * INCH * room[groups].min(axis=1))]
    return tuple(
        ZoneSpec(name=zone_name(side), at=_inches(sites[site]), radius=RADIUS / INCH) for side, site in enumerate(best)
    )


def fair_spots(table: MapSpec, zones: Sequence[ZoneSpec], count: int) -> list[Spot]:
    """Spots well apart, each placed so that the walk to them all, and to the nearest, is alike for every side."""
    ground = board_for(table).footing(BASE_RADIUS)
    spots = ground.open_ground
    homes = [zone.at or tuple(np.mean(zone.points or (), axis=0)) for zone in zones]
    walks = np.array([ground.travel([point(home)]).lengths(spots) for home in homes]).T
    usable = (walks < UNREACHABLE).all(axis=1) & (walks.min(axis=1) > RADIUS + 2 * INCH)
    spots, walks = spots[usable], walks[usable]
    if len(spots) < count:
        raise BadInput("This map has no room for artifacts.", "Choose another map, or do without them.")
    taken: list[int] = []
    for _ in range(count):
        crowding = np.maximum(0, 8 * INCH - _apart(spots, spots[taken])).sum(axis=1)
        unfairness = np.ptp(walks + walks[taken].sum(axis=0), axis=1)
        taken.append(int(np.argmin(unfairness + walks.mean(axis=1) / 4 + 10 * crowding)))
    return [_inches(spot) for spot in spots[taken]]


@lru_cache(maxsize=16)
def _sites(table: MapSpec) -> tuple[Floats, Floats, Floats]:
    """Places spread over the open ground, with the room at each as a share of the most, and the walks between."""
    ground = board_for(table).footing(BASE_RADIUS)
    spots = ground.open_ground
    if not len(spots):
        raise BadInput("This map has no open ground.", "Choose another map.")
    _, firsts = np.unique(spots // (2 * INCH), axis=0, return_index=True)
    tried = spots[firsts]
    room = np.array([(_apart(each[None], spots) <= RADIUS).sum() for each in tried], dtype=np.float64)
    central = np.linalg.norm(tried - np.array(point(table.size)) / 2, axis=1)
    kept: list[int] = []
    for index in np.argsort(central / (80 * INCH) - room / room.max(), kind="stable"):
        if len(kept) < _MOST_SITES and (_apart(tried[index][None], tried[kept]) >= 5 * INCH).all():
            kept.append(int(index))
    travels = [ground.travel([(int(east), int(north))]) for east, north in tried[kept]]
    # Ground on the far side of a wall is no use to a zone.
    room = np.array([(each.lengths(spots) <= RADIUS * 1.2).sum() for each in travels], dtype=np.float64)
    return tried[kept], room / max(1, room.max()), np.array([each.lengths(tried[kept]) for each in travels])


def _apart(these: Floats, those: Floats) -> Floats:
    lengths: Floats = np.linalg.norm(these[:, None] - those[None], axis=2)
    return lengths


def _inches(spot: Floats) -> Spot:
    return float(spot[0]) / INCH, float(spot[1]) / INCH
