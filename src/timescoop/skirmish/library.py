"""The weapons, profiles and scenarios on offer. Built-in content goes through the same loader as a user's own."""

import os
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from timescoop.engine.content import Faults, inside
from timescoop.engine.content_files import BadFile, TomlFile, all_opened, games
from timescoop.engine.errors import BadInput
from timescoop.engine.loading import Loader
from timescoop.engine.names import find, key, quoted, suggestion
from timescoop.skirmish import abilities, choices
from timescoop.skirmish.battle import EXTRA_DOCTORS, Battle, outfitted
from timescoop.skirmish.cards import Card, card_of, kit, spellings, weapon_from
from timescoop.skirmish.house_rules import HOUSE_RULES
from timescoop.skirmish.plugin import Plugin
from timescoop.skirmish.registry import ABILITIES, EFFECTS, INNATE, named
from timescoop.skirmish.schema.cast import Changes, OptionSpec, ProfileSpec, WeaponSpec
from timescoop.skirmish.schema.forces import ForceSpec
from timescoop.skirmish.schema.scenario import ItemSpec, ScenarioSpec
from timescoop.skirmish.schema.setup import ContentFile, Setup
from timescoop.skirmish.script import check
from timescoop.skirmish.terrain import Terrain

GAME = "skirmish"
BUILT_IN = Path(__file__).parent / "content"
abilities.load()

C = TypeVar("C", bound=Changes | ProfileSpec)


