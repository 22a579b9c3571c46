"""Printing, and the companion for real miniatures."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.staging import PHONE, type_in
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

    for name, size in PAPERS.items():
        page.get_by_role("radio", name=name).check()
        pages = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", page.pdf(prefer_css_page_size=True))
        assert [tuple(map(float, each)) for each in pages] == [pytest.approx(size, abs=1)] * 5


def test_the_companion_rolls_a_typed_shot_with_real_dice_on_a_phone(visit, server):
    player = visit(server, **PHONE)
    page = player.page
    page.get_by_role("radio", name="Kettle Lane").check()
    player.button("Use real miniatures").click()
    player.button("Begin the game").click()
    expect(page.locator(".turn")).to_contain_text("2 of 2 activations left")
    type_in(seat := Seat(server, page.url.split("/")[-1], "").other("monsters"), "own")

    player.button("Attack with Sea Devil 1").click()
    page.get_by_label("Target").select_option("unit-soldier-1")
    page.get_by_label("Range in inches").fill('2"')
    page.get_by_label("In cover").check()
    expect(page.locator(".forecast")).to_contain_text("target partly hidden")
    player.button("Roll it").click()
    for why in ("To hit", "To wound"):
        pad = page.get_by_role("region", name="Real dice").filter(has_text=why)
        pad.get_by_role("button", name="6", exact=True).click()

    expect(player.button("UNIT Soldier 1: card and states")).to_contain_text("Fallen this turn")
    player.button("The Brigadier: card and states").click()
    page.get_by_label("Fewer: Luck").click()
    expect(page.get_by_label("How many: Luck")).to_have_text("1")
    assert seat.get()["view"]["forces"][0]["lost"] == 1
    assert page.evaluate("document.documentElement.scrollWidth") == 360
