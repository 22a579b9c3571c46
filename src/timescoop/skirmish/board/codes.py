"""What the kernels answer. These load without Numba."""

CLEAR, PARTIAL, HIDDEN, SCREENED = range(4)
FREE, OFF_TABLE, ON_TERRAIN, ON_BASE = range(4)
OPEN, ROAD, ROUGH_GROUND, WOODS, WATER, BARRED = range(6)
# The floor of a body that is in the air.
ALOFT = 100_000
