"""All that play leaves alone: the scenario, the map and each model's card. Only a referee revises it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from copy import copy
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from timescoop.engine.content import inside
from timescoop.engine.errors import BadInput
from timescoop.engine.names import find, plural, quoted, slug
from timescoop.skirmish.board.terrain import Terrain
from timescoop.skirmish.catalogue.house_rules import HouseRule
from timescoop.skirmish.position import secrecy
from timescoop.skirmish.position.cards import Card, card_of, kit, spellings
from timescoop.skirmish.schema.cast import Changes, Faction, OptionSpec, ProfileSpec
from timescoop.skirmish.schema.fields import MOST_MODELS
from timescoop.skirmish.schema.forces import ForceSpec, SideSpec
from timescoop.skirmish.schema.setup import Revision, Setup

if TYPE_CHECKING:
    from timescoop.skirmish.board.board import Board

# The tag of a model that the dice hand from side to side. It is nobody's loss.
BYSTANDER = "Bystander"
EXTRA_DOCTORS = "extra-doctors"


class Battle:
    """`forces` gives the line of the scenario that each model came from, and `berths` the vehicle that it starts in."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.revision: Revision | None = None
        self._first = self
        self.scenario = scenario = setup.scenario
        self.terrain = Terrain(scenario.map)
        self.sides = {side.id: side for side in scenario.sides}
        if len(self.sides) < len(scenario.sides):
            raise BadInput("Two sides have the same id.", "Give each its own, such as 'heroes' and 'monsters'.")
        self.zones = {zone.id: zone for zone in scenario.zones}
        self.items = {item.id: item for item in scenario.items}
        self.clocks = {clock.id: clock for clock in scenario.clocks}
        # Whether something may happen half-way through a run, and whether any rule asks how far a model has moved.
        self.trips = any(trigger.on == "running" for trigger in scenario.triggers)
        self.paces_matter = any(each.moved_over is not None for _, one in scenario.clauses() for each in one.filters())
        self.secretive = secrecy.secretive(scenario)
        self.roster: dict[str, tuple[str, Card]] = {}
        self.forces: dict[str, ForceSpec] = {}
        self.berths: dict[str, str] = {}
        self.factions: dict[str, Faction] = {}
        self._known = {written: entry for profile in setup.models for written, entry in spellings(profile).items()}
        for number, side in enumerate(scenario.sides):
            with inside("sides", number):
                self._enlist(side)
                self._check_force(side)
                self._embark(side)
        self.on_strength = frozenset(id for id, force in self.forces.items() if force.on_strength)
        self.tagged: dict[str, set[str]] = {}
        for id, force in self.forces.items():
            for tag in force.tags:
                self.tagged.setdefault(slug(tag), set()).add(id)

    @cached_property
    def board(self) -> Board:
        # Numba is slow to load, and listings and odds never need it.
        from timescoop.skirmish.board.board import board_for

        return board_for(self.scenario.map)

    def revised(self, revision: Revision | None) -> Battle:
        """The battle as it began, but for a revision. Whatever is cached for one battle is not used for the other."""
        return _revised(self._first, revision) if revision else self._first

    def known_to(self, seat: str) -> Battle:
        """Without the other sides' secret objectives."""
        return _known_to(self, seat) if self.secretive else self

    def knows(self, name: str) -> bool:
        return name in self._known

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
        if len(self.roster) + sum(force.count for force in side.forces) > MOST_MODELS:
            raise BadInput("There are too many models.", f"The limit is {MOST_MODELS} for all sides together.")
        entries = []
        for force in side.forces:
            name, profile = find(force.model, self._known, "model")
            entries += [(force, force.name or name, outfitted(profile, force, self.setup.options))] * force.count
        totals, so_far = Counter(name for _, name, _ in entries), Counter[str]()
        taken = {card.name for _, card in self.roster.values()}
        for force, name, profile in entries:
            so_far[name] += 1
            shown = f"{name} {so_far[name]}" if totals[name] > 1 else name
            card = Card(profile, kit(profile, force.weapons), shown, force.token)
            # SK-SETUP-unique
            if profile.unique and (totals[name] > 1 or name in taken):
                self._need_consent(name, card)
            if any(mine == side.id and each.name == shown for mine, each in self.roster.values()):
                raise BadInput(f"Two models of one side are called {quoted(shown)}.", "Rename one of the forces.")
            id = slug(shown)
            while id in self.roster:
                id = f"{side.id}-{id}"
            self.roster[id], self.forces[id] = (side.id, card), force

    def _need_consent(self, name: str, card: Card) -> None:
        doctor = card.has("Leads Companions")
        if not (doctor and self.flag(EXTRA_DOCTORS)):
            consent = f", or if everyone agrees add the flag {quoted(EXTRA_DOCTORS)}" if doctor else ""
            raise BadInput(f"{quoted(name)} is unique, and appears more than once.", f"Keep one of them{consent}.")

    def _check_force(self, side: SideSpec) -> None:
        cards = [card for mine, card in self.roster.values() if mine == side.id]
        # SK-SETUP-factions, SK-OWN-others-allegiance
        factions = {side.faction, *(card.profile.faction for card in cards)}
        self.factions[side.id] = "monster" if "monster" in factions else "hero"
        if factions >= {"hero", "monster"}:
            raise BadInput(f"The side {quoted(side.name)} mixes heroes and monsters.", "Keep each side to one faction.")
        for card in cards:
            if card.tagged(BYSTANDER) and (card.profile.faction != "either" or card.profile.vehicle):
                cause = f"{quoted(card.name)} cannot be run by the dice."
                raise BadInput(cause, "Only a model that may serve either faction can, such as a Civilian.")
        if all(card.profile.vehicle or card.tagged(BYSTANDER) for card in cards):
            raise BadInput(f"The side {quoted(side.name)} has nobody to fight for it.", "Give it a model of its own.")
        for ability in (ability for card in cards for ability in card.abilities):
            if objection := ability.objects_to(cards):
                raise BadInput(*objection)

    def _embark(self, side: SideSpec) -> None:
        own = {id: card for id, (mine, card) in self.roster.items() if mine == side.id}
        parked = {card.name: id for id, card in own.items() if card.profile.vehicle}
        parked = {name: id for name, id in parked.items() if self.forces[id].start == "deployed"}
        for id, card in own.items():
            force = self.forces[id]
            if card.profile.vehicle and (force.aboard or force.items or force.start == "bound"):
                raise BadInput(f"{quoted(card.name)} is a vehicle.", "It cannot be bound, be aboard or hold items.")
            if force.aboard:
                vehicle = self.berths[id] = find(force.aboard, parked, f"deployed vehicle of {quoted(side.name)}")
                chassis = own[vehicle].profile.vehicle
                if chassis and chassis.kind != "fixed" and card.profile.large_base:
                    raise BadInput(f"{quoted(card.name)} is too big for {quoted(own[vehicle].name)}.", "Let it walk.")
                if chassis and list(self.berths.values()).count(vehicle) > chassis.capacity:
                    cause = f"Too many models start aboard {quoted(own[vehicle].name)}."
                    raise BadInput(cause, f"It holds {plural(chassis.capacity, 'model')}.")


