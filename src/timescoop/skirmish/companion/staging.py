"""The rules expect a table, so each model waits far from all others, and is brought out when it matters."""

from collections.abc import Iterable

from timescoop.engine.errors import IllegalMove
from timescoop.engine.names import find
from timescoop.engine.records import replace
from timescoop.engine.requests import Rule
from timescoop.skirmish.board.measure import INCH, Point
from timescoop.skirmish.position.battle import Battle
from timescoop.skirmish.position.frames import Nerve, Phase
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.scenery import Scenery
from timescoop.skirmish.position.state import State, opening_state
from timescoop.skirmish.schema.map import MapSpec
from timescoop.skirmish.schema.setup import Setup

# A note on a model, of why it must test Morale.
NERVE = "morale-due"
STAGE: Point = (12 * INCH, 72 * INCH)
_FAR, _NEAR = 1000 * INCH, 5 * INCH


class Unmapped(Battle):
    """The players carry out the rules of the scenario as it is `written`, which need a real table."""

    def __init__(self, setup: Setup) -> None:
        self.written = Battle(setup)
        bare = {"map": MapSpec(size=(144, 144)), "triggers": (), "actions": (), "bans": (), "exits": ()}
        super().__init__(setup.model_copy(update={"scenario": setup.scenario.model_copy(update=bare)}))


def start(setup: Setup) -> State:
    state = opening_state(Unmapped(setup))
    for id, force in state.battle.forces.items():
        here = "vehicle" if state.models[id].is_vehicle else "playing"
        state.edit(id, status={"deployed": here, "reserve": "waiting", "bound": "bound"}[force.start])
    clear_away(state)
    return state


def model(state: State, id: str) -> Model:
    return find(id, state.models, "model")


def present(state: State, id: str) -> Model:
    if not (found := model(state, id)).present:
        raise IllegalMove(
            "SK-DAMAGE-casualty", f"{found.name} is not on the table.", "Choose another, or bring it back."
        )
    return found


def bring_near(state: State, friends: Iterable[str], *models: Model) -> None:
    """Each stands within 6" of the first of the models that is on its side."""
    for friend in (present(state, id) for id in friends):
        beside = next((each for each in models if each.side == friend.side), None)
        if beside and friend.id not in (each.id for each in models):
            state.edit(friend.id, at=(beside.at[0], beside.at[1] + beside.radius + _NEAR + friend.radius))


def played(state: State, rule: Rule[object]) -> Rule[None]:
    yield from rule
    clear_away(state)


def _can_test(model: Model) -> bool:
    return model.free and bool(model.card.profile.morale)


def clear_away(state: State) -> None:
    """Whatever else a rule has set in train needs the table, and is left to the players. A Morale test is noted."""
    for frame in state.stack:
        if isinstance(frame, Nerve) and _can_test(state.models[frame.model]):
            state.note(frame.model, NERVE, frame.cause)
    state.stack[:] = [frame for frame in state.stack if isinstance(frame, Phase)]
    state.contacts, state.scenery = (), Scenery()
    state.items = {id: item for id, item in state.items.items() if item.holder}
    state.hazards = replace(state.hazards, fires=tuple(each for each in state.hazards.fires if each.on), charges=())
    for number, each in enumerate(list(state.models.values()), 1):
        if (each.at, each.facing) != ((number * _FAR, _FAR), 0):
            state.edit(each.id, at=(number * _FAR, _FAR), facing=0)
