"""Many games at once: who wins a scenario, how, and what would make it fair."""

__all__: list[str] = []
