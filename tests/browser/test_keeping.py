"""Renaming, deleting, exporting and importing, on the home page and from inside a game."""

import json

from playwright.sync_api import expect

from tests.server.running import Seat

NAME = """Zoë "<b>" O'Neil / 博士 [red]"""


def downloaded(player, button, folder):
    with player.page.expect_download() as download:
        player.page.get_by_role("dialog").get_by_role("button", name=button).click()
    download.value.save_as(file := folder / download.value.suggested_filename)
    return file


def test_the_host_renames_exports_deletes_restores_and_imports_a_game(visit, server, tmp_path):
    Seat.in_new_game(server)
    host = visit(server)
    page, card = host.page, host.page.get_by_role("link", name=NAME)

    host.button("Rename, export or delete").click()
    page.get_by_label("Name", exact=True).fill("x" * 81)
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("The limit is 80")
    page.get_by_label("Name", exact=True).fill(NAME)
    page.keyboard.press("Enter")
    expect(card).to_be_visible()

    host.button(f"delete {NAME}").click()
    to_send, backup = (downloaded(host, each, tmp_path) for each in ("A copy to send", "A whole backup"))
    assert to_send.name == "zoë-b-o-neil-博士-red.timescoop.json"
    assert [json.loads(file.read_text())["known_to"] for file in (to_send, backup)] == ["spectator", None]

    page.get_by_role("button", name="Delete", exact=True).click()
    expect(card).to_have_count(0)
    expect(host.button("Undo")).to_be_focused()
    page.keyboard.press("Enter")
    expect(card).to_be_visible()

    host.button(f"delete {NAME}").click()
    page.get_by_role("button", name="Delete", exact=True).click()
    page.get_by_text("Deleted games").click()
    host.button(f"Erase {NAME}").click()
    host.button("Keep it").click()
    host.button(f"Restore {NAME}").click()
    expect(card).to_be_visible()

    (cut := tmp_path / "cut.json").write_bytes(to_send.read_bytes()[:5_000])
    with page.expect_file_chooser() as chooser:
        host.button("Import a game").click()
    chooser.value.set_files(cut)
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    with page.expect_file_chooser() as chooser:
        host.button("Pick another file").click()
    chooser.value.set_files(to_send)
    host.wait()
    expect(page.get_by_role("log")).to_contain_text("drawn afresh")
    host.begin()
    page.go_back()
    expect(card).to_have_count(2)


def test_a_guest_sees_a_new_name_exports_their_own_copy_and_is_shut_out_by_a_delete(visit, server, join, tmp_path):
    host = visit(server).open_game(seats={"heroes": "human", "monsters": "guest"})
    guest = join(host, "monsters", viewport={"width": 360, "height": 740})

    host.menu("Rename or export")
    host.page.get_by_label("Name", exact=True).fill("Friday night")
    host.page.keyboard.press("Enter")
    expect(guest.page).to_have_title("Friday night · Timescoop")

    guest.menu("Export")
    expect(guest.page.locator(".ways b")).to_have_text(["A copy to send", "A copy for The Autons"])
    assert json.loads(downloaded(guest, "A copy for", tmp_path).read_text())["known_to"] == "monsters"

    host.page.goto(server.url)
    host.button("delete Friday night").click()
    host.page.get_by_role("button", name="Delete", exact=True).click()
    expect(guest.page.get_by_role("heading", name="This game is gone")).to_be_visible()
