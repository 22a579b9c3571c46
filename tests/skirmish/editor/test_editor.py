"""What the editors start from, and what they are told."""

from dataclasses import replace
from fractions import Fraction

import pytest

from tests.skirmish.editor.drafts import ask, draft, played, saved, setup_of
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.editor.missions import missions
from timescoop.skirmish.game import SKIRMISH

HUT = {"name": "Hut", "points": [[10, 10], [14, 10], [14, 14], [10, 14]]}


def problems(data):
    look = ask("look", data=data)
    tried = {"errors": [], "warnings": []} if look["errors"] else ask("trial", data=data)
    return [(each["path"][1:], each["text"]) for each in (*look["errors"], *tried["errors"], *tried["warnings"])]


@pytest.mark.parametrize("id", library().scenarios)
def test_a_built_in_scenario_opens_and_saves_back_with_the_same_meaning(id):
    opened = ask("start", what="scenario", like=id)["data"]
    again = ask("tidy", data=saved(opened)[0].data)["data"]
    original, copy = SKIRMISH.prepare({"scenario": id}), setup_of(again)
    for setup in (original, copy):
        del setup["scenario"]["id"], setup["scenario"]["name"], setup["scenario"]["order"]
    assert copy == original
    assert problems(again) == []


@pytest.mark.parametrize(("what", "known"), [("model", "models"), ("vehicle", "vehicles")])
def test_a_copy_of_any_profile_has_its_figures(what, known):
    originals = dict(getattr(library(), known).values())
    copies = [ask("start", what=what, like=name)["data"][known][0] for name in originals]
    both = library(saved({known: copies}))
    names = {"name", "group", "variants", "aliases"}
    for (name, original), copy in zip(originals.items(), copies, strict=True):
        assert both.model(copy["name"])[1].model_dump(exclude=names) == original.model_dump(exclude=names), name


def test_a_name_that_will_not_do_is_told_once_and_not_by_the_hidden_id():
    assert problems(draft(id="kettle-lane", name="Kettle Lane")) == [
        (["name"], "'Kettle Lane' is taken by another scenario. Give this one another name.")
    ]
    for name in ("", "?!"):
        assert [path for path, _ in problems(draft(id="", name=name))] == [["name"]]


def test_a_bent_road_s_number_is_printed_on_it():
    bent = [[2, 10], [12, 10], [12, 12], [4, 12], [4, 20], [2, 20]]
    data = draft(map={"size": [36, 36], "areas": [{"kind": "road", "points": bent}]})
    (road,) = SKIRMISH.preview({"kind": "papers", "setup": {"scenario": "my-scenario"}}, saved(data)).papers.pieces
    east, north = road.at
    assert (200 < east < 400 and 1000 < north < 2000) or (200 < east < 1200 and 1000 < north < 1200)


def test_a_new_name_is_one_that_no_draft_has_even_a_broken_one():
    broken = replace(saved(draft(sides=[]))[0], spare=True)
    assert ask("start", [broken], what="scenario")["data"]["scenario"]["id"] == "my-scenario-2"


@pytest.mark.parametrize("mission", missions())
def test_each_mission_is_sound_on_any_table_and_over_any_other(mission):
    generated = ask("start", what="scenario", mission=mission, terrain={"seed": 4})["data"]
    small = ask("start", what="scenario", mission=mission, size=[24, 24])["data"]
    switched = ask("mission", data=draft("rescue"), mission=mission)["data"]
    assert problems(generated) == problems(small) == problems(switched) == []
    assert switched == draft(mission)


@pytest.mark.parametrize(
    ("mission", "side", "ending"),
    [
        ("take-and-hold", "heroes", "held"),
        ("defend", "monsters", "overrun"),
        ("obtain-item", "heroes", "taken-south"),
        ("capture", "monsters", "taken"),
        ("rescue", "heroes", "rescued"),
        ("escape", "heroes", "away"),
    ],
)
def test_greedy_pursues_each_mission_when_there_is_no_fight_to_be_had(mission, side, ending):
    data = draft(mission, standard_end=False)
    other = data["scenario"]["sides"][side == "heroes"]
    other["forces"][0] = {"model": "Civilian", "name": "Onlooker", "changes": {"move": 0, "def": 0}}
    for force in other["forces"][1:]:
        force["changes"] = force.get("changes", {}) | {"move": 0}
    assert played(data, 1).result.ended_by == ending


def test_greedy_escapes_to_win_outright_though_the_book_s_points_are_on():
    data = draft("escape", standard_vp=True, triggers=[])
    data["scenario"]["sides"][1]["forces"] = [{"model": "Civilian", "changes": {"move": 0, "def": 0}}]
    assert played(data, 1).result.ended_by == "away"


def ring(kind, west, south, east, north):
    """Four strips, an inch thick, round a box."""
    boxes = [
        (west, south, east, south + 1),
        (west, north - 1, east, north),
        (west, south, west + 1, north),
        (east - 1, south, east, north),
    ]
    return [{"kind": kind, "points": [[a, b], [c, d]]} for a, b, c, d in boxes]


def with_map(mission, **pieces):
    return draft(mission, map={"size": [36, 36], **pieces})


