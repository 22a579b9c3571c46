"""The sight-line tool: what one standing model sees of another, on a map that is being drawn."""

from typing import Literal

from timescoop.engine.shown import Shown
from timescoop.skirmish.board.codes import CLEAR, PARTIAL
from timescoop.skirmish.board.measure import gap, inches, point
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.forecasts.duel import open_ground
from timescoop.skirmish.points.prices import PAR
from timescoop.skirmish.points.traits import standard
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.rules import survey
from timescoop.skirmish.schema.fields import Spot
from timescoop.skirmish.schema.map import TOP_LEVEL, MapSpec


class Sighting(Shown):
    sight: Literal["clear", "cover", "hidden"]
    text: str


def sighting(table: MapSpec, ends: tuple[Spot, Spot], high: bool) -> Sighting:
    """Each end is on the ground, or if `high` on the highest floor that is there. Doors are as they start."""
    state, card = open_ground(table=table), standard(library().model(PAR)[1])
    places = [point(each) for each in ends]
    levels = state.battle.board.decks.highest(survey.spots(places), TOP_LEVEL + 1) * high
    looker, target = (
        state.put(Model(side, card, side, 1, "playing", at, level=int(level)))
        for side, at, level in zip(("one", "other"), places, levels, strict=True)
    )
    seen, away = survey.Lookout(state).sees(looker, [target])[0], inches(max(0, gap(looker, target)))
    if seen == CLEAR:
        return Sighting(sight="clear", text=f"In clear sight, {away}")
    if seen == PARTIAL:
        return Sighting(sight="cover", text=f"In cover, {away}")
    return Sighting(sight="hidden", text=f"Hidden, {away}")
