import tomllib
from pathlib import Path
from typing import get_args

import pytest
from pydantic import ValidationError

from tests.skirmish.ground.places import BUNKER, foe, hero, seen, staged
from tests.skirmish.scene import at
from tests.skirmish.sets import ground
from timescoop.engine.errors import BadInput
from timescoop.skirmish.board import codes
from timescoop.skirmish.board.codes import CLEAR, HIDDEN, PARTIAL, SCREENED
from timescoop.skirmish.board.terrain import Terrain
from timescoop.skirmish.plugins.plugin import TableRule
from timescoop.skirmish.plugins.registry import TABLE_RULES
from timescoop.skirmish.position.model import Berth
from timescoop.skirmish.position.moves import Move, Pose
from timescoop.skirmish.position.scenery import Patch, disc
from timescoop.skirmish.rules import movement, survey
from timescoop.skirmish.schema.map import AreaKind, BarrierKind, BuildingStyle, DeckKind, LinkKind, MapSpec, Theme


def laid(**spec):
    return Terrain(MapSpec.model_validate(spec))


@pytest.mark.parametrize(
    ("kind", "through", "into"),
    [("solid", HIDDEN, None), ("outcrop", HIDDEN, PARTIAL), ("mound", HIDDEN, PARTIAL), ("crates", PARTIAL, None)],
)
def test_what_each_kind_of_area_does_to_sight(kind, through, into):
    map = ground(kind, 15, 5, 20, 15)
    assert seen(staged(hero(10, 10), foe(25, 10), map=map)) == through
    if into is not None:
        scene = staged(hero(10, 10), foe(18, 10), map=map)
        assert (seen(scene), seen(scene, "foe", "hero")) == (into, CLEAR)


@pytest.mark.parametrize("kind", ["ice", "rubble", "mound", "outcrop"])
def test_rough_kinds_need_the_roll(kind):
    """SK-TERRAIN-rough"""
    scene = staged(hero(10, 10), map=ground(kind, 5, 5, 20, 15))
    scene.play(Move("hero", at(15, 10)), ("rough going", 2))
    assert scene["hero"].at == at(12, 10)


@pytest.mark.parametrize("kind", ["solid", "crates"])
def test_nobody_stands_in_earth_or_crates(kind):
    staged(hero(10, 10), map=ground(kind, 12, 5, 20, 15)).refuses(Move("hero", at(15, 10)), "SK-RULING-2")


def test_the_kind_of_ground_at_points():
    kinds = ["road", "ice", "woods", "water", "crates", "sand"]
    areas = [{"kind": kind, "points": [[5 * n, 10], [5 * n + 4, 14]]} for n, kind in enumerate(kinds)]
    board, points = survey.board(staged(hero(5, 5), map={"areas": areas}).state), [at(5 * n + 2, 12) for n in range(6)]
    expected = [codes.ROAD, codes.ROUGH_GROUND, codes.WOODS, codes.WATER, codes.BARRED, codes.OPEN]
    assert board.going(survey.spots(points)).tolist() == expected
    assert board.flammable(survey.spots(points)).tolist() == [False, False, True, False, True, False]


def test_a_door_in_a_shared_wall_goes_through_both_rooms():
    west = {"name": "Room", "points": [[10, 10], [16, 16]], "openings": [{"kind": "door", "at": [16, 13]}]}
    scene = staged(hero(14, 13), map={"buildings": [west, {"name": "Room", "points": [[16, 8], [22, 18]]}]})
    assert [each.id for each in scene.state.battle.terrain.buildings] == ["room", "room-2"]
    scene.play(Move("hero", at(19, 13)))
    assert scene["hero"].at == at(19, 13)


def test_a_shut_gate_is_no_bar_to_sight_and_opens_like_a_door():
    fence = {"kind": "fence", "points": [[20, 0], [20, 48]], "openings": [{"kind": "gate", "at": [20, 20]}]}
    scene = staged(hero(17, 20), foe(40, 20), map={"barriers": [fence]})
    assert seen(scene) == CLEAR
    scene.play(Move("hero", at(23, 20)))
    assert scene.state.doorways["fence-gate-1"].state == "open"


def test_buildings_are_cut_into_sections_of_at_most_six_inches():
    """SK-BUILDING-sections"""
    terrain = laid(buildings=[{"name": "Store", "style": "shed", "points": [[0, 0], [8, 6]]}])
    assert [(each.points[0], each.hits, each.flammable) for each in terrain.sections.values()] == [
        ((0, 0), 2, True),
        ((400, 0), 2, True),
    ]
    assert not laid(buildings=[{"name": "Vault", "hits": 0, "points": [[0, 0], [8, 6]]}]).sections


