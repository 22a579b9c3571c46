"""Sheets in TOML and CSV, as people and their programs save them."""

import csv
import io
import re
from pathlib import Path

import pytest

from timescoop import twilight
from timescoop.twilight import Refusal
from timescoop.twilight.catalogue import Additions
from timescoop.twilight.files import read_file
from timescoop.twilight.files.spreadsheets import write_party
from timescoop.twilight.files.toml import write_sheets
from timescoop.twilight.library import library

ROWS = [
    ["Name", "Player", "STR", "Agility", "Mechanic", "Rifle", "Native", "Weapons", "Gear", "XP"],
    [
        "Zoë O'Neil",
        "Ann",
        "7",
        "4",
        "6",
        "",
        "English",
        "AK-74, I; Knife (speciality)",
        'Rope, 30 m\n"Lucky" coin',
        "3",
    ],
    ["José", "", "3", "9", "", "10", "Spanish", "M9", "", ""],
]
TOML = """\
game = "twilight"

[[characters]]
name = "Zoë O'Neil"
player = "Ann"
STR = 7
Agility = 4
native = "english"
weapons = ["AK-74, I", { name = "Knife", speciality = true }]
gear = ["Rope, 30 m", '"Lucky" coin']
experience = 3
skills = { mechanic = 6 }

[[characters]]
name = "José"
native = ["Spanish"]
weapons = ["M9"]
[characters.attributes]
str = 3
AGL = 9
[characters.skills]
"Small Arms (Rifle)" = 10
"""
EXPECTED = [
    (
        "Zoë O'Neil",
        "Ann",
        7,
        4,
        {"Mechanic": 6, "Language (English)": 10},
        ["AK-74 (Rifle, I)", "Knife (Melee, speciality)"],
        'Rope, 30 m\n"Lucky" coin',
        3,
    ),
    ("José", "", 3, 9, {"Small Arms (Rifle)": 10, "Language (Spanish)": 10}, ["M9 (Pistol)"], "", 0),
]


def read(saved, name="party.csv"):
    return read_file(library().book, saved.encode() if isinstance(saved, str) else saved, name)


def told(sheets):
    return [
        (s.name, s.player, s.strength, s.agility, s.skills, list(map(str, s.weapons)), s.gear, s.experience)
        for s in sheets
    ]


