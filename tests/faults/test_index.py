"""The index cannot fall behind the tests."""

import re
from pathlib import Path

import pytest

from tests.faults.games import EXAMPLES
from tests.faults.index import ROWS, named_in

ROOT = Path(__file__).parents[2]


def defined_in(file):
    names = re.findall(r"^def (test_\w+)", file.read_text("utf-8"), re.MULTILINE)
    return {f"{file.relative_to(ROOT).as_posix()}::{name}" for name in names}


@pytest.mark.parametrize("fault", ROWS)
def test_a_fault_names_tests_that_exist_and_leaves_out_no_game(fault):
    row = ROWS[fault]
    tests = named_in(row)

    assert tests
    assert [test for test in tests if test not in defined_in(ROOT / test.partition("::")[0])] == []
    assert row.keys() <= {"try", "result", "all", "shared", *EXAMPLES}
    assert row.get("all") or row.get("shared") or all(row.get(game) for game in EXAMPLES)


def test_every_test_of_a_fault_is_in_the_index():
    files = {*Path(__file__).parent.glob("test_*.py"), ROOT / "tests/browser/test_faults.py"} - {Path(__file__)}

    assert set().union(*map(defined_in, files)) - set().union(*map(named_in, ROWS.values())) == set()
