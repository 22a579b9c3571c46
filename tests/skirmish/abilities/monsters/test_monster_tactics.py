"""The greedy opponent uses each rule where it plainly pays."""

from random import Random

import pytest

from tests.skirmish.abilities.monsters.lair import beast, lair, man
from tests.skirmish.fights import club, gun, locked
from timescoop.engine.bots import play_bot
from timescoop.engine.dice import SeededDice
from timescoop.skirmish.bots.greedy import GreedyBot
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.things import Item
from timescoop.skirmish.rules import activation as act

MELEE = {"prepare": locked(("man", "it"))}
HEROES = {"acting": "heroes"}
CASES = {
    "SK-OWN-cyber-mind-control": lambda: lair(beast("Mondasian Cyberman"), man(13, 20, gun(str=6), defence=7, int=4)),
    "SK-OWN-great-strength": lambda: lair(beast("Ogron"), man(19, 20, club(), defence=5), **MELEE),
    "SK-OWN-axon-change": lambda: lair(beast("Humanoid Axon"), man(12, 20, gun())),
    "SK-OWN-axon-replace": lambda: lair(beast("Humanoid Axon"), man(15, 20, gun(str=6), defence=8)),
    "SK-OWN-plastic-animate": lambda: lair(beast("Nestene", 40), man(10)),
    "SK-OWN-nestene-leader": lambda: lair(
        beast("Nestene", 40),
        *(beast("Auton", 20, 14 + 2 * n, id=f"a{n}") for n in range(7)),
        man(12, 20, gun(), hits=9),
    ),
    "SK-OWN-auton-wax-copy": lambda: lair(
        beast("Auton Copy", options=["In reserve"]),
        man(10, 20, gun(str=6)),
        prepare=lambda state: state.push(Moment("setup")),
    ),
    "SK-OWN-servitor-weapons": lambda: lair(
        beast("Servitor", weapons=["Capture Cables"]), man(17, 20, gun(str=6), defence=7)
    ),
    "SK-OWN-varga-thorns": lambda: lair(beast("Varga Plant"), man(17, 20, gun())),
    "SK-OWN-movellan-pack": lambda: lair(beast("Movellan"), man(19, agi=6), **MELEE, **HEROES),
    "SK-OWN-movellan-virus": lambda: lair(beast("Dalek"), man(14, state={"options": ["Movellan Virus"]}), **HEROES),
    "SK-OWN-voc-principle": lambda: lair(beast("Voc"), man(19, int=14, abilities=["Repair"]), **MELEE, **HEROES),
    "SK-OWN-servitor-program": lambda: lair(beast("Servitor"), man(19, abilities=["Sabotage"]), **MELEE, **HEROES),
    "SK-OWN-yeti-roar": lambda: lair(
        beast("Yeti", 46), beast("Yeti", id="b"), *(man(10, 18 + 2 * n, gun(), id=f"m{n}", morale=5) for n in range(4))
    ),
    "SK-OWN-movellan-reprogram": lambda: lair(
        beast("Movellan", status="casualty"),
        man(19, int=14, abilities=["Invent"]),
        prepare=lambda state: state.items.update({"pack-of-it": Item("pack-of-it", "pack", "part", (0, 0), "man")}),
        **HEROES,
    ),
    "SK-OWN-yeti-sphere": lambda: lair(beast("Yeti"), man(19, agi=6), **MELEE, **HEROES),
}


@pytest.mark.parametrize("rule", CASES)
def test_greedy_uses_a_rule_that_pays(rule):
    """Some leave their mark on the log only if a roll is made, so there are a few tries."""

    def used(seed):
        scene, bot, events = CASES[rule](), GreedyBot(Random(seed)), []
        side, scene.match.dice = scene.match.due()[0], SeededDice(seed)
        while (now := act.phase(scene.state)) and now.side == side and scene.state.turn == 1:
            events += play_bot(scene.match, scene.match.due()[0], bot)
        return rule in [event.rule for event in events]

    assert any(map(used, range(4)))
