"""What the page is told before a move is made."""

from dataclasses import replace

import pytest

from tests.skirmish.scene import WEST, Scene, at, model
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.position.moves import Move, Shoot
from timescoop.skirmish.position.state import Contact
from timescoop.skirmish.position.things import Item, Marker

WALL = {"barriers": [{"kind": "wall", "points": [[13, 0], [13, 20]]}]}


def scene(*others, weapons=("SMG",), **setup):
    """A soldier, and an Auton 9" east of him."""
    spares = [model(f"spare-{index}", "UNIT Soldier", 2 + 2 * index, 40) for index in range(2)]
    jones = model("jones", "UNIT Soldier", 10, 10, weapons=weapons)
    return Scene(jones, *others, *spares, model("auton", "Auton", 20, 10, WEST), **setup)


def ask(scene, model="jones", **query):
    return SKIRMISH.explain(scene.state, "heroes", {"model": model, **query})


def exact(attack):
    return {outcome.name: outcome.chance.exact for outcome in attack.odds.outcomes}


def test_a_target_shows_the_chance_to_hit_wound_and_remove_with_each_modifier():
    """Three dice at 5+; each fells with 1/3 x 1/6 x 1/2 = 1/36, and 1 - (35/36)^3 = 3781/46656."""
    burst = ask(scene()).targets[0].attacks[0]

    assert exact(burst) == {"hit": "19/27", "wound": "3781/46656", "remove": "3781/46656"}
    assert [(step.name, step.needs) for step in burst.odds.steps] == [
        ("To hit", "5+ on 3 dice"),
        ("Plastic", "each hit is stopped on 2+"),
        ("To wound", "4+ (Str 3 against Def 3)"),
    ]
    assert [(each.amount, each.because) for each in burst.odds.steps[0].modifiers] == [(-1, "over half range")]


def test_the_best_attack_comes_first_and_one_that_is_illegal_says_why():
    attacks = ask(scene(weapons=["Grenade"])).targets[0].attacks

    assert [each.label for each in attacks] == ["Rifle, aimed", "Rifle", "Charge", "Grenade"]
    assert attacks[-1].refusal == 'It is 9" to auton, and the Grenade reaches 8". Move 1" closer.'


def test_a_grenade_warns_of_the_friend_beside_its_target():
    close = scene(model("smith", "UNIT Soldier", 19, 11), weapons=["Grenade"])

    thrown = ask(close, at=at(18.4, 10.6), weapon="Grenade")

    assert "smith is hurt" in [risk.text for risk in thrown.odds.risks if risk.friend]
    assert [(step.name, step.needs) for step in thrown.odds.steps] == [("To hit", "4+ on 1 die")]


def test_pointing_gives_the_move_its_length_and_the_shots_from_there():
    """From 7" the burst is at short range: 1 - (23/24)^3."""
    route = ask(scene(), at=at(12, 10))

    assert (route.move, route.length, route.arrives) == (Move("jones", at(12, 10)), '2"', None)
    assert exact(route.targets[0].attacks[0])["remove"] == "1657/13824"


@pytest.mark.parametrize(("north", "run", "length"), [(6.4, False, '6"'), (7, True, '7"'), (12.4, True, '12"')])
def test_pointing_just_past_an_allowance_means_the_whole_of_it(north, run, length):
    table = scene()

    route = ask(table, at=at(10, 10 + north))

    assert route.move.run is run
    assert float(route.length[:-1]) == pytest.approx(float(length[:-1]), abs=0.011)
    table.play(route.move)
    assert table["jones"].at == route.to


def test_pointing_too_far_shows_the_path_and_says_why():
    route = ask(scene(), at=at(10, 25))

    assert (route.move, route.length) == (None, '15"')
    assert route.refusal == 'The way there is 15", and jones can run 12".'


@pytest.mark.parametrize(("east", "stands"), [(12.9, 12.35), (13, 12.35), (13.14, 12.35), (13.3, 13.65)])
def test_pointing_anywhere_on_a_wall_means_its_near_side(east, stands):
    """The wall is 0.3" thick, and the base an inch across."""
    assert ask(scene(map=WALL), at=at(east, 10)).to == pytest.approx(at(stands, 10), abs=3)


def test_pointing_at_a_wall_means_touching_it_so_that_it_gives_the_enemy_no_cover():
    table = scene(map=WALL)

    route = ask(table, at=at(12.8, 10))

    assert route.targets[0].attacks[0].odds.steps[0].modifiers == ()
    assert "gives cover" in route.notes[0]


def test_pointing_over_a_wall_gives_the_chance_of_getting_there():
    """It is 5", so the die must show 5 or 6."""
    assert ask(scene(map=WALL), at=at(15, 10)).arrives.exact == "1/3"


def test_pointing_at_a_marker_means_reaching_it():
    def prepare(state):
        state.markers["marker-1"] = Marker("marker-1", "search", at(10, 17), "heroes")

    route = ask(scene(prepare=prepare), at=at(10.2, 17.3))

    assert (route.move.run, route.length, route.notes) == (False, '6"', ("Reaches marker 1.",))


@pytest.mark.parametrize(
    ("house_rules", "label", "refusal"),
    [
        ((), "Leave the table, winning 5 VP to 1", None),
        (("no-quick-getaway",), "Leave the table", "Not before turn 5."),
    ],
)
def test_a_carrier_is_told_what_leaving_would_bring_or_why_it_cannot(house_rules, label, refusal):
    """4 VP for the Unit and 1 for the spares' quarter, against the Auton's quarter once Jones has left it."""

    def prepare(state):
        state.items["unit"] = Item("unit", "Unit", "prize", (0, 0), "jones", vp=4, exits=("south",))

    leaving = ask(scene(prepare=prepare, house_rules=house_rules)).actions[0]

    assert (leaving.label, leaving.refusal) == (label, refusal)


def test_breaking_away_shows_its_risk_and_warns_that_it_does_not_move_the_model():
    """The free blow hits on 2+ and wounds on 3+: 1 - 5/6 x 2/3."""

    def prepare(state):
        state.put(replace(state.models["auton"], at=at(11, 10)))
        state.contacts = (Contact("auton", "jones", barrier=False),)

    table = scene(prepare=prepare)
    about = ask(table)

    assert (about.actions[0].label, about.actions[0].chance.exact) == ("Break away", "4/9")
    assert "free blow" in about.warning
    table.play(about.actions[0].move, ("to hit", 1))
    assert ask(table).warning.startswith("Still touching auton.")


def test_a_model_that_cannot_act_shows_its_card_and_says_why():
    table = scene()
    table.play(Shoot("jones", "smg", "auton"), ("to hit", 1, 1, 1))
    table.play(Move("spare-0", at(2, 42)))

    about = ask(table)

    assert about.refusal == "jones has already acted this turn."
    assert {each.name: each.now for each in about.card.stats} == {
        "Move": 6,
        "Def": 3,
        "Hits": 1,
        "Str": 3,
        "Agi": 3,
        "Int": 7,
        "Morale": 7,
    }
    assert about.reach is None
