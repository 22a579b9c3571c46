"""What the two tuners share: how a game's settings are drawn, how it is scored, and how far to trust an effect."""

from collections.abc import Sequence
from random import Random

from parts.bouts import Bout

# How the game stood at its end says more than who won, but it is not the aim.
FOR_WINNING = 0.65


def nudges(names: Sequence[str], seed: int) -> list[int]:
    """Up or down, for each setting."""
    random = Random(f"tune/{seed}")
    return [random.choice((-1, 1)) for _ in names]


def outcome(game: Bout) -> float:
    return FOR_WINNING * game.score + (1 - FOR_WINNING) * game.standing


def believed(gain: float, error: float) -> float:
    """An effect that chance could explain is shrunk towards nothing."""
    return gain * gain**2 / (gain**2 + 2 * error**2)
