"""A referee and two players on phones: an evening of Twilight: 2000, across a restart of the server."""

from playwright.sync_api import expect

from tests.browser.staging import PHONE, press, tap_in
from tests.server.running import Seat

ODD = 'Zoë "<b>" O\'Neil'
# As Excel saves it in Germany.
PARTY = (
    "Name;Player;AGL;Lockpick;Mechanic;Observation;Instruction;Rifle;Weapons\r\n"
    '"Zoë ""<b>"" O\'Neil";Ann;6;6;;2;;3;AK-74\r\n'
    "Lee;Bob;4;2;8;7;5;;\r\n"
).encode("cp1252")


def find(page, words):
    page.get_by_label("Find a task, or write one").fill(words)


def card(page, name):
    return page.get_by_role("article", name=name)


def test_an_evening_with_three_tasks_a_contest_awards_a_class_and_a_purchase(own_server, visit):
    server = own_server
    (seat,) = Seat.in_new_game(server, game="twilight", setup={}, seats={"referee": "human"})
    address = f"{server.url}/#/games/{seat.id}"
    referee = visit(server).page
    referee.goto(address)
    press(referee, "Bring in a party")
    referee.locator("input[type=file]").set_input_files({"name": "party.csv", "mimeType": "text/csv", "buffer": PARTY})
    press(referee, "Bring them in")
    expect(referee.get_by_text("Brought in 2 sheets.")).to_be_visible()
    press(referee, "Close")
    ann, bob = (
        visit(server, f"{address}/join/{seat.other(f'player-{n}').token}", "Guest", **PHONE).page for n in (1, 2)
    )

    # Lockpick 6 and 2, a level harder than Average.
    find(referee, "lock")
    press(referee, "Pick a cell lock")
    press(referee, "No lockpicks")
    expect(referee.locator(".tw-ranking .tw-odds > b")).to_have_text(["30%", "10%"])
    press(referee, f"Ask {ODD}")
    tap_in(ann, 3)
    expect(card(referee, f"{ODD}'s roll")).to_contain_text("Success")

    # Rifle 3 fails by 4, and then fails again.
    find(referee, "fire")
    referee.keyboard.press("Enter")
    expect(referee.get_by_role("heading", name="Fire a rifle or pistol")).to_be_visible()
    press(referee, f"Ask {ODD}")
    tap_in(ann, 7)
    expect(ann.get_by_text("Now one more die")).to_be_visible()
    tap_in(ann, 4)
    expect(referee.locator(".tw-roster")).to_contain_text("Jammed")

    find(referee, "average: obsrvation")
    expect(referee.get_by_text("Did you mean 'Observation'?")).to_be_visible()
    find(referee, "tripwire")
    press(referee, "Notice a tripwire")
    press(referee, "Secret roll for Lee")
    expect(card(referee, "Lee's secret roll")).to_be_visible()

    # Agility 6 against 4: a tie is rolled again, after the restart.
    find(referee, "avg: agl")
    press(referee, "Average: Agility")
    referee.get_by_role("radio", name="Race").check()
    for name in (ODD, "Lee"):
        referee.get_by_role("checkbox", name=name).check()
    expect(referee.get_by_role("list", name="Chances to win").locator("li > b")).to_have_text(["70%", "30%"])
    press(referee, "Ask those in the contest")
    tap_in(ann, 8)
    tap_in(bob, 6)
    expect(card(bob, "The contest")).to_contain_text("A tie")
    assert "tripwire" not in bob.content()

    server.kill()
    expect(bob.get_by_text("Cut off from the table.")).to_be_visible()
    server.start()
    referee.reload()
    for phone, face in ((ann, 9), (bob, 1)):
        expect(phone.get_by_text("Cut off from the table.")).to_be_hidden()
        tap_in(phone, face)
    expect(card(referee, "The contest")).to_contain_text("Lee wins.")

    press(referee, "End the evening")
    lee = referee.get_by_role("region", name="Lee", exact=True)
    lee.get_by_label("Observation 1 roll, in secret").check()
    expect(lee).to_contain_text("2 points + 1 for Initiative")
    press(referee, "Confirm the awards")
    expect(bob.locator(".rp-clock")).to_have_text("Evening 2")
    expect(bob.locator(".log")).to_contain_text("Lee also used Observation, in secret.")

    # One student is under half of Instruction 5.
    press(referee, "Class")
    referee.get_by_role("checkbox", name=ODD).check()
    expect(referee.get_by_role("dialog")).to_contain_text("50% chance that each student gains 3 points in Mechanic")
    press(referee, "Begin the class")
    press(referee, "Finish the week")
    tap_in(bob, 5)
    press(referee, "Declare a lull")

    press(referee.locator(".tw-roster"), ODD)
    press(referee, "Edit")
    referee.get_by_label("Lockpick").fill("7")

    # Levels 1 and 2 cost the class's 3 points. The evening's one cannot help with level 3.
    ann.get_by_role("radio", name="Sheet").check()
    press(ann, "Spend points")
    for _ in range(3):
        press(ann, "Raise Mechanic")
    expect(ann.get_by_role("alert")).to_contain_text("costs 6 points, and there are 3")
    expect(ann.get_by_role("button", name="Buy, for 6 points")).to_be_disabled()
    press(ann, "Lower Mechanic")
    expect(ann.get_by_role("listitem", name="Mechanic")).to_contain_text("0% → 40%")
    press(ann, "Buy, for 3 points")
    press(ann, "Ledger")
    expect(ann.get_by_role("row").nth(1)).to_contain_text("Mechanic from 0 to 2")
    # The sheet that was being edited meanwhile keeps the purchase.
    press(referee, "Save")
    expect(referee.get_by_role("log")).to_contain_text("changed by the referee: Lockpick from 6 to 7.")
    for phone in (ann, bob):
        assert phone.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_a_referee_writes_a_skill_a_task_and_a_sheet_and_then_prints_and_exports_it(server, visit):
    page = visit(server).page
    press(page, "Twilight: 2000")
    page.get_by_role("radio", name="Your own party").check()
    press(page, "Start the campaign")

    press(page, "Own tasks")
    page.get_by_role("radio", name="Skill").check()
    page.get_by_label("Name", exact=True).fill("Cooking")
    press(page, "Add the skill")
    expect(page.get_by_text("Added Cooking.")).to_be_visible()
    page.get_by_role("radio", name="Task", exact=True).check()
    page.get_by_label("Name", exact=True).fill("Bake bread")
    page.get_by_label("Roll", exact=True).fill("easy: cooking")
    press(page, "Add the task")
    expect(page.get_by_role("list", name="What you have added")).to_contain_text("Easy: Cooking")
    press(page, "Close")

    press(page, "Characters")
    press(page, "New sheet")
    page.get_by_label("Name", exact=True).fill("Kit")
    page.get_by_label("Cooking").fill("100")
    expect(page.get_by_label("Cooking")).to_have_attribute("aria-invalid", "true")
    page.get_by_label("Cooking").fill("3")
    press(page, "Add the character")
    with page.expect_download() as saved:
        press(page, "Party as CSV")
    headings, kit = saved.value.path().read_text("utf-8-sig").splitlines()
    assert (
        dict(zip(headings.split(","), kit.split(","), strict=True)).items() >= {"Name": "Kit", "Cooking": "3"}.items()
    )

    page.evaluate("window.print = () => {}")
    press(page, "Print party")
    page.emulate_media(media="print")
    expect(page.locator(".rp-paper").get_by_role("listitem")).to_have_text("Cooking 3")
    expect(page.locator(".tw-table")).to_be_hidden()
    page.emulate_media(media="screen")
    press(page, "Close")
    find(page, "bread")
    press(page, "Bake bread")
    expect(page.locator(".tw-ranking .tw-odds > b")).to_have_text("60%")


