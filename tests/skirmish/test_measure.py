import pytest

from tests.skirmish.scene import EAST, NORTH, at
from timescoop.skirmish.board.measure import gap, in_front, inches, within
from timescoop.skirmish.position.things import Marker


def base(x, y):
    return Marker("base", "search", at(x, y), "heroes")


def test_distance_is_between_the_edges_of_bases_and_within_is_inclusive():
    """SK-RULING-1: 5" by 12" is 13" between centres."""
    assert gap(base(0, 0), base(5, 12)) == 1200
    assert within(base(0, 0), base(5, 12), 1200)
    assert not within(base(0, 0), base(5.01, 12), 1200)


@pytest.mark.parametrize(
    ("facing", "abeam", "behind"), [(EAST, (0, 9), (-1, 900)), (NORTH, (9, 0), (900, -1)), (45, (-9, 9), (-901, 900))]
)
def test_the_boundary_of_the_front_half_is_in_front(facing, abeam, behind):
    """SK-RULING-4"""
    assert in_front((0, 0), facing, abeam)
    assert not in_front((0, 0), facing, behind)


def test_a_length_is_never_shown_as_less_than_it_is():
    """SK-RULING-1"""
    assert [inches(length) for length in (0, 50, 600, 600.001)] == ['0"', '0.5"', '6"', '6.01"']
