"""Time of the Daleks from the home page to a result, with only a keyboard or only a finger."""

import re

from playwright.sync_api import expect

from tests.browser.hands import either_way
from tests.browser.people import Person
from timescoop import challenge

NEED = ["Cunning", "Cunning", "Science", "Tactics", "Diplomacy", "Strength"]
TEAM = ["Eleventh Doctor", "Amy Pond", "Rory Williams", "Captain Jack"]
SHOWING = "black:cunning,black:running,black:running,green:running,green:running,blue:science,blue:science,red:tactics"


def tap_in(player, colour, *symbols):
    pad = player.page.get_by_role("region", name="What you rolled")
    for number, symbol in enumerate(symbols, 1):
        count = f" {number} of {len(symbols)}" if len(symbols) > 1 else ""
        expect(pad.get_by_role("heading")).to_have_text(f"{colour} die{count} shows…")
        player.press(symbol, pad)


def open_advisor(player, name):
    player.choose_game("Time of the Daleks")
    player.hands.write(player.page.get_by_label(re.compile("Your name|New player")), name)
    player.press("Open", exact=True)
    expect(player.page.get_by_role("heading", name=f"Advisor for {name}")).to_be_visible()


@either_way
def test_a_position_is_put_into_the_advisor_and_the_advice_followed_to_the_end(visit, server, way):
    """The excerpt's own Adventure."""
    zoe, name = Person(visit, server, way), f"Zoë the {way.__name__}"
    page = zoe.page
    advice, cards = page.get_by_role("region", name="Advice"), zoe.button("Your cards", page.get_by_role("main"))
    open_advisor(zoe, name)
    zoe.use(cards)
    zoe.press("Rory Williams", zoe.dialog)
    expect(zoe.button("Rory Williams", zoe.dialog)).to_have_attribute("aria-pressed", "true")
    zoe.press("Done")
    for symbol in NEED:
        zoe.press(symbol, exact=True)
    zoe.press("Face the Challenge")
    zoe.press("Captain Jack")

    best = challenge.plans(NEED, cards=TEAM, sonic=2)[0]
    expect(page.locator(".td-verdict")).to_have_text(f"The best pool{best.chance:.1%}")
    zoe.press("3 Black, 2 Green, 2 Blue, 1 Red", page.get_by_role("region", name="The best pools"))
    expect(page.locator(".td-gathered [aria-pressed=false]")).to_have_count(8)
    zoe.check_screen()
    zoe.press("Roll these dice")

    tap_in(zoe, "Black", "Cunning", "Running", "Science")
    tap_in(zoe, "Green", "Running", "Running")
    expect(page.locator(".td-pad .td-keys button")).to_have_text(["Diplomacy", "Science", "Cunning"])
    tap_in(zoe, "Blue", "Science", "Science")
    tap_in(zoe, "Red", "Tactics")
    zoe.press("Black Science, matching, advised")
    zoe.press("Running", page.get_by_role("group", name="Correct it"))

    colours = [die.split(":")[0] for die in SHOWING.split(",")]
    solution = challenge.solve(colours, NEED, showing=SHOWING, sonic=2, cards=TEAM)
    expect(advice).to_contain_text(f"Re-roll 2 Black Running with Bow Tie{solution.chance:.1%}{solution.why}")
    expect(page.locator(".td-stage > [role=status]")).to_contain_text("Re-roll 2 Black Running with Bow Tie")
    expect(page.locator(".td-dice .td-lit")).to_have_text(["black Running"] * 2)
    zoe.check_screen()
    zoe.press("Re-roll", exact=True)
    tap_in(zoe, "Black", "Strength", "Tactics")

    expect(advice).to_contain_text("Re-roll Blue Science for 2 Sonic tokens")
    zoe.press("Re-roll", exact=True)
    expect(page.locator(".td-stock")).to_have_text("Sonic tokens 0")
    tap_in(zoe, "Blue", "Cunning")
    expect(advice).to_contain_text("Change Green Running to Diplomacy with Amy Pond100%")
    zoe.press("Change it")
    expect(page.get_by_label("Outcome")).to_contain_text("Success!")
    expect(page.get_by_label("Outcome")).to_contain_text("Captain Jack becomes a Full-Time Companion.")
    zoe.press("Next turn")
    cards.wait_for()

    zoe.press("Table", exact=True)
    expect(zoe.dialog.locator(".menu b")).to_have_text(["Reference and odds", "Export"])
    zoe.press("Close", zoe.dialog)
    zoe.use(page.get_by_role("link", name="Home"))
    zoe.press(name, page.get_by_role("group", name="Who is playing"))
    expect(cards).to_contain_text(", ".join(TEAM))


@either_way
def test_a_run_is_played_on_advice_to_its_result(visit, server, way):
    player = Person(visit, server, way)
    page = player.page
    player.choose_game("Time of the Daleks")
    for _ in range(5):
        player.press("Fewer: Challenges to win")
    # With every marker out, one Challenge settles the run either way.
    for _ in range(3):
        player.press("More: Dalek markers")
    player.press("Start the game")
    expect(page.get_by_text("Dalek markers: 6 of 6").filter(visible=True)).to_have_count(1)
    player.tick("Advice")
    player.check_screen()

    steps = ".td-offer, .question button, .td-foot .primary, h2:text('Recruit a Companion?') + .td-list button"
    result = page.get_by_role("region", name="Result")
    ready = page.locator(f":is({steps}):enabled").or_(result).first
    while ready.get_attribute("aria-label") != "Result":
        lines = page.locator(".log details").count()
        player.use(ready)
        expect(page.locator(".log details")).not_to_have_count(lines)
    expect(result).to_contain_text(re.compile("The Doctor wins, with 1 Challenge met|The Daleks win"))
    player.press("Review the game")
    expect(page.get_by_role("heading", name="How the dice ran")).to_be_visible()


def test_a_short_window_scrolls_the_destinations_and_does_not_squash_them(visit, server):
    player = visit(server, viewport={"width": 740, "height": 360})
    player.button("Time of the Daleks Get").click()
    player.page.get_by_role("button", name="Start").last.click()
    assert player.page.locator(".td-offer").first.evaluate("(each) => each.scrollHeight <= each.clientHeight")
