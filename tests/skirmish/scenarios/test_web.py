from tests.skirmish.scenarios.staged import DEAD, HEROES_FIRST, Opening, Staged, battle, cards, numbered
from tests.skirmish.scene import at
from timescoop.skirmish.position.moves import Deploy, Do, End, Interject, Move, Place, Ready
from timescoop.skirmish.rules import arms, props
from timescoop.skirmish.script import aims

ID = "tangled-web"
COLONEL, GONE = "colonel-lethbridge-stewart", {"status": "escaped"}


def test_the_forces():
    """SK-SCEN-web-forces"""
    heroes = [card.profile.name for card in cards(ID, "heroes", companion=["Victoria"])]
    assert heroes == ["The Doctor", "Companion, Screamer", "The Brigadier", "Scientist", *["UNIT Soldier"] * 6]
    assert [card.profile.name for card in cards(ID, "monsters")] == ["Yeti"] * 4


def test_the_tunnels_and_workshops():
    """SK-SCEN-web-table"""
    terrain = battle(ID).terrain
    solids = [area.points for area in terrain.areas if area.kind == "solid"]
    for edge, exits in ((0, 3), (4800, 4)):
        ends = sorted(x for corners in solids for x, y in corners if y == edge)
        assert [right - left for left, right in zip(ends[1::2], ends[2::2], strict=False)] == [400] * exits
    assert not any(2000 < y < 2800 for corners in solids for _, y in corners)
    assert [each.lab for each in terrain.buildings] == [True, True]
    assert [(each.defence, each.hits) for each in terrain.openings.values()] == [(3, 2)] * 2


def test_one_yeti_to_a_tunnel_and_two_spheres_far_apart():
    """SK-SCEN-web-setup"""
    scene = Opening(ID)
    scene.refuses(Deploy("soldier-1", at(40, 4.6)), "SK-SCEN-web-setup")
    scene.play(Deploy("soldier-1", at(40, 4.5)))
    scene.play(Ready())
    scene.refuses(Deploy("yeti-1", at(18, 45)), "SK-SCEN-web-setup")
    scene.play(Ready())
    scene.play(Place(at(6, 38)))
    scene.refuses(Place(at(29.9, 38)), "SK-SCEN-web-setup")
    scene.play(Place(at(30, 38)), *HEROES_FIRST)
    assert [item.at for item in scene.state.items.values()] == [at(6, 38), at(30, 38)]


def test_a_plug_spans_a_side_tunnel_stops_heroes_and_takes_the_shot():
    """SK-SCEN-web-blockage, SK-CAST-RULING-23"""
    scene = Staged(ID, {"yeti-1": (6, 34), "soldier-1": (6, 26)}, acting="monsters")
    scene.refuses(Do("yeti-1", "scenario.plug", at(6, 27.4)), "SK-SCEN-web-blockage")
    scene.refuses(Do("yeti-1", "scenario.plug", at(6, 27.8)), "SK-SCEN-web-blockage")
    scene.play(Do("yeti-1", "scenario.plug", at(5, 30)))
    (plug,) = scene.state.scenery.patches
    assert set(plug.points) == {at(4, 29.5), at(8, 29.5), at(8, 30.5), at(4, 30.5)}
    scene.refuses(Do("yeti-1", "scenario.plug", at(6, 32)), "SK-SCEN-web-blockage")
    assert arms.has_fired(scene["yeti-1"])
    scene.play(End())
    scene.refuses(Move("soldier-1", at(6, 31.5)), "SK-MOVE-distance")


def test_a_yeti_clears_a_plug_by_walking_through_it():
    """SK-SCEN-web-blockage"""
    scene = Staged(ID, acting="monsters")
    scene.play(Do("yeti-1", "scenario.plug", at(6, 43)))
    scene.play(Move("yeti-1", at(6, 46)))
    assert (scene.state.scenery.patches, scene["yeti-1"].hits) == ((), 2)


def test_the_last_way_through_cannot_be_plugged():
    """SK-SCEN-web-route"""
    scene = Staged(ID, acting="monsters")
    scene.play(Do("yeti-1", "scenario.plug", at(6, 45)))
    scene.play(Do("yeti-2", "scenario.plug", at(18, 45)))
    scene.play(End())
    scene.play(End(), ("initiative", 1), ("initiative", 6))
    scene.play(Do("yeti-3", "scenario.plug", at(30, 45)))
    scene.refuses(Do("yeti-4", "scenario.plug", at(42, 45)), "SK-SCEN-web-route")


def test_one_soldier_turns_traitor_in_a_yeti_phase_until_he_passes_an_int_test():
    """SK-SCEN-web-traitor"""
    scene = Staged(ID, {"soldier-2": (8, 4)})
    assert scene.match.interjections("monsters") == []
    scene.play(End())
    assert [each.move.model for each in scene.match.interjections("monsters")] == [f"soldier-{n}" for n in range(1, 7)]
    scene.play(Interject("soldier-2", "scenario.traitor"), side="monsters")
    assert scene.match.interjections("monsters") == []
    scene.play(End(), ("Int test", 4, 4), *HEROES_FIRST)
    assert scene["soldier-2"].side == "monsters"
    scene.play(End())
    scene.play(End(), ("Int test", 3, 4), *HEROES_FIRST)
    assert scene["soldier-2"].side == "heroes"


def test_heroes_leave_by_the_north_edge_alone_and_the_last_ends_the_game():
    """SK-SCEN-web-end"""
    Staged(ID).refuses(Move("soldier-6", at(24, 0), leave=True), "SK-RULING-5")
    others = dict.fromkeys(("jamie", COLONEL, "professor-travers"), DEAD) | numbered("soldier", 1, 6, GONE)
    scene = Staged(ID, others | {"the-doctor": (6, 46), "yeti-1": (6, 30)})
    assert (Staged(ID).lures("the-doctor")["the way out"], scene.lures("the-doctor")["the way out"]) == (4, aims.WIN)
    scene.play(Move("the-doctor", at(6, 48), leave=True))
    assert (scene.ended(), scene.vp()) == (("heroes", "tunnels-empty"), (4 + 6, 2 + 2 + 2))


def test_both_spheres_score_one_point_in_all_and_nothing_else_counts():
    """SK-SCEN-web-victory"""

    def spheres(state):
        for holder in ("soldier-1", "soldier-2"):
            props.make(state, state.battle.items["control-sphere"], (0, 0), holder)

    scene = Staged(ID, {"soldier-1": GONE, "jamie": GONE, "the-doctor": DEAD, "soldier-3": DEAD}, prepare=spheres)
    assert scene.vp() == (1 + 2 + 1, 4 + 1)


def test_if_the_yeti_all_fall_the_survivors_count_as_escaped():
    """SK-SCEN-web-end, SK-SCEN-web-victory"""
    scene = Staged(ID, numbered("yeti", 1, 4, DEAD) | {"soldier-1": DEAD, "soldier-2": GONE})
    assert (scene.ended(), scene.vp()) == (("heroes", "yeti-defeated"), (4 + 3 * 2 + 5, 1))


def test_eliminating_a_hero_is_worth_its_points_and_its_escape_denied():
    state = Staged(ID).state
    assert [aims.price(state, state.models[id]) for id in ("the-doctor", COLONEL, "soldier-1")] == [8, 4, 2]
