"""The scenarios on offer, with their briefings."""

from itertools import groupby

from timescoop.engine.shown import Shown
from timescoop.skirmish.battle import Battle
from timescoop.skirmish.house_rules import HouseRule
from timescoop.skirmish.library import Library
from timescoop.skirmish.page.view import Briefing, MapView, briefing, house_rules, map_view
from timescoop.skirmish.state import opening_state


class Squad(Shown):
    name: str
    token: str
    count: int
    weapons: list[str]


class Force(Shown):
    side: str
    squads: list[Squad]


class ScenarioOffer(Shown):
    briefing: Briefing
    map: MapView
    forces: list[Force]
    house_rules: list[HouseRule]
    recommended: list[str]


class Lobby(Shown):
    scenarios: list[ScenarioOffer]


def lobby(library: Library) -> Lobby:
    battles = [Battle(library.setup(scenario)) for scenario in library.scenarios.values()]
    return Lobby(scenarios=[_offer(battle) for battle in battles])


def _offer(battle: Battle) -> ScenarioOffer:
    return ScenarioOffer(
        briefing=briefing(battle),
        map=map_view(opening_state(battle)),
        forces=[Force(side=side, squads=_squads(battle, side)) for side in battle.sides],
        house_rules=house_rules(battle),
        recommended=list(battle.setup.house_rules),
    )


def _squads(battle: Battle, side: str) -> list[Squad]:
    cards = [card for owner, card in battle.roster.values() if owner == side]
    alike = groupby(cards, lambda card: (card.name.rstrip("0123456789 "), card.token, [gun.name for gun in card.guns]))
    return [Squad(name=name, token=token, count=len(list(squad)), weapons=guns) for (name, token, guns), squad in alike]
