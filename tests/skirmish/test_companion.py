"""The companion to real miniatures. Each figure is worked out from the book."""

import json
from fractions import Fraction
from random import Random

import pytest

from timescoop.engine.decisions import Reply
from timescoop.engine.dice import ScriptedDice, SeededDice
from timescoop.engine.errors import Refusal
from timescoop.engine.match import Match
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.companion.game import COMPANION


class Table:
    """Blue has won the initiative."""

    def __init__(self, blue="UNIT Soldier x5", red="Sea Devil x4"):
        setup = COMPANION.prepare({"scenario": "free-battle", "free": {"sides": [blue, red]}})
        self.match = Match(COMPANION, COMPANION.start(setup), None)
        self.play("next", ("initiative", 6), ("initiative", 1))

    def play(self, kind, *dice, **move):
        self.match.dice = ScriptedDice(*dice)
        self.log = [each.text for each in self.match.play("blue", COMPANION.read_move({"kind": kind, **move}))]
        if not self.match.question:
            self.match.dice.check_used_up()

    def shoot(self, *dice, model="unit-soldier-1", target="sea-devil-1", weapon="rifle", **terms):
        self.play("attack", *dice, model=model, target=target, weapon=weapon, **terms)

    @property
    def view(self):
        return COMPANION.show(self.match.state, "blue")

    def __getitem__(self, id):
        return next(each for each in self.view.models if each.id == id)


def test_half_the_side_activates_and_a_follower_is_free():
    table = Table()
    assert (table.view.phase.side, table.view.phase.left) == ("blue", 3)
    table.play("activate", model="unit-soldier-1")
    table.play("activate", model="unit-soldier-2", led=True)
    table.shoot(("to hit", 1), model="unit-soldier-3", range=5)
    table.shoot(("to hit", 1), model="unit-soldier-1", range=5)
    assert (table.view.phase.left, [each.ready for each in table.view.models[:5]]) == (1, [False] * 3 + [True] * 2)
    with pytest.raises(Refusal, match="already acted"):
        table.play("activate", model="unit-soldier-2")
    table.play("next")
    assert (table.view.phase.side, table.view.phase.left) == ("red", 2)


@pytest.mark.parametrize(
    ("terms", "needs"),
    [
        ({"range": 12}, 4),
        ({"range": '12.01"'}, 5),
        ({"range": "11 15/16"}, 4),
        ({"range": '12¼"'}, 5),
        ({"range": "25/2"}, 5),
        ({"range": 20, "cover": True}, 6),
        ({"range": 20, "aimed": True}, 3),
    ],
)
def test_range_and_cover_set_the_roll_and_the_odds(terms, needs):
    table = Table(red="Civilian x2")
    query = {"model": "unit-soldier-1", "target": "civilian-1", "weapon": "rifle", **terms}
    # Str 3 wounds Def 3 on 4+.
    assert Fraction(COMPANION.explain(table.match.state, "blue", query).outcomes[-1].chance.exact) == Fraction(
        7 - needs, 12
    )
    table.shoot(("to hit", needs - 1), **query)
    table.shoot(("to hit", needs), ("to wound", 4), **query)
    assert (table["civilian-1"].status, table.view.forces[1].wiped_out) == ("down", True)


@pytest.mark.parametrize(
    ("terms", "said"), [({"range": 24.01}, 'reaches 24"'), ({}, "needs its range"), ({"range": -1}, "greater")]
)
def test_an_impossible_shot_is_refused(terms, said):
    with pytest.raises(Refusal, match=said):
        Table().shoot(**terms)


def test_luck_is_offered_only_from_a_friend_who_is_said_to_be_near():
    table = Table("UNIT Soldier x2, The Brigadier")
    table.shoot(("to hit", 1), range=5)
    assert table.match.question is None
    table.shoot(("to hit", 1), ("to hit, again", 2), range=5, near=["the-brigadier"])
    table.match.play("blue", Reply(1))
    assert table["the-brigadier"].luck == 1


