import gc
import weakref
from random import Random
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient

from tests.server.running import KEY, NEW_GAME, Seat, bearer
from timescoop.server import house
from timescoop.server.app import create_app
from timescoop.server.house import House
from timescoop.tables.hall import Hall
from timescoop.tables.store import Store

PEOPLE = {"heroes": "human", "monsters": "human"}
READY = {"kind": "ready"}


@pytest.fixture
def host(tmp_path):
    with TestClient(create_app(House(Hall(Store(tmp_path)), KEY))) as client:
        yield SimpleNamespace(client=client)


def test_health_the_schema_and_the_rules_need_no_key(host):
    assert host.client.get("/api/health").status_code == 200
    assert "/api/games/{id}/moves" in host.client.get("/api/openapi.json").json()["paths"]
    assert "SK-SHOOT-hit" in host.client.get("/api/rules/skirmish").json()


def test_only_people_s_seats_get_tokens(host):
    made = host.client.post("/api/games", headers=bearer(KEY), json=NEW_GAME)

    assert made.status_code == 201
    assert list(made.json()["seats"]) == ["heroes"]


def test_a_move_is_answered_with_the_same_body_as_a_look(host):
    heroes, monsters = Seat.in_new_game(host, seats=PEOPLE)

    reply = heroes.play(READY)

    assert reply == heroes.get()
    assert (reply["seq"], reply["decision"], reply["result"]) == (1, None, None)
    assert monsters.get()["decision"]["prompt"] == 'Deploy within 6" of a table edge.'


def test_seq_is_checked_first_then_the_turn_then_the_move(host):
    heroes, monsters = Seat.in_new_game(host, seats=PEOPLE)
    illegal = {"kind": "deploy", "model": "liz", "to": [100, 100]}

    assert monsters.post("/moves", {"seq": 7, "move": illegal}).status_code == 409
    assert monsters.post("/moves", {"seq": 0, "move": illegal}).status_code == 403
    refused = heroes.post("/moves", {"seq": 0, "move": illegal})
    assert refused.status_code == 422
    assert refused.json()["error"].startswith("Liz must start inside the farm walls.")
    assert heroes.get()["seq"] == 0


def test_the_same_move_sent_twice_applies_once(host):
    heroes, _ = Seat.in_new_game(host, seats=PEOPLE)
    body = {"seq": 0, "move": {"kind": "arrange", "layout": 1}}

    assert [heroes.post("/moves", body).status_code for _ in range(2)] == [200, 409]


def test_options_alone_finish_a_game_against_the_computer(host):
    (seat,), random = Seat.in_new_game(host, seed=2), Random(2)

    while not (status := seat.await_decision())["result"]:
        options = status["decision"]["options"]
        seat.play(random.choice([options[-1], random.choice(options)])["move"])

    log = seat.get("/events")
    assert status["result"]["winner"] == "monsters"
    assert [line["n"] for line in log] == list(range(1, len(log) + 1))
    assert seat.get("/events", after=len(log) - 1) == log[-1:]
    assert "fallback" not in {line["rule"] for line in log}
    assert seat.post("/moves", {"seq": status["seq"], "move": {"kind": "end"}}).status_code == 403
    assert host.client.get("/api/games", headers=bearer(KEY)).json()[0]["result"] == status["result"]


def test_any_legal_point_is_accepted_with_a_facing(host):
    heroes, monsters = Seat.in_new_game(host, seats=PEOPLE)
    heroes.play({"kind": "deploy", "model": "soldier-6", "to": [2400, 2700]})
    while not (status := heroes.get())["view"]["turn"] or not status["decision"]:
        seat = heroes if status["decision"] else monsters
        seat.play({"kind": "end"} if status["view"]["turn"] else seat.get()["decision"]["options"][0]["move"])

    view = heroes.play({"kind": "move", "model": "soldier-6", "to": [2403, 2611], "facing": 123})["view"]

    assert [(each["at"], each["facing"]) for each in view["models"] if each["id"] == "soldier-6"] == [
        ([2403, 2611], 123)
    ]


def test_the_host_can_take_a_game_up_in_another_browser(host):
    (seat,) = Seat.in_new_game(host)

    token = host.client.post(f"{seat.path}/tokens", headers=bearer(KEY)).json()["seats"]["heroes"]["token"]

    assert Seat(host, seat.id, token).get() == seat.get()
    assert host.client.post("/api/games/nothing/tokens", headers=bearer(KEY)).status_code == 404


@pytest.mark.parametrize(
    ("route", "body", "status", "words"),
    [
        ("/moves", b"{", 422, "JSON"),
        ("/moves", b"", 422, "needed"),
        ("/moves", b'{"seq": "0", "move": {}}', 422, "seq"),
        ("/moves", b'{"seq": 0, "move": {"kind": "reddy"}}', 422, "Did you mean 'ready'"),
        ("/moves", b'{"seq": 0, "move": {"kind": "reply", "pick": 0}}', 422, "No question"),
        (
            "/moves",
            b'{"seq": 0, "move": {"kind": "deploy", "model": "liz", "to": [1.5, 2]}}',
            422,
            "whole hundredths",
        ),
        ("/moves", b'{"seq": 0, "move": {"kind": "ready"}, "ask": ["rerol"]}', 422, "Did you mean 'reroll'"),
        ("/undo", b'{"seq": 0}', 422, "no move of yours"),
        ("/explain", b'{"model": "lizz"}', 422, "Did you mean 'liz'"),
        ("/explain", b'{"model": "liz", "at": [1, 9999999999999999999]}', 422, "100000"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_request_gets_one_clear_message_and_changes_nothing(host, route, body, status, words):
    (seat,) = Seat.in_new_game(host)
    before = seat.get()

    reply = host.client.post(
        seat.path + route, content=body, headers={**seat.headers, "Content-Type": "application/json"}
    )

    assert reply.status_code == status
    assert words in reply.json()["error"]
    assert seat.get() == before


def test_a_body_sent_as_a_form_is_told_to_be_json(host):
    reply = host.client.post("/api/games", headers=bearer(KEY), data={"game": "skirmish"})

    assert (reply.status_code, "Content-Type: application/json" in reply.json()["error"]) == (422, True)


def test_games_that_nobody_is_using_leave_memory_and_open_again(host, monkeypatch, tmp_path):
    monkeypatch.setattr(house, "KEPT_WARM", 2)
    hall = Hall(Store(tmp_path))
    with TestClient(create_app(House(hall, KEY))) as host.client:
        first, _ = Seat.in_new_game(host, seats=PEOPLE)
        before, table = first.play(READY), weakref.ref(hall.table(first.id))

        for _ in range(4):
            Seat.in_new_game(host, seats=PEOPLE)
        gc.collect()

        assert table() is None
        assert first.get() == before
