"""The rules. Each move is checked at once, and gives the rule that carries it out."""
