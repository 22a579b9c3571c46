"""Abilities that change where a model, or its enemies, can go."""

from collections.abc import Iterator

from timescoop.engine.requests import Rule
from timescoop.skirmish.board.measure import INCH
from timescoop.skirmish.plugins.plugin import Ability
from timescoop.skirmish.plugins.registry import plugin
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State

BUSY = "SK-BLOCK-lost"


@plugin
class Aquatic(Ability):
    name, rule, swims = "Aquatic", "SK-ABILITY-aquatic", True


@plugin
class Blocker(Ability):
    name, rule, watches = "Blocker", "SK-ABILITY-blocker", ("attacked", "fought")

    def zone(self, state: State, me: Model) -> int:
        """SK-BLOCK-lost. Being Controlled by nature is no special state (SK-RULING-33)."""
        special = me.prone or me.thrall or me.uncontrolled or me.confused_in is not None or me.jam == "jammed"
        return 0 if special or not me.free or me.aboard or me.aloft or BUSY in me.marks else 2 * INCH

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        if moment.model == me.id and BUSY not in me.marks:
            state.mark(me.id, BUSY)
        yield from ()

    def remarks(self, state: State, me: Model) -> Iterator[str]:
        if me.playing and not self.zone(state, me):
            yield "Not blocking"
