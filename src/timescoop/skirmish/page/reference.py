"""What a player may look up: models, weapons, vehicles and rules."""

from collections.abc import Iterable

from pydantic import Field

from timescoop.engine.names import slug
from timescoop.engine.shown import Shown
from timescoop.skirmish.cards import Card, Weapon, weapon_from
from timescoop.skirmish.duel import MOST_ATTACKERS, arms
from timescoop.skirmish.library import Library
from timescoop.skirmish.measure import inches
from timescoop.skirmish.page.card import Trait
from timescoop.skirmish.page.reference_rules import RuleTopic, topics
from timescoop.skirmish.plugin import Plugin
from timescoop.skirmish.schema.cast import ProfileSpec, WeaponSpec

_STATS = ("move", "def", "hits", "str", "agi", "int", "morale")


class Arm(Shown):
    """A weapon's figures, as a table prints them."""

    name: str
    range: str
    hit: str
    strength: str
    effects: list[Trait]
    melee: bool
    aims: bool
    note: str = ""


class ModelEntry(Shown):
    """The first weapon is the one that it attacks with by default."""

    id: str
    name: str
    aliases: list[str]
    variant_of: str | None
    faction: str
    race: str
    token: str
    unique: bool
    vehicle: str | None = None
    stats: dict[str, str]
    abilities: list[Trait]
    weapons: list[Arm]


class Version(Shown):
    """One set of figures for a weapon, and the names of the models that carry it."""

    arm: Arm
    carriers: list[str]


class WeaponEntry(Shown):
    id: str
    name: str
    stock: Arm | None
    versions: list[Version] = Field(default_factory=list)


class Reference(Shown):
    models: list[ModelEntry]
    vehicles: list[ModelEntry]
    weapons: list[WeaponEntry]
    topics: list[RuleTopic]
    most_attackers: int = MOST_ATTACKERS


def reference(library: Library) -> Reference:
    aliases: dict[str, list[str]] = {}
    for written, (name, _) in library.models.items():
        aliases.setdefault(name, []).extend([written] * (written != name))
    models = [_model(*library.models[name], others) for name, others in aliases.items()]
    return Reference(models=models, vehicles=[], weapons=_weapons(library, models), topics=topics())


def _model(name: str, profile: ProfileSpec, aliases: list[str]) -> ModelEntry:
    written, notes = profile.model_dump(by_alias=True), {spec.name: _note(spec) for spec in profile.weapons}
    return ModelEntry(
        id=slug(name),
        name=name,
        aliases=aliases,
        variant_of=None if name == profile.name else profile.name,
        faction=profile.faction,
        race=profile.race,
        token=profile.token,
        unique=profile.unique,
        stats={stat.title(): str(written[stat]) for stat in _STATS},
        abilities=_traits(Card(profile, ()).abilities),
        weapons=[_arm(weapon, notes.get(weapon.name, "")) for weapon in arms(profile)],
    )


def _note(spec: WeaponSpec) -> str:
    return f"instead of the {spec.instead_of}" if spec.instead_of else "optional" * spec.optional


def _weapons(library: Library, carriers: list[ModelEntry]) -> list[WeaponEntry]:
    found = {slug(name): WeaponEntry(id=slug(name), name=name, stock=_stock(s)) for name, s in library.weapons.items()}
    for model in carriers:
        for arm in (each.model_copy(update={"note": ""}) for each in model.weapons):
            entry = found.setdefault(slug(arm.name), WeaponEntry(id=slug(arm.name), name=arm.name, stock=None))
            if version := next((each for each in entry.versions if each.arm == arm), None):
                version.carriers.append(model.name)
            else:
                entry.versions.append(Version(arm=arm, carriers=[model.name]))
    return sorted(found.values(), key=lambda entry: entry.id)


def _arm(weapon: Weapon, note: str = "") -> Arm:
    return Arm(
        name=weapon.name,
        range="melee" if weapon.range is None else inches(weapon.range),
        hit=f"{weapon.hit}+",
        strength="none" if weapon.strength is None else str(weapon.strength),
        effects=_traits(weapon.effects),
        melee=weapon.range is None,
        aims=weapon.range is not None and weapon.allows_aim,
        note=note,
    )


def _stock(spec: WeaponSpec) -> Arm:
    """With nobody holding it, a figure that hangs on the user's Str stays a word."""
    arm = _arm(weapon_from(spec, user_strength=0))
    arm.range = spec.range if isinstance(spec.range, str) else arm.range
    arm.strength = str(spec.strength)
    return arm


def _traits(plugins: Iterable[Plugin]) -> list[Trait]:
    return [Trait(label=each.label, rule=each.rule) for each in plugins]
