"""The Cybermats."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import TYPE_CHECKING

from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import Event, Modifier
from timescoop.engine.records import replace
from timescoop.engine.requests import Rule
from timescoop.skirmish.abilities.common import Poison
from timescoop.skirmish.abilities.general import NEAR
from timescoop.skirmish.board.codes import CLEAR, FREE
from timescoop.skirmish.board.measure import INCH, Point
from timescoop.skirmish.plugins.offers import Deed, Pointed, Preview
from timescoop.skirmish.plugins.plugin import Ability, StatName
from timescoop.skirmish.plugins.registry import plugin
from timescoop.skirmish.position.frames import Activation, Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import contact, cues, movement, survey, travel

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Flags, Floats

# The Cybermat that paid for an activation, the one that shared it, and one that used a whole one by itself.
PAID, SHARED, ALONE = "cybermat-paid", "cybermat-shared", "cybermat-alone"


@plugin
class Venom(Poison):
    name, rule = "Venom", "SK-OWN-cybermat-bite"


@plugin
class SurpriseAttack(Ability):
    name, rule = "Surprise Attack", "SK-OWN-cybermat-surprise"
    watches = ("moved",)

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        if moment.model == me.id and contact.opponents(state, me.id):
            state.mark(me.id, self.rule)
        yield from ()

    def lends_stat(self, state: State, me: Model, model: Model, name: StatName) -> Iterator[Modifier]:
        link = contact.contact_between(state, me.id, model.id) if name == "Def" and state.contacts else None
        if link and link.entrant == me.id and (link.fresh or self.rule in me.marks):
            yield Modifier(-1, "surprised by a Cybermat", self.rule)


@plugin
class HardlyNoticed(Ability):
    """Every second Cybermat activates for nothing. Cover is terrain that hides it from every enemy, at least partly."""

    name, rule = "Hardly Noticed", "SK-OWN-cybermat-unnoticed"

    def activation_cost(self, state: State, me: Model, cost: int) -> int:
        return cost - _has_half_to_spare(state, me.side)

    def on_activate(self, state: State, me: Model) -> Rule[None]:
        activation = act.open_for(state, me.id)
        if act.LED not in me.marks and activation and not activation.extra:
            shares = _has_half_to_spare(state, me.side)
            state.mark(me.id, SHARED if shares else PAID)
            if shares:
                yield Event(self.rule, f"{me.name} shares the last Cybermat's activation.")

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        opened = act.is_open(state, activation)
        shares = SHARED in me.marks if opened else act.LED not in me.marks and _has_half_to_spare(state, me.side)
        refusal = None
        if shares and not act.left_after(state, activation):
            refusal = "Slipping away takes a whole activation, and there is none left."
        elif me.aboard or state.captives(me.id):
            refusal = f"{me.name} cannot slip away {'from a vehicle' if me.aboard else 'with a captive'}."
        me = replace(me, level=0)
        where = Pointed(
            'Choose cover at least 6" from every enemy.',
            partial(self._preview, state, me),
            partial(self._relocate, me.id),
            partial(_hiding_places, state, me),
            carries=True,
        )
        yield Deed("relocate", "Slip away into cover", self.rule, 2, where, refusal)

    def _preview(self, state: State, me: Model, at: Point) -> Preview:
        movement.need_room(state, me, at)
        spot = survey.spots([at])
        if not _is_far(state, me, spot)[0]:
            raise IllegalMove(self.rule, 'That spot is closer than 6" to an enemy.', "Choose one farther off.")
        if not _is_covered(state, me, spot)[0]:
            raise IllegalMove(self.rule, "An enemy has a clear view of that spot.", "Choose one in or behind cover.")
        return Preview()

    def _relocate(self, id: str, state: State, at: Point, facing: int | None) -> Rule[None]:
        before = state.mark(id, ALONE)
        act.pay(state, int(SHARED in before.marks))
        contact.part(state, id)
        me = replace(before, at=at, level=0)
        me = state.put(replace(me, facing=survey.natural_facing(state, me, me.facing) if facing is None else facing))
        facts = cues.move(id, [before.at, at], me.facing)
        yield Event(self.rule, f"{me.name} slips away unnoticed, and turns up in cover.", facts)
        yield from travel.look_around(state, me)
        yield from travel.moved(state, id, 0, self.rule)


def _has_half_to_spare(state: State, side: str) -> bool:
    marks = [each.marks for each in state.models.values() if each.side == side and ALONE not in each.marks]
    return sum(PAID in each for each in marks) > sum(SHARED in each for each in marks)


def _is_far(state: State, me: Model, points: Floats) -> Flags:
    far: Flags = survey.room(state, me, points) == FREE
    for enemy in state.enemies(me.side):
        far &= ((points - enemy.at) ** 2).sum(axis=1) >= (NEAR + me.radius + enemy.radius) ** 2
    return far


def _is_covered(state: State, me: Model, points: Floats) -> Flags:
    lookout = survey.Lookout(state)
    seen = lookout.matrix(lookout.bodies(state.enemies(me.side)), lookout.bodies_at(me, points), screens=False)
    covered: Flags = (seen != CLEAR).all(axis=0)
    return covered


def _hiding_places(state: State, me: Model) -> list[Point]:
    across, up = (range(INCH, side, 3 * INCH) for side in state.battle.terrain.size)
    points = survey.spots(product(across, up))
    points = points[_is_far(state, me, points)]
    points = points[_is_covered(state, me, points)]
    return [survey.point_at(points, index) for index in range(len(points))]
