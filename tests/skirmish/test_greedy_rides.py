"""The greedy opponent uses vehicles from their Gains and Lures alone."""

import pytest

from tests.skirmish.fights import gun, hero, monster, thug
from tests.skirmish.rides import car, rider, walker
from tests.skirmish.scene import WEST, Scene
from timescoop.engine.bots import FALLBACK_RULE, bot_stream, play_bot
from timescoop.engine.dice import SeededDice
from timescoop.skirmish.abilities.vehicles import seats
from timescoop.skirmish.bots.greedy import GreedyBot
from timescoop.skirmish.position.moves import End

BRAWLER = hero("Brawler", morale=0, weapons=[gun(range="melee", str=5, kind="blade")])
STATUE = monster("Statue", move=0, hits=12, morale=0)
# It always dodges, so that running it over is no way to win.
SENTRY = monster("Sentry", hits=2, agi=6, morale=0, weapons=[gun(range=6)])


def played(scene, turns):
    """The log of the heroes' play against a side that only passes."""
    scene.match.dice, events = SeededDice(1), []
    while scene.match.due() and scene.state.turn <= turns:
        if scene.match.due() == ["heroes"]:
            events += play_bot(scene.match, "heroes", GreedyBot(bot_stream(1, "heroes")))
        else:
            events += scene.match.play("monsters", End())
    assert FALLBACK_RULE not in [event.rule for event in events]
    return " ".join(event.text for event in events)


@pytest.mark.parametrize("kind", ["Motorcycle", "Bessie", "Helicopter", "Whomobile"])
@pytest.mark.parametrize("facing", [0, WEST])
def test_it_rides_to_a_far_enemy_and_gets_out_once(kind, facing):
    scene = Scene(car(4, 5, kind, facing=facing), walker(4, 9, kind=BRAWLER), thug(44, 42, kind=SENTRY))
    log = played(scene, 8)
    assert (log.count("gets into"), log.count("gets out")) == (1, 1)
    assert scene["car"].at[0] > 3000
    assert "walker engages thug" in log


def test_it_walks_to_an_enemy_that_is_near():
    scene = Scene(car(4, 5), walker(4, 9, kind=BRAWLER), thug(16, 12, kind=SENTRY))
    assert "gets into" not in played(scene, 3)


def test_a_lone_driver_leaves_the_wheel_to_fire_the_tank_gun():
    tank = car(kind="Tank"), rider(kind=hero("Crew", morale=0))
    scene = Scene(*tank, thug(30, 20, kind=STATUE), prepare=lambda state: seats.seat(state, "driver", "car"))
    assert "fires the Tank Gun" in played(scene, 2)
