"""Whole games of seeded random play, checked after every move. Set TIMESCOOP_SOAK=50 to play more of them."""

import json
import math
import os
from itertools import combinations
from random import Random

import pytest
import shapely

from tests.skirmish.sets import jumble
from timescoop.engine.bots import FALLBACK_RULE, RandomBot, play_bot
from timescoop.engine.dice import SeededDice
from timescoop.engine.errors import Refusal
from timescoop.engine.match import Match
from timescoop.skirmish.frames import Phase
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.house_rules import HOUSE_RULES as EVERY_RULE
from timescoop.skirmish.moves import Arrange, Deploy, Do, End, FightNow, Move, Place, Pose, Shoot

SEEDS = range(int(os.environ.get("TIMESCOOP_SOAK", "1")))
HOUSE_RULES = [(), *((rule,) for rule in EVERY_RULE), tuple(EVERY_RULE)]
MOST_MOVES = 5000


def new_match(seed, house_rules=()):
    setup = SKIRMISH.prepare({"scenario": "swarm-leader", "house_rules": list(house_rules)})
    match = Match(SKIRMISH, SKIRMISH.start(setup), SeededDice(seed))
    match.settle()
    return match


class Inspector:
    """What must hold at every pause, measured without the game's own geometry."""

    def __init__(self, state):
        terrain = state.battle.terrain
        windows = [(each.a, each.b) for each in terrain.openings.values() if each.kind == "window"]
        self.solids = [
            (shapely.MultiLineString(terrain.walls + windows), 10),
            (shapely.MultiLineString(terrain.barrier_segments), 15),
            (shapely.MultiPolygon([shapely.Polygon(each.points) for each in terrain.areas if each.kind == "water"]), 0),
        ]

    def check(self, match):
        # Part-way through a move, a model may have arrived and not yet engaged.
        state, settled = match.state, match.question is None
        models = [each for each in state.playing() if settled or (each.at[0] % 4800 and each.at[1] % 4800)]
        centres = shapely.points([each.at for each in models])
        for solid, half_thickness in self.solids:
            assert (shapely.distance(centres, solid) >= 50 + half_thickness - 1e-6).all()
        assert all(50 <= along <= 4750 for each in models for along in each.at)
        recorded = {frozenset((each.entrant, each.other)) for each in state.contacts}
        assert len(recorded) == len(state.contacts)
        for one, other in combinations(models, 2):
            away = math.dist(one.at, other.at)
            assert away >= 100, f"{one.id} overlaps {other.id}"
            if settled and away <= 105 and one.side != other.side and not (one.captor or other.captor):
                assert {one.id, other.id} in recorded
        for contact in state.contacts:
            one, other = state.models[contact.entrant], state.models[contact.other]
            assert one.playing
            assert other.playing
            assert math.dist(one.at, other.at) <= (200 if contact.barrier else 105)
        assert all(frame.left >= 0 for frame in state.stack if isinstance(frame, Phase))
        for id, opening in state.battle.terrain.openings.items():
            assert len(state.doorways[id].passed) <= (4 if opening.kind == "door" else 1)
        holders = [state.models[item.holder] for item in state.items.values() if item.holder]
        assert not settled or all(holder.status in ("playing", "escaped") for holder in holders)
        assert len(match.due()) == (match.result is None)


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
    door = random.choice(list(state.doorways))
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
    if (surprises := match.interjections("heroes")) and random.random() < (0.1 if match.question else 0.01):
        return "heroes", surprises[0].move, match.play("heroes", surprises[0].move)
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
@pytest.mark.parametrize("house_rules", HOUSE_RULES, ids="+".join)
def test_random_bots_finish_a_game_without_a_fault(house_rules, seed):
    """SK-RULING-2, SK-TURN-phases"""
    seed = len(HOUSE_RULES) * seed + HOUSE_RULES.index(house_rules)
    match, bot = new_match(seed, house_rules), RandomBot(Random(seed))
    inspector = Inspector(match.state)

    while match.result is None:
        events = play_bot(match, match.due()[0], bot)

        assert [event.text for event in events if event.rule == FALLBACK_RULE] == []
        assert match.decisions < MOST_MOVES
        inspector.check(match)


@pytest.mark.parametrize("seed", SEEDS)
def test_arbitrary_clicks_and_surprises_never_break_a_game(seed):
    match, random = new_match(1000 + seed, HOUSE_RULES[seed % len(HOUSE_RULES)]), Random(seed)
    inspector = Inspector(match.state)

    while match.result is None:
        play_wildly(match, random)

        assert match.decisions < MOST_MOVES
        inspector.check(match)


@pytest.mark.parametrize("seed", range(8 * len(SEEDS)))
def test_a_brawl_among_the_walls_never_breaks_a_game(seed):
    match, random = Match(SKIRMISH, jumble(seed).state, SeededDice(seed)), Random(seed)
    inspector = Inspector(match.state)

    while match.result is None and match.state.turn < 5:
        play_wildly(match, random)

        assert match.decisions < MOST_MOVES
        inspector.check(match)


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
