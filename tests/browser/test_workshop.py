"""The editors, as someone who has never seen TOML would use them."""

import os
import re
import tomllib

from playwright.sync_api import expect

from tests.browser.author import Author
from tests.browser.axe import serious_faults
from tests.browser.hands import Keyboard, either_way
from tests.browser.staging import PHONE
from tests.server.running import KEY, Seat, Server, bearer
from tests.workshop.made import GUN, YARD, photo
from timescoop.engine.content_files import from_text
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.game import SKIRMISH

SOUND = "No problems. It is ready to play."


def stored(author, server):
    author.settle()
    return server.client.get(f"/api/works/{author.page.url.split('/')[-1]}", headers=bearer(KEY)).json()


def test_a_scenario_is_drawn_simulated_sent_to_a_friend_and_played(visit, own_server, tmp_path):
    author = Author(page := visit(own_server).page)
    page.get_by_role("link", name="Make your own").click()
    author.start("model")
    author.fill(Name="Time Hare", Move=9, Def=6, Hits=3)
    page.get_by_label("Add to Abilities").select_option("Luck")
    expect(page.get_by_role("article", name="Card: Time Hare")).to_contain_text("Luck (1)")
    # A Rifle's Str 3 cannot wound Def 6.
    expect(author.part("Odds").get_by_role("row", name="UNIT Soldier").get_by_role("cell").last).to_have_text("0%")
    author.settle()
    assert serious_faults(page) == []

    author.start("scenario", "Ambush and escape", Table="24 24")
    author.fill(Name="Hare's Run")
    expect(page.locator(".way-out")).to_have_attribute("data-edge", "north")
    author.tool("Terrain", "water")
    author.drag((0.1, 11), (24, 13))
    author.tab("Forces")
    author.recruit("The Heroes", Time_Hare=2)
    author.dismiss("The Heroes", "UNIT Soldier", 5)
    author.dismiss("The Monsters", "Sea Devil", 3)
    expect(author.problems).to_contain_text("nobody can get to that way out")
    author.tool("Select")
    author.tap((3, 12))
    author.drag((24, 11), (15, 11))
    author.drag((24, 13), (15, 13))
    author.tool("Building", "hut")
    author.drag((3, 15), (8, 18))
    author.tool("Door")
    author.tap((5.5, 15))
    expect(author.problems).to_have_text(SOUND)

    author.button("Test it in the lab").click()
    author.button("Start the study").click()
    # Nobody has told the computer about this scenario, yet it finds the ford and leaves.
    expect(page.locator(".findings")).to_contain_text("Two have got away")
    assert serious_faults(page) == []
    page.get_by_role("button", name="Stop").click()
    page.get_by_role("link", name="Change the scenario").click()
    with page.expect_download() as sent:
        author.menu("Export a pack")

    friends = Server(tmp_path / "empty")
    try:
        friend = visit(friends)
        page = friend.page
        page.locator("input[type=file]").set_input_files(sent.value.path())
        expect(page.get_by_role("dialog")).to_contain_text("The model 'Time Hare'The scenario 'Hare's Run'")
        page.get_by_role("link", name="Go and play").click()
        page.get_by_role("radio", name="Hare's Run").check()
        friend.button("Start the game").click()
        page.wait_for_url(re.compile("/games/"))
        friend.wait()
        friend.press("Deploy")
        expect(page.locator('[data-model="time-hare-1"]')).to_be_visible()
        friend.play_phase()
        seat = Seat(friends, page.url.split("/")[-1], "").other("heroes")
        assert any(re.match(r"Time Hare \d (moves|runs)", line["text"]) for line in seat.get("/events"))
    finally:
        friends.kill()


