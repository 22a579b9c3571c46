"""What several profiles share: coming on to the table, and a move that the model has no say in."""

from tests.skirmish.abilities.monsters.test_servitors import running
from tests.skirmish.abilities.stage import staged
from tests.skirmish.fights import hero, soldier, thug
from tests.skirmish.scene import at, model
from tests.skirmish.sets import ground
from timescoop.skirmish.abilities.common import bring_on
from timescoop.skirmish.abilities.monsters.programs import Program
from timescoop.skirmish.board.measure import touching
from timescoop.skirmish.position.moves import End

# The Servitor starts at (20, 20).
EASTWARD = Program("guard", points=(at(45, 20),))


def test_a_model_that_is_brought_on_beside_an_enemy_is_announced_and_in_melee():
    """SK-MELEE-contact"""
    scene = staged(soldier(10, 20), thug(30, 30, status="away"))
    told = [each.text for each in bring_on(scene.state, "thug", at(11, 20), 0, "SK-RULING-2", "is back")]
    assert told[0] == "thug is back."
    assert [(each.entrant, each.other) for each in scene.state.contacts] == [("thug", "soldier")]


def test_a_servitor_that_goes_on_by_itself_keeps_out_of_rough_ground():
    """SK-OWN-servitor-program"""
    scene = running(EASTWARD, map=ground("rough", 22, 5, 30, 40))
    scene.play(End())
    assert 2000 < scene["it"].at[0] <= 2200


def test_a_servitor_that_goes_on_by_itself_takes_its_captive_along():
    """SK-OWN-servitor-program, SK-CAPTURE-escort"""
    scene = running(EASTWARD, model("man", hero(), 19, 20, captor="it"))
    scene.play(End())
    assert scene["it"].at[0] > 2200
    assert touching(scene["it"], scene["man"])
