"""The lab's routes, hints, and the computer's reasons."""

import re
import time

import pytest

from tests.server.running import KEY, Seat, bearer
from timescoop.lab import claims, crews
from timescoop.lab.notebook import Notebook
from timescoop.lab.orders import Order, study

SAM = {"scenario": "sam-seeley"}


@pytest.fixture
def ask(start, monkeypatch):
    """Worker processes are slow to start, and the page's test has them."""
    monkeypatch.setattr(crews, "processes", lambda workers, meek: crews.alone())
    server = start()

    def ask(method, path, status=200, secret=KEY, **given):
        reply = server.client.request(method, f"/api/lab{path}", headers=bearer(secret), **given)
        assert reply.status_code == status, reply.text
        return reply.json() if "json" in reply.headers["content-type"] else reply

    ask.server = server
    return ask


def until(ask, id, holds):
    for _ in range(3000):
        if holds(found := next(each for each in ask("GET", "/studies") if each["id"] == id)):
            return found
        time.sleep(0.02)
    raise AssertionError(found)


def test_a_study_is_played_listed_saved_and_replayed(ask):
    id = ask("POST", "/studies", 201, json={"setup": SAM, "games": 5, "seed": 1, "bots": {"Heroes": "Random"}})["id"]
    assert until(ask, id, lambda each: each["finished"])["played"] == 5
    (found,) = ask("GET", f"/studies/{id}")["report"]["versions"]
    games = ask("GET", f"/studies/{id}/versions/0/games", params={"winner": "monsters"})
    assert ([side["bot"] for side in found["sides"]], len(games)) == (["random", "greedy"], found["sides"][1]["wins"])
    assert ask("GET", f"/studies/{id}/files/games").text.count("\n") == 6

    seating = ask("POST", f"/studies/{id}/versions/0/games/{games[0]['number']}/replay", 201)
    assert Seat(ask.server, seating["id"], seating["spectator"]).get()["result"]["winner"] == "monsters"
    assert "has not been played" in ask("POST", f"/studies/{id}/versions/3/games/1/replay", 422)["error"]
    ask("GET", "/studies", 403, secret=seating["spectator"])
    ask("DELETE", f"/studies/{id}")
    ask("GET", f"/studies/{id}", 404)


def test_a_study_is_stopped_so_that_the_next_gets_its_turn_and_is_resumed(ask):
    long, short = (ask("POST", "/studies", 201, json={"setup": SAM, "games": games})["id"] for games in (100_000, 1))
    until(ask, long, lambda each: each["played"])
    assert not ask("POST", f"/studies/{long}/stop")["running"]
    until(ask, short, lambda each: each["finished"])
    stopped = until(ask, long, lambda each: True)["played"]
    assert ask("POST", f"/studies/{long}/resume")["running"]
    assert until(ask, long, lambda each: each["played"] > stopped)["problem"] is None


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ({"bots": {"heroes": "os:system"}}, "no bot"),
        ({"games": 10**7}, "1 to 1,000,000"),
        ({"changes": {"Auten": 3}}, "Did you mean"),
        ({"balance": {"number": "auton", "between": [0, 5]}}, "from 1 to 60"),
        ({"against": {"setup": SAM}}, "the same"),
    ],
)
def test_a_bad_order_is_refused_and_nothing_is_kept(ask, more, words):
    assert words in ask("POST", "/studies", 422, json={"setup": SAM, "games": 5, **more})["error"]
    assert ask("GET", "/studies") == []


def test_the_server_never_loads_a_bot_that_a_command_named(ask, tmp_path):
    wanted = study(Order(setup=SAM, games=1), ())
    wanted.versions[0].bots["heroes"] = "my_bots:Runner"
    id = Notebook(tmp_path).begin(wanted)
    assert f"lab resume {id}" in ask("POST", f"/studies/{id}/resume", 403)["error"]


def test_a_study_that_a_command_is_playing_shows_as_running_and_is_left_to_it(ask, tmp_path):
    id = Notebook(tmp_path).begin(study(Order(setup=SAM, games=1), ()))
    with claims.claimed(tmp_path, id):
        assert [(each["running"], each["waiting"]) for each in ask("GET", "/studies")] == [(True, False)]
        for method, path in (("POST", "/stop"), ("POST", "/resume"), ("DELETE", "")):
            assert "Ctrl-C" in ask(method, f"/studies/{id}{path}", 403)["error"]
    assert [each["running"] for each in ask("GET", "/studies")] == [False]


def test_a_hint_can_be_played_as_it_stands_and_changes_no_die(start):
    server, logs = start(), []
    for asks in (False, True):
        (seat,) = Seat.in_new_game(server, setup=SAM)
        for _ in range(3):
            seat.await_decision()
            hints = [seat.get("/hint") for _ in range(1 + 2 * asks)]
            assert hints[0] == hints[-1]
            assert seat.post("/moves", {"seq": hints[0]["seq"], "move": hints[0]["move"]}).status_code == 200
        seat.await_decision()
        logs.append([(line["text"], line["thrown"]) for line in seat.get("/events")])
    assert logs[0] == logs[1]
    assert re.fullmatch(r".+, (to|because) .+\.", hints[0]["text"])
    assert any(text.startswith("Auton") and ", to " in text for text, _ in logs[0])
    assert "only watch" in seat.other("spectator").get("/hint")["error"]
