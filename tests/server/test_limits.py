import asyncio
import json
import re
import threading
from pathlib import Path
from types import SimpleNamespace

import httpx2
import pytest
from fastapi.testclient import TestClient

from tests.server.running import KEY, NEW_GAME, Seat, bearer
from timescoop.engine.errors import BadInput
from timescoop.server import rates
from timescoop.server.app import create_app
from timescoop.server.house import House
from timescoop.tables import limits, showing
from timescoop.tables.hall import Hall
from timescoop.tables.limits import Rate
from timescoop.tables.store import Store
from timescoop.tables.strict_json import read_json

JSON = {"Content-Type": "application/json"}
PEOPLE = {"heroes": "human", "monsters": "human"}


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(rates, "monotonic", lambda: clock.now)
    return clock


@pytest.fixture
def host(tmp_path, monkeypatch, clock):
    monkeypatch.setattr(limits, "REQUESTS", Rate(20, 10))
    monkeypatch.setattr(limits, "OTHER_REQUESTS", Rate(15, 5))
    monkeypatch.setattr(limits, "WRONG_SECRETS", Rate(3, 1))
    with TestClient(create_app(House(Hall(Store(tmp_path)), KEY))) as client:
        yield SimpleNamespace(client=client)


def nested(depth):
    return b"[" * depth + b"]" * depth


def statuses(client, times, path, secret=None):
    return [client.get(path, headers=bearer(secret) if secret else {}).status_code for _ in range(times)]


