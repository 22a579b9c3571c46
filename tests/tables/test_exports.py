"""An export opens as the game that it came from, and a player's holds nothing that the player should not know."""

import json
from random import Random

import pytest

from tests.tables.parley import PARLEY, act, answer, parley, texts, told, wish
from tests.tables.seated import begin, new_table, play_any, reopened
from tests.tables.test_anything import do_anything
from tests.tables.test_secrets import twins
from timescoop.engine.events import Event
from timescoop.engine.requests import Choice, Pick, Roll, total
from timescoop.tables import chat, computer, shelving
from timescoop.tables.agreement import concede
from timescoop.tables.exporting import export
from timescoop.tables.hall import Hall
from timescoop.tables.importing import import_game
from timescoop.tables.links import token_for
from timescoop.tables.rewinding import undo
from timescoop.tables.seating import set_asks, set_dice
from timescoop.tables.showing import log, status
from timescoop.tables.store import Store

pytestmark = pytest.mark.usefixtures("with_parley")
REDRAWN = "This is a copy without the game's secrets, so whatever is hidden has been drawn afresh."


def exported(table, seat):
    return export(Hall(table.store), table.id, seat).content


def copied(table, seat):
    return import_game(Hall(Store(None)), exported(table, seat))


def story(table):
    return list(table.store.story(table.id, table.number))


@pytest.mark.parametrize("seed", range(4))
def test_whatever_was_done_a_whole_export_is_the_same_game_and_a_player_s_can_be_played_on(tmp_path, seed):
    table, random = parley(tmp_path, refereed=seed % 2, lucky=["ann", "bob"], seed=seed, cy="random"), Random(seed)
    for _ in range(6):
        do_anything(tmp_path, table, random, 12)
        table = reopened(tmp_path, table)
        whole, own = copied(table, "referee"), copied(table, "ann")

        assert [told(whole, seat) for seat in whole.names] == [told(table, seat) for seat in table.names]
        assert story(whole) == story(table)
        assert log(own, "ann")[: len(log(table, "ann"))] == log(table, "ann")
        assert bool(own.prompts) != bool(own.match.result)
        if REDRAWN in texts(own):
            assert status(own, "ann").view == status(table, "ann").view


def test_an_export_has_the_name_and_the_chat_and_never_a_token(tmp_path):
    table, name = parley(tmp_path), """Zoë "<b>" O'Neil / 博士 [red]"""
    token = token_for(table.store, "the-key", table.id, "ann")
    shelving.rename(table.store, table.id, name)
    chat.say(table.store, table.id, person="p1", seat="ann", name="Zoë", text="Good luck 🎲")
    hashed, salt = table.store.read("SELECT hash, salt FROM tokens")[0]

    whole, own = copied(table, "referee"), copied(table, "bob")

    assert chat.since(whole.store, whole.id, 0) == chat.since(table.store, table.id, 0)
    assert [(each.name, each.text) for each in chat.since(own.store, own.id, 0)] == [("Zoë", "Good luck 🎲")]
    assert status(whole, "ann").name == status(own, "bob").name == name
    assert not any(each.encode() in exported(table, "referee") for each in (token, hashed, salt, "the-key"))
    assert own.sitter("bob").player == "human"


def test_twins_with_other_bids_plots_omens_settings_and_seeds_export_the_same_bytes(tmp_path):
    def game(seed, bid, plot, meddle):
        setup = {"envoys": ["ann", "bob", "cy"], "refereed": True, "lucky": [], "plot": plot}
        people = dict.fromkeys([*setup["envoys"], "referee"], "human")
        hall = Hall(Store(tmp_path / str(seed)))
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(PARLEY, "prepare", lambda request, content: setup)
            table = hall.create("parley", {}, people, seed)
        act(table, "ann", 1)
        if meddle:
            act(table, "referee", "omen")
            wish(table, "referee", "roll", dice="3d6", hidden=True)
            undo(table, "referee", table.seq("referee"))
            wish(table, "referee", "amend", form="omen", values={"omen": 6})
            set_asks(table, "bob", {"reroll": "never"})
        act(table, "bob", bid)
        chat.say(table.store, table.id, person=f"p{seed}", seat="bob", name="Bob", text="Your go, Cy.")
        wish(table, "bob", "roll", dice="d6", why=plot, hidden=True)
        return table

    plain, meddled = game(111111111, 0, "the butler", False), game(222222222, 2, "the Master", True)

    for seat in ("ann", "cy", "spectator"):
        assert exported(plain, seat) == exported(meddled, seat)
    assert exported(plain, "bob") != exported(meddled, "bob")
    assert b"the Master" in exported(meddled, "referee")
    assert b"222222222" in exported(meddled, "referee")


def test_twin_battles_export_the_same_bytes_and_the_copy_hides_the_unit_again(tmp_path):
    (_, first), (_, second) = twins(tmp_path)

    for seat in ("heroes", "spectator"):
        assert exported(first, seat) == exported(second, seat)
    assert copied(first, "heroes").match.state.secret in first.match.state.markers


