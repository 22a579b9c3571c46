"""Every route in the schema is tried. One that is not named here must be the host's alone."""

import json
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient

from tests.server.page import Page, farewell, socket_to
from tests.server.running import KEY, Seat, Server, bearer
from timescoop.server.app import create_app, openapi_schema
from timescoop.server.house import House
from timescoop.tables import limits, showing
from timescoop.tables.hall import Hall
from timescoop.tables.limits import Rate
from timescoop.tables.store import Store

GAME = "/api/games/{id}"
PEOPLE = {"heroes": "human", "monsters": "guest"}
ROUTES = [(method.upper(), path) for path, methods in openapi_schema()["paths"].items() for method in methods]
PUBLIC = {("GET", "/api/health"), ("GET", "/api/rules/{game}"), ("GET", "/api/schemas/{game}")}
FOR_HOST_OR_SEAT = {
    ("GET", "/api/reference/{game}"),
    ("POST", "/api/reference/{game}/odds"),
    ("GET", "/api/joined"),
    ("GET", f"{GAME}/export"),
}
# Each is a change that the heroes may make, in this order. None stands for the current seq, or the open proposal.
CHANGES = {
    ("PUT", f"{GAME}/asks"): {"reroll": "never"},
    ("PUT", f"{GAME}/dice"): {"typed": "own"},
    ("POST", f"{GAME}/moves"): {"seq": None, "move": {"kind": "arrange", "layout": 1}},
    ("POST", f"{GAME}/undo"): {"seq": None},
    ("POST", f"{GAME}/proposals"): {"seq": None, "wish": {"kind": "verdict"}},
    ("POST", f"{GAME}/votes"): {"proposal": None, "agree": False},
    ("POST", f"{GAME}/concede"): {"seq": None},
}
HINT = "GET", f"{GAME}/hint"
LOOKS = {
    **{("GET", GAME + each): None for each in ("", "/events", "/forms", "/review", "/timeline", "/timeline/{line}")},
    ("POST", f"{GAME}/timeline/{{line}}/explain"): {"model": "liz"},
    ("POST", f"{GAME}/explain"): {"model": "liz"},
    ("POST", f"{GAME}/proposals/preview"): {"wish": {"kind": "roll", "dice": "D6"}},
}