RIVER = [{"kind": "water", "points": [[0, 26], [36, 28]]}]
NEVER = {
    "a walled-in zone": (
        with_map("take-and-hold", areas=ring("rock", 12, 12, 24, 24)),
        ["endings", 0],
        "get to 'the objective'",
    ),
    "a walled-in item": (
        with_map("obtain-item", areas=ring("rock", 14, 14, 22, 22)),
        ["items", 0],
        "nobody can get to the Prize",
    ),
    "a prisoner in a room with no door": (
        with_map("rescue", buildings=[HUT | {"points": [[15, 15], [21, 21]]}]),
        ["actions", 0],
        "get to Prisoner",
    ),
    "a river before the exit": (with_map("escape", areas=RIVER), ["exits", 0], "nobody can get to that way out"),
    "no way out": (draft("escape", exits=[]), ["endings", 0], "can ever be escaped"),
    "reserves with no trigger": (draft("escape", triggers=[]), ["sides", 1], "Latecomer in reserve can never arrive"),
    "a clock that stands still": (
        draft(clocks=[{"id": "turns", "name": "Turns", "start": 6}]),
        ["endings", 0],
        "never gets there",
    ),
    "an item that is nowhere": (draft("obtain-item", items=[{"name": "Prize"}]), ["items", 0], "never in play"),
    "too few models": (
        draft(endings=[{"id": "e", "when": {"who": "heroes", "at_least": 6}, "text": "x"}]),
        ["endings", 0],
        "needs 6 models",
    ),
    "no ending": (draft(endings=[], standard_end=False), ["endings"], "nothing can end this game before turn 30"),
    "no winner": (draft(standard_vp=False, standard_end=False), ["endings"], "nobody can win"),
    "over at once": (
        draft(endings=[{"id": "e", "when": {"who": "heroes"}, "text": "x"}]),
        ["endings", 0],
        "over before anyone has moved",
    ),
}


@pytest.mark.parametrize("case", NEVER)
def test_what_can_never_happen_is_shown_at_its_place(case):
    data, place, said = NEVER[case]
    assert place in [path for path, text in problems(data) if said.lower() in text.lower()]


def test_a_door_a_gap_or_swimming_is_a_way():
    room = HUT | {"points": [[15, 15], [21, 21]], "openings": [{"kind": "door", "at": [18, 15], "state": "locked"}]}
    assert problems(with_map("rescue", buildings=[room])) == []
    assert problems(with_map("escape", areas=[{"kind": "water", "points": [[0, 26], [33, 28]]}])) == []
    # The Sea Devils start beyond the river, and are Aquatic.
    assert problems(with_map("defend", areas=RIVER)) == []


def test_a_game_between_forces_that_cannot_harm_each_other_cannot_end():
    data = draft(endings=[])
    for side in data["scenario"]["sides"]:
        side["forces"] = [{"model": "Civilian", "name": side["id"], "changes": {"def": 12}}]
    assert [path for path, _ in problems(data)] == [["endings"]]


def test_one_bad_piece_or_rule_leaves_the_rest_to_be_seen():
    data = with_map(
        "escape", buildings=[HUT | {"openings": [{"kind": "door", "at": [1, 1]}]}], areas=[{"kind": "lava"}, *RIVER]
    )
    data["scenario"]["endings"][0]["text"] = 7
    look = ask("look", data=data)
    assert ([each["kind"] for each in look["map"]["areas"]][-1], len(look["map"]["buildings"])) == ("water", 1)
    assert look["sentences"]["endings"] == [None, "When “Turns left” is 0, the game ends: a win for The Monsters."]
    assert look["points"][0] == [50]
    assert ["scenario", "map", "buildings", 0, "openings", 0] in [each["path"] for each in look["errors"]]


@pytest.mark.parametrize(
    ("ends", "high", "text"),
    [
        ([[2, 2], [2, 9]], True, 'In clear sight, 6"'),
        ([[12, 2], [12, 20]], True, 'Hidden, 17"'),
        ([[22, 2], [22, 13]], True, 'In cover, 10"'),
        ([[30, 2], [30, 13]], False, 'In cover, 10"'),
    ],
)
def test_the_sight_line_is_the_rules_own(ends, high, text):
    hedge = {"kind": "hedge", "points": [[18, 11], [34, 11]]}
    assert ask("sight", data=with_map("fight", buildings=[HUT], barriers=[hedge]), ends=ends, high=high)["text"] == text


def test_a_model_s_odds_against_a_soldier_are_the_book_s():
    gun = {"name": "Zap", "range": 12, "hit": 3, "str": 4}
    data = {"models": [ask("start", what="model")["data"]["models"][0] | {"def": 5, "weapons": [gun]}]}
    proof = ask("proof", data=data, of=["models", 0])
    assert proof["foes"][0] == "UNIT Soldier"
    # 3+ to hit, and Str 4 wounds Def 3 on 3+. A Rifle hits on 4+, and its Str 3 wounds Def 5 on a 6.
    assert Fraction(proof["attacking"][0]["outcomes"][0]["removed"]["exact"]) == Fraction(4, 6) * Fraction(4, 6)
    assert Fraction(proof["attacked"]["outcomes"][0]["removed"]["exact"]) == Fraction(3, 6) * Fraction(1, 6)
