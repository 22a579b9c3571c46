import pytest
from playwright.sync_api import expect

from tests.browser.staging import PHONE, dice, in_dialog, last_line, model, on_the_range, shoot, type_in

AUTON = '.piece.playing[data-model="auton-1"]'


def walk(seat, id, x, y):
    seat.play({"kind": "move", "model": id, "to": [100 * x, 100 * y]})


def fell_an_auton(host):
    """At long range the pistol needs a 5 to hit. Plastic then fails on a 1, and the wound needs a 4."""
    type_in(host.seats["monsters"], "own")
    shoot(host.seat)
    dice(host.seat, 6)
    dice(host.seats["monsters"], 1)
    dice(host.seat, 6)


def caption(player):
    return player.page.locator(".replay .caption")


def test_a_guest_looks_back_while_play_goes_on_and_is_called_to_move(visit, join, server):
    host = on_the_range(visit(server))
    guest = join(host, "monsters", **PHONE)
    walk(host.seat, "soldier-3", 40, 9)
    walk(host.seat, "soldier-3", 36, 9)
    expect(last_line(guest)).to_contain_text('Soldier 3 runs 4"')

    guest.menu("Replay")
    expect(caption(guest)).to_contain_text('Soldier 3 runs 4"')
    guest.button("Step back").tap()
    expect(caption(guest)).to_contain_text('Soldier 3 moves 5"')
    assert guest.spot("soldier-3") == pytest.approx((40, 9))

    host.seat.play({"kind": "end"})
    expect(guest.button("Back to now")).to_contain_text("Your move")
    assert guest.spot("soldier-3") == pytest.approx((40, 9))
    expect(guest.button("End your phase")).to_have_count(0)
    guest.button("Play on from here").tap()
    expect(guest.page.get_by_role("dialog")).to_contain_text("Only the host can make one")
    in_dialog(guest, "Close").tap()

    guest.button("Back to now").tap()
    expect(guest.button("End your phase")).to_be_enabled()
    assert guest.spot("soldier-3") == pytest.approx((36, 9))


def test_an_abandoned_line_is_replayed_and_a_branch_plays_on_from_it(visit, server):
    host = on_the_range(visit(server), {"heroes": "human", "monsters": "greedy"})
    page, before = host.page, host.seat.get(options=False)["log"]
    walk(host.seat, "soldier-3", 40, 9)
    host.seat.post("/undo", {"seq": host.seat.get(options=False)["seq"]}).raise_for_status()
    walk(host.seat, "soldier-3", 34, 4)
    expect(last_line(host)).to_contain_text('Soldier 3 moves 6"')

    host.menu("Replay")
    page.get_by_label("Place in the game").fill(str(before + 1))
    expect(caption(host)).to_contain_text("Abandoned line")
    assert host.spot("soldier-3") == pytest.approx((40, 9))
    host.button("Play on from here").click()
    in_dialog(host, "Make a branch").click()

    expect(page.get_by_role("heading", level=1)).to_have_text("Firing range (branch at Turn 1)")
    host.wait()
    assert host.spot("soldier-3") == pytest.approx((40, 9))
    host.press("End your phase")
    assert model(host.seat, "soldier-3")["at"] == [3400, 400]


def test_the_review_weighs_the_dice_and_replays_the_turning_point(visit, server):
    host = on_the_range(visit(server), dice="own")
    page, autons = host.page, host.seats["monsters"]
    fell_an_auton(host)
    autons.post("/concede", {"seq": autons.get(options=False)["seq"]}).raise_for_status()

    in_dialog(host, "Review the game").click()
    to_hit = page.locator(".dice-runs .card", has_text="UNIT").get_by_role("row", name="To hit")
    expect(to_hit.get_by_role("cell")).to_have_text(["1", "1", "0.3"])
    expect(page.locator(AUTON)).to_have_count(0)
    page.locator(".turning-points button", has_text="Auton 1 is out of the fight").click()

    expect(caption(host)).to_contain_text("Turning point 1")
    page.keyboard.press("Home")
    expect(caption(host)).not_to_contain_text("Turning point")
    page.get_by_label("Go to").select_option(label="Turn 1")
    expect(page.locator(AUTON)).to_have_count(1)
    page.get_by_role("button", name="Play", exact=True).click()
    expect(caption(host)).to_contain_text("Conceded by Autons.")
    expect(page.locator(AUTON)).to_have_count(0)
