"""The weapons, profiles and scenarios on offer. Built-in content goes through the same loader as a user's own."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar, cast

from timescoop.engine.content_files import games, opened, read_toml, toml_files
from timescoop.engine.errors import BadInput
from timescoop.engine.names import find, key, quoted, suggestion, uncapital
from timescoop.skirmish import abilities, choices
from timescoop.skirmish.battle import EXTRA_DOCTORS, Battle, outfitted
from timescoop.skirmish.cards import Card, card_of, kit, spellings, weapon_from
from timescoop.skirmish.house_rules import HOUSE_RULES
from timescoop.skirmish.plugin import Plugin
from timescoop.skirmish.registry import ABILITIES, EFFECTS, INNATE
from timescoop.skirmish.schema.cast import Changes, OptionSpec, ProfileSpec, WeaponSpec
from timescoop.skirmish.schema.forces import ForceSpec
from timescoop.skirmish.schema.scenario import ItemSpec, ScenarioSpec
from timescoop.skirmish.schema.setup import ContentFile, Setup
from timescoop.skirmish.script.check import check

BUILT_IN = Path(__file__).parent / "content"
_BUILT_IN_FOLDERS = [BUILT_IN, BUILT_IN / "cast", BUILT_IN / "scenarios"]
abilities.load()

C = TypeVar("C", bound=Changes | ProfileSpec)


class Library:
    def __init__(self, files: Mapping[Path, ContentFile]) -> None:
        self.weapons: dict[str, WeaponSpec] = {}
        self.models: dict[str, tuple[str, ProfileSpec]] = {}
        self.vehicles: dict[str, tuple[str, ProfileSpec]] = {}
        self.options: dict[str, OptionSpec] = {}
        self.scenarios: dict[str, ScenarioSpec] = {}
        self._sources: dict[tuple[str, str], Path] = {}
        self._paths = {os.path.realpath(path): path for path in files}
        self._files = files
        for add in (self._add_weapons, self._add_models, self._add_variants, self._add_scenario):
            for path, file in self._files.items():
                with blamed_on(path):
                    add(path, file)

    def model(self, name: str) -> tuple[str, ProfileSpec]:
        """A model's proper name, and its profile. A vehicle will do too."""
        return find(name, self.models | self.vehicles, "model")

    def scenario(self, name: str) -> ScenarioSpec:
        """By its id, or failing that its title."""
        every = self.scenarios.values()
        found = [each for each in every if key(each.id) == key(name)]
        found = found or [each for each in every if key(each.name) == key(name)]
        if len(found) > 1:
            ids = ", ".join(each.id for each in found)
            raise BadInput(f"{len(found)} scenarios have the title {quoted(name)}.", f"Use an id: {ids}.")
        return found[0] if found else find(name, {each.name: each for each in every} | self.scenarios, "scenario")

    def source_of(self, scenario: ScenarioSpec) -> Path:
        return self._sources["scenario", key(scenario.id)]

    def scenario_in(self, path: Path) -> ScenarioSpec:
        scenario = self._files[self._paths[os.path.realpath(path)]].scenario
        if scenario is None:
            raise BadInput(f"{path} holds no scenario.", "Add a [scenario] table, or pass the file with --content.")
        return self.scenarios[scenario.id]

    def setup(
        self,
        scenario: ScenarioSpec,
        house_rules: Sequence[str] | None = None,
        chosen: Mapping[str, Sequence[str]] | None = None,
        models: Sequence[ProfileSpec] = (),
    ) -> Setup:
        """All that one game needs. The scenario may be one built in code, with `models` of its own."""
        known = self.models | self.vehicles | {name: each for own in models for name, each in spellings(own).items()}
        check(scenario)
        scenario, picked = choices.settle(scenario, self.models, chosen or {})
        scenario = self._stocked(scenario)
        for flag in scenario.flags:
            if flag not in flags():
                raise BadInput(f"There is no flag called {quoted(flag)}.", suggestion(flag, flags()))
        forces = [force for side in scenario.sides for force in side.forces]
        profiles = [find(force.model, known, "model")[1] for force in forces]
        named = {key(name) for force in forces for name in force.options}
        options = tuple(each for each in self.options.values() if key(each.name) in named)
        fielded = [outfitted(profile, force, options) for profile, force in zip(profiles, forces, strict=True)]
        profiles += needed_by(fielded, known)
        wanted = scenario.house_rules if house_rules is None else house_rules
        return Setup(
            scenario=scenario,
            models=tuple(dict.fromkeys(profiles)),
            options=options,
            house_rules=tuple(sorted({find(name, HOUSE_RULES, "house rule").id for name in wanted})),
            choices=picked,
        )

    def _stocked(self, scenario: ScenarioSpec) -> ScenarioSpec:
        """The scenario, with the figures of each stock weapon that it hands out filled in."""

        def force(each: ForceSpec) -> ForceSpec:
            return each.model_copy(update={"changes": self.armed(each.changes)}) if each.changes else each

        def item(each: ItemSpec) -> ItemSpec:
            if each.kind != "weapon":
                return each
            weapon = self._completed(each.weapon or WeaponSpec.model_validate({"name": each.name}))
            weapon_from(weapon, user_strength=0)
            return each.model_copy(update={"weapon": weapon})

        sides = tuple(side.model_copy(update={"forces": tuple(map(force, side.forces))}) for side in scenario.sides)
        return scenario.model_copy(update={"sides": sides, "items": tuple(map(item, scenario.items))})

    def _add_weapons(self, path: Path, file: ContentFile) -> None:
        for spec in file.weapons:
            self._claim("weapon", spec.name, path)
            with _inside(f"weapons {quoted(spec.name)}"):
                weapon_from(spec, user_strength=0)
            self.weapons[spec.name] = spec.model_copy(update={"stock": spec.stock is not False})

    def armed(self, spec: C) -> C:
        """The profile or changes, with each stock weapon's figures filled in."""
        armed: Any = spec.model_copy(update={"weapons": tuple(map(self._completed, spec.weapons))})
        return cast(C, armed)

    def _add_models(self, path: Path, file: ContentFile) -> None:
        for spec in file.models:
            with _inside(f"models {quoted(spec.name)}"):
                profile = self._checked(spec.model_copy(update={"options": tuple(map(self.armed, spec.options))}))
            self._add_profile(path, profile)
        for vehicle in file.vehicles:
            with _inside(f"vehicles {quoted(vehicle.name)}"):
                profile = self._checked(vehicle.profile())
            self._add_profile(path, profile)
        for option in file.options:
            self._claim("option", option.name, path)
            self.options[option.name] = self.armed(option)

    def _add_variants(self, path: Path, file: ContentFile) -> None:
        for spec in file.variants:
            with _inside(f"variants {quoted(spec.name)}"):
                base = self.model(spec.of)[1]
                spec.check_against(base)
                names = {"name": spec.name, "variants": spec.variants, "aliases": spec.aliases}
                profile = self._checked(spec.applied_to(base).model_copy(update=names))
            self._add_profile(path, profile)

    def _checked(self, spec: ProfileSpec) -> ProfileSpec:
        profile = self.armed(spec)
        for each in (profile, *(option.applied_to(profile) for option in profile.options)):
            Card(each, each.weapons)
        for weapon in profile.weapons:
            kit(profile, [weapon.name])
        return profile

    def _add_profile(self, path: Path, profile: ProfileSpec) -> None:
        claimed = set()
        for name, entry in spellings(profile).items():
            # An alias such as K9 for K-9 is needless, but does no harm.
            if key(name) not in claimed:
                claimed.add(key(name))
                self._claim("model", name, path)
                (self.vehicles if profile.vehicle else self.models)[name] = entry

    def _add_scenario(self, path: Path, file: ContentFile) -> None:
        if file.scenario:
            self._claim("scenario", file.scenario.id, path)
            with _inside("scenario"):
                scenario = self._mapped(file.scenario)
            _check_on_table(scenario)
            for side in scenario.sides:
                for number, force in enumerate(side.forces, 1):
                    with _inside(f"scenario > sides {quoted(side.name)} > forces no. {number}"):
                        self._check_force(force)
            with _inside("scenario"):
                Battle(self.setup(scenario))
            self.scenarios = dict(sorted({**self.scenarios, scenario.id: scenario}.items(), key=lambda e: e[1].order))

    def _mapped(self, scenario: ScenarioSpec) -> ScenarioSpec:
        if scenario.map_of is None:
            return scenario
        if "map" in scenario.model_fields_set:
            raise BadInput("It has both a 'map' and a 'map_of'.", "Remove one of them.")
        others = (file.scenario for file in self._files.values() if file.scenario and not file.scenario.map_of)
        # Where an id is used twice, the second is refused in its own turn.
        known = {each.id: each for each in reversed(list(others))}
        lender = find(scenario.map_of, known, "scenario with a map of its own")
        return scenario.model_copy(update={"map": lender.map, "map_of": None})

    def _check_force(self, force: ForceSpec) -> None:
        for each in choices.every_way(force, self.models):
            changed = each.model_copy(update={"changes": each.changes and self.armed(each.changes)})
            profile = outfitted(self.model(each.model)[1], changed, tuple(self.options.values()))
            card_of(profile, kit(profile, each.weapons))

    def _completed(self, spec: WeaponSpec) -> WeaponSpec:
        """A profile's own figures win over the stock weapon's (SK-RULING-15)."""
        stock = next((stock for name, stock in self.weapons.items() if key(name) == key(spec.name)), spec)
        return stock.model_copy(update={name: value for name, value in spec if value is not None and name != "name"})

    def _claim(self, what: str, name: str, path: Path) -> None:
        """Content never silently replaces other content."""
        if (what, key(name)) in self._sources:
            first = self._sources[what, key(name)]
            where = "built in" if first.is_relative_to(BUILT_IN) else f"in {first}"
            raise BadInput(
                f"A {what} called {quoted(name)} is already {where}.",
                f"Give this one another {'id' if what == 'scenario' else 'name'}.",
            )
        self._sources[what, key(name)] = path