def test_once_the_game_is_over_anyone_s_export_is_whole(tmp_path):
    table = parley(tmp_path, seed=987654321987)
    act(table, "bob", 2)
    assert b"987654321987" not in exported(table, "ann")

    concede(table, "ann", table.seq("ann"))

    assert exported(table, "ann") == exported(table, "spectator") == exported(table, "referee")
    assert b"987654321987" in exported(table, "ann")


def waiting_on_bob_s_luck(folder):
    """Ann has rolled a 2 and kept it, and Bob a 3."""
    table = parley(folder, lucky=["ann", "bob"], bob="human")
    for seat in ("ann", "bob"):
        set_dice(table, seat, "own")
    act(table, "ann", 1)
    act(table, "bob", 2)
    act(table, "ann", "dice", faces=[2])
    act(table, "ann", "reply", pick=0)
    act(table, "bob", "dice", faces=[3])
    return table


@pytest.mark.parametrize("seat", ["ann", "bob", "spectator", "referee"])
def test_an_open_question_and_then_a_typed_roll_wait_in_anyone_s_copy(tmp_path, seat):
    table = waiting_on_bob_s_luck(tmp_path)
    assert status(table, "bob").decision.question
    assert status(copied(table, seat), "bob").decision == status(table, "bob").decision

    act(table, "bob", "reply", pick=1)
    copy = copied(table, seat)

    assert status(copy, "bob").decision.roll == status(table, "bob").decision.roll
    # The bids were shown before the dice, so they are no longer free to be drawn.
    assert copy.match.state.bids == {"ann": "1", "bob": "2"}
    act(copy, "bob", "dice", faces=[6])
    assert status(copy, "ann").view.points == {"ann": 0, "bob": 1}


def test_another_seat_s_question_is_not_in_the_file(tmp_path):
    table = waiting_on_bob_s_luck(tmp_path)

    assert b"Re-roll the 3" in exported(table, "bob")
    assert b"Re-roll the 3" not in exported(table, "ann")


def bluffing(state, seat, move):
    """A move that holds a secret roll, and a secret of its own, in no state while it asks Ann a question."""
    omen = yield Roll(1, total, "omen", "the omens", sides=100, secret=True)
    yield Event("bids", f"{seat} hesitates.")
    yield Choice("ann", "bluff", "bluff", "Call the bluff?", (Pick("No", False), Pick("Yes", True)))
    state.bids[seat], state.omen = move, omen


@pytest.mark.parametrize("in_the_open", [False, True])
def test_a_half_made_move_keeps_its_secrets_and_goes_on_if_it_was_seen(tmp_path, monkeypatch, in_the_open):
    monkeypatch.setattr(PARLEY, "apply", bluffing)
    monkeypatch.setattr(PARLEY, "is_open", lambda move: in_the_open)
    first, second = parley(tmp_path, seed=1), parley(tmp_path, seed=2)
    act(first, "bob", 2)
    act(second, "bob", 2 if in_the_open else 0)
    assert first.position.match != second.position.match

    assert exported(first, "ann") == exported(second, "ann")
    copy = copied(first, "ann")
    assert status(copy, "ann").decision.prompt == ("Call the bluff?" if in_the_open else "Bid for round 1.")
    assert texts(copy)[-1] == REDRAWN + " The move that was half made returns to its start." * (not in_the_open)


def test_a_copy_can_go_back_into_its_past_and_keeps_the_abandoned_line(tmp_path):
    table = parley(tmp_path, bob="human")
    act(table, "bob", 1)
    act(table, "ann", 0)
    wish(table, "ann", "rewind")
    answer(table, "bob", True)
    copy = copied(table, "ann")
    assert [line.back_to for line in log(copy, "ann") if line.back_to is not None] == [1]

    wish(copy, "ann", "rewind", line=1)
    answer(copy, "bob", True)
    act(copy, "ann", 2)

    assert status(copy, "ann").view.round == 2


def test_an_import_runs_no_rule_of_the_past(tmp_path, monkeypatch):
    table = parley(tmp_path)
    act(table, "ann", 2)
    act(table, "bob", 1)
    monkeypatch.setattr(PARLEY, "apply", None)
    monkeypatch.setattr(PARLEY, "_resolve", None)

    assert told(copied(table, "referee"), "ann") == told(table, "ann")
    assert texts(copied(table, "ann")) == [*texts(table), REDRAWN]


def test_a_question_in_a_battle_waits_in_the_opponent_s_copy(tmp_path):
    table, random = begin(new_table(tmp_path)), Random(1)
    set_asks(table, "heroes", {"reroll": "always"})
    while not table.match.question:
        play_any(table, random)

    assert status(copied(table, "monsters"), "heroes").decision == status(table, "heroes").decision


def test_an_ordinary_finished_game_takes_under_a_megabyte(tmp_path):
    table = new_table(tmp_path, {"heroes": "greedy", "monsters": "greedy"})
    while computer.bot_due(table):
        computer.play_bot(table)

    content = exported(table, "spectator")

    assert len(json.loads(content)["steps"]) > 50
    assert len(content) < 1_000_000
    assert log(import_game(Hall(Store(None)), content), "heroes") == log(table, "heroes")
