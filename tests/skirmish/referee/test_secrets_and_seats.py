from collections import Counter
from random import Random

import pytest

from tests.skirmish.abilities.test_minds import planted
from tests.skirmish.fights import SPARES, soldier, thug
from tests.skirmish.referee.meddling import amend, any_values, refusal
from tests.skirmish.scene import Scene, at
from tests.skirmish.test_random_games import started
from timescoop.engine.bots import RandomBot, play_bot, play_out
from timescoop.engine.errors import Refusal
from timescoop.engine.forms import filled
from timescoop.skirmish.abilities.infiltrators import PASSES_AS
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.position.model import Thrall
from timescoop.skirmish.position.moves import End, Interject, Move, Ready
from timescoop.skirmish.position.things import Item


def hunting(secret="marker-1"):
    match = started({"scenario": "swarm-leader"}, 1)
    while not match.state.turn or match.question:
        play_bot(match, match.due()[0], RandomBot(Random(1)))
    match.state.secret = secret
    return match


def secrets(match, seat):
    return {each.about: each.text for each in SKIRMISH.show(match.view(seat), seat).secrets if each.real}


def test_only_the_referee_is_shown_which_marker_is_real():
    match = hunting("marker-3")

    assert secrets(match, "referee") == {"marker-3": "Hides the Energy Unit"}
    assert [SKIRMISH.show(match.view(seat), seat).secrets for seat in ("heroes", "monsters", "spectator")] == [[]] * 3


def test_a_spy_is_shown_to_its_owner_and_the_referee():
    match = planted(2).match

    assert [secrets(match, seat) for seat in ("referee", "monsters")] == [{"mate": "Really thug"}] * 2
    assert [secrets(match, seat) for seat in ("heroes", "spectator")] == [{}] * 2


@pytest.mark.parametrize("seat", ["referee", "spectator"])
def test_one_who_has_no_side_can_look_at_a_card_and_has_nothing_to_decide(seat):
    match = hunting()
    answer = SKIRMISH.explain(match.view(seat), seat, {"model": "the-doctor"})

    assert (answer.card.profile, answer.actions) == ("The Doctor", ())
    assert (match.decision(seat), match.interjections(seat)) == (None, [])
    assert "Find the Energy Unit" in SKIRMISH.show(match.view(seat), seat).objective


@pytest.mark.parametrize("seat", ["heroes", "spectator"])
@pytest.mark.parametrize(
    "twins", [lambda: (hunting("marker-1"), hunting("marker-2")), lambda: (planted(1).match, planted(2).match)]
)
def test_twin_games_offer_the_same_forms(twins, seat):
    one, other = ([each.model_dump_json() for each in SKIRMISH.forms(match.view(seat))] for match in twins())

    assert one == other


def test_no_change_to_the_markers_but_revealing_one_tells_a_player_which_is_real():
    twins, random, made = [hunting(f"marker-{n}") for n in (1, 2)], Random(0), Counter()

    def told(match, form, values):
        try:
            _, given = filled([form], form.id, values)
            events = match.amend(lambda state: SKIRMISH.amend(state, form.id, given))
        except Refusal as refused:
            return str(refused)
        made[form.id.split(":")[0]] += 1
        return [each for each in events if each.visible_to("heroes")], SKIRMISH.write_state(match.view("heroes"))

    for _ in range(25):
        twins[0].state.secret, *_, twins[1].state.secret = [*twins[0].state.markers] * 2
        view = twins[0].view("heroes")
        forms = [each for each in SKIRMISH.forms(view) if "marker" in each.id or each.id == "hide"]
        form = random.choice([each for each in forms if each.verb != "Reveal"])
        values = any_values(random, form, view)

        assert told(twins[0], form, values) == told(twins[1], form, values)
        assert all(each.state.secret in each.state.markers for each in twins)
    assert set(made) == {"hide", "move-marker", "remove-marker", "add-marker"}


def test_the_referee_hides_the_prize_elsewhere_and_reveals_it():
    match = hunting("marker-1")
    events = match.amend(lambda state: SKIRMISH.amend(state, "hide", {"marker": "marker-2"}))
    assert [(each.text, each.seen_by) for each in events] == [("The prize is now under marker 2.", ("referee",))]
    spot = match.state.markers["marker-2"].at

    assert amend(match, "reveal-marker:marker-1")[1] == "It is a false signal."
    assert amend(match, "reveal-marker:marker-2")[1] == "It is the Energy Unit!"
    assert (match.state.markers, match.state.items["energy-unit"].at) == ({}, spot)


def test_the_last_marker_cannot_be_removed():
    match = hunting()
    for id in list(match.state.markers)[:-1]:
        amend(match, f"remove-marker:{id}")

    assert "last marker" in refusal(match, "remove-marker")
    assert [match.state.secret] == list(match.state.markers)


