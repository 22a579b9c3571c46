"""TIME LORD, the role-playing game by Ian Marsh and Peter Darvill-Evans. docs/library.md describes these names."""

from timescoop.engine.errors import Refusal
from timescoop.timelord.api import AttackChances, Rolled, attack, character, odds, roll
from timescoop.timelord.schema.sheet import Sheet

__all__ = ["AttackChances", "Refusal", "Rolled", "Sheet", "attack", "character", "odds", "roll"]
