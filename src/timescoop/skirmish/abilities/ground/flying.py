"""Hovering between levels, and taking to the air."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from timescoop.engine.errors import IllegalMove
from timescoop.engine.records import replace
from timescoop.engine.requests import Rule
from timescoop.skirmish.board.map_pieces import Place
from timescoop.skirmish.board.measure import INCH, LEVEL, Point, apart, inches, ring
from timescoop.skirmish.board.shapes import away_from
from timescoop.skirmish.plugins.offers import Deed, Pointed, Preview
from timescoop.skirmish.plugins.plugin import Ability
from timescoop.skirmish.plugins.registry import innate, plugin
from timescoop.skirmish.position.frames import Activation, Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import falls, levels, movement, survey, travel, wounds
from timescoop.skirmish.rules.attack import Clash, ToHit


class _Flight:
    """One Move action through the air, of up to `length`, to end as `there` says for each point."""

    def __init__(self, state: State, me: Model, rule: str, verb: str, length: int, there: Callable[[Point], Model]):
        self._state, self._me, self._rule, self._verb = state, me, rule, verb
        self._length, self._there = length, there

    def deed(self, activation: Activation, id: str, label: str, *, carries: bool) -> Deed:
        state, me = self._state, self._me
        refusal = levels.no_legs(state, me, activation)
        if survey.footing(state, me).indoors(survey.spots([me.at]))[0]:
            refusal = f"{me.name} is under a roof."
        pointed = Pointed("Where to?", self._preview, self._perform, self._spots, self._area, carries)
        return Deed(id, label, self._rule, 1, pointed, refusal)

    def _preview(self, at: Point) -> Preview:
        state, there = self._state, self._there(at)
        path = survey.reach(state, replace(self._me, aloft=True, level=0), self._length, over_rough=True).path(at)
        if path is None:
            cause = f"It is {inches(apart(self._me.at, at))} away, and {there.name} can go {inches(self._length)}."
            raise IllegalMove(self._rule, cause, "Choose a nearer spot, with a clear way to it.")
        movement.need_room(state, there, at)
        if survey.footing(state, there).indoors(survey.spots([at]))[0]:
            raise IllegalMove(self._rule, "That spot is under a roof.", "Choose one in the open.")
        movement.need_within_limits(state, there, at)
        movement.need_room_to_fight(state, there, at)
        return Preview(path.points, (inches(path.length),))

    def _perform(self, state: State, at: Point, facing: int | None) -> Rule[None]:
        there = self._there(at)
        text = f"{there.name} {self._verb}, {inches(apart(self._me.at, at))} away."
        return levels.move_to(state, there.id, Place(at, there.level), self._rule, text, facing, aloft=there.aloft)

    def _spots(self) -> list[Point]:
        rings = (ring(self._me.at, (self._length - 2) * part // 3, 8 + 4 * (part > 1)) for part in (1, 2, 3))
        return [at for at in dict.fromkeys((self._me.at, *(at for each in rings for at in each))) if self._will_do(at)]

    def _will_do(self, at: Point) -> bool:
        try:
            self._preview(at)
        except IllegalMove:
            return False
        return True

    def _area(self) -> list[list[Point]]:
        return [ring(self._me.at, self._length + self._me.radius, 72)]


@plugin
class Hover(Ability):
    """A level costs its height out of the Move."""

    name, rule, hovers = "Hover", "SK-ABILITY-hover", True

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        decks = survey.terrain(state).decks
        if not decks or me.aloft or me.aboard or me.is_vehicle:
            return
        length = max(INCH + me.radius, movement.paces(state, me, 1)[0] - LEVEL)
        if any(each.level == me.level + 1 and away_from(each.points, me.at) < length for each in decks):
            yield self._float(state, me, activation, length, "up", me.level + 1)
        if me.level:
            yield self._float(state, me, activation, length, "down", me.level - 1)

    def _float(self, state: State, me: Model, activation: Activation, length: int, way: str, level: int) -> Deed:
        flight = _Flight(state, me, self.rule, f"floats {way}", length, lambda at: replace(me, at=at, level=level))
        return flight.deed(activation, f"hover:{way}", f"Float {way} a level", carries=False)


@plugin
class Flyer(Ability):
    """A Move action may take off or land, but not both (SK-RULING-34). A vehicle is flown by its driver."""

    name, rule, may_be_rated = "Flyer", "SK-ABILITY-flyer", True
    watches = ("stunned",)

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        """Ours: one that is stunned in the air falls, and is lost if there is no ground near to fall on."""
        if moment.model != me.id or not me.aloft or me.aboard:
            return
        below = replace(me, aloft=False, level=int(survey.board(state).decks.highest(survey.spots([me.at]))[0]))
        at = me.at if survey.has_room(state, below, me.at) else None
        if at := at or travel.spot_beside(state, below, below):
            yield from falls.fall(state, me.id, Place(at, below.level), self.rule)
        else:
            yield from wounds.wound(state, me.id, me.hits)

    def pace(self, state: State, me: Model, length: int) -> int:
        return self.rating * INCH if me.aloft and self.rating else length

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        if me.aboard or me.is_vehicle:
            return

        def landed(at: Point) -> Model:
            return replace(me, at=at, aloft=False, level=int(survey.board(state).decks.highest(survey.spots([at]))[0]))

        flying = replace(me, aloft=True, level=0)
        length = movement.paces(state, flying, 1)[0]
        if me.aloft:
            yield _Flight(state, me, self.rule, "lands", length, landed).deed(activation, "land", "Land", carries=True)
        else:
            flight = _Flight(state, me, self.rule, "takes off", length, lambda at: replace(flying, at=at))
            yield flight.deed(activation, "take-off", "Take off", carries=True)

    def remarks(self, state: State, me: Model) -> Iterator[str]:
        if me.aloft and not me.is_vehicle:
            yield "In the air"


@innate
class Altitude(Ability):
    """The -1 counts once, though both ends are in the air (SK-RULING-10)."""

    name, rule = "Altitude", "SK-ABILITY-flyer-shots"

    def to_hit(self, roll: ToHit, clash: Clash) -> ToHit:
        aloft = clash.attacker.aloft and clash.weapon.needs_sight and not clash.melee
        return roll.plus(-1, "firing from the air", self.rule) if aloft else roll

    def to_be_hit(self, roll: ToHit, clash: Clash, me: Model) -> ToHit:
        aloft = me.aloft and not clash.attacker.aloft and not clash.melee
        return roll.plus(-1, "target in the air", self.rule) if aloft else roll
