"""Regions as the page draws them. This loads no kernel, so the lobby need not wait for Numba."""

import shapely

from timescoop.skirmish.board.measure import Point


def rings(region: shapely.Geometry) -> list[list[Point]]:
    """A region's outer and inner outlines, simplified for drawing."""
    found = shapely.get_rings(shapely.get_parts(shapely.simplify(region, 2)))
    return [[(round(x), round(y)) for x, y in shapely.get_coordinates(ring)] for ring in found]
