"""The search bot: what it does that greedy does not, and what it may not know."""

import tomllib
from random import Random

import pytest

from tests.skirmish.bots.playing import STATUE, auton, prize, soldier
from tests.skirmish.scenarios.staged import Opening, Staged, numbered
from tests.skirmish.scene import WEST, Scene, at, model, profile
from timescoop.engine.bots import bot_stream, play_bot
from timescoop.engine.decisions import Reply
from timescoop.engine.dice import ScriptedDice, SeededDice
from timescoop.engine.match import Match
from timescoop.engine.records import replace
from timescoop.skirmish.board.codes import SCREENED
from timescoop.skirmish.bots import plans, playbook
from timescoop.skirmish.bots.foresight import Foresight
from timescoop.skirmish.bots.search import SearchBot
from timescoop.skirmish.bots.standing import Standing
from timescoop.skirmish.bots.weights import SEARCH
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.position import sampling
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.moves import End, Interject, Move, Shoot
from timescoop.skirmish.rules import deployment, survey, victory
from timescoop.skirmish.rules.activation import ACTIVATED

GUN = [{"name": "Gun", "range": 24, "hit": 3, "str": 5}]
TURRET = profile("Turret", "monster", move=0, morale=0, weapons=GUN)
GUNNER = profile("Gunner", "hero", move=0, morale=0, weapons=GUN)


def decide(scene, **more):
    seat = scene.match.due()[0]
    return SearchBot(Random(0), **more).decide(scene.match.view(seat), scene.match.decision(seat))


def why(scene, move):
    seat = scene.match.due()[0]
    return str(SearchBot(Random(0)).explain(scene.match.view(seat), scene.match.decision(seat), move))


def test_it_concentrates_on_the_one_that_is_wounded():
    tough = profile("Tough", "monster", move=0, morale=0, hits=3)
    scene = Scene(model("me", GUNNER, 10, 12), model("whole", tough, 16, 10), model("hurt", tough, 16, 14, hits=1))
    move = decide(scene)
    assert move == Shoot("me", "gun", "hurt", aim=True)
    # An aimed shot at what cannot move is sure to hit, and needs 2+ to wound.
    assert (
        why(scene, move) == "me: aim and fire the Gun at hurt, to finish off hurt, who is wounded (83% to take effect)."
    )


def test_of_two_like_foes_it_shoots_the_one_that_is_about_to_attack():
    near = profile(
        "Brute", "monster", morale=0, str=6, weapons=[{"name": "Club", "range": "melee", "hit": 2, "str": 6}]
    )
    scene = Scene(
        model("me", GUNNER, 10, 12),
        model("far", near, 21.9, 8),
        model("near", near, 15, 14),
        model("idle", STATUE, 40, 40),
    )
    move = decide(scene)
    assert move.target == "near"
    assert "because near is about to attack me" in why(scene, move)


def test_it_screens_its_leader():
    leader = model("leader", "The Brigadier", 10, 12, hits=1, marks=(ACTIVATED,))
    guard = model("guard", profile("Guard", "hero", morale=0), 9, 15)
    scene = Scene(leader, guard, model("foe", TURRET, 32, 12, WEST))
    move = decide(scene)
    assert why(scene, move).endswith("to screen leader.")
    scene.play(move)
    assert survey.Lookout(scene.state).sees(scene["foe"], [scene["leader"]]) == [SCREENED]


def test_it_counts_the_enemy_phases_before_its_own_next():
    """Whoever is second this turn is first in the next on 21 of 36 throws."""
    scene = Scene(soldier("me", 10, 12), auton("foe", 40, 12))
    even = replace(SEARCH, tempo=1)
    assert Foresight(scene.state, "heroes", even).enemy_phases == pytest.approx(1 + 21 / 36)
    scene.play(End())
    assert Foresight(scene.state, "monsters", even).enemy_phases == pytest.approx(15 / 36)


