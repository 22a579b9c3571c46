"""Printing, and the companion for real miniatures."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.hands import Keyboard, either_way
from tests.browser.staging import type_in
from tests.server.running import Seat

# In points, which are 72 to the inch.
PAPERS = {"A4": (210 / 25.4 * 72, 297 / 25.4 * 72), "Letter": (8.5 * 72, 11 * 72)}


def test_the_sheet_rosters_and_cards_print_on_either_paper(visit, server):
    page = visit(server).page
    page.get_by_role("radio", name="Kettle Lane").check()
    page.get_by_role("button", name="Print", exact=True).click()
    expect(page.locator(".measured")).to_contain_text('Toll house: 5" by 4", from (9.5, 10); door at (12, 10)')
    expect(page.get_by_role("region", name="Roster: UNIT")).to_contain_text("3 × UNIT Soldier 10 points each")  # noqa: RUF001
    expect(page.get_by_role("article", name="Card: The Brigadier").locator(".boxes i")).to_have_count(2 + 2)
    assert serious_faults(page) == []

    for name, size in PAPERS.items():
        page.get_by_role("radio", name=name).check()
        pages = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", page.pdf(prefer_css_page_size=True))
        assert [tuple(map(float, each)) for each in pages] == [pytest.approx(size, abs=1)] * 5


@either_way
def test_a_companion_game_is_played_to_its_end_with_real_dice(visit, server, way):
    player = visit(server, **way.device)
    page, button = player.page, player.button
    page.get_by_role("radio", name="Kettle Lane").check()
    button("Use real miniatures").click()
    button("Start the game").and_(page.locator(".turn button")).wait_for()
    hands, dialog = way(page), page.get_by_role("dialog")
    hands.use(button("Start the game"))
    expect(page.locator(".turn")).to_contain_text("2 of 2 activations left")
    hands.use(button("Activate"))
    expect(page.locator(".turn")).to_contain_text("1 of 2 activations left")
    if way is Keyboard:
        expect(button("Activate")).to_be_focused()
    hands.use(button("End the phase"))
    expect(page.locator(".turn")).to_contain_text("2 of 2 activations left")
    type_in(seat := Seat(server, page.url.split("/")[-1], "").other("monsters"), "own")

    hands.use(button("Attack with Sea Devil 4"))
    hands.choose(page.get_by_label("Target"), "UNIT Soldier 2")
    hands.write(page.get_by_label("Range in inches"), '2"')
    hands.use(page.get_by_label("In cover"))
    expect(page.locator(".forecast")).to_contain_text("target partly hidden")
    assert way is Keyboard or serious_faults(page) == []
    hands.use(button("Roll it"))
    for why in ("To hit", "To wound"):
        pad = page.get_by_role("region", name="Real dice").filter(has_text=why)
        hands.use(pad.get_by_role("button", name="6", exact=True))
    expect(button("UNIT Soldier 2 Hits 0/1")).to_contain_text("Fallen this turn")
    assert way is not Keyboard or serious_faults(page) == []

    hands.use(button("The Brigadier Hits 2/2"))
    hands.use(page.get_by_label("Fewer: Luck"))
    expect(page.get_by_label("How many: Luck")).to_have_text("1")
    assert way is Keyboard or serious_faults(page) == []
    hands.use(dialog.get_by_role("button", name="Close"))
    assert seat.get()["view"]["forces"][0]["lost"] == 1

    if way is not Keyboard:
        hands.use(page.get_by_role("radio", name="Scenario"))
    hands.use(button("Declare the result"))
    hands.use(dialog.get_by_role("radio", name="The Sea Devils"))
    hands.use(button("End the game"))
    expect(page.locator(".turn").get_by_role("status")).to_contain_text("The game is won by The Sea Devils.")
    assert seat.get()["result"]["winner"] == "monsters"
