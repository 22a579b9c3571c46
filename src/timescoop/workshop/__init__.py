"""What users make, for any game: kept as they go, checked, and carried between machines in packs."""
