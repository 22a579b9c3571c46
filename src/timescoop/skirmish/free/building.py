"""From what a player asks for to the setup of a game. A free battle is a scenario written on the spot."""

import json
from collections.abc import Sequence
from statistics import mode

from timescoop.engine.content import placed
from timescoop.engine.errors import BadInput
from timescoop.engine.names import capital, key, quoted, suggestion, uncapital
from timescoop.skirmish.catalogue.library import Library
from timescoop.skirmish.free import forces
from timescoop.skirmish.free.schema import COLOURS, FREE_BATTLE, FreeBattle, FreeSide, GameRequest, Landscape, Squad
from timescoop.skirmish.position.battle import Battle
from timescoop.skirmish.position.cards import Card
from timescoop.skirmish.position.state import opening_state
from timescoop.skirmish.rules import deployment
from timescoop.skirmish.schema.fields import Spot
from timescoop.skirmish.schema.forces import SideSpec, ZoneSpec
from timescoop.skirmish.schema.map import MapSpec
from timescoop.skirmish.schema.scenario import ItemSpec, ScenarioSpec
from timescoop.skirmish.schema.setup import Setup

TITLE = "Free battle"
STORY = "Two to four sides, of any forces, on a scenario's map or on new ground. The most victory points win."
_GOAL = "Score the most victory points."
# These names are ours, and not the book's.
_ARTIFACTS = ("Time Crystal", "Star Chart", "Stasis Cube", "Matter Key")


def prepared(library: Library, wanted: GameRequest) -> Battle:
    fix = "Field fewer models, or choose another map." if wanted.free else None
    return tried(setup_for(library, wanted), fix)


def tried(setup: Setup, fix: str | None = None) -> Battle:
    """A zone too small for its force is refused now, and not part-way through deployment."""
    trial = opening_state(Battle(setup))
    for number, side in enumerate(trial.sides):
        try:
            deployment.set_out(trial, side, 0)
        except BadInput as error:
            raise placed(BadInput(error.cause, fix or error.fix), "sides", number, *error.place) from None
    return trial.battle


def setup_for(library: Library, wanted: GameRequest) -> Setup:
    named_free = key(wanted.scenario) == key(FREE_BATTLE)
    if wanted.free and not named_free:
        raise BadInput(f"{quoted(wanted.scenario)} has its own forces.", f"To choose yours, play '{FREE_BATTLE}'.")
    if wanted.free:
        return library.setup(scenario_for(library, wanted.free), wanted.house_rules, wanted.choices)
    if named_free:
        fix = f"""List them in 'free', as in {json.dumps({"sides": forces.EXAMPLES})}."""
        raise BadInput("A free battle needs two to four sides.", fix)
    return library.setup(scenario_named(library, wanted.scenario), wanted.house_rules, wanted.choices)


def scenario_named(library: Library, name: str) -> ScenarioSpec:
    """A near miss may be for the free battle, which the library does not hold."""
    try:
        return library.scenario(name)
    except BadInput as error:
        near = suggestion(name, [*library.scenarios, FREE_BATTLE])
        raise BadInput(error.cause, near if FREE_BATTLE in near else error.fix) from None


def scenario_for(library: Library, free: FreeBattle) -> ScenarioSpec:
    rosters = [_checked(library, colour, side) for colour, side in zip(COLOURS, free.sides, strict=False)]
    names = [
        side.name or _name(library, forces.cards_of(library, squads))
        for side, squads in zip(free.sides, rosters, strict=True)
    ]
    setting, table, zones, spots = table_for(library, free)
    sides = [
        SideSpec(
            id=colour,
            name=f"{name[:70]} ({colour})" if names.count(name) > 1 else name,
            goal=_GOAL,
            zone=zone,
            forces=tuple(forces.force_of(library, squad) for squad in squads),
        )
        for colour, name, zone, squads in zip(COLOURS, names, zones, rosters, strict=False)
    ]
    return ScenarioSpec(
        id=FREE_BATTLE,
        name=TITLE,
        setting=setting,
        map=table,
        sides=tuple(sides),
        flags=tuple(dict.fromkeys(free.flags)),
        items=tuple(ItemSpec(name=name, kind="artifact", at=at) for name, at in zip(_ARTIFACTS, spots, strict=False)),
    )


def table_for(library: Library, free: FreeBattle) -> tuple[str, MapSpec, Sequence[ZoneSpec], list[Spot]]:
    """The place's name, its map, each side's zone and where the artifacts lie."""
    # Listings never need Shapely, and the lobby must not wait for Numba to compile.
    from timescoop.skirmish.free import landscape

    if free.map or free.artifacts:
        from timescoop.skirmish.free import starts

    if free.map:
        lender = library.scenario(free.map)
        setting, table = f"The map of {lender.name}", lender.map
        zones = starts.zones_on(table, len(free.sides))
    else:
        setting, table, zones = landscape.generate(free.terrain or Landscape(), len(free.sides))
    return setting, table, zones, starts.fair_spots(table, zones, free.artifacts) if free.artifacts else []


def bare_table(library: Library, free: FreeBattle) -> Battle:
    """The table with a stand-in for each force, to be looked at while the forces are not yet legal."""
    stand_in = FreeSide(forces=(Squad(model="UNIT Soldier"),))
    stood_in = free.model_copy(update={"sides": (stand_in,) * len(free.sides)})
    return Battle(library.setup(scenario_for(library, stood_in)))


def _checked(library: Library, colour: str, side: FreeSide) -> Sequence[Squad]:
    try:
        squads = side.forces or forces.read_roster(library, side.roster)
        if objection := forces.objection(forces.cards_of(library, squads)):
            raise BadInput(*objection)
    except BadInput as error:
        which = f"The side {quoted(side.name)}" if side.name else f"The {colour} side"
        cause = uncapital(error.cause) if error.cause.startswith(("It ", "There ", "A ")) else error.cause
        raise BadInput(f"{which} cannot be fielded: {cause}", error.fix) from None
    return squads


def _name(library: Library, cards: Sequence[Card]) -> str:
    """After the heading that most of its models are listed under, unless that is a mixed bag."""
    fighters = [card for card in cards if not card.profile.vehicle]
    group = mode(card.profile.group for card in fighters)
    if not group.startswith(("Other", "Monster")):
        return group
    return capital(f"{mode(card.name for card in fighters)[:60]} force")
