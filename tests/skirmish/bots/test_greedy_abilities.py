"""The greedy bot uses what the cast can do, knowing it only by what it declares."""

import pytest

from tests.skirmish.bots.playing import STATUE, WALKER, decide, deeds_in, play_on, shots_in, soldier
from tests.skirmish.scene import EAST, WEST, Scene, at, model, profile
from timescoop.skirmish.board.measure import INCH, apart, gap
from timescoop.skirmish.plugins import registry
from timescoop.skirmish.plugins.offers import Deed, Gain
from timescoop.skirmish.plugins.plugin import Ability
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.hazards import Fire, Hazards
from timescoop.skirmish.position.model import Thrall
from timescoop.skirmish.position.moves import End, FightNow, Move
from timescoop.skirmish.position.state import Contact

FAR_OFF = model("foe", STATUE, 46, 46)


def gunner(name, faction, **gun):
    return profile(name, faction, morale=0, weapons=[{"name": "Gun", "range": 24, "hit": 4, "str": 4, **gun}])


def in_melee(entrant, other):
    return lambda state: setattr(state, "contacts", (Contact(entrant, other, barrier=False),))


def test_it_walks_up_and_hypnotises_in_one_activation():
    hypnotist = profile("Hypnotist", "monster", str=2, abilities=["Hypnotise"])
    scene = Scene(model("me", hypnotist, 10, 12), soldier("foe", 17, 12, facing=WEST), acting="monsters")
    first, second = play_on(scene, "monsters")[:2]
    assert (type(first), second.deed) == (Move, "hypnotise:foe")


def test_a_hypnotised_soldier_is_turned_on_its_friends():
    thrall = model("thrall", "UNIT Soldier", 10, 12, side="monsters", thrall=Thrall("heroes", "SK-ABILITY-hypnotise"))
    scene = Scene(thrall, soldier("friend", 25, 12), FAR_OFF, acting="monsters")
    assert shots_in(play_on(scene, "monsters")) == [("rifle", "friend")]


def test_a_medic_goes_to_the_wounded():
    scene = Scene(model("me", "Harry", 10, 12), model("hurt", "The Doctor", 15, 12, hits=1, stunned_in=1), FAR_OFF)
    assert "treat:hurt" in deeds_in(play_on(scene))


def test_it_captures_a_monster_magnet():
    scene = Scene(model("me", "Ogron", 10, 12), model("jo", "Jo", 15, 12, WEST), acting="monsters")
    play_on(scene, "monsters", turns=3)
    assert scene["jo"].captor == "me"


def test_it_trades_a_hit_for_a_capture_when_it_cannot_wound():
    weak = profile("Weak", "monster", str=2, weapons=[{"name": "Net", "range": "melee", "hit": 2, "str": 1}])
    tough = model("foe", profile("Tough", "hero", str=2, abilities=["Monster Magnet"], **{"def": 6}), 11, 12, WEST)
    me = model("me", weak, 10, 12, marks=("activated",))
    scene = Scene(me, model("other", WALKER, 40, 40, side="heroes"), tough, model("spare", "Ogron", 2, 46),
                  acting="monsters", prepare=in_melee("me", "foe"))  # fmt: skip
    assert decide(scene) == FightNow("me", "net", "foe", to_capture=True)


def test_a_strong_captive_breaks_free():
    captive = model("me", "Ogron", 10, 12, captor="foe")
    scene = Scene(captive, model("mate", STATUE, 46, 46), model("foe", WALKER, 11, 12), acting="monsters")
    assert "break-free" in deeds_in(play_on(scene, "monsters"))


def test_it_shoots_whoever_holds_a_friend():
    turret = model("me", gunner("Turret", "hero"), 10, 12)
    ogrons = model("plain", "Ogron", 18, 9, WEST), model("captor", "Ogron", 18, 15, WEST)
    scene = Scene(turret, *ogrons, model("liz", "Liz", 19, 15, captor="captor"))
    assert shots_in(play_on(scene)) == [("gun", "captor")]


@pytest.mark.parametrize(("hits", "mode"), [(1, "gun"), (3, "gun-stun")])
def test_it_wounds_what_one_wound_removes_and_stuns_what_it_does_not(hits, mode):
    target = profile("Target", "monster", move=0, morale=0, hits=hits)
    scene = Scene(model("me", gunner("Turret", "hero", effects=["May Stun"]), 10, 12), model("foe", target, 16, 12))
    assert shots_in(play_on(scene)) == [(mode, "foe")]


def test_it_strikes_with_the_weapon_that_can_wound():
    arms = [{"name": name, "range": "melee", "hit": 4, "str": strength} for name, strength in (("Twig", 1), ("Axe", 6))]
    both = model("me", profile("Knight", "hero", weapons=arms), 10, 12), model("foe", STATUE, 11, 12, WEST)
    scene = Scene(*both, prepare=in_melee("me", "foe"))
    scene.match.answer_for = lambda view, question: None
    scene.match.play("heroes", FightNow("me", all_or_nothing=False))
    assert scene.match.question.choice.picks[decide(scene).pick].label == "Axe"


