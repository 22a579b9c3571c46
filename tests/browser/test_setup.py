from playwright.sync_api import expect

from tests.browser.player import enlist
from tests.server.running import Seat, Server


def start(player):
    """The status of the game that the button starts, for its first person."""
    with player.page.expect_response("**/api/games") as made:
        player.button("Start the game").click()
    player.page.wait_for_url("**/games/*")
    seating = made.value.json()
    return Seat(player.server, seating["id"], next(iter(seating["seats"].values()))["token"])


def test_choices_and_house_rules_are_kept_in_the_save(visit, tmp_path):
    server = Server(tmp_path)
    try:
        player = visit(server)
        page = player.page
        page.get_by_label("Companion", exact=True).select_option("Leela")
        page.get_by_role("group", name="Soldiers' guns").get_by_label("More: Rifle").click()
        expect(page.get_by_role("link", name="Leela")).to_be_visible()
        page.get_by_label("No quick getaway").uncheck()
        page.get_by_text("Other readings of the book").click()
        expect(page.get_by_label("No Cyber Director")).to_have_count(0)
        page.get_by_label("Turning is free").check()
        seat = start(player)
        page.close()
        server.kill()
        server.start()
        status = seat.get(options=False)
    finally:
        server.kill()

    assert {rule["id"] for rule in status["view"]["house_rules"]} == {"long-way-home", "free-turning"}
    assert "Leela" in [model["name"] for model in status["view"]["models"]]
    assert sorted(status["request"]["choices"]["soldiers"]) == ["Rifle", *["SMG"] * 5]


def test_any_scenario_starts_in_two_clicks_on_a_phone(visit, server):
    player = visit(server, viewport={"width": 360, "height": 740})
    player.page.get_by_role("radio", name="A Tangled Web").check()

    assert player.page.evaluate("document.documentElement.scrollWidth") == 360
    assert start(player).get(options=False)["view"]["briefing"]["id"] == "tangled-web"


def test_a_free_battle_is_built_refused_put_right_and_rematched(visit, server):
    player = visit(server)
    page = player.page
    page.get_by_role("radio", name="Free battle").check()
    player.button("Add a side").click()
    gold = page.get_by_role("region", name="Gold side")
    gold.get_by_role("button", name="Add models").click()
    for search, name in (("rifle unit", "UNIT Soldier"), ("ogr", "Ogron")):
        page.get_by_label("Search the models").fill(search)
        enlist(page, name)
    player.button("Done").click()

    expect(page.get_by_role("alert")).to_contain_text("mixes heroes, such as UNIT Soldier, and monsters")
    expect(player.button("Start the game")).to_be_disabled()

    gold.get_by_label("Fewer: Ogron").click()
    gold.get_by_label("Equip UNIT Soldier").select_option("SMG")
    gold.get_by_label("Who plays").select_option("random")
    page.get_by_label("Ground", exact=True).select_option("theme:snow")
    player.button("Again").click()
    first = start(player).get(options=False)
    seats = {seat["id"]: seat["player"] for seat in first["seats"]}
    again = Seat.in_new_game(server, setup=first["request"], seats=seats, seed=2)[0].get(options=False)

    assert seats == {"blue": "human", "red": "greedy", "gold": "random"}
    assert first["request"]["free"]["sides"][2]["forces"] == [{"model": "UNIT Soldier", "count": 1, "extras": ["SMG"]}]
    assert first["view"]["map"]["theme"] == "snow"
    assert again["view"]["map"] == first["view"]["map"]
    assert [each["name"] for each in again["view"]["models"]] == [each["name"] for each in first["view"]["models"]]


def test_a_surprise_can_be_started(visit, server):
    player = visit(server)
    player.page.get_by_role("radio", name="Free battle").check()
    with player.page.expect_response(lambda reply: '"surprise"' in (reply.request.post_data or "")) as surprise:
        player.button("Surprise me").click()
    sides = surprise.value.json()["free"]["sides"]
    last = player.page.get_by_role("region", name=" side").nth(len(sides) - 1)
    for squad in sides[-1]["forces"]:
        expect(last.get_by_role("link", name=squad["model"], exact=True).first).to_be_visible()

    assert start(player).get(options=False)["request"]["free"]["sides"] == sides
