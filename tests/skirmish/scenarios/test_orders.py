"""A model that a scenario has put under orders."""

from tests.skirmish.scenarios.staged import DEAD, Staged
from tests.skirmish.scenarios.test_snowcap import EIGHT_DOWN, ID, wipe_out
from tests.skirmish.scene import at
from timescoop.skirmish.position.moves import End
from timescoop.skirmish.rules import activation as act


def test_a_model_under_orders_marches_as_its_own_phase_opens_and_has_then_had_its_turn():
    """SK-SCEN-snowcap-bomb"""
    scene = Staged(ID, EIGHT_DOWN | {"soldier-4": DEAD, "general-cutler": (13, 4.5)}, prepare=wipe_out)
    _, why = act.idled(scene.state, scene["general-cutler"])
    assert "already acted, under orders" in why


def test_orders_that_are_given_in_the_enemys_phase_wait_for_its_own():
    """SK-SCEN-snowcap-bomb"""
    cast = EIGHT_DOWN | {"soldier-4": DEAD, "general-cutler": (13, 4.5)}
    scene = Staged(ID, cast, acting="monsters", prepare=wipe_out)
    assert scene["general-cutler"].at == at(13, 4.5)
    scene.play(End())
    assert scene["general-cutler"].at != at(13, 4.5)
