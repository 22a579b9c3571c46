"""What the heroes' cards count, and the edges of their own rules."""

import pytest

from tests.skirmish.abilities.stage import card, rationed, staged, step
from tests.skirmish.abilities.story import log, shown
from tests.skirmish.abilities.test_others import ALIEN, BOSS
from tests.skirmish.abilities.test_toymaker import TOY, contest
from tests.skirmish.fights import SPARES, hero, monster, needs, offers, reserves, soldier, throws, thug
from tests.skirmish.scene import Scene, model
from timescoop.skirmish.position.moves import Do, Interject, Shoot
from timescoop.skirmish.rules import luck


def test_the_doctors_card_shows_whether_he_still_has_his_surprise():
    """SK-OWN-doctor-surprise"""
    scene = staged(model("doctor", "Doctor", 20, 20))
    assert shown(scene, "doctor").counters["Surprise"] == 1
    scene.play(Interject("doctor", "surprise"))

    assert shown(scene, "doctor").counters["Surprise"] == 0


def test_romanas_card_shows_whether_she_has_used_her_training():
    """SK-OWN-romana-academy"""
    scene = staged(TOY, model("romana", "Romana I", 16, 20))
    assert shown(scene, "romana").counters["Academy Trained"] == 1
    scene.play(Do("romana", "outwit:toy"), *contest(1, 6), *contest(6, 1), picks=["Academy"])

    assert shown(scene, "romana").counters["Academy Trained"] == 0


def test_a_one_leaves_ace_a_single_grenade():
    """SK-OWN-ace-grenades"""
    scene = staged(model("ace", "Ace", 10, 20), dice=[("grenades", 1)])

    assert [each.uses_left for each in shown(scene, "ace").weapons if each.name == "Grenade"] == [1]
    assert "ace looks in her rucksack." in log(scene)


def test_a_companion_with_no_doctor_may_start_anywhere():
    """SK-OWN-doctor-companions"""
    scene = staged(model("liz", "Liz", 20, 20))

    assert not any(each.starts_near(scene.state, scene["liz"]) for each in scene["liz"].card.abilities)


@pytest.mark.parametrize(
    ("bearer", "line"),
    [
        (model("it", "President", 20, 20), "it brings the Sash of Rassilon."),
        (model("it", "Auton", 20, 20, options=["Nestene Energy Unit"]), "it carries a Nestene Energy Unit."),
    ],
)
def test_the_log_says_who_brings_an_artifact(bearer, line):
    """SK-OWN-president-artifacts, SK-OWN-nestene-energy-unit"""
    assert line in log(staged(bearer))


def test_a_sceptic_who_finds_a_monster_near_as_he_activates_does_not_roll():
    """SK-OWN-administrator-sceptical"""
    scene = staged(BOSS, thug(30, 20))
    step(scene, "boss")

    assert (throws(scene, "Sceptical"), "boss has seen a monster for himself." in log(scene)) == ([], True)


def test_the_enemy_is_offered_the_sceptics_unique_friends_first_and_then_the_armed():
    """SK-OWN-administrator-sceptical"""
    star = model("star", hero("Star", unique=True), 20, 23)
    scene = staged(BOSS, model("clerk", hero(), 22, 20), soldier(17, 20), star)
    step(scene, "boss", ("Sceptical", 5))

    assert offers(scene.asked[0]) == ["star", "soldier", "clerk"]
    assert "star loses the turn in arguing." in log(scene)


@pytest.mark.parametrize(("tested", "foe"), [("Civilian", ALIEN), ("Security Guard", monster(defence=9))])
def test_a_guard_is_not_cured_of_fear_by_anothers_test_or_by_a_test_for_something_else(tested, foe):
    """SK-OWN-others-fear"""
    scene = staged(model("it", tested, 20, 20), model("guard", "Security Guard", 5, 30), thug(25, 20, kind=foe))
    step(scene, "it", ("Morale test", 1, 1))

    assert [shown(scene, id).remarks for id in ("it", "guard")] == [[], []]


@pytest.mark.parametrize(("by", "seat"), [(["third"], "others"), ([], "monsters")])
def test_the_second_try_at_yates_belongs_to_whoever_is_working_on_him(by, seat):
    """SK-OWN-yates-convinced, SK-CAST-RULING-10: with nobody named, it is his opponent's."""
    scene = Scene(model("yates", "Yates", 20, 20), *SPARES, thug(30, 30, "third", side="others"))
    found = luck.free_ones(scene.state, [scene[id] for id in ("yates", *by)], "control")

    assert [each.seat for each in found] == [seat]


def test_a_force_with_too_many_grenades_is_told_how_many_to_give_up():
    """SK-OWN-unit-arms: five soldiers may have one."""
    plain, grenadier = card("UNIT Soldier"), card("UNIT Soldier", "SMG", "Grenade")

    assert "from 2 soldiers" in rationed(*[grenadier] * 3, plain, plain)[1]


@pytest.mark.parametrize("others", [[], [soldier(40, 20, stunned_in=1)]])
def test_a_mortar_team_is_not_its_own_spotter_and_nor_is_a_stunned_friend(others):
    """SK-OWN-team-mortar"""
    scene = Scene(model("team", "Mortar Team", 8, 20), thug(27.5, 20), *others, *reserves("monster"))
    scene.play(Shoot("team", "mortar", "thug"), ("to hit", 5), ("to wound", 1))

    assert needs(scene, "to hit") == ["5+"]
