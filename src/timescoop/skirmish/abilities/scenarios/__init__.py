"""What a scenario adds to the table."""
