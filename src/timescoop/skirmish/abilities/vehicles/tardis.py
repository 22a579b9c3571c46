"""The TARDIS: a fixed vehicle that nothing can harm, whose riders are sealed away (SK-CAST-RULING-8)."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import ClassVar

from timescoop.engine.events import Event
from timescoop.engine.requests import Pick, Roll, Rule, choose, total
from timescoop.skirmish.abilities.general import Tardis
from timescoop.skirmish.abilities.vehicles import outings, seats
from timescoop.skirmish.board.arrays import np
from timescoop.skirmish.board.codes import FREE
from timescoop.skirmish.board.measure import INCH, touching
from timescoop.skirmish.plugins.offers import Deed
from timescoop.skirmish.plugins.plugin import Ability
from timescoop.skirmish.plugins.registry import plugin
from timescoop.skirmish.position.cards import Card
from timescoop.skirmish.position.frames import Activation, Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import cues, stat_tests, survey, wounds
from timescoop.skirmish.rules.attack import Clash, Damage

BOX, FLIGHT = "SK-OWN-tardis-box", "SK-OWN-tardis-flight"
THROUGH_DOOR, LANDS_ON = 4, 5
_PILOT = "pilot"


@plugin
class TimeShip(Ability):
    """The box itself. This one may be any Time Lord's, for a user's own content."""

    name, rule = "Time Ship", BOX
    owner: ClassVar[str | None] = None
    watches = ("phase",)

    def is_owner(self, card: Card) -> bool:
        return card.has(Tardis.name) and self.owner in (None, card.profile.name)

    def has_key(self, card: Card) -> bool:
        return self.is_owner(card)

    def objects_to(self, force: Sequence[Card]) -> tuple[str, str] | None:
        """SK-ABILITY-tardis"""
        if any(map(self.is_owner, force)):
            return None
        owner = self.owner or "a model with the TARDIS ability"
        return "A TARDIS can be on the table only with its owner.", f"Add {owner} to that side, or leave it out."

    def shuns(self, clash: Clash, me: Model) -> str | None:
        return f"Nothing can harm {me.name}."

    def resist(self, damage: Damage, clash: Clash, me: Model) -> Damage:
        return damage._replace(effect="nothing")

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        if me.status == "away" and (pilot := state.models[str(me.note(_PILOT))]).side == moment.side:
            picks = [Pick(f"Try to land ({LANDS_ON}+)", True), Pick("Stay away", False)]
            if (yield from choose(pilot.side, "abilities", FLIGHT, f"Does {pilot.name} bring {me.name} back?", picks)):
                yield from _try_to_land(state, me, pilot)


@plugin
class DoctorsShip(TimeShip):
    name, owner = "The Doctor's Ship", "The Doctor"

    def has_key(self, card: Card) -> bool:
        return self.is_owner(card) or card.has("Companion")


@plugin
class MastersShip(TimeShip):
    name, owner = "The Master's Ship", "The Master"


def locked_to(state: State, me: Model, box: Model) -> str | None:
    """A friend with a key can let others in, from inside or from the doorstep."""
    ship = _ship(box)
    porters = (each for each in state.force(me.side) if each.id == me.id or (each.free and touching(each, box)))
    if ship is None or any(each.owner == box.side and ship.has_key(each.card) for each in porters):
        return None
    return f"{me.name} has no key to {box.name}, and no friend with one is at the door."


def deeds(state: State, me: Model, box: Model, activation: Activation) -> Iterator[Deed]:
    if _ship(box):
        refusal = None
        if not me.card.has("Time Lord"):
            refusal = f"Only a Time Lord can fly {box.name}."
        elif not act.is_fresh(activation):
            refusal = f"{me.name} must begin an activation at the controls."
        perform = partial(_dematerialise, id=me.id, box_id=box.id)
        gain = outings.for_flight(state, me)
        yield Deed("dematerialise", f"Dematerialise {box.name}", FLIGHT, 2, perform, refusal, gain=gain)


def _ship(box: Model) -> TimeShip | None:
    return next((each for each in box.card.abilities if isinstance(each, TimeShip)), None)


def _dematerialise(state: State, id: str, box_id: str) -> Rule[None]:
    box = state.note(box_id, _PILOT, id)
    yield Event(FLIGHT, f"{box.name} fades away.", cues.gone(box_id))
    for each in (*state.riders(box_id), box):
        act.cut_short(state, each.id)
        yield from wounds.take_off(state, each.id, "away")


def _try_to_land(state: State, box: Model, pilot: Model) -> Rule[None]:
    roll = stat_tests.plain_roll(pilot.side, LANDS_ON, FLIGHT, "landing", "it lands", "still in the vortex")
    if not (yield from stat_tests.attempt(state, pilot, roll, f"{box.name} lands")):
        return
    across, up = np.meshgrid(*(np.arange(0.0, side + 1, INCH) for side in state.battle.terrain.size))
    points = np.column_stack((across.ravel(), up.ravel()))
    points = points[survey.room(state, box, points) == FREE]
    if not len(points):
        yield Event(FLIGHT, f"There is nowhere for {box.name} to land.")
        return
    place = yield Roll(
        1, total, "SK-CAST-RULING-8", "landing place", pilot.side, says=_somewhere, sides=len(points), lot=True
    )
    for each in state.riders(box.id):
        state.edit(each.id, status="playing")
    state.edit(box.id, status="vehicle")
    seats.carry(state, box.id, survey.point_at(points, place - 1), box.facing, aloft=False)
    state.mark(pilot.id, act.ACTIVATED)
    yield Event(FLIGHT, f"{box.name} wheezes back into being.", cues.focus(box.id))
    yield from seats.tell_moved(state, box.id, 0, FLIGHT)


def _somewhere(_: int) -> str:
    return "a spot at random"
