"""Whatever the page offers in battles of random forces can be played. Set TIMESCOOP_SOAK=50 to try more of them."""

import os
from random import Random

import pytest

from timescoop.engine.dice import SeededDice
from timescoop.engine.match import Match
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.free.chance import random_battle
from timescoop.skirmish.game import SKIRMISH

SEEDS = range(2 * int(os.environ.get("TIMESCOOP_SOAK", "1")))
MOVES = 60


def offered(state, seat, random):
    """The moves behind one model's buttons, behind pointing near it, and the first of a march on the enemy."""
    view = SKIRMISH.show(state, seat)
    SKIRMISH.explain(state, seat, {"model": random.choice(view.models).id})
    yield from (each.move for each in view.any_moment)
    able = [each for each in view.models if each.can_act or each.can_fight]
    if not able or view.setup:
        return
    me = random.choice(able)

    def ask(**query):
        return SKIRMISH.explain(state, seat, {"model": me.id, **query})

    about = ask()
    near = [along + random.randint(-700, 700) for along in me.at]
    for action in about.actions:
        assert (action.move is None) != (action.refusal is None)
        yield ask(deed=action.pointing.deed, at=near).move if action.pointing else action.move
    yield from (attack.move for target in about.targets for attack in target.attacks)
    yield from (ask(weapon=weapon, at=near).move for weapon in about.throws)
    yield from (ask(at=near).move, about.turning and about.turning.move)
    goal = random.choice(state.enemies(seat) or [me]).at
    strides = SKIRMISH.explain(state, seat, {"goals": {each.id: goal for each in able}}).strides
    yield from [next((each.move for each in strides if each.move), None)] * 5


def play_from_the_page(request, seed, moves=MOVES):
    """Gives how many moves were checked."""
    random, checked = Random(seed), 0
    match = Match(SKIRMISH, SKIRMISH.start(SKIRMISH.prepare(request)), SeededDice(seed), lambda view, question: 0)
    match.settle()
    while not match.result and match.decisions < moves:
        seat = match.due()[0]
        found = [move for move in offered(match.view(seat), seat, random) if move]
        for move in found:
            # This raises for an illegal move, and plays nothing until its rule is run.
            SKIRMISH.apply(match.state.copy(), seat, move)
        checked += len(found)
        fallback = not found or random.random() < 0.05
        match.play(seat, list(match.decision(seat).options())[-1].move if fallback else random.choice(found))
    return checked


@pytest.mark.parametrize("seed", SEEDS)
def test_every_move_that_the_page_offers_is_legal(seed):
    request = random_battle(library(), Random(seed)).model_dump(mode="json")

    assert play_from_the_page(request, seed) > MOVES