@pytest.mark.parametrize(("strength", "reckless"), [(1, True), (9, False)])
def test_it_goes_all_or_nothing_unless_the_answer_is_deadly(strength, reckless):
    sword = [{"name": "Sword", "range": "melee", "hit": 5, "str": 3}]
    claw = [{"name": "Claw", "range": "melee", "hit": 4, "str": strength}]
    knight = profile("Knight", "hero", weapons=sword, unique=True, **{"def": 4})
    beast = profile("Beast", "monster", weapons=claw, **{"def": 4})
    scene = Scene(model("me", knight, 10, 12), model("foe", beast, 11, 12, WEST), prepare=in_melee("me", "foe"))
    scene.match.answer_for = lambda view, question: None
    scene.match.play("heroes", FightNow("me"))
    assert scene.match.question.choice.picks[decide(scene).pick].value is reckless


def test_a_mortar_fires_beyond_its_least_range_and_never_within_it():
    foes = model("near", "Ogron", 18, 32, WEST), model("far", "Ogron", 30, 24, WEST)
    scene = Scene(model("me", "Mortar Team", 4, 24), *foes)
    assert shots_in(play_on(scene)) == [("mortar", "far")]


def test_a_flyer_is_shot_at_and_never_charged():
    bat = model("foe", profile("Bat", "monster", abilities=["Flyer"]), 14, 12, aloft=True)
    assert shots_in(play_on(Scene(soldier("me", 10, 12), bat))) == [("rifle", "foe")]


def test_it_steps_out_of_a_fire():
    def prepare(state):
        state.hazards = Hazards(fires=(Fire("fire-1", at(10, 12), 3),), lit=1)

    scene = Scene(model("me", WALKER, 11, 12), FAR_OFF, prepare=prepare)
    assert apart(decide(scene).to, at(10, 12)) > 3.5 * INCH


def test_a_dear_rifleman_lies_down_under_fire():
    enemy = gunner("Turret", "monster", str=3, range=48).model_copy(update={"move": 0})
    foes = [model(f"foe-{number}", enemy, 30, 18 + 3 * number, WEST) for number in range(4)]
    scene = Scene(
        model(
            "me",
            gunner("Captain", "hero", effects=["Cannot Aim"], range=40).model_copy(update={"unique": True}),
            14,
            22,
        ),
        *foes,
    )
    play_on(scene, turns=2)
    assert scene["me"].prone


def test_it_leads_a_borrowed_enemy_into_danger():
    def prepare(state):
        state.push(Activation("heroes", "foe", actions=1, extra=True, moves_only=True))

    turret = gunner("Turret", "hero", range=12).model_copy(update={"move": 0})
    dupe = model("foe", profile("Dupe", "monster", morale=0), 25, 12)
    scene = Scene(model("me", turret, 10, 12), dupe, prepare=prepare)
    scene.play(decide(scene))
    assert gap(scene["me"], scene["foe"]) <= 12 * INCH


def test_a_spy_is_left_alone_and_shows_its_own_hand():
    spy = profile(
        "Spy", "monster", abilities=["Infiltrator"], weapons=[{"name": "Pistol", "range": 12, "hit": 4, "str": 3}]
    )
    scene = Scene(soldier("me", 10, 12), model("spy", spy, 15, 12, WEST))
    assert shots_in(play_on(scene)) == []
    assert shots_in(play_on(scene, "monsters", turns=2))[0] == ("pistol", "me")


def test_it_fights_a_third_side_too():
    others = model("second", STATUE, 46, 46), model("third", STATUE, 16, 12, side="rebels")
    assert shots_in(play_on(Scene(soldier("me", 10, 12, facing=EAST), *others))) == [("rifle", "third")]


def test_a_free_deed_that_never_runs_dry_is_left_alone(monkeypatch):
    class Whistles(Ability):
        name, rule = "Whistles", "SK-ACTION-free"

        def deeds(self, state, me, activation):
            yield Deed("whistle", "Whistle", self.rule, 0, lambda state: (each for each in ()), gain=Gain(1))

    monkeypatch.setitem(registry.ABILITIES, Whistles.name, Whistles)
    scene = Scene(model("me", profile("Kettle", "hero", move=0, abilities=["Whistles"]), 10, 12), FAR_OFF)
    assert decide(scene) == End()


def test_it_walks_up_to_a_toy_and_challenges_it():
    scene = Scene(model("me", "Liz", 10, 12), model("toy", "Toy", 19, 12, WEST, side="monsters"))
    assert {"dice:toy", "outwit:toy"} & set(deeds_in(play_on(scene)))


def test_a_foe_that_it_can_only_stun_is_taken_captive_to_end_the_game():
    tough = profile("Tough", "monster", morale=0, str=5, **{"def": 4})
    both = model("me", WALKER, 10, 12), model("foe", tough, 11, 12, WEST, stunned_in=1, prone=True)
    scene = Scene(*both, prepare=in_melee("me", "foe"))
    play_on(scene)
    assert (scene["foe"].captor, scene.match.result.winner) == ("me", "heroes")