def test_luck_is_offered_on_the_number_of_attacks_as_it_is_on_the_board():
    """SK-MELEE-attacks"""
    table = Table("Nestene Intelligence, Toymaker", "UNIT Soldier")
    blow = {"model": "nestene-intelligence", "target": "unit-soldier", "weapon": "tentacle-crush"}
    table.shoot(("number of attacks", 1), near=["the-celestial-toymaker"], **blow)
    assert "Toymaker's Luck" in table.match.question.choice.picks[1].label


def test_a_blast_waits_to_be_told_whom_it_covers():
    table = Table("UNIT Soldier + Grenade, UNIT Soldier x2", "Civilian x3")
    table.shoot(("to hit", 4), weapon="grenade", target="civilian-1", range=6)
    assert (table.view.blast.on, table.view.blast.text) == (
        "civilian-1",
        'The Grenade lands on Civilian 1. Its template is 2" across.',
    )
    with pytest.raises(Refusal, match="yet to go off"):
        table.play("next")
    table.play("blast", ("edge of the blast", 3), ("to wound", 3), under=["civilian-1"], edge=["civilian-2"])
    assert ([table[f"civilian-{n}"].status for n in (1, 2)], table.view.blast) == (["down", "playing"], None)


def test_one_who_has_just_fallen_strikes_back_but_does_not_shoot():
    table = Table(red="Civilian x4")
    table.shoot(("to hit", 6), ("to wound", 6), target="civilian-1", range=1)
    table.shoot(("to hit", 1), model="civilian-1", target="unit-soldier-1", weapon="bare-hands")
    assert table.log[0] == "Civilian 1 strikes at UNIT Soldier 1 (Bare hands)."


def test_losses_bring_morale_tests_and_one_who_fails_flees():
    table = Table("UNIT Soldier x4")
    for number in (1, 2):
        table.play("adjust", model=f"unit-soldier-{number}", hits=0)
    table.play("next")
    assert [each.id for each in table.view.models if each.must_test] == ["unit-soldier-3", "unit-soldier-4"]
    # Morale 7, less 1 for being Wiped Out.
    table.play("test", ("Morale test", 3, 3), model="unit-soldier-3", stat="Morale")
    table.play("test", ("Morale test", 3, 4), model="unit-soldier-4", stat="Morale")
    assert [(each.status, each.must_test) for each in table.view.models[2:4]] == [
        ("playing", False),
        ("casualty", False),
    ]


def test_the_stunned_do_not_count_and_come_round_from_the_next_turn():
    table = Table(red="Sea Devil x3")
    table.play("adjust", model="sea-devil-1", states=["stunned"])
    table.play("next")
    assert table.view.phase.left == 1
    table.play("next", ("initiative", 6), ("initiative", 1))
    table.play("next")
    table.play("next", ("recovery", 6), ("initiative", 6), ("initiative", 1))
    assert (table.view.turn, table["sea-devil-1"].states) == (3, ["prone"])


def test_no_fire_markers_on_one_who_is_not_burning_is_no_fault():
    table = Table()
    table.play("adjust", model="unit-soldier-1", fire=0, luck=1)
    assert (table["unit-soldier-1"].fire, table["unit-soldier-1"].luck) == (0, 1)


def test_with_nobody_left_the_result_is_asked_for():
    table = Table("UNIT Soldier", "Sea Devil")
    table.play("adjust", model="unit-soldier", status="escaped")
    table.play("adjust", model="sea-devil", status="casualty")
    with pytest.raises(Refusal, match="Nobody is left"):
        table.play("next")


