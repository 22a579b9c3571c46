from playwright.sync_api import expect

from tests.browser.staging import PHONE, dice, in_dialog, last_line, model, on_the_range, open_line, shoot, type_in
from timescoop.tables.hall import Hall
from timescoop.tables.store import Store

ALONE = {"heroes": "human", "monsters": "greedy"}


def banner(player):
    return player.page.get_by_role("region", name="Proposal")


def test_going_back_is_declined_then_withdrawn_then_agreed_and_the_log_keeps_it_all(visit, join, server):
    host = on_the_range(visit(server), dice="own")
    guest, watcher = join(host, "monsters", **PHONE), join(host, "spectator")
    type_in(guest.seat, "own")
    shoot(host.seat)
    dice(host.seat, 6)
    dice(guest.seat, 1)
    dice(host.seat, 6)
    expect(last_line(host)).to_contain_text("Auton 1 is out of the fight")

    host.page.keyboard.press("u")
    expect(host.page.get_by_role("dialog")).to_contain_text("Autons must agree")
    in_dialog(host, "Ask to go back").click()
    expect(banner(watcher)).to_contain_text("Proposed by UNIT: Play goes back to just before “To wound")
    expect(banner(watcher)).to_contain_text("Waiting for Autons")
    expect(banner(watcher).get_by_role("button")).to_have_count(0)
    guest.button("Decline").tap()
    expect(host.page.locator(".proposal")).to_have_text("Declined by Autons.")

    open_line(host, "2 activations").get_by_role("button", name="Go back to here").click()
    in_dialog(host, "Ask to go back").click()
    host.button("Withdraw").click()
    expect(guest.page.locator(".proposal")).to_have_text("Withdrawn by UNIT.")
    assert model(host.seat, "auton-1")["hits"] == 0

    host.button("Go back to here").click()
    in_dialog(host, "Ask to go back").click()
    expect(banner(guest)).to_contain_text("just before “The Brigadier")
    guest.page.reload()
    guest.button("Agree").tap()
    expect(last_line(watcher)).to_contain_text("By agreement: Play goes back")
    assert (model(host.seat, "auton-1")["hits"], model(host.seat, "the-brigadier")["acted"]) == (1, False)
    watcher.page.get_by_text("5 lines taken back").click()
    expect(watcher.page.get_by_role("deletion").last).to_have_text("Auton 1 is out of the fight.")
    watcher.page.get_by_role("deletion").last.click()
    expect(watcher.page.get_by_role("log")).to_contain_text("no longer counts")
    expect(watcher.page.get_by_role("button", name="Go back to here")).to_have_count(0)

    # The abandoned line can be taken up again, and then it is the going back that is struck out.
    host.page.get_by_text("5 lines taken back").click()
    host.page.get_by_role("deletion").last.click()
    host.page.locator(".fold").get_by_role("button", name="Go back to here").click()
    in_dialog(host, "Ask to go back").click()
    guest.button("Agree").tap()
    expect(watcher.page.get_by_role("deletion")).to_contain_text(["By agreement: Play goes back"])
    expect(watcher.page.get_by_role("deletion")).to_have_count(1)
    assert model(host.seat, "auton-1")["hits"] == 0


def test_one_confirmation_does_for_every_seat_at_a_shared_screen(visit, join, server):
    seats = {"unit": "human", "autons": "human", "gallifrey": "guest", "master": "greedy"}
    host = visit(server).open_game(setup={"scenario": "four-corners"}, seats=seats)
    guest = join(host, "gallifrey")

    host.menu("Free roll")
    in_dialog(host, "Propose it").click()
    expect(banner(host)).to_contain_text("Waiting for Gallifrey.")
    guest.button("Agree").click()
    expect(last_line(host)).to_contain_text("By agreement: A free roll of 1D6")

    guest.menu("Offer a draw")
    in_dialog(guest, "Offer a draw").click()
    expect(banner(host)).to_contain_text("Waiting for UNIT and Autons.")
    host.button("Agree").click()
    expect(guest.page.get_by_role("dialog", name="A draw")).to_contain_text("By agreement")
    assert host.seat.get()["result"]["winner"] is None


def test_alone_against_the_computer_conceding_and_going_back_only_need_confirming(visit, server):
    player = on_the_range(visit(server), ALONE)

    player.menu("Concede")
    expect(player.page.get_by_role("dialog")).to_contain_text("victory for Autons")
    in_dialog(player, "Cancel").click()
    assert player.seat.get()["result"] is None
    player.menu("Concede")
    in_dialog(player, "Concede").click()
    expect(player.page.get_by_role("dialog", name="You lose")).to_contain_text("Conceded by UNIT.")

    player.page.keyboard.press("Escape")
    player.button("Take back").click()
    in_dialog(player, "Go back").click()
    expect(player.page.get_by_role("deletion")).to_have_text("Conceded by UNIT.")
    expect(player.button("End your phase")).to_be_enabled()


def test_a_long_log_draws_only_its_end_and_gives_earlier_lines_without_losing_the_place(visit, server):
    player = on_the_range(visit(server), ALONE)
    page, lines = player.page, player.page.locator(".log summary")
    table = Hall(Store(server.data)).table(player.seat.id)
    with table.current(), table.change() as draft:
        for number in range(1, 1001):
            draft.note(f"Note {number}.")
    page.reload()
    expect(lines.last).to_have_text("Note 1000.")
    expect(lines).to_have_count(150)

    while (earlier := page.locator(".log > button")).count():
        words = lines.first.inner_text()
        earlier.click()
        expect(lines.first).not_to_have_text(words)
        expect(page.locator(f'.log span:text-is("{words}")')).to_be_in_viewport()
    assert lines.all_text_contents() == [line["text"] for line in player.seat.get("/events")]

    page.locator(".log").evaluate("log => log.scrollTo(0, log.scrollHeight)")
    player.settle()
    type_in(player.seat, "own")
    expect(lines).to_have_count(150)
    # What is taken back is one row, however long, and leaves room for what still counts.
    player.seat.post("/proposals", {"seq": player.seat.get()["seq"], "wish": {"kind": "rewind", "line": 5}})
    expect(lines.nth(5)).to_have_text("1000 lines taken back")
