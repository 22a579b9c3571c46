"""The weapons, profiles and scenarios on offer. Built-in content goes through the same loader as a user's own."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from timescoop.engine.content import read_toml, toml_files
from timescoop.engine.errors import BadInput
from timescoop.engine.names import find, key, quoted, uncapital
from timescoop.skirmish.abilities import autons, doctor, effects, general, unit
from timescoop.skirmish.battle import Battle
from timescoop.skirmish.cards import Card, kit, spellings, weapon_from
from timescoop.skirmish.house_rules import HOUSE_RULES
from timescoop.skirmish.schema.cast import ProfileSpec, WeaponSpec
from timescoop.skirmish.schema.scenario import ScenarioSpec
from timescoop.skirmish.schema.setup import ContentFile, Setup

BUILT_IN = Path(__file__).parent / "content"
# Importing these registers their plug-ins.
PLUGIN_MODULES = (general, effects, doctor, unit, autons)


class Library:
    def __init__(self, content: Sequence[Path] = ()) -> None:
        self.weapons: dict[str, WeaponSpec] = {}
        self.models: dict[str, tuple[str, ProfileSpec]] = {}
        self.scenarios: dict[str, ScenarioSpec] = {}
        self._sources: dict[tuple[str, str], Path] = {}
        # A file counts once, even if it is named both by itself and through its folder.
        self._paths = {os.path.realpath(path): path for path in toml_files([BUILT_IN, *content])}
        self._files = {path: read_toml(path, ContentFile) for path in self._paths.values()}
        for add in (self._add_weapons, self._add_models, self._add_scenario):
            for path, file in self._files.items():
                with blamed_on(path):
                    add(path, file)

    def model(self, name: str) -> tuple[str, ProfileSpec]:
        """A model's proper name, and its profile."""
        return find(name, self.models, "model")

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
        return scenario

    def setup(self, scenario: ScenarioSpec, house_rules: Sequence[str] | None = None) -> Setup:
        wanted = scenario.house_rules if house_rules is None else house_rules
        profiles = [self.model(force.model)[1] for side in scenario.sides for force in side.forces]
        return Setup(
            scenario=scenario,
            models=tuple(dict.fromkeys(profiles)),
            house_rules=tuple(sorted({find(name, HOUSE_RULES, "house rule").id for name in wanted})),
        )

    def _add_weapons(self, path: Path, file: ContentFile) -> None:
        for spec in file.weapons:
            self._claim("weapon", spec.name, path)
            with _inside(f"weapons {quoted(spec.name)}"):
                weapon_from(spec, user_strength=0)
            self.weapons[spec.name] = spec

    def _add_models(self, path: Path, file: ContentFile) -> None:
        for spec in file.models:
            profile = spec.model_copy(update={"weapons": tuple(map(self._completed, spec.weapons))})
            with _inside(f"models {quoted(spec.name)}"):
                Card(profile, profile.weapons)
                for weapon in profile.weapons:
                    kit(profile, [weapon.name])
            claimed = set()
            for name, entry in spellings(profile).items():
                # An alias such as K9 for K-9 is needless, but does no harm.
                if key(name) not in claimed:
                    claimed.add(key(name))
                    self._claim("model", name, path)
                    self.models[name] = entry

    def _add_scenario(self, path: Path, file: ContentFile) -> None:
        if file.scenario:
            self._claim("scenario", file.scenario.id, path)
            _check_on_table(file.scenario)
            for side in file.scenario.sides:
                for number, force in enumerate(side.forces, 1):
                    with _inside(f"scenario > sides {quoted(side.name)} > forces no. {number}"):
                        kit(self.model(force.model)[1], force.weapons)
            with _inside("scenario"):
                Battle(self.setup(file.scenario))
            self.scenarios[file.scenario.id] = file.scenario

    def _completed(self, spec: WeaponSpec) -> WeaponSpec:
        """A profile's own figures win over the stock weapon's (SK-RULING-15)."""
        stock = next((stock for name, stock in self.weapons.items() if key(name) == key(spec.name)), spec)
        return stock.model_copy(update={name: value for name, value in spec if value is not None and name != "name"})

    def _claim(self, what: str, name: str, path: Path) -> None:
        """Content never silently replaces other content."""
        if (what, key(name)) in self._sources:
            first = self._sources[what, key(name)]
            where = "built in" if first.parent == BUILT_IN else f"in {first}"
            raise BadInput(
                f"A {what} called {quoted(name)} is already {where}.",
                f"Give this one another {'id' if what == 'scenario' else 'name'}.",
            )
        self._sources[what, key(name)] = path


@cache
def _built_in() -> Library:
    return Library()


def library(content: Sequence[Path] = ()) -> Library:
    """The built-in content, with a user's own files if there are any."""
    return Library(content) if content else _built_in()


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
        raise BadInput(f"In {place}: {uncapital(error.cause)}", error.fix) from None


@contextmanager
def blamed_on(path: Path) -> Iterator[None]:
    """Name the file in any refusal."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{path} cannot be used. {error.cause}", error.fix) from None
