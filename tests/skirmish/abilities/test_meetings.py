"""Where the cast's own rules meet each other, and the core's."""

import pytest

from tests.skirmish.abilities.stage import offered, staged
from tests.skirmish.fights import end_turn, hero, locked, soldier, throws, thug
from tests.skirmish.scene import WEST, Scene, at, model
from timescoop.engine.dice import ScriptedDice
from timescoop.engine.run import play
from timescoop.skirmish.abilities.monsters.programs import Program, duty, install
from timescoop.skirmish.frames import Activation, Moment
from timescoop.skirmish.moves import Do, End, FightNow, Interject, Shoot
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import deeds, hooks, melee, morale, wounds
from timescoop.skirmish.state import Item, Thrall

AMBASSADOR = model("ambassador", "Ambassador of Death", 20, 20, disguised=True)
PRINT = model("print", "Zygon Body Print", 20, 20, WEST, disguised=True)
GRAB = ("opposed test", 6), ("opposed test", 1)


def run(rule, *dice):
    play(rule, ScriptedDice(*dice))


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


def test_an_uncontrolled_auton_has_def_two_against_a_fall_as_well():
    """SK-OWN-auton-uncontrolled: Str 3 wounds Def 2 on 3+."""
    scene = staged(model("auton", "Auton", 20, 20, uncontrolled=True))

    assert wounds.mishap(scene.state, scene["auton"], 3).needed == 3


def test_a_side_whose_last_yeti_has_lost_its_sphere_is_beaten():
    """SK-OWN-yeti-sphere"""
    cast = model("man", hero(agi=6, morale=0), 19, 20), model("yeti", "Yeti", 20, 20, WEST)
    scene = Scene(*cast, prepare=locked(("man", "yeti")))
    scene.play(Do("man", "grab:yeti"), *GRAB)
    scene.play(End(), ("to hit", 1))

    assert scene.state.result.ended_by == "side-gone"


def test_a_side_whose_last_servitor_is_shut_down_is_beaten():
    """SK-OWN-servitor-program"""
    cast = model("man", hero(abilities=["Sabotage"], str=0, morale=0), 19, 20)
    scene = Scene(cast, model("robot", "Servitor", 20, 20, side="monsters"))
    scene.play(Do("man", "sabotage:robot"), ("Int test", 2, 3))
    scene.play(End())

    assert scene.state.result.ended_by == "side-gone"


@pytest.mark.parametrize("robot", ["Voc", "Servitor"])
def test_tampering_with_an_enemys_robot_gives_a_disguise_away(robot):
    """SK-OWN-voc-principle, SK-OWN-servitor-program"""
    scene = staged(model("spy", "Kettlewell", 19, 20, disguised=True), model("robot", robot, 20, 20), acting="monsters")
    scene.play(Do("spy", "mend:program:robot"), ("Int test", 5, 6))

    assert not scene["spy"].disguised


def test_a_wax_copy_that_is_led_away_captive_is_not_back_in_reserve():
    """SK-OWN-auton-wax-copy"""
    scene = staged(model("copy", "Auton Copy", 30, 30, options=["In reserve"]), soldier(10, 10), acting="monsters")
    run(hooks.announce(scene.state, Moment("setup")))
    scene.play(Interject("soldier", "wax-copy"))
    scene.state.edit("copy", captor="spare-hero-0", status="away")

    assert list(deeds.interjections(scene.state, "monsters")) == []


def test_a_wax_copy_cannot_replace_one_of_its_own_side_for_the_points():
    """SK-OWN-auton-wax-copy"""
    stolen = thug(10, 10, side="heroes", thrall=Thrall("monsters", "SK-ABILITY-hypnotise"))
    scene = staged(model("copy", "Auton Copy", 30, 30, status="waiting"), stolen, acting="monsters")

    assert "thug" not in {victim.id for victim, _ in deeds.interjections(scene.state, "monsters")}


def test_plastic_that_finds_no_room_is_not_left_waiting_to_arrive():
    """SK-OWN-plastic-animate"""
    walled_in = {"size": [48, 48], "areas": [{"kind": "solid", "points": [[0, 0], [48, 0], [48, 48], [0, 48]]}]}
    cast = model("nestene", "Nestene", 30, 30), model("auton", "Auton", 40, 40), soldier(10, 10)
    scene = Scene(*cast, acting="monsters", map=walled_in)
    scene.play(Interject("nestene", "animate"), ("animation", 4), ("distance", 1))

    assert set(scene.state.models) == {"nestene", "auton", "soldier"}


def test_a_model_that_arrives_late_still_brings_its_energy_unit_and_only_one():
    """SK-OWN-nestene-energy-unit"""
    scene = staged(model("auton", "Auton", 30, 30, options=["Nestene Energy Unit"]))
    assert [item.holder for item in scene.state.items.values()] == ["auton"]
    scene.state.items.clear()
    end_turn(scene)

    assert not scene.state.items


def test_an_axon_copy_that_arrives_late_still_takes_a_shape():
    """SK-OWN-axon-replace"""
    scene = staged(model("copy", "Axon Copy", 30, 30), soldier(10, 10))

    assert [gun.name for gun in scene["copy"].card.guns] == ["Rifle"]


def test_an_axon_cannot_pass_for_an_enemy_while_it_holds_a_captive():
    """SK-OWN-axon-replace"""
    cast = model("axon", "Humanoid Axon", 20, 20), soldier(19, 20, captor="axon"), soldier(15, 20, id="other")
    staged(*cast, acting="monsters").refuses(Do("axon", "replace"), "SK-OWN-axon-replace")


def test_a_cybermat_that_is_given_a_free_activation_has_none_to_share():
    """SK-OWN-cybermat-unnoticed"""
    scene = staged(model("one", "Cybermat", 20, 20), model("two", "Cybermat", 25, 20), acting="monsters")
    run(act.open_activation(scene.state, Activation("monsters", "one", extra=True)))

    assert act.cost_of(scene.state, scene["two"]) == 1


def test_a_varga_plant_that_is_off_the_table_pricks_nobody():
    """SK-OWN-varga-thorns"""
    scene = staged(model("plant", "Varga Plant", 20, 20, status="away"), soldier(21, 20))
    end_turn(scene)

    assert not throws(scene, "Agi test")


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


def test_a_nestene_that_is_alone_can_still_animate_plastic():
    """SK-OWN-plastic-animate"""
    scene = Scene(model("nestene", "Nestene", 30, 30), soldier(10, 10), acting="monsters")
    scene.play(Interject("nestene", "animate"), ("animation", 4), ("distance", 3))

    assert scene["animated-plastic-1"].playing


def test_a_servitor_protects_an_item_wherever_it_is_carried():
    """SK-OWN-servitor-protect"""
    scene = staged(model("robot", "Servitor", 20, 20), soldier(30, 20))
    install(scene.state, "robot", Program("protect", "box"))
    goals = []
    for holder in (None, "soldier"):
        scene.state.items["box"] = Item("box", "Box", "prize", at(10, 10), holder)
        goals += duty(scene.state, scene["robot"]).goals

    assert goals == [at(10, 10), at(30, 20)]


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
