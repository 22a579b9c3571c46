"""What players are told of a scenario before they begin: its story, its sides, and the house rules that bear on it."""

from collections.abc import Callable, Sequence

from timescoop.engine.records import replace
from timescoop.engine.shown import Shown
from timescoop.skirmish.catalogue import house_rules as house
from timescoop.skirmish.catalogue.house_rules import HOUSE_RULES, PRIZE, HouseRule
from timescoop.skirmish.position.battle import Battle
from timescoop.skirmish.position.cards import Card
from timescoop.skirmish.schema.cast import Faction
from timescoop.skirmish.script import shown

# What must be among the models for a house rule to matter. The rest always may.
_NEEDS: dict[HouseRule, Callable[[Sequence[Card]], bool]] = {
    house.INVENTION_COUNTERS: lambda cards: any(card.has("Invent") for card in cards),
    house.LEADERS_CHAIN: lambda cards: sum(card.has("Leader") for card in cards) > 1,
    house.SHORT_FUSE: lambda cards: any(weapon.placed for card in cards for weapon in card.weapons),
    house.SECRET_INFILTRATORS: lambda cards: any(each.starts_disguised for card in cards for each in card.abilities),
    house.NO_CYBER_DIRECTOR: lambda cards: any(card.has("Cyber Director") for card in cards),
}


class SideBriefing(Shown):
    id: str
    name: str
    faction: Faction
    token: str
    goal: str
    briefing: str
    advice: list[str]


class Briefing(Shown):
    id: str
    name: str
    setting: str
    story: str
    sides: list[SideBriefing]
    scoring: list[str]
    notes: list[str]


def briefing(battle: Battle) -> Briefing:
    scenario, sides = battle.scenario, []
    for side in scenario.sides:
        cards = (card for owner, card in battle.roster.values() if owner == side.id)
        first = min(cards, key=lambda card: card.profile.vehicle is not None)
        sides.append(
            SideBriefing(
                id=side.id,
                name=side.name,
                faction=battle.factions[side.id],
                token=first.token,
                goal=side.goal,
                briefing=side.briefing,
                advice=list(side.advice),
            )
        )
    return Briefing(
        id=scenario.id,
        name=scenario.name,
        setting=scenario.setting,
        story=scenario.story,
        sides=sides,
        scoring=shown.scoring(battle),
        notes=list(scenario.notes),
    )


def house_rules(battle: Battle) -> list[HouseRule]:
    """Those that could matter in this scenario, calling its prize by name."""
    hidden = battle.scenario.search
    if hidden is None or not hidden.hides.carry_off:
        return [rule for rule in HOUSE_RULES.values() if PRIZE not in rule.text]
    return [replace(rule, text=rule.text.replace(PRIZE, hidden.hides.name)) for rule in HOUSE_RULES.values()]


def rules_that_matter(battle: Battle) -> list[HouseRule]:
    cards = [card for _, card in battle.roster.values()]
    return [rule for rule in house_rules(battle) if rule not in _NEEDS or _NEEDS[rule](cards) or battle.plays(rule)]
