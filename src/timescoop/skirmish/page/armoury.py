"""All that a free battle may be built from."""

from typing import get_args

from timescoop.engine.shown import Shown
from timescoop.skirmish.catalogue.library import Library, flags
from timescoop.skirmish.free import forces
from timescoop.skirmish.free.features import COUNTRIES
from timescoop.skirmish.free.schema import (
    COLOURS,
    MOST_A_SIDE,
    MOST_ARTIFACTS,
    Density,
    FreeBattle,
    FreeSide,
    Landscape,
)
from timescoop.skirmish.points.prices import OURS, tariff
from timescoop.skirmish.points.traits import standard
from timescoop.skirmish.position.cards import kit
from timescoop.skirmish.schema.cast import Allegiance, ProfileSpec


class Recruit(Shown):
    """`weapons` are those that it always has, `extras` its own options, and `common` anyone's.

    `spares` are those of its extras that are weapons.
    """

    name: str
    aliases: list[str]
    group: str
    faction: Allegiance
    token: str
    unique: bool
    points: int
    weapons: list[str]
    extras: list[str]
    spares: list[str]
    common: list[str]
    replaces: dict[str, str]


class Armoury(Shown):
    """`themes` gives the name of each kind of place, and `flags` what each condition means. `example` is a start."""

    recruits: list[Recruit]
    seats: tuple[str, ...] = COLOURS
    themes: dict[str, str]
    densities: tuple[str, ...] = get_args(Density)
    flags: dict[str, str]
    example: FreeBattle
    about_points: str = OURS
    most_a_side: int = MOST_A_SIDE
    most_artifacts: int = MOST_ARTIFACTS


def armoury(library: Library) -> Armoury:
    recruits = [_recruit(library, *each) for each in dict((library.models | library.vehicles).values()).items()]
    monstrous = {each.group for each in recruits if each.faction == "monster" and not each.unique}
    return Armoury(
        recruits=sorted(recruits, key=lambda each: (each.name in library.vehicles, each.group in monstrous)),
        example=example(library),
        themes={theme: country.name for theme, country in COUNTRIES.items()},
        flags=flags(),
    )


def example(library: Library) -> FreeBattle:
    sides = (FreeSide(forces=tuple(forces.read_roster(library, each))) for each in forces.EXAMPLES)
    return FreeBattle(sides=tuple(sides), terrain=Landscape())


def _recruit(library: Library, name: str, profile: ProfileSpec) -> Recruit:
    offered = forces.extras_for(library, profile)
    return Recruit(
        name=name,
        aliases=[profile.race, *(profile.aliases if name == profile.name else [profile.name])],
        group=profile.group,
        faction=profile.faction,
        token=profile.token,
        unique=profile.unique,
        points=tariff().price(standard(profile)),
        weapons=[each.name for each in kit(profile, ())],
        extras=[each for each in offered if each not in library.options],
        spares=[each.name for each in profile.weapons if each.optional],
        replaces={each.name: each.instead_of for each in profile.weapons if each.instead_of},
        common=[each for each in offered if each in library.options],
    )
