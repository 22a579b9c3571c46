import pytest
from playwright.sync_api import expect

from tests.server.running import Server

FRIENDS = {"heroes": "human", "monsters": "human"}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


def face_off(player, beside=None):
    """Two people at one screen, in the heroes' phase, with a soldier in the north gate and an Auton up the lane."""
    player.open_game(seats=FRIENDS)
    heroes, (monsters,) = player.seat, player.other_seats
    heroes.play({"kind": "deploy", "model": "soldier-1", "to": [2400, 3080], "facing": 90})
    heroes.play({"kind": "ready", "place_markers": True})
    for number in range(2, 7):
        monsters.play({"kind": "deploy", "model": f"auton-{number}", "to": [2000 + 150 * number, 100]})
    monsters.play({"kind": "deploy", "model": "auton-1", "to": [2400, 4300]})
    if beside:
        monsters.play({"kind": "deploy", "model": "auton-2", "to": beside})
    monsters.play({"kind": "ready", "place_markers": True})
    player.page.reload()
    player.wait()
    for _ in FRIENDS:
        player.press("Begin the battle")
    if "The Autons" in player.page.locator(".now").inner_text():
        player.press("End your phase")
    return player


def test_dragging_adjusts_the_deployment_and_the_markers_and_a_bad_spot_says_why(visit, server):
    player = visit(server).open_game()
    stood = player.spot("soldier-1")

    with player.moving():
        player.drag(stood, (15, 24))
    expect(player.page.get_by_role("alert")).to_contain_text("Soldier 1 must start inside the farm walls")
    assert player.spot("soldier-1") == stood
    with player.moving():
        player.drag(stood, (24, 27))
    assert player.spot("soldier-1") == pytest.approx((24, 27), abs=0.1)

    player.press("Deploy and place markers")
    x, y = player.spots("[data-marker]:has(.able)")[0]
    free = min([(8.4, 8.4), (39.6, 8.4), (8.4, 39.6), (39.6, 39.6)], key=lambda to: abs(to[0] - x) + abs(to[1] - y))
    with player.moving():
        player.drag((x, y), free)
    assert player.spots("[data-marker]:has(.able)")[0] == pytest.approx(free, abs=0.1)


def test_a_move_and_shot_takes_three_clicks_with_the_odds_shown_first(visit, server):
    player = face_off(visit(server))
    page = player.page

    player.click(*player.spot("soldier-1"))
    expect(page.locator(".reach")).to_be_visible()
    assert player.look_at(24, 35).startswith("Move 4.")
    with player.moving():
        player.click(24, 35)
    player.look_at(*player.spot("auton-1"))
    # Three dice, each felling with 1/2 x 1/6 x 1/2.
    expect(page.locator(".hint")).to_contain_text("Exactly 1657/13824 to remove")
    with player.moving():
        player.click(*player.spot("auton-1"))

    expect(page.locator(".tray .throw").first.locator(".die")).to_have_count(3)
    expect(player.button("Take back")).to_have_text("Take back…")
    line = page.locator(".log details", has_text="To hit").first
    line.locator("summary").click()
    expect(line).to_contain_text("needed 4+")
    expect(line).to_contain_text("SK-SHOOT-hit")


def test_the_odds_of_enemies_side_by_side_do_not_cover_each_other(visit, server):
    player = face_off(visit(server), beside=[2510, 4300])
    player.select("soldier-1")

    labels = player.page.locator(".label.odds")
    expect(labels).to_have_count(2)
    first, second = (each.bounding_box() for each in labels.all())
    assert abs(first["y"] - second["y"]) >= 20 or abs(first["x"] - second["x"]) >= first["width"]


def test_a_move_can_be_taken_back_and_what_is_illegal_says_why(visit, server):
    player = face_off(visit(server))
    stood = player.spot("soldier-1")
    player.select("soldier-1")

    assert 'Soldier 1 can run 12"' in player.look_at(10, 40)
    with player.moving():
        player.click(24, 34)
    assert player.spot("soldier-1") != stood
    player.press("Take back")

    assert player.spot("soldier-1") == stood


