"""What the kernels answer. These load without Numba."""

CLEAR, PARTIAL, HIDDEN, SCREENED = range(4)
FREE, OFF_TABLE, ON_TERRAIN, ON_BASE = range(4)
