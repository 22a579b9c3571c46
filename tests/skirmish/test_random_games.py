"""Whole games of seeded random play, checked after every move. Set TIMESCOOP_SOAK=50 to play more of them."""

import json
import math
import os
from random import Random

import pytest

from benchmarks.parts.invariants import Inspector
from tests.skirmish.sets import jumble
from timescoop.engine.bots import FALLBACK_RULE, RandomBot, play_bot
from timescoop.engine.dice import SeededDice
from timescoop.engine.errors import Refusal
from timescoop.engine.match import Match
from timescoop.skirmish.catalogue.house_rules import HOUSE_RULES as EVERY_RULE
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.free.chance import random_battle
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.position.moves import Arrange, Deploy, Do, End, FightNow, Move, Place, Pose, Shoot
from timescoop.skirmish.position.state import Contact

SEEDS = range(int(os.environ.get("TIMESCOOP_SOAK", "1")))
HOUSE_RULES = [(), tuple(EVERY_RULE), tuple(EVERY_RULE)[::2], tuple(EVERY_RULE)[1::2]]
MOST_MOVES, OPENING = 20_000, 70
# The bots that search are slow, and their own tests open every scenario, so only a soak has them.
BOTS = [make for name, make in SKIRMISH.bots.items() if name in ("random", "greedy") or len(SEEDS) > 1]


def new_match(seed, house_rules=()):
    return started({"scenario": "swarm-leader", "house_rules": list(house_rules)}, seed)


def started(request, seed):
    match = Match(SKIRMISH, SKIRMISH.start(SKIRMISH.prepare(request)), SeededDice(seed))
    match.settle()
    return match


def check(inspector, match):
    assert list(inspector.position(match)) == []
    assert match.decisions < MOST_MOVES


def wild_move(random, state, seat):
    """What a person might click: a point near a model or a marker, whether or not it is legal."""
    me = random.choice(state.force(seat) or list(state.models.values()))
    other = random.choice(list(state.models.values()))
    nearest = min(state.enemies(seat) or [other], key=lambda each: math.dist(each.at, me.at))
    things = [each.at for each in (*state.markers.values(), *state.items.values())]
    (x, y), spread = random.choice(
        [(me.at, 900), (me.at, 400), (nearest.at, 110), (random.choice([*things, me.at]), 110)]
    )
    to = x + random.randint(-spread, spread), y + random.randint(-spread, spread)
    facing, run, prone = random.choice([None, random.uniform(-400, 400)]), random.random() < 0.5, random.random() < 0.15
    door = random.choice([*state.doorways, "nowhere"])
    weapon = random.choice([each.id for each in me.card.guns] or ["none"])
    return random.choice(
        [
            *[Move(me.id, to, facing, run, prone)] * 8,
            Move(me.id, (to[0], 0), leave=True),
            Pose(me.id, facing, prone),
            Shoot(me.id, weapon, other.id, aim=run, turn=prone),
            Shoot(me.id, weapon, at=to),
            Do(me.id, f"{random.choice(['open', 'shut', 'lock', 'pick', 'sonic'])}:{door}"),
            FightNow(me.id),
            Deploy(me.id, to, facing),
            Arrange(random.randint(-1, 4)),
            Place(to),
        ]
    )


def play_wildly(match, random):
    """One move: Surprise at a random gap, an arbitrary click, or else one of the options."""
    first = next(iter(match.state.sides))
    if (surprises := match.interjections(first)) and random.random() < (0.1 if match.question else 0.01):
        return first, surprises[0].move, match.play(first, surprises[0].move)
    seat, state, throws = match.due()[0], match.state, match.dice.throws
    before = state.copy()
    for _ in range(4):
        move = wild_move(random, state, seat)
        try:
            return seat, move, match.play(seat, move)
        except Refusal:
            assert (match.state, match.dice.throws) == (before, throws)
    move = RandomBot(random).decide(match.view(seat), match.decision(seat))
    return seat, move, match.play(seat, move)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("house_rules", HOUSE_RULES, ids=["none", "all", "half", "the-rest"])