def as_csv(rows=ROWS, **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return text.getvalue()


def cells(change):
    return as_csv([ROWS[0], *([change(each) for each in row] for row in ROWS[1:])], delimiter=";")


SAVED = {
    "plainly": str.encode,
    "by Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "by older Windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "by PowerShell, or as Excel's Unicode text": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "with an old Mac's line ends": lambda text: text.replace("\n", "\r").encode(),
    "with no last line end": lambda text: text.rstrip().encode(),
}
LAYOUTS = {
    "commas": as_csv(),
    "semicolons": as_csv(delimiter=";"),
    "tabs": as_csv(delimiter="\t"),
    "all quoted": as_csv(quoting=csv.QUOTE_ALL),
    "Excel's hint": "sep=;\n" + as_csv(delimiter=";"),
    "a title, a margin and gaps": as_csv(
        [["The party, spring 2000"], [], *(["", *row, "", ""] for row in ROWS[:2]), [""] * 9, ["", *ROWS[2]]]
    ),
    "a total and a footnote": as_csv([*ROWS, ["Total", "", "10", "13"], ["Last changed on Friday"]]),
    "a character to each column": as_csv(zip(*ROWS, strict=True)),
    "that, with an empty corner": as_csv(zip(["", *ROWS[0][1:]], *ROWS[1:], strict=True)),
    "shouting": as_csv([[f" {each.upper()} " for each in ROWS[0]], *ROWS[1:]]),
    "decimal commas": cells(lambda each: f"{each},00" if each.isdigit() else each),
    "numbers as text": cells(lambda each: f"'{each}" if each.isdigit() else each),
    "skills in one cell": as_csv(
        [
            [*row[:4], skills, *row[6:]]
            for row, skills in zip(ROWS, ["Skills", "Mech: 6", "Small Arms (Rifle) 10, Spanish-10"], strict=True)
        ]
    ),
}


@pytest.mark.parametrize("saved", SAVED)
def test_a_party_reads_the_same_however_it_was_saved(saved):
    for name in ("party.toml", "download"):
        assert told(read(SAVED[saved](TOML), name).sheets) == EXPECTED
    for layout, text in LAYOUTS.items():
        assert told(read(SAVED[saved](text), "party.txt").sheets) == EXPECTED, layout


def test_what_is_not_understood_is_kept_or_owned_up_to():
    found = read("Name,Rank,Mechanic,Cooking,Weapons\nKit,Sergeant,-,4,M203\nTotal,,0,4,\n")
    (kit,) = found.sheets
    assert (kit.notes, kit.skills, str(kit.weapons[0])) == ("Rank: Sergeant\nCooking: 4", {}, "M203 (Other)")
    assert [re.findall("'(.*?)'", each) for each in found.remarks] == [["Rank", "Cooking"], ["M203"], [], ["Total"]]


@pytest.mark.parametrize(
    ("saved", "words"),
    [
        (
            "Name,STR,Mechnic\nKit,5,4",
            "Cell C1. There is no skill or attribute called 'Mechnic'. Did you mean 'Mechanic'?",
        ),
        ("Name,STR,Small Arms\nKit,5,4", "Name a branch, such as Small Arms (Pistol)"),
        ("Name,STR,Wepons\nKit,5,M9", "Did you mean 'Weapons'?"),
        ("Name,STR,Strength\nKit,5,4", "Cell C1. 'Strength' repeats cell B1"),
        ("Name,STR,Mechanic\n\nKit,5,4.5", "Cell C3. It should be a whole number, not '4.5'"),
        ("Name,STR,Mechanic\nKit,-5,4", "Cell B2"),
        ("Name,STR,Mechanic\n,5,4", "Cell A2. This character has no name"),
        ("Name,STR\nKit,5\nkit,6", "Cell A3. 'kit' is there twice"),
        ("Name,Native\nKit,Polsh", "Did you mean 'Polish'?"),
        ("Name,STR,Mechanic\nKit,?,4", "Cell B2. It should be a whole number, not '?'"),
        ("Name,STR,Mechanic\nKit,5,#N/A", "Cell C2"),
        ('Name,Gear,STR\nKit,"rope,7\nLee,map,5', "cell B2 never ends"),
        ('Name,Languages\nKit,"English, German 3"', "'English' has no level"),
        ("Name,STR\n", "holds 0 characters"),
        ("Apples,Pears\n1,2", "no headings that are known"),
        ("", "no headings that are known"),
        (b"PK\3\4\0\0", "choose Save As"),
        ("Name,STR\n" + "Kit,5\n" * 502, "The limit is 500 rows"),
    ],
    ids=lambda each: repr(each)[:30],
)
def test_a_spreadsheet_that_cannot_be_used_names_its_cell(saved, words):
    with pytest.raises(Refusal, match=re.escape(words)):
        read(saved)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('name = "Kit"\n[skills]\nRifle = 3\nMechnic = 4', "Line 4. In skills > Mechnic: there is no skill"),
        ('name = "Kit"\n[skills]\nRifle = 3\n"Small Arms (Rifle)" = 4', "is there twice"),
        ('name = "Kit"\nstrenght = 4', "Did you mean 'strength'?"),
        ('name = "Kit"\nweapons = ["Bren"]', "as in 'Bren (Rifle)'"),
        ('name = "Kit"\nweapons = ["Knife, II"]', "only a rifle or a pistol"),
        ('game = "timelord"\nname = "Kit"', 'is for the game "timelord"'),
    ],
)
def test_a_sheet_that_cannot_be_used_names_its_line(text, words):
    with pytest.raises(Refusal, match=re.escape(words)):
        read(text, "kit.toml")


