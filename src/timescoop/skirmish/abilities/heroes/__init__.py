"""The own rules of the Doctor, his companions, UNIT, Gallifreyans and ordinary people."""
