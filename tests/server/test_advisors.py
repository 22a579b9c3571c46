"""The advisors' link, and what it does and does not open."""

import re

import segno

from tests.server.running import KEY, Seat, Server, bearer
from tests.server.test_tokens import PUBLIC, ROUTES, asked, host  # noqa: F401
from timescoop.server.banner import for_phones
from timescoop.server.host_key import advisors_pass

ADVISORS = "/api/advisors/challenge"


def the_pass(server):
    return server.client.get(ADVISORS, headers=bearer(KEY)).json()["path"].removeprefix("/#/advisor/challenge/")


def test_the_pass_opens_a_player_s_advisor_by_name(host):  # noqa: F811
    headers = bearer(the_pass(host))
    first, again = (
        host.client.post(ADVISORS, headers=headers, json={"player": name}).json() for name in ("Zoë", "zoë")
    )
    assert first == again
    assert host.client.get(ADVISORS, headers=headers).json()["players"] == ["Zoë"]
    status = Seat(host, first["id"], first["token"]).get()
    assert (status["name"], status["dice"], status["view"]["phase"]) == ("Advisor for Zoë", "own", "naming")
    assert "has no advisor" in host.client.get("/api/advisors/timelord", headers=headers).json()["error"]


def test_a_newcomer_is_not_given_the_advisor_of_a_namesake(host):  # noqa: F811
    asked_for = {"headers": bearer(the_pass(host)), "json": {"player": "Sam", "new": True}}
    first, second = (host.client.post(ADVISORS, **asked_for) for _ in range(2))

    assert (first.status_code, second.status_code) == (200, 422)
    assert "Someone called Sam has an advisor here already" in second.json()["error"]


def test_the_pass_opens_nothing_else(host):  # noqa: F811
    (seat,), headers = Seat.in_new_game(host), bearer(the_pass(host))
    for route in (each for each in ROUTES if each not in PUBLIC and "advisors" not in each[1]):
        assert asked(seat, route, headers, {}).status_code == 403, route


def test_the_server_prints_the_link_and_keeps_it_for_the_next_start(tmp_path):
    server = Server(tmp_path, "--url", "https://games.example.org")
    try:
        printed = next(line for line in server.process.stdout if "/#/advisor/" in line)
        in_use = the_pass(server)
    finally:
        server.kill()

    assert printed.strip() == f"https://games.example.org/#/advisor/challenge/{in_use}"
    assert KEY not in printed
    assert advisors_pass(tmp_path) == in_use


def test_the_printed_code_is_that_of_the_link():
    link = "http://192.168.1.5:8963/#/advisor/challenge/abc"
    rows = [line[2:] for line in for_phones("A game", link).splitlines() if re.search("[▀▄█]", line)]
    # Each character is two squares, and it is the light ones that are drawn.
    dark = [[each not in light for each in row] for row in rows for light in ("▀█", "▄█")]
    expected = [list(map(bool, row)) for row in segno.make_qr(link, error="l").matrix_iter(border=2)]
    assert dark[: len(expected)] == expected