@either_way
def test_terrain_is_placed_and_moved_and_a_new_model_joins_a_side_and_is_renamed(visit, server, way):
    author = Author(page := visit(server, **way.device).page)
    hands = way(page)
    hands.use(author.button_in_workshop("scenario"))
    hands.use(author.button("Start"))
    if way is Keyboard:
        hands.reach(author.button("Select"))
        page.keyboard.press("ArrowRight")
        hands.reach(page.get_by_role("application"))
        right, up = "ArrowRight", "ArrowUp"
        # The pointer starts in the middle of the 36" table.
        for key in ("Enter", "Enter", *[right] * 3, *[up] * 3, "Enter", "Enter", "Escape", *[right] * 4):
            page.keyboard.press(key)
        expect(page.locator(".paper").get_by_role("status")).to_contain_text("22 east, 18 north")
    else:
        hands.use(author.button("Terrain"))
        for corner in ((18, 18), (21, 21)):
            page.touchscreen.tap(*author.pixel(*corner))
        hands.use(author.button("Finish"))
        hands.use(author.button("Select"))
        # All of so small a piece is within a fingertip of some corner.
        author.swipe((19.5, 19.5), (23.5, 19.5))
    hands.use(author.button('Move it 1" south'))
    expect(page.get_by_label("Selected").locator(":checked")).to_contain_text("(22, 17)")
    (area,) = stored(author, server)["data"]["scenario"]["map"]["areas"]
    assert area["points"] == [[22, 17], [25, 17], [25, 20], [22, 20]]

    hands.use(page.get_by_role("radio", name="Forces"))
    hands.use(author.part("The Monsters").get_by_role("button", name="Make a model"))
    hands.use(author.button("Start"))
    hands.write(page.get_by_label("Def", exact=True), "5")
    model = page.url
    hands.use(author.button("Add it to The Monsters"))
    expect(author.part("The Monsters")).to_contain_text("5 models")
    scenario = stored(author, server)["id"]

    page.goto(model)
    expect(page.locator(".banner")).to_contain_text("Used in My scenario")
    hands.write(page.get_by_label("Name", exact=True), name := f"{way.__name__} Beast")
    author.settle()
    sides = server.client.get(f"/api/works/{scenario}", headers=bearer(KEY)).json()["data"]["scenario"]["sides"]
    assert sides[1]["forces"] == [{"model": "Sea Devil", "count": 4}, {"model": name}]


def test_a_model_renamed_beside_its_scenario_is_followed_and_a_problem_takes_the_keyboard(visit, server):
    work = server.client.post(
        "/api/works", headers=bearer(KEY), json={"game": "skirmish", "text": YARD.replace("Zap", "Zip")}
    )
    author = Author(page := visit(server).page)
    page.goto(f"{server.url}/#/workshop/{work.json()['id']}")
    page.get_by_label("Part of the file").select_option(label="Yard Robot (model)")
    author.fill(Name="Tin Man", Hits=0)
    author.problems.get_by_role("button", name="Tin Man").click()
    expect(page.get_by_label("Hits", exact=True)).to_be_focused()
    assert stored(author, server)["data"]["scenario"]["sides"][1]["forces"][0]["model"] == "Tin Man"


def test_built_in_scenarios_are_opened_edited_and_saved_with_the_same_meaning(visit, own_server):
    """Set TIMESCOOP_SOAK for all of them. The editor's own tests open and save each, without the page."""
    author = Author(visit(own_server).page)
    for id in library().scenarios if "TIMESCOOP_SOAK" in os.environ else ("sam-seeley", "mission-expendable"):
        author.start("scenario", "A copy", Copy_of=id)
        author.tab("Forces")
        author.page.get_by_label(re.compile("^More: ")).last.click()
        author.page.get_by_label(re.compile("^Fewer: ")).last.click()
        author.tab("Story")
        author.fill(Name=f"Mine: {id}")
        work = stored(author, own_server)
        expect(author.problems).to_have_text(SOUND)

        copy = SKIRMISH.prepare({"scenario": f"mine-{id}"}, [from_text(work["text"], "copy")])
        original = SKIRMISH.prepare({"scenario": id})
        for setup in (copy, original):
            del setup["scenario"]["id"], setup["scenario"]["name"], setup["scenario"]["order"]
        assert copy == original, id


def test_drawing_snaps_reshapes_undoes_and_checks_sight_over_a_picture(visit, server):
    author = Author(page := visit(server).page)
    author.start("scenario")
    author.tool("Building")
    author.drag((10.1, 10.2), (15.9, 14.1))
    author.tool("Door")
    author.tap((13, 10.3))
    author.tool("Select")
    author.tap((12, 12))
    author.drag((12, 12), (17, 12))
    house = stored(author, server)["data"]["scenario"]["map"]["buildings"][0]
    assert (house["points"], house["openings"][0]["at"]) == ([[15, 10], [21, 10], [21, 14], [15, 14]], [18, 10])

    author.tool("Sight")
    author.drag((16, 7), (16, 18))
    expect(page.locator(".sight")).to_have_text('Hidden, 10"')
    page.keyboard.press("Control+z")
    expect(page.locator(".sight")).not_to_contain_text("Hidden")

    author.tool("Picture")
    page.locator("input[type=file]").set_input_files({"name": "map.png", "mimeType": "image/png", "buffer": photo()})
    author.settle()
    page.wait_for_selector("svg.scenery image")
    author.settle()
    page.reload()
    expect(page.locator("svg.scenery image")).to_have_attribute("width", "5400")


