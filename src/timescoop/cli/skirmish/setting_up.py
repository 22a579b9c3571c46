"""From the options of `skirmish play` or `simulate` to the setup of a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from timescoop.cli.skirmish.options import FreeOptions, SetupOptions
from timescoop.engine.arguments import SEEDS
from timescoop.engine.content import Faults, validate
from timescoop.engine.content_files import Sources
from timescoop.engine.errors import BadInput
from timescoop.engine.game import Json
from timescoop.engine.names import find, key, plural, quoted
from timescoop.skirmish.catalogue import choices
from timescoop.skirmish.catalogue.finding import scenario_of
from timescoop.skirmish.catalogue.library import Library, library
from timescoop.skirmish.free import chance
from timescoop.skirmish.free.forces import EXAMPLES, read_picks
from timescoop.skirmish.free.schema import COLOURS, FREE_BATTLE, FreeBattle
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.position.battle import Battle
from timescoop.skirmish.schema.scenario import ScenarioSpec


@dataclass(frozen=True, slots=True)
class Wishes:
    setup: SetupOptions
    free: FreeOptions
    seed: int

    @property
    def players(self) -> dict[str, str]:
        """By side."""
        return pairs(self.setup.players or (), "--player", "blue=search")


def pairs(given: Sequence[str], option: str, example: str) -> dict[str, str]:
    if odd := [each for each in given if "=" not in each]:
        raise BadInput(f"{option} {quoted(odd[0])} has no equals sign.", f"Write it as in {option} {example}.")
    return {name.strip(): value.strip() for name, _, value in (each.partition("=") for each in given)}


def prepared(name: str, content: Sources, wishes: Wishes) -> tuple[Json, Json]:
    """The request, as a page would make it, and its setup."""
    if key(name) == key(FREE_BATTLE):
        request = _free_battle(library(content), wishes)
        return request, SKIRMISH.prepare(request, content)
    on_offer, scenario, content = scenario_of(name, content)
    if wishes.free.given:
        raise BadInput(f"{quoted(scenario.name)} has its own forces and map.", f"To choose yours, play {FREE_BATTLE}.")
    house_rules = wishes.setup.house_rules(scenario.house_rules)
    setup = on_offer.setup(scenario, house_rules, _chosen(on_offer, scenario, wishes))
    # A fault in what was chosen is not the file's.
    Battle(setup)
    request = {"scenario": scenario.id, "house_rules": setup.house_rules, "choices": setup.choices}
    faults = Faults(on_offer.source_of(scenario).data)
    with faults.at("scenario"):
        return request, SKIRMISH.prepare(request, content)
    raise on_offer.source_of(scenario).refusal(*faults)


def _chosen(on_offer: Library, scenario: ScenarioSpec, wishes: Wishes) -> dict[str, list[str]]:
    offered = {choice.id: choice for _, _, choice in choices.offered(scenario)}
    return {
        id: read_picks(text, choices.picks(find(id, offered, "choice"), on_offer.models))
        for id, text in pairs(wishes.setup.chosen or (), "--choose", "companion=Liz").items()
    }


def _free_battle(on_offer: Library, wishes: Wishes) -> Json:
    free = wishes.free
    if wishes.setup.chosen:
        raise BadInput("A free battle has no choices to answer.", "Give each side's models with --side.")
    if free.surprise:
        if free.given > 1:
            raise BadInput("--surprise picks the forces and the table itself.", "Leave out it or the other options.")
        battle = chance.random_battle(on_offer, Random(wishes.seed))
        return battle.model_dump(mode="json") | {"house_rules": wishes.setup.house_rules(battle.house_rules or ())}
    if not 2 <= (count := len(free.sides or ())) <= len(COLOURS):
        fix = f'Give --side two to four times, as in --side "{EXAMPLES[0]}" --side "{EXAMPLES[1]}", or use --surprise.'
        raise BadInput(f"The free battle has {plural(count, 'side')}.", fix)
    terrain = {"seed": free.terrain, "theme": free.theme, "density": free.density}
    terrain = {name: value for name, value in terrain.items() if value is not None}
    if free.map is not None and terrain:
        raise BadInput("--map borrows a table as it is.", "Leave out --theme, --density and --terrain, or --map.")
    table = {"terrain": {"seed": wishes.seed % SEEDS} | terrain} if free.map is None else {"map": free.map}
    asked = {"sides": free.sides, "flags": free.flags or [], "artifacts": free.artifacts or 0} | table
    validate(FreeBattle, asked, "The free battle")
    return {"scenario": FREE_BATTLE, "house_rules": wishes.setup.house_rules(()), "free": asked}