def test_saving_a_sheets_weapons_keeps_the_expertise_that_was_bought_meanwhile(server, visit):
    (seat,) = Seat.in_new_game(server, game="twilight", setup={}, seats={"referee": "human"})
    kit = {"name": "Kit", "skills": {"Rifle": 3}, "weapons": ["AK-74", "M9"], "experience": 10}
    seat.play({"kind": "add", "sheets": [kit]})
    seat.play({"kind": "lull"})
    page = visit(server).page
    page.goto(f"{server.url}/#/games/{seat.id}")
    press(page.locator(".tw-roster"), "Kit")
    press(page, "Edit")
    rifle = page.get_by_role("group", name="AK-74")
    rifle.get_by_label("Recoil").fill("3")
    press(page, "Remove M9")
    seat.play({"kind": "buy", "who": "kit", "expertise": {"AK-74": 1}})
    expect(rifle.get_by_label("Expertise")).to_have_value("1")
    page.get_by_role("textbox", name="Gear").fill("Rope")
    press(page, "Save")
    expect(page.get_by_role("log")).to_contain_text("changed by the referee: weapons, gear.")
    (weapon,) = seat.get()["view"]["characters"][0]["sheet"]["weapons"]
    assert (weapon["name"], weapon["expertise"], weapon["recoil"]) == ("AK-74", 1, 3)
