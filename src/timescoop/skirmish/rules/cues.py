"""What the page acts out for a line of the log. Each of these is the `facts` of an Event, and names models by id."""

from collections.abc import Sequence

from timescoop.engine.game import Json
from timescoop.skirmish.board.measure import Point


def focus(model: str) -> Json:
    """The line is about this model."""
    return {"kind": "focus", "model": model}


def gone(model: str) -> Json:
    """The model has left the table."""
    return {"kind": "gone", "model": model}


def move(model: str, path: Sequence[Point], facing: int) -> Json:
    return {"kind": "move", "model": model, "path": path, "facing": facing}


def attack(model: str, at: Point, style: str, facing: int) -> Json:
    """A shot, or a blow at a wall. `style` is the kind of weapon, or "melee"."""
    return {"kind": "attack", "model": model, "at": at, "style": style, "facing": facing}


def blow(model: str, target: str, at: Point) -> Json:
    return {"kind": "attack", "model": model, "target": target, "at": at, "style": "melee"}


def harm(model: str, hits: int, *, stunned: bool) -> Json:
    """`hits` is how many it has now."""
    return {"kind": "harm", "model": model, "hits": hits, "stunned": stunned}


def blast(at: Point, radius: int) -> Json:
    return {"kind": "blast", "at": at, "radius": radius}


def door(id: str, state: str) -> Json:
    return {"kind": "door", "door": id, "state": state}


def reveal(marker: str, at: Point, *, found: bool) -> Json:
    return {"kind": "reveal", "marker": marker, "at": at, "found": found}


def rest() -> Json:
    """Nobody is acting any more."""
    return {"kind": "rest"}
