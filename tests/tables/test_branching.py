"""A branch is a new game with the past of another, and no way into that one's secrets."""

import json

import pytest

from tests.tables.parley import act, parley, texts, told
from tests.tables.seated import begin, new_table
from timescoop.engine.errors import BadInput
from timescoop.tables import agreement
from timescoop.tables.copying import branch
from timescoop.tables.errors import NotAllowed
from timescoop.tables.hall import Hall
from timescoop.tables.showing import log, status
from timescoop.tables.wishes import Rewind

pytestmark = pytest.mark.usefixtures("with_parley")


def branched(table, seat="ann", line=None):
    return branch(Hall(table.store), table, seat, len(log(table, seat)) if line is None else line)


def everything_saved(table):
    return json.dumps([(step.events, position) for step, position in table.store.story(table.id, table.number)])


def test_a_branch_has_the_past_up_to_its_line_and_leaves_the_original_alone(tmp_path):
    table = parley(tmp_path)
    act(table, "ann", 2)
    act(table, "bob", 1)
    before = told(table, "ann"), everything_saved(table)

    made = branched(table, line=2)
    assert texts(made)[:2] == ["ann has bid.", "The bid is 2."]
    assert texts(made)[-1] == "This game branches here from “Parley”, with fresh dice."
    assert (status(made, "bob").name, status(made, "bob").due) == ("Parley (branch at Round 1)", ["bob"])
    act(made, "bob", 0)

    assert "The bids are shown: {'ann': '2', 'bob': '0'}." in texts(made)
    assert (told(table, "ann"), everything_saved(table)) == before
    assert branched(made).record.name == "Parley (branch at Round 2)"


def test_a_branch_of_a_running_game_draws_the_secrets_afresh_and_has_no_trace_of_the_seed(tmp_path):
    table = parley(tmp_path, seed=987654321987)
    act(table, "bob", 1)

    branches = [branched(table) for _ in range(30)]

    assert {made.match.state.bids["bob"] for made in branches} == {"0", "1", "2"}
    assert len({made.dice.seed for made in branches}) == 30
    assert "987654321987" not in everything_saved(branches[0])
    assert "The bid is 1." not in everything_saved(branches[0])


def test_going_back_inside_a_branch_finds_no_secret_either(tmp_path):
    table = parley(tmp_path, bob="human")
    act(table, "bob", 1)
    made, bids = branched(table), set()

    for _ in range(30):
        agreement.propose(made, "ann", made.seq("ann"), Rewind(kind="rewind", line=1))
        agreement.vote(made, "bob", made.position.proposal.id, agree=True)
        bids.add(made.match.state.bids["bob"])

    assert bids == {"0", "1", "2"}


@pytest.mark.parametrize("over", [False, True])
def test_the_referee_or_anyone_after_the_end_branches_with_the_true_secrets_but_other_dice(tmp_path, over):
    table = parley(tmp_path, refereed=True, seed=987654321987)
    act(table, "bob", 1)
    if over:
        agreement.concede(table, "ann", table.seq("ann"))

    branches = [branched(table, *(("ann", 1) if over else ("referee", 2))) for _ in range(10)]

    assert {made.match.state.bids["bob"] for made in branches} == {"1"}
    assert "987654321987" not in everything_saved(branches[0])


def test_the_energy_unit_is_hidden_anew(tmp_path):
    table = begin(new_table(tmp_path))

    places = {branched(table, "heroes").match.state.secret for _ in range(12)}

    assert len(places) > 1
    assert places <= table.match.state.markers.keys()


def test_a_branch_cannot_be_made_through_eyes_that_no_person_has_or_from_nowhere(tmp_path):
    table = parley(tmp_path, bob="random")

    with pytest.raises(NotAllowed, match="keeps its secrets"):
        branched(table, "bob")
    with pytest.raises(BadInput, match="no seat called 'referee'"):
        branched(table, "referee")
    with pytest.raises(BadInput, match="no line 9"):
        branched(table, line=9)
    agreement.concede(table, "ann", table.seq("ann"))
    with pytest.raises(BadInput, match="over at that point"):
        branched(table)

    assert len(Hall(table.store).listed()) == 1
