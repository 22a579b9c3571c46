"""Healing, mending, sabotage and screaming for help."""

from collections.abc import Iterator
from functools import partial

from timescoop.engine.events import Event
from timescoop.engine.requests import Pick, Roll, Rule, choose
from timescoop.skirmish.abilities.general import NEAR, Mechanoid
from timescoop.skirmish.abilities.vehicles import seats
from timescoop.skirmish.board.measure import touching, within
from timescoop.skirmish.plugins.offers import Deed, Gain, Lure
from timescoop.skirmish.plugins.plugin import Ability
from timescoop.skirmish.plugins.registry import plugin
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.position.things import Condition
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import arms, contact, cues, devices, mending, survey, travel, wounds
from timescoop.skirmish.rules.nearness import adjacent, near
from timescoop.skirmish.rules.stat_tests import attempt, chance_of, plain_roll

# Of a model's worth: one that is brought round is still stunned, and a vehicle that is stopped still shelters.
REVIVED, STOPPED = 0.7, 0.5
DEVICE_VP = 0.8


def _a_hit(patient: Model) -> Gain:
    return Gain(about=patient.id, share=REVIVED if patient.lost else 0.8 / patient.card.profile.hits)


def _go_to(me: Model, patient: Model) -> Lure:
    """It is worth half a Hit, since the roll may fail."""
    return Lure.to(me, patient, Gain(about=patient.id, share=_a_hit(patient).share / 2))


@plugin
class Medic(Ability):
    """Healing stops at the starting Hits, and a casualty can be healed until the turn ends (SK-RULING-31)."""

    name, rule = "Medic", "SK-ABILITY-medic"

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        for patient in self._patients(state, me):
            if adjacent(me, patient):
                roll = self._roll(me, patient)
                refusal = f"{patient.name} is a Mechanoid." if patient.card.has(Mechanoid.name) else None
                treat, label = partial(self._treat, by=me.id, id=patient.id), f"Treat {patient.name}"
                likely, gain = partial(chance_of, roll), _a_hit(patient)
                yield Deed(
                    f"treat:{patient.id}",
                    label,
                    self.rule,
                    1,
                    treat,
                    refusal,
                    chance=likely,
                    gain=gain,
                    target=patient.id,
                )

    def lures(self, state: State, me: Model) -> Iterator[Lure]:
        for patient in self._patients(state, me):
            if not patient.card.has(Mechanoid.name) and (patient.playing or within(me, patient, me.card.move)):
                yield _go_to(me, patient)

    def _patients(self, state: State, me: Model) -> list[Model]:
        return [
            seats.as_it_lies(state, each)
            for each in state.models.values()
            if each.side == me.side and each.id != me.id and not each.is_vehicle and not each.captor
            if (each.status == "down" and not each.hits) or (each.playing and each.hits < each.card.profile.hits)
        ]

    def _roll(self, me: Model, patient: Model) -> Roll:
        needed = 4 if patient.card.profile.race == me.card.profile.race else 5
        return plain_roll(me.side, needed, self.rule, "first aid", "a Hit is restored", "no change")

    def _treat(self, state: State, by: str, id: str) -> Rule[None]:
        me, patient = state.models[by], state.models[id]
        yield Event(self.rule, f"{me.name} treats {patient.name}.", cues.focus(id))
        if not (yield from attempt(state, me, self._roll(me, patient), f"{patient.name} regains a Hit")):
            return
        state.edit(id, hits=patient.hits + 1)
        if patient.status == "down":
            berth = seats.as_it_lies(state, patient).aboard
            stays = (
                berth and berth == me.aboard and not seats.cannot_seat(state, state.models[berth.vehicle], [patient])
            )
            patient = state.edit(id, status="playing", felled_by=None, aboard=None, aloft=False)
            if berth and stays:
                seats.seat(state, id, berth.vehicle, may_drive=False)
            # Someone may have stepped where it fell.
            elif not survey.has_room(state, patient, patient.at):
                yield from travel.bring_beside(state, id, me, self.rule)
            yield Event("SK-ABILITY-medic-revive", f"{patient.name} is brought back from the brink.")
            yield from wounds.stun(state, id)


