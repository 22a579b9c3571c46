"""The greedy opponent makes use of the special actions that the cast offers."""

from random import Random

import pytest

from tests.skirmish.abilities.stage import staged
from tests.skirmish.fights import soldier, thug
from tests.skirmish.scene import WEST, model
from timescoop.engine.bots import FALLBACK_RULE, play_bot
from timescoop.engine.dice import SeededDice
from timescoop.skirmish.bots.greedy import GreedyBot

CASES = {
    "SK-OWN-toymaker-create": ("monsters", model("it", "Toymaker", 20, 20)),
    "SK-OWN-toymaker-plaything": ("monsters", model("it", "Toymaker", 20, 20), model("brigadier", "Brigadier", 5, 5)),
    "SK-OWN-toy-contest": ("heroes", model("it", "Liz", 17, 20), model("toy", "Toy", 20, 20)),
    "SK-OWN-zygon-print": ("monsters", model("it", "Zygon", 20, 20, notes=(("body-print-of", "Harry"),))),
    "SK-OWN-zygon-print-leader": ("monsters", model("it", "Zygon Body Print", 20, 20, WEST), soldier(16, 20)),
}


@pytest.mark.parametrize("rule", CASES)
def test_it_uses_the_rule_in_its_first_phase(rule):
    side, *models = CASES[rule]
    match, bot, used = staged(*models, acting=side).match, GreedyBot(Random(0)), set()
    match.dice = SeededDice(0)
    while match.due() == [side] and match.state.turn == 1:
        used |= {event.rule for event in play_bot(match, side, bot)}

    assert (rule in used, FALLBACK_RULE in used) == (True, False)


@pytest.mark.parametrize(
    ("name", "disguised", "betrays"), [("Lackey", False, True), ("Solon", False, True), ("Lackey", True, False)]
)
def test_it_shoots_its_own_man_once_he_is_of_no_more_use(name, disguised, betrays):
    """SK-OWN-lackey-in-the-way"""
    troops = (thug(30 + 2 * n, 2, f"t{n}") for n in range(6))
    cast = model("man", name, 20, 20, disguised=disguised), model("it", "Dalek", 25, 20, WEST), *troops
    match, bot = staged(*cast, acting="monsters").match, GreedyBot(Random(0))
    match.dice, shots = SeededDice(0), []
    while match.due() == ["monsters"] and match.state.turn == 1:
        shots += [event.text for event in play_bot(match, "monsters", bot) if "Blaster at man" in event.text]

    assert bool(shots) == betrays
