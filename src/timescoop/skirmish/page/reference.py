"""What a player may look up: models, weapons, vehicles and rules."""

from pydantic import Field

from timescoop.engine.names import capital, slug
from timescoop.engine.shown import Shown
from timescoop.skirmish.board.measure import inches
from timescoop.skirmish.catalogue.library import Library
from timescoop.skirmish.forecasts.duel import MOST_ATTACKERS, arms, goes_prone
from timescoop.skirmish.page.card import Trait, traits
from timescoop.skirmish.page.reference_rules import RuleTopic, topics
from timescoop.skirmish.position.cards import Card, Weapon, weapon_from
from timescoop.skirmish.schema.cast import ERAS, ProfileSpec, WeaponSpec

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
    """The first weapon is the one that it attacks with by default. `options` says what each one changes."""

    id: str
    name: str
    aliases: list[str]
    variant_of: str | None
    group: str
    faction: str
    race: str
    era: str
    token: str
    unique: bool
    vehicle: str | None
    goes_prone: bool
    stats: dict[str, str]
    abilities: list[Trait]
    weapons: list[Arm]
    options: dict[str, str]


class Version(Shown):
    """One set of figures for each way to use a weapon, and the names of the models that have them."""

    arms: list[Arm]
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
    models, vehicles = _entries(library.models), _entries(library.vehicles)
    return Reference(models=models, vehicles=vehicles, weapons=_weapons(library, models + vehicles), topics=topics())


def stock_era(spec: WeaponSpec) -> str:
    """A weapon that takes the era of whoever holds it is of "any"."""
    early, late = (weapon_from(spec, 0, era).era for era in (ERAS[0], ERAS[-1]))
    return early if early == late else "any"


def _entries(known: dict[str, tuple[str, ProfileSpec]]) -> list[ModelEntry]:
    aliases: dict[str, list[str]] = {}
    for written, (name, _) in known.items():
        others = aliases.setdefault(name, [])
        if written != name:
            others.append(written)
    return [model_entry(*known[name], others) for name, others in aliases.items()]


def model_entry(name: str, profile: ProfileSpec, aliases: list[str]) -> ModelEntry:
    card, notes = Card(profile, ()), {spec.name: _note(spec) for spec in profile.weapons}
    return ModelEntry(
        id=slug(name),
        name=name,
        aliases=aliases,
        variant_of=None if name == profile.name else profile.name,
        group=profile.group,
        faction=profile.faction,
        race=profile.race,
        era=card.era,
        token=profile.token,
        unique=profile.unique,
        vehicle=profile.vehicle.kind if profile.vehicle else None,
        goes_prone=goes_prone(card),
        stats=_stats(profile),
        abilities=traits(card.abilities),
        weapons=[_arm(weapon, notes.get(weapon.name, "")) for weapon in arms(profile)],
        options={option.name: _changes(profile, option.applied_to(profile)) for option in profile.options},
    )


def _stats(profile: ProfileSpec) -> dict[str, str]:
    written = profile.model_dump(by_alias=True)
    stats = {stat.title(): str(written[stat]) for stat in _STATS}
    if chassis := profile.vehicle:
        armour = f"{chassis.armour}+" if chassis.armour else "none"
        carrying = {"Speed": stats["Move"], "Capacity": str(chassis.capacity)}
        return carrying | {"Def": stats["Def"], "Armour": armour, "Hits": stats["Hits"]}
    return stats


def _changes(before: ProfileSpec, after: ProfileSpec) -> str:
    had, has = ([*each.abilities, *(weapon.name for weapon in each.weapons)] for each in (before, after))
    changes = [f"{stat} {value}" for stat, value in _stats(after).items() if value != _stats(before)[stat]]
    changes += [f"gains {each}" for each in has if each not in had]
    changes += [f"loses {each}" for each in had if each not in has]
    return capital(", ".join(changes))


def _note(spec: WeaponSpec) -> str:
    if spec.instead_of:
        return f"instead of the {spec.instead_of}"
    return "optional" if spec.optional else ""


def _weapons(library: Library, carriers: list[ModelEntry]) -> list[WeaponEntry]:
    stock = (WeaponEntry(id=slug(name), name=name, stock=_stock(spec)) for name, spec in library.weapons.items())
    found = {entry.id: entry for entry in stock}
    for model in carriers:
        carried: dict[str, list[Arm]] = {}
        for arm in model.weapons:
            # Another way to use a weapon is named after it, as in "Club (stun)".
            name = arm.name if slug(arm.name) in found else arm.name.split(" (")[0]
            carried.setdefault(name, []).append(arm.model_copy(update={"note": ""}))
        for name, modes in carried.items():
            entry = found.setdefault(slug(name), WeaponEntry(id=slug(name), name=name, stock=None))
            if version := next((each for each in entry.versions if each.arms == modes), None):
                version.carriers.append(model.name)
            else:
                entry.versions.append(Version(arms=modes, carriers=[model.name]))
    return sorted(found.values(), key=lambda entry: entry.id)


def _arm(weapon: Weapon, note: str = "") -> Arm:
    return Arm(
        name=weapon.name,
        range="melee" if weapon.range is None else "placed" if weapon.placed else inches(weapon.range),
        hit=f"{weapon.hit}+",
        strength="none" if weapon.strength is None else str(weapon.strength),
        effects=traits(weapon.effects),
        melee=weapon.range is None,
        aims=weapon.range is not None and weapon.allows_aim,
        note=note,
    )


def _stock(spec: WeaponSpec) -> Arm:
    """With nobody holding it, a figure that hangs on the user's Str stays a word."""
    arm = _arm(weapon_from(spec, user_strength=0))
    arm.range = spec.range if isinstance(spec.range, str) else arm.range
    arm.strength, arm.note = str(spec.strength), f"{stock_era(spec)} era"
    return arm
