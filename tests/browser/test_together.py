"""Friends at one table, each in a browser of their own."""

import re

import pytest
import segno
from playwright.sync_api import expect

from tests.browser.conftest import ELSEWHERE
from tests.browser.test_home import NAME
from tests.server.running import KEY, Server, bearer

FRIENDS = {"heroes": "human", "monsters": "guest"}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def host(visit, server):
    """The heroes are due to deploy."""
    return visit(server, name="Ian").open_game(seats=FRIENDS)


def prompt(player):
    return player.page.locator(".prompt")


def place(player, name):
    return player.page.get_by_role("dialog").get_by_role("region", name=name)


def hand(host, side, player, verb):
    place(host, side).get_by_role("combobox").select_option(player)
    host.button(verb).click()


def to_battle(*seats):
    """Take the first option until the first turn has begun."""
    while not seats[0].get(options=False)["view"]["turn"]:
        for seat in seats:
            if (status := seat.get())["decision"] and not status["view"]["turn"]:
                seat.play(status["decision"]["options"][0]["move"])


def say(player, text):
    player.page.get_by_role("textbox", name="Message").fill(text)
    player.page.keyboard.press("Enter")


def squares(path):
    """The dark squares that a QR code's path draws."""
    runs = (map(int, run) for run in re.findall(r"M(\d+) (\d+)h(\d+)", path))
    return {(x + step, y) for x, y, length in runs for step in range(length)}


def test_a_friend_is_invited_and_plays_over_plain_http_under_another_name(visit, tmp_path):
    named = Server(tmp_path, "--url", f"http://{ELSEWHERE}")
    try:
        address = f"http://{ELSEWHERE}:{named.port}"
        host = visit(named, f"{address}/#key={KEY}")
        host.page.get_by_label("Who plays The Autons").select_option("guest")
        host.button("Start the game").click()
        expect(place(host, "The Autons")).to_contain_text("Not connected")
        assert host.page.evaluate("[isSecureContext, !navigator.clipboard, !crypto.randomUUID]") == [False, True, True]
        assert host.page.get_by_label("Address in the links").locator("option").count() == 2

        host.button("Copy link").click()
        expect(place(host, "The Autons")).to_contain_text("Copied.")
        host.page.get_by_label("Your name").evaluate("box => (box.removeAttribute('maxlength'), box.focus())")
        host.page.keyboard.press("ControlOrMeta+V")
        link = host.page.get_by_label("Your name").input_value()
        assert re.fullmatch(rf"{address}/#/games/\w+/join/\w+", link)
        drawn = squares(host.page.locator(".qr path[d^=M]").get_attribute("d"))
        code = segno.make_qr(link, error="m").matrix_iter()
        assert drawn == {(x, y) for y, row in enumerate(code) for x, dark in enumerate(row) if dark}

        guest = visit(named, link, **PHONE)
        guest.page.get_by_label("Your name").fill("Zoë")
        guest.button("Save").tap()
        expect(place(host, "The Autons")).to_contain_text("Zoë")
        assert "join" not in guest.page.url
        host.page.keyboard.press("Escape")
        host.press("Deploy and place markers", wait=False)
        expect(prompt(host)).to_contain_text("Waiting for Zoë")
        expect(guest.page.get_by_role("log", include_hidden=True)).to_contain_text("The Doctor and UNIT: deployed")
        expect(guest.page).to_have_title(re.compile("^Your move"))
        assert guest.page.locator(".top").evaluate("top => top.scrollWidth") == 360

        guest.page.goto(address)
        guest.page.get_by_role("link", name="Reference and odds").tap()
        expect(guest.page.get_by_role("link", name="UNIT Soldier").first).to_be_visible()
        guest.page.goto(address)
        guest.page.get_by_role("link", name="The Autons").tap()
        expect(prompt(guest)).to_contain_text("Your move")
        expect(guest.page.get_by_label("Your name")).to_have_count(0)
    finally:
        named.kill()


