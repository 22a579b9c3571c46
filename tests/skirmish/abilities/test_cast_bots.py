"""The greedy opponent makes use of the special actions that the cast offers."""

from random import Random

import pytest

from tests.skirmish.abilities.stage import staged
from tests.skirmish.fights import soldier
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