def test_the_referee_changes_whom_a_spy_is_passing_as():
    match = planted(2).match
    events = match.amend(lambda state: SKIRMISH.amend(state, "pose:thug", {"host": "s0"}))

    assert [each.visible_to("heroes") for each in events] == [False]
    assert [each.move for each in match.interjections("monsters")] == [Interject("s0", "wake")]


@pytest.mark.parametrize("seat", ["heroes", "spectator"])
def test_a_sample_draws_every_secret_afresh_from_all_that_could_be(seat):
    hunt, spied = hunting().view(seat), planted(2)
    amend(spied.match, "remove:s1")

    assert {SKIRMISH.sample(hunt, Random(n)).secret for n in range(60)} == set(hunt.markers)
    samples = [SKIRMISH.sample(spied.match.view(seat), Random(n)) for n in range(60)]
    assert {each.models["thug"].note(PASSES_AS) for each in samples} == {"soldier", "mate", "s0", "soldier-1"}
    assert {len(SKIRMISH.interjections(each, "monsters")) for each in samples} == {1}
    assert SKIRMISH.view(samples[0], seat) == spied.match.view(seat)


def test_a_sample_keeps_what_the_view_knows():
    hunt, spied = hunting().view("referee"), planted(2).match.view("monsters")

    assert all(SKIRMISH.sample(view, Random(n)) == view for view in (hunt, spied) for n in range(10))


def three_sides(*more, **keys):
    return Scene(soldier(10, 20), thug(20, 20), thug(30, 30, id="third", side="others"), *more, *SPARES, **keys)


def concede(match, side):
    return match.amend(lambda state: SKIRMISH.withdraw(state, side))


def test_a_side_concedes_in_the_middle_of_its_phase_and_the_others_play_on():
    borrowed = thug(5, 5, id="borrowed", side="heroes", thrall=Thrall("monsters", "SK-RULING-28"))
    scene = three_sides(borrowed)
    scene.state.items["key"] = Item("key", "Key", "prize", (0, 0), "soldier")
    scene.play(Move("soldier", at(11, 20)))

    concede(scene.match, "heroes")
    assert (scene.state.force("heroes"), scene["borrowed"].side) == ([], "monsters")
    assert (scene.state.items["key"].holder, scene.match.due()) == (None, ["monsters"])
    scene.play(End())
    scene.play(End(), ("initiative", 1), ("initiative", 6))
    assert (scene.state.order, SKIRMISH.standing(scene.state)["heroes"]) == (("others", "monsters"), 0)
    with pytest.raises(Refusal, match="Only one side would be left"):
        concede(scene.match, "others")


def test_a_side_that_has_conceded_cannot_win_however_it_stood():
    scene = three_sides()
    amend(scene.match, "side:heroes", vp=50)
    concede(scene.match, "heroes")
    amend(scene.match, "remove:third")

    assert scene.match.result.winner == "monsters"
    assert SKIRMISH.standing(scene.state) == {"heroes": 0, "monsters": 1, "others": 0}


@pytest.mark.parametrize("leaving", range(3))
def test_a_side_concedes_during_deployment(leaving):
    sides = [{"forces": [{"model": name, "count": 2}]} for name in ("UNIT Soldier", "Auton", "Ogron")]
    match = started({"scenario": "free-battle", "free": {"sides": sides}}, 1)
    ids = list(match.state.sides)
    match.play(ids[0], Ready())

    concede(match, ids.pop(leaving))
    amend(match, "turn", last=2)
    play_out(match, {side: RandomBot(Random(0)) for side in ids})
    assert match.result.winner in (*ids, None)


def test_the_standing_is_level_for_like_forces_and_swings_with_losses_points_and_a_prize():
    def share(*change):
        scene = Scene(*(soldier(10, y, id=f"s{y}") for y in (5, 7, 9)), *(thug(30, y, id=f"t{y}") for y in (5, 7, 9)))
        for form, values in change:
            amend(scene.match, form, **values)
        shares = SKIRMISH.standing(scene.state)
        assert sum(shares.values()) == pytest.approx(1)
        return shares["heroes"]

    prize = ("add-prize", {"name": "Key", "carry_off": True, "to": at(9, 9)}), ("give-item", {"model": "s5"})
    assert share() == 0.5
    assert share(("remove:s5", {})) < share(("edit:s5", {"states": ["stunned"]})) < 0.5
    assert 0.5 < share(("side:heroes", {"vp": 1})) < share(("side:heroes", {"vp": 4}))
    assert 0.5 < share(*prize) < share(*prize, ("move:s5", {"to": at(10, 1)}))
