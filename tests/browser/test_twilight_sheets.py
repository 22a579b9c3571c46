"""Twilight: 2000: the referee's own skills, tasks and sheets."""

from playwright.sync_api import expect

from tests.browser.staging import press
from tests.server.running import Seat


def find(page, words):
    page.get_by_label("Find a task, or write one").fill(words)


def test_a_referee_writes_a_skill_a_task_and_a_sheet_and_then_prints_and_exports_it(server, visit):
    page = visit(server).page
    press(page.locator(".game-choice"), "Twilight: 2000")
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
        press(page, "Export CSV")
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
