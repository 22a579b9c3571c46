"""A game's news over the WebSocket, and every way in which a socket ends."""

import json
import socket
import sqlite3
from contextlib import closing
from random import Random

import pytest

from tests.server.page import Page, farewell, socket_to
from tests.server.running import KEY, Seat, bearer
from timescoop.server import house, telling
from timescoop.tables import chat, limits, links, shelving, showing
from timescoop.tables.hall import Hall
from timescoop.tables.limits import Rate
from timescoop.tables.store import Store

NO_SEAT = 4403, "This link no longer has a seat in the game. Ask the host for a new one."


@pytest.fixture(autouse=True)
def quick_looks(monkeypatch):
    monkeypatch.setattr(house, "LOOK_SECONDS", 0.02)


def bid(seat, amount=0):
    return seat.play({"kind": str(amount)})


def test_patches_keep_every_page_equal_to_a_get_and_never_resend_the_map(start):
    heroes, monsters = Seat.in_new_game(start(), seats={"heroes": "human", "monsters": "guest"})
    watcher, random = heroes.other("spectator"), Random(1)
    with Page(heroes) as first, Page(heroes) as twin, Page(monsters, heroes) as shared, Page(watcher) as watching:
        for _ in range(25):
            seat = heroes if first.status["decision"] else monsters
            options = seat.get()["decision"]["options"]
            seat.play(random.choice(options if first.status["view"]["turn"] else options[:1])["move"])
            for page, holder in ((first, heroes), (twin, heroes), (shared, monsters), (watching, watcher)):
                page.catch_up(holder)
            assert shared.statuses[1] == first.status

        assert (first.lines, watching.lines) == (heroes.get("/events"), watcher.get("/events"))
    changes = [text for text in first.heard if text.startswith('{"type":"change"')]
    assert len(changes) == 25
    assert first.status["view"]["turn"]
    assert not any('"map"' in text or '"briefing"' in text for text in changes)


def test_a_page_gets_only_the_lines_that_it_lacks_and_of_a_long_log_only_the_latest(talks, monkeypatch):
    monkeypatch.setattr(telling, "LATEST_LINES", 4)
    ann, bob = talks()
    bid(ann), bid(bob)
    log = ann.get("/events")
    assert len(log) > 5

    for after, lines in ((None, log[-4:]), (1, log[-4:]), (len(log) - 1, log[-1:]), (len(log), []), (999, log[-4:])):
        with Page(ann, after=after) as page:
            assert page.lines == lines


def test_reissuing_a_token_closes_its_sockets_and_no_others(talks):
    ann, bob = talks()
    with Page(ann) as kept, Page(bob) as cancelled, Page(ann, bob) as shared:
        ann.host.client.post(f"{ann.path}/seats/bob/token", headers=bearer(KEY))

        assert farewell(cancelled.socket) == farewell(shared.socket) == NO_SEAT
        kept.until(lambda: len(kept.people) == 1 and len(kept.heard) > 3)
        assert kept.say("Still here") is None


@pytest.mark.parametrize("of_another_game", [False, True])
def test_a_token_with_no_seat_here_is_told_nothing(talks, of_another_game):
    ann, _ = talks()
    with socket_to(ann) as raw:
        raw.send(json.dumps({"type": "hello", "tokens": [ann.token, talks(ann.host)[0].token * of_another_game]}))

        assert json.loads(raw.recv()) == {"type": "trouble", "error": NO_SEAT[1]}
        assert farewell(raw)[0] == NO_SEAT[0]


def test_what_another_program_does_to_the_store_reaches_the_pages(talks, start, tmp_path):
    ann, _ = talks()
    bob = ann.other("bob", start())
    with (
        Page(ann) as page,
        Page(ann.other("bob")) as cancelled,
        Page(bob) as elsewhere,
        closing(Store(tmp_path)) as store,
    ):
        bid(bob)
        page.catch_up(ann)
        assert page.lines[-1]["text"] == "bob has bid."

        elsewhere.say("From the other server")
        page.until(lambda: page.chat)

        shelving.rename(store, ann.id, "Friday")
        page.until(lambda: page.status["name"] == "Friday")

        links.cancel(store, ann.id, "bob")
        assert farewell(cancelled.socket) == NO_SEAT

        shelving.delete(store, ann.id)
        code, words = farewell(page.socket)
        assert (code, "has been deleted" in words) == (4404, True)


def test_the_bots_of_two_servers_play_one_game_as_one_server_would(talks, start, tmp_path):
    logs = []
    for servers in ([start(tmp_path / "alone")], [start(), start()]):
        ann, _ = talks(servers[0], seed=4, cy="random")
        with Page(ann.other("spectator", servers[-1])) as far, Page(ann.other("spectator")) as near:
            table = Hall(Store(servers[0].data)).table(ann.id)
            hand_over_at_once(table)
            for page in (near, far):
                page.until(lambda page=page: page.status["result"])
        assert near.lines == far.lines
        logs.append(near.lines)

    assert logs[0] == logs[1]