def needed_by(profiles: Sequence[ProfileSpec], known: Mapping[str, tuple[str, ProfileSpec]]) -> list[ProfileSpec]:
    """The profiles that these may bring into play."""
    every = list(profiles)
    # The list grows as it is read, since a model that is brought into play may bring others.
    for profile in every:
        card = card_of(profile, profile.weapons)
        plugins = (*card.abilities, *(effect for weapon in card.weapons for effect in weapon.effects))
        needed = dict.fromkeys(find(name, known, "model")[1] for each in plugins for name in each.needs)
        every += [each for each in needed if each not in every[len(profiles) :]]
    return every[len(profiles) :]


def flags() -> dict[str, str]:
    """The conditions that a scenario may set, each with what it means."""
    plugins: tuple[type[Plugin] | Plugin, ...] = (*ABILITIES.values(), *EFFECTS.values(), *INNATE)
    found = {flag: text for each in plugins for flag, text in each.flags.items()}
    return dict(sorted({EXTRA_DOCTORS: "Everyone agrees that there may be more than one Doctor.", **found}.items()))


def _read(path: Path) -> ContentFile:
    """A user's file is read each time, since it may have been edited."""
    if path.parent in _BUILT_IN_FOLDERS:
        return _read_built_in(path)
    file = opened(path)
    if file.game not in (None, "skirmish"):
        return ContentFile()
    try:
        return file.read(ContentFile)
    except BadInput as error:
        if file.game or file.data.keys() <= ContentFile.model_fields.keys():
            raise
        lines = " or ".join(f'game = "{id}"' for id in games() if id != "skirmish")
        raise BadInput(error.cause, f"{error.fix} If the file is for another game, add {lines} at its top.") from None


