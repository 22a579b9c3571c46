"""What is printed for a real table: model cards, rosters, and a scenario's sheet with its measurements."""

from collections import Counter

from timescoop.engine.events import SPECTATOR
from timescoop.engine.names import capital, listed
from timescoop.engine.shown import Shown
from timescoop.skirmish.page.map_sheet import Measured, measurements, spot_in_words, zone_in_words
from timescoop.skirmish.page.reference import ModelEntry, model_entry
from timescoop.skirmish.points.prices import tariff
from timescoop.skirmish.position import secrecy
from timescoop.skirmish.position.battle import Battle
from timescoop.skirmish.position.cards import Card, card_of
from timescoop.skirmish.rulebook import summaries
from timescoop.skirmish.schema.forces import ForceSpec
from timescoop.skirmish.schema.scenario import ScenarioSpec
from timescoop.skirmish.script.wording import Wording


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
    price = tariff().price(card_of(card.profile, card.kit))
    return PaperCard(model=entry, points=price, luck=card.rating("Luck"), rules=rules)


def papers(battle: Battle) -> Papers:
    public, words = battle.known_to(SPECTATOR), Wording(battle.scenario)
    rosters = [_roster(battle, id, words) for id in battle.sides]
    return Papers(rosters=rosters, pieces=list(measurements(public)), rules=rules_in_words(public.scenario))


def rules_in_words(scenario: ScenarioSpec) -> list[str]:
    words = Wording(scenario)
    rules = [*map(words.clock, scenario.clocks), *map(words.item, scenario.items)]
    if search := scenario.search:
        apart = f', each {search.clearance:g}" clear of the rest' if search.clearance else ""
        placing = f"The sides take turns to place {search.markers} markers{apart}."
        rules.append(f"{placing} One hides the {search.hides.name}.")
    if scenario.opens:
        rules.append(f"First to act on turn 1: {words.side(scenario.opens)}.")
    return rules + [words.rule(clause) for (kind, _), clause in scenario.clauses() if kind != "objectives"]


def secrets_of(battle: Battle, id: str) -> list[str]:
    """What one side alone is told."""
    side, known, words = battle.sides[id], battle.known_to(id).scenario, Wording(battle.scenario)
    secrets = [side.goal, side.briefing] if side.secret else []
    secrets += [words.rule(each) for _, each in known.clauses() if secrecy.keepers(known, each)]
    public = battle.known_to(SPECTATOR).zones
    secrets += [f"{capital(zone.name)}: {zone_in_words(zone)}." for zone in known.zones if zone.id not in public]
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
        zone=("in an area " if side.zone.points else "") + zone_in_words(side.zone),
        briefing="" if side.secret else side.briefing,
        secrets=secrets_of(battle, id),
    )


def _starts(force: ForceSpec, words: Wording) -> str:
    parts = [
        {"deployed": "", "reserve": "in reserve", "bound": "bound"}[force.start],
        force.aboard and f"aboard {force.aboard}",
        force.zone and f"in {words.zone(force.zone)}",
        force.at and f"at {listed(map(spot_in_words, force.at))}",
        force.tags and f"tagged {listed(f'“{each}”' for each in force.tags)}",
        force.items and f"holds {listed(force.items)}",
    ]
    return ", ".join(str(each) for each in parts if each)
