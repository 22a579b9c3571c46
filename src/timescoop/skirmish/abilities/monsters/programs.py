"""A Servitor's program, which limits its owner's choice of moves and targets (SK-CAST-RULING-19)."""

from __future__ import annotations

import json
from collections.abc import Iterator
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from timescoop.engine.requests import Rule
from timescoop.skirmish.abilities.common import best_stride, told
from timescoop.skirmish.board.arrays import np
from timescoop.skirmish.board.measure import CONTACT, INCH, Point, squared
from timescoop.skirmish.plugins.offers import Gain, Lure
from timescoop.skirmish.plugins.plugin import Ability, Limit
from timescoop.skirmish.plugins.registry import plugin
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.position.things import Item
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import arms, capture, contact, movement, places, survey
from timescoop.skirmish.rules.attack import Clash

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Flags, Floats

Kind: TypeAlias = Literal["capture", "destroy", "protect", "guard", "patrol"]
RULES: dict[Kind, str] = {
    "capture": "SK-OWN-servitor-hunt",
    "destroy": "SK-OWN-servitor-hunt",
    "protect": "SK-OWN-servitor-protect",
    "guard": "SK-OWN-servitor-guard",
    "patrol": "SK-OWN-servitor-patrol",
}
PROGRAM, CAPTURES = "program", "Captures"
# The scenario's zone that captives are taken to, if it has one.
SHIP = "ship"
BESIDE, POST, WAYPOINT = 2 * INCH, 6 * INCH, INCH
DUTY_VP = 0.4


class Program(NamedTuple):
    """A hunt's `subject` is a model's id or a profile's name, or empty for any enemy; a ward is a model or an item.

    `points` are the place for captives, the spot to guard, or the waypoints with the next one first.
    """

    kind: Kind
    subject: str = ""
    points: tuple[Point, ...] = ()


class Duty(NamedTuple):
    """Where the program wants it: with its centre `within` this far of any of `goals`."""

    goals: tuple[Point, ...]
    within: int
    text: str


def install(state: State, id: str, program: Program) -> None:
    state.note(id, PROGRAM, json.dumps(program))


def program_of(me: Model) -> Program:
    """Until it is given one, it goes after any enemy."""
    return _read(str(me.note(PROGRAM))) if me.note(PROGRAM) else Program("destroy")


@lru_cache(maxsize=256)
def _read(text: str) -> Program:
    kind, subject, points = json.loads(text)
    return Program(kind, subject, tuple((east, north) for east, north in points))


def described(state: State, program: Program) -> str:
    thing = state.models.get(program.subject) or state.items.get(program.subject)
    whom = thing.name if thing else f"any {program.subject or 'enemy'}"
    objects = {"guard": "a spot", "patrol": f"{len(program.points)} waypoints"}
    return f"{program.kind.title()} {objects.get(program.kind, whom)}"


def is_quarry(program: Program, model: Model) -> bool:
    return program.subject in ("", model.id, model.card.profile.name)


def duty(state: State, me: Model) -> Duty | None:
    """None if the program has nothing left to ask of it."""
    program = program_of(me)
    if program.kind == "guard":
        return Duty(program.points, POST + me.radius, 'stay within 6" of its post')
    if program.kind == "patrol":
        return Duty(program.points[:1], WAYPOINT + me.radius, "make for its next waypoint")
    if program.kind == "protect":
        ward = _ward(state, program.subject)
        return Duty((ward.at,), BESIDE + me.radius + ward.radius, 'stay within 2" of its ward') if ward else None
    quarry = [each for each in state.enemies(me.side) if is_quarry(program, each)]
    if program.kind == "capture":
        quarry = [each for each in quarry if not capture.cannot_hold(state, me, each)]
    if not quarry:
        return _delivery(state, me)
    nearest = min(quarry, key=lambda each: squared(each.at, me.at))
    return Duty((nearest.at,), me.radius + nearest.radius + CONTACT, f"close on {nearest.name}")


def _ward(state: State, id: str) -> Model | Item | None:
    """An item that is being carried is wherever its holder is."""
    item = state.items.get(id)
    if item and not item.holder:
        return item
    model = state.models.get(item.holder if item and item.holder else id)
    return model if model and model.present else None


