"""Timescoop plays, referees and gives exact odds for tabletop games. Each game is a module, imported by its name:

>>> from timescoop import challenge, skirmish, timelord, twilight
"""

__all__: list[str] = []
