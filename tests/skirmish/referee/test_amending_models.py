from random import Random

import pytest

from tests.skirmish.fights import SPARES, soldier, thug
from tests.skirmish.referee.meddling import amend, form_called, refusal, reloaded
from tests.skirmish.scenarios.test_format import prepared
from tests.skirmish.scene import WEST, Scene, at, model
from tests.skirmish.test_random_games import started
from timescoop.engine.bots import RandomBot, play_bot
from timescoop.engine.dice import ScriptedDice, SeededDice
from timescoop.engine.errors import BadInput, IllegalMove
from timescoop.engine.match import Match
from timescoop.skirmish.abilities.vehicles import seats
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.position.frames import Activation, Fight
from timescoop.skirmish.position.moves import Arrange, Deploy, Do, End, FightNow, Move, Ready, Shoot
from timescoop.skirmish.position.things import Item
from timescoop.skirmish.rules import luck, morale, victory

ROCK_AND_GANTRY = {
    "areas": [{"kind": "rock", "points": [[28, 28], [32, 32]]}],
    "decks": [{"points": [[2, 30], [8, 36]]}],
}


def scene_of(*more, **keys):
    return Scene(soldier(10, 20), thug(20, 20), *more, *SPARES, map=ROCK_AND_GANTRY, **keys)


def pairs(scene):
    return [(each.entrant, each.other) for each in scene.state.contacts]


def test_a_model_moved_against_an_enemy_is_in_melee_until_it_is_moved_away():
    scene = scene_of()

    assert amend(scene.match, "move:soldier", to=at(19, 20), facing=10) == [
        "soldier is moved to (19, 20) and turned to face 10°.",
        "soldier is in melee with thug.",
    ]
    assert pairs(scene) == [("soldier", "thug")]
    amend(scene.match, "move:thug", facing=90)
    assert pairs(scene) == [("soldier", "thug")]
    amend(scene.match, "move:thug", to=at(5, 33), level=1)
    assert (pairs(scene), scene["thug"].at, scene["thug"].level) == ([], at(5, 33), 1)


@pytest.mark.parametrize(
    ("form", "values", "said"),
    [
        ("move:soldier", {"to": at(0.4, 20)}, "would be off the table"),
        ("move:soldier", {"to": [10**30, 5]}, "would be off the table"),
        ("move:soldier", {"to": at(19.01, 20)}, "would overlap thug"),
        ("move:soldier", {"to": at(27.6, 30)}, "other terrain is in the way"),
        ("move:soldier", {"level": 1}, "past the edge"),
        ("move:soldier", {"to": at(10, 20)}, "would change nothing"),
        ("edit:soldier", {}, "would change nothing"),
        ("edit:soldier", {"hits": 0}, "a whole number from 1 to 1"),
        ("profile:soldier", {"def": 31}, "a whole number from 0 to 30"),
        ("profile:soldier", {"name": "!!"}, "needs a letter or a digit"),
        ("profile:soldier", {"name": "x" * 81}, "80 characters"),
        ("capture", {"captive": "soldier", "captor": "thug"}, "is not touching"),
        ("give-ability", {"model": "soldier", "ability": "The Doctor's Ship"}, "is not for models"),
        ("add-model", {"profile": "Dalek", "side": "monsters", "to": at(30, 30)}, "other terrain is in the way"),
    ],
)
def test_what_cannot_be_is_refused_and_changes_nothing(form, values, said):
    assert said in refusal(scene_of().match, form, **values)


def test_a_form_for_a_model_that_has_gone_is_refused():
    scene = scene_of()
    amend(scene.match, "remove:soldier")

    with pytest.raises(BadInput, match="not there to be changed"):
        SKIRMISH.amend(scene.state, "move:soldier", {"facing": 5})


def test_no_more_than_four_can_be_put_in_melee_with_one_model():
    """SK-MELEE-crowd"""
    scene = scene_of(*(soldier(2, 2 + 2 * n, id=f"s{n}") for n in range(4)))
    for n, (x, y) in enumerate([(21, 20), (20.5, 20.87), (19.5, 20.87), (19, 20)]):
        amend(scene.match, f"move:s{n}", to=at(x, y))

    assert "too many in melee with thug" in refusal(scene.match, "move:soldier", to=at(20, 19))


