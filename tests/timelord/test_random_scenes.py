"""Seeded random campaigns never crash or stall, and keep their secrets."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tests.timelord.chaos import any_draft, any_move, any_scene, any_sheet
from timescoop.engine.bots import RandomBot
from timescoop.engine.dice import SeededDice
from timescoop.engine.errors import Refusal
from timescoop.engine.events import REFEREE, SPECTATOR
from timescoop.engine.match import Match
from timescoop.timelord.game import TIMELORD
from timescoop.timelord.plans import Plan
from timescoop.timelord.rules.health import limits

PARTY = [{"character": "Fourth Doctor", "player": "Ann"}, {"character": "Leela", "player": "Bob"}]


def told(state, seat):
    view = TIMELORD.view(state, seat)
    return TIMELORD.write_state(view), TIMELORD.show(view, seat).model_dump_json()


def check(match, random):
    state = match.state
    assert match.due(), "nobody can move"
    saved = TIMELORD.write_state(state)
    assert TIMELORD.read_state(state, json.loads(json.dumps(saved))) == state
    seat = random.choice([*TIMELORD.seats(state), SPECTATOR])
    known = told(state, seat)
    if not (state.fight and state.fight.revealed):
        assert all(
            each.dead or each.regenerating or each.wounds <= limits(state.house, each.sheet)[1]
            for each in state.characters.values()
        )
    if seat != REFEREE and state.fight and not state.fight.revealed:
        twin = state.copy()
        others = [id for id in twin.fight.plans if twin.characters[id].player != seat]
        twin.fight.plans |= {id: Plan("dodge" if twin.fight.plans[id].do == "rest" else "rest") for id in others}
        assert told(twin, seat) == known
    if seat != REFEREE:
        twin = state.copy()
        twin.calls = {
            id: replace(call, difficulty=((9, "x", "x"),)) if call.hidden else call for id, call in twin.calls.items()
        }
        assert TIMELORD.write_state(TIMELORD.view(twin, seat)) == known[0]


def next_move(match, random):
    state, chance = match.state, random.random()
    seat = random.choice(list(TIMELORD.seats(state))) if random.random() < 0.4 else REFEREE
    if match.question or chance < 0.45:
        seat = random.choice(match.due())
        move = RandomBot(random).decide(None, match.decision(seat))
        # An option is always legal. Fights are let run for a while.
        ends = getattr(move, "kind", "") == "end-fight" and random.random() < 0.7
        return seat, {"kind": "resolve-all"} if ends else match.write_move(move), True
    if state.fight and chance < 0.7:
        return seat, any_draft(random, TIMELORD, state, seat), False
    return seat, any_move(random, state), False


def play_at_random(seed, moves):
    random, played = Random(seed), Counter()
    setup = {"party": PARTY, **({"adventure": "the-drowned-bell"} if seed % 3 == 0 else {})}
    match = Match(TIMELORD, TIMELORD.start(TIMELORD.prepare(setup)), SeededDice(seed))
    opening = [{"kind": "scene", "id": match.state.scene, "scene": any_scene(random)}] * bool(seed % 3)
    opening += [{"kind": "add", "sheet": any_sheet(random), "count": 2}, {"kind": "fight"}]
    for move in opening:
        match.play(REFEREE, match.read_move(move))
    for _ in range(moves):
        before, legal = match.save(), False
        try:
            seat, move, legal = next_move(match, random)
            events = match.play(seat, match.read_move(move))
        except Refusal:
            if legal:
                raise
            assert match.save() == before
            continue
        played[move["kind"]] += 1
        assert all(event.rule in TIMELORD.rules() for event in events)
        if move["kind"] == "declare" and not match.state.fight.revealed:
            owner = match.state.characters[move["who"]].player
            assert [each for each in events if each.seen_by not in ((), (owner,)) and "secret" in each.text] == []
            assert not any(each.visible_to(SPECTATOR) for each in events)
        check(match, random)
    return played


@pytest.mark.parametrize("seed", range(8))
def test_a_random_campaign_never_crashes_stalls_or_shows_a_declaration_early(seed):
    played = play_at_random(seed, 70)
    assert played.total() > 30
    assert played["declare"] > 0
