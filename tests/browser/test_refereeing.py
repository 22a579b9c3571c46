import re

import pytest
from playwright.sync_api import expect

from tests.browser.staging import (
    APART,
    PHONE,
    dice,
    in_dialog,
    last_line,
    model,
    on_the_range,
    open_line,
    shoot,
    throws,
    type_in,
)

REFEREED = {**APART, "referee": "guest"}


def open_form(player, subject, verb, item="Referee's word"):
    player.menu(item)
    player.page.get_by_role("searchbox").fill(subject)
    player.page.get_by_role("group", name=subject, exact=True).get_by_role("button", name=verb).click()


def test_a_referee_moves_adds_and_edits_and_it_survives_a_reload_and_can_be_undone(visit, join, server):
    host = on_the_range(visit(server), REFEREED)
    referee = join(host, "referee")
    page, dialog = referee.page, referee.page.get_by_role("dialog")

    referee.click(*referee.spot("auton-1"))
    referee.button("Referee's word").click()
    in_dialog(referee, "Move").click()
    page.keyboard.press("Escape")
    page.get_by_label("Facing").and_(page.get_by_role("spinbutton")).fill("45")
    in_dialog(referee, "Pick on the board").click()
    referee.click(*referee.spot("the-brigadier"))
    in_dialog(referee, "Move").click()
    expect(dialog.get_by_role("alert")).to_contain_text("Auton 1 would overlap The Brigadier")
    in_dialog(referee, "Pick on the board").click()
    referee.click(28, 24)
    in_dialog(referee, "Move").click()
    expect(last_line(host)).to_contain_text("Referee: Auton 1 is moved")
    assert model(host.seat, "auton-1")["facing"] == 45

    open_form(referee, "A model", "Add")
    page.get_by_role("searchbox").fill("unit soldier")
    page.get_by_role("radio", name="UNIT Soldier").first.check()
    page.get_by_label("Side", exact=True).select_option(label="UNIT")
    in_dialog(referee, "Add").click()
    expect(dialog.get_by_role("alert")).to_have_text("Place is not filled in.")
    in_dialog(referee, "Pick on the board").click()
    referee.click(20, 24)
    in_dialog(referee, "Add").click()
    expect(host.page.locator(".piece")).to_have_count(7)

    open_form(referee, "The Brigadier", "Edit")
    in_dialog(referee, "Lower Hits left").click()
    page.get_by_label("prone").check()
    in_dialog(referee, "Edit").click()
    open_form(referee, "Soldier 1", "profile")
    page.get_by_label("Name").fill(name := 'Zoë "<b>" O\'Neil / 博士 [red]')
    page.keyboard.press("Enter")
    expect(last_line(host)).to_contain_text(name)

    for each in (host, referee):
        each.page.reload()
        expect(each.page.locator(".piece")).to_have_count(7)
        assert each.spot("auton-1") == pytest.approx((28, 24), abs=0.1)
    brigadier = model(host.seat, "the-brigadier")
    assert (brigadier["hits"], brigadier["prone"]) == (1, True)
    for _ in range(4):
        referee.press("Take back", wait=False)
    expect(host.page.locator(".piece")).to_have_count(6)
    assert (model(host.seat, "auton-1")["at"], model(host.seat, "the-brigadier")["hits"]) == ([2400, 2700], 2)


def test_a_referee_rolls_unseen_overrules_removes_the_acting_model_and_ends_the_game(visit, join, server):
    host = on_the_range(visit(server), REFEREED, dice="own")
    referee, pad = join(host, "referee"), host.page.locator(".dice-pad")
    page, told = referee.page, host.seat.get("/events")

    referee.menu("Free roll")
    page.get_by_label("Reason").fill("an ambush")
    page.get_by_label("Hidden").check()
    in_dialog(referee, "Roll").click()
    expect(page.get_by_role("dialog")).to_contain_text("A hidden roll of 1D6 (an ambush) comes to")
    page.keyboard.press("Escape")
    assert host.seat.get("/events") == told

    shoot(host.seat)
    dice(host.seat, 1)
    type_in(host.seats["monsters"], "own")
    open_line(referee, "To hit: a miss").get_by_role("button", name="Overrule").click()
    expect(in_dialog(referee, "Overrule")).to_be_disabled()
    page.keyboard.press("6")
    page.keyboard.press("Enter")
    expect(host.page.get_by_role("log").get_by_role("img", name="Overruled to 6")).to_be_visible()
    expect(host.page.get_by_role("deletion")).to_have_text("To hit: a miss.")
    assert throws(host.seat)[-1] == ("to hit", [6], True)
    dice(host.seats["monsters"], 1)
    expect(pad).to_contain_text("To wound")

    open_form(referee, "The Brigadier", "Remove")
    in_dialog(referee, "Remove").click()
    expect(host.page.get_by_role("log")).to_contain_text("so it returns to its start")
    expect(pad).to_have_count(0)
    host.select("soldier-3")
    host.press("Go prone")
    assert model(host.seat, "soldier-3")["prone"]

    referee.menu("Declare the result")
    page.get_by_role("dialog").get_by_label("UNIT").check()
    in_dialog(referee, "End the game").click()
    expect(host.page.get_by_role("dialog", name="You win!")).to_contain_text("Referee: The game is won by UNIT.")


def test_a_player_on_a_phone_proposes_a_change_and_a_spectator_is_offered_none(visit, join, server):
    phone = on_the_range(visit(server, **PHONE))
    guest = join(phone, "monsters")

    open_form(phone, "A prize of your own", "Add", "Propose a change")
    phone.page.get_by_label("Name").fill("The Key")
    phone.page.get_by_label("ends the game").tap()
    in_dialog(phone, "Pick on the board").tap()
    phone.page.touchscreen.tap(*phone.pixel(30, 30))
    expect(phone.page.get_by_label("ends the game")).to_be_checked()
    in_dialog(phone, "Propose it").tap()
    expect(guest.page.get_by_role("region", name="Proposal")).to_contain_text("The Key")
    assert guest.spots("[data-item]") == []
    guest.button("Agree").click()
    expect(guest.page.locator("[data-item]")).to_have_count(1)
    assert guest.spots("[data-item]")[0] == pytest.approx((30, 30), abs=0.3)

    watcher = join(phone, "spectator")
    watcher.select("auton-1")
    watcher.page.get_by_role("button", name="Table", exact=True).click()
    expect(watcher.page.locator(".menu")).to_be_visible()
    rulings = re.compile("a change|Real dice|Free roll|a draw|the result|Concede|Take back")
    expect(watcher.page.locator("button", has_text=rulings)).to_have_count(0)
    phone.page.get_by_role("button", name="Table", exact=True).tap()
    expect(phone.page.locator("button", has_text=rulings)).to_have_count(7)