@lru_cache(maxsize=64)
def _revised(first: Battle, revision: Revision) -> Battle:
    battle, setup = copy(first), first.setup
    battle.revision = revision
    battle._known = {name: entry for each in revision.models for name, entry in spellings(each).items()} | first._known
    if revision.map:
        vars(battle).pop("board", None)
        battle.scenario, battle.terrain = setup.scenario.model_copy(update={"map": revision.map}), Terrain(revision.map)
    house_rules = setup.house_rules if revision.house_rules is None else revision.house_rules
    battle.setup = setup.model_copy(update={"scenario": battle.scenario, "house_rules": house_rules})
    return battle


@lru_cache(maxsize=256)
def _known_to(whole: Battle, seat: str) -> Battle:
    scenario = secrecy.known_to(whole.scenario, seat)
    if scenario is whole.scenario:
        return whole
    battle = copy(whole)
    battle.scenario, battle.setup = scenario, whole.setup.model_copy(update={"scenario": scenario})
    battle.sides, battle.zones = {each.id: each for each in scenario.sides}, {each.id: each for each in scenario.zones}
    return battle


def outfitted(profile: ProfileSpec, force: ForceSpec, stock: Sequence[OptionSpec]) -> ProfileSpec:
    """The profile with a force's options, changes and tags (SK-SETUP-forces)."""
    offered = {option.name: option for option in (*stock, *profile.options)}
    for name in force.options:
        profile = find(name, offered, f"{profile.name} option").applied_to(profile)
    if force.changes:
        force.changes.check_against(profile)
        profile = force.changes.applied_to(profile)
    tags = (*force.tags, BYSTANDER) if force.dice_run else force.tags
    return Changes.model_construct(tags=tags).applied_to(profile) if tags else profile
