"""All that a free battle may be built from."""

from typing import get_args

from timescoop.engine.shown import Shown
from timescoop.skirmish.cards import kit
from timescoop.skirmish.free import forces
from timescoop.skirmish.free.features import COUNTRIES
from timescoop.skirmish.free.schema import COLOURS, MOST_A_SIDE, MOST_ARTIFACTS, Density
from timescoop.skirmish.library import Library, flags
from timescoop.skirmish.schema.cast import Allegiance, ProfileSpec


class Recruit(Shown):
    """`weapons` are those that it always has, and `extras` the weapons and options that it may take."""

    name: str
    aliases: list[str]
    group: str
    faction: Allegiance
    token: str
    unique: bool
    weapons: list[str]
    extras: list[str]


class Armoury(Shown):
    """`themes` gives the name of each kind of place, and `flags` what each condition means."""

    recruits: list[Recruit]
    seats: tuple[str, ...] = COLOURS
    themes: dict[str, str]
    densities: tuple[str, ...] = get_args(Density)
    flags: dict[str, str]
    most_a_side: int = MOST_A_SIDE
    most_artifacts: int = MOST_ARTIFACTS


def armoury(library: Library) -> Armoury:
    return Armoury(
        recruits=[_recruit(library, *each) for each in dict((library.models | library.vehicles).values()).items()],
        themes={theme: country.name for theme, country in COUNTRIES.items()},
        flags=flags(),
    )


def _recruit(library: Library, name: str, profile: ProfileSpec) -> Recruit:
    return Recruit(
        name=name,
        aliases=[profile.race, *(profile.aliases if name == profile.name else [profile.name])],
        group=profile.group,
        faction=profile.faction,
        token=profile.token,
        unique=profile.unique,
        weapons=[each.name for each in kit(profile, ())],
        extras=list(forces.extras_for(library, profile)),
    )
