"""Setting a Servitor's program, what it then asks, and who may change it."""

import pytest

from tests.skirmish.abilities.monsters.lair import beast, deed, lair, man
from tests.skirmish.abilities.monsters.test_servitors import CABLES, PASSES, running
from tests.skirmish.abilities.story import log, shown
from tests.skirmish.fights import end_turn, monster, offers, soldier, thug
from tests.skirmish.scene import Scene, at
from tests.skirmish.sets import ground
from timescoop.engine.errors import IllegalMove
from timescoop.skirmish.abilities.monsters.programs import Program, install, program_of
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.moves import Do, End, Move
from timescoop.skirmish.position.things import Item

SHIP = {"zones": [{"id": "ship", "name": "Ship", "at": [44, 4], "radius": 2}]}
REPAIR = Do("man", "mend:program:it")


def test_a_hunter_is_set_on_any_enemy_on_a_group_or_on_one_model():
    """SK-OWN-servitor-hunt"""
    scene = Scene(beast("Servitor"), man(10), soldier(10, 24, id="a"), soldier(10, 28, id="b"), acting="monsters")
    scene.play(Do("it", "program:destroy"), picks=["Any UNIT Soldier"])
    assert offers(scene.asked[0]) == ["Any enemy", "Any UNIT Soldier", "man", "a", "b"]
    assert shown(scene, "it").remarks == ["Program: Destroy any UNIT Soldier. It must close on a"]


def test_a_protector_is_offered_its_friends_the_unique_first_and_what_it_does_not_hold():
    """SK-OWN-servitor-protect"""
    things = {id: Item(id, id, "prize", at(5, 5), holder) for id, holder in (("box", None), ("key", "it"))}
    cast = beast("Servitor"), thug(30, 20), thug(30, 30, "boss", kind=monster("Boss", unique=True)), man(10)
    scene = Scene(*cast, acting="monsters", prepare=lambda state: state.items.update(things))
    scene.play(Do("it", "program:protect"))
    assert offers(scene.asked[0]) == ["boss", "thug", "The box"]
    assert "has a new program: Protect boss." in log(scene)


def test_a_servitor_that_is_alone_has_nothing_to_protect_but_may_guard():
    """SK-OWN-servitor-protect, SK-OWN-servitor-guard"""
    scene = Scene(beast("Servitor"), man(10), acting="monsters")
    scene.refuses(Do("it", "program:protect"), "SK-OWN-servitor-protect")
    assert deed(scene, "it", "program:guard").chance is None
    scene.play(Do("it", "program:guard", at(24, 20)))
    assert (program_of(scene["it"]), deed(scene, "it", "waypoint")) == (Program("guard", points=(at(24, 20),)), None)


def test_a_post_must_be_ground_that_it_could_stand_on_whoever_is_there_now():
    """SK-OWN-servitor-guard"""
    scene = lair(beast("Servitor"), man(14), map=ground("solid", 24, 10, 30, 30))
    with pytest.raises(IllegalMove):
        scene.play(Do("it", "program:guard", at(26, 20)))
    spots = deed(scene, "it", "program:guard").perform.spots()
    assert len(spots) > 1
    assert all(x < 2400 for x, _ in spots)
    scene.play(Do("it", "program:guard", at(14, 20)))


def test_a_patrol_has_eight_waypoints_at_most_and_ends_where_it_began():
    """SK-OWN-servitor-patrol"""
    scene, route = lair(beast("Servitor")), [at(20 + 2 * n, 30) for n in range(7)]
    scene.play(Do("it", "program:patrol", route[0]))
    for point in route[1:]:
        scene.play(Do("it", "waypoint", point))
    assert "has another waypoint" in log(scene)
    assert (program_of(scene["it"]).points, deed(scene, "it", "waypoint")) == ((*route, at(20, 20)), None)


def test_waypoints_are_added_only_in_the_turn_that_the_patrol_is_set():
    """SK-OWN-servitor-patrol, SK-OWN-servitor-program"""
    assert deed(running(Program("patrol", points=(at(20, 30), at(20, 20)))), "it", "waypoint") is None


@pytest.mark.parametrize(("y", "reached"), [(23.5, True), (23.49, False)])
def test_a_waypoint_is_reached_within_an_inch_of_the_base(y, reached):
    """SK-OWN-servitor-patrol, SK-RULING-1"""
    scene = running(Program("patrol", points=(at(20, 25), at(30, 25))))
    scene.play(Move("it", at(20, y)))
    assert (program_of(scene["it"]).points[0] == at(30, 25), "has reached a waypoint" in log(scene)) == (reached,) * 2


def test_a_patrol_does_not_skip_to_a_later_waypoint():
    """SK-OWN-servitor-patrol"""
    scene = running(Program("patrol", points=(at(20, 30), at(20, 24))))
    scene.play(Move("it", at(20, 24)))
    assert program_of(scene["it"]).points[0] == at(20, 30)