@pytest.mark.parametrize(("last_turn", "spent"), [(30, False), (1, True)])
def test_it_keeps_luck_on_a_small_matter_until_there_is_no_later(last_turn, spent):
    lucky = profile("Lucky", "hero", move=0, morale=0, abilities=["Luck (1)"], weapons=GUN)
    scene = Scene(
        model("me", lucky, 10, 12),
        *(model(f"foe-{n}", STATUE.model_copy(update={"hits": 3}), 16, 4 * n) for n in range(1, 7)),
    )
    scene.state.plot = replace(scene.state.plot, last_turn=last_turn)
    scene.match.dice, scene.match.answer_for = ScriptedDice(("to hit", 1)), lambda view, question: None
    scene.match.play("heroes", Shoot("me", "gun", "foe-3"))
    assert (decide(scene) != Reply(0)) == spent


def test_it_spends_luck_to_save_the_one_with_the_prize():
    lucky = profile("Lucky", "hero", morale=0, abilities=["Luck (1)"])
    scene = Scene(
        model("me", lucky, 10, 12), model("foe", TURRET, 16, 12, WEST), acting="monsters", prepare=prize("me")
    )
    scene.match.dice, scene.match.answer_for = ScriptedDice(("to hit", 4)), lambda view, question: None
    scene.match.play("monsters", Shoot("foe", "gun", "me"))
    assert decide(scene) == Reply(1)
    # 3+ to hit and 2+ to wound, so 5/6 becomes 5/9.
    assert why(scene, Reply(1)).endswith("me is removed goes from 83% to 56%.")


def test_it_races_for_a_prize_and_does_not_stop_to_shoot():
    scene = Scene(soldier("me", 10, 12), auton("foe", 32, 20), prepare=prize(None, 21, 12))
    move = decide(scene)
    assert why(scene, move).endswith("to reach the Prize.")
    scene.play(move)
    assert scene.state.items["prize"].holder == "me"


def test_a_move_over_rough_ground_is_valued_by_where_the_die_may_leave_it():
    """All the way through the rough, a Move of 6 goes 1D6", so a step of 3" or 4" makes good 2.5" or 3" on average."""
    rough = {"areas": [{"kind": "rough", "points": [[2, 2], [46, 46]]}]}
    walker = model("me", profile("Walker", "hero", morale=0), 10, 12)
    scene = Scene(walker, model("foe", STATUE, 44, 44), map=rough, prepare=prize("me"))
    by_the_inch = replace(SEARCH, pressing=0)
    outing = plans.weighed(Foresight(scene.state, "heroes", by_the_inch), Activation("heroes", "me")).outing
    one, three, four = outing.exactly([Move("me", at(10 - step, 12)) for step in (1, 3, 4)])
    assert (four - one) / (three - one) == pytest.approx((3 - 1) / (2.5 - 1), rel=0.01)


def test_it_keeps_clear_of_a_friend_under_a_blast():
    mortar = profile("Mortar", "monster", move=0, morale=0, weapons=[GUN[0] | {"effects": ["Blast (2)"]}])
    walker = profile("Walker", "hero", morale=0)
    friend = model("friend", walker, 10, 13.5, marks=(ACTIVATED,))

    def by_reason(foe):
        scene = Scene(model("me", walker, 10, 12), friend, model("foe", foe, 20, 12, WEST))
        standing = Standing(
            Foresight(scene.state, "heroes", SEARCH), scene["me"], survey.spots([at(10, 12), at(10, 8)])
        )
        return standing.reasons()["bunching"].tolist()

    beside, apart = by_reason(mortar)
    assert beside < apart == 0
    assert by_reason(TURRET) == [0, 0]


def test_it_frightens_a_carrier_away_from_the_edge():
    scene = Scene(auton("me", 6, 20), model("sam", "Civilian", 6, 12), acting="monsters", prepare=prize("sam"))
    outside, inside = at(3.5, 12), at(8.5, 12)
    standing = Standing(
        Foresight(scene.state, "monsters", SEARCH), scene["me"], survey.spots([at(6, 20), outside, inside])
    )
    afar, from_outside, from_inside = standing.reasons()["herding"]
    assert from_inside < afar == 0 < from_outside


def docks(changes):
    """The guerrillas have one activation left. The Daleks are shut in the two western corners, but for the changes."""
    corners = {"force-commander": (1, 1.5), "patrol-leader": (3, 1.5), "dalek-1": (1, 40), "dalek-2": (3, 40)}
    reserves = numbered("trooper", 1, 6, {"status": "escaped"}) | numbered("dalek", 3, 4, {"status": "escaped"})
    scene = Staged("mission-expendable", corners | reserves | changes)
    scene.state.stack[-1] = replace(scene.state.stack[-1], left=1)
    return scene


