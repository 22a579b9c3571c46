from playwright.sync_api import expect

from tests.browser.staging import PHONE, in_dialog, model, on_the_range, shoot, tap_faces, throws, type_in

ONE_SCREEN = {"heroes": "human", "monsters": "human"}


def test_a_whole_attack_with_a_re_roll_is_tapped_in_on_a_phone(visit, join, server):
    """Aimed, the pistol hits on 3+. The Auton's Plastic saves on 2+, and Str 3 wounds Def 3 on 4+."""
    phone = on_the_range(visit(server, **PHONE))
    page, guest = phone.page, join(phone, "monsters")
    pad = page.get_by_role("region", name="Real dice")
    type_in(guest.seat, "own")
    phone.menu("Real dice")
    page.get_by_label("Mine").tap()
    page.get_by_label("On Done").tap()
    in_dialog(phone, "Close").tap()
    phone.button("The Brigadier").tap()
    page.get_by_label("Offer me Luck").tap()
    page.touchscreen.tap(*phone.pixel(*phone.spot("auton-1")))
    phone.button("Fire").tap()

    expect(pad).to_contain_text("Roll 1D6, needing 3+")
    expect(pad).to_contain_text("+1 aimed")
    expect(guest.page.locator(".rolling")).to_contain_text("UNIT: rolling 1D6. To hit, needing 3+.")
    board, key = page.locator(".board").bounding_box(), pad.locator(".keys button").first.bounding_box()
    assert pad.bounding_box()["y"] >= board["y"] + board["height"]
    assert min(key["width"], key["height"]) >= 44
    # The 5 is a slip.
    tap_faces(phone, 5, 2)
    phone.button("Done").tap()
    phone.button("Re-roll the 2").tap()
    expect(pad).to_contain_text("To hit, again")
    tap_faces(phone, 3)
    phone.button("Done").tap()
    # The guest has not asked to press Done, so one key is enough.
    expect(guest.page.locator(".dice-pad")).to_contain_text("Plastic")
    guest.page.keyboard.press("1")
    expect(pad).to_contain_text("To wound")
    tap_faces(phone, 4)
    phone.button("Done").tap()

    expect(guest.page.get_by_role("log").get_by_role("img", name="typed in")).to_have_count(4)
    expect(page.locator(".tray")).to_contain_text("Typed in · Needed 4+")
    rolled = [("to hit", [2]), ("to hit, again", [3]), ("Plastic", [1]), ("to wound", [4])]
    assert throws(phone.seat) == [(*each, True) for each in rolled]
    assert model(phone.seat, "auton-1")["hits"] == 0


def test_on_a_shared_screen_dice_are_typed_corrected_or_left_to_the_computer(visit, server):
    player = on_the_range(visit(server), ONE_SCREEN, dice="own")
    page, pad = player.page, player.page.locator(".dice-pad")
    type_in(player.seats["monsters"], "own")
    shoot(player.seat)
    expect(pad).to_contain_text("Roll 1D6 for UNIT")

    page.keyboard.press("7")
    expect(pad.get_by_role("alert")).to_contain_text("A D6 has no 7.")
    page.keyboard.press("Enter")
    page.reload()
    expect(player.button("Done")).to_be_disabled()
    assert throws(player.seat) == []
    for key in ("1", "Backspace", "6", "Enter"):
        page.keyboard.press(key)
    expect(pad).to_contain_text("Roll 1D6 for Autons")
    player.button("Roll for me").click()

    expect(page.get_by_role("log").get_by_role("img", name="rolled").first).to_be_visible()
    hit, save, *_ = throws(player.seat)
    assert (hit, save[0], save[2]) == (("to hit", [6], True), "Plastic", False)


def test_a_group_waits_for_each_die_and_then_marches_on(visit, server):
    """Through rough ground a model goes only as many inches as its die shows."""
    player = on_the_range(visit(server), dice="own")
    page = player.page
    player.show_whole_table()
    page.keyboard.down("Shift")
    player.drag((5, 8), (13, 12))
    page.keyboard.up("Shift")
    expect(page.locator(".grouping")).to_contain_text("A group of 2")
    player.drag((8, 10), (8, 16))

    for _ in range(4):
        expect(player.button("Die 1: not given")).to_be_enabled()
        page.keyboard.press("2")
        with player.moving(wait=False):
            page.keyboard.press("Enter")
    player.wait()

    assert [model(player.seat, each)["at"][1] for each in ("soldier-1", "soldier-2")] == [1400, 1400]


def test_a_free_roll_reads_dice_as_people_write_and_throw_them(visit, server):
    player = on_the_range(visit(server, **PHONE), {"heroes": "human", "monsters": "greedy"})
    page = player.page
    player.menu("Free roll")
    refusal, result = page.get_by_role("dialog").get_by_role("alert"), page.get_by_role("dialog").get_by_role("status")

    def roll(notation, *keys, typed=""):
        page.get_by_label("Dice", exact=True).fill(notation)
        if keys or typed:
            expect(page.get_by_role("group", name=f"Faces of {notation.split('+')[0]}")).to_be_visible()
        tap_faces(player, *keys)
        page.get_by_label("Real dice").focus()
        page.keyboard.type(typed)
        in_dialog(player, "Roll").tap()

    for notation, words in {
        "1da": "'1da' is not a throw of dice",
        "2d6x": "'2d6x' is not a throw of dice",
        "": "No dice were named",
        "100000000d20": "The limit is 1 to 20 dice",
        "500d6": "A pool of 500 dice cannot be thrown",
    }.items():
        roll(notation)
        expect(refusal).to_contain_text(words)
    assert throws(player.seat) == []
    roll(" d6 + 1 ")
    expect(result).to_contain_text("1D6+1 comes to")
    expect(result).to_contain_text(f"comes to {throws(player.seat)[0][1][0] + 1}.")

    page.get_by_label("Real dice").tap()
    roll("2D6", 3)
    expect(refusal).to_contain_text("This roll is 2D6, and 1 was given.")
    for notation, keys, typed, total in [
        ("3D3", (1, 3, 2), "", 6),
        ("2D10+1", (), "07", 10 + 7 + 1),
        ("4D20", (19,), "12 1 3", 19 + 12 + 1 + 3),
        ("3D100", ("70", 4, "00", 0), "05", 74 + 100 + 5),
        ("20D6", (), "123456" * 3 + "66", 21 * 3 + 12),
    ]:
        roll(notation, *keys, typed=typed)
        expect(result).to_contain_text(f"{notation} comes to {total}.")
    assert [typed for *_, typed in throws(player.seat)] == [False, *[True] * 5]
    assert page.get_by_role("dialog").evaluate("box => box.scrollWidth <= box.clientWidth")
