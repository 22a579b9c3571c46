"""Points along a bent line. This loads no kernel, so the vehicles' plug-ins may import it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from timescoop.skirmish.board.arrays import np
from timescoop.skirmish.board.measure import Point, apart

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Floats


def points_along(corners: Sequence[Point], lengths: Floats) -> Floats:
    marks = np.cumsum([0.0, *(apart(a, b) for a, b in pairwise(corners))])
    return np.column_stack([np.interp(lengths, marks, [each[axis] for each in corners]) for axis in (0, 1)])