def test_random_bots_finish_a_game_without_a_fault(house_rules, seed):
    """SK-RULING-2, SK-TURN-phases"""
    seed = len(HOUSE_RULES) * seed + HOUSE_RULES.index(house_rules)
    match, bot = new_match(seed, house_rules), RandomBot(Random(seed))
    inspector = Inspector()

    while match.result is None:
        events = play_bot(match, match.due()[0], bot)

        assert [event.text for event in events if event.rule == FALLBACK_RULE] == []
        check(inspector, match)


def play_the_opening(match, random):
    """Greedy brings the sides together, and random bots and arbitrary clicks try the rest. A soak plays it all."""
    inspector, bots = Inspector(), [make(random) for make in BOTS]
    while match.result is None and (match.decisions < OPENING or len(SEEDS) > 1):
        if random.random() < 0.2:
            play_wildly(match, random)
        else:
            events = play_bot(match, match.due()[0], random.choice(bots))
            assert [event.text for event in events if event.rule == FALLBACK_RULE] == []
        check(inspector, match)
        if match.decisions % 50 == 0:
            assert list(inspector.thorough(match, random)) == []
    assert match.state.turn


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("scenario", library().scenarios)
def test_every_scenario_is_played_without_a_fault(scenario, seed):
    play_the_opening(started({"scenario": scenario}, seed), Random(seed))


@pytest.mark.parametrize("seed", range(4 * len(SEEDS)))
def test_a_free_battle_of_random_forces_is_played_without_a_fault(seed):
    random = Random(seed)
    play_the_opening(started(random_battle(library(), random).model_dump(mode="json"), seed), random)


def test_the_inspector_notices_what_is_wrong():
    match = new_match(0)
    while not match.state.turn or match.question:
        play_bot(match, match.due()[0], RandomBot(Random(0)))
    state = match.state
    state.edit("auton-1", at=state.models["auton-2"].at)
    state.edit("auton-3", at=(1780, 3560))
    state.edit("the-doctor", captor="auton-4")
    state.edit("auton-4", stunned_in=1)
    state.contacts += (Contact("auton-5", "the-brigadier", barrier=False),)

    assert {kind for kind, _ in Inspector().position(match)} == {
        "bases overlap",
        "a base in water",
        "a captive has no free captor",
        "contact at a distance",
    }


@pytest.mark.parametrize("seed", SEEDS)
def test_arbitrary_clicks_and_surprises_never_break_a_game(seed):
    match, random = new_match(1000 + seed, HOUSE_RULES[seed % len(HOUSE_RULES)]), Random(seed)
    inspector = Inspector()

    while match.result is None:
        play_wildly(match, random)

        check(inspector, match)


@pytest.mark.parametrize("seed", range(4 * len(SEEDS)))
def test_a_brawl_among_the_walls_never_breaks_a_game(seed):
    match, random = Match(SKIRMISH, jumble(seed).state, SeededDice(seed)), Random(seed)
    inspector = Inspector()

    while match.result is None and match.state.turn < 5:
        play_wildly(match, random)

        check(inspector, match)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_game_saved_and_restored_at_every_pause_carries_on_identically(seed):
    match, twin, random = new_match(2000 + seed, EVERY_RULE), new_match(0, EVERY_RULE), Random(seed)
    questions = 0

    while match.result is None and (match.decisions < 250 or len(SEEDS) > 1):
        twin.dice = SeededDice(match.dice.seed, match.dice.throws)
        assert twin.restore(json.loads(json.dumps(match.save()))) == []
        questions += twin.question is not None
        seat, move, events = play_wildly(match, random)
        again = twin.play(seat, twin.read_move(json.loads(json.dumps(match.write_move(move)))))

        assert again == events
        assert twin.save() == match.save()
    assert questions


@pytest.mark.parametrize("seed", SEEDS)
def test_every_option_on_offer_is_legal(seed):
    match, random = new_match(3000 + seed, HOUSE_RULES[(seed - 1) % len(HOUSE_RULES)]), Random(seed)
    kinds = set()

    while match.result is None:
        seat = match.due()[0]
        if match.question is None and (match.state.turn == 0 or random.random() < 0.1):
            options = list(match.decision(seat).options())
            for option in options:
                SKIRMISH.apply(match.state, seat, option.move)
            kinds |= {type(option.move) for option in options}
        play_wildly(match, random)

    assert kinds >= {Move, Place, End}
