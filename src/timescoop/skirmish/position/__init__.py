"""A game as plain data: its models, the place in the turn, its moves, and how all that is saved."""
