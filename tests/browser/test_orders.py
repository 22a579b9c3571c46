"""Groups, destinations, vehicles, captives and more than two sides, on the fields in scenarios/."""

import math

import pytest
from playwright.sync_api import expect

SQUAD = ("the-brigadier", "soldier-1", "soldier-2", "soldier-3")


def at_one_screen(player, scenario="parade", sides=("heroes", "monsters"), first="UNIT"):
    player.open_game(setup={"scenario": scenario}, seats=dict.fromkeys(sides, "human"))
    while player.button("Deploy").count():
        player.press("Deploy")
    await_phase(player, first)
    player.show_whole_table()
    return player


def await_phase(player, name):
    while not player.page.locator(".now").inner_text().startswith(name):
        player.press("End your phase")


def test_a_group_moves_with_one_drag_and_its_leader_brings_two_along_for_free(visit, server):
    """Six models earn three activations, and the Brigadier is a Leader (2): four can move for two."""
    player = at_one_screen(visit(server))
    page, stood = player.page, [player.spot(each) for each in SQUAD]

    page.keyboard.down("Shift")
    player.drag((6, 4), (14, 10))
    page.keyboard.up("Shift")
    expect(page.locator(".grouping")).to_contain_text("A group of 4")
    with player.moving():
        player.drag((10, 6), (13, 10))

    for each, (x, y) in zip(SQUAD, stood, strict=True):
        assert player.spot(each) == pytest.approx((x + 3, y + 4), abs=0.1)
    expect(page.locator(".activations")).to_contain_text("1 activation left")
    expect(page.locator("[data-destination]")).to_have_count(0)


def test_a_destination_survives_a_reload_and_one_press_goes_on_towards_it(visit, server):
    player = at_one_screen(visit(server))
    page = player.page
    player.select("soldier-1")

    player.click(8, 26)
    player.press("Set off")
    assert player.spot("soldier-1") == pytest.approx((8, 18), abs=0.1)
    page.reload()
    player.wait()
    expect(page.locator("[data-destination]")).to_have_count(1)
    turn = player.turn
    while player.turn == turn:
        player.press("End your phase")
    await_phase(player, "UNIT")
    player.press("Continue")

    assert player.spot("soldier-1") == pytest.approx((8, 26), abs=0.1)
    expect(page.locator("[data-destination]")).to_have_count(0)


def test_dragging_a_vehicle_drives_it_and_a_pointed_deed_waits_to_be_confirmed(visit, server):
    player = at_one_screen(visit(server))
    page = player.page

    with player.moving():
        player.drag((24, 6), (24, 12))
    assert player.spot("bessie") == pytest.approx((24, 12), abs=0.1)
    assert math.dist(player.spot("the-doctor"), (24, 12)) < 2.5

    player.button("Drive Bessie").click()
    expect(page.locator(".reach .allowed")).to_be_visible()
    player.click(24, 17)
    player.button("Face more to the right").click()
    assert player.spot("bessie") == pytest.approx((24, 12), abs=0.1)
    player.press("Go ahead")

    (bessie,) = [each for each in player.seat.get()["view"]["models"] if each["id"] == "bessie"]
    assert bessie["at"] == pytest.approx([2400, 1700], abs=10)
    assert bessie["facing"] == pytest.approx(45, abs=2)


def test_an_order_stands_though_the_pointer_leaves_the_board_before_the_server_has_measured_it(visit, server):
    player = at_one_screen(visit(server))
    page, held = player.page, []
    player.select("soldier-1")
    page.route("**/explain", lambda route: held.append(route))

    with player.moving():
        with page.expect_request("**/explain"):
            player.click(8, 11)
        page.mouse.move(0, 0)
        player.settle()
        page.route("**/explain", lambda route: route.continue_())
        for route in held:
            route.continue_()

    assert player.spot("soldier-1") == pytest.approx((8, 11), abs=0.1)


def test_on_a_phone_a_group_is_picked_by_taps_and_moves_only_when_confirmed(visit, server):
    player = at_one_screen(visit(server, viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True))
    page = player.page

    player.button("Select several").tap()
    for name in ("Soldier 1", "Soldier 2"):
        player.button(name).tap()
    page.touchscreen.tap(*player.pixel(9, 16))
    expect(page.locator(".hint")).to_contain_text("Move 2 of 2 now")
    assert player.spot("soldier-1") == (8, 6)
    with player.moving():
        player.button("Set off").tap()

    assert player.spot("soldier-1") == pytest.approx((8, 16), abs=0.3)
    assert player.spot("soldier-2") == pytest.approx((10, 16), abs=0.3)


def test_a_captive_is_drawn_tied_to_its_captor(visit, server):
    player = at_one_screen(visit(server))
    page = player.page
    server.client.put(f"{player.seat.path}/asks", headers=player.other_seats[0].headers, json={"capture": "always"})
    player.select("sentry")

    player.press("Charge")
    expect(player.button("Fight to capture")).to_contain_text("captured")
    # The player's second answer, which is the one that it gives, is to yield.
    player.press("Fight to capture")

    expect(page.locator('[data-captive="the-master"]')).to_have_count(1)
    player.select("the-master")
    expect(page.locator(".remarks")).to_contain_text("Held captive by Sentry")


def test_four_sides_each_have_a_colour_and_a_phase_even_on_a_phone(visit, server):
    phone = visit(server, viewport={"width": 360, "height": 740})
    player = at_one_screen(phone, "four-corners", ("unit", "autons", "gallifrey", "master"))
    page, seen = player.page, {}

    for _ in range(7):
        leader = page.locator(".now b")
        seen[leader.inner_text()] = leader.evaluate("each => getComputedStyle(each).color")
        player.press("End your phase")

    assert set(seen) == {"UNIT.", "Autons.", "Gallifrey.", "The Master."}
    assert len(set(seen.values())) == 4
    boxes = [each.bounding_box() for each in page.locator(".top :is(.side, button):visible").all()]
    assert len(boxes) > 4
    assert all(box["x"] >= 0 and box["x"] + box["width"] <= 360 for box in boxes)
