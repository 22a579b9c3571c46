"""Forces, choices, and games of more than two sides."""

import pytest

from tests.skirmish.fights import auton, end_turn, soldier, thug
from tests.skirmish.scenarios.staged import DEAD, battle, cards
from tests.skirmish.scene import Scene, at, model
from timescoop.engine.errors import BadInput, IllegalMove
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.position.battle import Battle
from timescoop.skirmish.position.frames import Deploying
from timescoop.skirmish.position.model import Thrall
from timescoop.skirmish.position.moves import Deploy, End
from timescoop.skirmish.position.state import opening_state
from timescoop.skirmish.rules import deployment, morale, props, victory
from timescoop.skirmish.schema.scenario import ScenarioSpec

AUTONS = [{"model": "Auton"}]


def built(*forces, **more):
    """A side for each list of forces: in the south, the north, the west and the east."""
    sides = [
        {"id": edge, "name": edge, "zone": {"name": "at home", "from_edge": 8, "edges": [edge]}, "forces": listed}
        for edge, listed in zip(("south", "north", "west", "east"), forces, strict=False)
    ]
    return Battle(library().setup(ScenarioSpec.model_validate({"id": "x", "name": "X", "sides": sides, **more})))


def deployed(battle):
    state = opening_state(battle)
    for side in state.sides:
        deployment.set_out(state, side, 0)
        props.hand_out(state, side)
    return state


def shift(state, id, x, y):
    state.push(Deploying(state.models[id].side))
    list(deployment.deploy(state, state.models[id].side, Deploy(id, at(x, y))))


def test_a_force_may_edit_a_profile_and_hand_it_a_stock_weapon():
    """SK-SETUP-forces"""
    changes = {"plus": {"str": 1}, "gains": ["Luck (1)"], "weapons": [{"name": "Pistol"}]}
    _, card = built([{"model": "Civilian", "changes": changes, "tags": ["mayor"]}], AUTONS).roster["civilian"]
    assert card.profile.strength == library().model("Civilian")[1].strength + 1
    assert (card.rating("Luck"), card.tagged("mayor"), card.guns[0].range) == (1, True, 1200)


def test_a_second_doctor_needs_consent_and_nobody_else_can_have_it():
    """SK-SETUP-unique"""
    doctors = [{"model": "The Doctor", "count": 2}]
    with pytest.raises(BadInput, match="extra-doctors"):
        built(doctors, AUTONS)
    assert list(built(doctors, AUTONS, flags=["extra-doctors"]).roster)[:2] == ["the-doctor-1", "the-doctor-2"]
    with pytest.raises(BadInput, match="is unique"):
        built([{"model": "The Master"}], [{"model": "The Master"}], flags=["extra-doctors"])


def test_either_side_may_field_the_others():
    """SK-OWN-others-allegiance, SK-SETUP-factions"""
    guards = [{"model": "Security Guard"}]
    assert built(guards, [*guards, *AUTONS]).factions == {"south": "hero", "north": "monster"}


def test_dice_run_bystanders_go_to_the_winner_of_a_roll_and_count_for_nobody():
    """SK-OWN-others-allegiance, SK-CAST-RULING-3"""
    scene = Scene(soldier(2, 2), model("bob", "Civilian", 40, 5, tags=["Bystander"]), auton(2, 45))
    end_turn(scene, *(("bystanders", face) for face in (4, 4, 2, 3)))
    assert scene["bob"].side == "monsters"
    assert (morale.losses(scene.state, "monsters"), victory.points(scene.state, "monsters")) == ((0, 1), 1)


def test_riders_start_in_their_vehicle_and_go_where_it_is_put():
    riders = {"model": "UNIT Soldier", "count": 2, "aboard": "Motorcycle"}
    state = deployed(built([riders, {"model": "Motorcycle"}], AUTONS))
    shift(state, "motorcycle", 10, 5)
    assert state.models["motorcycle"].status == "vehicle"
    assert [each.at for each in state.riders("motorcycle")] == [at(10, 5)] * 2
    with pytest.raises(BadInput, match="Too many models start aboard"):
        built([riders | {"count": 3}, {"model": "Motorcycle"}], AUTONS)


def test_only_an_infiltrator_may_deploy_with_the_enemy():
    """SK-ABILITY-infiltrator"""
    state = deployed(built([{"model": "UNIT Soldier"}], [*AUTONS, {"model": "Alien Lackey"}]))
    shift(state, "alien-lackey", 10, 5)
    assert state.models["alien-lackey"].at == at(10, 5)
    with pytest.raises(IllegalMove, match="must start at home"):
        shift(state, "auton", 14, 5)


