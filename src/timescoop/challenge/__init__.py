"""The dice challenge of Gale Force Nine's Doctor Who: Time of the Daleks. docs/library.md describes these names."""

from timescoop.challenge.api import Move, Plan, Solution, plans, solve
from timescoop.engine.errors import Refusal

__all__ = ["Move", "Plan", "Refusal", "Solution", "plans", "solve"]
