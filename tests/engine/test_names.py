import pytest

from timescoop.engine.errors import BadInput
from timescoop.engine.names import find, plural, quoted, slug, suggestion

KNOWN = {"UNIT Soldier": 1, "Zoë": 2, "博士": 3, "The Brigadier": 4}


@pytest.mark.parametrize(
    ("name", "value"),
    [("unit-soldier", 1), (" UnitSoldier! ", 1), ("\uff35NIT soldier", 1), ("ZOË", 2), ("Zoe\u0308", 2), ("博士", 3)],
)
def test_names_match_however_they_are_typed(name, value):
    assert find(name, KNOWN, "model") == value


@pytest.mark.parametrize(
    ("name", "fix"),
    [
        ("unit solder", "Did you mean 'UNIT Soldier'?"),
        ("brig", "Did you mean 'The Brigadier'?"),
        ("Dalek", "Choose from: UNIT Soldier, Zoë, 博士, The Brigadier."),
        ("", "Choose from: UNIT Soldier, Zoë, 博士, The Brigadier."),
    ],
)
def test_an_unknown_name_gets_the_near_miss_or_the_list(name, fix):
    with pytest.raises(BadInput) as refusal:
        find(name, KNOWN, "model")
    assert (refusal.value.cause, refusal.value.fix) == (f"There is no model called '{name}'.", fix)


def test_a_long_list_is_cut_short():
    assert suggestion("zzz", map(str, range(100))).endswith("10, 11 and more.")
    assert suggestion("zzz", []) == "There are none."


def test_quoted_text_is_short_and_printable():
    assert quoted("a\nb\x1b") == "'a?b?'"
    assert quoted("\u202e👩\u200d🎨\u3000博士") == "'?👩\u200d🎨\u3000博士'"
    assert quoted("x" * 1000) == f"'{'x' * 60}...'"


def test_ids_and_plurals():
    assert slug(" Companion, Scientist! ") == "companion-scientist"
    assert [plural(count, "hit") for count in range(3)] == ["0 hits", "1 hit", "2 hits"]
