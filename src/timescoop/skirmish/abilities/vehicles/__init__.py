"""Vehicles and the TARDIS. A vehicle is a Model that never acts; its riders share its place (SK-RULING-34)."""
