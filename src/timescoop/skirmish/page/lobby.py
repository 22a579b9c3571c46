"""The set-up screen: the scenarios on offer, and a look at a game before it is started."""

from collections import Counter
from functools import lru_cache
from random import Random
from typing import Annotated, Literal

from pydantic import Field

from timescoop.engine.content import Content, validate
from timescoop.engine.errors import BadInput
from timescoop.engine.events import SPECTATOR
from timescoop.engine.game import Json
from timescoop.engine.shown import Shown
from timescoop.skirmish.board.measure import Point, point
from timescoop.skirmish.catalogue import choices
from timescoop.skirmish.catalogue.house_rules import HouseRule
from timescoop.skirmish.catalogue.library import Library
from timescoop.skirmish.free import building, chance, forces
from timescoop.skirmish.free.schema import FREE_BATTLE, GameRequest, Squad
from timescoop.skirmish.page.armoury import Armoury, armoury, example
from timescoop.skirmish.page.briefing import Briefing, briefing, rules_that_matter
from timescoop.skirmish.page.maps import MapView, map_view
from timescoop.skirmish.page.papers import PaperCard, Papers, paper_card, papers
from timescoop.skirmish.points import matchups
from timescoop.skirmish.points.prices import tariff
from timescoop.skirmish.points.traits import standard
from timescoop.skirmish.position.battle import Battle
from timescoop.skirmish.position.cards import BASE_RADIUS, Card
from timescoop.skirmish.position.state import opening_state
from timescoop.skirmish.rules import places
from timescoop.skirmish.schema.fields import MOST_MODELS, Name
from timescoop.skirmish.schema.scenario import ScenarioSpec


class SquadView(Shown):
    """`model` is its name in the reference, and `note` says how it starts, if not on the table."""

    name: str
    model: str
    token: str
    count: int
    weapons: list[str]
    note: str


class ForceView(Shown):
    """`zone` is the outlines of where it deploys. In a free battle, `warnings` say what it cannot hurt."""

    squads: list[SquadView]
    zone: list[list[Point]]
    warnings: list[str]


class ChoiceOffer(Shown):
    """From `fewest` to `most` of `picks` are taken, and the same one may be taken again."""

    id: str
    side: str
    label: str
    picks: list[str]
    fewest: int
    most: int
    default: list[str]


class Layout(Shown):
    """A game as it would be set up. `house_rules` are those that could matter in it."""

    briefing: Briefing
    map: MapView
    forces: list[ForceView]
    artifacts: list[Point]
    house_rules: list[HouseRule]


class ScenarioOffer(Shown):
    layout: Layout
    choices: list[ChoiceOffer]
    recommended: list[str]


class FreeOffer(Shown):
    """`map` and `tokens` are those of an example."""

    id: str = FREE_BATTLE
    name: str = building.TITLE
    story: str = building.STORY
    map: MapView
    tokens: list[str]


class Lobby(Shown):
    scenarios: list[ScenarioOffer]
    free: FreeOffer


class LobbyQuery(Content):
    """A "preview" and "papers" take a `setup`, "cards" the names of some `models`, and a "surprise" a `seed`."""

    kind: Literal["armoury", "preview", "papers", "cards", "surprise"]
    setup: Json | None = None
    models: Annotated[tuple[Name, ...], Field(max_length=MOST_MODELS)] = ()
    seed: int = 0


class SetupPreview(Shown):
    """With a `problem` the game cannot be started, but its table may still be looked at.

    `points` is what each line of each side of a free battle costs, legal or not.
    """

    layout: Layout | None
    points: list[list[int]] = Field(default_factory=list)
    problem: str | None = None


class Printing(Shown):
    """With no game there are only cards."""

    cards: list[PaperCard]
    layout: Layout | None = None
    papers: Papers | None = None


SCHEMAS = GameRequest, Lobby, LobbyQuery, SetupPreview, Armoury, Printing


@lru_cache(maxsize=1)
def lobby(library: Library) -> Lobby:
    offers = [_offer(library, each) for each in library.scenarios.values()]
    return Lobby(scenarios=offers, free=_free(library))


