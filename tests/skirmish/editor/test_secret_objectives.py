"""A side's secret objective is told to nobody else until the game is over."""

import pytest

from tests.skirmish.editor.drafts import ask, draft, played, saved
from timescoop.skirmish.game import SKIRMISH
from timescoop.tables import exporting, showing
from timescoop.tables.hall import Hall
from timescoop.tables.importing import import_game
from timescoop.tables.store import Store


def plot(place, at, vp=3):
    data = draft(
        zones=[{"id": "spot", "name": place, "at": at, "radius": 2}],
        scoring=[
            {"side": "monsters", "vp": vp, "text": f"Watching {place}", "each": {"who": "monsters"}, "secret": True}
        ],
        exits=[{"by": {"who": "monsters"}, "zone": "spot", "secret": True}],
        objectives=[{"side": "monsters", "text": f"Make for {place}.", "secret": True}],
    )
    won = {
        "id": "there",
        "when": {"who": "monsters", "is": "escaped"},
        "winner": "monsters",
        "text": f"Gone by {place}.",
    }
    data["scenario"]["endings"].append(won | {"secret": True})
    data["scenario"]["sides"][1] |= {"secret": True, "goal": f"Reach {place}.", "briefing": f"It is at {place}."}
    return data


def begun(data, game="skirmish"):
    hall = Hall(Store(None), saved(data))
    table = hall.create(game, {"scenario": "my-scenario"}, {"heroes": "human", "monsters": "human"}, seed=1)
    while not table.match.state.turn:
        seat = table.match.due()[0]
        status = showing.status(table, seat)
        table.play(seat, status.seq, status.decision.options[0].move)
    return hall, table


def told(data, seat, game="skirmish"):
    hall, table = begun(data, game)
    status = showing.status(table, seat).model_dump_json().replace(table.id, "")
    return status, exporting.export(hall, table.id, seat).content


@pytest.mark.parametrize("game", ["skirmish", "companion"])
@pytest.mark.parametrize("seat", ["heroes", "spectator"])
def test_two_games_that_differ_only_in_it_look_the_same_to_the_rest(seat, game):
    assert told(plot("the well", [5, 20]), seat, game) == told(plot("the oak", [30, 22], vp=5), seat, game)


def test_leaving_by_a_secret_way_does_not_name_it():
    data = plot("the well", [18, 33])
    data["scenario"]["zones"][0]["radius"] = 20
    data["scenario"]["endings"].pop()
    data["scenario"]["opens"] = "monsters"
    hall, table = begun(data)
    status = showing.status(table, "monsters")
    leave = next(each for each in status.decision.options if "leave by the well" in each.label)
    table.play("monsters", status.seq, leave.move)
    sent = exporting.export(hall, table.id, "heroes").content.decode()
    assert ('"escaped"' in sent, "spot" in sent, "the well" in sent) == (True, False, False)


def test_its_own_side_is_told():
    view = showing.status(begun(plot("the well", [5, 20]))[1], "monsters").view
    assert (view.objective, view.briefing.sides[1].briefing) == ("Make for the well.", "It is at the well.")
    assert "Gone by the well: a win for The Monsters (secret)." in view.briefing.scoring
    assert [each.name for each in view.fixtures.landmarks] == ["The well"]


def test_the_rest_know_that_there_is_one_and_their_export_opens():
    hall, table = begun(plot("the well", [5, 20]))
    assert "There is a secret objective for The Monsters." in showing.status(table, "heroes").view.briefing.scoring
    copy = import_game(hall, exporting.export(hall, table.id, "heroes").content, "It")
    assert copy.match.state.turn == 1


def test_the_home_page_and_the_scenario_sheet_keep_it_and_the_side_s_own_roster_has_it():
    content = saved(plot("the well", [5, 20]))
    printed = SKIRMISH.preview({"kind": "papers", "setup": {"scenario": "my-scenario"}}, content)
    secrets = [roster.secrets for roster in printed.papers.rosters]
    assert (secrets[0], secrets[1][0], secrets[1][-1]) == ([], "Reach the well.", 'The well: within 2" of (5, 20).')
    printed.papers.rosters[1].secrets = []
    assert "the well" not in (printed.model_dump_json() + SKIRMISH.lobby(content).model_dump_json()).lower()


def test_the_computer_pursues_its_own_and_the_end_shows_it_to_all():
    match = played(plot("the well", [12, 28]), 1)
    assert match.result.ended_by == "there"
    assert "Watching the well" in [each.text for each in SKIRMISH.show(match.view("heroes"), "heroes").sides[1].scores]


def test_a_secret_must_be_someone_s():
    data = draft()
    data["scenario"]["endings"][0]["secret"] = True
    assert [each["text"] for each in ask("look", data=data)["errors"]] == [
        "A secret ending must be someone's; give it a 'winner'."
    ]
