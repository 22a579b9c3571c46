"""These need real sockets, so Uvicorn runs here in a thread, with small limits."""

import json
import socket
import threading
from contextlib import ExitStack
from http.client import HTTPConnection, HTTPResponse

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.page import PATIENCE, socket_to
from tests.server.running import Seat
from timescoop.server import connections
from timescoop.tables import limits


@pytest.fixture
def server(start):
    server = start()
    with ExitStack() as opened:

        def raw(text=""):
            connection = opened.enter_context(socket.create_connection(server.address, PATIENCE))
            connection.sendall(text.encode())
            return connection

        def page(seat, guest="192.0.2.1"):
            return opened.enter_context(socket_to(seat, additional_headers={"X-Forwarded-For": guest}))

        server.raw, server.page = raw, page
        yield server


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(limits, "STALL_SECONDS", 0.3)
    monkeypatch.setattr(connections, "_LOOK_SECONDS", 0.05)


def until(ready):
    for _ in range(PATIENCE * 100):
        if ready():
            return True
        threading.Event().wait(0.01)
    return False


def reply_on(connection):
    with HTTPResponse(connection) as reply:
        reply.begin()
        return reply.status, json.loads(reply.read()).get("error")


def is_hung_up(connection):
    try:
        return connection.recv(1) == b""
    except ConnectionError:
        return True


def greeted(page, seat):
    page.send(json.dumps({"type": "hello", "tokens": [seat.token]}))
    return json.loads(page.recv(PATIENCE))["type"] == "news"


def closing_of(page):
    with pytest.raises(ConnectionClosed) as closed:
        page.recv(PATIENCE)
    return closed.value.rcvd.code, closed.value.rcvd.reason


def test_clients_that_stall_are_dropped_but_a_quiet_page_is_not(server, impatient):
    seat, _ = Seat.in_new_game(server, seats={"heroes": "human", "monsters": "human"})
    assert greeted(page := server.page(seat), seat)
    silent, half_a_head = server.raw(), server.raw("GET / HTTP/1.1\r\nHo")
    half_a_body = server.raw(f"POST {seat.path}/moves HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{{")

    assert is_hung_up(silent)
    assert is_hung_up(half_a_head)
    assert reply_on(half_a_body)[0] == 408
    assert page.ping().wait(PATIENCE)


def test_a_client_that_never_reads_is_dropped(server, impatient):
    open_now = server.uvicorn.server_state.connections
    server.raw("GET /static/main.js HTTP/1.1\r\nHost: localhost\r\n\r\n" * 200)

    assert until(lambda: open_now)
    assert until(lambda: not open_now)


def test_a_body_that_says_it_is_too_large_is_refused_unsent(server):
    connection = server.raw("POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1000000000\r\n\r\n")

    assert reply_on(connection) == (413, "The request is too large. The limit is 64,000 bytes.")


@pytest.mark.parametrize(("key", "status"), [("", 401), ("Authorization: Bearer guess\r\n", 403)])
def test_an_import_without_the_host_key_is_refused_unsent(server, key, status):
    connection = server.raw(f"POST /api/games/import HTTP/1.1\r\nHost: localhost\r\n{key}Content-Length: 9999\r\n\r\n")

    assert reply_on(connection)[0] == status


@pytest.mark.parametrize(
    ("path", "headers", "status"),
    [("/api/games", {}, 413), ("/api/games/import", {}, 401), ("/api/games", {"Origin": "https://other.example"}, 403)],
)
def test_a_refusal_reaches_a_client_that_is_still_sending_and_will_not_ask_again(server, path, headers, status):
    connection = HTTPConnection(*server.address, timeout=PATIENCE)
    connection.request("POST", path, b" " * 20_000_000, {**headers, "Connection": "close"})

    assert connection.getresponse().status == status


@pytest.mark.parametrize(("limit", "words"), [("CONNECTIONS", "full, at 3"), ("CONNECTIONS_EACH", "limit is 3")])
def test_a_connection_too_many_is_told_so_and_the_others_carry_on(server, monkeypatch, limit, words):
    monkeypatch.setattr(limits, limit, 3)
    monkeypatch.setattr(connections, "PROXY", "elsewhere")

    def asked(connection):
        connection.request("GET", "/api/health")
        reply = connection.getresponse()
        return reply.status, reply.read().decode()

    first, *others, extra = (HTTPConnection(*server.address, timeout=PATIENCE) for _ in range(4))
    assert [asked(each)[0] for each in (first, *others)] == [200] * 3
    status, text = asked(extra)
    assert (status, words in text, asked(first)[0]) == (503, True, 200)

    for each in (first, *others):
        each.close()
    assert until(lambda: asked(extra)[0] == 200)
    extra.close()


def test_sockets_are_counted_for_each_guest_behind_a_proxy_and_in_all(server, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS_EACH", 2)
    monkeypatch.setattr(limits, "SOCKETS", 3)
    (seat,) = Seat.in_new_game(server)
    first, second = server.page(seat), server.page(seat)

    assert closing_of(server.page(seat)) == (1013, "Too many pages are open from your address. The limit is 2.")
    assert greeted(server.page(seat, "192.0.2.2"), seat)
    assert closing_of(server.page(seat, "192.0.2.3")) == (
        1013,
        "Too many pages are open on this server. The limit is 3.",
    )
    assert greeted(second, seat)

    running = len(tasks := server.uvicorn.server_state.tasks)
    first.close()
    assert until(lambda: len(tasks) < running)
    assert greeted(server.page(seat), seat)


def test_too_long_a_message_closes_its_socket(server):
    (seat,) = Seat.in_new_game(server)
    page = server.page(seat)

    page.send(" " * 16_001)

    code, reason = closing_of(page)
    assert (code, "16000 bytes" in reason) == (1009, True)
