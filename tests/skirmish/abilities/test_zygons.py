from fractions import Fraction

from tests.skirmish.abilities.stage import card, chance_to, offered, staged, step
from tests.skirmish.fights import locked, soldier, thug
from tests.skirmish.scene import WEST, at, model
from timescoop.skirmish.position.moves import Do, End, FightNow, Move, Shoot

ZYGON = model("zygon", "Zygon", 20, 20, WEST)
LEADS = "SK-OWN-zygon-print-leader"


def body_print(**state):
    return model("print", "Zygon Body Print", 20, 20, WEST, **state)


def test_a_sting_wounds_the_living_on_the_better_of_two_dice():
    """SK-OWN-zygon-sting"""
    cast = ZYGON, soldier(19, 20), model("k9", "K9", 5, 5), model("print", "Zygon Body Print", 40, 40)
    scene = staged(*cast, prepare=locked(("soldier", "zygon")))
    pairs = ("zygon", "soldier"), ("zygon", "k9"), ("print", "soldier")
    found = [chance_to(scene, attacker, "Stinging Arms", target) for attacker, target in pairs]
    assert found == [Fraction(3, 8), Fraction(1, 4), Fraction(1, 4)]

    scene.play(FightNow("soldier"), ("to hit", 1), ("to hit", 4), ("to wound", 1, 4))
    assert scene["soldier"].lost


def test_once_one_zygon_has_a_captive_another_can_copy_it():
    """SK-OWN-zygon-print"""
    cast = ZYGON, soldier(19, 20), model("spy", "Zygon", 30, 30), soldier(40, 30, id="sentry", facing=WEST)
    scene = staged(*cast, acting="monsters", prepare=locked(("zygon", "soldier")))
    scene.refuses(Do("spy", "body-print"), "SK-OWN-zygon-print")
    scene.play(FightNow("zygon", to_capture=True), picks=["Yield"])
    scene.refuses(Do("zygon", "body-print"), "SK-OWN-zygon-print")
    scene.play(Do("spy", "body-print"))

    now = {each.label for each in scene["spy"].card.abilities}
    assert now >= {"Bad Influence", "Infiltrator", "Leader (1)", "Sabotage", "Aquatic"}
    assert (now & {"Alien", "Sting"}, scene.state.stack[-1].actions) == (set(), 1)
    scene.play(End())
    scene.refuses(Shoot("sentry", "rifle", "spy"), "SK-ABILITY-infiltrator")


def test_a_print_that_is_hit_is_a_plain_zygon_and_may_disguise_itself_again():
    """SK-OWN-zygon-revert"""
    scene = staged(body_print(disguised=True), soldier(13, 20, "Grenade"))
    scene.play(Shoot("soldier", "grenade", at=at(20, 20)), ("to hit", 6), ("to wound", 1))

    assert set(scene["print"].card.profile.abilities) == set(card("Zygon").profile.abilities)
    assert (scene["print"].disguised, scene["print"].card.token) == (False, "zygon")
    scene.play(End())
    assert offered(scene, "print")["body-print"].refusal is None


def test_a_print_that_is_missed_stays_one():
    """SK-OWN-zygon-revert"""
    scene = staged(body_print(disguised=False), soldier(10, 20))
    scene.play(Shoot("soldier", "rifle", "print"), ("to hit", 3))

    assert not scene["print"].card.has("Alien")


def test_a_print_leads_an_enemy_on_one_move_which_is_all_its_turn():
    """SK-OWN-zygon-print-leader"""
    others = soldier(13, 20), soldier(20, 25, id="second"), soldier(27.01, 20, id="far")
    scene = staged(body_print(disguised=True), *others, acting="monsters")
    assert {id for id in offered(scene, "print") if "mislead" in id} == {"mislead:soldier", "mislead:second"}
    scene.play(Do("print", "mislead:soldier"))
    scene.refuses(Move("soldier", at(3, 20), run=True), "SK-ACTION-two")
    scene.refuses(Shoot("soldier", "rifle", "second"), "SK-ACTION-two")
    scene.play(Move("soldier", at(7, 20)), side="monsters")

    assert (scene["soldier"].at, scene["print"].disguised) == (at(7, 20), True)
    scene.refuses(Do("print", "mislead:second"), LEADS)
    scene.play(End())
    scene.refuses(Move("soldier", at(9, 20)), "SK-TURN-once")


def test_a_print_that_leads_a_friend_cannot_lead_an_enemy_too():
    """SK-OWN-zygon-print-leader"""
    scene = staged(body_print(disguised=True), soldier(15, 20), thug(22, 20), acting="monsters")
    step(scene, "print", picks=["thug"])
    scene.refuses(Do("print", "mislead:soldier"), LEADS)
