import json

import pytest

from tests.skirmish.fights import SPARES, soldier, thug
from tests.skirmish.referee.meddling import amend, form_called, refusal, reloaded
from tests.skirmish.scene import Scene, at
from tests.tables.seated import begin, new_table, reopened
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.position.moves import End, Move, Shoot
from timescoop.skirmish.rules import arms, survey, victory
from timescoop.tables import agreement, showing
from timescoop.tables.rewinding import undo
from timescoop.tables.wishes import Amend


def building(name, west, south, **more):
    door = {"kind": "door", "at": [west + 2, south]}
    return {"name": name, "points": [[west, south], [west + 4, south + 4]], "openings": [door], **more}


VILLAGE = {
    "buildings": [building("Hut", 10, 30), building("Barn", 20, 30)],
    "walls": [{"points": [[10, 10], [14, 10]]}, {"points": [[20, 10], [24, 10]]}],
    "decks": [{"kind": "roof", "points": [[10, 30], [14, 34]]}],
    "links": [{"kind": "ladder", "at": [9.7, 32]}],
}


def scene_of(*more, **keys):
    return Scene(soldier(10, 20), thug(20, 20), *more, *SPARES, **{"map": VILLAGE, **keys})


def drawn(state):
    return SKIRMISH.show(state, "heroes").map


def test_a_new_wall_stops_shots_and_is_drawn_saved_and_removed():
    scene = scene_of()
    first = scene.match.save()

    assert amend(scene.match, "add-wall", kind="high wall", start=at(15, 16), end=at(15, 24)) == [
        "Wall at (15, 20) is added."
    ]
    scene.refuses(Shoot("soldier", "rifle", "thug"), "SK-SIGHT-blocked")
    assert (at(15, 16), at(15, 24)) in drawn(reloaded(scene.match)).walls

    walled = scene.match.save()
    scene.match.restore(first)
    assert len(drawn(scene.state).walls) == 2
    scene.match.restore(walled)
    amend(scene.match, "remove-terrain:walls:2")
    scene.play(Shoot("soldier", "rifle", "thug"), ("to hit", 1))


def test_ground_that_is_changed_to_water_can_no_longer_be_walked_on():
    scene = scene_of()
    amend(scene.match, "add-ground", kind="field", start=at(11, 18), end=at(15, 22))
    SKIRMISH.apply(scene.state, "heroes", Move("soldier", at(13, 20)))

    assert amend(scene.match, "edit-terrain:areas:0", kind="water") == ["Field at (13, 20) is changed to “water”."]
    scene.refuses(Move("soldier", at(13, 20)), "SK-RULING-2")


@pytest.mark.parametrize(
    ("form", "values", "said"),
    [
        ("add-ground", {"kind": "rock", "start": at(8, 18), "end": at(12, 22)}, "leave soldier where nothing can"),
        ("add-ground", {"start": at(8, 18), "end": at(8.5, 22)}, "less than an inch across"),
        ("add-wall", {"start": at(8, 18), "end": at(49, 18)}, "off the table"),
        ("edit-terrain:buildings:1", {"to": at(47, 32)}, "off the table"),
        ("edit-terrain:buildings:1", {"to": at(12, 20)}, "leave soldier where nothing can"),
        ("edit-terrain:buildings:1", {}, "would change nothing"),
        ("add-opening", {"to": at(30, 20)}, "no high wall or fence within an inch"),
        ("add-opening", {"to": at(22.5, 30)}, "does not fit on a wall"),
        ("add-link", {"to": at(30, 20)}, "meets no deck"),
        ("add-item", {"item": "Rifle", "to": at(12, 10)}, "No model could stand there"),
        ("turn", {"turn": 31}, "Make the last turn no earlier"),
    ],
)
def test_what_cannot_be_is_refused_and_changes_nothing(form, values, said):
    assert said in refusal(scene_of().match, form, **values)


