"""What the players are shown of a scene."""

from timescoop.skirmish.page import card


def log(scene):
    """The last move's lines, as one text."""
    return " ".join(event.text for event in scene.events)


def shown(scene, id):
    """A model's card."""
    return card.card(scene.state, scene[id])