def test_it_calls_time_on_a_slender_lead_that_nothing_can_take_away():
    # The east is theirs, and the north-west is empty. Nobody is within a Dalek's move and shot.
    scene = docks({"dalek-1": (1, 4), "dalek-2": (3, 4)})
    assert victory.lead(scene.state, "heroes") == 1
    assert decide(scene).deed == "scenario.call-time"


def test_it_does_not_call_time_on_a_lead_that_one_phase_would_undo():
    # Any Dalek has only to step over a line, to hold a second quarter or deny one.
    scene = docks({"force-commander": (20, 2), "patrol-leader": (22, 2), "dalek-1": (23, 20), "dalek-2": (18, 20)})
    assert victory.lead(scene.state, "heroes") == 1
    assert not isinstance(decide(scene), Interject)


def test_its_playbook_names_only_real_seats_leanings_and_layouts():
    book = tomllib.loads(playbook.FITTED.read_text("utf-8"))
    assert set(book) == set(library().scenarios) - {"kettle-lane", "quarry-road", "sea-wall"}
    for scenario, seats in book.items():
        state = SKIRMISH.start(SKIRMISH.prepare({"scenario": scenario}))
        for seat, entry in seats.items():
            assert set(entry) <= {*playbook.LEANINGS, "layouts"}
            assert set(entry.get("layouts", ())) <= set(deployment.layouts(state, seat))


def test_tactics_scale_its_weights_and_choose_its_layout():
    scene, tactics = Opening("swarm-leader"), playbook.Tactics({"wary": 2}, ("Massed in the yard",))
    assert tactics.applied_to(SEARCH).caution == 2 * SEARCH.caution
    assert playbook.tactics("a-scenario-of-my-own", "heroes").applied_to(SEARCH) == SEARCH
    bots = (SearchBot(Random(seed), tactics=lambda scenario, side: tactics) for seed in range(8))
    assert {bot.move(scene.match.view("heroes"), "heroes").layout for bot in bots} == {1}


def opening(secret, seed=4):
    match = Match(SKIRMISH, SKIRMISH.start(SKIRMISH.prepare({"scenario": "swarm-leader"})), SeededDice(seed))
    match.settle()
    while not match.state.turn:
        play_bot(match, seat := match.due()[0], SKIRMISH.bots["greedy"](bot_stream(seed, seat)))
    match.state.secret = sorted(match.state.markers)[secret]
    return match, match.due()[0]


def test_it_draws_what_is_hidden_and_never_reads_it(monkeypatch):
    drawn, fill = [], sampling.filled_in
    monkeypatch.setattr(sampling, "filled_in", lambda view, random: drawn.append(table := fill(view, random)) or table)
    moves = set()
    for secret in range(3):
        match, seat = opening(secret)
        drawn.clear()
        moves.add(
            (SearchBot(Random(1)).decide(match.view(seat), match.decision(seat)), *(each.secret for each in drawn))
        )
    assert len(moves) == 1
    assert drawn


def test_its_budget_is_work_and_not_time(monkeypatch):
    weighed, weigh = [], plans._weigh
    monkeypatch.setattr(plans, "_weigh", lambda *given: weighed.append(given) or weigh(*given))
    match, seat = opening(0)
    counts = []
    for budget in (20, 60, 60):
        weighed.clear()
        SearchBot(Random(1), budget=budget).decide(match.view(seat), match.decision(seat))
        counts.append(len(weighed))
    assert counts[0] < counts[1] == counts[2] <= 60


@pytest.mark.parametrize("scenario", list(library().scenarios))
def test_it_opens_every_scenario_legally_and_can_say_why(scenario):
    match = Match(SKIRMISH, SKIRMISH.start(SKIRMISH.prepare({"scenario": scenario})), SeededDice(2))
    match.settle()
    while match.due() and match.decisions < 36:
        seat, bot = match.due()[0], SearchBot(Random(0), budget=8)
        move = bot.decide(match.view(seat), match.decision(seat))
        reason = bot.explain(match.view("spectator"), match.decision(seat), move)
        assert reason.why.split(" ")[0] in ("to", "because") or not isinstance(move, Move | Shoot)
        match.play(seat, move)
