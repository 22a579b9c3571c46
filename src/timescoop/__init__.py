"""Timescoop plays, referees and gives exact odds for tabletop games."""

__all__: list[str] = []
