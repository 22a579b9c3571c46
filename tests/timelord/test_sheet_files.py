"""Sheets and adventures as files: reading, writing, and what is said of a bad one."""

import re
from pathlib import Path

import pytest

from timescoop.engine.errors import BadInput
from timescoop.skirmish.catalogue.library import library as miniatures
from timescoop.timelord.library import library
from timescoop.timelord.schema.sheet import Sheet
from timescoop.timelord.sheet_files import read_sheets, write_sheet

MANUAL = (Path(__file__).parents[2] / "docs" / "timelord-files.md").read_text("utf-8")
SHEET, ADVENTURE = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)


@pytest.fixture
def saved(tmp_path):
    def saved(text, name="mine.toml"):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return saved


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_manuals_sheet_reads_however_it_was_saved(encoding):
    """TL-EXT-named-special"""
    (sheet,) = read_sheets(SHEET.replace("\n", "\r\n").encode(encoding))
    assert sheet.name == "Zoë Okafor"
    assert [(each.name, each.value, each.parent, each.subject) for each in sheet.specials] == [
        ("First Aid", 2, "Knowledge", ""),
        ("Strong Passion", 1, "Determination", "her brother"),
        ("Haggling", 1, "Awareness", ""),
    ]
    assert [(each.name, each.wounds) for each in sheet.weapons] == [("Knife", 4), ("Heavy torch", 3)]


def test_a_name_alone_is_an_ordinary_person():
    """TL-ABILITY-common, TL-ABILITY-norms"""
    (sheet,) = read_sheets('name = "Bert"')
    assert (sheet.move, sheet.weight, sheet.size) == (3, 4, 3)
    written = re.findall(r"^(\w+) = \d$", write_sheet(sheet), re.MULTILINE)
    assert written == ["strength", "control", "size", "weight", "move", "knowledge", "determination", "awareness"]


@pytest.mark.parametrize(
    ("name", "parent"),
    [
        ("sense of balance", "Control"),
        ("Sailing", "Move"),
        ("macguffin", "Knowledge"),
        ("Animal Handling", "Determination"),
        ("Ventriloquism", "Awareness"),
    ],
)
def test_a_special_ability_from_the_book_knows_its_parent(name, parent):
    """TL-SPECIAL-plain"""
    assert read_sheets(f'name = "Bert"\nspecials = ["{name} 1"]')[0].specials[0].parent == parent


def test_every_ready_made_sheet_reads_back_equal():
    for sheet in library().cast.values():
        assert read_sheets(write_sheet(sheet)) == (sheet,)


def test_a_sheet_that_no_shorthand_fits_reads_back_equal():
    sheet = Sheet(
        name="""Zoë "<b>" O'Neil / 博士 [red]""",
        about='Two lines,\n\n  a \\ and """quotes"""',
        strength=0,
        regenerations=0,
        specials=[
            {"name": "Sports", "value": 1, "subject": "5-a-side (indoor)"},
            {"name": "Plan 9", "value": 2, "parent": "Size"},
        ],
        weapons=[
            {"name": "Fangs", "kind": "hard"},
            {"name": "Knife", "kind": "blunt", "wounds": 1},
            {"like": "Rifle", "spares": 0, "poison": {"like": "Infection", "every": 96}},
        ],
        armour=[{"like": "Plate", "covers": "full"}],
        terrain={"water": 1},
    )
    assert read_sheets(write_sheet(sheet)) == (sheet,)


def test_a_sheet_is_written_in_shorthand():
    text = write_sheet(library().cast["Ace"])
    assert text.startswith('game = "timelord"\nname = "Ace"\n')
    assert all(
        each in text for each in ('"Explosives 2",', '"Nitro-nine",', '{ like = "Club", name = "Baseball bat" }')
    )


