"""Success, failure, and what is carried from one Challenge to the next."""

from random import Random

import pytest

from tests.challenge.playing import Playing, begun, rolled
from tests.challenge.test_rerolls import refused
from timescoop.challenge.game import CHALLENGE
from timescoop.challenge.rules import turn
from timescoop.challenge.state import SEAT, Stop
from timescoop.challenge.symbols import Die
from timescoop.engine.bots import FALLBACK_RULE, play_out
from timescoop.engine.dice import SeededDice
from timescoop.engine.errors import BadInput
from timescoop.engine.match import Match

PAST, PRESENT, FUTURE = "Earth (Past)", "Earth (Present)", "Earth (Future)"
# The lots of a turn's two destinations.
OFFERS = "Earth (Present)", "Peace Talks", "Ironfall (Armistice)", "Cave-In"


def landed(place, dilemma="Peace Talks", house_rules=None, **fields):
    """A run in which the TARDIS has just landed."""
    state = CHALLENGE.start(CHALLENGE.prepare({"house_rules": house_rules or {}}))
    box = state.setup.box
    which = [each.name for each in box.dilemmas].index(dilemma)
    stops = (Stop(n, zone, which) for n, each in enumerate(box.locations) for zone in range(len(each.zones)))
    state.phase, state.offers = "travel", (next(stop for stop in stops if place in turn.where(state, stop)),)
    for name, value in fields.items():
        setattr(state, name, value)
    return Playing(state).play("travel", to=0)


def ended(game, success, *throws):
    """The same, once its dice have all matched, or have been given up."""
    state = game.state.copy()
    state.phase, state.dice = "roll", tuple(Die("black", each if success else "running") for each in state.need)
    return Playing(state, *throws) if success else Playing(state).play("give-up", *throws)


def test_the_challenge_joins_the_two_tiles():
    """TD-EXT-challenge."""
    assert landed("Ironfall", "Cave-In").state.need == ("tactics", *["strength"] * 4)


def test_success_goes_reward_then_marker_then_promotion():
    """TD-WIN-reward, TD-WIN-dalek, TD-WIN-promote, TD-RULING-19."""
    game = ended(
        landed("The Long Siege", markers={"Ironfall": 2}, tokens=1).play("recruit", "Nyssa", deck="alien"), True
    )
    assert game.rules == ["TD-WIN-condition", "TD-WIN-reward", "TD-WIN-dalek", "TD-WIN-promote"]
    state = game.state
    assert (state.tokens, state.markers) == (1 + 3, {"Ironfall": 1})
    assert (state.companions, state.part_time) == (("Amy Pond", "Nyssa"), ())


def test_the_reward_is_that_of_the_doctor_s_time_zone():
    """TD-WIN-reward, TD-WIN-dalek: there is no marker here to remove."""
    state = ended(landed("Armistice", markers={PAST: 1}), True, "K-9").state
    assert (state.tokens, state.hand, state.equipment, state.markers) == (0, 1, ("K-9",), {PAST: 1})


@pytest.mark.parametrize(("markers", "left"), [({PAST: 1}, {PAST: 1}), ({PAST: 1, PRESENT: 1}, {PAST: 1})])
def test_on_earth_only_a_marker_in_the_same_time_zone_leaves(markers, left):
    """TD-WIN-dalek-earth."""
    assert ended(landed(PRESENT, markers=markers), True).state.markers == left


@pytest.mark.parametrize(("house_rules", "tokens"), [({}, 5), ({"no_ceiling": True}, 7)])
def test_a_reward_stops_at_five_tokens(house_rules, tokens):
    """TD-RULING-16 either way."""
    assert ended(landed("The Long Siege", house_rules=house_rules, tokens=4), True).state.tokens == tokens


def test_failure_goes_dismissal_then_marker_then_cost():
    """TD-FAIL-condition, TD-FAIL-dismiss, TD-FAIL-dalek, TD-FAIL-cost."""
    game = ended(landed("Ironfall", "Reactor Alarm", tokens=3).play("recruit", "Nyssa", deck="alien"), False)
    assert game.rules == ["TD-FAIL-condition", "TD-FAIL-dismiss", "TD-FAIL-dalek", "TD-FAIL-cost"]
    state = game.state
    assert (state.companions, state.part_time, state.markers, state.tokens) == (("Amy Pond",), (), {"Ironfall": 1}, 1)


def test_one_symbol_short_with_no_move_left_is_failure():
    """TD-FAIL-condition, TD-RULING-10."""
    assert rolled("green:running red:tactics", "running,science", sonic=1).ended_by == "failure"


def test_a_dismissed_companion_can_be_drawn_from_their_own_deck_again():
    """TD-FAIL-shuffle."""
    game = landed("The Stopped Hour").play("recruit", "Nyssa", deck="alien")
    game = ended(game, False).play("next", "Stopped Hour", "Cave-In", "Ironfall", "Peace Talks").play("travel", to=0)
    assert [deck for deck, names in turn.decks(game.state).items() if "Nyssa" in names] == ["alien"]
    assert game.play("recruit", "Nyssa", deck="alien").state.part_time == ("Nyssa",)


def test_on_earth_the_marker_goes_to_the_doctor_s_time_zone():
    """TD-FAIL-dalek-earth."""
    assert ended(landed(FUTURE, markers={PAST: 1}), False).state.markers == {PAST: 1, FUTURE: 1}


def test_a_fail_cost_lets_the_player_pick_who_is_lost():
    """TD-FAIL-cost."""
    game = ended(landed("Ironfall", "Plague Ship", companions=("Amy Pond", "Adric")), False)
    assert game.labels == ["Adric", "Amy Pond"]
    assert game.play("reply", pick=1).state.companions == ("Adric",)


