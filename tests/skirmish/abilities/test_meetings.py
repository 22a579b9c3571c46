"""Where the heroes' and villains' own rules meet each other, and the core's."""

import pytest

from tests.skirmish.abilities.stage import offered, run, staged
from tests.skirmish.fights import end_turn, hero, locked, soldier, throws, thug
from tests.skirmish.scene import WEST, model
from timescoop.skirmish.position.model import Thrall
from timescoop.skirmish.position.moves import Do, End, FightNow, Shoot
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import melee, morale, wounds

AMBASSADOR = model("ambassador", "Ambassador of Death", 20, 20, disguised=True)
PRINT = model("print", "Zygon Body Print", 20, 20, WEST, disguised=True)


def test_the_sonic_stuns_someone_who_has_been_taken_over():
    """SK-OWN-doctor-sonic-stun: hypnosis and Mind Control both leave a model Controlled."""
    puppet = soldier(15, 20, side="monsters", thrall=Thrall("heroes", "SK-ABILITY-hypnotise"))
    scene = staged(model("doctor", "Doctor", 12, 20), puppet)
    scene.play(Shoot("doctor", "sonic screwdriver", "soldier"), ("to hit", 4))

    assert scene["soldier"].stunned


def test_radiation_is_a_hit_that_armour_may_stop_and_the_invulnerable_ignore():
    """SK-OWN-ambassador-radiation"""
    scene = staged(AMBASSADOR, model("guard", "Chancellery Guard", 15, 20), model("omega", "Omega", 23, 20))
    end_turn(scene, ("Body Armour", 5))

    assert (scene["guard"].hits, scene["omega"].hits, throws(scene, "to wound")) == (1, 3, [])


def test_whoever_radiation_kills_was_felled_by_the_ambassador_which_keeps_its_disguise():
    """SK-OWN-ambassador-radiation"""
    scene = staged(AMBASSADOR, soldier(15, 20))
    end_turn(scene, ("to wound", 5))

    assert (scene["soldier"].felled_by, scene["ambassador"].disguised) == ("ambassador", True)


def test_omega_is_not_asked_to_cancel_a_hit_that_can_do_no_harm():
    """SK-OWN-gel-will: Str 1 against Def 4."""
    cast = model("k9", hero(weapons=[{"name": "Pea", "range": 9, "hit": 4, "str": 1}]), 16, 20)
    scene = staged(
        cast, model("gel", "Gel Guard", 20, 20), model("omega", "Omega", 30, 30), flags=["anti-matter-universe"]
    )
    scene.play(Shoot("k9", "pea", "gel"), ("to hit", 6))

    assert (scene.asked, scene["omega"].notes) == ([], ())


@pytest.mark.parametrize(("master", "servant"), [("Omega", "Gel Guard"), ("Toymaker", "Toy"), ("Nestene", "Auton")])
def test_those_in_reserve_lose_their_controller_too(master, servant):
    """SK-ABILITY-controlled, SK-OWN-nestene-controller"""
    scene = staged(model("master", master, 20, 20), model("late", servant, 30, 30, status="waiting"))
    run(wounds.wound(scene.state, "master", 3))

    assert scene["late"].uncontrolled


def test_a_gel_guard_that_arrives_after_omega_has_fallen_falls_apart():
    """SK-OWN-plastic-uncontrolled"""
    assert staged(model("gel", "Gel Guard", 30, 30, uncontrolled=True))["gel"].lost


def test_a_print_told_to_lead_an_enemy_does_so_though_a_friend_is_near():
    """SK-OWN-zygon-print-leader"""
    scene = staged(PRINT, soldier(15, 20), thug(22, 20), acting="monsters")
    scene.play(Do("print", "mislead:soldier"))

    assert (scene.state.stack[-1].model, act.cost_of(scene.state, scene["thug"])) == ("soldier", 1)


def test_a_print_that_follows_a_leader_leads_nobody():
    """SK-OWN-zygon-print-leader, SK-RULING-8"""
    scene = staged(PRINT, soldier(15, 20), acting="monsters")
    scene.state.mark("print", act.LED)
    scene.refuses(Do("print", "mislead:soldier"), "SK-OWN-zygon-print-leader")


