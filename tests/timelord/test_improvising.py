"""What a referee makes up on the spot, and the question of how dangerous it is."""

import pytest

from tests.timelord.tabled import ANN, REFEREE, ask, begin, rule, standoff, view
from timescoop.engine.content_files import parsed
from timescoop.engine.errors import BadInput, IllegalMove, NotYourTurn
from timescoop.engine.estimates import Estimate
from timescoop.tables.hall import Hall
from timescoop.tables.store import Store


def newcomers(table):
    return [each for each in view(table).characters if each.side != "party"]


@pytest.mark.parametrize(
    ("phrase", "names"),
    [
        ("five guards", [f"Guard {n}" for n in range(1, 6)]),
        ("  2 CYBERMEN ", ["Cyberman 1", "Cyberman 2"]),
        ("a dalek", ["Dalek"]),
        ("Auton x2", ["Auton 1", "Auton 2"]),
        ("2x unit soldier", ["UNIT Soldier 1", "UNIT Soldier 2"]),
        ("2\N{MULTIPLICATION SIGN} Ogron", ["Ogron 1", "Ogron 2"]),
        ("A dozen guards", [f"Guard {n}" for n in range(1, 13)]),
        ("the master", ["The Master"]),
        ("Third Doctor", ["Third Doctor"]),
        ("two policemen", ["Policeman 1", "Policeman 2"]),
    ],
)
def test_a_phrase_brings_people_in_at_one_step(phrase, names):
    table = begin()
    rule(table, "add", like=phrase)
    assert [each.name for each in newcomers(table)] == names


@pytest.mark.parametrize(
    ("phrase", "message"),
    [("five gaurds", "Did you mean 'Guard'"), ("500 guards", "limit is 1 to 20"), ("five", "does not say who")],
)
def test_a_phrase_that_cannot_be_meant_is_refused(phrase, message):
    with pytest.raises(BadInput, match=message):
        rule(begin(), "add", like=phrase)


def test_with_no_map_newcomers_stand_two_areas_off_are_numbered_on_and_crowd_no_area():
    table = begin()
    rule(table, "add", like="five guards")
    rule(table, "add", like="two guards")
    ranges = {way.area: way.range for way in ask(table, ANN, "reach", who="leela").ways}
    assert [(each.name, ranges[each.area]) for each in newcomers(table)][3:6:2] == [("Guard 4", 2), ("Guard 6", 3)]
    assert not view(table).scene.mapped
    assert view(table).scene.crowded == []


def test_by_default_guards_spread_their_fire():
    table = standoff()
    targets = {each.plan.target for each in view(table).fight.fighters if each.id.startswith("guard")}
    assert targets == {"leela", "harry-sullivan"}


def test_an_ability_that_nobody_has_can_be_called_on_as_its_parent_alone():
    rows = {row.ability: row for row in ask(begin(), REFEREE, "call", who=["leela"], other="escapology").rows}
    assert (rows["Escapology"].parent, rows["Escapology"].totals) == ("Control", [5])


def duel(attacker, victim):
    table = begin(party=[{"character": "Leela", "player": "Ann"}, {"character": "Ace", "player": "Bob"}])
    rule(table, "recast", who=["leela", "ace"], here=False)
    rule(table, "add", sheet={"name": "Victim", **victim}, side="party", area="4")
    rule(table, "add", sheet={"name": "Killer", **attacker}, area="5")
    return table


def test_danger_agrees_with_a_fight_that_can_be_worked_out_by_hand():
    """One shot, and then nothing that can hurt. Attack 6 against a dodging 3 + 3 + 1 hits 5/9 of the time.

    Its 4 Wounds overcome Strength 4 in 5/6 of those, and cannot kill.
    """
    gun = {"name": "Dart", "kind": "bow", "wounds": 4, "range": 2, "shots": 1}
    table = duel({"control": 6, "hands": False, "weapons": [gun]}, {"strength": 4})
    danger = ask(table, REFEREE, "danger", fights=400, dodging=["victim"])
    victim, killer = danger.risks
    assert victim.wounded.low < 5 / 9 < victim.wounded.high
    assert victim.knocked_out.low < 25 / 54 < victim.knocked_out.high
    assert (danger.fights, victim.killed.p, killer.wounded.p) == (400, 0, 0)
    assert {each.side: each.chance.p for each in danger.endings}["foes"] == victim.knocked_out.p


def test_danger_counts_a_sure_kill_and_changes_nothing():
    table = duel({"control": 9, "weapons": ["Bazooka"]}, {"strength": 3})
    before = view(table)
    danger = ask(table, REFEREE, "danger", fights=30)
    assert (danger.turns, danger.risks[0].killed.p, view(table)) == (1, 1, before)


def test_danger_needs_two_sides_and_is_the_referees_alone():
    with pytest.raises(IllegalMove, match="not two sides"):
        ask(begin(), REFEREE, "danger")
    with pytest.raises(NotYourTurn):
        ask(standoff(), ANN, "danger")


def test_an_estimate_has_wilsons_interval():
    """The figures are those of Newcombe's 1998 paper on seven methods."""
    for hits, trials, low, high in ((81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611), (29, 29, 0.8830, 1)):
        estimate = Estimate.of(hits, trials)
        assert (estimate.low, estimate.high) == pytest.approx((low, high), abs=1e-4)


def test_time_stops_for_a_note_that_falls_due_and_the_forecast_says_what_will_happen():
    table = begin()
    rule(table, "note", note={"title": "The bomb", "due": 36 + 30})
    rule(table, "hurt", who=["leela"], wounds=6, armour=False)
    forecast = ask(table, REFEREE, "forecast", move={"kind": "pass", "turns": 672})
    # Strength 5 dies at 11 Wounds, which is five hours of bleeding away.
    assert [each.text for each in forecast.prospects] == [
        "It will be Day 1, 16:30.",
        "Time stops there for “The bomb”.",
        "Leela is bleeding, and dies after 5 hours.",
    ]
    rule(table, "pass", turns=672)
    assert (view(table).time, view(table).characters[0].health) == ("Day 1, 16:30", "dead")


def test_a_referees_own_sheets_can_be_brought_in_by_name_and_regenerated_into():
    own = """game = "timelord"
    characters = [
      { name = "The Hermit", specials = ["Regenerative Powers 1"], regenerations = 0, becomes = "The Abbot" },
      { name = "The Abbot", knowledge = 9 },
      { name = "Rock Beast", strength = 8 },
    ]"""
    hall = Hall(Store(None), [parsed(own.encode(), "own.toml")])
    # The campaign keeps them, so it needs the file no longer.
    table = Hall(hall.store).table(begin(hall).id)
    rule(table, "add", like="two rock beasts")
    rule(table, "player", name="Cy", character="The Hermit")
    rule(table, "hurt", who=["The Hermit"], wounds=20)
    rule(table, "pass")

    sheets = [(each.name, each.sheet.strength, each.sheet.knowledge) for each in view(table).characters[2:]]
    assert sheets == [("Rock Beast 1", 8, 3), ("Rock Beast 2", 8, 3), ("The Abbot", 3, 9)]
    assert "cast" not in table.match.save()["state"]
    assert table.match.view(ANN).cast == {}