def test_hits_luck_states_and_stats_are_edited_and_saved():
    scene = scene_of(model("doctor", "The Doctor", 5, 5))

    assert amend(scene.match, "edit:doctor", hits=2, luck=1, states=["prone", "acted"]) == [
        "doctor now has 2 Hits left.",
        "doctor now has 1 Luck.",
        "doctor is now prone.",
        "doctor is now activated this turn.",
    ]
    assert amend(scene.match, "profile:doctor", name="Theta", hits=5, agi=9, weapons=[]) == [
        "doctor is now called Theta.",
        "Theta now has Hits 5.",
        "Theta now has Agi 9.",
        "Theta no longer has the Sonic Screwdriver.",
    ]
    scene.refuses(Move("doctor", at(6, 5)), "SK-TURN-once")
    card = SKIRMISH.explain(reloaded(scene.match), "heroes", {"model": "doctor"}).card
    assert {each.name: each.now for each in card.stats if each.name in ("Hits", "Agi")} == {"Hits": 4, "Agi": 9}
    assert (card.counters["Luck"], [each.name for each in card.weapons]) == (1, ["Bare hands"])


def test_a_model_with_no_luck_can_be_given_some():
    scene = scene_of()
    amend(scene.match, "edit:soldier", luck=2)

    assert [each.owner for each in luck.on_offer(scene.state, [scene["soldier"]])] == ["soldier"]


def test_a_model_that_has_acted_can_be_let_fire_again_with_a_weapon_that_it_is_given():
    scene = scene_of(*(soldier(2, 2 + 2 * n, id=f"s{n}") for n in range(4)))
    scene.play(Shoot("soldier", "rifle", "thug"), ("to hit", 1))
    amend(scene.match, "edit:soldier", states=[])
    amend(scene.match, "give-weapon", model="soldier", weapon="Sniper Rifle")

    events = scene.play(Shoot("soldier", "sniper-rifle", "thug"), ("to hit", 1))

    assert "Sniper Rifle" in events[0].text


def test_what_is_used_up_can_be_restored():
    scene = scene_of(model("doctor", "The Doctor", 5, 5))
    surprise = scene.match.interjections("heroes")[0].move
    scene.play(surprise)
    assert scene.match.interjections("heroes") == []

    assert amend(scene.match, "edit:doctor", used=[]) == ["doctor has the full use of Surprise again."]
    assert scene["doctor"].spent == ()


def test_a_model_that_changes_sides_leaves_its_melee_and_fights_its_old_friends():
    scene = scene_of(soldier(18, 20, id="mate"))
    amend(scene.match, "move:soldier", to=at(19, 20))

    amend(scene.match, "edit:soldier", side="monsters")
    assert (pairs(scene), scene["soldier"].owner) == ([("soldier", "mate")], "monsters")
    amend(scene.match, "edit:soldier", obeys="heroes")
    assert (pairs(scene), scene["soldier"].owner, scene["soldier"].side) == (
        [("soldier", "thug")],
        "monsters",
        "heroes",
    )


def test_a_captive_is_free_once_its_captor_is_stunned_moved_or_removed():
    for form, values in [("edit", {"states": ["stunned"]}), ("move", {"to": at(25, 20)}), ("remove", {"fate": "gone"})]:
        scene = scene_of()
        amend(scene.match, "move:soldier", to=at(19, 20))
        amend(scene.match, "capture", captive="soldier", captor="thug")
        assert (scene["soldier"].captor, pairs(scene)) == ("thug", [])

        assert "soldier is free." in amend(scene.match, f"{form}:thug", **values)
        assert scene["soldier"].free


def test_one_who_was_captured_this_turn_still_was_when_the_turn_is_renumbered():
    """SK-CAPTURE-escape: it may not struggle until a later turn."""
    scene = scene_of()
    amend(scene.match, "move:soldier", to=at(19, 20))
    amend(scene.match, "capture", captive="soldier", captor="thug")
    amend(scene.match, "turn", turn=5)

    with pytest.raises(IllegalMove, match="captured only this turn"):
        scene.play(Do("soldier", "break-free"))


