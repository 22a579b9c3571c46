import re

from playwright.sync_api import expect


def link(page, name):
    return page.get_by_role("link", name=name, exact=True).first


def test_a_search_leads_to_a_model_and_its_rule_and_each_has_an_address(visit, server):
    page = visit(server).page
    link(page, "Reference and odds").click()
    page.get_by_role("searchbox").press_sequentially("crushing auto")
    link(page, "Auton").click()

    expect(page.locator(".figures dd")).to_have_text(list("6313278"))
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


def test_the_calculator_gives_exact_odds_at_each_range_on_a_phone(visit, server):
    page = visit(server, viewport={"width": 360, "height": 740}).page
    page.goto(f"{server.url}/#/reference/skirmish/odds")
    page.get_by_label("Attacker").select_option("unit-soldier")
    page.get_by_label("Target").select_option("auton")
    removal = page.locator(".headlines .to-remove")

    # It hits on 4+, or 5+ beyond 12"; passes Plastic on a 1; and wounds on 4+.
    expect(removal).to_contain_text("exactly 1/24")
    expect(page.locator(".plot .value.to-hit")).to_have_text(["hit 50%", "hit 33%"])
    page.get_by_role("slider").press("ArrowRight")
    expect(removal).to_contain_text("exactly 1/36")
    page.get_by_label("In cover").check()
    page.reload()
    expect(removal).to_contain_text("exactly 1/72")
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    page.locator("label", has_text=re.compile("^Weapon")).locator("select").select_option("brawl")
    expect(page.get_by_role("heading", name="In melee")).to_be_visible()
    page.get_by_label("How many").select_option("9")
    expect(page.get_by_role("alert")).to_contain_text("Only 4")
