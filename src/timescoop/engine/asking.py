"""When a person wants to be asked. This is a setting of their seat, and rules never read it."""

from collections.abc import Mapping
from typing import Any

from timescoop.engine.game import Game, When
from timescoop.engine.run import Question


def default_asks(game: Game[Any]) -> dict[str, When]:
    return {topic.id: topic.default for topic in game.topics}


def answer_unasked(game: Game[Any], asks: Mapping[str, When], view: Any, question: Question) -> int | None:
    """The default pick, or None if the person wants to see this question."""
    when = asks.get(question.choice.topic, "always")
    return None if when == "always" or (when == "vital" and game.is_vital(view, question)) else 0
