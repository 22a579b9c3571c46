"""Taking content files into a library: each entry is checked, and refused with its place if it is unsound."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from timescoop.engine.content import Faults, inside
from timescoop.engine.content_files import BadFile, TomlFile, games
from timescoop.engine.errors import BadInput
from timescoop.engine.names import key, quoted
from timescoop.skirmish.board.terrain import Terrain
from timescoop.skirmish.plugins.registry import ABILITIES, named
from timescoop.skirmish.position.battle import Battle
from timescoop.skirmish.position.cards import Card, kit, spellings, weapon_from
from timescoop.skirmish.schema.cast import ProfileSpec
from timescoop.skirmish.schema.setup import CastFile, ContentFile
from timescoop.skirmish.script import check

if TYPE_CHECKING:
    from timescoop.skirmish.catalogue.library import Library


class Intake:
    """An entry is checked by making what play would make of it: a weapon, a card, a terrain or a battle."""

    def __init__(self, library: Library, game: str) -> None:
        self._library = library
        self._game = game

    def take(self, files: Sequence[TomlFile]) -> None:
        """Each kind is taken from every file before the next kind, so that files may name each other's content."""
        read = [(file, self._read(file)) for file in files]
        for _, found in read:
            # Where an id is used twice, the second is refused in its own turn.
            if found.scenario and not found.scenario.map_of:
                self._library.lenders.setdefault(found.scenario.id, found.scenario)
        for add in (self._add_weapons, self._add_models, self._add_variants, self._add_scenario):
            for file, found in read:
                faults = Faults(file.data)
                add(file, found, faults)
                if faults:
                    raise file.refusal(*faults)

    def _read(self, file: TomlFile) -> ContentFile:
        if file.data.keys() <= CastFile.model_fields.keys():
            return ContentFile.model_construct(**dict(file.read(CastFile)))
        try:
            return file.read(ContentFile)
        except BadFile as error:
            if file.game or file.data.keys() <= ContentFile.model_fields.keys():
                raise
            lines = " or ".join(f'game = "{id}"' for id in games() if id != self._game)
            first, *rest = error.faults
            hint = "" if first.meant else f" If the file is for another game, add {lines} at its top."
            raise file.refusal(replace(first, cause=first.cause + hint), *rest) from None

    def _add_weapons(self, file: TomlFile, found: ContentFile, faults: Faults) -> None:
        for number, spec in enumerate(found.weapons):
            with faults.at("weapons", number):
                self._claim("weapon", spec.name, file)
                weapon_from(spec, user_strength=0)
                self._library.weapons[spec.name] = spec.model_copy(update={"stock": spec.stock is not False})

    def _add_models(self, file: TomlFile, found: ContentFile, faults: Faults) -> None:
        for number, spec in enumerate(found.models):
            with faults.at("models", number):
                self._add_profile(file, spec)
        for number, vehicle in enumerate(found.vehicles):
            with faults.at("vehicles", number):
                self._add_profile(file, vehicle.profile())
        for number, option in enumerate(found.options):
            with faults.at("options", number):
                self._claim("option", option.name, file)
                armed = self._library.options[option.name] = self._library.armed(option)
                for ability in armed.gains:
                    named(ability, ABILITIES, "ability")
                for weapon in armed.weapons:
                    weapon_from(weapon, user_strength=0)

    def _add_variants(self, file: TomlFile, found: ContentFile, faults: Faults) -> None:
        for number, spec in enumerate(found.variants):
            with faults.at("variants", number):
                base = self._library.model(spec.of)[1]
                spec.check_against(base)
                names = {"name": spec.name, "variants": spec.variants, "aliases": spec.aliases}
                self._add_profile(file, spec.applied_to(base).model_copy(update=names))

    def _add_profile(self, file: TomlFile, spec: ProfileSpec) -> None:
        library, claimed = self._library, set()
        profile = library.armed(spec).model_copy(update={"options": tuple(map(library.armed, spec.options))})
        for each in (profile, *(option.applied_to(profile) for option in profile.options)):
            Card(each, each.weapons)
        for weapon in profile.weapons:
            kit(profile, [weapon.name])
        for name, entry in spellings(profile).items():
            # An alias such as K9 for K-9 is needless, but does no harm.
            if key(name) not in claimed:
                claimed.add(key(name))
                self._claim("model", name, file)
                (library.vehicles if profile.vehicle else library.models)[name] = entry

    def _add_scenario(self, file: TomlFile, found: ContentFile, faults: Faults) -> None:
        library, scenario = self._library, found.scenario
        if scenario is None:
            return
        with faults.at("scenario", "id"):
            self._claim("scenario", scenario.id, file, "id")
        with faults.at("scenario"):
            scenario = library.mapped(scenario)
            with inside("map"):
                Terrain(scenario.map)
        for error in check.faults(scenario):
            faults.add(error, "scenario")
        with faults.at("scenario"):
            library.check_flags(scenario)
        for number, item in enumerate(scenario.items):
            with faults.at("scenario", "items", number):
                library.completed_item(item)
        for number, side in enumerate(scenario.sides):
            for line, force in enumerate(side.forces):
                with faults.at("scenario", "sides", number, "forces", line):
                    library.cards(force)
        if not faults:
            with faults.at("scenario"):
                Battle(library.setup(scenario))
        every = {**library.scenarios, scenario.id: scenario}
        library.scenarios = {each.id: each for each in sorted(every.values(), key=lambda each: each.order)}

    def _claim(self, what: str, name: str, file: TomlFile, word: str = "name") -> None:
        """Content never silently replaces other content."""
        if where := self._library.origin(what, name):
            raise BadInput(f"A {what} called {quoted(name)} is already {where}.", f"Give this one another {word}.")
        self._library.sources[what, key(name)] = file
