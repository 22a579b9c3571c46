import pytest

from timescoop.engine.errors import BadInput
from timescoop.engine.forms import Blank, Entry, Form, filled

MOODS = [Entry(id="calm", label="Calm"), Entry(id="very-cross", label="Very cross")]
BLANKS = [
    Blank(name="hits", label="Hits", kind="number", value=2, low=1, high=9),
    Blank(name="prone", label="Prone", kind="flag", value=False),
    Blank(name="mood", label="Mood", kind="pick", value="calm", choices=MOODS),
    Blank(name="moods", label="Moods", kind="picks", value=[], choices=MOODS),
    Blank(name="name", label="Name", kind="text", value="Jo"),
    Blank(name="to", label="Place", kind="point"),
]
FORMS = [Form(id="edit-jo", group="Models", subject="Jo", verb="Edit", blanks=BLANKS)]


def test_only_the_values_that_differ_are_kept():
    given = {"hits": 2, "prone": True, "Mood": "Very Cross", "moods": ["calm", "CALM"], "name": " Jo ", "to": [1, 2]}

    form, values = filled(FORMS, "edit-jo", given)

    assert (form.id, values) == ("edit-jo", {"prone": True, "mood": "very-cross", "moods": ["calm"], "to": [1, 2]})


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"hits": 10}, "from 1 to 9"),
        ({"hits": True}, "from 1 to 9"),
        ({"hits": 2.5}, "from 1 to 9"),
        ({"prone": 1}, "true or false"),
        ({"mood": "clam"}, "calm"),
        ({"moods": [1]}, "a list"),
        ({"name": " "}, "from 1 to 200"),
        ({"to": [1]}, "a pair"),
        ({"to": None}, "a pair"),
        ({"hit": 3}, "hits"),
    ],
)
def test_a_value_that_does_not_fit_its_blank_is_refused(given, words):
    with pytest.raises(BadInput, match=words):
        filled(FORMS, "edit-jo", {"to": [1, 2], **given})


def test_a_blank_with_no_value_must_be_filled_in():
    with pytest.raises(BadInput, match="Place is not filled in"):
        filled(FORMS, "edit-jo", {"hits": 3})
