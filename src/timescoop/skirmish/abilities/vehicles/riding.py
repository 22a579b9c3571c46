"""What being in a vehicle, or being one, changes for any model."""

from collections.abc import Iterator

from timescoop.engine.requests import Rule
from timescoop.skirmish.abilities.vehicles import boarding, driving, outings, seats, striking, tardis
from timescoop.skirmish.board.measure import CONTACT, INCH, within
from timescoop.skirmish.plugins.offers import Deed, Lure
from timescoop.skirmish.plugins.plugin import Ability
from timescoop.skirmish.plugins.registry import innate
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules.attack import VEHICLE_STEP, Clash, Damage, Save, ToHit
from timescoop.skirmish.rules.clash import to_hit

WORTH_THE_WALK = 12 * INCH
_SIZE_AND_SPEED = ("SK-ABILITY-large", "SK-ABILITY-small", "SK-SHOOT-immobile")
_FIRED = "fired:"
# What can be done from a seat with no hand outside the vehicle.
_FROM_A_SEAT = (
    "leave",
    "unload",
    "dematerialise",
    "take-wheel",
    "man-guns",
    "drive",
    "land",
    "give",
    "break-away",
    "break-free",
)


@innate
class Riding(Ability):
    name, rule = "Riding", seats.RULING

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        if vehicle := seats.vehicle_of(state, me):
            if seats.is_driver(state, me):
                yield from driving.deeds(state, me, vehicle, activation)
            yield from boarding.from_inside(state, me, vehicle, activation)
            yield from tardis.deeds(state, me, vehicle, activation)
        else:
            yield from boarding.ways_in(state, me, activation)
            yield from striking.deeds(state, me)

    def lures(self, state: State, me: Model) -> Iterator[Lure]:
        if me.aboard:
            return
        for vehicle in state.vehicles():
            if within(me, vehicle, WORTH_THE_WALK) and not (vehicle.aloft or boarding.cannot_board(state, me, vehicle)):
                seated = [True, False] if not seats.driver(state, vehicle) else [False]
                gains = [outings.for_boarding(state, me, vehicle, drives=drives) for drives in seated]
                gain = max(gains, key=lambda each: each.vp + each.share)
                if gain.vp + gain.share > 0:
                    yield Lure.to(me, vehicle, gain, me.card.move // 2 - CONTACT)

    def cannot_move(self, state: State, me: Model) -> str | None:
        vehicle = seats.vehicle_of(state, me)
        return f"{me.name} is in {vehicle.name}, and must get out to walk or go prone." if vehicle else None

    def bars(self, state: State, me: Model, deed: Deed) -> str | None:
        vehicle = seats.vehicle_of(state, me)
        if vehicle is None or deed.id.partition(":")[0] in _FROM_A_SEAT:
            return None
        if seats.is_fixed(vehicle):
            return f"{me.name} cannot do that from inside {vehicle.name}."
        on_the_ground = deed.id.partition(":")[0] in ("take", "drop", "plant", "douse", "kindle")
        return f"{me.name} cannot do that from the air." if vehicle.aloft and on_the_ground else None

    def forbids(self, clash: Clash, target: Model | None) -> str | None:
        me, weapon = clash.attacker, clash.weapon
        vehicle = seats.vehicle_of(clash.state, me)
        if vehicle is None or clash.melee:
            return None
        if seats.is_fixed(vehicle):
            return f"Nobody can shoot from inside {vehicle.name}."
        if target and vehicle.id in (target.id, target.aboard and target.aboard.vehicle):
            return f"{me.name} cannot shoot at {vehicle.name}, or anyone in it, from inside."
        if weapon in vehicle.card.guns and seats.is_driver(clash.state, me):
            return f"It takes a passenger to fire the {weapon.name}."
        if weapon in vehicle.card.guns and _FIRED + weapon.id in vehicle.marks:
            return f"The {weapon.name} has been fired this turn."
        return None

    def before_attack(self, clash: Clash, target: Model | None) -> Rule[bool]:
        vehicle = seats.vehicle_of(clash.state, clash.attacker)
        if vehicle and clash.weapon in vehicle.card.guns:
            clash.state.mark(vehicle.id, _FIRED + clash.weapon.id)
            clash.state.note(vehicle.id, seats.FIRED_IN, clash.state.turn)
        yield from ()
        return True

    def to_hit(self, roll: ToHit, clash: Clash) -> ToHit:
        vehicle = seats.vehicle_of(clash.state, clash.attacker)
        if vehicle is None or clash.melee or clash.weapon in vehicle.card.guns:
            return roll
        return roll.plus(-1, "firing from a vehicle", "SK-VEHICLE-shoot-from")

    def to_be_hit(self, roll: ToHit, clash: Clash, me: Model) -> ToHit:
        """A shot at a rider is a shot at its vehicle, so it goes by the vehicle's size and speed."""
        vehicle = None if clash.melee else seats.vehicle_of(clash.state, me)
        if vehicle is None:
            return roll
        others = (each for each in roll.modifiers if each.rule not in _SIZE_AND_SPEED)
        its = (each for each in to_hit(clash, vehicle).modifiers if each.rule in _SIZE_AND_SPEED)
        return roll._replace(modifiers=(*others, *its))

    def shuns(self, clash: Clash, me: Model) -> str | None:
        return f"{me.name} is out of all reach." if me.sealed else None

    def resist(self, damage: Damage, clash: Clash, me: Model) -> Damage:
        """A vehicle can only be damaged: it cannot be stunned, jammed or poisoned. Fists dent it as they do a robot."""
        if not me.is_vehicle or damage.effect == "wound":
            return damage
        dents = damage.effect == "stun" and clash.weapon.kind == "unarmed"
        return damage._replace(effect="wound" if dents else "nothing")

    def saves(self, damage: Damage, clash: Clash, me: Model) -> Iterator[Save]:
        """Armour is no help against someone in the next seat."""
        vehicle = me if me.is_vehicle else seats.vehicle_of(clash.state, me)
        inside = clash.melee and me.aboard is not None and me.aboard == clash.attacker.aboard
        if vehicle and not inside and (armour := seats.chassis(vehicle).armour):
            yield Save("Armour", "SK-VEHICLE-armour", armour, VEHICLE_STEP)

    def remarks(self, state: State, me: Model) -> Iterator[str]:
        if vehicle := seats.vehicle_of(state, me):
            yield f"{'Driving' if seats.is_driver(state, me) else 'In'} {vehicle.name}"
        elif me.status == "vehicle":
            room = "" if seats.is_fixed(me) else f" of {seats.chassis(me).capacity}"
            yield f"{len(state.riders(me.id))}{room} aboard"
            if seats.is_out_of_control(state, me):
                yield "Out of control"


@innate
class AtTheWheel(Ability):
    """A model that has driven does nothing else that turn."""

    name, rule = "At the Wheel", driving.DRIVE

    def bars(self, state: State, me: Model, deed: Deed) -> str | None:
        return None if deed.id in ("drive", "take-off", "land") else self._busy(me)

    def forbids(self, clash: Clash, target: Model | None) -> str | None:
        return None if clash.melee else self._busy(clash.attacker)

    def _busy(self, me: Model) -> str | None:
        return f"{me.name} has driven, and can do nothing else this turn." if seats.DROVE in me.marks else None