def answer(library: Library, query: Json) -> Armoury | SetupPreview | GameRequest | Printing:
    asked = validate(LobbyQuery, query, "The query")
    if asked.kind == "armoury":
        return armoury(library)
    if asked.kind == "surprise":
        return chance.random_battle(library, Random(asked.seed))
    if asked.kind == "cards":
        named = map(library.model, asked.models)
        return Printing(cards=[paper_card(standard(profile), name, optional=True) for name, profile in named])
    wanted = validate(GameRequest, asked.setup or {}, "The setup")
    if asked.kind == "papers":
        return _printing(Battle(building.setup_for(library, wanted)))
    points = [[_cost(library, squad) for squad in side.forces] for side in wanted.free.sides] if wanted.free else []
    try:
        return SetupPreview(layout=_layout(building.prepared(library, wanted)), points=points)
    except BadInput as error:
        return SetupPreview(layout=_bare(library, wanted), points=points, problem=str(error))


def _printing(battle: Battle) -> Printing:
    printed = papers(battle)
    cards = {line.card.model_dump_json(): line.card for roster in printed.rosters for line in roster.lines}
    return Printing(cards=list(cards.values()), layout=_layout(battle), papers=printed)


def _cost(library: Library, squad: Squad) -> int:
    try:
        return tariff().total(forces.cards_of(library, [squad]))
    except BadInput:
        return 0


def _bare(library: Library, wanted: GameRequest) -> Layout | None:
    try:
        return _layout(building.bare_table(library, wanted.free)) if wanted.free else None
    except BadInput:
        return None


def _free(library: Library) -> FreeOffer:
    battle = Battle(library.setup(building.scenario_for(library, example(library))))
    return FreeOffer(map=map_view(opening_state(battle)), tokens=[_squads(battle, id)[0].token for id in battle.sides])


def _offer(library: Library, scenario: ScenarioSpec) -> ScenarioOffer:
    battle = Battle(library.setup(scenario))
    offers = [
        ChoiceOffer(
            id=choice.id,
            side=side.id,
            label=choice.label,
            picks=list(choices.picks(choice, library.models)),
            fewest=choices.fewest(force),
            most=force.count,
            default=list(battle.setup.choices[choice.id]),
        )
        for side, force, choice in choices.offered(scenario)
    ]
    return ScenarioOffer(layout=_layout(battle), choices=offers, recommended=list(battle.setup.house_rules))


def _layout(whole: Battle) -> Layout:
    """Whoever sets a game up may be about to play it, so it keeps every secret."""
    battle = whole.known_to(SPECTATOR)
    warned = list(matchups.warnings(battle)) if battle.scenario.id == FREE_BATTLE else []
    return Layout(
        briefing=briefing(battle),
        map=map_view(opening_state(battle)),
        forces=[
            ForceView(
                squads=_squads(battle, id),
                zone=places.outlines(battle, side.zone, BASE_RADIUS),
                warnings=[text for about, text in warned if about == id],
            )
            for id, side in battle.sides.items()
        ],
        artifacts=[point(item.at) for item in battle.items.values() if item.kind == "artifact" and item.at],
        house_rules=rules_that_matter(battle),
    )


def _squads(battle: Battle, side: str) -> list[SquadView]:
    notes = {"deployed": "", "reserve": "in reserve", "bound": "a prisoner"}
    alike = Counter(
        (force.name or force.model, force.model, card.token, _arms(card), notes[force.start])
        for id, (owner, card) in battle.roster.items()
        if owner == side and (force := battle.forces[id])
    )
    return [
        SquadView(name=name, model=model, token=token, count=count, weapons=list(weapons), note=note)
        for (name, model, token, weapons, note), count in alike.items()
    ]


def _arms(card: Card) -> tuple[str, ...]:
    """What it shoots with, or failing that what it strikes with."""
    return tuple([each.name for each in card.kit if each.range != "melee"] or [each.name for each in card.kit])
