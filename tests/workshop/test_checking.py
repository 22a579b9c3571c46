"""Every error at once, each on its own line of the file; and files as people really save them."""

import codecs

import pytest

from tests.workshop.made import CARD, ROBOT, SCENARIO, SHEET, TASKS, YARD, stocked
from timescoop.engine.content_files import parsed
from timescoop.workshop.checking import check

# Each slip, with what it replaces and what must be said of it.
SLIPS = [
    ('effects = ["Burst"]', 'efects = ["Burst"]', "Did you mean 'effects'?"),
    ('faction = "monster"', 'faction = "monstr"', "Did you mean 'monster'?"),
    ("def = 5", "def = 55", "less than or equal to 30"),
    ("hits = 2", "hits = two", "not valid TOML"),
    ('"Mechanoid"', '"Mechanod"', "Did you mean 'Mechanoid'?"),
    ('"woods"', '"wood"', "Did you mean 'woods'?"),
    ("[14, 12]]", "[44, 12]]", "[44, 12] is off the 24 by 24 table"),
    ("at = [19, 10]", "at = [19, 11]", "does not fit on a wall of 'Hut'"),
    ('"UNIT Soldier"', '"UNIT Soldeir"', "Did you mean 'UNIT Soldier'?"),
]


def errors(text, **beside):
    return check({"yard.toml": text.encode()}, **beside).errors


def line_of(text, words):
    return text[: text.index(words)].count("\n") + 1


def test_every_error_is_told_at_once_with_its_line_and_nothing_that_only_follows():
    text = YARD
    for old, new, _ in SLIPS:
        text = text.replace(old, new, 1)

    found = errors(text)

    assert [each.line for each in found] == [line_of(text, new) for _, new, _ in SLIPS]
    assert all(said in str(each) and each.fix for (*_, said), each in zip(SLIPS, found, strict=True))
    assert (
        str(found[0]) == "yard.toml, line 6: In weapons 'Zap Gun': the key 'efects' is unknown. Did you mean 'effects'?"
    )


@pytest.mark.parametrize(("old", "new", "said"), SLIPS, ids=[new for _, new, _ in SLIPS])
def test_one_slip_is_one_error(old, new, said):
    (found,) = errors(YARD.replace(old, new, 1))
    assert said in str(found)


def test_a_vehicle_with_a_weapon_twice_is_told_so():
    van = 'name = "Float"\nkind = "wheeled"\ncapacity = 2\ndef = 5\nhits = 3\nspeed = 9\nweapons = ["Rifle", "Rifle"]'
    (found,) = errors(f"[[vehicles]]\n{van}")
    assert (found.line, found.cause) == (8, "Two of its weapons are called 'Rifle'.")


def test_a_game_that_cannot_be_read_is_one_error():
    assert [(each.line, "not valid TOML" in each.cause) for each in errors(f"game = skirmish\n{ROBOT}")] == [(1, True)]


def test_several_wrong_names_in_one_list_are_each_told():
    found = errors(YARD.replace('"Mechanoid", "Leader (1)"', '"Mechanod",\n"Leader",\n"Plastik"'))
    assert [(each.line, each.fix) for each in found] == [
        (19, "Did you mean 'Mechanoid'?"),
        (20, "Write it like 'Leader (2)'."),
        (21, "Did you mean 'Plastic'?"),
    ]


def test_what_is_under_a_misspelt_heading_is_still_checked():
    found = errors(YARD.replace("[[weapons]]", "[[wepons]]").replace("hit = 4\n", "hit = 40\n"))
    assert [each.line for each in found] == [1, 4]


def test_files_are_checked_together_or_beside_the_workshop():
    files = {"scenario.toml": SCENARIO.encode(), "robot.toml": ROBOT.encode()}
    assert [(each.file, "'Zap Gun'" in each.cause) for each in check(files).errors] == [("robot.toml", True)]
    assert errors(SCENARIO, beside=stocked(YARD[: YARD.index("[scenario]")])) == []


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (SHEET + 'controll = 3\nsize = 99\nweapons = ["Nife"]\n', [4, 5, 6]),
        (CARD + 'nmae = "x"\n\n[[cards]]\nname = "Adric"\nkind = "companion"\n', [6, 9]),
        (TASKS + 'dangerus = true\n\n[[tasks]]\nname = "Hum"\ntask = "Average: Humming"\n', [6, 10]),
    ],
    ids=["timelord", "challenge", "twilight"],
)
def test_the_other_games_tell_all_theirs_too(text, lines):
    assert [each.line for each in errors(text)] == lines


def test_a_zone_too_small_for_its_force_is_an_error():
    tiny = "[[0, 0], [0.7, 0], [0.7, 0.7], [0, 0.7]]"
    (found,) = errors(text := YARD.replace("[[0, 0], [24, 0], [24, 4], [0, 4]]", tiny))
    assert (found.line, found.fix) == (line_of(text, tiny), "Make the side's zone larger, or its force smaller.")


TYPED = YARD.replace("range = 10", 'range = 10"').replace("hit = 4", "hit = 4+").replace("[24, 24]", '[24", 24”]', 1)


@pytest.mark.parametrize(
    "saved",
    [
        TYPED.encode(),
        codecs.BOM_UTF8 + TYPED.encode(),
        TYPED.replace("\n", "\r\n").encode("utf-16"),
        codecs.BOM_UTF16_BE + TYPED.encode("utf-16-be"),
        TYPED.encode("cp1252"),
    ],
    ids=["signs", "BOM", "UTF-16 and CRLF", "big-endian", "Windows-1252"],
)
def test_a_file_as_it_is_really_typed_reads_like_a_clean_one(saved):
    assert parsed(saved, "a").data == parsed(YARD.encode(), "a").data


def test_a_sign_inside_text_or_a_comment_is_left_alone():
    text = """a = 6" # or 7", "
b = "Room 101"
c = ['within 6", or 4+]', "x = 5", 3+]
d = \"\"\"at 12", and 5+, too\"\"\"
"""
    assert parsed(text.encode(), "a").data == {
        "a": 6,
        "b": "Room 101",
        "c": ['within 6", or 4+]', "x = 5", 3],
        "d": 'at 12", and 5+, too',
    }


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("#" * 1_000_001, "1,000,000 bytes"),
        ("a = " + "[" * 17 + "]" * 17, "16 levels"),
        ("a = " + "[" * 400_000, "16 levels"),
        ("a." * 400_000 + "b = 1", "16 levels"),
        ("models = [" + "{}," * 50_000 + "]", "50,000 values"),
        ("a = 0x" + "f" * 9_000, "18,446,744,073,709,551,616"),
        (YARD.replace("count = 3", "count = 300"), "300 for all sides"),
        (YARD.replace("[[10, 12], [14, 12]]", str([[n % 2, n / 4] for n in range(65)])), "most is 64"),
    ],
    ids=["size", "nesting", "brackets", "dots", "values", "number", "models", "points"],
)
def test_past_a_limit_it_is_named(text, limit):
    (found,) = errors(text)
    assert limit in str(found)


def test_no_more_than_two_hundred_are_told():
    assert len(errors("\n".join(f"k{number} = 1" for number in range(5_000)))) == 200
