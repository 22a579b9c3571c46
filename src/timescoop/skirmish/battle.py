"""All that stays the same through one game: the scenario, the map and each model's card."""

from __future__ import annotations

from collections import Counter
from functools import cached_property
from typing import TYPE_CHECKING

from timescoop.engine.errors import BadInput
from timescoop.engine.names import find, quoted, slug
from timescoop.skirmish.cards import Card, card_of, kit, spellings
from timescoop.skirmish.house_rules import HouseRule
from timescoop.skirmish.schema.cast import Faction
from timescoop.skirmish.schema.fields import MOST_MODELS
from timescoop.skirmish.schema.scenario import SideSpec
from timescoop.skirmish.schema.setup import Setup
from timescoop.skirmish.terrain import Terrain

if TYPE_CHECKING:
    from timescoop.skirmish.board.board import Board


class Battle:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.scenario = setup.scenario
        self.terrain = Terrain(setup.scenario.map)
        self.sides = {side.id: side for side in setup.scenario.sides}
        if len(self.sides) < len(setup.scenario.sides):
            raise BadInput("Two sides have the same id.", "Give each its own, such as 'heroes' and 'monsters'.")
        self.roster: dict[str, tuple[str, Card]] = {}
        self.factions: dict[str, Faction] = {}
        self._known = {written: entry for profile in setup.models for written, entry in spellings(profile).items()}
        for side in setup.scenario.sides:
            self._enlist(side)

    @cached_property
    def board(self) -> Board:
        # Numba is slow to load, and listings and odds never need it.
        from timescoop.skirmish.board.board import board_for

        return board_for(self.scenario.map)

    def plays(self, rule: HouseRule) -> bool:
        return rule.id in self.setup.house_rules

    def flag(self, name: str) -> bool:
        """A condition of the scenario that some profiles ask about, such as "great-heat" (SK-CAST-RULING-3)."""
        return name in self.scenario.flags

    def card(self, name: str) -> Card:
        """A model that a plug-in `needs`, with its standard weapons."""
        name, profile = find(name, self._known, "model")
        return card_of(profile, kit(profile, ()), name)

    def _enlist(self, side: SideSpec) -> None:
        entries = [
            (force, *find(force.model, self._known, "model")) for force in side.forces for _ in range(force.count)
        ]
        if len(self.roster) + len(entries) > MOST_MODELS:
            raise BadInput("There are too many models.", f"The limit is {MOST_MODELS} for both sides together.")
        # SK-SETUP-factions
        factions = {profile.faction for _, _, profile in entries}
        self.factions[side.id] = "monster" if "monster" in factions else "hero"
        if factions >= {"hero", "monster"}:
            raise BadInput(f"The side {quoted(side.name)} mixes heroes and monsters.", "Keep each side to one faction.")
        names = [force.name or name for force, name, _ in entries]
        totals, so_far = Counter(names), Counter[str]()
        for name, (force, _, profile) in zip(names, entries, strict=True):
            # SK-SETUP-unique
            if profile.unique and (totals[name] > 1 or slug(name) in self.roster):
                raise BadInput(f"{quoted(name)} is unique, and appears more than once.", "Keep one of them.")
            so_far[name] += 1
            shown = f"{name} {so_far[name]}" if totals[name] > 1 else name
            if any(mine == side.id and card.name == shown for mine, card in self.roster.values()):
                raise BadInput(f"Two models of one side are called {quoted(shown)}.", "Rename one of the forces.")
            id = slug(shown)
            while id in self.roster:
                id = f"{side.id}-{id}"
            self.roster[id] = side.id, Card(profile, kit(profile, force.weapons), shown, force.token)
        cards = [card for mine, card in self.roster.values() if mine == side.id]
        for ability in (ability for card in cards for ability in card.abilities):
            if objection := ability.objects_to(cards):
                raise BadInput(*objection)
        for layout in side.layouts:
            if len(layout.at) != len(entries):
                raise BadInput(
                    f"The layout {quoted(layout.name)} has {len(layout.at)} points for {len(entries)} models.",
                    "Give one point for each model, or remove the layout.",
                )
