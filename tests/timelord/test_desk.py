"""The questions that need no campaign."""

from base64 import b64encode
from fractions import Fraction
from itertools import product

import pytest

from timescoop.engine.errors import BadInput
from timescoop.timelord.library import library
from timescoop.timelord.page.desk import calculate


def ask(kind, **query):
    return calculate(library(), {"kind": kind, **query}).model_dump(mode="json")


def read(saved):
    return ask("read", name="mine.toml", base64=b64encode(saved).decode())


def whole(name):
    return library().cast[name].model_dump(mode="json")


def figures(**sheet):
    return ask("check", sheet={"name": "Bert"} | sheet)["figures"]


def odds(attacker, target, **how):
    answer = ask("attack", attacker=attacker, target=target, **how)
    return {each["of"]: each["chance"]["exact"] for each in answer["odds"]}


def test_a_sheet_is_written_and_read_again_in_any_encoding():
    sheet = whole("Dalek") | {"name": "Zoë's ../Dalek"}
    written = ask("write", sheet=sheet)
    assert written["name"] == "zoë-s-dalek.toml"
    assert read(written["text"].encode("utf-16")) == {"sheets": [sheet], "refusal": None}


def test_a_bad_file_is_answered_with_its_line_and_cause():
    answer = read(b'name = "Bert"\n\nmvoe = 3')
    assert answer["sheets"] == []
    assert answer["refusal"] == "mine.toml cannot be used. Line 3. The key 'mvoe' is unknown. Did you mean 'move'?"


def test_each_problem_of_a_sheet_leads_to_its_field():
    answer = ask("check", sheet={"name": "Bert", "move": "", "weapons": ["Knife", {"like": "Bow", "range": 99}]})
    assert (answer["sheet"], answer["figures"]) == (None, None)
    assert [each["path"] for each in answer["problems"]] == [["move"], ["weapons", 1, "range"]]
    assert answer["problems"][0]["cause"] == "It should be a whole number, not ''."
    assert ask("check", sheet={"name": "Bert", "weapons": ["Bow", "bow"]})["problems"][0]["path"] == ["weapons", 1]


def test_leelas_sheet_has_the_sums_that_the_book_does_for_her():
    sums = figures(**whole("Leela"))
    attacks = {each["use"]: (each["attack"], each["wounds"], each["range"]) for each in sums["attacks"]}
    assert attacks == {"fists": (5, 2, 0), "knife": (7, 4, 0), "knife/throw": (5, 3, 3), "crossbow": (6, 4, 5)}
    assert (sums["basic"], sums["dodging"], sums["parries"]) == (3, 8, [{"weapon": "Knife", "defence": 10}])
    assert (sums["light"], sums["most"]) == (5, 10)


def test_the_sums_allow_for_armour_and_special_abilities():
    """TL-SPECIAL-plain"""
    sums = figures(specials=["Escapology 2", "Running 1", "Cheat Death 1"], armour=[{"like": "Mail", "covers": "full"}])
    assert [each["total"] for each in sums["specials"]] == [5, 3, None]
    assert (sums["move"], sums["light"], sums["most"]) == (2, 3, 8)


def test_the_chart_agrees_with_counting_the_36_rolls():
    chart = ask("chart")
    assert len(chart["chances"]) == len(chart["labels"]) == 11
    for ability, difficulty in product(range(11), repeat=2):
        ways = sum(ability + abs(one - other) > difficulty for one, other in product(range(6), repeat=2))
        assert Fraction(chart["chances"][ability][difficulty]["exact"]) == Fraction(ways, 36)


def test_an_attack_on_a_sheet_gives_the_chances_worked_by_hand():
    target = {"name": "Duellist", "strength": 4, "control": 5}
    assert odds("leela", target, defence="evade") == {
        "hit": "5/9",
        "wounded": "5/9",
        "overcome": "25/54",
        "killed": "0",
    }


def test_only_gold_finds_a_cybermans_grille():
    archer = {"name": "Archer", "control": 8, "weapons": ["Crossbow", {"like": "Bow", "harm": "Gold"}]}
    assert odds(archer, "Cyberman", use="crossbow", aim="grille")["wounded"] == "0"
    assert odds(archer, "Cyberman", use="bow", aim="grille")["wounded"] == "1"


@pytest.mark.parametrize("how", [{"range": 9}, {"aim": "tail"}, {"use": "nitro-nine", "aim": "arm"}, {"use": "bow"}])
def test_an_attack_that_cannot_be_made_still_offers_its_choices(how):
    answer = ask("attack", attacker="Ace", target="Dalek", **how)
    assert answer["refusal"]
    assert answer["odds"] == answer["workings"] == []
    assert "eye-stalk" in answer["aims"]
    assert "baseball-bat" in [each["use"] for each in answer["uses"]]


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ({}, "Choose from: read, write"),
        ({"kind": "chart", "x": 1}, "'x' is unknown"),
        ({"kind": "read", "base64": "é"}, "not sent as base64"),
        ({"kind": "write", "sheet": {}}, "In name: this is needed"),
        ({"kind": "attack", "attacker": "Lela", "target": "Ace"}, "Did you mean 'Leela'"),
        ({"kind": "attack", "attacker": "Ace", "target": {"name": "X", "size": -1}}, "The target's sheet"),
    ],
)
def test_a_bad_query_is_refused(query, words):
    with pytest.raises(BadInput, match=words):
        calculate(library(), query)
