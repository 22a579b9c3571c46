import pytest

from tests.tables.parley import act, answer, parley, play_round, points, rolls, texts, told, wish, with_real_dice
from tests.tables.seated import reopened
from timescoop.engine.errors import IllegalMove, NotYourTurn
from timescoop.tables.agreement import concede, foresee, vote
from timescoop.tables.computer import bot_due, play_bot
from timescoop.tables.errors import NotAllowed, Stale
from timescoop.tables.rewinding import undo
from timescoop.tables.seating import hand_over
from timescoop.tables.showing import log, status
from timescoop.tables.wishes import FreeRoll, Rewind

pytestmark = pytest.mark.usefixtures("with_parley")


def after_a_round(folder, **setup):
    table = with_real_dice(parley(folder, **setup))
    play_round(table, **dict.fromkeys(table.sides, 1) | {"ann": 9})
    return table


def test_once_dice_are_rolled_going_back_takes_everyone_s_word(tmp_path):
    table = after_a_round(tmp_path, cy="guest")
    with pytest.raises(IllegalMove, match="others agree"):
        undo(table, "ann", table.seq("ann"))

    wish(table, "ann", "rewind")
    answer(table, "bob")
    assert (points(table)["ann"], status(table, "ann").proposal.waiting) == (1, ["cy"])
    table = reopened(tmp_path, table)
    answer(table, "cy")

    assert status(table, "ann").view.model_dump() == {
        "points": {"ann": 0, "bob": 0, "cy": 0},
        "bids": {"ann": "0", "bob": "?", "cy": "?"},
        "omen": None,
        "round": 1,
    }
    assert texts(table)[-1].startswith("By agreement: Play goes back")


def test_an_agreed_rewind_keeps_the_abandoned_line_and_it_can_be_taken_up_again(tmp_path):
    table = after_a_round(tmp_path)
    before = log(table, "ann")

    wish(table, "ann", "rewind", line=0)
    answer(table, "bob")
    assert (log(table, "ann")[: len(before)], log(table, "ann")[-1].back_to) == (before, 0)
    assert points(table)["ann"] == 0

    wish(table, "ann", "rewind", line=len(before))
    answer(table, "bob")
    assert points(table)["ann"] == 1


def test_going_back_does_not_bring_back_the_same_dice(tmp_path):
    table = parley(tmp_path, bob="random")
    for _ in range(6):
        act(table, "ann", 0)
        play_bot(table)
        wish(table, "ann", "rewind")

    assert len({line.thrown.faces for line in rolls(table) if line.thrown.seat == "ann"}) > 1


@pytest.mark.parametrize(("seat", "words"), [("bob", "Declined by Bob."), ("ann", "Withdrawn by Ann.")])
def test_one_no_ends_a_proposal(tmp_path, seat, words):
    table = after_a_round(tmp_path, cy="guest")
    wish(table, "ann", "rewind")
    answer(table, "cy")

    answer(table, seat, agree=False)

    assert (texts(table)[-1], status(table, "ann").proposal, points(table)["ann"]) == (words, None, 1)


def test_nobody_can_carry_their_own_proposal_or_answer_an_old_one(tmp_path):
    table = after_a_round(tmp_path)
    wish(table, "ann", "verdict")
    old = status(table, "bob").proposal.id
    answer(table, "ann", agree=False)
    wish(table, "ann", "verdict", winner="ann")

    with pytest.raises(Stale):
        answer(table, "ann")
    with pytest.raises(Stale):
        vote(table, "bob", old, True)
    with pytest.raises(NotAllowed):
        answer(table, "spectator")
    with pytest.raises(IllegalMove, match="Another proposal"):
        wish(table, "bob", "verdict")
    assert status(table, "ann").result is None


def test_a_proposal_holds_up_the_computer_and_lapses_when_a_person_plays_on(tmp_path):
    table = parley(tmp_path, cy="random")
    wish(table, "ann", "verdict")
    assert bot_due(table) is None

    act(table, "bob", 0)

    assert (status(table, "ann").proposal, bot_due(table)) == (None, "cy")