def test_one_whom_morbius_reaches_in_its_own_phase_may_still_act():
    """SK-OWN-morbius-rage"""
    cast = model("morbius", "Morbius", 20, 20, WEST), model("victim", hero(str=0, morale=0), 19, 20), soldier(20, 24)
    scene = staged(*cast, prepare=locked(("morbius", "victim")))
    scene.play(FightNow("victim"), ("to hit", 4), ("to wound", 2), ("Rage", 3))

    assert offered(scene, "soldier")["break-away"].refusal is None
    scene.play(End())
    assert not throws(scene, "to hit")


def test_a_mortars_spotter_must_see_the_level_that_is_aimed_at():
    """SK-OWN-team-mortar"""
    tower = {
        "decks": [{"points": [[28, 18], [32, 18], [32, 22], [28, 22]]}],
        "barriers": [{"kind": "wall", "points": [[20, 10], [20, 30]]}],
    }
    scene = staged(model("team", "Mortar Team", 5, 20), soldier(10, 25), thug(28.6, 20, level=1), map=tower)
    scene.play(Shoot("team", "mortar", "thug"), ("to hit", 4), ("to wound", 1))

    assert throws(scene, "to hit")[0].needs == "4+"


def test_romana_keeps_her_training_when_a_tie_has_already_saved_her():
    """SK-OWN-romana-academy, SK-OWN-cyber-mind-control: 8 + 3 against 10 + 1."""
    scene = staged(model("it", "Early Cyberman", 20, 20), model("romana", "Romana I", 17, 20), acting="monsters")
    scene.play(Do("it", "mind-control:romana"), ("opposed test", 3), ("opposed test", 1))

    assert (scene["romana"].thrall, scene["romana"].spent) == (None, ())


@pytest.mark.parametrize(
    ("leader", "follower", "stranger"),
    [
        ("President", "Time Lord", "UNIT Soldier"),
        ("Outsider Leader", "Outsider", "Civilian"),
        ("Warrior Leader", "Warrior", "Civilian"),
        ("Yates", "Civilian", "Thal"),
        ("Nestene", "Auton", "Master"),
    ],
)
def test_a_leader_lends_morale_only_to_those_whom_it_could_lead(leader, follower, stranger):
    """SK-ABILITY-leader-morale, SK-OWN-president-leader, SK-OWN-unit-rank, SK-OWN-nestene-leader"""
    scene = staged(model("leader", leader, 20, 20), model("a", follower, 23, 20), model("b", stranger, 17, 20))

    assert [bool(morale.morale_roll(scene.state, scene[id], "fear").modifiers) for id in "ab"] == [True, False]


@pytest.mark.parametrize(
    ("captor", "victim", "allowed"),
    [("Special Weapon Dalek", "Civilian", False), ("K1", "Sarah Jane", True), ("Draconian", "Civilian", True)],
)
def test_scruples_allow_a_capture_but_having_no_melee_attack_does_not(captor, victim, allowed):
    """SK-OWN-special-dalek-gun, SK-OWN-k1-compassion, SK-OWN-draconian-honour"""
    scene = staged(model("it", captor, 20, 20, WEST), model("victim", victim, 19, 20, prone=True))

    assert (melee.cannot_corner(scene.state, scene["it"], scene["victim"]) is None) == allowed


@pytest.mark.parametrize(
    ("doer", "other", "deed"),
    [
        ("Mondasian Cyberman", "UNIT Soldier", "mind-control"),
        ("UNIT Soldier", "Toy", "dice"),
        ("Dalek", "Lackey", "turn-on"),
    ],
)
@pytest.mark.parametrize("aloft", [False, True])
def test_a_model_in_the_air_is_too_far_off_for_what_is_done_at_arms_length(doer, other, deed, aloft):
    """SK-ABILITY-flyer, SK-OWN-cyber-mind-control, SK-OWN-toy-contest, SK-OWN-lackey-in-the-way"""
    it = model("it", doer, 20, 20, aloft=aloft, changes={"gains": ["Flyer"]})
    scene = staged(it, model("other", other, 21, 20), acting=it[3]["side"])

    assert (f"{deed}:other" in offered(scene, "it")) != aloft
