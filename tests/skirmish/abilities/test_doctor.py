import pytest

from tests.skirmish.scene import Scene, at, model, profile
from tests.skirmish.sets import FOE, HUMAN, THUG, crowd, house, initiative, left
from timescoop.engine.decisions import Reply
from timescoop.engine.dice import ScriptedDice
from timescoop.skirmish.position.moves import Do, End, Interject, Move, Shoot

DOCTOR = model("doctor", "Doctor", 10, 10)
SURPRISE = Interject("doctor", "surprise")
COMPANION = profile("Friend", "hero", abilities=["Companion"])
PARTY = (DOCTOR, model("jo", COMPANION, 12, 10), model("sarah", COMPANION, 8, 10), model("ben", HUMAN, 10, 8), FOE)


def cost_of_moving(scene, id):
    before, (x, y) = left(scene), scene[id].at
    scene.play(Move(id, (x, y - 10)))
    return before - left(scene)


def test_the_doctor_leads_two_companions():
    """SK-OWN-doctor-leader, SK-CAST-RULING-7"""
    scene = Scene(*PARTY)
    scene.play(Move("doctor", at(10, 12)), picks=["jo", "sarah"])

    assert "ben" not in [pick.label for pick in scene.asked[1].choice.picks]
    assert [cost_of_moving(scene, id) for id in ("jo", "sarah", "ben")] == [0, 0, 1]


def test_the_doctor_leads_just_one_of_anyone_else():
    """SK-OWN-doctor-leader, SK-CAST-RULING-7"""
    scene = Scene(*PARTY)
    scene.play(Move("doctor", at(10, 12)), picks=["ben"])

    assert [cost_of_moving(scene, id) for id in ("ben", "jo")] == [0, 1]


@pytest.mark.parametrize(("face", "state"), [(4, "open"), (3, "locked")])
def test_the_sonic_opens_a_lock_two_inches_away_on_a_four(face, state):
    """SK-OWN-doctor-sonic: the wall's face is at 19.9"."""
    scene = Scene(model("doctor", "Doctor", 17.4, 20), FOE, map=house(state="locked"))
    scene.play(Do("doctor", "sonic:house-door-1"), ("Sonic Screwdriver", face))

    assert (scene.state.doorways["house-door-1"].state, scene.state.stack[-1].actions) == (state, 1)


def test_the_sonic_opens_nothing_farther_off():
    """SK-OWN-doctor-sonic"""
    scene = Scene(model("doctor", "Doctor", 17.39, 20), FOE, map=house(state="locked"))

    scene.refuses(Do("doctor", "sonic:house-door-1"), "SK-ACTION-standard")


def test_surprise_comes_between_an_enemys_actions_once_a_game():
    """SK-OWN-doctor-surprise, SK-CAST-RULING-6"""
    scene = Scene(DOCTOR, FOE, acting="monsters")
    scene.play(Move("foe", at(40, 46)))
    scene.play(SURPRISE, side="heroes")
    assert scene.match.due() == ["heroes"]

    scene.play(Move("doctor", at(22, 10), run=True))
    scene.play(End())
    scene.play(Move("foe", at(34, 46)), side="monsters")
    scene.play(End())
    scene.play(Move("doctor", at(28, 10)))

    assert (scene["doctor"].at, scene["foe"].at) == (at(28, 10), at(34, 46))
    scene.refuses(SURPRISE, "SK-ACTION-standard", side="heroes")


def test_surprise_is_a_free_second_activation():
    """SK-OWN-doctor-surprise"""
    scene = Scene(DOCTOR, *crowd(3, y=40), FOE)
    scene.play(Move("doctor", at(22, 10), run=True))
    scene.play(SURPRISE)
    scene.play(Move("doctor", at(34, 10), run=True))
    assert "End this activation" in scene.refuses(Move("doctor", at(35, 10)), "SK-ACTION-two")
    scene.play(End())

    assert (scene["doctor"].at, left(scene), scene.match.due()) == (at(34, 10), 1, ["heroes"])


