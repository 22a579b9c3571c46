"""Who and what the players know to be there, and log lines that keep to that."""

from typing import TypeVar

from timescoop.engine.altering import secretly
from timescoop.engine.events import Event
from timescoop.engine.requests import Rule
from timescoop.timelord.memo import per_object
from timescoop.timelord.rules.ground import Ground, ground, ground_in
from timescoop.timelord.schema.scene import Scene
from timescoop.timelord.state import Character, State

T = TypeVar("T")


def is_seen(state: State, character: Character) -> bool:
    if character.player is not None:
        return True
    here = character.scene == state.scene and character.shown != "hidden"
    return here and not ground(state).areas[character.area].hidden


@per_object
def open_scene(scene: Scene) -> Scene:
    """The scene as players know it."""
    areas = tuple(area for area in scene.areas if not area.hidden)
    ids = {area.id for area in areas}
    return Scene(
        name=scene.name,
        text=scene.text,
        dark=scene.dark,
        areas=areas,
        walls=tuple(wall for wall in scene.walls if ids.issuperset(wall)),
        things=tuple(thing for thing in scene.things if not thing.hidden and thing.area in ids),
        entrance=scene.entrance if scene.entrance in ids else None,
    )


def known_ground(state: State, mover: Character) -> Ground:
    """A player's character takes no route that the players do not know of."""
    return ground_in(open_scene(state.scenes[state.scene])) if mover.player else ground(state)


def uncover(state: State, area: str) -> None:
    scene = state.scenes[state.scene]
    if ground(state).areas[area].hidden:
        areas = tuple(each.model_copy(update={"hidden": False}) if each.id == area else each for each in scene.areas)
        state.scenes[state.scene] = scene.model_copy(update={"areas": areas})


def come_into_view(state: State, character: Character) -> Rule[None]:
    if not is_seen(state, character):
        character.shown = "seen" if character.shown == "hidden" else character.shown
        uncover(state, character.area)
        text = f"{character.name} comes into view, in {ground(state).label(character.area)}."
        yield Event("TL-TABLE", text, {"kind": "reveal", "who": character.id}, reveals=True)


def open_label(state: State, area: str) -> str:
    return "somewhere out of sight" if ground(state).areas[area].hidden else ground(state).label(area)


def about(state: State, character: Character, rule: str, text: str, kind: str = "note") -> Event:
    """A line for everyone if they can see the character, and otherwise for the referee."""
    return Event(rule, text, {"kind": kind, "who": character.id}, None, None if is_seen(state, character) else ())


def concerning(state: State, character: Character, rule: Rule[T]) -> Rule[T]:
    """A whole rule, kept from the players if they cannot see the character."""
    return rule if is_seen(state, character) else secretly(rule)