@pytest.mark.parametrize(
    ("place", "markers", "lost"),
    [(PRESENT, {PAST: 2}, 0), (PAST, {PAST: 2}, 2), ("Armistice", {"Ironfall": 2}, 2), ("Siege", {"Ironfall": 2}, 2)],
)
def test_which_markers_take_dice(place, markers, lost):
    """TD-EXT-exterminate, TD-EXT-exterminate-earth. The Doctor and Amy bring 7 dice."""
    options = landed(place, markers=markers).play("recruit").match.decision(SEAT).options()
    assert {sum(option.move.drop.values()) for option in options} == {lost}


@pytest.mark.parametrize(("placed", "ended_by"), [(5, None), (6, "daleks")])
def test_a_seventh_marker_loses_the_game(placed, ended_by):
    """TD-EXT-seventh-dalek."""
    game = ended(landed("Ironfall", markers={"The Glass Moon": placed}), False)
    assert (game.ended_by, sum(game.state.markers.values())) == (ended_by, 6)


@pytest.mark.parametrize(
    ("markers", "ended_by"),
    [({PAST: 1, "Ironfall": 2}, None), ({PAST: 1, PRESENT: 1}, "earth"), ({FUTURE: 2}, "earth")],
)
def test_three_markers_on_earth_lose_the_game(markers, ended_by):
    """TD-EXT-earth-daleks."""
    assert ended(landed(FUTURE, markers=markers), False).ended_by == ended_by


def test_the_last_success_wins_the_run():
    assert ended(landed(PRESENT, won=5), True).match.result.winner == SEAT


@pytest.mark.parametrize(
    ("doctor", "had", "has"),
    [("Eleventh Doctor", 0, 2), ("Eleventh Doctor", 4, 5), ("Tenth Doctor", 1, 4), ("Tenth Doctor", 7, 7)],
)
def test_prepare_gives_tokens_up_to_five(doctor, had, has):
    """TD-EXT-tokens."""
    assert begun(*OFFERS, doctor=doctor, tokens=had, daleks=0).state.tokens == has


def test_icons_and_dice_return_next_adventure_but_a_one_shot_card_does_not():
    """TD-REROLL-once, TD-CHANGE-once, TD-RULING-16, TD-RULING-18."""
    game = landed(PRESENT, equipment=("Second Thoughts", "Bag of Sweets"), tokens=1).play("recruit")
    game.play("throw", "science " * 5, "tactics", "science").play("discard", "science " * 4, "tactics", "science")
    game.play("reroll", "cunning", dice=[0], icon="eleventh-doctor/3")
    game.play("reroll", "cunning", dice=[1], icon="second-thoughts/1")
    game.play("change", die=4, to="diplomacy", icon="amy-pond/3").play("give-up")
    game.play("next", "Ironfall", "Cave-In", "Glass", "Peace Talks").play("travel", to=0).play("recruit")
    game.play("throw", "science " * 5, "tactics", "science")
    assert [held.name for held in game.state.icons("reroll")] == ["Bow Tie"]
    assert [held.name for held in game.state.icons("change")] == ["Amy Pond", "Bag of Sweets"]
    assert game.state.tokens == 1 + 2


@pytest.mark.parametrize(
    ("place", "decks"), [(PAST, ["Earth"]), ("Ironfall", ["Alien"]), ("The Stopped Hour", ["Earth", "Alien"])]
)
def test_the_deck_depends_on_the_location(place, decks):
    """TD-EXT-recruit."""
    draws = [f"Draw from the {deck} deck" for deck in decks]
    assert landed(place).labels == [*draws, "Fetch Rory Williams by the Link", "Recruit nobody"]


def test_a_recruit_helps_at_once_and_is_the_only_one():
    """TD-EXT-recruit, TD-RULING-17."""
    game = landed("Ironfall")
    assert refused(game, "recruit", deck="earth") == refused(game, "recruit", who="Nyssa") == "TD-EXT-recruit"
    game.play("recruit", who="rory williams")
    assert game.labels[0] == "Roll 6 Black, 1 Green and 1 Blue"
    assert refused(game, "recruit", deck="alien") == "TD-EXT-pool-order"


def test_a_doctor_has_room_for_three_companions():
    """TD-EXT-companion-limit."""
    three = ("Amy Pond", "Nyssa", "Adric")
    assert landed(PAST, companions=three).state.phase == "pool"
    with pytest.raises(BadInput, match="the most is 3"):
        begun(companions=[*three, "Clara Oswald"])


def test_a_run_never_begins_with_earth_lost():
    game = begun(PAST, PAST, *["Ironfall"] * 4, *OFFERS, daleks=6)
    assert game.state.markers == {PAST: 2, "Ironfall": 4}
    assert not any("Earth" in event.text for event in game.events[2:6])


@pytest.mark.parametrize(("bot", "seeds"), [("random", 30), ("thumb", 8), ("best", 2)])
def test_bots_finish_runs_and_every_pause_is_saved_whole(bot, seeds):
    for seed in range(seeds):
        doctor = ["Fourth", "Fifth", "Tenth", "Eleventh"][seed % 4]
        start = CHALLENGE.start(CHALLENGE.prepare({"doctor": f"{doctor} Doctor", "wins": 3}))
        match = Match(CHALLENGE, start, SeededDice(seed))
        events = play_out(match, {SEAT: CHALLENGE.bots[bot](Random(seed))})
        assert match.result.ended_by in ("wins", "daleks", "earth")
        assert {event.rule for event in events} <= CHALLENGE.rules().keys() - {FALLBACK_RULE}
        assert CHALLENGE.read_state(start, CHALLENGE.write_state(match.state)) == match.state
