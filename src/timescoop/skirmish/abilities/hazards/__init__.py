"""Fire and planted explosives."""