def test_the_manual_states_every_limit():
    manual = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text("utf-8")
    rows = {name: row for row in manual.splitlines() for name in re.findall(r"`([A-Z_]+)`", row) if row.startswith("|")}
    stated = {name: value for name, value in vars(limits).items() if name.isupper()}

    assert rows.keys() == stated.keys()
    for name, value in stated.items():
        numbers = re.findall(r"\d[\d,.]*\d|\d", rows[name])
        for number in value if isinstance(value, Rate) else [value]:
            assert f"{number:,}".removesuffix(".0") in numbers, name


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (nested(33), "32 levels"),
        (nested(30_000), "32 levels"),
        (b'{"a":' * 33 + b"1" + b"}" * 33, "32 levels"),
        *((number, "too large a number") for number in (b"NaN", b"[-Infinity]", b"1e400", b"-1e20", b"9" * 5000)),
        (b"18446744073709551617", "18,446,744,073,709,551,616"),
        *((text, "broken character") for text in (rb'"\ud800"', rb'{"\udc00": 1}', b'"\xed\xa0\x80"', b'"caf\xe9"')),
        ('"\\ud800"'.encode("utf-16"), "broken character"),
        (b'{\n"a": "b', "Unterminated string starting at line 2"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_json_that_could_not_be_saved_is_refused(text, words):
    with pytest.raises(BadInput, match=words):
        read_json(text, "The file")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_at_the_limits_is_read(encoding):
    value = [json.loads(nested(31)), 2**64, -(2**64), 0.5, True, None, "Zoë 博士 🎲 [[[ NaN"]

    assert read_json(json.dumps(value).encode(encoding), "The file") == value


def test_a_bad_body_is_refused_before_the_game_sees_it(host):
    seat, _ = Seat.in_new_game(host, seats=PEOPLE)
    move = b'{"seq": 0, "move": {"kind": "ready"}}'

    def sent(content, headers=JSON):
        reply = host.client.post(f"{seat.path}/moves", content=content, headers={**seat.headers, **headers})
        return reply.status_code, reply.json().get("error")

    too_large = 413, "The request is too large. The limit is 64,000 bytes."
    assert sent(move.ljust(64_001)) == too_large
    assert sent(iter([move, b" " * 64_000])) == too_large
    for kind in ("application/json", "Application/X+JSON; charset=utf-8"):
        assert sent(nested(40), {"Content-Type": kind}) == (
            422,
            "The request is nested too deeply. The limit is 32 levels.",
        )
    assert seat.get()["seq"] == 0
    assert sent(move.ljust(64_000)) == (200, None)


def test_only_the_host_may_send_a_large_body_and_only_to_import(host, monkeypatch):
    monkeypatch.setattr(limits, "IMPORT_BYTES", 100_000)

    def sent(headers, size=100_000, path="/api/games/import"):
        return host.client.post(path, content=iter([b"{}".ljust(size)]), headers={**headers, **JSON}).status_code

    assert (sent({}), sent(bearer("guess"))) == (401, 403)
    assert sent(bearer(KEY)) == 422
    assert sent(bearer(KEY), 100_001) == sent(bearer(KEY), path="/api/games") == 413


def test_a_flood_is_told_when_to_return_and_holds_up_no_friend_at_its_address(host, clock):
    flood, friend = Seat.in_new_game(host, seats=PEOPLE)
    flood.get(), friend.get()

    assert statuses(host.client, 21, f"{flood.path}/events", flood.token) == [200] * 20 + [429]
    # The first use of each of the three secrets counted here.
    assert statuses(host.client, 13, "/api/health") == [200] * 12 + [429]
    refused = host.client.get(flood.path, headers=flood.headers)
    assert refused.headers["Retry-After"] == "1"
    assert "20 at once, and then 10 a second" in refused.json()["error"]
    assert statuses(host.client, 1, friend.path, friend.token) == [200]
    assert statuses(TestClient(host.client.app, client=("192.0.2.9", 1)), 1, "/api/health") == [200]

    clock.now += 1
    assert statuses(host.client, 11, f"{flood.path}/events", flood.token) == [200] * 10 + [429]


def test_guessing_stops_soon_and_then_a_right_guess_looks_like_a_wrong_one(host, clock):
    seat, _ = Seat.in_new_game(host, seats=PEOPLE)
    guesser = TestClient(host.client.app, client=("192.0.2.9", 1))

    def tried(client, *secrets):
        return [client.get("/api/games", headers=bearer(each)).status_code for each in secrets]

    assert tried(guesser, "a", "a", "a", "a", "b", "c", "d", KEY) == [403] * 6 + [429] * 2
    assert statuses(guesser, 1, seat.path, "e") == [429]
    assert tried(host.client, "a", "b", "c", "d", KEY) == [403, 403, 403, 429, 200]
    clock.now += 1
    assert tried(guesser, KEY) == [200]


def test_one_seat_s_pile_of_slow_questions_holds_up_no_other_table(tmp_path, monkeypatch):
    app, begun, may_end = create_app(House(Hall(Store(tmp_path)), KEY)), [], threading.Event()
    monkeypatch.setattr(showing, "explain", lambda *asked: begun.append(asked) or may_end.wait(30))

    async def play():
        async with httpx2.AsyncClient(transport=httpx2.ASGITransport(app), base_url="http://localhost") as client:

            async def seat():
                made = (await client.post("/api/games", headers=bearer(KEY), json={**NEW_GAME, "seats": PEOPLE})).json()
                return Seat(None, made["id"], made["seats"]["heroes"]["token"])

            busy, other = await seat(), await seat()
            pile = asyncio.gather(
                *(client.post(f"{busy.path}/explain", headers=busy.headers, json={}) for _ in range(60))
            )
            while len(begun) < 8 and not pile.done():
                await asyncio.sleep(0.01)
            seen = (await client.get(f"{other.path}/events", headers=other.headers)).status_code, len(begun)
            may_end.set()
            return seen, {each.status_code for each in await pile}

    assert asyncio.run(play()) == ((200, 8), {200})


def test_fifty_busy_tables_at_one_address_are_never_refused(clock):
    counted, tokens = rates.Rates(), [f"token {number}" for number in range(200)]
    refused = 0
    # Each of 200 pages loads four files and opens a socket, over 5 seconds. Then it asks twice a second.
    for tick in range(200 * 60):
        clock.now, token = tick / 40 if tick < 200 else clock.now + 1 / 400, tokens[tick % 200]
        try:
            for secret in [""] * 5 * (tick < 200) + [token]:
                counted.count_request("127.0.0.1", secret)
            with counted.guessing("127.0.0.1", token):
                pass
        except rates.HTTPException:
            refused += 1

    assert refused == 0


def test_one_household_s_ipv6_addresses_count_as_one():
    addresses = "2001:db8:0:1::5", "2001:db8:0:1:ffff::6", "2001:db8:0:2::5", "::ffff:192.0.2.1", "192.0.2.1"

    clients = [rates.client_of({"client": (each, 1)}) for each in addresses]

    assert clients == ["2001:db8:0:1::", "2001:db8:0:1::", "2001:db8:0:2::", "192.0.2.1", "192.0.2.1"]
