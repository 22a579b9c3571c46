"""The rows of tests/faults/index.toml that need a page, for the games other than the skirmish."""

import re
import time
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.relay import Relay
from tests.browser.staging import PHONE
from tests.server.running import Seat

NAME = """Zoë "<b>" O'Neil / 博士 [red]"""
AS_OVER_PLAIN_HTTP = "delete Navigator.prototype.clipboard; delete Crypto.prototype.randomUUID"
REFEREED = {"referee": "human"}
# Each game's start, and the host's moves that leave a roll for one player to make.
TO_A_ROLL = {
    "timelord": (
        {"setup": {"party": [{"character": "Leela", "player": "Ann"}]}, "seats": REFEREED | {"player-1": "guest"}},
        {"kind": "add", "sheet": {"name": NAME}, "player": "player-1"},
        {"kind": "call", "who": [NAME], "ability": "Control", "difficulty": 5},
    ),
    "twilight": (
        {"setup": {}, "seats": REFEREED},
        {"kind": "add", "sheets": [{"name": NAME, "player": "Ann"}]},
        {"kind": "call", "who": [NAME], "task": "Average: STR"},
    ),
    "challenge": (
        {"setup": {"advisor": "Ann"}, "seats": {"doctor": "human"}},
        {"kind": "enter", "card": {"name": NAME, "kind": "companion"}},
        {"kind": "face", "need": ["science"]},
        {"kind": "recruit", "who": NAME},
    ),
}


def on_a_phone(visit, host, seat):
    page = visit(host, f"{host.url}/api/health", "Ann", **PHONE).page
    page.add_init_script(AS_OVER_PLAIN_HTTP)
    page.goto(f"{host.url}/#/games/{seat.id}/join/{seat.token}")
    return page


@pytest.mark.parametrize("game", TO_A_ROLL)
def test_a_phone_that_is_cut_off_at_a_prompt_sends_nothing_and_then_catches_up(visit, server, game):
    start, *moves = TO_A_ROLL[game]
    host = Seat.in_new_game(server, game=game, **start)[0]
    for move in moves:
        host.play(move)
    seat = host if game == "challenge" else host.other("player-1")
    with closing(Relay(server)) as relay:
        page, sent = on_a_phone(visit, relay, seat), []
        page.on("request", lambda request: "/moves" in request.url and sent.append(request.url))
        roll = page.get_by_role("button", name=re.compile(r"^Roll")).first
        expect(roll).to_be_enabled()

        relay.go("down")
        expect(page.get_by_text("Cut off from the table")).to_be_visible()
        roll.evaluate_all("buttons => buttons.forEach((each) => each.click())")
        # Meanwhile the roll is made on another device.
        seat.play(seat.get()["decision"]["options"][0]["move"])
        relay.go("up")
        page.evaluate("dispatchEvent(new Event('online'))")

        expect(page.get_by_text("Cut off from the table")).to_have_count(0)
        expect(roll).to_have_count(0)
        page.get_by_role("radio", name="Log").or_(page.get_by_role("tab", name="Log")).tap()
        log = [line["text"] for line in seat.get("/events")]
        expect(page.locator(".log summary > :first-child")).to_have_text(log)
        assert any(NAME in text for text in log)
        assert sent == []


def test_no_pinch_or_pan_on_the_map_of_time_lord_makes_a_move(visit, server):
    referee = Seat.in_new_game(server, game="timelord", **TO_A_ROLL["timelord"][0])[0]
    areas = [{"id": f"room-{number}", "cells": [[number, 0]]} for number in range(4)]
    referee.play({"kind": "scene", "id": "the-first-scene", "scene": {"name": "Cellar", "areas": areas}})
    page, sent = on_a_phone(visit, server, referee.other("player-1")), []
    page.on("request", lambda request: "/moves" in request.url and sent.append(request.url))
    leela, rooms = page.locator(".tl-board [data-who=leela]"), page.locator(".tl-map-area")
    before, screen = leela.bounding_box(), page.context.new_cdp_session(page)

    def swipe(*frames):
        began = time.time()
        for index, fingers in enumerate(frames):
            touch = {
                "timestamp": began + index / 60,
                "type": "touchMove" if index else "touchStart",
                "touchPoints": [{"x": x, "y": y} for x, y in fingers],
            }
            screen.send("Input.dispatchTouchEvent", touch)
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def middle(locator):
        box = locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    # The pinch begins with a finger on Leela, and slides it into the next room.
    (x, y), (next_x, _), (far_x, _) = middle(leela), middle(rooms.nth(1)), middle(rooms.nth(3))
    swipe([(x, y), (far_x, y)], [((x + next_x) / 2, y), (far_x, y + 120)], [(next_x, y), (far_x, y + 240)])
    x, y = middle(leela)
    swipe([(x, y)], [(x + 30, y)], [middle(rooms.nth(1))])
    x, y = middle(page.locator(".tl-board"))
    swipe([(x, y)], [(x + 30, y)], [(x + 80, y)])

    assert leela.bounding_box() != before
    assert sent == []
