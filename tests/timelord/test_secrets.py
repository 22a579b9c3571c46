"""Two campaigns that differ only in a secret give a player the same bytes."""

import json

import pytest

from tests.timelord.tabled import ANN, BOB, REFEREE, ask, begin, character, play, rule, standoff, texts, view
from timescoop.engine.errors import Refusal
from timescoop.tables import showing, timeline
from timescoop.tables.exporting import export
from timescoop.tables.hall import Hall

CELLAR = {
    "name": "Cellar",
    "areas": [
        {"id": "hall", "cells": [[0, 0]]},
        {"id": "stair", "cells": [[1, 0]]},
        {"id": "vault", "cells": [[2, 0]], "hidden": True},
    ],
}
SHOT = {"do": "attack", "use": "crossbow", "target": "guard-1"}


def refusal(attempt):
    try:
        return attempt().model_dump_json()
    except Refusal as refused:
        return str(refused)


def everything_told(table, seat):
    """Status, log, replay, odds, forms, refusals and export."""
    hall, last = Hall(table.store), showing.status(table, seat).log
    exported = json.loads(export(hall, table.id, seat).content)
    questions = [
        {"kind": "plan", "who": "leela", "plan": SHOT},
        {"kind": "plan", "who": "harry-sullivan"},
        {"kind": "plan", "who": "harry-sullivan", "plan": {"do": "grapple", "target": "dalek"}},
        {"kind": "reach", "who": "harry-sullivan"},
        {"kind": "treat", "patient": "dalek"},
        {"kind": "danger"},
    ]
    return [
        showing.status(table, seat).model_dump_json(),
        [line.model_dump_json() for line in showing.log(table, seat)],
        [timeline.seek(table, seat, line).model_dump_json() for line in range(last + 1)],
        [refusal(lambda query=query: showing.explain(table, seat, query)) for query in questions],
        seat == "spectator" or [form.model_dump_json() for form in showing.forms(table, seat)],
        exported["setup"],
        exported["steps"],
    ]


def assert_twins(one, other, seats=(BOB, "spectator")):
    assert view(one) != view(other), "the referee should see a difference"
    for seat in seats:
        assert everything_told(one, seat) == everything_told(other, seat)


def test_no_player_receives_anothers_declaration_before_the_turn_is_revealed():
    one, other = standoff(), standoff()
    play(one, ANN, "declare", who="leela", plan=SHOT)
    play(other, ANN, "declare", who="leela", plan={"do": "rest"})
    rule(one, "declare", who="guard-1", plan={"do": "dodge"})
    assert_twins(one, other)
    assert "Leela means to attack Guard 1" in texts(one, ANN)[-1]

    for table in (one, other):
        rule(table, "go", now=True)
    assert "Leela will attack Guard 1 (crossbow)." in texts(one, BOB)
    assert "Leela will rest." in texts(other, BOB)


def test_one_players_declaration_does_not_make_anothers_stale():
    table = standoff()
    seqs = {seat: table.seq(seat) for seat in (BOB, REFEREE)}
    play(table, ANN, "declare", who="leela", plan=SHOT)
    play(table, ANN, "declare", who="leela", plan={"do": "dodge"})
    table.play(REFEREE, seqs[REFEREE], {"kind": "go"})
    assert view(table).fight.stage == "declaring"
    table.play(BOB, seqs[BOB], {"kind": "declare", "who": "harry-sullivan", "plan": {"do": "rest"}})
    assert view(table).fight.stage == "resolving"
    assert "Leela will dodge." in texts(table, BOB)