@pytest.mark.parametrize(("x", "stays"), [(22.5, True), (22.6, False)])
def test_captives_are_taken_to_within_two_inches_of_the_spot(x, stays):
    """SK-OWN-servitor-hunt"""
    scene = running(Program("capture", points=(at(x, 20),)), man(19, state={"captor": "it"}), robot=CABLES)
    scene.play(End())
    assert (scene["it"].at == at(20, 20)) == stays


@pytest.mark.parametrize(
    ("program", "captives"),
    [(Program("capture", "nobody", (at(40, 20),)), []), (Program("destroy", "nobody"), [{"captor": "it"}])],
)
def test_a_hunter_with_no_quarry_and_nothing_to_deliver_has_no_duty(program, captives):
    """SK-OWN-servitor-hunt"""
    scene = running(program, *(man(19, state=each) for each in captives))
    scene.play(Move("it", at(20, 15)))
    assert "must" not in shown(scene, "it").remarks[0]


@pytest.mark.parametrize("state", [{"prone": True}, {"notes": (("condition", "broken"),)}])
def test_one_that_is_prone_or_shut_down_does_not_go_after_its_quarry(state):
    """SK-OWN-servitor-program"""
    scene = running(Program("destroy"), man(10), robot=state)
    scene.play(End())
    assert scene["it"].at == at(20, 20)


def test_an_idle_servitor_moves_by_itself_only_as_its_own_phase_ends():
    """SK-OWN-servitor-program"""
    scene = running(Program("destroy"), man(10), acting="heroes")
    scene.play(End())
    assert scene["it"].at == at(20, 20)
    end_turn(scene)
    assert scene["it"].at[0] < 1500


@pytest.mark.parametrize(
    ("robot", "scenario", "given", "kind"),
    [
        ({}, SHIP, None, "destroy"),
        (CABLES, None, None, "destroy"),
        (CABLES, SHIP, Program("protect", "spare-monster-0"), "protect"),
        ({"options": ["Cables for the Grapple"]}, SHIP, None, "capture"),
    ],
)
def test_it_starts_on_capture_only_with_cables_a_ship_and_no_other_orders(robot, scenario, given, kind):
    """SK-OWN-servitor-hunt, SK-CAST-RULING-25"""

    def prepare(state):
        if given:
            install(state, "it", given)
        state.push(Moment("setup"))

    assert program_of(lair(beast("Servitor", **robot), scenario=scenario, prepare=prepare)["it"]).kind == kind


def repairing(name, x=19, **state):
    return lair(beast(name, **state), man(x, abilities=["Repair"]), acting="heroes")


def test_a_repairer_must_touch_the_servitor_and_it_cannot_repair_itself():
    """SK-OWN-servitor-program, SK-CAST-RULING-19"""
    assert deed(repairing("Servitor", 18), "man", REPAIR.deed) is None
    assert deed(lair(beast("Servitor", changes={"gains": ["Repair"]})), "it", REPAIR.deed) is None


@pytest.mark.parametrize(
    ("state", "label"),
    [({}, "Reprogram it"), ({"notes": (("condition", "broken"),), "uncontrolled": True}, "Restart and reprogram it")],
)
def test_a_repair_leaves_it_running_with_one_free_program(state, label):
    """SK-OWN-servitor-program"""
    scene = repairing("Servitor", **state)
    assert deed(scene, "man", REPAIR.deed).label == label
    scene.play(REPAIR, PASSES)
    assert ("is ready for a new program" in log(scene), scene["it"].uncontrolled) == (True, False)
    scene.play(Do("it", "program:guard", at(20, 20)))
    assert deed(scene, "it", "program:destroy").actions == 1


@pytest.mark.parametrize(
    ("name", "text"), [("Servitor", "it is shut down for good."), ("Voc", "it can never be reprogrammed now.")]
)
def test_a_repair_that_rolls_twelve_can_never_be_tried_again(name, text):
    """SK-OWN-servitor-program, SK-OWN-voc-principle, SK-ABILITY-repair"""
    scene = repairing(name)
    scene.play(REPAIR, ("Int test", 6, 6))
    assert (text in log(scene), scene["it"].side, deed(scene, "man", REPAIR.deed)) == (True, "monsters", None)


def test_a_hunter_may_not_circle_its_quarry_at_the_same_distance():
    """SK-OWN-servitor-hunt: both points are 5" from its centre."""
    running(Program("destroy", "man"), man(15)).refuses(Move("it", at(19, 23)), "SK-OWN-servitor-hunt")


def test_a_new_hunt_is_worth_something_only_to_a_servitor_with_nothing_to_do():
    """SK-OWN-servitor-program"""

    def worth(subject, *others, kind="destroy"):
        return deed(running(Program("destroy", subject), *others), "it", f"program:{kind}").gain.vp

    assert worth("nobody") > 0
    assert worth("") == worth("nobody", kind="guard") == worth("nobody", man(19, state={"captor": "it"})) == 0