def test_a_casualty_counts_as_a_loss_and_scores_until_it_is_brought_back():
    """SK-VP-unique: the Doctor's 3 Hits are 3 VP."""
    scene = scene_of(model("doctor", "The Doctor", 5, 5))
    scene.state.items["key"] = Item("key", "Key", "prize", (0, 0), "doctor")
    (lost, started_with), score = morale.losses(scene.state, "heroes"), victory.points(scene.state, "monsters")

    assert amend(scene.match, "remove:doctor") == ["doctor is removed as a casualty.", "doctor drops the Key."]
    assert morale.losses(scene.state, "heroes") == (lost + 1, started_with)
    assert (victory.points(scene.state, "monsters"), scene.state.items["key"].at) == (score + 3, at(5, 5))

    amend(scene.match, "return:doctor", to=at(6, 6), hits=2)
    assert (scene["doctor"].playing, scene["doctor"].hits, victory.points(scene.state, "monsters")) == (True, 2, score)
    amend(scene.match, "remove:doctor", fate="gone")
    assert morale.losses(scene.state, "heroes") == (lost, started_with - 1)


def test_removing_the_last_enemy_ends_the_game():
    scene = Scene(soldier(10, 20), thug(20, 20))
    amend(scene.match, "remove:thug")

    assert (scene.match.result.winner, SKIRMISH.forms(scene.state)) == ("heroes", [])


def test_the_model_that_is_acting_is_removed_and_play_goes_on():
    scene = scene_of(soldier(5, 5, id="mate"), soldier(7, 5, id="third"))
    scene.play(Move("soldier", at(11, 20)))
    assert isinstance(scene.state.stack[-1], Activation)

    assert amend(scene.match, "remove:soldier") == ["soldier is removed as a casualty."]
    assert scene.match.decision("heroes").prompt == "Choose a model to act."
    scene.play(Move("mate", at(5, 6)))


def test_it_is_removed_while_its_dice_are_awaited():
    scene = scene_of(soldier(5, 5, id="mate"))
    scene.match.typist = lambda roll: roll.seat
    scene.play(Shoot("soldier", "rifle", "thug"))
    assert scene.match.roll

    assert "returns to its start" in amend(scene.match, "remove:soldier")[-1]
    assert (scene.match.roll, scene.match.decision("heroes").prompt) == (None, "Choose a model to act.")


def test_a_change_elsewhere_leaves_the_awaited_roll_as_it_was():
    scene = scene_of(soldier(5, 5, id="mate"))
    scene.match.typist = lambda roll: roll.seat
    scene.play(Shoot("soldier", "rifle", "thug"))

    assert amend(scene.match, "move:mate", to=at(6, 5)) == ["mate is moved to (6, 5)."]
    assert (scene.match.roll.why, scene["mate"].at) == ("to hit", at(6, 5))


def test_it_is_removed_while_it_is_asked_about_its_luck():
    scene = scene_of(model("brig", "The Brigadier", 14, 20), soldier(5, 5, id="mate"))
    scene.match.dice, scene.match.answer_for = ScriptedDice(("to hit", 1)), lambda view, asked: _all_but_luck(asked)
    scene.match.play("heroes", Shoot("brig", "pistol", "thug"))
    assert scene.match.question.choice.topic == "reroll"

    amend(scene.match, "remove:brig", fate="gone")
    assert (scene.match.question, scene.match.due(), scene["brig"].status) == (None, ["heroes"], "gone")


def _all_but_luck(question):
    return None if question.choice.topic == "reroll" else 0


@pytest.mark.parametrize(
    ("form", "values"),
    [
        ("remove:soldier", {"fate": "gone"}),
        ("remove:thug", {"fate": "gone"}),
        ("move:thug", {"to": at(25, 20)}),
        ("edit:thug", {"side": "heroes"}),
        ("end-melee", {}),
    ],
)
def test_a_blow_that_is_about_to_fall_does_not_once_the_two_are_parted(form, values):
    scene = scene_of(soldier(5, 5, id="mate"), soldier(7, 5, id="third"), thug(40, 20, id="ally"))
    amend(scene.match, "move:soldier", to=at(19, 20))
    scene.match.typist = lambda roll: roll.seat
    scene.play(FightNow("soldier"))
    assert (scene.match.roll.why, type(scene.state.stack[-1])) == ("to hit", Fight)

    amend(scene.match, form, **values)
    assert (scene.match.roll, scene.match.decision("heroes").prompt) == (None, "Choose a model to act.")


