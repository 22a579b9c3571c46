"""The free battle: any forces on any ground, built as an ordinary scenario."""
