"""The house rule that the greedy games showed a need for."""

from tests.skirmish.scene import Scene, at, model
from timescoop.skirmish.board.measure import EDGES
from timescoop.skirmish.position.moves import Move
from timescoop.skirmish.position.things import Item

LEAVE = Move("carrier", at(0, 24), leave=True)


def carrier_at_the_edge(turn, house_rules):
    def prepare(state):
        state.turn, state.items["prize"] = turn, Item("prize", "Prize", "prize", (0, 0), "carrier", 4, exits=EDGES)

    both = model("carrier", "UNIT Soldier", 3, 24), model("foe", "Auton", 40, 40)
    return Scene(*both, house_rules=house_rules, prepare=prepare)


def test_the_prize_cannot_leave_on_turn_4():
    scene = carrier_at_the_edge(4, ["no-quick-getaway"])
    assert "before turn 5" in scene.refuses(LEAVE, "house-no-quick-getaway")
    assert not any("off the table" in option.label for option in scene.match.decision("heroes").options())


def test_it_can_leave_on_turn_5_and_by_the_book_at_once():
    for scene in (carrier_at_the_edge(5, ["no-quick-getaway"]), carrier_at_the_edge(1, [])):
        scene.play(LEAVE)
        assert scene.match.result.ended_by == "carried-off"