def test_a_double_click_never_presses_the_button_that_comes_next(visit, server):
    player = face_off(visit(server))
    player.press("Surprise")
    box = player.button("End this activation").bounding_box()
    player.page.mouse.move(box["x"] + box["width"] - 10, box["y"] + 10)
    with player.moving():
        player.page.mouse.down()
        player.page.mouse.up()
    seq = player.seat.get()["seq"]

    player.page.mouse.down(click_count=2)
    player.page.mouse.up(click_count=2)

    player.select("soldier-1")
    expect(player.page.locator(".now")).to_contain_text("Soldier 1 has 2 actions")
    assert player.seat.get()["seq"] == seq


def test_a_model_can_be_moved_by_keyboard(visit, server):
    player = face_off(visit(server))
    player.select("soldier-1")

    for _ in range(3):
        player.page.keyboard.press("ArrowUp")
    expect(player.page.locator(".hint")).to_contain_text('Move 3"')
    with player.moving():
        player.page.keyboard.press("Enter")

    assert player.spot("soldier-1") == (24, 33.8)


def test_on_a_shared_screen_surprise_is_a_standing_button_in_the_other_side_s_phase(visit, server):
    player = face_off(visit(server))
    while "The Autons" not in player.page.locator(".now").inner_text():
        player.press("End your phase")

    player.press("Surprise")

    expect(player.page.locator(".now")).to_contain_text("The Doctor has 2 actions")
    player.press("End this activation")
    expect(player.page.locator(".now")).to_contain_text("The Autons")
    expect(player.button("Surprise")).to_have_count(0)


def test_on_a_phone_no_pinch_or_pan_makes_a_move_and_odds_need_no_hover(visit, server):
    desktop = face_off(visit(server))
    phone = visit(server, **PHONE)
    page = phone.page
    page.goto(desktop.page.url)
    phone.wait()
    page.get_by_role("button", name="Soldier 1").tap()
    expect(page.locator(".reach")).to_be_visible()
    before, width = desktop.seat.get()["seq"], page.locator(".world").bounding_box()["width"]
    screen = page.context.new_cdp_session(page)

    def swipe(*frames):
        for index, fingers in enumerate(frames):
            points = [{"x": x, "y": y} for x, y in fingers]
            screen.send(
                "Input.dispatchTouchEvent", {"type": "touchMove" if index else "touchStart", "touchPoints": points}
            )
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    x, y = phone.pixel(24, 34)
    page.touchscreen.tap(x, y)
    expect(phone.button("Go here")).to_be_visible()
    swipe([(x, y), (x + 60, y)])
    swipe([(x, y), (x + 60, y)], [(x - 2, y), (x + 62, y)], [(x - 5, y), (x + 65, y)])
    swipe([(x, y)], [(x, y + 30)], [(x, y + 80)])
    assert page.locator(".world").bounding_box()["width"] > width

    page.touchscreen.tap(*phone.pixel(*phone.spot("auton-1")))
    expect(page.locator(".hint")).to_contain_text("over half range")
    assert desktop.seat.get()["seq"] == before
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    with phone.moving():
        phone.button("Fire").tap()
    assert desktop.seat.get()["seq"] == before + 1


def test_cutting_the_connection_during_a_prompt_blocks_input_and_then_recovers(visit, tmp_path):
    server = Server(tmp_path)
    try:
        player = face_off(visit(server))
        page = player.page
        player.button("Settings").click()
        with page.expect_response(lambda reply: "/asks" in reply.url):
            page.get_by_role("radiogroup", name="Who follows a Leader").first.get_by_label("Always").check()
        page.keyboard.press("Escape")
        player.select("the-brigadier")
        player.button("Go prone").click()
        expect(page.locator(".question")).to_contain_text("Who follows The Brigadier")

        server.kill()
        expect(page.locator(".cut-off")).to_contain_text("Cut off from the table")
        expect(player.button("Nobody")).to_be_disabled()
        server.start()

        player.press("Nobody")
        expect(page.locator(".log summary")).to_have_count(player.seat.get()["log"])
        expect(page.locator(".log summary").last).to_have_text("The Brigadier goes prone.")
    finally:
        server.kill()
