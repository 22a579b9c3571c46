import pytest

from tests.skirmish.scene import Scene, at, model
from tests.skirmish.sets import FOE, HUMAN, THUG, hedge, house
from timescoop.engine.dice import ScriptedDice
from timescoop.engine.run import Run, play
from timescoop.skirmish.rules import travel


@pytest.mark.parametrize(
    ("start", "others", "map", "least", "most"),
    [
        (10, [], None, 15, 15),
        (10, [], hedge(13), 12.3, 12.35),
        (16, [], house(), 19.35, 19.4),
        (45, [], None, 47.45, 47.5),
        (10, [model("friend", HUMAN, 13, 14)], None, 11.95, 12),
        (10, [model("enemy", THUG, 13, 14)], None, 11.89, 11.94),
    ],
    ids=["open ground", "hedge", "wall", "edge", "friend", "enemy"],
)
def test_a_random_move_of_five_inches_east_stops_at_whatever_it_meets(start, others, map, least, most):
    """SK-RULING-5"""
    state = Scene(model("ben", HUMAN, start, 14), *others, FOE, map=map).state.copy()

    play(travel.wander(state, state.models["ben"], "SK-RULING-5"), ScriptedDice(("distance", 5), ("direction", 360)))

    assert at(least, 14) <= state.models["ben"].at <= at(most, 14)
    assert state.contacts == ()


def test_a_random_move_is_logged_as_the_distance_rolled():
    scene = Scene(model("soldier", HUMAN, 20, 20), FOE)
    run = Run(
        travel.wander(scene.state, scene["soldier"], "SK-RULING-5"), ScriptedDice(("distance", 6), ("direction", 37))
    )
    assert run.events[-1].text == 'soldier wanders 6".'