def test_where_there_is_a_referee_their_word_is_needed_and_is_enough(tmp_path):
    table = parley(tmp_path, refereed=True)
    wish(table, "ann", "amend", form="ann", values={"points": 1})
    answer(table, "bob")
    assert points(table)["ann"] == 0
    answer(table, "referee", agree=False)

    wish(table, "ann", "amend", form="ann", values={"points": 1})
    answer(table, "referee")

    assert (points(table)["ann"], texts(table)[-1]) == (1, "Referee: ann now has 1.")


def test_an_agreed_change_cannot_be_taken_back_by_one_side(tmp_path):
    table = parley(tmp_path)
    act(table, "ann", 0)
    wish(table, "ann", "amend", form="bob", values={"points": 1})

    answer(table, "bob")

    assert [status(table, seat).can_undo for seat in table.sides] == [False, False]


def test_a_draw_may_be_agreed(tmp_path):
    table = parley(tmp_path)
    wish(table, "ann", "verdict")

    answer(table, "bob")

    result = status(reopened(tmp_path, table), "spectator").result
    assert (result.winner, result.ended_by) == (None, "agreement")
    with pytest.raises(NotYourTurn, match="over"):
        act(table, "bob", 0)


def test_a_side_may_concede_in_the_middle_of_another_s_roll(tmp_path):
    table = with_real_dice(parley(tmp_path))
    act(table, "ann", 0)
    act(table, "bob", 0)

    concede(table, "bob", table.seq("bob"))

    now = status(reopened(tmp_path, table), "ann")
    assert (now.result.winner, now.result.ended_by, now.decision, now.due) == ("ann", "concession", None, [])


def test_with_three_sides_play_goes_on_after_one_concedes_and_it_has_no_say(tmp_path):
    table = parley(tmp_path, cy="guest")
    act(table, "ann", 0)
    act(table, "bob", 0)

    concede(table, "cy", table.seq("cy"))
    assert (status(table, "ann").view.round, status(table, "ann").voters) == (2, ["bob"])
    wish(table, "ann", "verdict")
    with pytest.raises(NotAllowed):
        answer(table, "cy", agree=False)

    concede(table, "ann", table.seq("ann"))
    assert status(table, "cy").result.winner == "bob"


def test_bids_made_at_once_do_not_collide_or_show(tmp_path):
    tables = [parley(tmp_path / str(bid), seed=bid, cy="guest") for bid in (0, 2)]
    for table, bid in zip(tables, (0, 2), strict=True):
        seqs = {seat: table.seq(seat) for seat in table.sides}
        table.play("ann", seqs["ann"], {"kind": str(bid)})
        table.play("bob", seqs["bob"], {"kind": "1"})

    for seat in ("bob", "cy", "spectator"):
        assert told(tables[0], seat) == told(tables[1], seat)
    assert told(tables[0], "ann") != told(tables[1], "ann")


def test_a_late_arrival_gets_a_seat_a_say_and_the_public_log(tmp_path):
    table = parley(tmp_path, refereed=True)
    act(table, "ann", 2)

    act(table, "referee", "admit")
    hand_over(table, "zoe", "guest")
    act(table, "zoe", 1)

    assert texts(table, "zoe") == ["ann has bid.", "Zoe arrives.", "zoe has bid.", "The bid is 1."]
    assert status(table, "ann").voters == ["bob", "zoe", "referee"]


def test_a_wish_can_be_foreseen_and_that_changes_nothing(tmp_path):
    table = parley(tmp_path)
    begun = len(texts(table))
    play_round(with_real_dice(table), ann=9, bob=1)
    before = told(table, "ann")

    back = foresee(table, "ann", Rewind(kind="rewind", line=begun))
    roll = foresee(table, "ann", FreeRoll(kind="roll", dice=" 2d% + 1 "))

    # The notes about real dice come first in the log, and they would still stand.
    assert (back.text, back.line) == ("Play goes back to just before “ann has bid.”", begun)
    assert (roll.throw.dice, roll.throw.sides, roll.line) == (2, 100, None)
    assert told(table, "ann") == before
    with pytest.raises(NotAllowed):
        foresee(table, "spectator", Rewind(kind="rewind", line=0))
