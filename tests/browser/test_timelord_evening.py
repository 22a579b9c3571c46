"""An evening of TIME LORD from the home page. Referee and player have only a keyboard or a finger."""

from playwright.sync_api import expect

from tests.browser.hands import either_way_round
from tests.browser.people import Person


def roster(person, id):
    return person.page.locator(f'.tl-roster [data-character="{id}"]')


def fighter(person, id):
    return person.page.locator(f'[data-fighter="{id}"]')


def card(person, name):
    return person.page.get_by_role("article", name=name, exact=True)


def call_for_a_roll(referee, ann):
    """Awareness 3 and 4 against difficulty 4."""
    referee.press("The whole party")
    square = referee.button("Awareness at difficulty 4: Harry Sullivan 56% (5/9), Leela 83% (5/6)")
    square.wait_for()
    referee.check_screen(at_a_desk_too=True)
    referee.use(square)
    expect(ann.prompt).to_have_text("Roll Awareness for Leela.")
    expect(card(ann, "Leela's roll")).to_contain_text("83%")
    ann.throw(3, 3)
    expect(card(referee, "Leela's roll")).to_contain_text("Failure")
    expect(ann.page.locator(".announcer")).to_contain_text("Leela tries Awareness")
    referee.press("Call it off")


def bring_in_a_marksman(referee):
    """He cannot miss Leela: Attack 9 or more, against Size 3 + Control 5 at range 0."""
    referee.show("People")
    referee.write("Bring someone in", "a guard")
    referee.press("Add", exact=True)
    referee.press("Guard", roster(referee, "guard"))
    referee.press("Sheet")
    referee.press("Edit", referee.dialog)
    for ability, score in (("Strength", "3"), ("Control", "9")):
        referee.hands.write(referee.dialog.get_by_role("spinbutton", name=ability).first, score)
    referee.press("Remove Pistol")
    referee.hands.choose(referee.dialog.get_by_label("Which weapon to add"), "Blaster")
    referee.press("Add weapon")
    referee.press("Save")
    referee.button("Edit", referee.dialog).wait_for()
    referee.press("Close", referee.dialog)

    referee.show("Map")
    referee.press("Tideline:")
    referee.press("Move Guard here")
    expect(referee.button("Guard: foes, in Tideline")).to_be_attached()


def fight(referee, ann):
    referee.use_tool("Start a fight")
    expect(ann.prompt).to_have_text("Declare turn 1 for Leela.")
    ann.press("Knife 4 Wounds")
    expect(ann.page.locator(".tl-declaring footer")).to_contain_text("Attack Guard (knife), evading Guard.")
    ann.check_screen()
    ann.press("Declare", exact=True)
    expect(fighter(referee, "leela")).to_contain_text("Declared")

    referee.press("Change", fighter(referee, "guard"))
    expect(referee.page.locator(".tl-map-target")).not_to_have_count(0)
    referee.press("Leela: party, in High shingle")
    expect(referee.page.locator(".tl-declaring footer")).to_contain_text("Attack Leela")
    referee.press("Nobody", referee.page.get_by_role("toolbar", name="Guard against"))
    expect(referee.page.locator(".tl-declaring footer")).to_contain_text("Attack Leela (blaster).")
    referee.press("Declare", exact=True)
    referee.press("Reveal", exact=True)
    expect(ann.button("Leela: party, in Tideline")).to_be_attached()

    # One press rolls the whole attack: Attack 7 against Size 3, and 4 Wounds against Strength 3, need no dice.
    expect(ann.prompt).to_have_text("Roll for Leela.")
    ann.press("Roll", fighter(ann, "leela"))
    expect(fighter(referee, "leela")).to_contain_text("Done")
    expect(roster(referee, "guard")).to_contain_text("Unhurt")
    referee.check_screen()
    # The blaster's 6 Wounds beat Armour 3 and Strength 5.
    referee.press("Roll the rest")
    expect(roster(referee, "guard")).to_contain_text("Unconscious")
    expect(roster(referee, "leela")).to_contain_text("Seriously wounded, 6 of 10")
    expect(roster(referee, "leela")).to_contain_text("Bleeding")
    referee.press("End the fight", referee.page.get_by_role("region", name="Play"))


def heal(referee, ann):
    # Harry's Knowledge 4 and First Aid 2 against 6 Wounds, on a real 2 and 5, heal 2.
    referee.show("People")
    referee.press("Leela", roster(referee, "leela"))
    referee.press("Tend")
    referee.press("Harry Sullivan: First Aid, to heal 2 83%")
    referee.throw(2, 5)
    expect(card(ann, "Leela")).to_contain_text("Lightly wounded, 4 of 10")
    expect(ann.page.locator(".rp-clock")).to_have_text("Day 1, 21:15")
    expect(roster(referee, "leela")).not_to_contain_text("Bleeding")

    # She takes to her bed, but the adventure has a note that is due at eleven.
    referee.use_tool("Pass time")
    referee.tick("Week", "radio")
    expect(referee.dialog.get_by_role("checkbox", name="Leela")).to_be_checked()
    referee.press("Let it pass")
    expect(ann.page.locator(".rp-clock")).to_have_text("Day 1, 23:00")


@either_way_round
def test_an_evening_with_a_roll_a_fight_on_the_map_and_first_aid(visit, server, referees_way, players_way):
    referee = Person(visit, server, referees_way)
    referee.choose_game("TIME LORD")
    for name in ("Fourth Doctor", "Sarah Jane Smith"):
        referee.press(f"Remove {name}")
    referee.write("Who plays Leela", "Ann")
    referee.press("Start the campaign")
    ann = Person(visit, server, players_way, referee.take_link())

    call_for_a_roll(referee, ann)
    bring_in_a_marksman(referee)
    fight(referee, ann)
    heal(referee, ann)
