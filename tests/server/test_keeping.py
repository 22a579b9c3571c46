"""Keeping games by the API, with two real servers and the command line on one store."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import unquote

import pytest

from tests.server.page import Page, farewell
from tests.server.running import KEY, Seat, Server, bearer
from timescoop.cli import main

HOST = bearer(KEY)
PEOPLE = {"heroes": "human", "monsters": "guest"}
NAME = """Zoë "<b>" O'Neil / 博士 [red]"""


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="module")
def servers(data):
    """They start together, on a store that is not there yet."""
    with ThreadPoolExecutor(2) as pool:
        both = list(pool.map(Server, [data, data]))
    yield both
    for each in both:
        each.kill()


@pytest.fixture
def host(servers):
    return servers[0]


def ids(host, **query):
    return [game["id"] for game in host.client.get("/api/games", headers=HOST, params=query).json()]


def test_a_name_is_cleaned_reaches_the_players_and_stays_out_of_headers(host):
    heroes, _ = Seat.in_new_game(host, seats=PEOPLE)

    def rename(name):
        return host.client.patch(heroes.path, headers=HOST, json={"name": name})

    with Page(heroes) as page:
        assert rename(f" {NAME}\r\nSet-Cookie:\u202e\x1b x ").json()["name"] == f"{NAME} Set-Cookie: x"
        page.until(lambda: page.status["name"] == f"{NAME} Set-Cookie: x")
    saved_as = host.client.get(f"{heroes.path}/export", headers=HOST).headers["Content-Disposition"]
    assert unquote(saved_as) == (
        'attachment; filename="game.timescoop.json"; '
        "filename*=UTF-8''zoë-b-o-neil-博士-red-set-cookie-x.timescoop.json"
    )
    assert "The limit is 80" in rename("x" * 81).json()["error"]
    assert rename(" \u200b ").json()["name"] is None
    assert heroes.get()["name"] == "Locate Swarm Leader!"


def test_a_deleted_game_is_listed_apart_and_shut_until_it_is_restored(host):
    heroes, _ = Seat.in_new_game(host, seats=PEOPLE)
    before = heroes.get()

    with Page(heroes) as page:
        assert host.client.delete(heroes.path, headers=HOST).json()["deleted"]
        assert farewell(page.socket)[0] == 4404
    assert (heroes.id in ids(host), heroes.id in ids(host, deleted=True)) == (False, True)
    assert heroes.post("/moves", {"seq": 0, "move": {"kind": "ready"}}).status_code == 404
    assert host.client.get(f"{heroes.path}/export", headers=heroes.headers).status_code in (403, 404)

    host.client.post(f"{heroes.path}/restore", headers=HOST)
    assert heroes.get() == before

    host.client.delete(heroes.path, headers=HOST)
    assert host.client.post(f"{heroes.path}/erase", headers=HOST).status_code == 200
    assert host.client.post(f"{heroes.path}/restore", headers=HOST).status_code == 404


def test_only_the_host_keeps_games(host):
    heroes, _ = Seat.in_new_game(host, seats=PEOPLE)
    routes = [("PATCH", ""), ("DELETE", ""), ("POST", "/restore"), ("POST", "/erase"), ("POST", "/branches")]

    for method, path in [*((method, heroes.path + route) for method, route in routes), ("POST", "/api/games/import")]:
        assert host.client.request(method, path, headers=heroes.headers, json={}).status_code == 403


def test_an_export_holds_no_more_than_whoever_asks_may_know(host):
    _, guest, referee = Seat.in_new_game(host, seats={**PEOPLE, "referee": "guest"})
    stranger, _ = Seat.in_new_game(host, seats=PEOPLE)

    def known_to(headers, **query):
        reply = host.client.get(f"{guest.path}/export", headers=headers, params=query)
        return reply.json()["known_to"] if reply.is_success else reply.status_code

    assert [known_to(HOST), known_to(HOST, holds="everything")] == ["spectator", None]
    assert [known_to(guest.headers), known_to(guest.headers, holds="public")] == ["monsters", "spectator"]
    assert [known_to(referee.headers), known_to(referee.headers, holds="public")] == [None, "spectator"]
    assert [known_to(guest.headers, holds="everything"), known_to(stranger.headers), known_to({})] == [403, 403, 401]


def test_an_import_and_a_branch_are_new_games_with_links_of_their_own(host):
    heroes, monsters = Seat.in_new_game(host, seats=PEOPLE)
    heroes.play({"kind": "ready"})
    file = json.dumps(monsters.get("/export"), indent=8).encode("utf-16")

    for made in (
        host.client.post("/api/games/import", headers=HOST, content=file),
        host.client.post(f"{heroes.path}/branches", headers=HOST, json={"seat": "heroes", "line": heroes.get()["log"]}),
    ):
        assert made.status_code == 201, made.text
        assert "error" in Seat(host, made.json()["id"], monsters.token).get()
        copy = Seat(host, made.json()["id"], made.json()["seats"]["monsters"]["token"])
        assert copy.get()["view"] == monsters.get()["view"]
        copy.play({"kind": "ready"})
    assert "cut short" in host.client.post("/api/games/import", headers=HOST, content=file[:5000]).json()["error"]


def test_a_move_raced_through_two_servers_is_played_once_and_both_agree(servers):
    seat, _ = Seat.in_new_game(servers[0], seats=PEOPLE)
    both, together = [Seat(each, seat.id, seat.token) for each in servers], threading.Barrier(2)

    def send(by, seq):
        together.wait()
        return by.post(
            "/moves?options=false", {"seq": seq, "move": {"kind": "arrange", "layout": (seq + 1) % 2}}
        ).status_code

    with ThreadPoolExecutor(2) as pool:
        for seq in range(12):
            assert sorted(pool.map(send, both, [seq, seq])) == [200, 409]

    assert both[0].get() == both[1].get()
    assert both[0].get()["seq"] == 12


def test_the_command_line_works_while_a_server_runs(host, data, tmp_path):
    heroes, _ = Seat.in_new_game(host, seats=PEOPLE)
    count = len(ids(host))

    def games(*arguments):
        assert main(["games", *map(str, arguments), "--data", str(data)]) == 0

    with Page(heroes) as page:
        games("rename", heroes.id, "By command")
        page.until(lambda: page.status["name"] == "By command")
        games("export", heroes.id, tmp_path / "game.json")
        games("import", tmp_path / "game.json")
        assert len(ids(host)) == count + 1
        heroes.play({"kind": "ready"})
        games("delete", heroes.id)
        assert farewell(page.socket)[0] == 4404
