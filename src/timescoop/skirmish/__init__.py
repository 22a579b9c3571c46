"""The Doctor Who Miniatures Game, by Graeme Dawson: the odds of an attack, and whole games between bots.

docs/library.md describes these names, and docs/computer.md those that a bot of your own works with.
"""

from timescoop.engine.decisions import Decision, Option
from timescoop.engine.errors import Refusal
from timescoop.skirmish.api import Odds, Played, models, odds, play, scenarios
from timescoop.skirmish.forecasts.advice import chance_to_wound
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.moves import End, Move, Shoot
from timescoop.skirmish.position.state import State as View

__all__ = [
    "Decision",
    "End",
    "Model",
    "Move",
    "Odds",
    "Option",
    "Played",
    "Refusal",
    "Shoot",
    "View",
    "chance_to_wound",
    "models",
    "odds",
    "play",
    "scenarios",
]
