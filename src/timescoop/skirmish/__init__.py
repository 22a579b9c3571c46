"""The Doctor Who Miniatures Game, 2nd edition, by Graeme Dawson."""

__all__: list[str] = []