def _delivery(state: State, me: Model) -> Duty | None:
    program = program_of(me)
    due = program.kind == "capture" and program.points and state.captives(me.id)
    return Duty(program.points, BESIDE + me.radius, "take its captives back") if due else None


def _serves(state: State, me: Model, task: Duty, points: Floats) -> Flags:
    """Which points are where the duty wants it, or nearer to that in a straight line or by the way round."""
    here, straight = survey.spots([me.at]), survey.to_nearest(points, task.goals)
    nearer: Flags = (straight <= task.within) | (straight < survey.to_nearest(here, task.goals)[0])
    nearer |= _left(state, me, task, points) < _left(state, me, task, here)[0]
    return nearer


def _left(state: State, me: Model, task: Duty, points: Floats) -> Floats:
    """The way still to go, round whatever is in between."""
    way = survey.footing(state, me).travel(task.goals).lengths(points)
    return np.where(survey.to_nearest(points, task.goals) <= task.within, 0.0, way)


@plugin
class Programmed(Ability):
    """One that is left standing away from its duty for a whole phase takes a Move towards it by itself."""

    name, rule = "Programmed", "SK-OWN-servitor-program"
    watches = ("setup", "moved", "phase-end")

    def limits(self, state: State, me: Model, points: Floats) -> Limit | None:
        task = duty(state, me)
        if task is None:
            return None
        allowed = _serves(state, me, task, points)
        # One with room for more captives may hunt on, or go back with those that it has.
        if delivery := _delivery(state, me):
            allowed |= _serves(state, me, delivery, points)
        return Limit(allowed, RULES[program_of(me).kind], f"{me.name} is programmed to {task.text}.")

    def forbids(self, clash: Clash, target: Model | None) -> tuple[str, str] | None:
        """It may always defend itself in melee."""
        me, program = clash.attacker, program_of(clash.attacker)
        rule = RULES[program.kind]
        if clash.melee or target is None:
            return None
        if program.kind == "guard" and squared(target.at, program.points[0]) > (POST + target.radius) ** 2:
            return rule, f'{me.name} is on guard, and attacks only those within 6" of its post.'
        if program.kind in ("capture", "destroy") and not is_quarry(program, target):
            return rule, f"{me.name} is not hunting {target.name}."
        if program.kind == "capture" and not clash.weapon.has(CAPTURES):
            return rule, f"{me.name} is programmed to take {target.name} alive."
        return None

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        program = program_of(me)
        if moment.when == "setup":
            ship = state.battle.zones.get(SHIP)
            if ship and not me.note(PROGRAM) and any(each.has(CAPTURES) for each in me.card.guns):
                install(state, me.id, Program("capture", points=(places.middle(state.battle, ship),)))
            return
        task = duty(state, me) if moment.model == me.id or moment.when == "phase-end" else None
        if task is None or not me.free or moment.side != me.side:
            return
        there = any(squared(me.at, goal) <= task.within**2 for goal in task.goals)
        if there and program.kind == "patrol":
            install(state, me.id, program._replace(points=(*program.points[1:], program.points[0])))
            yield told(RULES["patrol"], me, "has reached a waypoint")
        elif not there and moment.when == "phase-end" and self._has_shirked(state, me):
            (pace,) = movement.paces(state, me, 1)
            yield from best_stride(state, me, pace, partial(_left, state, me, task), RULES[program.kind])

    def _has_shirked(self, state: State, me: Model) -> bool:
        busy = movement.MOVED in me.marks or arms.FIRED in me.marks or contact.engaged_with(state, me)
        return not (busy or act.unable(state, me) or me.aboard or me.prone) and bool(me.card.move)

    def lures(self, state: State, me: Model) -> Iterator[Lure]:
        if task := duty(state, me):
            yield Lure("where its program sends it", task.goals, task.within, Gain(DUTY_VP), me.level)

    def remarks(self, state: State, me: Model) -> Iterator[str]:
        task = duty(state, me)
        yield f"Program: {described(state, program_of(me))}" + (f". It must {task.text}" if task else "")
