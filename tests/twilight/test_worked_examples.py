"""Every example in the book, by its line. Levels and dice that the book leaves out are made up."""

from fractions import Fraction

import pytest

from tests.twilight.tabled import ask, begin, character, points, rolled, rule, sheet, texts, view
from timescoop import twilight
from timescoop.twilight import Refusal

VANNA = sheet("Vanna", skills={"Rifle": 10}, strength=5, weapons=["AK-74 (recoil 3)", "M16A2"], experience=10)


def outcomes(task, levels, *throws):
    return [twilight.roll(task, levels, dice=dice).outcome for dice in throws]


def test_lines_5_to_7_the_tractor():
    """TW-TASK-stages, TW-TASK-no-roll, TW-RULING-37"""
    mechanic = {"Mechanic": 4}
    jobs = [twilight.odds("Mend a vehicle", mechanic, difficulty=each) for each in ("Easy", "Average", "Difficult")]
    assert [each.target for each in jobs] == [8, 4, 2]
    both = "Average: Mechanic then Difficult: Mechanic"
    assert twilight.odds(both, mechanic).success == Fraction(4, 10) * Fraction(2, 10)
    assert outcomes(both, mechanic, (4, 2), (4, 3)) == ["success", "failure"]
    assert twilight.roll(both, mechanic, dice=(5, 1)).dice == (5,)
    assert twilight.odds("Average: Mechanic then impossible", mechanic).success == 0
    assert outcomes("Average: Mechanic then impossible", mechanic, (1,)) == ["failure"]


@pytest.mark.parametrize(("difficulty", "target"), [("Difficult", 2), ("Average", 4), ("Easy", 8)])
def test_line_12_mechanic_4(difficulty, target):
    """TW-TASK-roll, TW-TASK-easy, TW-TASK-average, TW-TASK-difficult, TW-TASK-notation"""
    task, levels = f"{difficulty}: Mechanics", {"Mechanic": 4}
    assert twilight.odds(task, levels).target == target
    assert outcomes(task, levels, (target,), (target + 1,)) == ["success", "failure"]


def test_line_13_the_door():
    """TW-TASK-asset"""
    assert twilight.odds("Difficult: Strength", {"Strength": 7}).target == 3
    assert outcomes("Difficult: Strength", {"Strength": 7}, (3,), (4,)) == ["success", "failure"]


@pytest.mark.parametrize(
    ("rule", "task", "levels", "target"),
    [
        ("TW-ASSET-and", "Difficult: Computer and Electronics", {"Computer": 6, "Electronics": 3}, 1),
        ("TW-ASSET-or", "Easy (Biology or Medical)", {"Biology": 2, "Medical": 4}, 8),
        ("TW-ASSET-alternatives", "Average: Civil Engineer or Difficult: Combat Engineer", {"CVE": 3, "CBE": 8}, 4),
        ("TW-RULING-6", "Average: Civil Engineer or Difficult: Combat Engineer", {"CVE": 5, "CBE": 8}, 5),
        ("TW-ASSET-sum", "Difficult: (AGL + Thrown Weapon)", {"AGL": 6, "Thrown Weapon": 3}, 4),
        ("TW-ASSET-mean", "Difficult: (Metallurgy + Mechanic) ÷ 2", {"Metallurgy": 5, "Mechanic": 6}, 2),
        ("TW-RULING-3", "Easy: mean of Metallurgy and Mechanic", {"Metallurgy": 3, "Mechanic": 4}, 7),
        ("TW-TASK-custom", "1/3: Mechanic", {"Mechanic": 7}, 2),
        ("TW-TASK-custom", "Very difficult: Mechanic", {"Mechanic": 7}, 2),
        ("TW-TASK-custom", "1.5: Mechanic", {"Mechanic": 7}, 10),
        ("TW-OPP-compete", "Difficult: (Intelligence and Education)", {"INT": 8, "EDU": 5}, 2),
    ],
)
def test_lines_14_to_19_targets(rule, task, levels, target):
    assert twilight.odds(task, levels).target == target


def test_line_18_holding_a_door():
    """TW-OPP-prevent, TW-OPP-prevent-auto"""
    stronger = twilight.roll("Average: Strength", {"Strength": 8}, against=5, dice=(3,))
    assert (stronger.target, stronger.outcome) == (3, "success")
    assert twilight.roll("Average: Strength", {"Strength": 5}, against=8, seed=1) == twilight.Rolled(
        None, "failure", (), ()
    )


def contest(kind, *dice):
    table = begin(sheet("First", intelligence=2), sheet("Second", intelligence=4))
    rule(table, "contest", contest=kind, task="Average: INT", who=["first", "second"])
    for who, face in zip(["first", "second"] * 2, dice, strict=False):
        rule(table, "contend", who=who, dice=[face])
    return table


def test_line_20_is_won_by_the_second_whatever_the_book_says():
    """TW-OPP-compete, TW-RULING-11"""
    (shown,) = view(contest("compete", 2, 3)).contests
    assert [(each.words, each.won) for each in shown.entrants] == [
        ("a success exactly", False),
        ("a success by 1", True),
    ]


def test_line_21_a_race_is_rolled_again_on_a_tie():
    """TW-OPP-race, TW-OPP-race-tie"""
    lines = texts(contest("race", 5, 7, 4, 9))
    assert "First and Second tie, and roll again." in lines
    assert lines[-1] == "First wins."


