"""What the own rules of several profiles have in common."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, ClassVar

from timescoop.engine.events import Event
from timescoop.engine.names import key, plural
from timescoop.engine.records import replace
from timescoop.engine.requests import Roll, Rule, Stake
from timescoop.skirmish.board.arrays import np
from timescoop.skirmish.board.codes import FREE
from timescoop.skirmish.board.measure import INCH, Point, inches, ring
from timescoop.skirmish.plugins.plugin import Ability, Effect
from timescoop.skirmish.position.cards import Card
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import contact, control, cues, hooks, survey, travel, wounds
from timescoop.skirmish.rules.attack import Clash, Damage
from timescoop.skirmish.rules.luck import lucky_roll
from timescoop.skirmish.schema.cast import WeaponSpec

if TYPE_CHECKING:
    from timescoop.skirmish.board.kernel import Floats


class LeadsOnly(Ability):
    """A follower must have all of `tags`."""

    tags: ClassVar[tuple[str, ...]]

    def may_lead(self, me: Model, follower: Model, chosen: tuple[Model, ...]) -> bool:
        return all(map(follower.card.tagged, self.tags))


class OnArrival(Ability):
    """It happens once: before play, or for a latecomer as the next phase opens."""

    watches = ("setup", "phase")

    def arrive(self, state: State, me: Model) -> Rule[None]:
        raise NotImplementedError

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        if self.name not in me.spent:
            yield from self.arrive(state, state.spend(me.id, self.name))


class RationedWeapon(Ability):
    """Only one in `every` so many of the `troops` may have it. Ratios round down (SK-CAST-RULING-3)."""

    weapon: ClassVar[str]
    troops: ClassVar[str]
    every: ClassVar[int]

    def rations(self, force: Sequence[Card]) -> tuple[str, str] | None:
        troops = [card for card in force if card.has(self.name)]
        armed = sum(spec.name == self.weapon for card in troops for spec in card.kit)
        if armed <= len(troops) // self.every:
            return None
        cause = f"The force has {plural(armed, self.weapon)} among {plural(len(troops), self.troops)}."
        return cause, f"Field {plural(self.every, self.troops)} for each {self.weapon}."


class Poison(Effect):
    def refuses(self, target: Model) -> str | None:
        return None if is_living(target) else f"Poison does nothing to {target.name}, a machine."

    def damage(self, damage: Damage, clash: Clash, victim: Model) -> Damage:
        return damage._replace(effect="nothing") if self.refuses(victim) else damage


def mode_of(spec: WeaponSpec, word: str, loses: str, gains: str, **changes: object) -> WeaponSpec:
    """A weapon as "Name (word)", with one effect in place of another."""
    effects = (*(each for each in spec.effects or () if key(each) != key(loses)), gains)
    return spec.model_copy(update={"name": f"{spec.name} ({word})", "effects": effects, **changes})


def told(rule: str, model: Model, text: str) -> Event:
    """A line of the log that follows the model's name."""
    return Event(rule, f"{model.name} {text}.", cues.focus(model.id))


def is_living(model: Model) -> bool:
    return not model.is_vehicle and not model.card.has("Mechanoid")


def befalls(state: State, model: Model, roll: Roll, fate: str) -> Rule[bool]:
    """A throw that the model would rather fail. `fate` follows its name."""
    stake = Stake(f"{model.name} {fate}", model.id, harmful=True, chance=bool)
    return bool((yield from lucky_roll(state, model, replace(roll, unwanted=True), stake)))


def remove(state: State, id: str, rule: str, text: str, by: str | None = None) -> Rule[None]:
    """A casualty whom nothing can heal."""
    model = state.edit(id, felled_by=by)
    yield Event(rule, f"{model.name} {text}.", cues.gone(id))
    yield from wounds.take_off(state, id, "casualty")


def bring_on(state: State, id: str, at: Point, level: int, rule: str, text: str) -> Rule[bool]:
    """Put a model on the table at a point, or as near as there is room. False if there is none."""
    model = replace(state.models[id], status="playing", at=at, level=level, aboard=None, aloft=False)
    fits = survey.has_room(state, model, at)
    spot = at if fits else travel.spot_beside(state, model, model)
    if spot is None:
        return False
    model = replace(model, at=spot)
    model = state.put(replace(model, facing=survey.natural_facing(state, model, model.facing)))
    yield told(rule, model, text)
    yield from contact.engage(state, model)
    return True


def bring_into_being(state: State, card: Card, side: str, place: Model, rule: str, text: str) -> Rule[Model | None]:
    """A model that was in no force, where `place` is or as near as there is room."""
    id = state.muster(card, side).id
    if (yield from bring_on(state, id, place.at, place.level, rule, text)):
        return state.models[id]
    del state.models[id]
    yield Event(rule, f"There is no room for another {card.name}.")
    return None


def cut_off_all(state: State, controller: Model, obeys: Callable[[Model], bool], rule: str) -> Rule[None]:
    """Those of its side who obey it are uncontrolled for good, even if they have yet to arrive."""
    for each in [each for each in state.models.values() if each.owner == controller.owner and obeys(each)]:
        yield from control.cut_off(state, each.id, rule)
        if each.status in ("waiting", "away"):
            state.edit(each.id, uncontrolled=True)


def switch_off(state: State, id: str, rule: str, text: str) -> Rule[None]:
    """A robot that has stopped counts as uncontrolled: it holds no captive, and keeps no side in the game."""
    robot = state.edit(id, uncontrolled=True)
    yield told(rule, robot, text)
    yield from hooks.announce(state, Moment("uncontrolled", robot.side, id))


def tamper(state: State, id: str, robot: str) -> Rule[None]:
    """Meddling with an enemy's robot gives a disguise away, as sabotage does (SK-RULING-29)."""
    if (side := state.models[id].side) != state.models[robot].side:
        yield from hooks.announce(state, Moment("hostile", side, id, robot))


def best_stride(state: State, model: Model, length: int, left: Callable[[Floats], Floats], rule: str) -> Rule[None]:
    """A move that the model has no say in, to where least is `left` to go. It avoids rough ground and melee."""
    lengths = range(length, 0, -INCH // 2)
    points = survey.spots([model.at, *(each for far in lengths for each in ring(model.at, far - 2, 36))])
    ways = survey.reach(state, model, length, over_rough=False)
    usable = np.isfinite(ways.lengths(points)) & (survey.room(state, model, points) == FREE)
    best = int(np.argmin(np.where(usable, left(points), np.inf)))
    if best and (way := ways.path(survey.point_at(points, best))):
        path = travel.last_stop(state, model, way, way.length)
        facing = survey.natural_facing(state, replace(model, at=path.points[-1]), model.facing)
        text = f"{model.name} must go on, and moves {inches(path.length)}."
        model = yield from travel.follow(state, model, path, facing, rule, text)
        yield from travel.look_around(state, model)
        yield from travel.moved(state, model.id, path.length, rule)
