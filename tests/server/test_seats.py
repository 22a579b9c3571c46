import pytest
from fastapi.testclient import TestClient

from tests.server.running import KEY, bearer
from timescoop.server.app import create_app
from timescoop.server.house import House
from timescoop.tables.hall import Hall
from timescoop.tables.store import Store

pytestmark = pytest.mark.usefixtures("with_parley")


class Host:
    """A game of Parley, with Ann at the host's screen and Bob as a guest."""

    def __init__(self, client, refereed=False, **others):
        self.client = client
        setup = {"envoys": ["ann", "bob"], "refereed": refereed, "lucky": []}
        seats = {"ann": "human", "bob": "guest", **others}
        made = client.post("/api/games", json={"game": "parley", "setup": setup, "seats": seats}).json()
        self.id, self.path, self.tokens = made["id"], f"/api/games/{made['id']}", tokens_in(made)

    def hand(self, seat, player):
        return self.client.put(f"{self.path}/seats/{seat}", json={"player": player})

    def opened_by(self, token, id=None):
        """The seat that a token opens, or the status of its refusal."""
        reply = self.client.get(f"/api/games/{id or self.id}", headers=bearer(token))
        return reply.json()["seat"] if reply.is_success else reply.status_code


def tokens_in(seating):
    return {seat: each["token"] for seat, each in seating["seats"].items()} | {"spectator": seating["spectator"]}


@pytest.fixture
def client(tmp_path):
    app = create_app(House(Hall(Store(tmp_path)), KEY))
    with TestClient(app, base_url="http://127.0.0.1", headers=bearer(KEY)) as opened:
        yield opened


@pytest.mark.parametrize("seat", ["bob", "spectator"])
def test_a_new_link_cancels_the_old_one_and_no_other(client, seat):
    host = Host(client)
    now = tokens_in(client.post(f"{host.path}/seats/{seat}/token").json())

    assert (host.opened_by(host.tokens[seat]), host.opened_by(now[seat])) == (403, seat)
    assert [each for each in now if now[each] != host.tokens[each]] == [seat]


def test_a_link_for_a_seat_that_is_not_there_is_refused(client):
    refusal = client.post(f"{Host(client).path}/seats/bobb/token")

    assert refusal.status_code == 422
    assert "bob" in refusal.json()["error"].replace("bobb", "")


def test_a_guest_has_no_say_over_seats(client):
    host = Host(client)
    asked = [
        ("POST", f"{host.path}/tokens", None),
        ("POST", f"{host.path}/seats/ann/token", None),
        ("PUT", f"{host.path}/seats/ann", {"player": "random"}),
        ("POST", f"{host.path}/rematch", {}),
        ("POST", "/api/qr", {"link": "x"}),
    ]
    replies = [client.request(how, path, json=body, headers=bearer(host.tokens["bob"])) for how, path, body in asked]

    assert [each.status_code for each in replies] == [403] * 5


def test_a_seat_keeps_its_link_while_the_computer_plays_it(client):
    host = Host(client)

    assert "bob" not in host.hand("bob", "random").json()["seats"]
    assert host.opened_by(host.tokens["bob"]) == "bob"
    assert tokens_in(host.hand("bob", "guest").json()) == host.tokens


def test_a_referee_who_is_sent_away_does_not_come_back_with_the_next(client):
    host = Host(client)
    first = tokens_in(host.hand("referee", "guest").json())["referee"]
    assert host.opened_by(first) == "referee"

    host.hand("referee", "nobody")
    host.hand("referee", "guest")

    assert host.opened_by(first) == 403


def test_a_referee_who_cannot_be_sent_away_keeps_the_link(client):
    host = Host(client, refereed=True, referee="guest")

    assert host.hand("referee", "nobody").status_code == 422
    assert host.opened_by(host.tokens["referee"]) == "referee"


@pytest.mark.parametrize(("swap", "bob_plays"), [(False, "bob"), (True, "ann")])
def test_links_follow_their_players_to_a_rematch(client, swap, bob_plays):
    host = Host(client, referee="guest")
    again = client.post(f"{host.path}/rematch", json={"swap": swap}).json()
    joined = client.get("/api/joined", headers=bearer(host.tokens["bob"])).json()

    assert again["seats"][bob_plays] == {"token": host.tokens["bob"], "player": "guest"}
    assert [(each["game"]["id"], each["seat"]) for each in joined] == [(again["id"], bob_plays), (host.id, "bob")]
    for seat in ("referee", "spectator"):
        assert host.opened_by(host.tokens[seat], again["id"]) == seat

    client.post(f"/api/games/{again['id']}/seats/{bob_plays}/token")

    assert host.opened_by(host.tokens["bob"], again["id"]) == 403


def test_a_rematch_leaves_out_whoever_joined_late(client):
    host = Host(client, refereed=True, referee="human")
    admit = {"seq": 0, "move": {"kind": "admit"}}
    seats = client.post(f"{host.path}/moves", json=admit, headers=bearer(host.tokens["referee"])).json()["seats"]
    again = client.post(f"{host.path}/rematch", json={}).json()

    assert "zoe" in [seat["id"] for seat in seats]
    assert list(again["seats"]) == ["ann", "bob", "referee"]


def test_any_living_link_opens_the_reference_and_the_calculator(client):
    host = Host(client)

    def statuses():
        guest = bearer(host.tokens["spectator"])
        odds = client.post("/api/reference/skirmish/odds", json={"attacker": "Auton", "target": "Jo"}, headers=guest)
        return odds.status_code, client.get("/api/reference/skirmish", headers=guest).status_code

    assert statuses() == (200, 200)
    client.post(f"{host.path}/seats/spectator/token")
    assert statuses() == (403, 403)


def test_a_qr_code_has_its_margin_and_a_limit(client):
    rows = client.post("/api/qr", json={"link": "http://a/"}).json()["rows"]

    # The smallest code is 21 squares wide, in a margin of 4, and starts with the 7 of a finder pattern.
    assert (len(rows), rows[3], rows[4][:12]) == (29, "0" * 29, "000011111110")
    assert client.post("/api/qr", json={"link": "x" * 501}).status_code == 422
