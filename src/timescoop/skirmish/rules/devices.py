"""Invented jammers and weapons, as weapons: how they fire, break and are mended."""

from collections.abc import Iterator
from functools import lru_cache, partial

from timescoop.engine.events import Event, Modifier
from timescoop.engine.records import replace
from timescoop.engine.requests import Rule
from timescoop.skirmish.plugins.offers import Deed, Gain
from timescoop.skirmish.plugins.plugin import Effect
from timescoop.skirmish.position.cards import Weapon
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.position.things import Condition, Device, Item
from timescoop.skirmish.rules import mending
from timescoop.skirmish.rules.attack import Clash, Damage, ToHit


class _Invented(Effect):
    """It affects only the race that it was made for (SK-INVENT-subject)."""

    def __init__(self, subject: str) -> None:
        super().__init__()
        self.subject = subject

    def refuses(self, target: Model) -> str | None:
        return None if target.card.profile.race == self.subject else f"It works on {self.subject} models only."


class _Jammer(_Invented):
    """It takes a Shoot action, and needs no sight or arc (SK-INVENT-jammer-use, SK-RULING-27)."""

    name, rule = "Jams", "SK-INVENT-jammer"
    needs_sight = False

    def damage(self, damage: Damage, clash: Clash, victim: Model) -> Damage:
        return damage._replace(effect="jam")


class _VariableJammer(_Jammer):
    name, rule = "Jams all in range", "SK-INVENT-jammer-variable"
    sweeps = True


class _Ray(_Invented):
    name, rule = "Takes a Hit outright", "SK-INVENT-weapon"

    def to_hit(self, roll: ToHit, clash: Clash) -> ToHit:
        return roll._replace(fumbles=True)

    def damage(self, damage: Damage, clash: Clash, victim: Model) -> Damage:
        return damage._replace(effect="nothing") if self.refuses(victim) else damage

    def on_fumble(self, state: State, firer: Model, weapon: str) -> Rule[None]:
        _set_condition(state, weapon, "broken")
        yield Event("SK-INVENT-weapon-fault", f"The {state.items[weapon].name} breaks down.")


def weapons(state: State, model: Model) -> list[Weapon]:
    held = state.held_by(model.id)
    return [_weapon(item.name, item.device) for item in held if item.device and item.device.condition == "working"]


def deeds(state: State, model: Model) -> Iterator[Deed]:
    """Its holder or anyone touching them may mend it, at -2 without Repair (SK-INVENT-weapon-fault)."""
    for item in state.items.values():
        if item.device and item.device.condition == "broken" and mending.in_reach(state, model, item.holder):
            unskilled = () if model.card.has("Repair") else (Modifier(-2, "no Repair skill", "SK-INVENT-weapon-fault"),)
            yield mending.deed(
                state, model, item.id, f"the {item.name}", partial(_mended, item=item), unskilled, Gain(0.8)
            )


def _mended(state: State, outcome: int, item: Item) -> Rule[None]:
    if outcome:
        yield from set_condition(state, "working" if outcome > 0 else "ruined", item.id)


def set_condition(state: State, condition: Condition, id: str) -> Rule[None]:
    _set_condition(state, id, condition)
    yield Event(
        mending.SABOTAGE if condition == "broken" else mending.REPAIR, f"The {state.items[id].name} is {condition}."
    )


def _set_condition(state: State, id: str, condition: Condition) -> None:
    item = state.items[id]
    assert item.device is not None
    state.items[id] = replace(item, device=replace(item.device, condition=condition))


@lru_cache(maxsize=256)
def _weapon(name: str, device: Device) -> Weapon:
    effect = {"jammer": _Jammer, "variable-jammer": _VariableJammer, "weapon": _Ray}[device.kind]
    return Weapon(name, device.range, device.hit, None, "energy", [effect(device.subject)])
