"""From the options of `skirmish play` or `simulate` to the setup of a game."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from pathlib import Path
from random import Random

from timescoop.cli.shared import SEEDS
from timescoop.engine.content import Faults, validate
from timescoop.engine.content_files import Sources
from timescoop.engine.errors import BadInput
from timescoop.engine.game import Json
from timescoop.engine.names import find, key, plural, quoted
from timescoop.skirmish import choices
from timescoop.skirmish.battle import Battle
from timescoop.skirmish.free import building, chance
from timescoop.skirmish.free.forces import EXAMPLES, read_picks
from timescoop.skirmish.free.schema import COLOURS, FREE_BATTLE, FreeBattle
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.library import Library, library
from timescoop.skirmish.schema.scenario import ScenarioSpec


@dataclass(frozen=True, slots=True)
class FreeOptions:
    sides: list[str] | None = None
    surprise: bool = False
    map: str | None = None
    theme: str | None = None
    density: str | None = None
    terrain: int | None = None
    artifacts: int | None = None
    flags: list[str] | None = None

    @property
    def given(self) -> int:
        return sum(each is not None and each is not False for each in astuple(self))


@dataclass(frozen=True, slots=True)
class Wishes:
    more_rules: Sequence[str]
    by_the_book: bool
    chosen: Sequence[str]
    free: FreeOptions
    seed: int

    def house_rules(self, recommended: Sequence[str]) -> list[str]:
        return [*(() if self.by_the_book else recommended), *self.more_rules]


def pairs(given: Sequence[str], option: str, example: str) -> dict[str, str]:
    if odd := [each for each in given if "=" not in each]:
        raise BadInput(f"{option} {quoted(odd[0])} has no equals sign.", f"Write it as in {option} {example}.")
    return {name.strip(): value.strip() for name, _, value in (each.partition("=") for each in given)}


def prepared(name: str, content: Sources, wishes: Wishes) -> tuple[Json, Json]:
    """The request, as a page would make it, and its setup."""
    if key(name) == key(FREE_BATTLE):
        request = _free_battle(library(content), wishes)
        return request, SKIRMISH.prepare(request, content)
    on_offer, scenario, content = _scenario(name, content)
    if wishes.free.given:
        raise BadInput(f"{quoted(scenario.name)} has its own forces and map.", f"To choose yours, play {FREE_BATTLE}.")
    setup = on_offer.setup(scenario, wishes.house_rules(scenario.house_rules), _chosen(on_offer, scenario, wishes))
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
        for id, text in pairs(wishes.chosen, "--choose", "companion=Liz").items()
    }


def _free_battle(on_offer: Library, wishes: Wishes) -> Json:
    free = wishes.free
    if wishes.chosen:
        raise BadInput("A free battle has no choices to answer.", "Give each side's models with --side.")
    if free.surprise:
        if free.given > 1:
            raise BadInput("--surprise picks the forces and the table itself.", "Leave out it or the other options.")
        battle = chance.random_battle(on_offer, Random(wishes.seed))
        return battle.model_dump(mode="json") | {"house_rules": wishes.house_rules(battle.house_rules or ())}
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
    return {"scenario": FREE_BATTLE, "house_rules": wishes.house_rules(()), "free": asked}


def _scenario(name: str, content: Sources) -> tuple[Library, ScenarioSpec, Sources]:
    """An id or a title comes first, so that a stray file of the same name does not hide it."""
    path = Path(name)
    if path.suffix.lower() != ".toml":
        on_offer = library(content)
        try:
            return on_offer, building.scenario_named(on_offer, name), content
        except BadInput:
            if not name or not _exists(path):
                raise
    if _exists(path) and path.is_dir():
        raise BadInput(f"{path} is a folder.", "Name one file in it, or pass it with --content and name a scenario.")
    on_offer = library([*content, path])
    return on_offer, on_offer.scenario_in(path), [*content, path]


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return False
