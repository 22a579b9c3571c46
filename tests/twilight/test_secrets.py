"""A campaign with a secret, and one without, give a player the same bytes."""

import json

import pytest

from tests.tables.parley import wish
from tests.twilight.tabled import (
    ANN,
    BOB,
    REFEREE,
    ask,
    begin,
    character,
    play,
    points,
    rolled,
    rule,
    sheet,
    texts,
    view,
)
from timescoop.engine.errors import Refusal
from timescoop.tables import showing, timeline
from timescoop.tables.exporting import export
from timescoop.tables.hall import Hall
from timescoop.tables.importing import import_game
from timescoop.tables.store import Store

PARTY = sheet("Kit", "Ann", {"Observation": 20, "Rifle": 1}, weapons=["AK-74"]), sheet("Lee", "Bob")
SECRETS = {
    "a roll": lambda table: rolled(table, "kit", "spot-trap", how="secret"),
    "a jam": lambda table: rolled(table, "kit", "fire", 9, 9, difficulty="Average", how="secret"),
    "a sinking": lambda table: rolled(table, "lee", "swim-float", 9, how="secret"),
    "a contest": lambda table: rule(table, "contest", task="spot-trap", who=["kit", "lee"], how="secret"),
    "a group's roll": lambda table: rule(table, "scout", who=["kit", "lee"], how="secret"),
    "a watcher": lambda table: (
        SECRETS["a roll"](table),
        rule(table, "watch", who="kit", watchers=["lee"], secret=True),
    ),
    "an overruled roll": lambda table: (
        SECRETS["a roll"](table),
        wish(table, REFEREE, "overrule", line=last_roll(table), faces="9"),
    ),
    "a roll taken back": lambda table: (
        SECRETS["a roll"](table),
        SECRETS["a jam"](table),
        wish(table, REFEREE, "rewind"),
    ),
    "a stranger": lambda table: rule(table, "add", sheets=[sheet("Spy", weapons=["Dart gun (Pistol)"])], party=False),
    "a task": lambda table: rule(
        table, "define", additions={"tasks": [{"name": "Defuse it", "task": "Easy: Warhead"}]}
    ),
}
QUESTIONS = [
    {"kind": "awards"},
    {"kind": "ledger", "who": "lee"},
    {"kind": "ledger", "who": "spy"},
    {"kind": "shop", "who": "lee"},
    {"kind": "search", "text": "defuse"},
    {"kind": "rank", "task": "fire", "difficulty": "Easy", "others": True},
    {"kind": "rank", "task": "fire", "difficulty": "Easy", "weapon": "dart gun"},
    {"kind": "write", "who": ["kit", "lee"], "book": True},
]


def last_roll(table):
    return [line.n for line in showing.log(table, REFEREE) if line.thrown][-1]


def answer(table, seat, query):
    try:
        return showing.explain(table, seat, query).model_dump_json()
    except Refusal as refused:
        return str(refused)


def everything_told(table, seat):
    status, exported = showing.status(table, seat), json.loads(export(Hall(table.store), table.id, seat).content)
    return [
        status.model_dump_json(),
        [line.model_dump_json() for line in showing.log(table, seat)],
        [timeline.seek(table, seat, line).model_dump_json() for line in range(status.log + 1)],
        [answer(table, seat, query) for query in QUESTIONS],
        seat == "spectator" or [form.model_dump_json() for form in showing.forms(table, seat)],
        exported["setup"],
        exported["steps"],
    ]


@pytest.mark.parametrize("secret", SECRETS)
def test_a_secret_leaves_no_trace(secret):
    """Not even on a roll that is waiting, a move that might be taken back, or a proposal."""
    one, other = begin(*PARTY), begin(*PARTY)
    for table in (one, other):
        rule(table, "call", task="Average: STR", who=["kit"])
        play(table, BOB, "tick", who="lee", skill="Fishing")
        wish(table, BOB, "roll", dice="2d6")
    SECRETS[secret](one)
    assert view(one) != view(other)
    for seat in (ANN, BOB, "spectator"):
        assert everything_told(one, seat) == everything_told(other, seat)
    for table in (one, other):
        play(table, ANN, "roll", who="kit", dice=[2])
    assert everything_told(one, ANN) == everything_told(other, ANN)


def test_the_awards_bring_secret_ticks_and_points_into_the_open():
    table = begin(*PARTY)
    SECRETS["a group's roll"](table)
    SECRETS["a jam"](table)
    assert (points(table, "lee"), ask(table, "awards").proposals[1].owed) == (
        (0, 0, 0, {}),
        ["1 in Observation: Watched Kit scout"],
    )
    rule(table, "awards")
    assert "Kit also used Observation and Small Arms (Rifle), in secret." in texts(table, BOB)
    assert character(table, "kit", ANN).points.used == ["Observation", "Small Arms (Rifle)"]
    assert points(table, "lee") == (1, 0, 1, {"Observation": 1})


def test_a_players_copy_plays_on_without_the_strangers_that_it_names():
    table = begin(*PARTY)
    rule(table, "add", sheets=[sheet("Spy", skills={"Instruction": 4, "Stealth": 5})], party=False)
    rule(table, "teach", who="spy", subject="Stealth", students=["lee"])
    rule(table, "lesson", who="spy", days=7)
    rule(table, "contest", task="Average: Observation", who=["kit", "spy"], contest="race")
    copy = import_game(Hall(Store(None)), export(Hall(table.store), table.id, ANN).content)
    play(copy, ANN, "contend", who="kit", dice=[1])
    assert (texts(copy)[-1], view(copy).classes, view(copy).calls) == ("Kit wins.", [], [])


def test_a_hidden_opponent_is_not_named():
    table = begin(*PARTY)
    rule(table, "add", sheets=[sheet("The traitor", strength=2)], party=False)
    rule(table, "call", task="Average: STR", who=["kit"], against="The traitor")
    assert "less the opponent's Strength 2" in texts(table, ANN)[-1]
    assert "traitor" not in showing.status(table, ANN).model_dump_json()
