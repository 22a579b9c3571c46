"""What the page is told of groups, destinations, melee, deeds and house rules."""

from dataclasses import replace

import pytest

from tests.skirmish.scene import WEST, Scene, at, model, profile
from timescoop.engine.errors import BadInput
from timescoop.engine.game import Result
from timescoop.skirmish.board.measure import apart
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.moves import FightNow, Move, Shoot
from timescoop.skirmish.position.state import Contact

FAR = model("auton", "Auton", 44, 44, WEST)


def soldier(id, x, y, **more):
    return model(id, "UNIT Soldier", x, y, **more)


def ask(scene, seat="heroes", **query):
    return SKIRMISH.explain(scene.state, seat, query)


def strides(scene, **goals):
    return ask(scene, goals={id: at(*goal) for id, goal in goals.items()}).strides


def in_melee(*models):
    def prepare(state):
        state.contacts = (Contact(models[0][0], models[1][0], barrier=False),)

    return Scene(*models, prepare=prepare)


def test_a_group_goes_leader_first_and_as_far_as_activations_allow():
    """Four models earn two activations: one for the Leader (1) and his follower, and one for the next in front."""
    chief = model("chief", profile("Chief", "hero", abilities=["Leader (1)"]), 10, 4)
    table = Scene(soldier("rear", 2, 2), soldier("front", 20, 6), soldier("near", 12, 4), chief, FAR)

    plan = strides(table, rear=(2, 12), front=(20, 10), near=(12, 9), chief=(10, 9))

    assert [each.model for each in plan] == ["chief", "near", "front", "rear"]
    assert (plan[3].move, plan[3].refusal) == (None, "You have no activations left.")
    for stride in plan[:3]:
        table.play(stride.move)
        assert stride.arrives
        assert table[stride.model].at == stride.goal


def test_a_leader_is_told_to_bring_the_group_and_not_a_nearer_bystander():
    chief = model("chief", profile("Chief", "hero", abilities=["Leader (1)"]), 10, 4)
    table = Scene(chief, soldier("bystander", 8, 4), soldier("mate", 14, 4), FAR)

    assert strides(table, chief=(10, 9), mate=(14, 9))[0].followers == ("mate",)
    assert strides(table, chief=(10, 9), bystander=(8, 9))[0].followers == ()


def test_a_destination_is_reached_by_the_way_round():
    """Round the pond's north corners it is about 27", which is three runs of 12"."""
    pond = {"areas": [{"kind": "water", "points": [[14, 0], [18, 0], [18, 20], [14, 20]]}]}
    here, runs = (10, 10), 0

    while here != (22, 10):
        table = Scene(soldier("jones", *here), FAR, map=pond)
        table.play(strides(table, jones=(22, 10))[0].move)
        here, runs = tuple(each / 100 for each in table["jones"].at), runs + 1
        assert runs <= 3

    assert runs == 3


def test_a_destination_that_is_taken_gives_way_to_a_spot_beside_it():
    table = Scene(soldier("jones", 10, 10), soldier("smith", 14, 10), FAR)

    (stride,) = strides(table, jones=(14, 10))

    assert stride.arrives
    assert 100 <= apart(stride.move.to, at(14, 10)) <= 120


def test_a_destination_deep_in_rock_is_moved_to_the_nearest_open_ground():
    rock = {"areas": [{"kind": "rock", "points": [[14, 0], [40, 0], [40, 30], [14, 30]]}]}

    (stride,) = strides(Scene(soldier("jones", 10, 10), FAR, map=rock), jones=(20, 10))

    assert stride.arrives
    assert stride.goal == pytest.approx(at(13.5, 10), abs=50)


def test_a_destination_on_a_deck_is_reached_by_its_ladder():
    gantry = {"decks": [{"points": [[14, 6], [22, 14]]}], "links": [{"kind": "ladder", "at": [14, 10]}]}
    table = Scene(soldier("jones", 10, 10), FAR, map=gantry)

    table.play(strides(table, jones=(20, 10))[0].move)
    table.play(strides(table, jones=(20, 10))[0].move)

    assert table["jones"].level == 1


def test_pointing_out_of_reach_offers_the_first_step_of_the_way():
    onward = ask(Scene(soldier("jones", 10, 10), FAR), model="jones", at=at(10, 40)).onward

    assert (onward.move.run, onward.goal, onward.arrives) == (True, at(10, 40), False)
    assert onward.move.to == pytest.approx(at(10, 22), abs=2)


