"""Short seeded games with every race, to show that its rules can be played, saved and shown."""

import json
import os
from itertools import combinations
from math import dist
from random import Random

import pytest

from timescoop.engine.bots import FALLBACK_RULE, RandomBot, play_bot
from timescoop.engine.dice import SeededDice
from timescoop.engine.match import Match
from timescoop.skirmish.bots.greedy import GreedyBot
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.position.state import opening_state
from timescoop.skirmish.schema.scenario import ScenarioSpec

SEEDS = range(int(os.environ.get("TIMESCOOP_SOAK", "1")))
TURNS = 4
HEROES = [
    {"model": "The Doctor"},
    {"model": "Liz"},
    {"model": "UNIT Soldier", "count": 3},
    {"model": "UNIT Sergeant", "options": ["Movellan Virus"]},
]
FORCES = {
    "autons": ["Nestene", "Auton", "Animated Plastic", {"model": "Auton Copy", "options": ["In reserve"]}],
    "axons": ["Humanoid Axon", "Humanoid Axon", "Tentacled Axon", "Tentacled Axon"],
    "cybermen": ["Mondasian Cyberman", "Early Cyberman", "Cyber Controller", "Cybermat", "Cybermat", "Cyber Slave"],
    "daleks": ["Dalek Emperor", "Emperor's Guard", "Davros", "Special Weapon Dalek", "Dalek"],
    "robots": ["Movellan", "Voc", "Servitor", {"model": "Servitor", "weapons": ["Capture Cables"]}, "Yeti", "Yeti"],
    "reptiles": ["Ice Lord", "Sea Devil", "Silurian", "Myrka", "Sontaran", "Ogron", "Varga Plant"],
    "villains": ["Master", "Omega", "Gel Guard", "Toymaker", "Lackey", "Ambassador of Death"],
    "creations": ["K1", "Kettlewell", "Morbius", "Solon", "Zygon", "Zygon Body Print", "Draconian"],
}


def new_match(race, seed):
    forces = {
        "heroes": HEROES,
        "monsters": [{"model": each} if isinstance(each, str) else each for each in FORCES[race]],
    }
    sides = [
        {"id": id, "name": id.title(), "zone": {"name": "edge", "from_edge": 7, "edges": [edge]}, "forces": forces[id]}
        for id, edge in (("heroes", "west"), ("monsters", "east"))
    ]
    wood = {"kind": "woods", "points": [[10, 2], [14, 2], [14, 8], [10, 8]]}
    scenario = {"id": "brawl", "name": "Brawl", "map": {"size": [24, 24], "areas": [wood]}, "sides": sides}
    match = Match(SKIRMISH, SKIRMISH.start(library().setup(ScenarioSpec.model_validate(scenario))), SeededDice(seed))
    match.settle()
    return match


def check_shown_and_saved(state):
    for seat in state.sides:
        SKIRMISH.show(SKIRMISH.view(state, seat), seat)
    saved = json.loads(json.dumps(SKIRMISH.write_state(state)))
    loaded = SKIRMISH.read_state(opening_state(state.battle), saved)
    assert json.loads(json.dumps(SKIRMISH.write_state(loaded))) == saved
    assert [each.card.profile for each in loaded.models.values()] == [
        each.card.profile for each in state.models.values()
    ]


def play(match, bot):
    events = []
    while not match.state.result and match.state.turn <= TURNS:
        events += play_bot(match, match.due()[0], bot)
        assert len(events) < 20_000
        if match.decisions % 5 == 0:
            check_shown_and_saved(match.state)
        for one, other in combinations(match.state.bases(), 2) if match.question is None else ():
            assert dist(one.at, other.at) >= one.radius + other.radius, f"{one.id} overlaps {other.id}"
    return events


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("bot", [RandomBot, GreedyBot])
@pytest.mark.parametrize("race", FORCES)
def test_bots_play_every_race_with_no_illegal_move(race, bot, seed):
    match = new_match(race, seed)
    assert FALLBACK_RULE not in [event.rule for event in play(match, bot(Random(seed)))]
