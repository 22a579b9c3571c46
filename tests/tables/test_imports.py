"""Files as people save them open like clean ones. Any other gets one clear message, and nothing is written."""

import copy
import gzip
import json
from random import Random

import pytest

from tests.tables.parley import act, parley, told
from timescoop.engine.errors import Refusal
from timescoop.tables import exporting, limits
from timescoop.tables.hall import Hall
from timescoop.tables.importing import import_game
from timescoop.tables.showing import log, status
from timescoop.tables.store import Store


@pytest.fixture
def table(with_parley, tmp_path):
    table = parley(tmp_path, lucky=["ann"])
    act(table, "ann", 0)
    act(table, "bob", 1)
    return table


@pytest.fixture
def text(table):
    return exporting.export(Hall(table.store), table.id, "referee").content.decode()


def refusal(content):
    hall = Hall(Store(None))
    with pytest.raises(Refusal) as refused:
        import_game(hall, content if isinstance(content, bytes) else json.dumps(content).encode())
    assert hall.store.read("SELECT * FROM games") == hall.store.read("SELECT * FROM steps") == []
    return str(refused.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("indent", [None, "\t"])
def test_a_file_that_an_editor_saved_again_is_the_same_game(table, text, encoding, indent):
    saved = json.dumps(json.loads(text), indent=indent).replace("\n", "\r\n") + "\r\n\r\n"

    assert told(import_game(Hall(Store(None)), saved.encode(encoding)), "ann") == told(table, "ann")


def test_importing_twice_beside_the_original_overwrites_nothing(table, text):
    hall, before = Hall(table.store), told(table, "ann")

    first, second = import_game(hall, text.encode()), import_game(hall, text.encode())
    first.play("ann", first.seq("ann"), status(first, "ann").decision.options[0].move)

    assert len({game.id for game in hall.listed()}) == 3
    assert told(table, "ann") == told(second, "ann") == before != told(first, "ann")


def test_a_file_that_is_cut_short_anywhere_says_so(text):
    for length in range(40, len(text) - 2, 97):
        assert "cut short" in refusal(text[:length].encode())


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "It is empty"),
        (b'{"name": "my shopping list"}', "not a game that Timescoop exported"),
        (b'["timescoop-game"]', "not a game that Timescoop exported"),
        (b"SQLite format 3\0", "a whole store"),
        (gzip.compress(b"{}", mtime=0), "Unpack it"),
        (b'{"format": "timescoop-game", "version": 2, "whatever": 1}', "newer Timescoop, in format 2"),
        (b'{"format": "timescoop-game", "version": "1"}', "which version"),
        (b'{"format": "timescoop-game", "version": 1}', "In steps: this is needed"),
        (b'{"format": "timescoop-game", "x": ' + b"[" * 100_000, "nested too deeply"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_is_no_export_is_refused(content, words):
    assert words in refusal(content)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda file: file.update(game="chess"), "a game of 'chess', which this Timescoop does not have"),
        (lambda file: file.update(setup={}), "the game in it cannot be opened"),
        (lambda file: file.update(name="x" * 81), "The limit is 80"),
        (lambda file: file["steps"][1]["events"].pop(), "step 1 does not fit its lines of the log"),
        (lambda file: file["steps"][1].update(back_to=1), "step 1 goes back to a step that is not before it"),
        (lambda file: file["steps"][1]["patch"].append([["last", "ann"], 7]), "step 1 goes back"),
        (lambda file: file["steps"][1]["patch"].append([["seed"], "dice"]), "step 1 cannot be read"),
        (lambda file: file["steps"][1]["patch"].append([["seats"], 1]), "step 1 cannot be read, at 'seats'"),
        (lambda file: file["steps"][1]["patch"].append([["match", "state", "x"], 1]), "step 1 cannot be read"),
        (lambda file: file["steps"][1]["patch"].append([["a"] * 5_000, 1]), "cannot be used"),
        (lambda file: file["steps"][2]["events"][3]["thrown"].update(faces=[11]), "step 2 has dice that cannot exist"),
        (lambda file: file["steps"][1]["patch"].append([["progress"], "x" * 10**6]), "too large a position at step 1"),
        (lambda file: file["steps"][1]["patch"].extend([[["throws"], 0]] * 60_000), "unpacks to too much"),
        (lambda file: file["steps"].extend([{"events": [], "patch": []}] * 50_000), "the most is 50000"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_damaged_or_hostile_export_is_refused(text, change, words):
    file = json.loads(text)
    change(file)

    assert words in refusal(file)


def test_a_small_file_cannot_ask_for_a_large_position_many_times_over(text, monkeypatch):
    monkeypatch.setattr(limits, "IMPORT_UNPACKED_BYTES", 5_000_000)
    file = json.loads(text)
    file["steps"][1]["patch"].append([["progress"], "x" * 100_000])
    file["steps"] += [{"events": [], "patch": []}] * 100

    assert "unpacks to too much" in refusal(file)


def test_with_any_one_value_spoiled_it_is_refused_or_opens(text):
    def places(value):
        for name in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, name
            if isinstance(value[name], dict | list):
                yield from places(value[name])

    random, clean, opened = Random(1), json.loads(text), 0
    for _ in range(200):
        file = copy.deepcopy(clean)
        holder, name = random.choice(list(places(file)))
        holder[name] = random.choice([None, -1, 2**63, "", "x", [], {}, [[]], True, 0.5])
        try:
            made = import_game(Hall(Store(None)), json.dumps(file).encode())
        except Refusal:
            continue
        opened += 1
        assert len(log(made, "ann")) == status(made, "ann").log
    assert 0 < opened < 100


def test_an_older_format_is_upgraded_as_it_is_read(text, monkeypatch):
    monkeypatch.setattr(exporting, "UPGRADES", (*exporting.UPGRADES, lambda file: {**file, "name": file["game"] * 2}))

    made = import_game(Hall(Store(None)), text.encode())

    assert made.record.name == "parleyparley"
    assert json.loads(exporting.export(Hall(made.store), made.id, "ann").content)["version"] == 2
    assert "cannot be upgraded from format 1" in refusal({"format": "timescoop-game", "version": 1})
