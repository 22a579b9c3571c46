"""The geometry of the table: sight, standing room and paths.

All but `codes`, `gait`, `lines` and `outlines` load Numba.
"""