@pytest.mark.parametrize(
    "secret",
    [
        [("add", {"like": "Dalek", "shown": "hidden"})],
        [("add", {"like": "Dalek", "area": "vault"}), ("hurt", {"who": ["dalek"], "wounds": 9, "armour": False})],
        [("add", {"like": "Dalek", "here": False})],
        [("note", {"note": {"title": "The butler did it", "due": 900}})],
        [("note", {"note": {"title": "Mud on the stair", "readers": "clue"}})],
        [("scene", {"scene": {"name": "The next place"}})],
        [("scene", {"id": "the-first-scene", "scene": {**CELLAR, "notes": "A trap"}})],
        [("scene", {"id": "the-first-scene", "scene": {**CELLAR, "things": [{"name": "Key", "area": "vault"}]}})],
        [("recast", {"who": ["guard-1", "harry-sullivan"], "secret": "An impostor"})],
        [("edit", {"who": "guard-1", "sheet": {"name": "Guard 1", "strength": 9, "weapons": ["Bazooka"]}})],
        [("poison", {"who": ["harry-sullivan"], "poison": "Slow poison", "secret": True})],
        [("research", {"who": "guard-1", "name": "a bomb", "difficulty": 3})],
    ],
    ids=lambda secret: json.dumps(secret[0])[:60],
)
def test_what_the_referee_hides_changes_nothing_for_a_player(secret):
    one, other = begin(), begin()
    for table in (one, other):
        rule(table, "scene", id="the-first-scene", scene=CELLAR)
        rule(table, "add", like="two guards")
    for kind, move in secret:
        rule(one, kind, **move)
    for table in (one, other):
        rule(table, "fight")
    assert_twins(one, other)


def test_a_dash_to_an_area_that_is_then_hidden_is_lost():
    table, open_cellar = begin(), {**CELLAR, "areas": [{**area, "hidden": False} for area in CELLAR["areas"]]}
    rule(table, "scene", id="the-first-scene", scene=open_cellar)
    rule(table, "fight")
    play(table, BOB, "declare", who="harry-sullivan", plan={"do": "dash", "to": "vault"})
    rule(table, "go", now=True)
    rule(table, "scene", id="the-first-scene", scene=CELLAR)
    assert "will be lost" in view(table, BOB).fight.fighters[0].warning
    play(table, BOB, "resolve", who="harry-sullivan")
    assert character(table, "harry-sullivan").area == "hall"


def test_a_hidden_difficulty_shows_no_chance_and_always_asks_for_a_roll():
    sure, hopeless = begin(), begin()
    for table, difficulty in ((sure, 0), (hopeless, 10)):
        rule(table, "call", who=["harry-sullivan"], ability="Awareness", difficulty=difficulty, hidden=True)
    assert_twins(sure, hopeless)
    (call,) = view(sure, BOB).calls
    assert (call.done, call.chance, call.difficulty, call.needs) == (False, None, None, None)

    for table in (sure, hopeless):
        play(table, BOB, "roll", who="harry-sullivan", dice=[2, 5])
    assert_twins(sure, hopeless)
    assert [view(table).calls[0].success for table in (sure, hopeless)] == [True, False]
    rule(hopeless, "tell", who="harry-sullivan")
    assert view(hopeless, BOB).calls[0].success is False


def test_an_adventure_keeps_its_plot_from_a_players_export():
    table = begin(adventure="the-drowned-bell")
    own, whole = (export(Hall(table.store), table.id, seat).content for seat in (ANN, REFEREE))
    for secret in (b"Wilf", b"Crake", b"Lighthouse", b"footprints"):
        assert secret in whole
        assert secret not in own


def test_a_player_has_the_odds_that_rest_on_a_sheet_only_once_it_is_shown():
    table = standoff()
    assert character(table, "guard-1", ANN).sheet is None
    # Attack 6 against Size 3 and range 2 is a sure hit.
    assert [(each.of, each.chance.exact) for each in ask(table, ANN, "plan", who="leela", plan=SHOT).odds] == [
        ("hit", "1")
    ]
    rule(table, "recast", who=["guard-1"], shown="known")
    odds = ask(table, ANN, "plan", who="leela", plan=SHOT).odds
    assert [each.of for each in odds] == ["hit", "wound", "overcome"]
