"""Who could get where, from where the sides start. It goes through doors and up ladders, and knocks nothing down."""

from collections.abc import Callable
from functools import cache, partial

from timescoop.engine.records import replace
from timescoop.skirmish.board.kernel import Flags, Floats
from timescoop.skirmish.board.measure import INCH, Edge, Point
from timescoop.skirmish.board.travel import UNREACHABLE
from timescoop.skirmish.position.cards import card_of
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import places, steering, survey
from timescoop.skirmish.schema.consequences import Enter
from timescoop.skirmish.schema.forces import ZoneSpec
from timescoop.skirmish.script.conditions import named

# Fields are on a half-inch lattice.
_NEAR_ENOUGH = 3 * INCH // 4
_ENOUGH_STARTS = 12


class Reach:
    def __init__(self, state: State) -> None:
        # A vehicle that is in the way can be driven off.
        models = {id: replace(each, aboard=None) for id, each in state.models.items() if not each.is_vehicle}
        self._state, self._whole = replace(state, models=models, contacts=()), state
        self._entries = [each for each in state.battle.scenario.consequences() if isinstance(each, Enter)]
        self._goals = cache(self._find_goals)

    def edge(self, model: Model, edge: Edge) -> bool:
        return self.zone(model, ZoneSpec(name=edge, from_edge=_NEAR_ENOUGH / INCH, edges=(edge,)))

    def point(self, model: Model, at: Point, radius: int) -> bool:
        return self.zone(
            model, ZoneSpec(name="there", at=(at[0] / INCH, at[1] / INCH), radius=(radius + _NEAR_ENOUGH) / INCH)
        )

    def entrances(self, model: Model) -> list[ZoneSpec]:
        """Where a reserve may be brought on."""
        return [self._whole.battle.zones[each.zone] for each in self._entries if named(self._whole, model, [each.who])]

    def has_room(self, model: Model, zone: ZoneSpec) -> bool:
        return bool(self._goals(_ghost(model), zone, 0))

    def zone(self, model: Model, zone: ZoneSpec) -> bool:
        if self._flies(model):
            return True
        ghost, terrain = _ghost(model), self._state.battle.terrain
        starts: list[Point] = [model.at]
        if model.status == "waiting":
            spots = [at for each in self.entrances(model) for at in self._goals(ghost, each, 0)]
            starts = spots[:: max(1, len(spots) // _ENOUGH_STARTS)]
        for level in sorted({0, *(deck.level for deck in terrain.decks)}):
            if goals := self._goals(ghost, zone, level):
                way = steering.field(self._state, replace(model, aboard=None), goals, level)
                longest = UNREACHABLE if model.card.move else INCH
                if any(way.length(at) < longest for at in starts):
                    return True
        return False

    def _flies(self, model: Model) -> bool:
        own = (each.card for each in self._whole.models.values() if each.is_vehicle and each.side == model.side)
        rides = any(card.profile.vehicle and card.profile.vehicle.kind not in ("wheeled", "tracked") for card in own)
        return rides or model.card.has("Flyer")

    def _find_goals(self, ghost: Model, zone: ZoneSpec, level: int) -> tuple[Point, ...]:
        inside: Callable[[Floats], Flags] = partial(places.holds, self._state.battle, zone, radius=ghost.radius)
        ground = survey.footing(self._state, replace(ghost, level=level)).open_ground
        return tuple((int(east), int(north)) for east, north in ground[inside(ground)])


def _ghost(model: Model) -> Model:
    """Like models are alike here, so they share their goals."""
    return Model("", card_of(model.card.profile, ()), "", 1, "playing")
