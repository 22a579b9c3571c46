"""What comes ready made: the cast, the adventure and the summaries of the rules."""

import re
from collections import Counter
from pathlib import Path

import pytest

import timescoop.timelord
from timescoop.timelord import stock
from timescoop.timelord.game import TIMELORD
from timescoop.timelord.library import library
from timescoop.timelord.rules.ground import Ground
from timescoop.timelord.schema.fields import COMMON

CAST = library().cast
ORDINALS = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth"]
BELL = library().adventures["the-drowned-bell"]
# All that the book's examples give away.
FROM_THE_BOOK = {
    "First Doctor": {"Move": 2, "Knowledge": 6, "Medicine": 1},
    "Leela": {"Strength": 5, "Control": 5, "Size": 3, "Edged Weapons": 2, "Archery": 1},
    "Jo Grant": {"Control": 3, "Escapology": 2},
    "Tegan": {"Control": 4},
    "Nyssa": {"Control": 4},
    "Steven": {"Strength": 5},
    "Katarina": {"Knowledge": 2, "First Aid": 2},
    "Turlough": {"Strength": 4, "Iron Constitution": 1},
    "UNIT Soldier": {"Control": 3},
    "Kaled Scientist": {"Strength": 3},
    "Cyberman": {"Strength": 6, "Control": 3, "Move": 3, "Marksmanship": 1},
    "Cyber-lieutenant": {"Control": 3, "Marksmanship": 2},
}


@pytest.mark.parametrize("name", FROM_THE_BOOK)
def test_a_character_from_the_books_examples_has_the_books_numbers(name):
    sheet, given = CAST[name], FROM_THE_BOOK[name]
    assert {each: sheet.common(each) if each in COMMON else sheet.special(each) for each in given} == given


def test_there_is_a_cast_to_choose_from_and_it_says_that_it_is_guessed():
    """TL-EXT-ready-made"""
    roles = Counter(sheet.role for sheet in CAST.values())
    assert roles["doctor"] == 8
    assert min(roles["companion"], roles["monster"]) >= 12
    assert {name: sheet.source for name, sheet in CAST.items() if sheet.source != "assumed"} == {
        "Eighth Doctor": "recovered"
    }
    assert all("guess" in sheet.about for sheet in CAST.values())


def test_each_doctor_becomes_the_next():
    doctors = [CAST[f"{each} Doctor"] for each in ORDINALS]
    assert [each.regenerations for each in doctors] == list(range(8))
    assert [each.becomes for each in doctors] == [each.name for each in doctors[1:]] + [""]
    assert all(each.special("Regenerative Powers") for each in doctors)


def test_the_eighth_doctor_knows_more_than_the_scale_allows():
    """TL-EXT-above-six, TL-EXT-named-special"""
    doctor = CAST["Eighth Doctor"]
    assert list(map(doctor.common, COMMON)) == [4, 4, 3, 4, 3, 7, 6, 5]
    assert len(doctor.specials) == 22
    assert (doctor.special_for("Strong Passion", "Grace"), doctor.special_for("Strong Passion", "Ace")) == (2, 0)


def test_whoever_has_first_aid_or_lockpicking_has_the_kit_for_it():
    for skill, kit in (("First Aid", "bandages"), ("Lockpicking", "lockpick")):
        assert all(kit in sheet.kit for sheet in CAST.values() if sheet.special(skill))


@pytest.mark.parametrize("scene", BELL.scenes, ids=lambda scene: scene.name)
def test_every_area_of_the_adventure_can_be_walked_to(scene):
    assert 10 <= len(scene.areas) <= 25
    assert all(area.terrain != "impassable" for area in scene.areas)
    assert Ground(scene).ranges(scene.entrance).keys() == {area.id for area in scene.areas}


def test_the_adventure_calls_only_for_what_the_table_has():
    notes = " ".join(scene.notes for scene in BELL.scenes)
    called = set(re.findall(r"([A-Z]\w+(?: [A-Z]\w+)?) at difficulty \d", notes))
    assert len(called) > 8
    assert called <= {*COMMON, *stock.specials()}
    clues = set(re.findall(r'(?:clues?|" and) "([^"]+)"', notes))
    assert clues == {note.title for note in BELL.notes if note.readers == "clue"}
    assert all(note.due > BELL.clock for note in BELL.notes if note.due is not None)


def test_every_rule_that_the_source_names_has_a_summary():
    source = " ".join(path.read_text("utf-8") for path in Path(timescoop.timelord.__file__).parent.rglob("*.py"))
    named = {rule for rule in re.findall(r"TL-[\w-]+", source) if not rule.endswith("-")}
    assert named <= TIMELORD.rules().keys()
    assert {f"TL-RULING-{number}" for number in range(1, 32)} <= TIMELORD.rules().keys()
