"""The Master."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.records import replace
from timescoop.engine.requests import Pick, Rule, choose
from timescoop.skirmish.abilities.common import told
from timescoop.skirmish.abilities.general import NEAR
from timescoop.skirmish.abilities.villains.lackeys import Expendable
from timescoop.skirmish.board.arrays import np
from timescoop.skirmish.board.measure import EDGES, INCH, Edge, gap
from timescoop.skirmish.legal.routes import edge_points
from timescoop.skirmish.plugins.offers import Deed, Score
from timescoop.skirmish.plugins.plugin import Ability
from timescoop.skirmish.plugins.registry import plugin
from timescoop.skirmish.position.frames import Activation, Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.moves import Do, Move
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import contact, cues, deeds, melee, movement, survey
from timescoop.skirmish.rules.nearness import near


@plugin
class ObeyMe(Ability):
    """It is free, works once a turn, and uses up the ally's own activation (SK-CAST-RULING-6)."""

    name, rule = "Obey Me", "SK-OWN-master-obey"
    watches = ("moved",)

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        intruder = state.models[moment.model]
        if self.rule in me.marks or not me.free or not moment.amount or not near(me, intruder, NEAR):
            return
        allies = [each for each in state.force(me.side) if each.id != me.id and _would_obey(state, me, each)]
        if not allies or not intruder.free or intruder not in state.enemies(me.side):
            return
        allies.sort(key=lambda each: (not each.card.guns, gap(each, intruder)))
        picks = [Pick(each.name if each else "Nobody yet", each) for each in (*allies, None)]
        prompt = f'{intruder.name} is within 6" of {me.name}. Who acts at once?'
        if ally := (yield from choose(me.side, "abilities", self.rule, prompt, picks)):
            state.mark(me.id, self.rule)
            state.mark(ally.id, act.ACTIVATED)
            yield Event(self.rule, f"{me.name} commands {ally.name} to act now.", cues.focus(ally.id))
            yield from act.open_activation(state, Activation(me.side, ally.id, extra=True))


def _would_obey(state: State, master: Model, ally: Model) -> bool:
    ready = ally.free and act.ACTIVATED not in ally.marks and not act.unable(state, ally)
    return ready and state.faction(ally.owner) == "monster" and near(master, ally, NEAR)


@plugin
class SaferBehindBars(Ability):
    """He must still be held when the game ends (SK-CAST-RULING-9)."""

    name, rule = "Safer Behind Bars", "SK-OWN-master-captured"

    def scores(self, state: State, me: Model, side: str) -> Iterator[Score]:
        if me.captor and not me.lost and state.models[me.captor].side == side and state.faction(side) == "hero":
            yield Score(self.rule, f"{me.name} captured", 2)


@plugin
class YouHaveTrickedUs(Expendable):
    """Any activation of his is a run for the edge (SK-CAST-RULING-9). Given none, he runs as the phase ends (ours)."""

    name, rule = "You Have Tricked Us", "SK-OWN-master-tricked"
    watches = ("removed", "wiped-out", "phase-end")

    def is_condemned(self, state: State, me: Model) -> bool:
        return state.sides[me.owner].wiped_out

    def exits(self, state: State, me: Model) -> tuple[Edge, ...]:
        return EDGES if self._flees(state, me) else ()

    def remarks(self, state: State, me: Model) -> list[str]:
        return ["Can only run for the edge"] * self._flees(state, me)

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        if self._flees(state, me):
            yield Deed("flee", "Run for the edge", self.rule, 1, partial(self._flee, id=me.id), when="in melee too")

    def on_activate(self, state: State, me: Model) -> Rule[None]:
        if self._flees(state, me):
            yield from self._flee(state, me.id)

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        yield from super().react(state, me, moment)
        if moment.side != me.side or not self._flees(state, me):
            return
        if moment.when == "wiped-out":
            yield told(self.rule, me, "is blamed for the defeat: he must flee, and his allies gain 1 VP by killing him")
        elif moment.when == "phase-end" and act.ACTIVATED not in me.marks and not act.unable(state, me):
            state.mark(me.id, act.ACTIVATED)
            yield from act.open_activation(state, Activation(me.side, me.id, extra=True))

    def _flees(self, state: State, me: Model) -> bool:
        return me.free and not me.thrall and not me.aboard and self.is_condemned(state, me)

    def _flee(self, state: State, id: str) -> Rule[None]:
        me = state.models[id]
        yield told(self.rule, me, "makes for the nearest edge")
        with suppress(IllegalMove):
            if contact.engaged_with(state, me):
                yield from deeds.do(state, me.side, Do(id, melee.BREAK))
            if move := _way_out(state, state.models[id]):
                yield from movement.move(state, me.side, move)
        act.spend(state, id, 2)
        state.mark(id, act.HALTED)


def _way_out(state: State, me: Model) -> Move | None:
    """The move that goes farthest along the shortest way off the table, and ends in no melee."""
    activation, size = act.open_for(state, me.id), state.battle.terrain.size
    if activation is None or not me.free:
        return None
    straight_out = [(me.at[0], 0), (me.at[0], size[1]), (0, me.at[1]), (size[0], me.at[1])]
    exits = survey.spots([*straight_out, *(at for edge in EDGES for at in edge_points(size, edge))])
    ways = survey.reach(state, me, np.inf, over_rough=True)
    path = ways.path(survey.point_at(exits, np.argmin(ways.lengths(exits))))
    if path is None:
        return None
    for run in (True, False):
        reach = sum(movement.paces(state, me, 1 + run))
        stops = [path.cut(length).points[-1] for length in range(min(reach, int(path.length)), 0, -INCH // 10)]
        for move in (Move(me.id, path.points[-1], run=run, leave=True), *(Move(me.id, at, run=run) for at in stops)):
            with suppress(IllegalMove):
                movement.plan(state, me.side, move)
                if move.leave or not contact.contacts_made(state, replace(me, at=move.to)):
                    return move
    return None