@cache
def _read_built_in(path: Path) -> ContentFile:
    return read_toml(path, ContentFile)


def _files(content: Sequence[Path]) -> dict[Path, ContentFile]:
    return {path: _read(path) for path in toml_files([*_BUILT_IN_FOLDERS, *content])}


@cache
def _built_in() -> Library:
    return Library(_files(()))


@dataclass(frozen=True)
class _Edition:
    """Two are equal if the user's files are in the same places and say the same."""

    own: tuple[tuple[Path, str, str], ...]
    files: dict[Path, ContentFile] = field(compare=False)


@lru_cache(maxsize=1)
def _checked_once(edition: _Edition) -> Library:
    """Checking it all takes far longer than reading it, and a server asks on many requests."""
    return Library(edition.files)


def library(content: Sequence[Path] = ()) -> Library:
    """The built-in content, with a user's own files if there are any."""
    if not content:
        return _built_in()
    files = _files(content)
    own = tuple(
        (path, os.path.realpath(path), file.model_dump_json(exclude_unset=True))
        for path, file in files.items()
        if path.parent not in _BUILT_IN_FOLDERS
    )
    return _checked_once(_Edition(own, files))


def _check_on_table(scenario: ScenarioSpec) -> None:
    width, depth = scenario.map.size
    for place, spots in scenario.outlines():
        for east, north in spots:
            if east > width or north > depth:
                raise BadInput(
                    f"In scenario > {place}: [{east:g}, {north:g}] is off the {width:g} by {depth:g} table.",
                    "Move the point, or make the map's size larger.",
                )


@contextmanager
def _inside(place: str) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        nested = error.cause.startswith("In ")
        cause = f"In {place} > {error.cause[3:]}" if nested else f"In {place}: {uncapital(error.cause)}"
        raise BadInput(cause, error.fix) from None


@contextmanager
def blamed_on(path: Path) -> Iterator[None]:
    """Name the file in any refusal."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{path} cannot be used. {error.cause}", error.fix) from None