def test_doors_and_damage_stay_with_their_pieces_when_others_are_removed_or_they_are_moved():
    scene = scene_of()
    amend(scene.match, "door:barn-door", now="locked")
    amend(scene.match, "damage:wall.2", hits=1)
    amend(scene.match, "remove-terrain:buildings:0")
    amend(scene.match, "remove-terrain:walls:0")
    amend(scene.match, "edit-terrain:buildings:0", to=at(32, 32), turn=90)
    amend(scene.match, "edit-terrain:walls:0", to=at(32, 10))

    view = SKIRMISH.show(reloaded(scene.match), "heroes")
    assert [(each.name, each.a, each.b, each.state) for each in view.map.openings] == [
        ("Barn door", at(34, 31.25), at(34, 32.75), "locked")
    ]
    assert [(each.at, each.text) for each in view.fixtures.scars] == [(at(32, 10), "1 of 4 Hits")]
    assert (view.map.decks, view.map.links) == ([], [])


def test_a_roof_and_its_ladder_go_with_their_building_but_not_from_under_a_model():
    scene = scene_of()
    amend(scene.match, "edit-terrain:buildings:0", to=at(12, 40))
    assert (drawn(scene.state).decks[0].points[0], drawn(scene.state).links[0].at) == (at(10, 38), at(9.7, 40))

    amend(scene.match, "move:soldier", to=at(12, 40), level=1)
    assert "leave soldier where nothing can stand" in refusal(scene.match, "remove-terrain:buildings:0")


def test_a_wall_is_knocked_down_rebuilt_and_given_a_door():
    scene = scene_of()
    amend(scene.match, "damage:wall.1", hits=0)
    amend(scene.match, "move:soldier", to=at(12, 10))
    assert "leave soldier" in refusal(scene.match, "damage:wall.1", hits=4)

    amend(scene.match, "move:soldier", to=at(12, 12))
    amend(scene.match, "damage:wall.1", hits=4)
    assert amend(scene.match, "add-opening", to=at(12, 10.4)) == ["A door is added at (12, 10)."]
    amend(scene.match, "door:wall-door", now="open")
    amend(scene.match, "move:soldier", to=at(12, 10))
    assert "soldier is in the doorway" in refusal(scene.match, "door:wall-door", now="shut")
    assert survey.terrain(scene.state).ruins == []


def test_a_hedge_between_two_enemies_puts_them_in_melee_across_it():
    """SK-RULING-21: each base is within touch of the hedge's 0.3" thickness."""
    scene = scene_of()
    amend(scene.match, "move:soldier", to=at(18.66, 20))
    amend(scene.match, "add-wall", kind="hedge", start=at(19.33, 18), end=at(19.33, 22))
    assert [each.barrier for each in scene.state.contacts] == [True]

    amend(scene.match, "remove-terrain:barriers:0")
    assert scene.state.contacts == ()


def test_items_are_added_given_edited_dropped_and_removed():
    scene = scene_of()
    score = victory.points(scene.state, "heroes")
    amend(scene.match, "add-prize", name="Key to Time", vp=3, to=at(5, 5))
    amend(scene.match, "add-item", item="Shotgun", to=at(6, 5))
    amend(scene.match, "add-invention", kind="jammer", race="Human", to=at(7, 5))
    for id in ("key-to-time", "shotgun", "jammer"):
        amend(scene.match, f"give-item:{id}", model="soldier")
    assert [each.name for each in arms.guns(reloaded(scene.match), scene["soldier"])] == ["Rifle", "Shotgun", "Jammer"]
    assert victory.points(scene.state, "heroes") == score + 3

    amend(scene.match, "edit-item:key-to-time", exits=["west"])
    amend(scene.match, "drop-item:shotgun")
    amend(scene.match, "remove-item:jammer")
    assert {id: (each.holder, each.at) for id, each in scene.state.items.items() if not each.holder} == {
        "shotgun": (None, at(10, 20))
    }
    amend(scene.match, "remove:soldier", fate="escaped")
    assert scene.match.result.ended_by == "carried-off"


def test_fires_and_charges_are_added_changed_and_removed():
    scene = scene_of()
    amend(scene.match, "add-fire", to=at(30, 5), markers=2)
    amend(scene.match, "edit-fire", markers=3, to=at(31, 5))
    amend(scene.match, "edit:thug", fire=1)
    amend(scene.match, "add-charge", by="soldier", to=at(40, 20), due=2)
    amend(scene.match, "turn", turn=4)

    shown = SKIRMISH.show(reloaded(scene.match), "heroes").fixtures
    assert [(each.at, each.radius) for each in shown.fires] == [(at(31, 5), 300), (at(20, 20), 100)]
    assert [(each.at, each.due) for each in shown.charges] == [(at(40, 20), 5)]
    for form, values in [("remove-fire", {}), ("edit:thug", {"fire": 0}), ("remove-charge", {})]:
        amend(scene.match, form, **values)
    assert (scene.state.hazards.fires, scene.state.hazards.charges) == ((), ())


