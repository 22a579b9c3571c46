"""What lies on the table besides the map and the models: a scenario's places, fires, charges and damage."""

from timescoop.engine.shown import Shown
from timescoop.skirmish.abilities.hazards.explosives import OUTER
from timescoop.skirmish.abilities.hazards.fire import fires
from timescoop.skirmish.board import shapes
from timescoop.skirmish.board.measure import EDGES, Edge, Point
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import demolition, search, survey
from timescoop.skirmish.script import shown


class Blaze(Shown):
    id: str
    at: Point
    radius: int


class Fuse(Shown):
    """A planted charge. It goes off at the end of turn `due`, and harms those within `radius`."""

    at: Point
    due: int
    radius: int = OUTER


class Scar(Shown):
    """A door, or a section of a wall, that is damaged but still stands."""

    at: Point
    text: str


class Exit(Shown):
    edge: Edge
    text: str


class Fixtures(Shown):
    landmarks: list[shown.Landmark]
    exits: list[Exit]
    fires: list[Blaze]
    charges: list[Fuse]
    scars: list[Scar]


def fixtures(state: State) -> Fixtures:
    terrain = survey.terrain(state)
    struck = (terrain.sections.get(id) or terrain.openings.get(id) for id in dict.fromkeys(state.scenery.wounds))
    return Fixtures(
        landmarks=shown.landmarks(state),
        exits=exits(state),
        fires=[Blaze(id=fire.id, at=fire.at, radius=fire.radius) for fire in fires(state)],
        charges=[Fuse(at=charge.at, due=charge.due) for charge in state.hazards.charges],
        scars=[
            Scar(at=shapes.middle(demolition.outline_of(thing)), text=f"{left} of {thing.hits} Hits")
            for thing in struck
            if thing and (left := demolition.hits_left(state, thing))
        ],
    )


def exits(state: State, seat: str | None = None) -> list[Exit]:
    """The edges that a prize, or any side's models, may leave by."""
    texts = {
        edge: "Way out" if side == seat else f"Way out for {state.side_name(side)}"
        for side in sorted(state.sides, key=lambda side: side == seat)
        for edge in shown.open_edges(state, side)
    }
    opens = f" from turn {state.turn + wait}" if (wait := search.turns_to_wait(state)) else ""
    texts |= {edge: f"Way out{opens}" for item in state.items.values() for edge in item.exits}
    return [Exit(edge=edge, text=texts[edge]) for edge in EDGES if edge in texts]
