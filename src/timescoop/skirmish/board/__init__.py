"""The geometry of the table: sight, standing room and paths. All but `codes` loads Numba."""
