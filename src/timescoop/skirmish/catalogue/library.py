"""The weapons, profiles and scenarios on offer. Built-in content goes through the same loader as a user's own."""

import os
from collections.abc import Mapping, Sequence
from copy import copy
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from timescoop.engine.content import inside
from timescoop.engine.content_files import TomlFile, all_opened
from timescoop.engine.errors import BadInput
from timescoop.engine.loading import Loader
from timescoop.engine.names import find, key, quoted, suggestion
from timescoop.skirmish import abilities
from timescoop.skirmish.catalogue import choices
from timescoop.skirmish.catalogue.house_rules import HOUSE_RULES
from timescoop.skirmish.catalogue.intake import Intake
from timescoop.skirmish.plugins.plugin import Plugin
from timescoop.skirmish.plugins.registry import ABILITIES, EFFECTS, INNATE
from timescoop.skirmish.position.battle import EXTRA_DOCTORS, outfitted
from timescoop.skirmish.position.cards import Card, card_of, kit, spellings, weapon_from
from timescoop.skirmish.schema.cast import Changes, OptionSpec, ProfileSpec, WeaponSpec
from timescoop.skirmish.schema.forces import ForceSpec
from timescoop.skirmish.schema.scenario import ItemSpec, ScenarioSpec
from timescoop.skirmish.schema.setup import Setup

GAME = "skirmish"
BUILT_IN = Path(__file__).parents[1] / "content"
abilities.load()

C = TypeVar("C", bound=Changes | ProfileSpec)


class Library:
    def __init__(self) -> None:
        self.weapons: dict[str, WeaponSpec] = {}
        self.models: dict[str, tuple[str, ProfileSpec]] = {}
        self.vehicles: dict[str, tuple[str, ProfileSpec]] = {}
        self.options: dict[str, OptionSpec] = {}
        self.scenarios: dict[str, ScenarioSpec] = {}
        # The file that each kind and key of content came from, and the scenarios whose maps may be borrowed.
        self.sources: dict[tuple[str, str], TomlFile] = {}
        self.lenders: dict[str, ScenarioSpec] = {}

    def adding(self, files: Sequence[TomlFile]) -> "Library":
        """A new library, with these files' content as well."""
        wider = copy(self)
        vars(wider).update({name: dict(each) for name, each in vars(self).items()})
        Intake(wider, GAME).take(files)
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
        return self.sources["scenario", key(scenario.id)]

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
        self.check_flags(scenario)
        forces = [force for side in scenario.sides for force in side.forces]
        profiles = [find(force.model, known, "model")[1] for force in forces]
        taken = {key(name) for force in forces for name in force.options}
        options = tuple(each for each in self.options.values() if key(each.name) in taken)
        fielded = [outfitted(profile, force, options) for profile, force in zip(profiles, forces, strict=True)]
        profiles += needed_by(fielded, known, [item.weapon for item in scenario.items if item.weapon])
        wanted = scenario.house_rules if house_rules is None else house_rules
        return Setup(
            scenario=scenario,
            models=tuple(dict.fromkeys(profiles)),
            options=options,
            house_rules=tuple(sorted({find(name, HOUSE_RULES, "house rule").id for name in wanted})),
            choices=picked,
        )

    def check_flags(self, scenario: ScenarioSpec) -> None:
        for flag in scenario.flags:
            if flag not in flags():
                raise BadInput(f"There is no flag called {quoted(flag)}.", suggestion(flag, flags()))

    def origin(self, what: str, name: str) -> str | None:
        """Where the content of this name is, in words, if there is any."""
        file = self.sources.get((what, key(name)))
        if file is None:
            return None
        return "built in" if Path(file.name).is_relative_to(BUILT_IN) else f"in {file.name}"

    def _stocked(self, scenario: ScenarioSpec) -> ScenarioSpec:
        """The scenario, with the figures of each stock weapon that it hands out filled in."""

        def force(each: ForceSpec) -> ForceSpec:
            return each.model_copy(update={"changes": self.armed(each.changes)}) if each.changes else each

        sides = tuple(side.model_copy(update={"forces": tuple(map(force, side.forces))}) for side in scenario.sides)
        return scenario.model_copy(
            update={"underlay": None, "sides": sides, "items": tuple(map(self.completed_item, scenario.items))}
        )

    def completed_item(self, item: ItemSpec) -> ItemSpec:
        """The item, with its figures filled in if it is a stock weapon."""
        if item.kind != "weapon":
            return item
        weapon = self._completed(item.weapon or WeaponSpec.model_validate({"name": item.name}))
        weapon_from(weapon, user_strength=0)
        return item.model_copy(update={"weapon": weapon})

    def armed(self, spec: C) -> C:
        """The profile or changes, with each stock weapon's figures filled in."""
        armed: Any = spec.model_copy(update={"weapons": tuple(map(self._completed, spec.weapons))})
        return cast(C, armed)

    def mapped(self, scenario: ScenarioSpec) -> ScenarioSpec:
        """With the map that it borrows, if it does."""
        if scenario.map_of is None:
            return scenario
        with inside("map_of"):
            if "map" in scenario.model_fields_set:
                raise BadInput("It has both a 'map' and a 'map_of'.", "Remove one of them.")
            lender = find(scenario.map_of, self.lenders, "scenario with a map of its own")
        return scenario.model_copy(update={"map": lender.map, "map_of": None})

    def _completed(self, spec: WeaponSpec) -> WeaponSpec:
        """A profile's own figures win over the stock weapon's (SK-RULING-15)."""
        stock = next((stock for name, stock in self.weapons.items() if key(name) == key(spec.name)), spec)
        return stock.model_copy(update={name: value for name, value in spec if value is not None and name != "name"})


def needed_by(
    profiles: Sequence[ProfileSpec], known: Mapping[str, tuple[str, ProfileSpec]], weapons: Sequence[WeaponSpec] = ()
) -> list[ProfileSpec]:
    """The profiles that these models, and these loose weapons, may bring into play."""
    plugins: list[Plugin] = [plugin for profile in profiles for plugin in _plugins_of(profile)]
    plugins += [effect for spec in weapons for effect in weapon_from(spec, user_strength=0).effects]
    needed: list[ProfileSpec] = []
    # The list grows as it is read, since a model that is brought into play may bring others.
    for plugin in plugins:
        for name in plugin.needs:
            if (profile := find(name, known, "model")[1]) not in needed:
                needed.append(profile)
                plugins += _plugins_of(profile)
    return needed


def _plugins_of(profile: ProfileSpec) -> list[Plugin]:
    card = card_of(profile, profile.weapons)
    return [*card.abilities, *(effect for weapon in card.weapons for effect in weapon.effects)]


def flags() -> dict[str, str]:
    """The conditions that a scenario may set, each with what it means."""
    plugins: tuple[type[Plugin] | Plugin, ...] = (*ABILITIES.values(), *EFFECTS.values(), *INNATE)
    found = {flag: text for each in plugins for flag, text in each.flags.items()}
    return dict(sorted({EXTRA_DOCTORS: "Everyone agrees that there may be more than one Doctor.", **found}.items()))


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
