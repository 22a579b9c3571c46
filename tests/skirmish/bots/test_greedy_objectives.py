"""The greedy bot pursues made-up scenarios from their declarations alone."""

from tests.skirmish.bots.playing import STATUE, WALKER, decide, deeds_in, play_on, shots_in, soldier
from tests.skirmish.scene import WEST, Scene, at, model, profile
from timescoop.skirmish.board.measure import INCH, apart

FAR_OFF = model("foe", STATUE, 46, 46)
BEACON = {"id": "beacon", "name": "the beacon", "at": [30, 10], "radius": 1}
TAKEN = {"id": "taken", "when": {"who": "monsters", "in": "beacon"}, "winner": "monsters", "text": "It is taken."}
RUNNER = profile("Runner", "monster", morale=0)
FREED = {
    "id": "untie",
    "label": "Untie {it}",
    "by": {"who": "heroes"},
    "target": {"who": "hostage", "is": "bound"},
    "then": [{"do": "rescue"}],
}
WAY_HOME = {
    "standard_vp": False,
    "exits": [{"by": {"who": "heroes"}, "edges": ["west"]}],
    "scoring": [{"side": "heroes", "vp": 1, "text": "Home", "each": {"who": "hostage", "is": "escaped"}}],
}


def test_it_goes_to_light_a_beacon_that_wins_the_game():
    lighting = {"id": "light", "label": "Light it", "by": {"who": "heroes"}, "at": "beacon"}
    scenario = {
        "zones": [BEACON],
        "clocks": [{"id": "flame", "name": "Flame"}],
        "actions": [lighting | {"then": [{"do": "set", "clock": "flame", "to": 1}]}],
        "endings": [{"id": "lit", "when": {"clock": "flame"}, "winner": "heroes", "text": "It burns."}],
    }
    scene = Scene(model("me", WALKER, 6, 20), FAR_OFF, scenario=scenario)
    play_on(scene, turns=3)
    assert (scene.match.result.winner, scene.match.result.ended_by) == ("heroes", "lit")


def test_it_rescues_a_hostage_and_stays_until_the_hostage_is_out():
    hostage = model("hostage", WALKER, 20, 20, tags=["hostage"], status="bound")
    scene = Scene(model("me", WALKER, 4, 20), hostage, FAR_OFF, scenario=WAY_HOME | {"actions": [FREED]})
    moves = play_on(scene, turns=8)
    assert deeds_in(moves) == ["scenario.untie:hostage"]
    assert [move.model for move in moves if getattr(move, "leave", False)] == ["hostage", "me"]
    assert scene.match.result.winner == "heroes"


def test_it_does_not_leave_by_an_exit_that_would_lose_the_game():
    behind = WAY_HOME | {"scoring": [{"side": "monsters", "vp": 1, "text": "Alive", "each": {"who": "monsters"}}]}
    scene = Scene(soldier("me", 2, 20), FAR_OFF, scenario=behind)
    play_on(scene)
    assert scene["me"].playing


def test_a_defender_shoots_whoever_is_nearest_to_winning():
    turret = profile("Turret", "hero", move=0, weapons=[{"name": "Gun", "range": 48, "hit": 4, "str": 4}])
    runners = model("nearer-to-me", RUNNER, 10, 22, WEST), model("nearer-to-it", RUNNER, 24, 12, WEST)
    scene = Scene(model("me", turret, 4, 20), *runners, scenario={"zones": [BEACON], "endings": [TAKEN]})
    assert shots_in(play_on(scene)) == [("gun", "nearer-to-it")]


def test_a_guard_cuts_a_runner_off_and_does_not_trail_after_it():
    guard = profile("Guard", "hero", morale=0, weapons=[{"name": "Axe", "range": "melee", "hit": 3, "str": 5}])
    both = model("me", guard, 34, 34), model("foe", RUNNER, 2, 10)
    there = decide(Scene(*both, scenario={"zones": [BEACON], "endings": [TAKEN]})).to
    # Straight at the runner would leave it 18" from the beacon, and straight at the beacon 12.3".
    assert apart(there, at(30, 10)) < 14 * INCH