def hand_over_at_once(table):
    """In one step, so that no bot can move between two."""
    with table.current(), table.change():
        seats = table.position.seats
        table.position.seats = {seat: each.model_copy(update={"player": "random"}) for seat, each in seats.items()}


@pytest.mark.parametrize(
    ("message", "words"),
    [
        (b"{}", "Send JSON as text"),
        ("", "JSON"),
        ("[" * 5000, "JSON"),
        ('{"type": "move"}', "'hello', 'shown'"),
        ('{"type": "shown", "line": -1}', "line"),
        ('{"type": "shown", "line": 1e99}', "line"),
        ('{"type": "ping", "at": [1.5, NaN]}', "integer"),
        ('{"type": "ping", "at": [1, 2, 3]}', "3 entries"),
        ('{"type": "say", "text": "\\ud800"}', "JSON"),
        ('{"type": "hello", "tokens": []}', "tokens"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_message_that_cannot_be_read_ends_that_socket_with_the_cause(talks, caplog, message, words):
    ann, bob = talks()
    with socket_to(ann) as stranger, Page(ann) as known, Page(bob) as other:
        for each in (stranger, known.socket):
            each.send(message)
            code, said = farewell(each)
            assert (code, words in said) == (4400, True), said

        assert other.say("Unharmed") is None
    assert not caplog.records


def test_hello_comes_first_once_and_soon(talks, monkeypatch):
    ann, _ = talks()
    with socket_to(ann) as early, Page(ann) as page:
        early.send('{"type": "beat"}')
        page.send("hello", tokens=[ann.token])

        assert farewell(early) == (4400, "The first message must be 'hello'. Send it with a seat's token.")
        assert farewell(page.socket)[0] == 4400
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.05)
    with socket_to(ann) as silent:
        assert farewell(silent) == (4408, "No 'hello' came within 0.05 seconds. Send it as soon as the socket opens.")


def test_a_flood_ends_its_socket_but_keeping_up_with_the_game_is_no_flood(talks, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES", Rate(2, 1e-6))
    ann, bob = talks()
    bid(ann), bid(bob)
    with Page(ann) as page:
        for line in page.lines:
            page.send("shown", line=line["n"])
        page.beat()
        page.beat()
        page.send("shown", line=1)

        assert farewell(page.socket)[0] == 4429


def test_a_page_that_does_not_read_is_let_go_and_holds_up_nobody(talks, monkeypatch):
    for name in ("MESSAGES", "CHAT"):
        monkeypatch.setattr(limits, name, Rate(10_000, 1))
    monkeypatch.setattr(limits, "UNREAD_BYTES", 50_000)
    monkeypatch.setattr(chat, "CHAT_LETTERS", 15_000)
    ann, bob = talks()
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(ann.host.address)
    with Page(ann) as talker, socket_to(bob, sock=narrow, max_queue=1, close_timeout=0) as deaf:
        deaf.send(json.dumps({"type": "hello", "tokens": [bob.token]}))
        talker.until(lambda: len(talker.people) == 2)
        while len(talker.people) == 2:
            assert talker.say("x" * 15_000) is None
            assert len(talker.chat) < 2000


def test_a_damaged_save_is_explained_and_other_games_go_on(talks, start, tmp_path):
    ann, bob = talks()
    other, _ = talks(ann.host)
    with Page(ann) as page, Page(other) as unharmed, closing(sqlite3.connect(tmp_path / "games.sqlite3")) as db:
        with db:
            columns = "game_id, 1, back_to, chapter, logged, seat, move, events, x'00'"
            db.execute(f"INSERT INTO steps SELECT {columns} FROM steps WHERE game_id = ?", (ann.id,))
        with socket_to(Seat(start(), bob.id, bob.token)) as late:
            late.send(json.dumps({"type": "hello", "tokens": [bob.token]}))
            for each in (page.socket, late):
                code, words = farewell(each)
                assert (code, "save is damaged" in words) == (4503, True)

        bid(other)
        unharmed.catch_up(other)


def test_a_fault_in_telling_closes_the_socket_without_its_words_and_the_next_one_works(talks, monkeypatch, caplog):
    ann, _ = talks()
    with Page(ann) as page, monkeypatch.context() as patch:
        patch.setattr(showing, "log", lambda *arguments: {}["the secret"])
        bid(ann)

        assert farewell(page.socket) == (4503, "Timescoop hit a fault. Nothing was lost.")
    assert "the secret" in caplog.text
    with Page(ann) as page:
        assert page.lines == ann.get("/events")


def test_stopping_the_server_tells_its_pages_to_come_back(talks):
    ann, _ = talks()
    with Page(ann) as page:
        ann.host.uvicorn.should_exit = True

        assert farewell(page.socket)[0] == 1012
