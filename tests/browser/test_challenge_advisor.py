"""Time of the Daleks: the advisor's own cards, and slips of the finger."""

import re

from playwright.sync_api import expect

from tests.browser.staging import PHONE
from tests.server.running import KEY, bearer


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def phone_of(visit, server, name):
    path = server.client.get("/api/advisors/challenge", headers=bearer(KEY)).json()["path"]
    page = visit(server, server.url + path, **PHONE).page
    page.get_by_label(re.compile("Your name|New player")).fill(name)
    button(page, "Open").tap()
    expect(page.get_by_role("heading", name=f"Advisor for {name}")).to_be_visible()
    return page


def tap_in(page, colour, *symbols):
    pad = page.get_by_role("region", name="What you rolled")
    for number, symbol in enumerate(symbols, 1):
        count = f" {number} of {len(symbols)}" if len(symbols) > 1 else ""
        expect(pad.get_by_role("heading")).to_have_text(f"{colour} die{count} shows…")
        button(pad, symbol).tap()


def test_a_card_is_entered_and_another_move_recorded_and_undone(visit, server):
    page = phone_of(visit, server, "<i>Sam</i>")
    page.get_by_role("button", name="Your cards").tap()
    button(page, "Enter another Companion").tap()
    page.get_by_role("radio", name="Re-roll").tap()
    page.get_by_label("It offers a choice of colours").tap()
    button(page, "Blue").tap()
    button(page, "More: Dice").tap()
    page.get_by_label("The dice may differ in colour").tap()
    button(page, "More: Cost in tokens").tap()
    button(page, "Save the card").tap()
    mine = page.get_by_role("dialog").get_by_role("button", name="My Companion").first
    expect(mine).to_have_attribute("aria-pressed", "true")
    expect(mine).to_contain_text("Re-roll up to 2 Black or Blue, in any mix, for 1 token")
    button(page, "Done").tap()

    button(page, "Cunning").tap()
    button(page, "Face the Challenge").tap()
    page.get_by_role("button", name="Recruit nobody").tap()
    button(page, "Roll these dice").tap()
    tap_in(page, "Black", *["Running"] * 5)
    tap_in(page, "Green", "Tactics")
    tap_in(page, "Blue", "Science")
    for die in (0, 6):
        page.locator(".td-dice button").nth(die).tap()
    page.get_by_role("button", name="Re-roll Black Running and Blue Science with My Companion, for 1 token").tap()
    tap_in(page, "Black", "Strength")
    tokens = page.locator(".td-stock")
    expect(page.get_by_role("heading", name="Blue die shows…")).to_be_visible()
    expect(tokens).to_have_text("Sonic tokens 1")
    button(page, "Take back").tap()
    expect(page.get_by_role("heading", name="Black die shows…")).to_be_visible()
    button(page, "Take back").tap()
    expect(tokens).to_have_text("Sonic tokens 2")
    expect(page.locator(".td-dice button").first).to_contain_text("Running")


def test_a_recruit_who_is_entered_is_part_time_and_slips_of_the_finger_cost_little(visit, server):
    page = phone_of(visit, server, "Ann")
    for symbol in ("Strength", "Strength"):
        button(page, symbol).tap()
    button(page, "Face the Challenge").tap()
    expect(page.get_by_role("heading", name="Does anyone join you?")).to_be_visible()
    button(page, "Take back").tap()
    expect(button(page, "Remove Strength")).to_have_count(2)

    button(page, "Face the Challenge").tap()
    button(page, "Enter a Companion who is not here").tap()
    button(page, "Red").tap()
    button(page, "Save the card").tap()
    page.get_by_role("button", name=re.compile("^0 tokens")).tap()
    page.reload()
    expect(page.get_by_text("This keeps 2 tokens back.")).to_be_visible()
    button(page, "Roll these dice").tap()
    tap_in(page, "Black", *["Running"] * 5)
    expect(page.get_by_role("heading", name="Green die shows…")).to_be_visible()
    for left in (5, 4):
        button(page, "Take back").tap()
        expect(page.get_by_role("heading", name=f"Black die {left} of 5 shows…")).to_be_visible()
    for symbol in ("Running", "Running"):
        button(page, symbol).tap()
    for colour, symbol in (("Green", "Tactics"), ("Blue", "Science"), ("Red", "Tactics")):
        tap_in(page, colour, symbol)
    page.get_by_role("button", name="Give up").tap()
    expect(page.get_by_label("Outcome")).to_contain_text("My Companion leaves")


def test_the_second_half_of_a_double_tap_does_nothing(visit, server):
    page = phone_of(visit, server, "Bob")
    page.clock.install()
    button(page, "Strength").tap()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 5"))
    button(page, "Face the Challenge").tap()
    spot = page.get_by_role("button", name="Captain Jack").bounding_box()
    page.touchscreen.tap(spot["x"] + 20, spot["y"] + 20)
    page.clock.resume()
    page.get_by_role("button", name="Rory Williams").tap()
    expect(page.locator(".td-side li").last).to_contain_text("Rory Williams Part-Time")
