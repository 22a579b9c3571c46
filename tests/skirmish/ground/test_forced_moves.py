from tests.skirmish.ground.places import GANTRY, foe, hero, staged
from tests.skirmish.scene import at, model
from timescoop.skirmish.position.frames import Nerve
from timescoop.skirmish.position.model import Berth
from timescoop.skirmish.position.moves import Move


def frightened(*models, dice=(), **more):
    def prepare(state):
        state.push(Nerve("hero", "alone"))

    return staged(*models, prepare=prepare, dice=[("Morale test", 6, 6), *dice], **more)


def test_a_retreat_stops_at_the_edge_of_a_deck():
    """SK-MORALE-retreat"""
    scene = frightened(hero(27, 21.5, state={"level": 1}), foe(11, 21.5, state={"level": 1}), map=GANTRY)
    assert (scene["hero"].at, scene["hero"].level) == (at(29.7, 21.5), 1)


def test_a_rider_does_not_retreat_on_foot():
    car = model("car", "Bessie", 15, 10, status="vehicle", side="heroes")
    scene = frightened(car, hero(15, 10, state={"aboard": Berth("car", 100)}), foe(20, 10))
    assert (scene["hero"].at, scene["hero"].status) == (at(15, 10), "playing")


def test_leaving_the_table_is_refused_in_words_that_name_no_scenario():
    """SK-RULING-5"""
    refusal = staged(hero(2, 10)).refuses(Move("hero", at(0, 10), leave=True), "SK-RULING-5")
    assert refusal.startswith("hero has no reason to leave the table.")
