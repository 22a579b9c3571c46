"""A scenario's items and tokens, as they come on to the table and leave it."""

import math

import pytest

from tests.skirmish.fights import gun
from tests.skirmish.scene import Scene, at, model
from tests.skirmish.sets import FOE, HUMAN, THUG, initiative
from timescoop.engine.dice import ScriptedDice
from timescoop.engine.match import Match
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.position.battle import Battle
from timescoop.skirmish.position.frames import Placing
from timescoop.skirmish.position.moves import Move, Place, Ready, Shoot
from timescoop.skirmish.position.things import Item, Marker
from timescoop.skirmish.rules import placing, turn
from timescoop.skirmish.schema.cast import WeaponSpec
from timescoop.skirmish.schema.scenario import ScenarioSpec

OWN_RULE, MARKERS = "SK-SETUP-forces", "SK-SCEN-swarm-markers"
SEARCH = {"markers": 1, "clearance": 2, "hides": {"name": "Prize"}}
BEN = model("ben", HUMAN, 10, 10)


class Opening(Scene):
    """A soldier and an Auton on a table of 24", as the heroes deploy."""

    def __init__(self, *items, carried=(), **more):
        sides = [
            {"id": id, "name": id.title(), "zone": {"name": "there", "at": spot}, "forces": [force]}
            for id, spot, force in (
                ("heroes", [3, 3], {"model": "UNIT Soldier", "name": "ben", "items": carried}),
                ("monsters", [21, 21], {"model": "Auton"}),
            )
        ]
        written = {"id": "test", "name": "Test", "map": {"size": [24, 24]}, "sides": sides, "items": items, **more}
        battle = Battle(library().setup(ScenarioSpec.model_validate(written)))
        self.match = Match(SKIRMISH, turn.start(battle), ScriptedDice())
        self.events = self.match.settle()


def test_items_that_lie_about_or_are_carried_are_there_once_from_the_start():
    scene = Opening({"name": "Orb", "at": [12, 8], "carry_off": True}, {"name": "Key"}, carried=["key"])
    at_first = dict(scene.state.items)
    scene.play(Ready())

    assert scene.state.items == at_first
    assert list(at_first) == ["orb", "key"]
    assert (at_first["orb"].at, at_first["orb"].holder, at_first["key"].holder) == (at(12, 8), None, "ben")
    assert (len(at_first["orb"].exits), at_first["key"].exits) == (4, ())


def test_items_are_placed_by_name_and_clear_of_each_other_before_the_markers():
    """A token is an inch across."""
    scene = Opening({"name": "Crate", "placed_by": "monsters", "count": 2}, search=SEARCH)
    scene.play(Ready())
    scene.play(Ready())

    assert scene.play(Place(at(12, 12)))[0].text == "Monsters: placed the Crate."
    scene.refuses(Place(at(12.98, 12)), OWN_RULE)
    scene.play(Place(at(13, 12)))
    assert (len(scene.state.items), scene.state.stack[-1]) == (2, Placing("heroes", "marker"))


def test_only_a_side_that_had_a_marker_placed_for_it_is_asked_to_adjust():
    """SK-SCEN-swarm-markers: the one marker is the heroes'. No more may be put down while adjusting."""
    scene = Opening(search=SEARCH)
    scene.play(Ready(place_markers=True))
    scene.play(Ready(place_markers=True))

    assert scene.match.due() == ["heroes"]
    assert "cannot be placed now" in scene.refuses(Place(at(12, 12)), MARKERS)
    scene.play(Ready(), ("the hiding place", 1), *initiative(6, 1))
    assert scene.state.turn == 1


def test_a_marker_cannot_be_shifted_in_place_of_putting_one_down():
    """SK-SCEN-swarm-markers"""

    def one_down(state):
        state.markers["a"] = Marker("a", "search", at(20, 20), "heroes")
        state.push(Placing("heroes", "marker"))

    scene = Scene(BEN, FOE, search=SEARCH, prepare=one_down)

    scene.refuses(Place(at(30, 30), "a"), MARKERS)


def test_the_spots_suggested_for_a_marker_favour_its_placer_and_are_spread_out():
    scene = Scene(BEN, FOE, search=SEARCH, prepare=lambda state: state.push(Placing("heroes", "marker")))
    first, second = placing.suggestions(scene.state, scene.state.stack[-1], 2)

    assert all(math.dist(spot, scene["ben"].at) < math.dist(spot, scene["foe"].at) for spot in (first, second))
    assert math.dist(first, second) > 300


def test_an_achilles_heel_belongs_to_its_inventor_among_three_sides():
    """SK-INVENT-heel-place, SK-INVENT-heel-effect"""
    due = Placing("monsters", "heel", at(30, 30), 500, item="heroes")
    scene = Scene(BEN, FOE, model("third", THUG, 40, 10, side="raiders"), prepare=lambda state: state.push(due))
    scene.play(Place(at(30, 32)))

    assert [(each.side, each.against) for each in scene.state.markers.values()] == [("heroes", "monsters")]


@pytest.mark.parametrize(
    ("house_rules", "carry_off", "notices"),
    [
        ([], True, []),
        (["long-way-home"], True, ["long-way-home"]),
        (["no-quick-getaway"], True, ["no-quick-getaway"]),
        (["long-way-home", "no-quick-getaway"], False, []),
    ],
)
def test_a_find_is_followed_by_only_the_limits_that_there_are_on_carrying_it_off(house_rules, carry_off, notices):
    """SK-SCEN-swarm-hidden"""

    def hide(state):
        state.markers["a"], state.secret = Marker("a", "search", at(8, 20), "heroes"), "a"

    search = {"markers": 1, "hides": {"name": "Prize", "carry_off": carry_off}}
    scene = Scene(model("ben", HUMAN, 10, 20), FOE, search=search, house_rules=house_rules, prepare=hide)
    scene.play(Move("ben", at(9, 20)))

    assert [rule for rule in scene.rules() if rule.startswith("house-")] == [f"house-{each}" for each in notices]
    assert bool(scene.state.items["prize"].exits) == carry_off


def test_of_two_weapons_that_were_picked_up_only_the_one_that_is_used_up_is_lost():
    def found(name):
        spec = WeaponSpec.model_validate(gun(name, effects=["Uses (1)"]) | {"era": "primitive"})
        return Item(name.lower(), name, "weapon", (0, 0), "ben", weapon=spec)

    foe = model("foe", THUG, 20, 10)
    scene = Scene(BEN, foe, prepare=lambda state: state.items.update(dart=found("Dart"), rock=found("Rock")))
    scene.play(Shoot("ben", "rock", "foe"), ("to hit", 1))

    assert list(scene.state.items) == ["dart"]


def test_an_invention_counter_that_is_placed_is_worth_one():
    """SK-INVENT-counter-use"""
    scene = Scene(BEN, FOE, prepare=lambda state: state.push(Placing("heroes", "counter")))
    scene.play(Place(at(30, 30)))

    assert [(each.kind, each.invention_bonus) for each in scene.state.items.values()] == [("counter", 1)]
