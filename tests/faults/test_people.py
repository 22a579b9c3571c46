"""People's names, and not asking them what has only one answer."""

import json

import pytest
import tomli_w

from tests.challenge import tabled as challenge
from tests.faults.games import begin, every_game, play
from tests.tables.parley import wish
from tests.twilight import tabled as twilight
from timescoop.cli import main
from timescoop.tables import showing
from timescoop.tables.exporting import export
from timescoop.tables.hall import Hall
from timescoop.tables.importing import import_game
from timescoop.tables.seating import hand_over
from timescoop.tables.store import Store

NAMES = """Zoë "<b>" O'Neil / 博士 [red]""", "=1+1"


def texts(table):
    return [line.text for line in showing.log(table, "spectator")]


def bring_in(table, name):
    """A model, a character or a card."""
    match table.game.id:
        case "skirmish":
            wish(table, "referee", "amend", form="profile:liz", values={"name": name})
        case "timelord":
            play(table, "referee", {"kind": "add", "sheet": {"name": name}, "player": "player-1"})
        case "challenge":
            play(table, "doctor", {"kind": "enter", "card": {"name": name, "kind": "companion"}})
        case "twilight":
            play(table, "referee", {"kind": "add", "sheets": [{"name": name, "player": "Ann"}]})


@every_game
@pytest.mark.parametrize("name", NAMES)
def test_an_odd_name_is_plain_text_in_the_log_the_view_and_a_save(game, name):
    table = challenge.advisor() if game == "challenge" else begin(game)
    hand_over(table, "referee", "human")
    bring_in(table, name)

    copy = import_game(Hall(Store(None)), export(Hall(table.store), table.id, "referee").content)

    for each in (table, copy):
        assert name in texts(each)[-1]
        assert json.dumps(name, ensure_ascii=False) in showing.status(each, "referee").view.model_dump_json()


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("game", ["timelord", "challenge", "twilight"])
def test_an_odd_name_is_plain_text_at_the_terminal(game, name, tmp_path, capsys):
    file = tmp_path / "odd.toml"
    content, command = {
        "timelord": ({"name": name}, ["character", file]),
        "challenge": ({"cards": [{"name": name, "kind": "companion"}]}, ["cards", "--content", file]),
        "twilight": ({"characters": [{"name": name}, {"name": "Lee"}]}, ["odds", "Average: STR", "--character", file]),
    }[game]
    file.write_text(tomli_w.dumps({"game": game, **content}), "utf-8")

    status = main([game, *map(str, command)])

    assert (status, name in capsys.readouterr().out) == (0, True)


@pytest.mark.parametrize("game", ["timelord", "twilight"])
def test_a_player_who_joins_under_a_name_that_is_taken_gets_a_seat_of_their_own(game):
    table = begin(game)

    play(table, "referee", {"kind": "player", "name": "Ann"})

    assert [table.names[seat] for seat in ("player-1", "player-3")] == ["Ann", "Ann"]
    owners = [each.player for each in showing.status(table, "referee").view.characters if each.player]
    assert owners == ["player-1", "player-2"]


def test_a_player_whose_character_is_out_cold_is_not_asked_to_declare():
    table = begin("timelord")

    wish(table, "referee", "amend", form="condition/leela", values={"state": "unconscious"})

    assert list(table.prompts) == ["referee", "player-2"]
    assert "Leela" in texts(table)[-1]


def test_a_task_with_no_roll_to_make_asks_for_none():
    """An opponent as strong as Kit leaves nothing to roll against."""
    table = begin("twilight")
    strength = twilight.character(table, "kit").sheet.strength

    play(table, "referee", {"kind": "call", "who": ["kit"], "task": "Easy: STR", "against": strength})

    assert list(table.prompts) == ["referee"]
    assert "leaves nothing to roll" in texts(table)[-1]


def test_a_challenge_with_nothing_left_but_to_give_up_ends_by_itself():
    """The one die that is left is Blue. There are no tokens, and no icon or discard that could help it."""
    table = challenge.advisor()
    challenge.play(table, "face", need=["science"], daleks=6)
    challenge.play(table, "recruit")
    challenge.play(table, "count", tokens=0)
    challenge.play(table, "throw", drop={"black": 5, "green": 1})

    challenge.play(table, "dice", faces="cunning")

    assert challenge.view(table).phase == "done"
    assert any(text.startswith("Failure.") for text in texts(table))
