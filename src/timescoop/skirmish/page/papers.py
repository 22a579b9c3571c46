"""What is printed for a real table: model cards, rosters, and a scenario's sheet with its measurements."""

from collections import Counter
from collections.abc import Iterator, Sequence

from timescoop.engine.events import SPECTATOR
from timescoop.engine.names import capital, listed
from timescoop.engine.shown import Shown
from timescoop.skirmish import secrecy
from timescoop.skirmish.battle import Battle
from timescoop.skirmish.cards import Card, card_of
from timescoop.skirmish.measure import Point, point, points
from timescoop.skirmish.page.reference import ModelEntry, model_entry
from timescoop.skirmish.points.prices import tariff
from timescoop.skirmish.rulebook import summaries
from timescoop.skirmish.rules import places
from timescoop.skirmish.schema.fields import Spot, Spots
from timescoop.skirmish.schema.forces import ForceSpec, ZoneSpec
from timescoop.skirmish.schema.map import OpeningSpec
from timescoop.skirmish.schema.scenario import ScenarioSpec
from timescoop.skirmish.script.wording import Wording
from timescoop.skirmish.shapes import encloses, middle


class PaperCard(Shown):
    """`rules` explains each of its abilities and effects, by its label."""

    model: ModelEntry
    points: int
    luck: int
    rules: dict[str, str]


class RosterLine(Shown):
    card: PaperCard
    count: int
    starts: str


class Roster(Shown):
    """`secrets` are for this side's eyes alone."""

    lines: list[RosterLine]
    zone: str
    briefing: str
    secrets: list[str]


class Measured(Shown):
    """A piece of the map, numbered `at` a point. A zone has an `outline`."""

    name: str
    where: str
    at: Point
    outline: list[list[Point]] = []  # noqa: RUF012


class Papers(Shown):
    rosters: list[Roster]
    pieces: list[Measured]
    rules: list[str]


def paper_card(card: Card, name: str | None = None, *, optional: bool = False) -> PaperCard:
    """It has just the weapons that the card has, unless it is to show the `optional` ones too."""
    carried = tuple(each.model_copy(update={"optional": False, "instead_of": None}) for each in card.kit)
    profile = card.profile if optional else card.profile.model_copy(update={"weapons": carried, "options": ()})
    entry = model_entry(name or card.name, profile, []).model_copy(update={"token": card.token})
    traits = (*entry.abilities, *(effect for weapon in entry.weapons for effect in weapon.effects))
    rules = {each.label: summaries()[each.rule] for each in traits}
    return PaperCard(
        model=entry, points=tariff().price(card_of(card.profile, card.kit)), luck=card.rating("Luck"), rules=rules
    )


def papers(battle: Battle) -> Papers:
    public, words = battle.known_to(SPECTATOR), Wording(battle.scenario)
    rosters = [_roster(battle, id, words) for id in battle.sides]
    return Papers(rosters=rosters, pieces=list(_pieces(public)), rules=rules_in_words(public.scenario))


def rules_in_words(scenario: ScenarioSpec) -> list[str]:
    words = Wording(scenario)
    rules = [*map(words.clock, scenario.clocks), *map(words.item, scenario.items)]
    if search := scenario.search:
        apart = f', each {search.clearance:g}" clear of the rest' * bool(search.clearance)
        rules.append(
            f"The sides take turns to place {search.markers} markers{apart}. One hides the {search.hides.name}."
        )
    rules += [f"First to act on turn 1: {words.side(scenario.opens)}."] * bool(scenario.opens)
    return rules + [words.rule(clause) for (kind, _), clause in scenario.clauses() if kind != "objectives"]


def secrets_of(battle: Battle, id: str) -> list[str]:
    """What one side alone is told."""
    side, known, words = battle.sides[id], battle.known_to(id).scenario, Wording(battle.scenario)
    secrets = [side.goal, side.briefing] if side.secret else []
    secrets += [words.rule(each) for _, each in known.clauses() if secrecy.keepers(known, each)]
    secrets += [f"{capital(e.name)}: {_zone(e)}." for e in known.zones if e.id not in battle.known_to(SPECTATOR).zones]
    return list(filter(None, secrets))


