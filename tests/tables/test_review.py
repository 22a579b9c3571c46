"""After the game. In Parley a D10 with no bid succeeds 3 times in 10, so each roll's variance is 0.21."""

from math import erf, sqrt

import pytest

from tests.tables.parley import act, parley, play_round, rolls, wish, with_real_dice
from tests.tables.seated import new_table
from tests.tables.test_exports import copied
from timescoop.tables.agreement import concede
from timescoop.tables.computer import bot_due, play_bot
from timescoop.tables.errors import NotAllowed
from timescoop.tables.luck import verdict
from timescoop.tables.review import review
from timescoop.tables.showing import log, status
from timescoop.tables.timeline import seek

pytestmark = pytest.mark.usefixtures("with_parley")


@pytest.fixture
def table(tmp_path):
    return with_real_dice(parley(tmp_path, refereed=True))


def play_rounds(table, *rounds):
    for ann, bob in rounds:
        play_round(table, ann=ann, bob=bob)


def dice(table):
    return review(table, "ann").dice


def test_there_is_no_review_until_the_end_nor_once_the_end_is_taken_back(table):
    with pytest.raises(NotAllowed, match="not over"):
        review(table, "referee")
    play_rounds(table, (9, 1), (9, 1))
    assert [each.seat for each in dice(table)] == ["ann", "bob"]
    wish(table, "referee", "rewind")
    with pytest.raises(NotAllowed, match="not over"):
        review(table, "ann")
    act(table, "bob", "dice", faces=[10])
    assert dice(table)[1].kinds[0].got == 1


def test_each_side_s_dice_are_set_against_their_odds(table):
    play_rounds(table, (8, 1), (1, 7), (2, 7), (3, 7), (10, 2))
    ann, bob = dice(table)
    assert (ann.rolls, ann.typed, ann.surplus, bob.surplus) == pytest.approx((5, 5, 0.5, -1.5))
    assert bob.score == pytest.approx(-1.5 / sqrt(5 * 0.21))
    assert bob.luckier_than == pytest.approx((1 + erf(bob.score / sqrt(2))) / 2)
    assert (ann.verdict, bob.verdict) == ("About as lucky as usual", "Unluckier than 9 games in 10")
    assert [(each.why, each.rolls, each.got, round(each.expected, 9)) for each in ann.kinds] == [("To sway", 5, 2, 1.5)]
    assert [(each.sides, each.counts) for each in bob.faces] == [(10, [1, 1, 0, 0, 0, 0, 3, 0, 0, 0])]


def test_a_few_rolls_get_no_verdict(table):
    play_rounds(table, (10, 1), (10, 1))
    assert [(each.verdict, each.score) for each in dice(table)] == [("Too few rolls to judge", None)] * 2


@pytest.mark.parametrize(
    ("share", "words"),
    [
        (0.69, "About as lucky as usual"),
        (0.89, "Luckier than 8 games in 10"),
        (0.04, "Unluckier than 19 games in 20"),
        (0.999999, "Luckier than 99 games in 100"),
    ],
)
def test_a_verdict_never_claims_more_than_is_so(share, words):
    assert verdict(share) == words


def test_a_reroll_counts_under_the_roll_that_it_was_for(tmp_path):
    table = with_real_dice(parley(tmp_path, lucky=["bob"]))
    play_rounds(table, (1, 2))
    act(table, "bob", "reply", pick=1)
    act(table, "bob", "dice", faces=[9])
    play_rounds(table, (1, 9))
    (kind,) = dice(table)[1].kinds
    assert (kind.why, kind.rolls, kind.got, kind.expected) == ("To sway", 3, 2, pytest.approx(0.9))


def test_what_was_abandoned_overruled_or_rolled_freely_does_not_count(table):
    start = status(table, "referee").log
    play_rounds(table, (9, 9))
    wish(table, "referee", "rewind", line=start)
    play_rounds(table, (1, 2))
    wish(table, "referee", "overrule", line=rolls(table, "referee")[-1].n, faces=[10])
    wish(table, "referee", "roll", dice="3d10")
    play_rounds(table, (3, 8))
    ann, bob = dice(table)
    assert (ann.rolls, ann.kinds[0].got, ann.faces[0].counts) == (2, 0, [1, 0, 1, 0, 0, 0, 0, 0, 0, 0])
    assert (bob.rolls, bob.overruled, bob.surplus, sum(bob.faces[0].counts)) == (1, 1, pytest.approx(0.7), 1)
    assert [each.seat for each in review(table, "ann").turning_points] == ["bob"]


def test_a_player_s_copy_keeps_the_dice_thrown_before_it_was_made(tmp_path):
    table = with_real_dice(parley(tmp_path))
    play_rounds(table, (9, 1))
    copy = copied(table, "ann")
    play_rounds(copy, (9, 1))
    assert dice(copy)[0].surplus == pytest.approx(1.4)


def test_turning_points_are_the_swings_of_whole_moves_named_by_the_seat_s_own_lines(table):
    play_rounds(table, (1, 9), (1, 1), (9, 1), (9, 1))
    # Shares go as 1 more than the points.
    for seat in ("ann", "spectator"):
        found = review(table, seat)
        assert [each.shares["ann"] for each in found.standings] == [0.5, 0.3333, 0.5, 0.6]
        assert [(each.chapter, each.seat, each.before, each.after) for each in found.turning_points] == [
            ("Round 1", "bob", 0.5, 0.6667),
            ("Round 3", "ann", 0.3333, 0.5),
            ("Round 4", "ann", 0.5, 0.6),
        ]
        point = found.turning_points[1]
        assert [seek(table, seat, line).status.view.points["ann"] for line in (point.since, point.line)] == [0, 1]
        assert point.text == "bob has bid. The bids are shown: {'ann': '0', 'bob': '0'}."


def test_the_end_is_no_turning_point_for_a_side_that_was_ahead_whatever_is_logged_after_it(table):
    play_rounds(table, (9, 1), (9, 1))
    wish(table, "referee", "roll", dice="d6")
    found = review(table, "ann")
    assert [each.chapter for each in found.turning_points] == ["Round 1"]
    assert found.standings[-1].line == status(table, "ann").log


def test_a_game_given_up_before_it_began_has_an_empty_review(tmp_path):
    table = new_table(tmp_path)
    concede(table, "heroes", table.seq("heroes"))
    found = review(table, "monsters")
    assert (found.turning_points, [each.verdict for each in found.dice]) == ([], ["No rolls to judge"] * 2)


def test_a_battle_s_rolls_to_hit_match_its_log(tmp_path):
    table = new_table(tmp_path, {"heroes": "greedy", "monsters": "greedy"})
    while bot_due(table):
        play_bot(table)
    found, lines = review(table, "spectator"), log(table, "spectator")
    throws = (each.thrown for each in lines if each.thrown and each.thrown.seat == "monsters")
    hits = expected = last = 0
    for shot in (each for each in throws if each.why.startswith("to hit")):
        (face,), needed = shot.faces, int(shot.needs.rstrip("+"))
        # A re-roll gives up the die that it replaces.
        lost, last = last if shot.why.endswith("again") else 0, face >= needed
        hits += last - lost
        expected += (7 - needed) / 6 - lost
    kind = next(each for each in found.dice[1].kinds if each.why == "To hit")
    assert kind.got == hits > 0
    assert kind.expected == pytest.approx(expected)
    assert 3 <= len(found.turning_points) <= 5
    for point in found.turning_points:
        assert point.text.startswith(
            next(each.text for each in lines[point.since :] if each.rule != "reason" and not each.thrown)
        )