def test_changes_made_during_deployment_outlast_a_new_layout():
    match = started({"scenario": "swarm-leader"}, 1)
    amend(match, "remove:liz", fate="gone")
    amend(match, "add-model", profile="Jo", side="heroes", to=match.state.models["liz"].at)
    spot = match.state.models["jo"].at

    match.play("heroes", Deploy("jo", spot, WEST))
    match.play("heroes", Arrange(1))
    assert (match.state.models["liz"].status, match.state.models["jo"].at) == ("gone", spot)
    assert "jo" in SKIRMISH.show(match.view("heroes"), "heroes").setup.movable
    match.play("heroes", Ready())
    while not match.state.turn:
        play_bot(match, match.due()[0], RandomBot(Random(0)))
    assert match.state.models["jo"].playing


def test_the_enemys_deployment_cannot_be_made_impossible(tmp_path):
    """In the manual's scenario, the Autons start within 4" of the north-west corner."""
    match = Match(SKIRMISH, SKIRMISH.start(prepared(tmp_path)), SeededDice(1))
    match.settle()

    said = refusal(match, "add-ground", kind="rock", rounded=False, start=at(0, 18), end=at(6, 24))
    assert "There is no room for 'Auton 1'" in said


def test_a_model_from_the_users_own_file_is_saved_with_all_that_it_can_bring_into_play(tmp_path):
    path = tmp_path / "own.toml"
    stats = "move = 6\ndef = 3\nhits = 2\nstr = 3\nagi = 3\nint = 9\nmorale = 8\n"
    path.write_text(f'[[models]]\nname = "Puppeteer"\nfaction = "monster"\n{stats}abilities = ["Create Toy"]\n')
    scene = scene_of()

    lines = amend(scene.match, "add-model", [path], profile="Puppeteer", side="monsters", to=at(30, 10))
    path.write_text("spoilt")
    again = reloaded(scene.match)

    assert lines == ["Puppeteer 1 joins Monsters, at (30, 10)."]
    assert (again.models["puppeteer-1"].card.profile.intelligence, again.battle.card("Toy").name) == (9, "Toy")
    assert form_called(again, "move:puppeteer-1", [path]).about == "puppeteer-1"


def test_a_vehicle_is_added_crewed_moved_and_removed():
    scene = scene_of(soldier(5, 5, id="mate"))
    amend(scene.match, "add-vehicle", profile="Bessie", side="heroes", to=at(10, 10))

    assert amend(scene.match, "board:bessie", model="soldier") == ["soldier is put aboard Bessie, at the wheel."]
    assert "is an enemy of thug" in refusal(scene.match, "board:bessie", model="thug")
    amend(scene.match, "board:bessie", model="mate")
    amend(scene.match, "drive:bessie", driver="mate")
    amend(scene.match, "move:bessie", to=at(20, 10))
    assert (scene["soldier"].at, seats.driver(scene.state, scene["bessie"]).id) == (at(20, 10), "mate")

    amend(scene.match, "move:mate", to=at(5, 5))
    assert (scene["mate"].aboard, seats.is_out_of_control(scene.state, scene["bessie"])) == (None, False)
    amend(scene.match, "remove:bessie")
    assert (scene["soldier"].playing, scene["soldier"].aboard, scene.state.vehicles()) == (True, None, [])


def test_a_flyer_that_is_stunned_in_the_air_falls_by_the_rules_and_their_dice():
    """SK-ABILITY-flyer"""
    scene = scene_of(soldier(5, 5, id="mate"))
    amend(scene.match, "give-ability", model="soldier", ability="Flyer")
    amend(scene.match, "move:soldier", aloft=True)
    assert "in the air" in refusal(scene.match, "profile:soldier", abilities=[])
    scene.match.dice = SeededDice(1)

    amend(scene.match, "edit:soldier", states=["stunned"])
    assert (scene["soldier"].aloft, scene.match.dice.throws > 0) == (False, True)
    scene.match.play("heroes", End())
