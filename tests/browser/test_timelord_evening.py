"""A referee and two players on phones: a fight, First Aid and a week's healing, across a restart of the server."""

from playwright.sync_api import expect

from tests.browser.staging import PHONE, press, tap_in
from tests.server.running import Seat

PARTY = [{"character": "Leela", "player": "Ann"}, {"character": "Harry Sullivan", "player": "Bob"}]
SEATS = {"referee": "human", "player-1": "guest", "player-2": "guest"}


def says(page, words):
    expect(page.locator(".rp-prompt")).to_contain_text(words)


def roster(page, id):
    return page.locator(f'.tl-roster [data-character="{id}"]')


def fighter(page, id):
    return page.locator(f'[data-fighter="{id}"]')


def test_an_evening_with_a_fight_first_aid_and_a_weeks_healing(own_server, visit):
    server = own_server
    seats = Seat.in_new_game(server, game="timelord", setup={"party": PARTY}, seats=SEATS)
    address = f"{server.url}/#/games/{seats[0].id}"
    referee = visit(server).page
    referee.goto(address)
    ann, bob = (visit(server, f"{address}/join/{seat.token}", "Guest", **PHONE).page for seat in seats[1:])

    # Two clicks call for a roll, with its chance on show. Awareness 4 and 3 against 4.
    press(referee, "The whole party")
    press(referee, "Awareness at difficulty 4: Leela 83% (5/6), Harry Sullivan 56% (5/9)")
    says(bob, "Roll Awareness for Harry Sullivan.")
    expect(bob.get_by_role("article", name="Harry Sullivan's roll")).to_contain_text("56%")
    tap_in(bob, 3, 4)
    expect(referee.get_by_role("article", name="Harry Sullivan's roll")).to_contain_text("Failure")
    press(referee, "Call it off")

    # One step brings in a marksman who cannot miss Leela: Attack 9 against Size 3 + Control 5 at range 0.
    referee.get_by_label("Bring someone in").fill("a guard")
    referee.keyboard.press("Enter")
    expect(roster(referee, "guard")).to_be_visible()
    sheet = {"name": "Guard", "control": 9, "strength": 3, "weapons": ["Blaster"]}
    seats[0].play({"kind": "edit", "who": "guard", "sheet": sheet})
    press(referee, "Start a fight")

    says(ann, "Declare turn 1 for Leela.")
    press(ann, "Knife 4 Wounds")
    expect(ann.locator(".tl-declaring footer")).to_contain_text("Attack Guard (knife), evading Guard.")
    press(ann, "Declare")
    expect(fighter(bob, "leela")).to_contain_text("Declared")
    assert "knife" not in bob.locator(".tl-table").text_content().lower()
    press(fighter(referee, "guard"), "Change")
    press(referee.get_by_role("group", name="Guard against"), "Nobody")
    expect(referee.locator(".tl-declaring footer")).to_contain_text("Attack Leela (blaster).")
    press(referee.locator(".tl-declaring"), "Declare")
    press(referee, "Ready")
    says(referee, "waiting for Harry Sullivan to declare")

    server.kill()
    expect(bob.get_by_text("Cut off from the table.")).to_be_visible()
    server.start()
    referee.reload()
    for phone in (ann, bob):
        expect(phone.get_by_text("Cut off from the table.")).to_be_hidden()
    says(bob, "Declare turn 1 for Harry Sullivan.")
    press(bob, "Declare")

    # One tap rolls the whole attack: Attack 7 against Size 3, and 4 Wounds against Strength 3, need no dice.
    says(ann, "Roll for Leela.")
    expect(fighter(bob, "leela")).to_contain_text("Attack Guard (knife)")
    press(fighter(ann, "leela"), "Roll")
    expect(fighter(referee, "leela")).to_contain_text("Done")
    expect(roster(referee, "guard")).to_contain_text("Unhurt")
    # The blaster's 6 Wounds beat Armour 3 and Strength 5.
    press(referee, "Roll the rest")
    expect(roster(referee, "guard")).to_contain_text("Unconscious")
    expect(roster(referee, "leela")).to_contain_text("Seriously wounded, 6 of 10")
    expect(roster(referee, "leela")).to_contain_text("Bleeding")
    expect(referee.get_by_role("log")).to_contain_text("To pierce Leela's armour")
    press(referee, "End the fight")

    # Harry's Knowledge 4 and First Aid 2 against 6 Wounds, on a real 2 and 5, heal 2.
    bob.get_by_role("radio", name="People").check()
    press(roster(bob, "leela"), "Leela")
    press(bob, "Tend")
    press(bob, "Harry Sullivan: First Aid, to heal 2 83%")
    tap_in(bob, 2, 5)
    expect(ann.get_by_role("article", name="Leela", exact=True)).to_contain_text("Lightly wounded, 4 of 10")
    expect(ann.locator(".rp-clock")).to_have_text("Day 1, 09:15")
    expect(roster(referee, "leela")).not_to_contain_text("Bleeding")

    # A week in bed heals as many as her Strength of 5.
    press(referee, "Pass time")
    referee.get_by_role("radio", name="Week").check()
    expect(referee.get_by_role("list", name="What will happen")).to_contain_text("Leela heals 4 Wounds in bed.")
    press(referee, "Let it pass")
    expect(ann.locator(".rp-clock")).to_have_text("Day 8, 09:15")
    expect(ann.get_by_role("article", name="Leela", exact=True)).to_contain_text("Unhurt")
    expect(roster(referee, "guard")).to_contain_text("Dead")
    for phone in (ann, bob):
        assert phone.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