def test_a_zone_too_small_is_shown_and_a_tap_on_the_problem_goes_to_it_on_a_phone(visit, server):
    author = Author(page := visit(server, **PHONE).page)
    author.start("scenario")
    author.tool("Zone", "side 1")
    for corner in ((18, 30), (18, 26), (22, 26)):
        page.touchscreen.tap(*author.pixel(*corner))
    author.button("Finish").click()
    author.tab("Forces")
    author.recruit("The Monsters", Sea_Devil=20)
    author.problems.get_by_role("button", name="There is no room for").click()
    expect(author.part("The Monsters: start")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert serious_faults(page) == []
    for tab in ("Forces", "Story"):
        author.tab(tab)
        assert serious_faults(page) == []


def test_every_setting_can_be_added_and_a_renamed_item_is_followed(visit, server):
    author = Author(page := visit(server).page)
    author.start("scenario", "Obtain an item")
    author.tab("Rules")
    author.part("Items").locator("summary").click()
    author.fill(author.part("Items"), Name="Key to Time")
    page.keyboard.press("Tab")
    author.tab("Forces")
    author.part("The Monsters").locator("summary").first.click()
    author.button("Make them reinforcements").click()
    for add in page.get_by_role(
        "button", name=re.compile("^Add an? (ending|way|clock|special|item|ban|objective)")
    ).all():
        add.click()
    scenario = stored(author, server)["data"]["scenario"]
    assert scenario["exits"][0]["by"]["holds"] == "key-to-time"
    expect(author.problems.locator(".error")).to_have_count(0)
    assert serious_faults(page) == []

    triggers = author.part("Triggers")
    while triggers.get_by_label("More settings").count():
        triggers.get_by_label("More settings").first.select_option(index=1)
    assert {"picked_by", "limit", "each"} <= stored(author, server)["data"]["scenario"]["triggers"][0].keys()


def test_reinforcements_keep_their_trigger_in_step(visit, server):
    author = Author(page := visit(server).page)
    author.start("scenario")
    author.tab("Forces")
    author.recruit("The Monsters", Ogron=2)
    author.part("The Monsters").locator("summary", has_text="Ogron").click()
    author.button("Make them reinforcements").click()
    author.tab("Forces")
    page.get_by_label("More: Ogron").click()
    assert stored(author, server)["data"]["scenario"]["triggers"][-1]["results"][0]["then"][0]["count"] == "3"
    author.dismiss("The Monsters", "Ogron", 3)
    scenario = stored(author, server)["data"]["scenario"]
    assert (scenario["triggers"], scenario["zones"]) == ([], [])
    expect(author.problems).to_have_text(SOUND)


def test_edits_outlast_a_stopped_server_and_a_second_tab_never_overwrites_them(visit, own_server):
    first = Author(visit(own_server).page)
    first.start("weapon")
    second = Author(visit(own_server).page)
    second.page.goto(first.page.url)
    second.settle()

    own_server.kill()
    first.fill(Name="Made while it was down")
    expect(first.page.get_by_role("alert")).to_contain_text("This browser is keeping your changes")
    own_server.start()
    first.page.reload()
    assert stored(first, own_server)["data"]["weapons"][0]["name"] == "Made while it was down"

    second.fill(Name="From the other tab")
    second.button("Keep mine as a copy").click()
    second.page.wait_for_url(lambda url: url != first.page.url)
    titles = {each["title"] for each in own_server.client.get("/api/works", headers=bearer(KEY)).json()}
    assert titles == {"Made while it was down", "From the other tab"}


def test_a_clash_is_asked_about_and_text_is_checked_as_it_is_typed(visit, server):
    author = Author(page := visit(server).page)
    for strength in (5, 6):
        text = GUN.replace("str = 5", f"str = {strength}")
        page.locator("input[type=file]").set_input_files(
            {"name": "gun.toml", "mimeType": "text/plain", "buffer": text.encode()}
        )
        page.get_by_role("button", name="Stay here" if strength == 5 else "Keep both").click()
    author.button("Stay here").click()
    assert serious_faults(page) == []
    page.get_by_role("link", name="Zap Gun Mk 2").click()
    author.menu("Edit as text")
    box = page.get_by_label("The file's text")
    assert tomllib.loads(box.input_value())["weapons"][0]["str"] == 6
    box.fill(box.input_value().replace("Burst", "Brust"))
    expect(author.problems).to_contain_text("Did you mean 'Burst'?")
    assert serious_faults(page) == []

    page.get_by_role("link", name="The workshop").click()
    spoilt = GUN.replace("Zap Gun", "Zip • Zap").replace("hit = ", "hit = 9").replace("str = 5", "str = -5")
    page.locator("input[type=file]").set_input_files({"name": "a.toml", "mimeType": "", "buffer": spoilt.encode()})
    flaws = page.get_by_role("dialog").get_by_role("listitem")
    expect(flaws).to_contain_text(["'Zip • Zap' > hit", "'Zip • Zap' > str"])
