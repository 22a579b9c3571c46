from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.hands import Keyboard, either_way


def link(page, name):
    return page.get_by_role("link", name=name, exact=True).first


def test_a_search_leads_to_a_model_and_its_rule_and_each_has_an_address(visit, server):
    page = visit(server).page
    link(page, "Reference and odds").click()
    page.get_by_role("searchbox").press_sequentially("crushing auto")
    link(page, "Auton").press("Enter")
    expect(page.get_by_role("heading", name="Auton", exact=True)).to_be_focused()

    expect(page.locator(".figures dd")).to_have_text(list("6313278"))
    assert serious_faults(page) == []
    link(page, "Plastic").click()
    assert page.url.endswith("#/reference/skirmish/rules/SK-OWN-auton-plastic")
    page.reload()
    expect(page.get_by_role("region", name="Models that have it")).to_contain_text("Auton")

    page.go_back()
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("crushing auto")
    page.goto(f"{server.url}/#/reference/skirmish/models/%zz")
    expect(page.get_by_role("alert")).to_contain_text("no such entry")


def test_the_log_opens_a_rule_over_the_game(visit, server):
    page = visit(server).open_game().begin().page
    address = page.url
    line = page.get_by_role("log").locator("details.roll").first
    line.locator("summary").click()
    line.get_by_role("link").first.click()

    expect(page.get_by_role("dialog").get_by_role("article")).to_contain_text("SK-TURN-initiative")
    link(page, "Odds").click()
    page.get_by_role("button", name="\u2039 Back").click()
    expect(page.get_by_role("dialog").get_by_role("article")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert page.url == address


@either_way
def test_the_calculator_gives_exact_odds_at_each_range(visit, server, way):
    page = visit(server, **way.device).page
    page.goto(f"{server.url}/#/reference/skirmish/vehicles")
    hands, removal = way(page), page.locator(".headlines .to-remove")
    hands.use(link(page, "Odds"))
    hands.choose(page.get_by_label("Attacker"), "UNIT Soldier")
    hands.choose(page.get_by_role("combobox", name="Target"), "Auton")

    # It hits on 4+, or 5+ beyond 12"; passes Plastic on a 1; and wounds on 4+.
    expect(removal).to_contain_text("exactly 1/24")
    expect(page.locator(".plot .value.to-hit")).to_have_text(["hit 50%", "hit 33%"])
    slider = page.get_by_role("slider")
    if way is Keyboard:
        hands.reach(slider)
        page.keyboard.press("ArrowRight")
    else:
        slider.tap(position={"x": 0.8 * slider.bounding_box()["width"], "y": 10})
    expect(removal).to_contain_text("exactly 1/36")
    hands.use(page.get_by_label("In cover"))
    page.reload()
    hands = way(page)
    expect(removal).to_contain_text("exactly 1/72")
    expect(page.get_by_role("status")).to_contain_text("17% to hit")
    assert way is Keyboard or serious_faults(page) == []

    hands.choose(page.get_by_role("combobox", name="Weapon"), "Brawl, melee")
    expect(page.get_by_role("heading", name="In melee")).to_be_visible()
    hands.choose(page.get_by_label("How many"), "9")
    expect(page.get_by_role("alert")).to_contain_text("Only 4")
