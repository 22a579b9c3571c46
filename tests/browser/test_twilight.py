"""An evening of Twilight: 2000 from the home page. Referee and player have only a keyboard or a finger."""

from playwright.sync_api import expect

from tests.browser.hands import either_way_round
from tests.browser.people import Person

ODD = 'Zoë "<b>" O\'Neil'
# As Excel saves it in Germany.
PARTY = (
    "Name;Player;AGL;Lockpick;Mechanic;Observation;Instruction;Rifle;Weapons\r\n"
    '"Zoë ""<b>"" O\'Neil";Ann;6;6;;2;;3;AK-74\r\n'
    "Lee;;4;2;8;7;5;;\r\n"
).encode("cp1252")


def find(referee, words, task):
    referee.show("Tasks")
    referee.write("Find a task, or write one", words)
    referee.press(task, referee.page.get_by_role("list", name="Tasks found"))


def card(person, name):
    """It is found whichever tab is in front."""
    return person.page.get_by_role("article", name=name, include_hidden=True)


def import_the_party(referee):
    """Gives Ann's link."""
    referee.press("Bring in a party")
    with referee.page.expect_file_chooser() as chooser:
        referee.press("Import CSV")
    chooser.value.set_files({"name": "party.csv", "mimeType": "text/csv", "buffer": PARTY})
    referee.press("Import them")
    expect(referee.dialog.get_by_role("status")).to_have_text("Imported 2 sheets.")
    referee.press("Close", referee.dialog)
    referee.use_tool("Players")
    referee.press("Show their links")
    return referee.take_link()


def try_three_tasks(referee, ann):
    # Lockpick 6 and 2, a level harder than Average.
    find(referee, "lock", "Pick a cell lock")
    referee.press("No lockpicks")
    expect(referee.page.locator(".tw-ranking .tw-odds > b")).to_have_text(["30%", "10%"])
    referee.press(f"Ask {ODD}")
    expect(ann.prompt).to_contain_text(f"Roll for {ODD}: Pick a cell lock")
    referee.check_screen(at_a_desk_too=True)
    ann.check_screen()
    ann.throw(3)
    expect(card(referee, f"{ODD}'s roll")).to_contain_text("Success")

    # Rifle 3 fails by 4, and then fails again.
    find(referee, "fire", "Fire a rifle or pistol")
    referee.press(f"Ask {ODD}")
    ann.throw(7)
    expect(ann.page.get_by_text("Now one more die")).to_be_visible()
    ann.key_in(4)
    expect(referee.page.locator(".tw-roster")).to_contain_text("Jammed")

    referee.write("Find a task, or write one", "average: obsrvation")
    expect(referee.page.get_by_role("search").get_by_role("status")).to_contain_text("Did you mean 'Observation'?")
    find(referee, "tripwire", "Notice a tripwire")
    referee.press("Secret roll for Lee")
    expect(card(referee, "Lee's secret roll")).to_be_attached()


def race(referee, ann):
    """Agility 6 against 4."""
    find(referee, "avg: agl", "Average: Agility")
    referee.tick("Race", "radio")
    for name in (ODD, "Lee"):
        referee.tick(name)
    expect(referee.page.get_by_role("list", name="Chances to win").locator("li > b")).to_have_text(["70%", "30%"])
    referee.press("Ask those in the contest")
    ann.throw(9)
    expect(card(referee, "The contest").get_by_role("button", name="Real dice")).to_have_count(1)
    referee.throw(1)
    expect(card(ann, "The contest")).to_contain_text("Lee wins.")
    assert "tripwire" not in ann.page.content()


def award(referee, ann):
    referee.use_tool("End the evening")
    referee.tick("Observation 1 roll, in secret")
    expect(referee.dialog.get_by_role("region", name="Lee", exact=True)).to_contain_text("2 points + 1 for Initiative")
    referee.check_screen()
    referee.press("Confirm the awards")
    expect(ann.page.locator(".rp-clock")).to_have_text("Evening 2")
    expect(ann.page.locator(".announcer")).to_contain_text("Lee also used Observation, in secret.")


def teach(referee):
    """One student is under half of Instruction 5."""
    referee.use_tool("Class")
    referee.use(referee.dialog.get_by_role("checkbox", name=ODD))
    expect(referee.dialog).to_contain_text("50% chance that each student gains 3 points in Mechanic")
    referee.press("Begin the class")
    referee.press("Finish the week")
    referee.throw(5)


def buy(ann):
    """Levels 1 and 2 cost the class's 3 points. The evening's one cannot help with level 3."""
    ann.show("Sheet")
    ann.press("Spend points")
    expect(ann.dialog.get_by_role("listitem").filter(has_text="Next:").first).to_have_accessible_name("Mechanic")
    for _ in range(3):
        ann.press("Raise Mechanic")
    expect(ann.dialog.get_by_role("alert")).to_contain_text("costs 6 points, and there are 3")
    expect(ann.button("Buy, for 6 points")).to_be_disabled()
    ann.press("Lower Mechanic")
    expect(ann.dialog.get_by_role("listitem", name="Mechanic")).to_contain_text("0% → 40%")
    ann.press("Buy, for 3 points")
    ann.press("Ledger")
    expect(ann.dialog.get_by_role("row").nth(1)).to_contain_text("Mechanic from 0 to 2")


@either_way_round
def test_an_evening_with_tasks_a_race_awards_a_class_and_a_purchase(visit, server, referees_way, players_way):
    referee = Person(visit, server, referees_way)
    referee.choose_game("Twilight: 2000")
    referee.tick("Your own party", "radio")
    referee.press("Start the campaign")
    ann = Person(visit, server, players_way, import_the_party(referee))

    try_three_tasks(referee, ann)
    race(referee, ann)
    award(referee, ann)
    teach(referee)
    referee.use_tool("Declare a lull")
    expect(ann.prompt).to_contain_text("lull")
    buy(ann)
