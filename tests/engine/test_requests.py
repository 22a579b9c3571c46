from timescoop.engine.dice import ScriptedDice
from timescoop.engine.requests import Call, Pick, Roll, any_at_least, choose, count_at_least, total, total_at_most
from timescoop.engine.run import Run, play


def test_the_shared_readers_count_add_and_compare_inclusively():
    faces = (2, 4, 5)
    assert total(faces) == 11
    assert count_at_least(4)(faces) == 2
    assert (any_at_least(5)(faces), any_at_least(6)(faces)) == (True, False)
    assert (total_at_most(11)(faces), total_at_most(10)(faces)) == (True, False)


def test_a_choice_with_one_answer_is_never_asked():
    run = Run(choose("ann", "topic", "rule", "Which?", [Pick("Only", 7)]), ScriptedDice())
    assert (run.question, run.result) == (None, 7)


def test_a_repeated_call_carries_each_result_into_the_next():
    def shift(so_far, base):
        return so_far * base + (yield Roll(1, total, "rule", "digit"))

    def number():
        return (yield Call(shift, (0, 10), times=3))

    assert play(number(), ScriptedDice(("digit", 4), ("digit", 2), ("digit", 6))) == 426
