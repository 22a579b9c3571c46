"""A store and exports of every format version there has been open whole, and play on. `make.py` writes them."""

import json
import shutil
from random import Random

import pytest

from tests.formats import campaign, challenges, twilight
from tests.formats.make import HERE, account
from tests.tables.parley import wish
from tests.tables.seated import play_any
from tests.timelord.tabled import rule, view
from timescoop.tables import exporting, migrations, shelving, timeline
from timescoop.tables.copying import branch
from timescoop.tables.hall import Hall
from timescoop.tables.importing import import_game
from timescoop.tables.links import seat_of
from timescoop.tables.seating import hand_over
from timescoop.tables.showing import status
from timescoop.tables.store import Store


def expected_in(name):
    file = HERE / name / "expected.json"
    assert file.exists(), f"There is no fixture {name}. Make it with: python -m tests.formats.make"
    return json.loads(file.read_bytes())


def check(hall, table, expected):
    found = account(table)
    notes, found["log"] = found["log"][len(expected["log"]) :], found["log"][: len(expected["log"])]
    # A rule that has been corrected since sends a half-made move back to its start.
    if any("The rules have changed" in note for note in notes):
        found |= {"prompt": expected["prompt"], "models": expected["models"]}
    assert found == expected

    last = status(table, "heroes").log
    for line in range(0, last, 5):
        timeline.seek(table, "heroes", line)
    assert branch(hall, table, "spectator", len(expected["log"]) // 2).prompts
    for seat in ("heroes", "monsters", "referee"):
        hand_over(table, seat, "human")
    if not expected["result"]:
        play_any(table, Random(1))
    wish(table, "referee", "rewind", line=last // 2)
    before = table.number
    play_any(table, Random(1))
    assert table.number == before + 1


@pytest.mark.parametrize("version", range(1, len(migrations.MIGRATIONS) + 1))
def test_a_store_of_every_version_opens_whole_and_plays_on(tmp_path, version):
    expected = expected_in(f"store-{version}")
    shutil.copy(file := HERE / f"store-{version}" / "games.sqlite3", tmp_path)
    assert int.from_bytes(file.read_bytes()[60:64]) == version
    hall, link = Hall(Store(tmp_path)), expected["link"]

    assert [game.id for game in hall.listed(deleted=True)] == [expected["deleted"]]
    shelving.restore(hall.store, expected["deleted"])
    assert {game.id for game in hall.listed() if not game.problem} == expected["games"].keys()
    assert seat_of(hall.store, link["game"], link["token"]) == link["seat"]
    for id, game in expected["games"].items():
        check(hall, hall.table(id), game)


@pytest.mark.parametrize("version", range(1, exporting.version() + 1))
def test_exports_of_every_version_open_whole_and_play_on(version):
    expected, hall = expected_in(f"export-{version}"), Hall(Store(None))
    assert expected.keys() >= {"finished.json", "question.json", "question-player.json", "roll.json"}

    for name, game in expected.items():
        content = (HERE / f"export-{version}" / name).read_bytes()
        assert json.loads(content)["version"] == version
        check(hall, import_game(hall, content), game)


@pytest.mark.parametrize("version", range(1, exporting.version() + 1))
def test_a_campaign_of_every_version_opens_whole_and_plays_on(version):
    folder = HERE / f"export-{version}"
    table = import_game(Hall(Store(None)), (folder / campaign.FILE).read_bytes())
    assert campaign.account(table) == json.loads((folder / campaign.EXPECTED).read_bytes())
    for line in range(status(table, "player-1").log):
        timeline.seek(table, "player-1", line)
    rule(table, "resolve-all")
    assert view(table).fight.turn == 2


@pytest.mark.parametrize("version", range(1, exporting.version() + 1))
def test_a_run_and_an_advisor_of_every_version_open_whole_and_play_on(version):
    folder = HERE / f"export-{version}"
    for name, expected in json.loads((folder / challenges.EXPECTED).read_bytes()).items():
        table = import_game(Hall(Store(None)), (folder / name).read_bytes())
        assert challenges.account(table) == expected
        for line in range(0, status(table, "doctor").log, 3):
            timeline.seek(table, "doctor", line)
        before = table.number
        table.play("doctor", table.seq("doctor"), status(table, "doctor").decision.options[0].move)
        assert table.number == before + 1


@pytest.mark.parametrize("version", range(1, exporting.version() + 1))
def test_a_twilight_campaign_of_every_version_opens_whole_and_plays_on(version):
    folder = HERE / f"export-{version}"
    table = import_game(Hall(Store(None)), (folder / twilight.FILE).read_bytes())
    assert twilight.account(table) == json.loads((folder / twilight.EXPECTED).read_bytes())
    for line in range(status(table, "player-1").log):
        timeline.seek(table, "player-1", line)
    rule(table, "roll", who="Zoë", dice=[5])
    rule(table, "awards")
    assert view(table).characters[1].points.tied == {"Cooking": 4, "Observation": 1}
