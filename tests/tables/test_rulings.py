import pytest

from tests.tables.parley import act, answer, parley, play_round, points, rolls, texts, told, wish, with_real_dice
from tests.tables.seated import reopened
from timescoop.engine.errors import BadInput, IllegalMove
from timescoop.tables.errors import NotAllowed, Stale
from timescoop.tables.rewinding import undo
from timescoop.tables.seating import hand_over
from timescoop.tables.showing import log, status

pytestmark = pytest.mark.usefixtures("with_parley")
POSITION = {"view", "decision", "due", "result"}


def position(table):
    return [status(table, seat).model_dump(include=POSITION) for seat in table.names]


def after_a_round(folder):
    table = with_real_dice(parley(folder, refereed=True))
    play_round(table, ann=9, bob=2)
    return table


def first_roll(table):
    return rolls(table, "referee")[0].n


@pytest.mark.parametrize(
    "ruling",
    [
        lambda table: {"kind": "amend", "form": "bob", "values": {"points": 1}},
        lambda table: {"kind": "amend", "form": "bob", "values": {"points": 2}},
        lambda table: {"kind": "amend", "form": "omen", "values": {"omen": 3}},
        lambda table: {"kind": "overrule", "line": first_roll(table), "faces": "1"},
        lambda table: {"kind": "verdict", "winner": "bob"},
        lambda table: {"kind": "rewind", "line": 0},
    ],
)
def test_a_ruling_is_logged_survives_a_restart_and_can_be_undone(tmp_path, ruling):
    table = after_a_round(tmp_path)
    before, lines = position(table), len(log(table, "referee"))

    wish(table, "referee", **ruling(table))
    assert position(table) != before
    assert texts(table, "referee")[lines].startswith("Referee: ")
    again = reopened(tmp_path, table)
    assert told(again, "referee") == told(table, "referee")

    undo(again, "referee", again.seq("referee"))
    assert position(again) == before


@pytest.mark.parametrize(
    ("ruling", "words"),
    [
        ({"kind": "amend", "form": "bob", "values": {"points": 3}}, "from 0 to 2"),
        ({"kind": "amend", "form": "bob", "values": {"points": 0}}, "Nothing would change"),
        ({"kind": "amend", "form": "bobb"}, "bob"),
        ({"kind": "overrule", "line": 1, "faces": "3"}, "not a roll"),
        ({"kind": "overrule", "line": 999, "faces": "3"}, "not a roll"),
        ({"kind": "roll", "dice": "2d6", "faces": "7 1"}, "no 7"),
        ({"kind": "verdict", "winner": "referee"}, "side"),
        ({"kind": "rewind", "line": 999}, "nothing to go back over"),
    ],
)
def test_a_ruling_that_cannot_be_made_changes_nothing(tmp_path, ruling, words):
    table = after_a_round(tmp_path)
    before = told(table, "referee")

    with pytest.raises((BadInput, IllegalMove), match=words):
        wish(table, "referee", **ruling)

    assert told(table, "referee") == before


def test_an_overruled_roll_changes_what_followed_and_keeps_the_other_dice(tmp_path):
    table = parley(tmp_path, refereed=True)
    act(table, "ann", 0)
    act(table, "bob", 0)
    ann, bob = rolls(table, "referee")
    face = 1 if points(table)["ann"] else 8

    wish(table, "referee", "overrule", line=ann.n, faces=[face])

    again = [(each.thrown.faces, each.thrown.typed) for each in rolls(table)[2:]]
    assert again == [((face,), True), (bob.thrown.faces, False)]
    assert points(table) == {"ann": int(face == 8), "bob": int(bob.thrown.faces[0] >= 8)}


def test_a_change_in_the_middle_of_a_question_leaves_it_open(tmp_path):
    table = with_real_dice(parley(tmp_path, refereed=True, lucky=["bob"]))
    play_round(table, ann=9, bob=2)
    seq = table.seq("bob")

    wish(table, "referee", "amend", form="bob", values={"points": 1})
    with pytest.raises(Stale):
        table.play("bob", seq, {"kind": "reply", "pick": 1})
    act(table, "bob", "reply", pick=1)
    act(table, "bob", "dice", faces=[1])

    assert points(table) == {"ann": 1, "bob": 1}


def test_what_is_changed_in_the_middle_of_a_move_ends_up_as_it_was_asked_for(tmp_path):
    table = with_real_dice(parley(tmp_path, refereed=True, lucky=["bob"]))
    play_round(table, ann=9, bob=2)
    assert points(table)["ann"] == 1

    wish(table, "referee", "amend", form="ann", values={"points": 0})

    assert points(table)["ann"] == 0
    assert "The table has changed since the last move began, so it returns to its start." in texts(table)


def test_a_free_roll_adds_its_bonus_and_says_why(tmp_path):
    table = parley(tmp_path, refereed=True)

    wish(table, "referee", "roll", dice="2d10 + 3", why="the weather", faces="0 4")

    assert texts(table, "spectator") == ["Referee: A free roll of 2D10+3 (the weather) comes to 17."]


def test_a_hidden_roll_leaves_no_trace_and_nor_does_taking_it_back(tmp_path):
    table = parley(tmp_path, refereed=True)
    act(table, "ann", 1)
    wish(table, "bob", "verdict")
    before = [told(table, seat) for seat in ("ann", "bob", "spectator")]

    wish(table, "referee", "roll", dice="d6", hidden=True)
    assert (len(rolls(table, "referee")), [told(table, seat) for seat in ("ann", "bob", "spectator")]) == (1, before)
    undo(table, "referee", table.seq("referee"))
    assert [told(table, seat) for seat in ("ann", "bob", "spectator")] == before


def test_a_hidden_change_leaves_no_trace_and_nor_does_taking_it_back(tmp_path):
    table = after_a_round(tmp_path)
    before = told(table, "ann")

    wish(table, "referee", "amend", form="omen", values={"omen": 4})
    assert (status(table, "referee").view.omen, told(table, "ann")) == (4, before)
    undo(table, "referee", table.seq("referee"))
    assert (status(table, "referee").view.omen, told(table, "ann")) == (None, before)


def test_a_player_s_hidden_roll_is_agreed_in_the_open_and_seen_by_them_alone(tmp_path):
    table = parley(tmp_path)
    wish(table, "ann", "roll", dice="d6", why="my plan", hidden=True)

    answer(table, "bob")

    assert (len(rolls(table, "ann")), rolls(table, "bob")) == (1, [])
    assert texts(table, "bob")[-1] == "By agreement: A hidden roll of 1D6 is made."
    assert "my plan" not in str(told(table, "bob"))


def test_a_referee_may_be_added_and_sent_away_unless_the_game_needs_one(tmp_path):
    table = parley(tmp_path)
    hand_over(table, "referee", "guest")
    assert status(table, "ann").voters == ["bob", "referee"]

    hand_over(table, "referee", "nobody")

    assert status(table, "ann").voters == ["bob"]
    with pytest.raises(NotAllowed):
        wish(table, "referee", "verdict")
    with pytest.raises(BadInput, match="without its referee"):
        hand_over(parley(tmp_path, refereed=True), "referee", "nobody")