def test_a_shot_that_the_board_would_refuse_is_warned_of_and_logged():
    table = Table()
    table.play("adjust", model="unit-soldier-2", states=["stunned"])
    table.shoot(("to hit", 1), range=5)
    for number in (3, 4):
        table.play("activate", model=f"unit-soldier-{number}")
    assert [each.why_not_shoot for each in table.view.models[:6]] == [
        "UNIT Soldier 1 has already fired this turn.",
        "UNIT Soldier 2 is stunned.",
        "",
        "",
        "Too few activations are left for UNIT Soldier 5.",
        "It is another side's phase.",
    ]
    table.shoot(("to hit", 1), range=5)
    assert "UNIT Soldier 1 has already fired this turn. The players allow the shot." in table.log


def test_a_ruling_on_a_profile_changes_the_odds():
    table = Table(red="Civilian x2")
    shot = {"model": "unit-soldier-1", "target": "civilian-1", "weapon": "rifle", "range": 5}
    COMPANION.amend(table.match.state, "profile:civilian-1", {"def": 4})
    # It hits on 4+, and Str 3 wounds Def 4 on 5+.
    assert COMPANION.explain(table.match.state, "blue", shot).outcomes[-1].chance.exact == "1/6"


def any_move(random, view):
    me, other = random.choice(view.models), random.choice(view.models)
    near = [each.id for each in view.models if each.helps and random.random() < 0.5]
    if view.blast:
        return {"kind": "blast", "under": [other.id], "edge": [me.id], "near": near}
    weapon = random.choice([each.id for each in me.weapons] or ["none"])
    terms = {term: random.random() < 0.2 for term in ("aimed", "cover", "rear", "barrier", "all_or_nothing")}
    attack = {"kind": "attack", "model": me.id, "target": other.id, "weapon": weapon, "range": random.choice((0, 3, 7))}
    changes = [
        {"hits": random.randint(0, 2)},
        {"luck": 2},
        {"fire": random.randint(0, 2)},
        {"states": random.sample(list(me.possible), min(2, len(me.possible)))},
        {"status": random.choice([*view.whereabouts, *["playing"] * 6])},
        {"obeys": other.side},
        {"captor": random.choice(("", other.id))},
    ]
    return random.choice(
        [
            *[attack | terms | {"near": near}] * 8,
            *({"kind": "adjust", "model": me.id, **each} for each in random.sample(changes, 2)),
            {"kind": "test", "model": me.id, "stat": random.choice(("Morale", "Str", "Agi", "Int")), "near": near},
            {"kind": "hurt", "model": me.id, "strength": 6},
            {"kind": "activate", "model": me.id, "led": terms["cover"]},
            {"kind": "next"},
        ]
    )


def play_at_random(request, seed, moves):
    random = Random(seed)
    match = Match(
        COMPANION,
        COMPANION.start(COMPANION.prepare(request)),
        SeededDice(seed),
        lambda view, question: random.randrange(len(question.choice.picks)),
    )
    seat = match.due()[0]
    match.play(seat, COMPANION.read_move({"kind": "next"}))
    for _ in range(moves):
        before = match.state.copy()
        try:
            move = COMPANION.read_move(any_move(random, COMPANION.show(match.state, seat)))
            COMPANION.apply(match.state.copy(), seat, move)
        except Refusal:
            continue
        match.play(seat, move)
        assert not match.state.contacts
        assert before.battle is match.state.battle
    state = match.state
    assert COMPANION.write_state(
        COMPANION.read_state(state, json.loads(json.dumps(COMPANION.write_state(state))))
    ) == COMPANION.write_state(state)
    return match.decisions


@pytest.mark.parametrize("seed", range(12))
def test_any_models_take_any_moves_without_a_fault(seed):
    request = COMPANION.preview({"kind": "surprise", "seed": seed}).model_dump(mode="json", exclude_none=True)
    assert play_at_random(request, seed, 80) > 10


@pytest.mark.parametrize("id", library().scenarios)
def test_every_scenario_can_be_kept(id):
    assert play_at_random({"scenario": id}, 1, 40) > 5
