"""The monsters' own rules, one module to a race."""
