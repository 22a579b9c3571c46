"""Seeded games with a referee who changes things at random. Set TIMESCOOP_SOAK=50 to play more of them, to the end."""

import json
from collections import Counter
from random import Random

import pytest

from benchmarks.parts.invariants import Inspector
from tests.skirmish.referee.meddling import amend, any_form, any_values
from tests.skirmish.test_random_games import BOTS, MOST_MOVES, SEEDS, started
from timescoop.engine.bots import FALLBACK_RULE, RandomBot, play_bot
from timescoop.engine.dice import SeededDice
from timescoop.engine.errors import Refusal
from timescoop.engine.forms import filled
from timescoop.engine.match import Match
from timescoop.skirmish.catalogue.house_rules import HOUSE_RULES
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.free.chance import random_battle
from timescoop.skirmish.game import SKIRMISH

SOAK = len(SEEDS) > 1
MEDDLED_MOVES = 250 if SOAK else 20


def meddle(match, random):
    """One amendment or concession. Returns the kind of form, or None if it was refused, which must change nothing."""
    view, before = match.view("referee"), match.save()
    if len(sides := view.contenders()) > 2 and random.random() < 0.03:
        side = random.choice(sides)
        match.amend(lambda state: SKIRMISH.withdraw(state, side))
        return "withdraw"
    form = any_form(random, SKIRMISH.forms(view))
    values = any_values(random, form, view)
    print(form.id, values)
    try:
        _, given = filled([form], form.id, values)
        events = match.amend(lambda state: SKIRMISH.amend(state, form.id, given))
    except Refusal:
        assert match.save() == before
        return None
    print("  ", *(event.text for event in events))
    assert events
    return form.id.split(":")[0]


def check_the_save(match, start):
    saved = json.loads(json.dumps(match.save()))
    twin = Match(SKIRMISH, start, SeededDice(0), typist=match.typist)
    assert twin.restore(saved) == []
    assert twin.save() == match.save()
    assert SKIRMISH.show(twin.view("referee"), "referee") == SKIRMISH.show(match.view("referee"), "referee")


def play(request, seed):
    random, match, inspector, made = Random(seed), started(request, seed), Inspector(), Counter()
    start, bots = match.state.copy(), [make(random) for make in BOTS]
    if seed % 3 == 2:
        match.typist = lambda roll: roll.seat if roll.seat == match.state.contenders()[-1] else None
    for _ in range(MEDDLED_MOVES):
        if match.result is None and random.random() < 0.5 and (kind := meddle(match, random)):
            made[kind] += 1
            check_the_save(match, start)
            step(match, inspector, None)
            has_begun = bool(match.state.turn or match.state.result)
            assert sum(SKIRMISH.standing(match.state).values()) == pytest.approx(int(has_begun))
            if SOAK and not match.roll and random.random() < 0.3:
                assert list(inspector.thorough(match, random)) == []
        if match.result is None:
            step(match, inspector, random.choice(bots))
    match.typist = None
    while match.roll or match.question:
        step(match, inspector, RandomBot(random))
    if match.result is None and (last := max(1, match.state.turn + 2 * SOAK)) < match.state.plot.last_turn:
        amend(match, "turn", last=last)
    while match.result is None:
        step(match, inspector, RandomBot(random))
    return made


def step(match, inspector, bot):
    events = play_bot(match, match.due()[0], bot) if bot else []
    print("      ", *(event.text for event in events))
    assert [event.text for event in events if event.rule == FALLBACK_RULE] == []
    # While dice are awaited the pieces may be anywhere, as they may during a question.
    assert ([] if match.roll else list(inspector.position(match))) == []
    assert len(match.due()) == (match.result is None)
    assert match.decisions < MOST_MOVES


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("scenario", library().scenarios)
def test_every_scenario_is_played_to_its_end_whatever_the_referee_does(scenario, seed):
    made = play({"scenario": scenario}, 10 * seed + list(library().scenarios).index(scenario))

    assert made or SOAK


@pytest.mark.parametrize("seed", range(7 * len(SEEDS) if SOAK else 3))
def test_so_is_a_free_battle_of_random_forces(seed):
    request = random_battle(library(), Random(seed)).model_dump(mode="json")
    made = play({**request, "house_rules": list(HOUSE_RULES)[seed % 2 :: 1 + seed % 3]}, seed)

    assert made or SOAK
