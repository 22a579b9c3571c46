"""HTTP over the tables, and the page."""

__all__: list[str] = []