@pytest.fixture
def host(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_SECRETS", Rate(1000, 1))
    store = Store(tmp_path)
    with TestClient(create_app(House(Hall(store), KEY))) as client:
        yield SimpleNamespace(client=client, store=store)


def everything_in(store):
    tables = store.read("SELECT name FROM sqlite_master WHERE type = 'table'")
    return {name: store.read(f"SELECT * FROM {name}") for (name,) in tables}


def asked(seat, route, headers, body=None):
    method, path = route
    path = path.format(id=seat.id, game="skirmish", seat="heroes", line=1, kind="html", version=0, number=1)
    return seat.host.client.request(method, path, headers=headers, json=body)


def test_every_route_that_is_named_here_exists():
    assert {*PUBLIC, *FOR_HOST_OR_SEAT, *CHANGES, *LOOKS, HINT} <= set(ROUTES)


def test_no_route_gives_or_changes_anything_without_the_right_secret(host):
    (seat, cancelled), (stranger, _) = (Seat.in_new_game(host, seats=PEOPLE) for _ in range(2))
    spectator = seat.other("spectator")
    host.client.post(f"{seat.path}/seats/monsters/token", headers=bearer(KEY))
    stored = [row[0] for row in everything_in(host.store)["tokens"]]
    before = everything_in(host.store)

    for route in (each for each in ROUTES if each not in PUBLIC):
        wrong = ["guess", KEY[:-1], cancelled.token, *stored]
        if route in (*CHANGES, *LOOKS, HINT):
            wrong += [stranger.token, KEY]
        elif route not in FOR_HOST_OR_SEAT:
            wrong += [stranger.token, seat.token, spectator.token]
        elif "{id}" in route[1]:
            wrong += [stranger.token]
        tries = [({}, 401), ({"Authorization": f"Basic {KEY}"}, 401), *((bearer(each), 403) for each in wrong)]

        for headers, status in tries:
            reply = asked(seat, route, headers, {})
            assert (reply.status_code, list(reply.json())) == (status, ["error", "rule"]), f"Is {route} named above?"
    assert everything_in(host.store) == before


def test_a_spectator_can_make_none_of_the_changes_that_a_player_can(host):
    heroes, _ = Seat.in_new_game(host, seats=PEOPLE)
    spectator = heroes.other("spectator")

    def tried(seat, route, body):
        before, now = everything_in(host.store), {"seq": seat.get(options=False)["seq"]}
        now["proposal"] = (heroes.get(options=False)["proposal"] or {}).get("id")
        body = body and {name: now[name] if value is None else value for name, value in body.items()}
        return asked(seat, route, seat.headers, body).status_code, everything_in(host.store) != before

    for route, body in LOOKS.items():
        assert not tried(spectator, route, body)[1], route
    for wish in ({"kind": "roll", "dice": "D6"}, {"kind": "roll", "dice": "D6", "hidden": True}, {"kind": "rewind"}):
        assert tried(spectator, ("POST", f"{GAME}/proposals"), {"seq": None, "wish": wish}) == (403, False)
    for route, body in CHANGES.items():
        assert tried(spectator, route, body) == (403, False), route
        assert tried(heroes, route, body) == (200, True), route


def test_a_fault_is_a_plain_500_and_is_logged_without_secrets(host, monkeypatch, caplog):
    seat, _ = Seat.in_new_game(host, seats=PEOPLE)

    def broken(*arguments, **options):
        raise LookupError(f"the unit is in the barn, {seat.token}, {KEY}")

    with monkeypatch.context() as patch:
        patch.setattr(showing, "status", broken)
        reply = host.client.get(seat.path, headers=seat.headers)

    assert reply.status_code == 500
    assert reply.json()["error"].startswith("Timescoop met a fault")
    assert "barn" not in reply.text
    assert "default-src 'none'" in reply.headers["Content-Security-Policy"]
    assert "LookupError: the unit is in the barn, [secret], [secret]" in caplog.text
    assert seat.get()["seq"] == 0


def test_no_secret_reaches_the_terminal_the_store_or_an_export(tmp_path, capfd):
    server = Server(tmp_path, "--lan")
    try:
        heroes, monsters = Seat.in_new_game(server, seats=PEOPLE)
        spectator = heroes.other("spectator")
        heroes.play({"kind": "ready"})
        with Page(spectator) as page:
            assert page.say("Good luck!") is None
        for hello in ({"tokens": heroes.token}, {"tokens": [heroes.token, KEY]}, {"tokens": [heroes.token], "x": 1}):
            with socket_to(heroes) as socket:
                socket.send(json.dumps({"type": "hello", **hello}))
                assert farewell(socket)[0] >= 4000
        # People put secrets in the wrong places.
        assert server.client.get(f"{heroes.path}?token={heroes.token}&key={KEY}").status_code == 401
        assert server.client.get(f"/{monsters.token}", headers=bearer(KEY)).status_code == 404
        export = server.client.get(f"{heroes.path}/export?holds=everything", headers=bearer(KEY)).text
        files = b"".join(each.read_bytes() for each in tmp_path.rglob("*") if each.is_file()).decode("latin-1")
    finally:
        server.process.kill()
        printed = server.process.stdout.read()
        server.kill()

    assert "Good luck!" in files
    assert "Good luck!" in export
    assert "Friends reach it at" in printed or "on no network" in printed
    for secret in (KEY, heroes.token, monsters.token, spectator.token):
        assert secret not in files + export + printed
    assert capfd.readouterr().err == ""
