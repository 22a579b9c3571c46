"""What axe-core makes of the home page and of all that goes round a game. Each game's own tests check its screens."""

from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.hands import Keyboard

SHEETS = ("How to play", "Settings", "Players and links", "Propose a change", "Free roll", "Rename or export")


def test_the_home_page_has_no_serious_fault(visit, own_server):
    page = visit(own_server).page

    def faults():
        # Until the page is scrolled this far, the sticky Start button lies over part of some other control.
        page.get_by_role("contentinfo").scroll_into_view_if_needed()
        return serious_faults(page)

    assert faults() == []

    page.get_by_role("radio", name="Free battle").check()
    page.wait_for_selector(".table-plan svg")
    assert faults() == []

    page.get_by_role("button", name="Add models").first.click()
    page.get_by_label("Search the models").fill("sea devil")
    assert serious_faults(page) == []


def test_the_table_s_dialogs_have_no_serious_fault_and_hand_the_focus_back(visit, server):
    player = visit(server).open_game(setup={"scenario": "sea-wall"}, seats={"heroes": "human", "monsters": "guest"})
    page, keys = player.page, Keyboard(player.page)
    table, dialog = page.get_by_role("button", name="Table", exact=True), page.get_by_role("dialog")

    def open_sheet(name):
        keys.use(table)
        keys.use(page.locator(".menu").get_by_role("button", name=name))
        page.locator("dialog:not([aria-label=Table])[open]").wait_for()

    for name in SHEETS:
        open_sheet(name)
        assert serious_faults(page) == [], name
        keys.use(dialog.get_by_role("button", name="Close").first)
        expect(table).to_be_focused()

    open_sheet("Concede")
    keys.use(dialog.get_by_role("button", name="Concede"))
    keys.use(player.button("Review the game"))
    page.wait_for_selector(".dice-runs")
    assert serious_faults(page) == []

    page.keyboard.press("Escape")
    keys.use(player.button("Watch the replay"))
    page.wait_for_selector(".slider svg")
    assert serious_faults(page) == []