BAD_SHEETS = {
    "Line 6. The key 'controll' is unknown. Did you mean 'control'?": ("control =", "controll ="),
    "Line 5. In strength: it should be a whole number, not 'four'.": ("strength = 4", 'strength = "four"'),
    "Line 5. In strength: it should be a whole number, not true": ("strength = 4", "strength = true"),
    "Line 7. In knowledge: it should be less than or equal to 30": ("knowledge = 4", "knowledge = 44"),
    "Line 9. In specials no. 1: there is no special ability called 'Frist Aid'. Did you": ("First", "Frist"),
    "Line 10. The special ability 'First Aid' is there twice": ("Strong Passion 1 (her brother)", "first aid 1"),
    "Line 11. In specials 'Haggling' > parent: there is no common ability": ("Awareness", "Charm"),
    "Line 13. In weapons no. 1: there is no stock weapon called 'Knif'": ("Knife", "Knif"),
    "Line 1. There is no game called 'timelrod'. Did you mean 'timelord'?": ("timelord", "timelrod"),
    "line 3, column 8": ('"companion"', "companion"),
    'is for the game "skirmish"': ("timelord", "skirmish"),
}


@pytest.mark.parametrize("words", BAD_SHEETS)
def test_a_bad_sheet_gets_its_line_and_cause(words):
    with pytest.raises(BadInput, match=re.escape(words)):
        read_sheets(SHEET.replace(*BAD_SHEETS[words]))


def test_an_error_among_several_sheets_names_its_own():
    text = '[[characters]]\nname = "A"\nmove = 2\n\n[[characters]]\nname = "B"\nmove = -2\n'
    with pytest.raises(BadInput, match=r"Line 7\. In characters 'B' > move"):
        read_sheets(text)
    assert [sheet.move for sheet in read_sheets(text.replace("-2", "4"))] == [2, 4]


BAD_ADVENTURES = {
    "Line 6. In adventure > party no. 2: there is no character called 'Jo Grunt'. Did you": ("Grant", "Grunt"),
    "Line 21. In adventure > scenes 'The shop' > cast no. 1 > like: there is no character": ("Auton", "Autom"),
    "Line 21. In adventure > scenes 'The shop': there is no area 'flor'": ('area = "floor"', 'area = "flor"'),
    "Line 13. In adventure > scenes 'The shop': there is no area 'dor'": ('entrance = "door"', 'entrance = "dor"'),
    "Line 17. In adventure > scenes 'The shop': the square [1, 0] is used twice": ("[2, 0]", "[1, 0]"),
    "Line 4. In adventure > id: an adventure called 'The Drowned Bell' is": ("night-shift", "The Drowned Bell"),
    "Line 27. In adventure > characters 'Watchman' > becomes": ("awareness = 2", 'becomes = "Ninth Doctor"'),
}


@pytest.mark.parametrize("words", BAD_ADVENTURES)
def test_an_adventures_references_are_checked_as_it_loads(saved, words):
    with pytest.raises(BadInput, match=re.escape(words)):
        library([saved(ADVENTURE.replace(*BAD_ADVENTURES[words]))])


def test_one_folder_holds_both_games_files(saved, tmp_path):
    saved(ADVENTURE.replace("Jo Grant", "zoë okafor"), "a.toml")
    saved(SHEET, "b.toml")
    saved('[[weapons]]\nname = "Peashooter"\nrange = 6\nhit = 4\nstr = 1\n', "c.toml")
    ours = library([tmp_path, tmp_path / "b.toml"])
    assert ours.cast.keys() - library().cast.keys() == {"Zoë Okafor"}
    assert "night-shift" in ours.adventures
    assert "Peashooter" in miniatures([tmp_path]).weapons


@pytest.mark.parametrize("load", [library, miniatures])
@pytest.mark.parametrize("text", [SHEET, ADVENTURE], ids=["sheet", "adventure"])
def test_content_that_names_no_game_is_told_to(saved, load, text):
    with pytest.raises(BadInput, match=r'[Aa]dd .*game = "timelord"'):
        load([saved(text.replace('game = "timelord"', ""))])


def test_content_never_replaces_a_ready_made_sheet(saved):
    with pytest.raises(BadInput, match=r"Line 2\. In name: a character called 'LEELA' is already built in"):
        library([saved(SHEET.replace("Zoë Okafor", "LEELA"))])
