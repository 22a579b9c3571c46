"""Games in progress: seats, history, undo and the SQLite store. Written once, for any game."""

__all__: list[str] = []
