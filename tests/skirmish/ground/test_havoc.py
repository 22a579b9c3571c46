"""Seeded random play on a map that has one of everything, checked after every move."""

import os
from itertools import combinations
from random import Random

import pytest
import shapely

from tests.skirmish.fights import club, gun
from tests.skirmish.ground.places import foe, hero
from tests.skirmish.scene import Scene
from timescoop.engine.dice import SeededDice
from timescoop.skirmish.position.moves import Do
from timescoop.skirmish.position.saves import read_state, write_state
from timescoop.skirmish.rules import survey

YARD = {
    "size": [24, 24],
    "areas": [{"kind": "water", "points": [[0, 21], [24, 24]]}, {"kind": "crates", "points": [[2, 9], [4, 10]]}],
    "barriers": [{"kind": "fence", "points": [[16, 0], [16, 21]], "openings": [{"kind": "gate", "at": [16, 18]}]}],
    "walls": [
        {"points": [[0, 6], [12, 6]], "hits": 2, "openings": [{"kind": "door", "at": [6, 6], "state": "locked"}]}
    ],
    "buildings": [
        {"name": "Hut", "points": [[6, 10], [14, 14]], "hits": 2, "openings": [{"kind": "door", "at": [10, 10]}]}
    ],
    "decks": [{"kind": "roof", "points": [[6, 10], [14, 14]]}, {"points": [[14, 11], [22, 13]]}],
    "links": [{"kind": "ladder", "at": [5.7, 12]}, {"kind": "hatch", "at": [8, 3], "to": [20, 17]}],
}
KINDS = [
    {"weapons": [gun(str=6)], "abilities": ["Hover"]},
    {"weapons": [club(str=6)], "str": 6, "abilities": ["Blocker", "Aquatic"]},
    {"weapons": [gun(str=6, effects=['Blast 4"', "Scatter"])]},
    {"weapons": [gun()], "abilities": ["Flyer (8)"]},
]


def check(state):
    terrain, standing = survey.terrain(state), [each for each in state.playing() if not each.aloft]
    walls = shapely.MultiLineString([*terrain.walls, *terrain.fences])
    for model in standing:
        at = shapely.Point(model.at)
        if model.level:
            assert any(shapely.Polygon(deck.points).intersects(at) for deck in terrain.decks), model
            assert not any(shapely.Polygon(ruin).contains(at) for ruin in terrain.ruins), model
        else:
            assert not walls.distance(at) < 60 - 1e-6, model
    for one, other in combinations(standing, 2):
        assert one.level != other.level or shapely.Point(one.at).distance(shapely.Point(other.at)) >= 100
    assert all(state.models[each.entrant].level == state.models[each.other].level for each in state.contacts)


@pytest.mark.parametrize("seed", range(int(os.environ.get("TIMESCOOP_SOAK", "2"))))
def test_nobody_ends_up_in_a_wall_or_on_thin_air(seed):
    random, tough = Random(seed), {"hits": 6, "morale": 0}
    heroes = [hero(5 + 2 * n, 5 - n % 2, 90, f"hero-{n}", **kind, **tough) for n, kind in enumerate(KINDS)]
    foes = [foe(8 + 4 * n, 12, 270, f"foe-{n}", {"level": 1}, **kind, **tough) for n, kind in enumerate(KINDS)]
    scene = Scene(*heroes, *foes, map=YARD)
    match, done = scene.match, set()
    match.dice = SeededDice(seed)
    for _ in range(120):
        if not match.due():
            break
        side = match.due()[0]
        moves = [option.move for option in match.decision(side).options()]
        deeds = [each for each in moves if isinstance(each, Do)]
        move = random.choice(deeds if deeds and random.random() < 0.4 else moves)
        done |= {move.deed.split(":")[0]} if isinstance(move, Do) else set()
        match.play(side, move)
        check(match.state)
    assert len(done) >= 3
    assert read_state(match.state.battle, write_state(match.state)).scenery == match.state.scenery