def test_nobody_else_acts_in_the_enemys_phase_but_a_follower_acts_free_later():
    scene = Scene(*PARTY, acting="monsters")
    scene.play(SURPRISE, side="heroes", picks=["ben"])
    scene.refuses(Move("ben", at(10, 7)), "SK-TURN-phases")
    scene.play(End())
    scene.play(End(), side="monsters")

    assert cost_of_moving(scene, "ben") == 0


def test_he_names_no_followers_once_his_sides_phase_is_over():
    scene = Scene(*PARTY)
    scene.play(End())
    scene.play(SURPRISE, side="heroes")

    assert (scene.asked, scene.rules()) == ([], ["SK-OWN-doctor-surprise"])


def test_stunning_the_acting_auton_ends_its_activation():
    scene = Scene(DOCTOR, model("auton", "Auton", 20, 10), *crowd(2, THUG, y=40), acting="monsters")
    scene.play(Move("auton", at(14, 10)))
    scene.play(SURPRISE, side="heroes")
    scene.play(Shoot("doctor", "sonic-screwdriver", "auton", aim=True), ("to hit", 6))

    scene.refuses(Shoot("auton", "blaster", "doctor"), "SK-STATUS-stunned", side="monsters")


def test_surprise_pressed_during_a_question_waits_for_the_action_to_end():
    """SK-CAST-RULING-6"""
    scene = Scene(DOCTOR, model("auton", "Auton", 5, 10), acting="monsters")
    match = scene.match
    match.dice, match.answer_for = ScriptedDice(("to hit", 6), ("to wound", 6)), lambda view, question: None
    match.play("monsters", Shoot("auton", "blaster", "doctor"))
    events = match.play("heroes", SURPRISE)
    while match.question:
        events += match.play("heroes", Reply(0))

    assert [event.rule for event in events][-2:] == ["SK-DAMAGE-wounded", "SK-OWN-doctor-surprise"]
    assert match.due() == ["heroes"]


def test_surprise_is_not_renewed_by_a_new_turn():
    """SK-OWN-doctor-surprise"""
    scene = Scene(DOCTOR, FOE)
    for move in (SURPRISE, End(), End()):
        scene.play(move)
    scene.play(End(), *initiative(6, 1))

    assert (scene.state.turn, scene.match.interjections("heroes")) == (2, [])


def test_a_stunned_doctor_springs_no_surprise():
    scene = Scene(model("doctor", "Doctor", 10, 10, stunned_in=1, prone=True), *crowd(1), FOE)

    assert scene.match.interjections("heroes") == []


def test_a_shot_with_surprise_in_the_end_phase_leaves_him_next_turns_shot():
    stunned = model("ben", HUMAN, 8, 10, stunned_in=0, prone=True)
    scene = Scene(DOCTOR, stunned, model("auton", "Auton", 15, 10), FOE)
    shot = Shoot("doctor", "sonic-screwdriver", "auton", aim=True)
    scene.play(End())
    match = scene.match
    match.dice, match.answer_for = ScriptedDice(("recovery", 1)), lambda view, question: None
    match.play("monsters", End())
    match.play("heroes", SURPRISE)
    match.play("heroes", Reply(0))

    scene.play(shot, ("to hit", 1), *initiative(6, 1))
    scene.play(shot, ("to hit", 6))

    assert scene["auton"].stunned_in == 2


def test_the_sonic_stuns_an_auton_and_does_nothing_to_a_man():
    """SK-OWN-doctor-sonic-stun"""
    scene = Scene(DOCTOR, model("auton", "Auton", 13, 10), model("thug", THUG, 11, 13))
    scene.refuses(Shoot("doctor", "sonic-screwdriver", "thug"), "SK-OWN-doctor-sonic-stun")
    scene.play(Shoot("doctor", "sonic-screwdriver", "auton"), ("to hit", 4))

    assert (scene["auton"].stunned, scene["auton"].hits, scene["auton"].recovery_bonus) == (True, 1, 1)
