"""Requests, dice, exact odds, the Game protocol and content loading. Knows no game."""

__all__: list[str] = []