def test_an_artifact_is_worth_two_points_and_two_towards_an_invention():
    """SK-VP-artifact, SK-INVENT-artifact"""
    holder = [{"model": "UNIT Soldier", "items": ["Key"]}]
    state = deployed(built(holder, AUTONS, items=[{"name": "Key", "kind": "artifact"}]))
    assert state.items["key"].invention_bonus == 2
    assert {each.rule: each.vp for each in victory.scores(state, "south")}["SK-VP-artifact"] == 2


def test_with_three_sides_the_game_goes_on_until_one_is_left_and_each_enemy_wiped_out_scores():
    """SK-VP-wiped-out, SK-VP-level"""
    third = thug(40, 40, side="rivals", **DEAD)
    assert Scene(soldier(2, 2), auton(2, 45), third).state.result is None
    scene = Scene(soldier(2, 2), auton(2, 45, **DEAD), third)
    # Two enemies Wiped Out and a quarter, against one enemy Wiped Out.
    assert scene.state.result.text.endswith("A sound victory for Heroes, 5 VP to 2.")


def test_among_three_sides_a_unique_model_scores_for_the_one_that_felled_it():
    """SK-VP-unique"""
    doctor = model("doctor", "The Doctor", 9, 9, felled_by="auton", **DEAD)
    state = Scene(doctor, soldier(2, 2), auton(2, 45), thug(40, 40, side="rivals")).state
    scored = [any(each.rule == "SK-VP-unique" for each in victory.scores(state, side)) for side in state.sides]
    assert scored == [False, True, False]


@pytest.mark.parametrize(
    "fields",
    [{"status": "away"}, {"status": "waiting"}, {"side": "monsters", "thrall": Thrall("heroes", "SK-SETUP-forces")}],
)
def test_a_side_is_still_in_the_game_with_a_model_away_in_reserve_or_in_thrall(fields):
    assert Scene(soldier(2, 2, **fields), auton(2, 45), acting="monsters").state.result is None


def test_a_side_that_ends_a_turn_with_only_captives_is_beaten():
    scene = Scene(soldier(2, 44, captor="auton"), auton(2, 45), acting="monsters")
    assert scene.state.result is None
    scene.play(End())
    assert (scene.state.result.winner, scene.state.result.ended_by) == ("monsters", "side-gone")


def test_so_is_one_whose_last_model_is_hypnotised():
    slave = soldier(2, 42, side="monsters", thrall=Thrall("heroes", "SK-ABILITY-hypnotise", "master"))
    scene = Scene(slave, model("master", "The Master", 2, 45), acting="monsters")
    scene.play(End())
    assert scene.state.result.ended_by == "side-gone"


def test_choices_are_taken_by_any_spelling_and_kept_in_the_setup():
    """SK-SCEN-swarm-forces"""
    chosen = {"Companion": ["k-9"], "soldiers": ["rifle"] * 2 + ["SMG"] * 4}
    setup = SKIRMISH.prepare({"scenario": "swarm-leader", "choices": chosen})
    assert setup["choices"] == {"companion": ["K9"], "grenadiers": ["SMG"] * 2, "soldiers": ["Rifle"] * 2 + ["SMG"] * 4}
    models = SKIRMISH.start(setup).models
    assert "k9" in models
    assert [models[f"soldier-{n}"].card.guns[0].name for n in (2, 3)] == ["Rifle", "SMG"]


def test_a_layout_drops_the_points_of_those_left_behind():
    full, fewer = (
        battle("diving-bell", **chosen).sides["heroes"].layouts[0].at for chosen in ({}, {"companions": ["Ace"]})
    )
    assert fewer == full[:2] + full[3:]


@pytest.mark.parametrize(
    ("chosen", "said"),
    [
        ({"pets": []}, "no choice called 'pets'"),
        ({"companions": ["Jo", "Liz", "Ace"]}, "has 3 picks. It takes from 0 to 2."),
        ({"companions": ["Jo", "Jo"]}, "'Jo' is unique"),
        ({"companions": ["Davros"]}, "no pick for 'Companions' called 'Davros'"),
        ({"soldiers": ["SMG"]}, "has 1 pick. It takes 9."),
    ],
)
def test_a_choice_that_is_not_on_offer_is_refused(chosen, said):
    with pytest.raises(BadInput) as refused:
        cards("diving-bell", "heroes", **chosen)
    assert said in str(refused.value)
