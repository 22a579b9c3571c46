"""Points along a bent line. This loads no kernel, so the vehicles' plug-ins may import it."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from timescoop.skirmish.measure import Point, apart


def points_along(corners: Sequence[Point], lengths: NDArray[np.float64]) -> NDArray[np.float64]:
    marks = np.cumsum([0.0, *(apart(a, b) for a, b in pairwise(corners))])
    return np.column_stack([np.interp(lengths, marks, [each[axis] for each in corners]) for axis in (0, 1)])
