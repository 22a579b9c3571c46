"""The own rules of companions, Gallifreyans and ordinary people."""
