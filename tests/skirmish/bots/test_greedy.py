"""The greedy bot in small positions, where the right move is plain."""

from dataclasses import replace

import pytest

from tests.skirmish.bots.playing import STATUE, WALKER, auton, decide, play_on, prize, soldier
from tests.skirmish.scene import WEST, Scene, at, model, profile
from timescoop.engine.decisions import Reply
from timescoop.engine.dice import ScriptedDice
from timescoop.skirmish.board.codes import CLEAR, PARTIAL
from timescoop.skirmish.board.measure import touching
from timescoop.skirmish.position.moves import Do, Interject, Move, Shoot
from timescoop.skirmish.position.state import Contact
from timescoop.skirmish.position.things import Marker
from timescoop.skirmish.rules import survey

SEARCH = {"markers": 2, "hides": {"name": "Prize", "vp": 4, "carry_off": True}}


def test_it_hugs_a_wall_that_covers_it_and_leaves_its_own_shot_clear():
    wall = {"barriers": [{"kind": "wall", "points": [[20, 8], [20, 16]]}]}
    scene = Scene(soldier("me", 17, 12, "SMG"), auton("foe", 27, 12), map=wall)
    scene.play(decide(scene))

    lookout = survey.Lookout(scene.state)
    assert lookout.sees(scene["foe"], [scene["me"]]) == [PARTIAL]
    assert lookout.sees(scene["me"], [scene["foe"]]) == [CLEAR]
    assert decide(scene) == Shoot("me", "smg", "foe")


def test_it_aims_when_it_need_not_move():
    scene = Scene(soldier("foe", 10, 12), auton("me", 20, 12), acting="monsters")
    assert decide(scene) == Shoot("me", "blaster", "foe", aim=True)


@pytest.mark.parametrize(
    ("dear", "prepare"),
    [
        (soldier("dear", 10, 14, "Grenade"), None),
        (soldier("dear", 10, 14), prize("dear")),
        (model("dear", "The Brigadier", 10, 14, hits=1), None),
    ],
    ids=["grenadier", "carrier", "wounded unique"],
)
def test_it_picks_the_target_that_is_worth_most(dear, prepare):
    gun = profile("Turret", "monster", move=0, weapons=[{"name": "Gun", "range": 24, "hit": 4, "str": 4}])
    scene = Scene(soldier("plain", 10, 10), dear, model("me", gun, 20, 12, WEST), acting="monsters", prepare=prepare)
    assert decide(scene).target == "dear"


def test_it_throws_a_grenade_at_plastic():
    scene = Scene(soldier("me", 10, 12, "SMG", "Grenade"), auton("foe", 18, 12))
    assert decide(scene).weapon == "grenade"


def test_it_throws_no_grenade_on_a_friend():
    friend = model("friend", "Liz", 18, 13.2, stunned_in=1, prone=True)
    scene = Scene(soldier("me", 10, 12, "SMG", "Grenade"), friend, auton("foe", 18, 12))
    assert [move.weapon for move in play_on(scene) if isinstance(move, Shoot)] == ["smg"]


def test_it_uses_the_sonic():
    scene = Scene(model("me", "The Doctor", 10, 12), auton("foe", 15, 12))
    assert "sonic-screwdriver" in [move.weapon for move in play_on(scene) if isinstance(move, Shoot)]


def test_a_brute_charges_and_a_weakling_does_not():
    claws = [{"name": "Claws", "range": "melee", "hit": 3, "str": 5}]
    for acting, charges in (("monsters", True), ("heroes", False)):
        brute = model("monsters", profile("Brute", "monster", weapons=claws), 15, 12, WEST)
        scene = Scene(soldier("heroes", 10, 12), brute, acting=acting)
        move = decide(scene)
        engages = isinstance(move, Move) and touching(
            replace(scene[acting], at=move.to), scene.state.enemies(acting)[0]
        )
        assert engages == charges


def test_a_held_carrier_breaks_away_to_win():
    def prepare(state):
        prize("me")(state)
        state.contacts = (Contact("foe", "me", barrier=False, fresh=False),)

    scene = Scene(model("me", "The Brigadier", 3, 12), auton("foe", 4, 12), prepare=prepare)
    assert decide(scene) == Do("me", "break-away")


def test_a_leader_acts_first():
    squad = [soldier(f"soldier-{number}", 10, 10 + 2 * number, "SMG") for number in range(3)]
    scene = Scene(*squad, model("leader", "The Brigadier", 7, 12), auton("foe", 24, 12))
    assert decide(scene).model == "leader"


def test_it_searches_a_marker_and_carries_the_prize_off():
    def prepare(state):
        state.markers = {id: Marker(id, "search", at(x, 20), "heroes") for id, x in (("near", 20), ("far", 30))}
        state.secret = "far"

    scene = Scene(model("me", WALKER, 10, 20), model("foe", STATUE, 2, 46), search=SEARCH, prepare=prepare)
    play_on(scene, turns=4)
    assert (scene.match.result.winner, scene.match.result.ended_by) == ("heroes", "carried-off")