def _roster(battle: Battle, id: str, words: Wording) -> Roster:
    side = battle.sides[id]
    own = [(battle.forces[each], card) for each, (owner, card) in battle.roster.items() if owner == id]
    lines = [((force.name or force.model, card.kind, card.token, _starts(force, words)), card) for force, card in own]
    alike, counts = dict(lines), Counter(line for line, _ in lines)
    return Roster(
        lines=[
            RosterLine(card=paper_card(card, line[0]), count=counts[line], starts=line[-1])
            for line, card in alike.items()
        ],
        zone=("in an area " if side.zone.points else "") + _zone(side.zone),
        briefing="" if side.secret else side.briefing,
        secrets=secrets_of(battle, id),
    )


def _starts(force: ForceSpec, words: Wording) -> str:
    parts: list[object] = [
        {"deployed": "", "reserve": "in reserve", "bound": "bound"}[force.start],
        force.aboard and f"aboard {force.aboard}",
    ]
    parts += [force.zone and f"in {words.zone(force.zone)}", force.at and f"at {listed(map(_spot, force.at))}"]
    parts += [
        force.tags and f"tagged {listed(f'“{each}”' for each in force.tags)}",
        force.items and f"holds {listed(force.items)}",
    ]
    return ", ".join(str(each) for each in parts if each)


def _pieces(battle: Battle) -> Iterator[Measured]:
    scenario, table = battle.scenario, battle.scenario.map
    for zone in scenario.zones:
        yield Measured(
            name=capital(zone.name),
            where=_zone(zone),
            at=places.middle(battle, zone),
            outline=places.outlines(battle, zone, 0),
        )
    yield from (
        Measured(name=each.name, where=f"at {_spot(each.at)}", at=point(each.at)) for each in scenario.items if each.at
    )
    for building in table.buildings:
        yield _shape(building.name + " (a laboratory)" * building.lab, building.points, _openings(building.openings))
    for deck in table.decks:
        yield _shape(f"{capital(deck.name or deck.kind)}, level {deck.level}", deck.points)
    for link in table.links:
        way = f" to {_spot(link.to)}" if link.to else f", from level {link.level}"
        yield Measured(name=capital(link.name or link.kind), where=f"at {_spot(link.at)}{way}", at=point(link.at))
    lines = [(f"{each.name}, full height", each.points, each.openings) for each in table.walls]
    lines += [
        ("Low wall" if each.kind == "wall" else capital(each.kind), each.points, each.openings)
        for each in table.barriers
    ]
    for name, spots, openings in lines:
        yield Measured(
            name=name, where=" to ".join(map(_spot, spots)) + _openings(openings), at=middle(points(spots[:2]))
        )
    yield from (_shape(capital(each.kind), each.points) for each in table.areas)


def _shape(name: str, spots: Spots, more: str = "") -> Measured:
    return Measured(name=name, where=_box(spots) + more, at=_on(points(spots)))


def _on(corners: Sequence[Point]) -> Point:
    """The middle of a winding road may be off it."""
    if encloses(corners, centre := middle(corners)):
        return centre
    import shapely

    inside = shapely.Polygon(corners).representative_point()
    return round(inside.x), round(inside.y)


def _box(spots: Spots) -> str:
    (west, *_, east), (south, *_, north) = map(sorted, zip(*spots, strict=True))
    square = all(x in (west, east) and y in (south, north) for x, y in spots) and len(spots) == 4
    size = f'{round(east - west, 1):g}" by {round(north - south, 1):g}"'
    return f"{size if square else f'within {size}'}, from {_spot((west, south))}"


def _openings(openings: Sequence[OpeningSpec]) -> str:
    return "".join(f"; {'locked ' * (each.state == 'locked')}{each.kind} at {_spot(each.at)}" for each in openings)


def _zone(zone: ZoneSpec) -> str:
    if zone.at:
        return f'within {zone.radius:g}" of {_spot(zone.at)}'
    return _box(zone.points) if zone.points else f'within {zone.from_edge:g}" of the {listed(zone.edges, "or")} edge'


def _spot(spot: Spot) -> str:
    return f"({round(spot[0], 1):g}, {round(spot[1], 1):g})"
