"""What the role-playing games' pages share."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.staging import PHONE, press
from tests.server.running import Seat

SEATS = {"referee": "human", "player-1": "guest", "player-2": "guest"}
PARTY = [{"character": "Leela", "player": "Ann"}, {"character": "Harry Sullivan", "player": "Bob"}]


def page_of(visit, server, seat, **device):
    return visit(server, f"{server.url}/#/games/{seat.id}/join/{seat.token}", "Guest", **device).page


def test_a_secret_declaration_waits_out_a_restart_of_the_server(own_server, visit):
    referee, ann, bob = Seat.in_new_game(own_server, game="timelord", setup={"party": PARTY}, seats=SEATS)
    referee.play({"kind": "add", "like": "a guard"})
    referee.play({"kind": "fight"})
    ann.play({"kind": "declare", "who": "leela", "plan": {"do": "attack", "use": "Knife", "target": "guard"}})
    referee.play({"kind": "go"})
    phone = page_of(visit, own_server, bob, **PHONE)
    leela, cut_off = phone.locator("[data-fighter=leela]"), phone.get_by_text("Cut off from the table.")
    expect(leela).to_contain_text("Declared")
    assert "knife" not in phone.locator(".tl-table").text_content().lower()

    own_server.kill()
    expect(cut_off).to_be_visible()
    own_server.start()
    expect(cut_off).to_be_hidden()
    press(phone, "Declare")
    expect(leela).to_contain_text("Attack Guard (knife)")


def test_rolling_for_them_all_passes_over_a_player_who_gets_there_first(server, visit):
    referee, _, bob = Seat.in_new_game(server, game="timelord", setup={"party": PARTY}, seats=SEATS)
    referee.play({"kind": "call", "who": ["leela", "harry-sullivan"], "ability": "Awareness", "difficulty": 5})
    page = page_of(visit, server, referee)
    sent = []

    def after_bob(route):
        sent.append(route.request.post_data_json["move"]["who"])
        if sent[-1] == "harry-sullivan":
            bob.play({"kind": "roll", "who": "harry-sullivan", "dice": [1, 6]})
        route.continue_()

    page.route("**/moves*", after_bob)
    with page.expect_response(lambda reply: "/moves" in reply.url and not reply.ok):
        press(page, "Roll for them all")
    expect(page.locator(".rp-outcome")).to_have_count(2)
    expect(page.get_by_role("alert")).to_have_count(0)
    assert sorted(sent) == ["harry-sullivan", "leela"]


@pytest.mark.parametrize(
    ("game", "setup", "tools"),
    [
        ("timelord", {"adventure": "the-drowned-bell"}, ["Hazard", "Scenes", "Cast", "Players"]),
        ("twilight", {"party": [{"character": "Anke Brandt"}]}, ["Characters", "Class", "Group Observation"]),
    ],
    ids=["timelord", "twilight"],
)
def test_the_tools_on_a_phone_and_the_calculator_have_no_serious_fault(server, visit, game, setup, tools):
    seat = Seat.in_new_game(server, game=game, setup=setup, seats={"referee": "human"})[0]
    page = page_of(visit, server, seat, **PHONE)
    for tool in tools:
        press(page, "Tools")
        press(page.get_by_role("dialog", name="The referee's tools"), tool)
        page.locator("dialog[open]:not(:has(.menu))").wait_for()
        assert serious_faults(page) == [], tool
        press(page.get_by_role("dialog"), "Close")
    page.goto(f"{server.url}/#/reference/{game}/odds")
    page.locator(".reference :is(.tl-headlines b, .tw-odds)").first.wait_for()
    assert serious_faults(page) == []
