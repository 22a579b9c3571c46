"""Carries out the rules that a scenario declares. It knows no scenario."""
