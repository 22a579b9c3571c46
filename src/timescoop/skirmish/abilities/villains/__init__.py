"""The own rules of lone villains and their creatures."""
