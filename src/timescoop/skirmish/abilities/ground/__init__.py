"""The rules of the ground: ways of moving, levels, and doors and walls that can be broken."""