@plugin
class Sabotage(Ability):
    """The equipment that every game may have is inventions and vehicles. Scenarios and profiles add their own."""

    name, rule = "Sabotage", mending.SABOTAGE

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        for item in state.items.values():
            holder = state.models[item.holder] if item.holder else None
            working = item.device and item.device.condition == "working"
            at_hand = adjacent(me, holder) and holder.side != me.side if holder else touching(me, item) and not me.aloft
            if working and at_hand:
                then = partial(devices.set_condition, id=item.id)
                yield mending.sabotage(state, me, item.id, f"the {item.name}", then, Gain(DEVICE_VP * bool(holder)))
        for vehicle in state.vehicles():
            sound = mending.condition(vehicle) == "working" and vehicle.card.profile.defence
            if sound and not (me.aboard or vehicle.aloft) and adjacent(me, vehicle):
                gain = Gain(about=vehicle.id, share=STOPPED * (vehicle.side != me.side))
                yield mending.sabotage(
                    state, me, vehicle.id, vehicle.name, partial(_set_condition, id=vehicle.id), gain
                )


@plugin
class Repair(Sabotage):
    """SK-ABILITY-repair-mechanoid"""

    name, rule = "Repair", "SK-ABILITY-repair"

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        for each in self._damaged(state, me):
            if adjacent(me, each):
                name = "itself" if each.id == me.id else each.name
                yield mending.deed(state, me, each.id, name, partial(self._mended, id=each.id), gain=_a_hit(each))
        for vehicle in state.vehicles():
            if mending.condition(vehicle) == "broken" and adjacent(me, vehicle):
                gain = Gain(about=vehicle.id, share=STOPPED * (vehicle.side == me.side))
                yield mending.deed(state, me, vehicle.id, vehicle.name, partial(_restart, id=vehicle.id), gain=gain)
        yield from super().deeds(state, me, activation)

    def lures(self, state: State, me: Model) -> Iterator[Lure]:
        return (_go_to(me, each) for each in self._damaged(state, me) if each.id != me.id)

    def _damaged(self, state: State, me: Model) -> list[Model]:
        hurt = (each for each in state.force(me.side) if each.hits < each.card.profile.hits)
        return [each for each in hurt if each.card.has(Mechanoid.name) and self.rule not in each.spent]

    def _mended(self, state: State, outcome: int, id: str) -> Rule[None]:
        model = state.models[id]
        if outcome > 0:
            state.edit(id, hits=model.hits + 1)
            yield Event("SK-ABILITY-repair-mechanoid", f"{model.name} regains a Hit.")
        elif outcome == mending.RUINED:
            state.spend(id, self.rule)


def _restart(state: State, outcome: int, id: str) -> Rule[None]:
    if outcome:
        yield from _set_condition(state, "working" if outcome > 0 else "ruined", id)


def _set_condition(state: State, condition: Condition, id: str) -> Rule[None]:
    vehicle = state.note(id, mending.CONDITION, None if condition == "working" else condition)
    yield Event("SK-ABILITY-repair" if condition == "working" else mending.SABOTAGE, f"{vehicle.name} is {condition}.")


@plugin
class Screamer(Ability):
    """The friend keeps its own activation, and its limit of one shot (SK-RULING-31)."""

    name, rule = "Screamer", "SK-ABILITY-screamer"

    def on_activate(self, state: State, me: Model) -> Rule[None]:
        if not any(each.free and near(me, each, NEAR) for each in state.enemies(me.side)):
            return
        friends = [each for each in state.force(me.side) if each.id != me.id and each.free and near(me, each, NEAR)]
        able = [each for each in friends if not act.unable(state, each)]
        if not able:
            return
        yield Event(self.rule, f"{me.name} screams.", cues.focus(me.id))
        if not (yield from attempt(state, me, plain_roll(me.side, 4, self.rule, "scream", "help comes"), "help comes")):
            return
        able.sort(
            key=lambda each: (bool(contact.engaged_with(state, each)), arms.has_fired(each) or not each.card.guns)
        )
        picks = [Pick(each.name, each) for each in able]
        friend = yield from choose(me.side, "abilities", self.rule, f"Who answers the scream of {me.name}?", picks)
        state.push(Activation(me.side, friend.id, actions=1, extra=True))
        yield Event(self.rule, f"{friend.name} takes one action at once.", cues.focus(friend.id))
