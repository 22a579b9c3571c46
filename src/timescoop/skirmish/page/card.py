"""A model's card, as the page shows it."""

from timescoop.engine.shown import Shown
from timescoop.skirmish.cards import Weapon
from timescoop.skirmish.plugin import Plugin
from timescoop.skirmish.rules import arms
from timescoop.skirmish.state import Model, State


class Trait(Shown):
    label: str
    rule: str


class WeaponLine(Shown):
    name: str
    range: int | None
    hit: int
    strength: int | None
    effects: list[Trait]


class CardView(Shown):
    profile: str
    unique: bool
    stats: dict[str, int]
    counters: dict[str, int]
    abilities: list[Trait]
    weapons: list[WeaponLine]
    items: list[str]


def card(state: State, model: Model) -> CardView:
    profile = model.card.profile
    stats = {
        "Move": profile.move,
        "Def": profile.defence,
        "Hits": profile.hits,
        "Str": profile.strength,
        "Agi": profile.agility,
        "Int": profile.intelligence,
        "Morale": profile.morale,
    }
    return CardView(
        profile=profile.name,
        unique=profile.unique,
        stats=stats,
        counters=dict(counter for ability in model.card.abilities for counter in ability.counters(model)),
        abilities=[_trait(ability) for ability in model.card.abilities],
        weapons=[_line(weapon) for weapon in (*arms.guns(state, model), *model.card.melee_weapons)],
        items=[
            item.name + (f" ({item.device.condition})" if item.device and item.device.condition != "working" else "")
            for item in state.held_by(model.id)
        ],
    )


def _trait(plugin: Plugin) -> Trait:
    return Trait(label=plugin.label, rule=plugin.rule)


def _line(weapon: Weapon) -> WeaponLine:
    effects = [_trait(effect) for effect in weapon.effects]
    return WeaponLine(name=weapon.name, range=weapon.range, hit=weapon.hit, strength=weapon.strength, effects=effects)