def test_it_passes_the_prize_to_a_friend_who_can_reach_the_edge():
    others = [model(f"idle-{number}", WALKER, 30, 20 + 2 * number) for number in range(2)]
    team = model("me", WALKER, 20, 24), model("friend", WALKER, 10, 24), *others
    scene = Scene(*team, model("foe", STATUE, 46, 46), prepare=prize("me"))
    assert Do("me", "give:prize:friend") in play_on(scene)
    assert scene["friend"].status == "escaped"


def test_it_does_not_end_a_game_that_it_would_lose():
    fallen = [model(id, id.title(), 30, 30, status="casualty", hits=0) for id in ("liz", "doctor")]
    squad = [soldier(f"soldier-{number}", 4, 10 + 2 * number, "SMG", "Grenade") for number in range(4)]
    scene = Scene(*squad, *fallen, auton("foe", 44, 44), prepare=prize("soldier-0"))
    play_on(scene)
    assert scene.match.result is None


def test_it_keeps_the_prize_by_an_edge_until_it_may_leave():
    both = model("me", WALKER, 24, 24), model("foe", STATUE, 46, 46)
    scene = Scene(*both, prepare=prize("me"), house_rules=["no-quick-getaway"])
    play_on(scene, turns=5)
    assert (scene.state.turn, scene["me"].status) == (5, "escaped")


def test_it_goes_after_the_enemy_carrier():
    foes = model("carrier", STATUE, 40, 24), model("nearer", STATUE, 2, 44)
    scene = Scene(soldier("me", 10, 24), *foes, prepare=prize("carrier"))
    play_on(scene)
    assert scene["me"].at[0] > at(14, 0)[0]


def test_it_springs_a_surprise_that_wins():
    scene = Scene(model("me", "The Doctor", 20, 24), model("foe", STATUE, 46, 46), prepare=prize("me"))
    assert Interject("me", "surprise") in play_on(scene)
    assert scene["me"].status == "escaped"


def test_an_idle_inventor_goes_to_the_lab_and_invents():
    lab = {"buildings": [{"name": "Lab", "lab": True, "points": [[20, 20], [24, 20], [24, 24], [20, 24]],
                          "openings": [{"kind": "door", "at": [20, 22]}]}]}  # fmt: skip
    scene = Scene(model("me", "Liz", 8, 22), model("foe", STATUE, 46, 46), map=lab)
    assert Do("me", "invent") in play_on(scene, turns=3)


@pytest.mark.parametrize(("victim", "spends"), [("liz", True), ("walker", False)])
def test_the_last_luck_is_spent_on_its_owner_and_not_on_a_nobody(victim, spends):
    liz = model("liz", "Liz", 10, 12, hits=1, spent=("SK-ABILITY-luck",) * 2)
    crowd = [model(f"extra-{number}", WALKER, 2, 20 + 2 * number) for number in range(6)]
    scene = Scene(liz, model("walker", WALKER, 10, 14), *crowd, auton("foe", 15, 13), acting="monsters")
    scene.match.dice, scene.match.answer_for = ScriptedDice(("to hit", 6)), lambda view, question: None
    scene.match.play("monsters", Shoot("foe", "blaster", victim))
    assert decide(scene) == Reply(int(spends))


def test_it_finds_the_way_round_a_u_shaped_wall():
    u = [[16, 14], [26, 14], [26, 34], [16, 34], [16, 33], [25, 33], [25, 15], [16, 15]]
    both = model("me", WALKER, 23, 24), model("foe", STATUE, 2, 46)
    scene = Scene(*both, map={"areas": [{"kind": "rock", "points": u}]}, prepare=prize(None, 29, 24))
    play_on(scene, turns=5)
    assert scene.state.items["prize"].holder == "me"


@pytest.mark.parametrize("door", ["shut", "locked"])
def test_it_gets_through_a_door_on_the_far_side(door):
    walls = [[20, 20], [28, 20], [28, 28], [20, 28]]
    hut = {"name": "Hut", "points": walls, "openings": [{"kind": "door", "at": [28, 24], "state": door}]}
    both = model("me", WALKER, 18, 24), model("foe", STATUE, 2, 46)
    scene = Scene(*both, map={"buildings": [hut]}, prepare=prize(None, 21.5, 24))
    moves = play_on(scene, turns=6)
    assert scene.state.items["prize"].holder == "me"
    assert (Do("me", "pick:hut-door-1") in moves) == (door == "locked")


def test_it_does_not_enter_a_race_that_it_has_lost():
    def prepare(state):
        state.secret = "theirs"
        state.markers = {id: Marker(id, "search", at(x, 24), "heroes") for id, x in (("ours", 4), ("theirs", 44))}

    pair = [model(f"me-{number}", WALKER, 20, 23 + 2 * number) for number in range(2)]
    idle = [model(f"idle-{number}", profile("Post", "hero", move=0), 2, 2 + 2 * number) for number in range(2)]
    rival = model("foe", profile("Rival", "monster", morale=0), 46, 28)
    scene = Scene(*pair, *idle, rival, search=SEARCH, prepare=prepare)
    play_on(scene)
    assert all(scene[id].at[0] < 2000 for id in ("me-0", "me-1"))
