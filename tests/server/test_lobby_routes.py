import pytest
from fastapi.testclient import TestClient

from tests.server.running import KEY, bearer
from timescoop.server.app import create_app
from timescoop.server.house import House
from timescoop.tables.hall import Hall
from timescoop.tables.store import Store


@pytest.fixture
def client(tmp_path):
    with TestClient(create_app(House(Hall(Store(tmp_path)), KEY)), headers=bearer(KEY)) as opened:
        yield opened


def free(*sides):
    return {"scenario": "free-battle", "free": {"sides": sides}}


def preview(client, setup):
    return client.post("/api/offers/skirmish", json={"kind": "preview", "setup": setup}).json()


def test_a_free_battle_starts_with_a_token_for_each_person(client):
    seats = {"blue": "human", "red": "greedy", "gold": "human"}
    made = client.post("/api/games", json={"game": "skirmish", "setup": free("Dalek", "Yeti", "Jo"), "seats": seats})

    assert (made.status_code, list(made.json()["seats"])) == (201, ["blue", "gold"])


def test_a_preview_refuses_as_a_start_would_and_still_shows_the_table(client):
    setup = free("Dalek, Jo", "Yeti")
    made = client.post("/api/games", json={"game": "skirmish", "setup": setup, "seats": {}})
    seen = preview(client, setup)

    assert (made.status_code, made.json()["error"]) == (422, seen["problem"])
    assert seen["layout"]["map"] == preview(client, free("Dalek", "Yeti"))["layout"]["map"]


@pytest.mark.parametrize(
    ("force", "rule"),
    [
        ("The Doctor", "invention-counters"),
        ("The Doctor, The Brigadier", "leaders-chain"),
        ("Auton Copy", "secret-infiltrators"),
        ("Early Cyberman", "no-cyber-director"),
    ],
)
def test_a_house_rule_is_offered_only_where_it_could_matter(client, force, rule):
    def offered(first):
        seen = preview(client, free(first, "Ogron"))
        assert seen["problem"] is None
        return {each["id"] for each in seen["layout"]["house_rules"]}

    assert rule in offered(force) - offered("Ogron")


def test_the_lobby_s_questions_need_the_key_and_a_known_kind(client):
    assert client.post("/api/offers/skirmish", json={"kind": "armoury"}, headers=bearer("no")).status_code == 403
    assert "'armoury'" in client.post("/api/offers/skirmish", json={"kind": "x"}).json()["error"]