def test_only_the_referee_is_shown_where_the_energy_unit_lies(visit, server, join):
    host = visit(server).open_game(seats={**FRIENDS, "referee": "guest"})
    to_battle(host.seat, host.other_seats[0])
    referee, spectator = join(host, "referee"), join(host, "spectator")

    expect(referee.page.locator(".label.secret")).to_have_text("Hides the Energy Unit")
    expect(referee.page.get_by_role("log")).to_contain_text("The hiding place")
    expect(prompt(spectator)).to_contain_text("You are watching")
    for player in (host, spectator):
        expect(player.page.get_by_role("log")).to_contain_text("Turn 1")
        assert not re.search("Hides the|The hiding place|decoy", player.page.content())
    for player in (referee, spectator):
        player.select("the-doctor")
        player.button("How to play").click()
        expect(player.page.get_by_role("dialog")).to_contain_text("The Autons.")
        expect(player.button("End your phase")).to_have_count(0)


def test_the_board_follows_a_referee_s_changes_and_their_undoing(visit, server):
    host = visit(server).open_game(seats={**FRIENDS, "referee": "guest"})
    monsters, referee = host.other_seats
    to_battle(host.seat, monsters)
    roofs, dalek = host.page.locator(".scenery .roof"), host.page.locator('[data-model^="dalek"]')

    def rule(**wish):
        reply = referee.post("/proposals", {"seq": referee.get(options=False)["seq"], "wish": wish})
        assert reply.status_code == 200, reply.text

    before = referee.get(options=False)["log"]
    rule(kind="amend", form="add-building", values={"start": [1800, 900], "end": [2200, 1300]})
    rule(kind="amend", form="add-model", values={"profile": "Dalek", "side": "monsters", "to": [2600, 1400]})
    expect(roofs).to_have_count(4)
    host.select(dalek.get_attribute("data-model"))
    rule(kind="verdict", winner="heroes")
    expect(host.page.get_by_role("dialog", name="You win!")).to_be_visible()
    rule(kind="rewind", line=before)

    expect(roofs).to_have_count(3)
    expect(dalek).to_have_count(0)
    expect(host.page.locator("dialog, .model, .problem")).to_have_count(0)


def test_two_with_one_odd_name_keep_their_seats_and_chat_and_point(visit, server, join):
    host = visit(server, name=NAME).open_game(seats=FRIENDS)
    guest = join(host, "monsters", NAME, **PHONE)
    guest.button("Chat").tap()
    say(guest, f"<img src=x> {NAME}")

    expect(host.page.locator(".chat-toast")).to_have_text(f"{NAME} (2) <img src=x> {NAME}")
    host.button("Chat, 1 unread").click()
    expect(host.page.locator(".said")).to_contain_text(f"{NAME} (2) The Autons")
    say(host, "un")
    expect(guest.page.locator(".said").last).to_contain_text("The Doctor and UNIT")
    board, chat = (host.page.locator(each).bounding_box() for each in (".board", ".chat"))
    assert board["x"] + board["width"] <= chat["x"]
    expect(prompt(guest)).to_contain_text(f"Waiting for {NAME}…")
    expect(prompt(host)).to_contain_text("Your move")

    # With a model in hand, a plain click here would move it.
    host.select("the-doctor")
    host.page.keyboard.down("Alt")
    host.click(26, 26)
    host.page.keyboard.up("Alt")
    expect(guest.page.locator(".ping")).to_have_text(NAME)
    ring = guest.page.locator(".ping").bounding_box()
    assert (ring["x"] + ring["width"] / 2, ring["y"] + ring["height"] / 2) == pytest.approx(guest.pixel(26, 26), abs=2)

    guest.button("Close the chat").tap()
    guest.button("Point something out").tap()
    guest.page.touchscreen.tap(*guest.pixel(3, 3))
    host.button(f"Show where {NAME[:3]}").click()
    expect(host.page.locator(".ping", has_text="(2)")).to_be_attached()

    for key in ("p", "ArrowUp", "Enter"):
        host.page.keyboard.press(key)
        expect(host.page.locator(".board")).to_be_focused()
    expect(host.button("Cancel")).to_have_count(0)
    assert host.seat.get(options=False)["seq"] == 0


