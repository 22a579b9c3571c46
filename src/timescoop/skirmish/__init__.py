"""The Doctor Who Miniatures Game. These are what a bot of your own works with, as docs/computer.md shows."""

from timescoop.engine.decisions import Decision, Option
from timescoop.engine.errors import Refusal
from timescoop.skirmish.advice import chance_to_wound
from timescoop.skirmish.moves import End, Move, Shoot
from timescoop.skirmish.state import Model
from timescoop.skirmish.state import State as View

__all__ = ["Decision", "End", "Model", "Move", "Option", "Refusal", "Shoot", "View", "chance_to_wound"]
