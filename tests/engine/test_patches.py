import json

from hypothesis import given, settings
from hypothesis import strategies as st

from timescoop.engine.patches import diff, patched

NAMES = st.sampled_from("abcd")
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(0, 2) | NAMES,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(NAMES, inner),
    max_leaves=12,
)
OBJECTS = st.dictionaries(NAMES, VALUES)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(OBJECTS, OBJECTS)
def test_a_patch_gives_the_same_bytes_as_the_new_object_and_leaves_the_old(old, new):
    before = json.dumps(old)

    result = patched(old, json.loads(json.dumps(diff(old, new))))

    assert json.dumps(result) == json.dumps(new)
    assert json.dumps(old) == before


def test_a_patch_holds_only_what_changed():
    old = {"models": {"a": {"at": [1, 2], "hits": 2}, "b": {"at": [3, 4]}}, "gone": 1}
    new = {"models": {"a": {"at": [1, 2], "hits": 1}, "b": {"at": [3, 4]}}}

    assert diff(old, new) == [[["gone"]], [["models", "a", "hits"], 1]]


def test_one_object_in_a_list_is_patched_by_its_index():
    old = {"models": [{"at": [1, 2]}, {"at": [3, 4], "hit": True}]}
    new = {"models": [{"at": [1, 2]}, {"at": [3, 5]}]}

    assert diff(old, new) == [[["models", 1, "hit"]], [["models", 1, "at"], [3, 5]]]
    assert patched(old, diff(old, new)) == new