@pytest.mark.parametrize(
    ("spec", "says"),
    [
        ({"links": [{"kind": "ladder", "at": [5, 5]}]}, "meets no deck on level 1"),
        ({"links": [{"kind": "hatch", "at": [5, 5]}]}, "needs 'to'"),
        ({"links": [{"kind": "hatch", "at": [5, 5], "to": [60, 5]}]}, "off the table"),
        ({"links": BUNKER["links"], "walls": [{"points": [[30, 28], [30, 40]]}]}, "inside a wall"),
        ({"buildings": [{"name": "A", "id": "x", "points": [[0, 0], [4, 4]]}] * 2}, "Two buildings"),
        ({"walls": [{"points": [[0, 0], [9, 0]], "openings": [{"kind": "door", "at": [5, 5]}]}]}, "does not fit"),
        (
            {"barriers": [{"kind": "hedge", "points": [[0, 0], [9, 0]], "openings": [{"kind": "gate", "at": [5, 0]}]}]},
            "gap",
        ),
        ({"buildings": [{"name": "A", "points": [[0, 0], [144, 144]]}] * 2}, "The limit is 1000"),
    ],
)
def test_a_faulty_map_is_refused_with_the_reason(spec, says):
    with pytest.raises((BadInput, ValidationError), match=says):
        laid(**spec)


def test_a_patch_is_rough_going_and_crossing_it_is_announced():
    crossed = []

    class Watcher(TableRule):
        watches = ("crossed",)

        def react(self, state, moment):
            crossed.append((moment.model, moment.other))
            yield from ()

    def prepare(state):
        state.scenery = state.scenery.laying(Patch("mud-1", "mud", "mud", disc(at(13, 10), 200), spares="sure"))

    others = hero(10, 11, id="sure", tags=["sure"]), hero(10, 13, id="wide")
    scene = staged(hero(10, 10), *others, map={}, prepare=prepare)
    TABLE_RULES.append(Watcher())
    try:
        scene.play(Move("hero", at(16, 10)), ("rough going", 3))
        scene.play(Move("sure", at(16, 11)))
        scene.play(Move("wide", at(16, 13)))
    finally:
        TABLE_RULES.pop()
    assert (scene["hero"].at, crossed) == (at(13, 10), [("hero", "mud-1"), ("sure", "mud-1")])


@pytest.mark.parametrize(
    ("other", "blocks"),
    [
        (hero(13, 10, id="other", state={"status": "bound"}), True),
        (hero(13, 10, id="other", state={"status": "vehicle"}), True),
        (foe(13, 10, state={"disguised": True}), False),
        (foe(13, 10, state={"captor": "spare-hero-0"}), False),
        (foe(13, 10, state={"aloft": True}), False),
    ],
)
def test_who_stands_in_a_paths_way(other, blocks):
    """SK-RULING-2"""
    scene = staged(hero(10, 10), other)
    assert (movement.plan(scene.state, "heroes", Move("hero", at(15, 10))).path.length > 500) == blocks


def test_a_vehicle_screens_others_but_not_its_riders():
    riding = {"aboard": Berth("car", 50)}
    car = hero(15, 10, id="car", state={"status": "vehicle"})
    scene = staged(hero(10, 10), car, hero(15, 10, id="rider", state=riding), foe(20, 10))
    assert (seen(scene), seen(scene, "rider"), seen(scene, "foe", "rider")) == (SCREENED, CLEAR, CLEAR)


def test_by_a_house_rule_friends_do_not_screen_and_enemies_still_do():
    """SK-RULING-3"""
    models = hero(10, 10), hero(15, 10, id="friend"), foe(20, 10)
    scene = staged(*models, house_rules=["friends-do-not-screen"])
    assert (seen(scene), seen(scene, "foe", "hero"), seen(staged(*models))) == (CLEAR, SCREENED, SCREENED)


@pytest.mark.parametrize(("house_rules", "actions"), [([], 1), (["free-turning"], 2)])
def test_by_a_house_rule_turning_costs_no_action(house_rules, actions):
    """SK-RULING-4"""
    scene = staged(hero(10, 10), house_rules=house_rules)
    scene.play(Pose("hero", 90))
    assert (scene["hero"].facing, scene.state.stack[-1].actions) == (90, actions)


def test_the_manuals_example_is_a_sound_map_and_it_names_every_word():
    manual = (Path(__file__).parents[3] / "docs" / "maps.md").read_text()
    terrain = laid(**tomllib.loads(manual.split("```toml")[1].split("```")[0]))
    assert terrain.building("bonded-store").style == "warehouse"
    kinds = (Theme, AreaKind, BarrierKind, BuildingStyle, DeckKind, LinkKind)
    assert [word for kind in kinds for word in get_args(kind) if f"`{word}`" not in manual] == []
