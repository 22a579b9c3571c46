"""Whom the bots wait for. Unless a test says otherwise they would wait for ever, so no test depends on a clock."""

import time

import pytest

from tests.server.page import Page
from tests.server.running import Seat
from timescoop.server import pace, room
from timescoop.tables import computer
from timescoop.tables.errors import StoreTrouble


@pytest.fixture(autouse=True)
def endless_patience(monkeypatch):
    monkeypatch.setattr(pace, "SILENCE_SECONDS", 3600)
    monkeypatch.setattr(pace, "PATIENCE_SECONDS", 3600)


def show(page):
    page.send("shown", line=page.status["log"])
    page.beat()


def is_held(page, seat):
    """A bot that was free to move would have done so by now, many times over."""
    page.catch_up(seat)
    before = seat.get("/events")
    time.sleep(0.15)
    return bool(page.status["due"]) and seat.get("/events") == before


def bob_moves(page):
    page.until(lambda: "bob" not in page.status["due"])


def test_the_computer_keeps_pace_with_a_page_so_that_surprise_can_fall_between_its_moves(start):
    (seat,) = Seat.in_new_game(start())
    seat.play({"kind": "ready", "place_markers": True})
    seat.await_decision()
    seat.play({"kind": "ready"})
    seat.await_decision()
    with Page(seat) as page:
        show(page)
        while (ended := seat.play({"kind": "end"}))["decision"]:
            pass
        assert is_held(page, seat)
        assert page.status["log"] == ended["log"]

        show(page)
        page.until(lambda: page.status["log"] > ended["log"])
        assert is_held(page, seat)
        assert page.status["due"] == ["monsters"]
        surprised = seat.play(ended["interjections"][0]["move"])

    assert surprised["decision"]["prompt"] == "The Doctor has 2 actions left."
    assert surprised["view"]["phase"]["side"] == "monsters"


@pytest.mark.parametrize("release", ["shows", "hides", "comes back"])
def test_a_bot_waits_for_a_player_s_page_until_it_catches_up_or_is_hidden_even_through_a_reload(talks, release):
    ann, _ = talks()
    with Page(ann, acts=True, who="Liz") as page, Page(ann) as script:
        ann.hand_over("bob", "random")
        assert is_held(page, ann)

        if release == "shows":
            show(page)
        elif release == "hides":
            page.send("here", name="", away=True)
        else:
            page.socket.close()
            script.until(lambda: len(script.people) == 1)
            assert is_held(script, ann)
            page = Page(ann, acts=True, who="Liz")
        with page:
            bob_moves(script)


def test_a_page_that_has_left_is_soon_given_up(talks, monkeypatch):
    monkeypatch.setattr(pace, "SILENCE_SECONDS", 0.05)
    ann, _ = talks()
    Page(ann, acts=True).socket.close()
    with Page(ann) as script:
        ann.hand_over("bob", "random")

        bob_moves(script)
        assert script.lines[-1]["text"] == "bob has bid."


@pytest.mark.parametrize("limit", ["SILENCE_SECONDS", "PATIENCE_SECONDS"])
def test_a_page_that_is_dead_or_stuck_is_waited_for_once_and_then_not_until_it_catches_up(talks, monkeypatch, limit):
    ann, *_ = talks(cy="guest", dee="guest")
    with Page(ann) as page:
        show(page)
        with monkeypatch.context() as patch:
            patch.setattr(pace, limit, 0.05)
            ann.hand_over("bob", "random")
            bob_moves(page)

        ann.hand_over("cy", "random")
        page.until(lambda: "cy" not in page.status["due"])

        show(page)
        ann.hand_over("dee", "random")
        assert is_held(page, ann)


def test_those_who_only_watch_hold_up_no_player_and_a_seat_handed_to_a_bot_keeps_watching(talks):
    ann, bob = talks()
    with Page(ann.other("spectator")) as spectator, Page(bob) as replaced:
        show(spectator), show(replaced)
        ann.hand_over("bob", "random")

        bob_moves(replaced)
        assert (replaced.status["decision"], "bob has bid." in [line["text"] for line in replaced.lines]) == (
            None,
            True,
        )


def test_a_game_among_bots_goes_at_its_spectator_s_pace(talks):
    (ann,) = talks(bob="random")
    watcher = ann.other("spectator")
    with Page(watcher) as page:
        bob_moves(page)
        show(page)
        ann.hand_over("ann", "random")
        assert is_held(page, watcher)

        while not page.status["result"]:
            page.send("shown", line=page.status["log"])
            page.read("change")


def test_a_bot_s_move_that_cannot_be_saved_is_reported_and_tried_again(talks, monkeypatch):
    def full(table):
        monkeypatch.setattr(computer, "play_bot", play_bot)
        raise StoreTrouble("The disk is full.", "Make room.")

    play_bot = computer.play_bot
    monkeypatch.setattr(computer, "play_bot", full)
    monkeypatch.setattr(room, "RETRY_SECONDS", 0)
    ann, _ = talks()
    with Page(ann) as page:
        ann.hand_over("bob", "random")

        assert page.read("trouble")["error"].endswith("will be tried again. The disk is full. Make room.")
        bob_moves(page)