def test_a_new_link_shuts_out_whoever_has_the_old_one(host, join, server):
    guest = join(host, "monsters")
    host.menu("Players and links")
    expect(host.page.get_by_role("dialog")).to_contain_text("serve --lan")
    place(host, "The Autons").get_by_role("button", name="Show link").click()
    host.button("Make a new link").click()
    host.button("Cancel the old link").click()

    expect(guest.page.get_by_role("heading", level=1)).to_have_text("This link no longer works")
    link = host.page.get_by_role("textbox", name="Link for The Autons")
    expect(link).not_to_have_value(re.compile(guest.seat.token))
    guest.page.get_by_role("link", name="Home").click()
    expect(guest.page.get_by_role("main")).to_contain_text("1 link of yours no longer works")
    guest.page.goto(f"{link.input_value()}.")
    expect(prompt(guest)).to_contain_text("Waiting for Ian")

    # The host's own screen finds its new link by itself.
    with host.page.expect_response("**/tokens"):
        server.client.post(f"{host.seat.path}/seats/heroes/token", headers=bearer(KEY))
    host.page.keyboard.press("Escape")
    host.press("Deploy and place markers", wait=False)
    expect(prompt(guest)).to_contain_text("Your move")

    server.client.delete(host.seat.path, headers=bearer(KEY))
    expect(guest.page.get_by_role("heading", level=1)).to_have_text("This game is gone")


def test_a_side_goes_to_the_computer_and_back_and_to_the_host_s_screen(host, join):
    guest = join(host, "monsters")
    host.menu("Players and links")
    hand(host, "The Autons", "greedy", "Hand it to the computer")
    expect(prompt(guest)).to_contain_text("The computer has your side")

    hand(host, "The Autons", "guest", "Hand it to a friend")
    expect(host.page.get_by_role("textbox", name="Link for The Autons")).to_have_value(re.compile(guest.seat.token))
    hand(host, "The Doctor and UNIT", "greedy", "Hand it to the computer")
    expect(prompt(guest)).to_contain_text("Your move")
    expect(prompt(host)).to_contain_text("You are watching")

    hand(host, "The Autons", "human", "Play it here")
    expect(prompt(host)).to_contain_text("Your move")


def test_two_share_a_side_and_follow_the_host_to_a_rematch(host, join):
    zoe, sam = join(host, "monsters", "Zoë"), join(host, "monsters", "Sam")
    host.press("Deploy and place markers", wait=False)
    expect(prompt(host)).to_contain_text("Waiting for Zoë or Sam")
    sam.wait()
    before = sam.spot("auton-1")
    zoe.press("Another layout")
    moved = zoe.page.locator('[data-model="auton-1"]').get_attribute("transform")
    expect(sam.page.locator('[data-model="auton-1"]')).to_have_attribute("transform", moved)
    assert sam.spot("auton-1") != before

    sam.seat.post("/concede", {"seq": sam.seat.get(options=False)["seq"]})
    expect(zoe.page.get_by_role("dialog", name="You lose")).to_contain_text("Conceded by The Autons")
    expect(zoe.button("Rematch")).to_have_count(0)
    host.button("Swap sides").click()
    zoe.page.get_by_role("link", name="Join the rematch").click()

    expect(zoe.button("Deploy and place markers")).to_be_enabled()
    expect(prompt(host)).to_contain_text("The Doctor and UNIT. Waiting for Zoë…")


def test_a_guest_s_link_in_the_host_s_browser_stays_in_its_own_tab(host):
    tab = host.page.context.new_page()
    tab.goto(f"{host.page.url}/join/{host.other_seats[0].token}")
    expect(tab.locator(".prompt")).to_contain_text("Waiting for")
    tab.reload()
    host.page.reload()

    expect(tab.locator(".prompt")).to_contain_text("Waiting for")
    expect(prompt(host)).to_contain_text("Your move")