def test_line_22_outstanding_success():
    """TW-OUTCOME-outstanding, TW-OUTCOME-outstanding-effect"""
    assert outcomes("Average: 8", {}, (2,), (4,), (5,)) == ["outstanding", "outstanding", "success"]
    assert "as the referee sees fit" in twilight.roll("Average: 8", {}, dice=(2,)).consequences[0]
    assert twilight.roll("Average: 8", {}, dice=(5,)).consequences == ()


def test_line_24_catastrophic_failure():
    """TW-OUTCOME-check, TW-OUTCOME-catastrophic, TW-OUTCOME-averted"""
    assert outcomes("Average: 3", {}, (7, 4), (7, 3)) == ["catastrophic", "failure"]
    assert twilight.roll("Average: 3", {}, dice=(6, 10)) == twilight.Rolled(3, "failure", (6,), ())


def test_line_25_a_geologist_breaks_no_leg():
    """TW-OUTCOME-harmless"""
    assert twilight.roll("geo-coal-iron", {"Geology": 1}, dice=(10, 10)) == twilight.Rolled(1, "failure", (10,), ())


def test_line_50_a_melee_speciality():
    """TW-EXPERT-melee-damage, TW-EXPERT-melee-others, TW-RULING-5"""
    table = begin(
        sheet("Kim", skills={"Armed": 7, "Unarmed": 5}, strength=6, weapons=["Knife", "Machete (speciality)"])
    )
    held = {
        name: ask(table, "rank", task="melee-disarm", weapon=name).rows[0].prospect
        for name in (None, "Knife", "Axe", "Bare hands")
    }
    assert [each.target for each in held.values()] == [7, 3, 3, 5]
    assert [each.notes for each in held.values()] == [["The speciality adds 4 to damage."], [], [], []]
    assert ask(table, "rank", task="Average: Melee Combat (Armed: Club)").rows[0].prospect.target == 3


def expert():
    table = begin(VANNA)
    rule(table, "lull")
    rule(table, "buy", who="vanna", expertise={"AK-74": 1})
    return table


def test_line_71_vanna_pays_10_and_not_9():
    """TW-EXPERT-arms-1, TW-RULING-26"""
    assert points(expert(), "vanna") == (0, 0, 0, {})
    poorer = begin(VANNA | {"experience": 9})
    rule(poorer, "lull")
    with pytest.raises(Refusal, match="costs 10 points, and there are 9"):
        rule(poorer, "buy", who="vanna", expertise={"AK-74": 1})


def test_line_71_vanna_hits_on_9_with_her_own_rifle_alone():
    """TW-EXPERT-arms-auto-miss, TW-EXPERT-arms-weapon, TW-RULING-25: the D10 of the example, not the table's D20."""
    table, two = expert(), {"difficulty": "Average", "shots": 2}
    assert rolled(table, "vanna", "fire", 9, 10, weapon="AK-74", **two).summary == "1 hit from 2 shots"
    assert rolled(table, "vanna", "fire", 9, 10, weapon="M16A2", **two).summary == "0 hits from 2 shots"


def test_line_71_vanna_handles_the_recoil_of_two_shots():
    """TW-EXPERT-arms-recoil, TW-EXPERT-arms-neutral"""
    table = expert()
    notes = [ask(table, "rank", task="fire", difficulty="Average", shots=n).rows[0].prospect.notes[-1] for n in (2, 3)]
    assert notes[0] == "Recoil 6 is within Strength 6."
    assert notes[1].startswith("Recoil 9 is too much for Strength 6")
    assert character(table, "vanna").sheet.skills == {"Small Arms (Rifle)": 10}
    assert ask(table, "rank", task="Average: Strength").rows[0].prospect.target == 5


@pytest.mark.parametrize(
    ("skill", "level", "wanted", "had", "left"),
    [("Mechanic", 4, 5, 5, 0), ("Mechanic", 3, 5, 9, 0), ("Small Arms (Rifle)", 4, 5, 6, 1)],
)
def test_lines_87_and_89_buying_levels(skill, level, wanted, had, left):
    """TW-XP-cost, TW-XP-sequence, TW-XP-save"""
    table = begin(sheet("Monk", skills={skill: level}, experience=had))
    rule(table, "lull")
    rule(table, "buy", who="monk", levels={skill: wanted})
    assert (character(table, "monk").sheet.skills, points(table, "monk")) == ({skill: wanted}, (0, left, 0, {}))


def test_line_91_initiative():
    """TW-INIT-cost"""
    table = begin(sheet("Monk", initiative=1, initiative_points=20))
    rule(table, "lull")
    for level, left in ((2, 16), (3, 7)):
        rule(table, "buy", who="monk", levels={"Initiative": level})
        assert (character(table, "monk").sheet.initiative, points(table, "monk")[2]) == (level, left)


@pytest.mark.parametrize(("size", "gain"), [(2, 3), (3, 1), (5, 1), (6, None)])
def test_lines_94_and_95_a_class(size, gain):
    """TW-TEACH-small-class, TW-TEACH-large-class, TW-TEACH-class-size, TW-TEACH-subject-xp, TW-TEACH-task"""
    students = [f"s{n}" for n in range(size)]
    table = begin(sheet("Tutor", skills={"Instruction": 5, "Mechanic": 8}), *map(sheet, students))
    if gain is None:
        with pytest.raises(Refusal, match="With Instruction 5, Tutor cannot teach 6 students"):
            rule(table, "teach", who="tutor", subject="Mechanic", students=students)
        return
    rule(table, "teach", who="tutor", subject="Mechanic", students=students)
    rule(table, "lesson", who="tutor", days=7)
    rule(table, "roll", who="tutor", dice=[5])
    assert [points(table, each) for each in students] == [(0, 0, 0, {"Mechanic": gain})] * size