def test_awarded_points_decide_a_game_whose_last_turn_is_brought_forward():
    scene = scene_of()
    assert amend(scene.match, "side:monsters", vp=9) == ["Monsters: +9 VP."]
    amend(scene.match, "turn", turn=7, last=7)
    assert [(each.name, each.text) for each in SKIRMISH.show(scene.state, "heroes").gauges] == [("Last turn", "7")]

    scene.play(End())
    scene.play(End())
    assert (scene.match.result.winner, scene.match.result.ended_by) == ("monsters", "turn-limit")


def test_an_activation_and_a_phase_are_ended_or_made_longer():
    scene = scene_of(soldier(5, 15, id="mate"))
    scene.play(Move("soldier", at(11, 20)))
    amend(scene.match, "edit:soldier", actions=2)
    scene.play(Move("soldier", at(11, 19)))
    scene.play(Move("soldier", at(10, 19)))
    amend(scene.match, "activations", left=5)
    assert amend(scene.match, "end-activation") == ["The activation of soldier ends."]
    assert SKIRMISH.show(scene.state, "heroes").phase.left == 5

    amend(scene.match, "end-phase")
    assert scene.match.due() == ["monsters"]


def test_a_scenarios_counter_is_set_and_its_ending_follows():
    clocks = [{"id": "bomb", "name": "Bomb", "text": "{n} to go"}]
    endings = [{"id": "bang", "when": {"clock": "bomb", "at_most": 0}, "winner": "monsters", "text": "It goes off."}]
    scene = scene_of(scenario={"clocks": clocks, "endings": endings})

    assert amend(scene.match, "clock:bomb", value=3) == ["Bomb: 3 to go."]
    assert amend(scene.match, "clock:bomb", stopped=True) == ["Bomb: stopped."]
    amend(scene.match, "clock:bomb", stopped=False)
    assert scene.match.result.ended_by == "bang"


def test_a_house_rule_is_switched_on_in_the_middle_of_a_game():
    scene = scene_of()
    amend(scene.match, "set-house-rules", rules=["no-measuring"])

    assert not SKIRMISH.show(reloaded(scene.match), "heroes").measuring


def test_a_side_is_told_a_weakness_and_forgets_it():
    scene = scene_of()
    assert amend(scene.match, "weakness:heroes", race="Thug", attack="melee", amount=2) == [
        "Heroes: Thug models have -2 Def in melee."
    ]
    assert SKIRMISH.show(scene.state, "heroes").sides[0].notes == ["Thug models have -2 Def in melee."]

    amend(scene.match, "side:heroes", weaknesses=[])
    assert scene.state.sides["heroes"].weaknesses == ()


def test_sixty_models_have_forms_of_a_size_that_a_phone_can_take():
    scene = scene_of(*(soldier(1 + 1.5 * (n % 28), 2 + 2 * (n // 28), id=f"s{n}") for n in range(56)))
    forms = SKIRMISH.forms(scene.state)

    assert len({each.id for each in forms}) == len(forms) < 5 * len(scene.state.models)
    assert len(json.dumps([each.model_dump() for each in forms], separators=(",", ":"))) < 300_000


def test_at_a_table_a_change_to_the_map_survives_a_restart_and_is_undone(tmp_path):
    table = begin(new_table(tmp_path, {"heroes": "human", "monsters": "human", "referee": "human"}))
    before = showing.status(table, "spectator").view
    wish = Amend(kind="amend", form=form_called(table.match.state, "remove-terrain:buildings:0").id)

    agreement.propose(table, "referee", table.seq("referee"), wish)
    table = reopened(tmp_path, table)
    assert showing.status(table, "spectator").view.map.buildings == before.map.buildings[1:]
    undo(table, "referee", table.seq("referee"))
    assert showing.status(table, "spectator").view == before
