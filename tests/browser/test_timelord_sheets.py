import tomllib

from playwright.sync_api import expect

NAME = 'Zoë "<b>" Okafor'
TWO_SHEETS = f"""
[[characters]]
name = '{NAME}'
role = "companion"

[[characters]]
name = "Watchman"
"""


def open_cast(referee):
    referee.page.get_by_role("button", name="Cast", exact=True).click()
    return referee.page.get_by_role("dialog")


def pick_file(referee, button, text):
    with referee.page.expect_file_chooser() as chooser:
        referee.button(button).click()
    chooser.value.set_files({"name": "mine.toml", "mimeType": "text/plain", "buffer": text.encode()})


def test_the_adventure_opens_from_home_and_a_sheet_is_edited_exported_and_replaced(visit, server):
    referee = visit(server)
    page = referee.page
    referee.button("TIME LORD Referee").click()
    referee.button("Start the campaign").click()
    dialog = open_cast(referee)
    dialog.get_by_role("button", name="Leela").first.click()

    dialog.get_by_role("button", name="Edit").click()
    control = dialog.get_by_role("spinbutton", name="Control")
    control.fill("44")
    dialog.get_by_label("Which weapon to add").select_option("Rifle")
    referee.button("Add weapon").click()
    expect(control).to_have_accessible_description("It should be less than or equal to 30, not '44'.")
    page.keyboard.press("Escape")
    control.fill("6")
    dialog.get_by_role("button", name="Save").click()
    expect(dialog.get_by_role("row", name="Rifle").first.get_by_role("cell")).to_have_text(["6", "5", "6"])

    with page.expect_download() as download:
        referee.button("Export").click()
    exported = download.value.path().read_text("utf-8")
    assert tomllib.loads(exported)["control"] == 6

    pick_file(referee, "Import over it", 'name = "Leela"\ncontroll = 2\n')
    expect(dialog.get_by_role("alert")).to_contain_text("Line 2. The key 'controll' is unknown.")
    pick_file(referee, "Import over it", exported.replace("control = 6", "control = 2"))
    expect(dialog.get_by_role("row", name="Rifle").first.get_by_role("cell")).to_have_text(["2", "5", "6"])


def test_imported_sheets_join_an_empty_campaign_and_print_a_page_each(visit, server):
    referee = visit(server)
    page = referee.page
    referee.button("TIME LORD Referee").click()
    page.get_by_role("radio", name="Empty campaign").check()
    referee.button("Start the campaign").click()
    dialog = open_cast(referee)

    pick_file(referee, "Import", TWO_SHEETS)
    referee.button("Add 2 characters").click()
    expect(dialog.get_by_role("listitem")).to_contain_text([NAME, "Watchman"])

    referee.button("Print party").click()
    expect(page.locator(".rp-paper h1")).to_have_text([NAME, "Watchman"])
    assert page.pdf(format="A4").count(b"/Type /Page\n") == 2
