"""Time of the Daleks: the advisor on a phone, and a run on the host's screen."""

import re

from playwright.sync_api import expect

from tests.browser.staging import PHONE
from tests.server.running import KEY, bearer
from timescoop import challenge

NEED = ["Cunning", "Cunning", "Science", "Tactics", "Diplomacy", "Strength"]
TEAM = ["Eleventh Doctor", "Amy Pond", "Rory Williams", "Captain Jack"]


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


def fits(page):
    return page.evaluate(
        "[document.documentElement, document.querySelector('.td-stage')].every((e) => e.scrollWidth <= 360)"
    )


def test_a_position_is_tapped_in_and_the_advice_followed_to_the_end(visit, server):
    """The excerpt's own Adventure, on a phone 360 pixels wide."""
    page = phone_of(visit, server, "Zoë")
    advice, lit = page.get_by_role("region", name="Advice"), page.locator(".td-dice .td-lit")
    page.get_by_role("button", name="Your cards").tap()
    button(page, "Rory Williams").tap()
    button(page, "Done").tap()
    for symbol in NEED:
        button(page, symbol).tap()
    assert fits(page)
    button(page, "Face the Challenge").tap()
    page.get_by_role("button", name="Captain Jack").tap()

    best = challenge.plans(NEED, cards=TEAM, sonic=2)[0]
    expect(page.locator(".td-verdict")).to_have_text(f"The best pool{best.chance:.1%}")
    page.get_by_role("region", name="The best pools").get_by_role(
        "button", name="3 Black, 2 Green, 2 Blue, 1 Red"
    ).tap()
    expect(page.locator(".td-gathered [aria-pressed=false]")).to_have_count(8)
    assert fits(page)
    button(page, "Roll these dice").tap()

    tap_in(page, "Black", "Cunning", "Running", "Science")
    tap_in(page, "Green", "Running", "Running")
    expect(page.locator(".td-pad .td-keys button")).to_have_text(["Diplomacy", "Science", "Cunning"])
    tap_in(page, "Blue", "Science", "Science")
    tap_in(page, "Red", "Tactics")
    button(page, "Black Science, matching, advised").tap()
    button(page.get_by_role("group", name="Correct it"), "Running").tap()

    showing = (
        "black:cunning,black:running,black:running,green:running,green:running,blue:science,blue:science,red:tactics"
    )
    solution = challenge.solve(colours_in(showing), NEED, showing=showing, sonic=2, cards=TEAM)
    expect(advice).to_contain_text(f"Re-roll 2 Black Running with Bow Tie{solution.chance:.1%}{solution.why}")
    expect(lit).to_have_text(["blackRunning"] * 2)
    assert fits(page)
    button(page, "Re-roll").tap()
    tap_in(page, "Black", "Strength", "Tactics")

    expect(advice).to_contain_text("Re-roll Blue Science for 2 Sonic tokens")
    button(page, "Re-roll").tap()
    expect(page.locator(".td-stock")).to_have_text("Sonic tokens 0")
    page.reload()
    tap_in(page, "Blue", "Cunning")
    expect(advice).to_contain_text("Change Green Running to Diplomacy with Amy Pond100%")
    button(page, "Change it").tap()
    expect(page.get_by_label("Outcome")).to_contain_text("Success!")
    expect(page.get_by_label("Outcome")).to_contain_text("Captain Jack becomes a Full-Time Companion.")

    button(page, "Next turn").tap()
    again = phone_of(visit, server, "Zoë")
    expect(again.get_by_role("button", name="Your cards")).to_contain_text(", ".join(TEAM))


def colours_in(showing):
    return [die.split(":")[0] for die in showing.split(",")]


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
    expect(button(page, "My Companion")).to_have_attribute("aria-pressed", "true")
    expect(button(page, "My Companion")).to_contain_text("Re-roll up to 2 Black or Blue, in any mix, for 1 token")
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
    button(page, "Undo").tap()
    expect(page.get_by_role("heading", name="Black die shows…")).to_be_visible()
    button(page, "Undo").tap()
    expect(tokens).to_have_text("Sonic tokens 2")
    expect(page.locator(".td-dice button").first).to_contain_text("Running")


def test_a_recruit_who_is_entered_is_part_time_and_slips_of_the_finger_cost_little(visit, server):
    page = phone_of(visit, server, "Ann")
    for symbol in ("Strength", "Strength"):
        button(page, symbol).tap()
    button(page, "Face the Challenge").tap()
    expect(page.get_by_role("heading", name="Does anyone join you?")).to_be_visible()
    button(page, "Undo").tap()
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
        button(page, "Undo").tap()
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


def test_a_run_is_started_from_the_home_page_and_played_on_advice(visit, server):
    page = visit(server).page
    page.get_by_role("button", name=re.compile("^Time of the Daleks")).click()
    for _ in range(5):
        button(page, "Fewer: Challenges to win").click()
    # With every marker out, one Challenge settles the run either way.
    for _ in range(3):
        button(page, "More: Dalek markers").click()
    button(page, "Start the game").click()
    page.get_by_role("checkbox", name="Advice").check()
    steps = ".td-offer, .question button, .td-foot .primary, h2:text('Recruit a Companion?') + .td-list button"
    result = page.get_by_role("region", name="Result")
    ready = page.locator(f":is({steps}):enabled").or_(result).first
    while ready.get_attribute("aria-label") != "Result":
        lines = page.locator(".log details").count()
        ready.click()
        expect(page.locator(".log details")).not_to_have_count(lines)
    expect(result).to_contain_text(re.compile("The Doctor wins, with 1 Challenge met|The Daleks win"))
    button(page, "Review the game").click()
    expect(page.get_by_role("heading", name="How the dice ran")).to_be_visible()