def test_every_field_survives_both_kinds_of_file_and_no_cell_is_a_formula():
    odd = ["=1+1", 'Zoë "<b>" O\'Neil / 博士 [red]', "'@x", "Total", "007"]
    kit = (
        read(TOML, "a.toml")
        .sheets[0]
        .but(skill_points={"Mechanic": 2}, initiative_points=1, wounds="-1 to all", notes="none")
    )
    sheets = (*twilight.party(), *(kit.but(name=name) for name in odd))
    assert read(write_party(sheets)).sheets == sheets
    assert read(write_sheets(sheets, Additions()), "a.toml").sheets == sheets
    assert read(write_sheets([kit], Additions()), "a.toml").sheets == (kit,)
    assert not [
        cell for row in csv.reader(io.StringIO(write_party(sheets))) for cell in row if cell.startswith(tuple("=+-@"))
    ]


def test_a_folder_of_files_adds_skills_tasks_and_characters_in_any_order(tmp_path):
    files = {
        "a": 'name = "Cook"\nskills = { Cooking = 6 }',
        "b": '[[tasks]]\nname = "Bake"\nlike = "chem-dynamite"\ntask = "Difficult: Cooking"\n'
        '[[conditions]]\nname = "No stove"\nshift = 1\nskills = ["cook"]',
        "c": 'skills = [{ name = "Cooking", attribute = "INT" }]',
    }
    for name, text in files.items():
        (tmp_path / f"{name}.toml").write_text(f'game = "twilight"\n{text}')
    odds = twilight.odds("bake", "Cook", conditions=["no stove"], content=[tmp_path])
    assert (odds.target, str(odds.catastrophic)) == (2, "2/5")
    own = library([tmp_path]).own
    assert read(write_sheets([], own), "own.toml").additions == own


def test_a_layout_like_the_books_own_sheet():
    rows = [
        ["Skill", "Max", "Lee"],
        ["Small Arms"],
        ["Mechanic (STR)", "4"],
        ["Init XP", "2"],
        ["Language", "English (native), German 3"],
        ["Polish", "", "Native"],
        ["Other skills", "Medical (2); Melee Combat (Armed: Axe) 5", "Small Arms (Rifle) 10: AK-74, I"],
    ]
    one, other = read(as_csv(rows)).sheets
    assert (one.name, one.initiative_points, one.native, list(map(str, one.weapons))) == (
        "Max",
        2,
        ("English",),
        ["Axe (Melee, speciality)"],
    )
    assert one.skills == {
        "Mechanic": 4,
        "Medical": 2,
        "Melee Combat (Armed)": 5,
        "Language (English)": 10,
        "Language (German)": 3,
    }
    assert (other.skills, str(other.weapons[0])) == (
        {"Language (Polish)": 10, "Small Arms (Rifle)": 10},
        "AK-74 (Rifle, I)",
    )


def test_every_guess_is_owned_up_to():
    assert read("Name,STR,CON,AGL,INT,EDU,Throw\nŁukasz,5,5,5,5,5,28".encode("cp1250")).remarks == (
        "Taken as short for a longer name: 'Throw' for Thrown Weapon.",
        "Where it is not given, taken as 5: Charisma.",
        "Over 10, so worth checking: £ukasz's Thrown Weapon 28.",
        "It is not in UTF-8, so check the accents. If any is wrong, save it as CSV UTF-8.",
    )


def test_the_manuals_examples_can_be_read():
    page = (Path(__file__).parents[2] / "docs" / "twilight-files.md").read_text("utf-8")
    party, vanna, own = (read(text, f"a.{kind}") for kind, text in re.findall(r"```(\w+)\n(.*?)```", page, re.DOTALL))
    assert (party.sheets[0].weapons[0].expertise, vanna.sheets[0].strength, own.additions.tasks[0].id) == (
        1,
        5,
        "brew-fuel",
    )
