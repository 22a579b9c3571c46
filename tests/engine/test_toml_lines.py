import tomllib
from pathlib import Path

import pytest

import timescoop
from timescoop.engine.toml_lines import Lines

# Each number is the line that it is on.
AWKWARD = '''a = 1 # [not] = "a table"
text = """
[[decoy]] \\""" a = 0
""""
"b.c" . 'd' = 5
raw = \'\'\' ' # [
\'\'\'\'\'
when = 1979-05-27 07:32:00
list = [ # ]
  10, "],", [10],
  { e = 11, f.g = [
    12,
  ] }, [], {},
  14 ]
[[rows]]
n = 16
[[rows.cells]]
n = 18
[[rows]]
[rows.more]
n = 21
[[ rows . cells ]]
[[rows.cells]]
"\\u0041" = 24
'''


def leaves(value, location=()):
    if isinstance(value, dict | list):
        for step, inside in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(inside, (*location, step))
    else:
        yield location, value


def test_each_value_is_found_on_its_line_whatever_surrounds_it():
    numbers = {location: value for location, value in leaves(tomllib.loads(AWKWARD)) if isinstance(value, int)}
    assert len(numbers) == 11
    assert {location: Lines(AWKWARD).of(location) for location in numbers} == numbers


@pytest.mark.parametrize(("location", "line"), [(("rows", 1, "n"), 19), (("list", 3, "x", 0), 11), (("x",), None)])
def test_what_is_not_written_takes_the_line_of_what_should_hold_it(location, line):
    assert Lines(AWKWARD).of(location) == line


def test_every_number_in_the_built_in_content_is_on_the_line_given():
    for path in Path(timescoop.__file__).parent.glob("*/content/**/*.toml"):
        text = path.read_text("utf-8")
        lines, written = Lines(text), text.split("\n")
        for location, value in leaves(tomllib.loads(text)):
            assert type(value) is not int or str(value) in written[lines.of(location) - 1], (path, location)
