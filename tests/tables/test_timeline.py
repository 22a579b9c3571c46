"""Any moment can be looked at again, as the seat saw it then, and the log's shape is told without its secrets."""

from random import Random

import pytest

from tests.tables.parley import PARLEY, act, answer, parley, play_round, wish, with_real_dice
from tests.tables.seated import begin, new_table, play_any
from tests.tables.test_anything import do_anything
from tests.tables.test_exports import copied
from timescoop.engine.errors import BadInput, Refusal
from timescoop.tables import showing
from timescoop.tables.agreement import concede
from timescoop.tables.rewinding import undo
from timescoop.tables.showing import log, status
from timescoop.tables.timeline import explain, outline, seek

pytestmark = pytest.mark.usefixtures("with_parley")


def look(now):
    return now.model_dump_json(include={"view", "due", "result", "log"})


def moments(table, seat):
    found = [seek(table, seat, 0)]
    while found[-1].next is not None:
        found.append(seek(table, seat, found[-1].next))
    return found


def shape(table, seat="ann"):
    found = outline(table, seat)
    return [(each.title, each.line) for each in found.chapters], [(each.first, each.last) for each in found.abandoned]


def rewind(table, line):
    wish(table, "ann", "rewind", line=line)
    answer(table, "bob")


@pytest.mark.parametrize("seed", range(6))
def test_whatever_was_done_each_moment_is_as_the_seat_saw_it_and_they_make_up_its_log(tmp_path, seed):
    table, random = parley(tmp_path, refereed=True, lucky=["ann", "bob"], seed=seed), Random(seed)
    saw = {seat: {} for seat in ("ann", "referee", "spectator")}
    for _ in range(40):
        do_anything(tmp_path, table, random, 1)
        for seat, seen in saw.items():
            seen[status(table, seat).log] = look(status(table, seat))
    if table.match.result:
        wish(table, "referee", "rewind", line=0)
    for seat, seen in saw.items():
        found = moments(table, seat)
        assert {line: look(seek(table, seat, line).status) for line in seen} == seen
        assert [line for each in found for line in each.lines] == log(table, seat)
        assert [each.previous for each in found] == [None, *(each.status.log for each in found[:-1])]


def test_a_line_in_the_middle_of_a_move_gives_the_moment_before_it(tmp_path):
    table = parley(tmp_path)
    act(table, "ann", 2)
    assert [seek(table, "ann", line).status.view.bids for line in range(3)] == [{}, {}, {"ann": "2"}]
    with pytest.raises(BadInput, match=r"no line 3\. Pick one from 0 to 2"):
        seek(table, "ann", 3)


def test_a_moment_that_waits_on_a_question_is_shown_half_made_without_running_a_rule(tmp_path, monkeypatch):
    table = with_real_dice(parley(tmp_path, lucky=["bob"]))
    play_round(table, ann=9, bob=1)
    line = status(table, "bob").log
    act(table, "bob", "reply", pick=1)
    for name in ("apply", "next_step"):
        monkeypatch.setattr(PARLEY, name, None)
    then = seek(table, "bob", line).status
    assert (then.view.points, then.view.round, then.due) == ({"ann": 1, "bob": 0}, 1, ["bob"])
    assert (then.decision, then.can_undo) == (None, False)
    with pytest.raises(Refusal, match="moved on"):
        table.play("bob", then.seq, {"kind": "0"})


def test_secrets_are_kept_until_the_game_is_over(tmp_path):
    table = parley(tmp_path)
    act(table, "ann", 2)
    assert [seek(table, seat, 1).status.view.bids for seat in ("bob", "spectator")] == [{"ann": "?"}] * 2
    concede(table, "bob", table.seq("bob"))
    assert [seek(table, seat, 1).status.view.bids for seat in ("bob", "spectator")] == [{"ann": "2"}] * 2
    assert [each.conceded for each in seek(table, "bob", 1).status.seats] == [False, False]


def test_a_seat_that_came_late_can_look_back_to_before_it_came(tmp_path):
    table = parley(tmp_path, refereed=True)
    act(table, "ann", 2)
    act(table, "referee", "admit")
    assert [each.id for each in seek(table, "zoe", 1).status.seats] == ["ann", "bob", "referee"]


def test_the_outline_follows_the_line_that_was_played_even_back_into_an_abandoned_one(tmp_path):
    table = with_real_dice(parley(tmp_path))
    ends = []
    for _ in range(2):
        play_round(table, ann=1, bob=1)
        ends.append(status(table, "ann").log)
    chapters = [("Round 1", 0), ("Round 2", ends[0]), ("Round 3", ends[1])]
    assert shape(table) == (chapters, [])

    rewind(table, ends[0])
    assert shape(table) == (chapters[:2], [(ends[0] + 1, status(table, "ann").log - 1)])
    assert seek(table, "ann", ends[1]).chapter == "Round 3"

    rewind(table, ends[1])
    assert shape(table) == (chapters, [(ends[1] + 1, status(table, "ann").log - 1)])


def test_a_chapter_that_an_overruled_roll_opens_again_is_listed_once(tmp_path):
    table = with_real_dice(parley(tmp_path, refereed=True))
    play_round(table, ann=1, bob=1)
    wish(table, "referee", "overrule", line=status(table, "referee").log, faces=[9])
    assert shape(table)[0] == [("Round 1", 0), ("Round 2", status(table, "ann").log)]


def test_hidden_steps_leave_no_trace_in_any_moment_or_in_the_outline(tmp_path):
    def played(folder, seed, bid, secretive):
        table = parley(folder, refereed=True, seed=seed, cy="guest")
        for seat, move in (("ann", bid), ("bob", 1)):
            if secretive:
                act(table, "referee", "omen")
                wish(table, "referee", "roll", dice="d6", hidden=True)
                undo(table, "referee", table.seq("referee"))
            act(table, seat, move)
        undo(table, "bob", table.seq("bob"))
        return table

    def learnt(table, seat):
        return [each.model_dump_json() for each in (outline(table, seat), *moments(table, seat))]

    plain, secretive = played(tmp_path / "a", 1, 0, False), played(tmp_path / "b", 2, 2, True)
    for seat in ("bob", "spectator"):
        assert learnt(plain, seat) == learnt(secretive, seat)
    assert [len(outline(secretive, seat).abandoned) for seat in ("bob", "referee")] == [1, 3]


def test_a_battle_and_a_player_s_export_of_it_replay_alike_and_tell_of_a_model_as_it_was(tmp_path):
    table, random, saw = begin(new_table(tmp_path)), Random(1), {}
    for _ in range(12):
        now = status(table, "heroes", options=False)
        saw[now.log] = look(now), showing.explain(table, "heroes", {"model": "liz"})
        play_any(table, random)
    for each in (table, copied(table, "heroes")):
        again = {
            at: (look(seek(each, "heroes", at).status), explain(each, "heroes", at, {"model": "liz"})) for at in saw
        }
        assert again == saw
    assert shape(copied(table, "heroes"), "heroes") == shape(table, "heroes")