class Library:
    def __init__(self) -> None:
        self.weapons: dict[str, WeaponSpec] = {}
        self.models: dict[str, tuple[str, ProfileSpec]] = {}
        self.vehicles: dict[str, tuple[str, ProfileSpec]] = {}
        self.options: dict[str, OptionSpec] = {}
        self.scenarios: dict[str, ScenarioSpec] = {}
        self._sources: dict[tuple[str, str], TomlFile] = {}
        self._lenders: dict[str, ScenarioSpec] = {}

    def adding(self, files: Sequence[TomlFile]) -> "Library":
        wider, read = copy(self), [(file, _read(file)) for file in files]
        vars(wider).update({name: dict(each) for name, each in vars(self).items()})
        for _, found in read:
            # Where an id is used twice, the second is refused in its own turn.
            if found.scenario and not found.scenario.map_of:
                wider._lenders.setdefault(found.scenario.id, found.scenario)
        for add in (wider._add_weapons, wider._add_models, wider._add_variants, wider._add_scenario):
            for file, found in read:
                add(file, found, faults := Faults(file.data))
                if faults:
                    raise file.refusal(*faults)
        return wider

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

    def source_of(self, scenario: ScenarioSpec) -> TomlFile:
        return self._sources["scenario", key(scenario.id)]

    def scenario_in(self, path: Path) -> ScenarioSpec:
        for scenario in self.scenarios.values():
            if os.path.realpath(self.source_of(scenario).name) == os.path.realpath(path):
                return scenario
        raise BadInput(f"{path} holds no scenario.", "Add a [scenario] table, or pass the file with --content.")

    def cards(self, force: ForceSpec) -> list[Card]:
        """A card for each way that a force may be chosen."""
        found = []
        for each in choices.every_way(force, self.models):
            changed = each.model_copy(update={"changes": each.changes and self.armed(each.changes)})
            profile = outfitted(self.model(each.model)[1], changed, tuple(self.options.values()))
            found.append(card_of(profile, kit(profile, each.weapons)))
        return found

    def setup(
        self,
        scenario: ScenarioSpec,
        house_rules: Sequence[str] | None = None,
        chosen: Mapping[str, Sequence[str]] | None = None,
        models: Sequence[ProfileSpec] = (),
    ) -> Setup:
        """All that one game needs. The scenario may be one built in code, with `models` of its own."""
        known = self.models | self.vehicles | {name: each for own in models for name, each in spellings(own).items()}
        scenario, picked = choices.settle(scenario, self.models, chosen or {})
        scenario = self._stocked(scenario)
        _check_flags(scenario)
        forces = [force for side in scenario.sides for force in side.forces]
        profiles = [find(force.model, known, "model")[1] for force in forces]
        taken = {key(name) for force in forces for name in force.options}
        options = tuple(each for each in self.options.values() if key(each.name) in taken)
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

        sides = tuple(side.model_copy(update={"forces": tuple(map(force, side.forces))}) for side in scenario.sides)
        return scenario.model_copy(
            update={"underlay": None, "sides": sides, "items": tuple(map(self._item, scenario.items))}
        )

    def _item(self, item: ItemSpec) -> ItemSpec:
        if item.kind != "weapon":
            return item
        weapon = self._completed(item.weapon or WeaponSpec.model_validate({"name": item.name}))
        weapon_from(weapon, user_strength=0)
        return item.model_copy(update={"weapon": weapon})

    def _add_weapons(self, file: TomlFile, found: ContentFile, faults: Faults) -> None:
        for number, spec in enumerate(found.weapons):
            with faults.at("weapons", number):
                self._claim("weapon", spec.name, file)
                weapon_from(spec, user_strength=0)
                self.weapons[spec.name] = spec.model_copy(update={"stock": spec.stock is not False})

    def armed(self, spec: C) -> C:
        """The profile or changes, with each stock weapon's figures filled in."""
        armed: Any = spec.model_copy(update={"weapons": tuple(map(self._completed, spec.weapons))})
        return cast(C, armed)

    def _add_models(self, file: TomlFile, found: ContentFile, faults: Faults) -> None:
        for number, spec in enumerate(found.models):
            with faults.at("models", number):
                self._add_profile(file, spec.model_copy(update={"options": tuple(map(self.armed, spec.options))}))
        for number, vehicle in enumerate(found.vehicles):
            with faults.at("vehicles", number):
                self._add_profile(file, vehicle.profile())
        for number, option in enumerate(found.options):
            with faults.at("options", number):
                self._claim("option", option.name, file)
                self.options[option.name] = self.armed(option)
                for ability in option.gains:
                    named(ability, ABILITIES, "ability")

    def _add_variants(self, file: TomlFile, found: ContentFile, faults: Faults) -> None:
        for number, spec in enumerate(found.variants):
            with faults.at("variants", number):
                base = self.model(spec.of)[1]
                spec.check_against(base)
                names = {"name": spec.name, "variants": spec.variants, "aliases": spec.aliases}
                self._add_profile(file, spec.applied_to(base).model_copy(update=names))

    def _add_profile(self, file: TomlFile, spec: ProfileSpec) -> None:
        profile, claimed = self.armed(spec), set()
        for each in (profile, *(option.applied_to(profile) for option in profile.options)):
            Card(each, each.weapons)
        for weapon in profile.weapons:
            kit(profile, [weapon.name])
        for name, entry in spellings(profile).items():
            # An alias such as K9 for K-9 is needless, but does no harm.
            if key(name) not in claimed:
                claimed.add(key(name))
                self._claim("model", name, file)
                (self.vehicles if profile.vehicle else self.models)[name] = entry

    def _add_scenario(self, file: TomlFile, found: ContentFile, faults: Faults) -> None:
        if (scenario := found.scenario) is None:
            return
        with faults.at("scenario", "id"):
            self._claim("scenario", scenario.id, file, "id")
        with faults.at("scenario"):
            scenario = self.mapped(scenario)
            with inside("map"):
                Terrain(scenario.map)
        for error in check.faults(scenario):
            faults.add(error, "scenario")
        with faults.at("scenario"):
            _check_flags(scenario)
        for number, item in enumerate(scenario.items):
            with faults.at("scenario", "items", number):
                self._item(item)
        for number, side in enumerate(scenario.sides):
            for line, force in enumerate(side.forces):
                with faults.at("scenario", "sides", number, "forces", line):
                    self.cards(force)
        if not faults:
            with faults.at("scenario"):
                Battle(self.setup(scenario))
        self.scenarios = dict(sorted({**self.scenarios, scenario.id: scenario}.items(), key=lambda e: e[1].order))

    def mapped(self, scenario: ScenarioSpec) -> ScenarioSpec:
        """With the map that it borrows, if it does."""
        if scenario.map_of is None:
            return scenario
        with inside("map_of"):
            if "map" in scenario.model_fields_set:
                raise BadInput("It has both a 'map' and a 'map_of'.", "Remove one of them.")
            lender = find(scenario.map_of, self._lenders, "scenario with a map of its own")
        return scenario.model_copy(update={"map": lender.map, "map_of": None})

    def _completed(self, spec: WeaponSpec) -> WeaponSpec:
        """A profile's own figures win over the stock weapon's (SK-RULING-15)."""
        stock = next((stock for name, stock in self.weapons.items() if key(name) == key(spec.name)), spec)
        return stock.model_copy(update={name: value for name, value in spec if value is not None and name != "name"})

    def _claim(self, what: str, name: str, file: TomlFile, word: str = "name") -> None:
        """Content never silently replaces other content."""
        if first := self._sources.get((what, key(name))):
            where = "built in" if Path(first.name).is_relative_to(BUILT_IN) else f"in {first.name}"
            raise BadInput(f"A {what} called {quoted(name)} is already {where}.", f"Give this one another {word}.")
        self._sources[what, key(name)] = file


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


def _check_flags(scenario: ScenarioSpec) -> None:
    for flag in scenario.flags:
        if flag not in flags():
            raise BadInput(f"There is no flag called {quoted(flag)}.", suggestion(flag, flags()))


def _read(file: TomlFile) -> ContentFile:
    try:
        return file.read(ContentFile)
    except BadFile as error:
        if file.game or file.data.keys() <= ContentFile.model_fields.keys():
            raise
        lines = " or ".join(f'game = "{id}"' for id in games() if id != GAME)
        first, *rest = error.faults
        hint = "" if first.meant else f" If the file is for another game, add {lines} at its top."
        raise file.refusal(replace(first, cause=first.cause + hint), *rest) from None


@cache
def _built_in() -> Library:
    return Library().adding(all_opened([BUILT_IN, BUILT_IN / "cast", BUILT_IN / "scenarios"]))


def _with(files: Sequence[TomlFile]) -> Library:
    """A built-in file may be named like any other, and is there already."""
    own = [
        file for file in files if file.spare or not Path(os.path.realpath(file.name)).is_relative_to(BUILT_IN.resolve())
    ]
    return _built_in().adding(own) if own else _built_in()


library = Loader(GAME, _with)
