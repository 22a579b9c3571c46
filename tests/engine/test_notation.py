import pytest

from timescoop.engine.errors import BadInput
from timescoop.engine.events import Marks
from timescoop.engine.notation import Throw, read_faces, read_throw


@pytest.mark.parametrize(
    ("text", "throw"),
    [
        ("2D6", Throw(2, 6)),
        (" d6 + 1 ", Throw(1, 6, 1)),
        ("3d10\N{MINUS SIGN}2", Throw(3, 10, -2)),
        ("d%", Throw(1, 100)),
        ("\N{FULLWIDTH DIGIT TWO}d6\n", Throw(2, 6)),
    ],
)
def test_a_throw_is_read_as_people_write_it(text, throw):
    assert read_throw(text) == throw


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1da", "not a throw"),
        ("2d6x", "not a throw"),
        ("2d6+1d4", "not a throw"),
        ("2d6\nd6", "not a throw"),
        ("", "No dice"),
        ("0d6", "limit is 1 to 20"),
        ("100000000d20", "limit is 1 to 20"),
        ("500d6", "limit is 1 to 20"),
        ("d1", "limit is 2 to 100"),
        ("d6+5000", "limit is 1,000"),
        ("9" * 5000 + "d6", "limit is 200"),
    ],
    ids=lambda value: value[:20],
)
def test_anything_else_is_refused_in_one_line(text, words):
    with pytest.raises(BadInput, match=words) as refused:
        read_throw(text)

    assert "\n" not in str(refused.value)


@pytest.mark.parametrize(
    ("given", "dice", "sides", "faces"),
    [
        ("0", 1, 10, (10,)),
        ((0, 10), 2, 10, (10, 10)),
        ("00", 1, 100, (100,)),
        (" 3, 5 ", 2, 6, (3, 5)),
        ("345", 3, 6, (3, 4, 5)),
        ("12", 1, 20, (12,)),
    ],
)
def test_faces_are_read_as_real_dice_show_them(given, dice, sides, faces):
    assert read_faces(given, dice, sides) == faces


@pytest.mark.parametrize(
    ("given", "dice", "sides", "words"),
    [
        ("7", 1, 6, "A D6 has no 7"),
        ("0", 1, 6, "A D6 has no 0"),
        ((-1,), 1, 10, "A D10 has no -1"),
        ("3", 2, 6, "2D6, and 1 was given"),
        ("3 4 5", 2, 6, "2D6, and 3 were given"),
        ("", 1, 6, "0 were given"),
        ("10", 2, 10, "1 was given"),
        ("3 x", 2, 6, "not the face"),
        ("3.5", 2, 6, "not the face"),
    ],
)
def test_faces_that_the_dice_cannot_show_are_refused(given, dice, sides, words):
    with pytest.raises(BadInput, match=words):
        read_faces(given, dice, sides)


GREEN = Marks("green", ("running", "running", "running", "diplomacy", "diplomacy", "tactics"))


@pytest.mark.parametrize("given", ["running tactics", "R, TAC", " run;tactics ", (2, 6)])
def test_dice_with_symbols_are_typed_by_name(given):
    assert GREEN.showing(read_faces(given, 2, 6, GREEN)) == ["running", "tactics"]


@pytest.mark.parametrize(("given", "told"), [("running", "needs 2 symbols, not 1"), ("1 6", "'1' is not one face")])
def test_wrong_symbols_are_refused(given, told):
    with pytest.raises(BadInput, match=told):
        read_faces(given, 2, 6, GREEN)
