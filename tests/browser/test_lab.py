"""The lab's page, points in the force builder, and hints at the table."""

from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.hands import Keyboard, either_way
from tests.browser.player import enlist
from tests.browser.staging import on_the_range


@either_way
def test_a_scenario_goes_to_the_lab_and_is_compared_saved_and_watched(visit, server, way):
    player = visit(server, **way.device)
    page = player.page
    page.get_by_role("radio", name="Kettle Lane").check()
    player.button("Test it in the lab").click()
    hands = way(page)
    hands.use(page.get_by_role("radio", name="Compare"))
    hands.choose(page.get_by_label("Try a change"), "Sea Devil, how many (4)")
    hands.use(page.get_by_label("More: Sea Devil, how many"))
    hands.write(page.get_by_role("spinbutton", name="Games"), "2")
    assert way is Keyboard or serious_faults(page) == []
    hands.use(player.button("Start the study"))

    expect(page.get_by_role("status")).to_contain_text("Finished.")
    expect(page.locator(".findings")).to_contain_text("4 games, from seed")
    expect(page.get_by_role("heading", name="Second: Sea Devil, how many: 6")).to_be_visible()
    expect(page.locator(".findings figure")).to_have_count(8)
    assert way is Keyboard or serious_faults(page) == []
    with page.expect_download() as saved:
        hands.use(player.button("Report (HTML)"))
    assert "<h1>Kettle Lane</h1>" in saved.value.path().read_text("utf-8")

    hands.use(player.button("Watch game 2"))
    expect(page.get_by_role("heading", level=1, include_hidden=True)).to_contain_text("(lab game 2)")
    expect(page.locator(".prompt")).to_have_attribute("data-state", "replay")


def test_the_force_builder_totals_points_and_warns(visit, server):
    page = visit(server).page
    page.get_by_role("radio", name="Free battle").check()
    blue, red = (page.get_by_role("region", name=f"{colour} side") for colour in ("Blue", "Red"))

    def field(side, name, count):
        side.get_by_role("button", name="Clear").click()
        side.get_by_role("button", name="Add models").click()
        enlist(page, name, count)
        page.get_by_role("button", name="Done").click()

    field(red, "UNIT Soldier", 3)
    expect(red).to_contain_text("3 models, 30 points")
    field(blue, "Dalek Supreme", 1)
    field(red, "Civilian", 3)
    expect(red).to_contain_text("Nothing in this force can hurt")
    expect(page.get_by_text("These points are ours")).to_be_visible()


def test_a_hint_is_shown_and_played_and_the_computer_says_why(visit, server):
    player = on_the_range(visit(server), {"heroes": "human", "monsters": "search"})
    page = player.page
    player.button("Hint").click()
    expect(page.get_by_role("status", name="Hint")).to_contain_text("The Brigadier: ")
    player.press("Play it")
    expect(page.get_by_role("status", name="Hint")).to_have_count(0)
    player.press("End your phase")
    expect(page.locator(".log .about-reason").first).to_contain_text("Auton")