def test_a_march_of_an_unknown_model_is_refused_by_name():
    with pytest.raises(BadInput, match="jonse"):
        strides(Scene(soldier("jones", 10, 10), FAR), jonse=(1, 1))


def test_melee_offers_each_weapon_all_or_nothing_and_capture():
    """The blade hits on 4+, and Str 3 wounds Def 4 on 5+: 1/6 for one die, and 1 - (5/6)^2 for two."""
    blade = {"name": "Blade", "range": "melee", "hit": 4, "str": 3, "kind": "blade"}
    knight = model("knight", profile("Knight", "hero", weapons=[blade]), 10, 10)
    table = in_melee(knight, model("brute", profile("Brute", "monster", **{"def": 4}), 11, 10, WEST))

    attacks = {each.label: each for each in ask(table, model="knight").targets[0].attacks}

    assert {label: each.odds.headline.chance.exact for label, each in attacks.items()} == {
        "All or Nothing: Blade": "11/36",
        "Fight: Blade": "1/6",
        "Fight to capture": "1/2",
    }
    # Bare hands hit on 5+ and stun Def 3 on 4+, with one die or with two.
    risks = [attacks[label].odds.risks[0].chance.exact for label in ("Fight: Blade", "All or Nothing: Blade")]
    assert risks == ["1/6", "11/36"]
    table.play(attacks["Fight to capture"].move, picks=["Yield"])
    assert table["brute"].captor == "knight"


def test_a_model_with_no_activation_can_still_call_its_fight():
    table = in_melee(soldier("jones", 10, 10), model("auton", "Auton", 11, 10, WEST), soldier("smith", 30, 30))
    table.play(Move("smith", at(30, 32)))

    about = ask(table, model="jones")

    assert about.refusal == "You have no activations left."
    assert isinstance(about.targets[0].attacks[0].move, FightNow)


def test_a_deed_names_its_target_and_gives_its_chance():
    table = Scene(model("master", "The Master", 10, 10), soldier("jones", 12, 10), acting="monsters")

    (hypnosis,) = [each for each in ask(table, "monsters", model="master").actions if "ypnoti" in each.label]

    assert hypnosis.target == "jones"
    assert hypnosis.move is not None
    assert 0 < hypnosis.chance.p < 1


def test_a_model_that_is_lent_to_the_other_player_can_only_be_moved():
    table = Scene(soldier("jones", 10, 10), model("auton", "Auton", 20, 10, WEST))
    table.state.push(Activation("monsters", "jones", actions=1, extra=True, moves_only=True))

    about = ask(table, "monsters", model="jones")

    assert SKIRMISH.show(table.state, "monsters").summoned == "jones"
    assert (about.targets, about.throws) == ((), ())
    table.play(ask(table, "monsters", model="jones", at=at(10, 14)).move, side="monsters")
    assert table["jones"].at == at(10, 14)


def test_a_card_shows_a_stat_as_it_is_now_and_why():
    """Axons lose 1 Morale for each quarter of their force that has fallen."""
    axons = [model(f"axon-{index}", "Axon (humanoid)", 30 + 2 * index, 30) for index in range(4)]
    table = Scene(soldier("jones", 10, 10), *axons, prepare=lambda state: state.edit("axon-3", status="casualty"))

    morale = ask(table, model="axon-0").card.stats[-1]

    assert (morale.name, morale.now - morale.printed) == ("Morale", -1)
    assert [(each.amount, each.rule) for each in morale.changes] == [(-1, "SK-OWN-axon-group-mind")]


def test_with_no_measuring_near_and_far_targets_look_alike():
    def told(x):
        table = Scene(soldier("jones", 2, 10), model("auton", "Auton", x, 10, WEST), house_rules=["no-measuring"])
        return ask(table, model="jones").targets, ask(table, model="jones", at=at(x, 12))

    (near, to_near), (far, to_far) = told(20), told(46)

    assert near == far
    assert (near[0].distance, near[0].attacks[0].odds) == (None, None)
    assert isinstance(near[0].attacks[0].move, Shoot)
    assert (to_near.length, to_near.refusal) == (to_far.length, to_far.refusal) == (None, "That is out of reach.")


def test_after_the_game_a_card_gives_no_reason_for_not_acting():
    table = Scene(soldier("jones", 10, 10), FAR)
    over = replace(table.state, stack=[], result=Result("heroes", "It is over.", "wiped-out"))

    assert SKIRMISH.explain(over, "heroes", {"model": "jones"}).refusal is None
