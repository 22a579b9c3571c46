"""What a run counts, gains and loses, and where the Daleks begin."""

import pytest

from tests.challenge.playing import begun
from tests.challenge.test_rerolls import refused
from tests.challenge.test_run import FUTURE, OFFERS, PAST, PRESENT, ended, landed

SIX_CARDS = "K-9", "Ball of String", "Forged Pass", "Dog-Eared Almanac", "Bag of Sweets", "Timely Rescue"


@pytest.mark.parametrize(("success", "won", "lost"), [(True, 3, 2), (False, 2, 3)])
def test_each_adventure_counts_once_and_the_next_turn_follows_them_all(success, won, lost):
    game = ended(landed(PRESENT, won=2, lost=2), success)
    assert (game.state.won, game.state.lost, game.state.outcome.success) == (won, lost, success)
    assert game.play("next", *OFFERS).events[0].text == "Turn 6."


def test_a_card_that_is_won_joins_those_in_play():
    """TD-WIN-reward, TD-RULING-18."""
    game = ended(landed(PAST, equipment=("Forged Pass",)), True, "K-9")
    assert (game.state.equipment, game.state.outcome.lines[-1]) == (("Forged Pass", "K-9"), "K-9 is put in play.")


def test_no_card_is_drawn_once_six_are_in_play():
    game = ended(landed(PAST, equipment=SIX_CARDS), True)
    assert game.state.equipment == SIX_CARDS
    assert game.state.outcome.lines[-1] == "No more Timey-Wimey cards can be put in play."


@pytest.mark.parametrize(("had", "is_capped"), [(3, False), (4, True)])
def test_the_player_is_told_when_the_ceiling_cuts_a_reward_short(had, is_capped):
    """TD-RULING-16. The Present pays 2 tokens."""
    game = ended(landed(PRESENT, tokens=had), True)
    assert (game.state.tokens, "TD-RULING-16" in game.rules) == (5, is_capped)


@pytest.mark.parametrize(("had", "left"), [(0, 0), (1, 0), (3, 2)])
def test_a_fail_cost_takes_what_there_is_and_no_more(had, left):
    """TD-FAIL-cost. A Prison Break costs a token and a card."""
    state = ended(landed(PRESENT, "Prison Break", tokens=had, hand=had), False).state
    assert (state.tokens, state.hand) == (left, left)


def test_a_one_shot_card_that_wins_the_adventure_is_used_up():
    """TD-RULING-18."""
    game = landed(PRESENT, equipment=("Bag of Sweets", "Second Thoughts")).play("recruit")
    game.play("throw", "running diplomacy diplomacy science science", "tactics", "science")
    game.play("change", die=4, to="diplomacy", icon="bag-of-sweets/1")
    assert (game.state.outcome.success, game.state.equipment) == (True, ("Second Thoughts",))


def test_three_markers_are_placed_as_a_run_begins_and_the_third_cannot_be_on_earth():
    """TD-EXT-earth-daleks: three there would lose the game at once."""
    state = begun(PAST, "Ironfall", FUTURE, *OFFERS).state
    assert state.markers == {PAST: 1, FUTURE: 1, "Ironfall": 1}
    offered = begun(PAST, PAST, "Ironfall", *OFFERS).events
    # Earth has three Time Zones, and there are five other Locations.
    assert [event.thrown.sides for event in offered if event.thrown][:3] == [3 + 5, 3 + 5, 5]


def test_the_tardis_goes_only_to_one_of_the_two_places_on_offer():
    game = begun(*OFFERS, daleks=0)
    assert refused(game, "travel", to=2) == "TD-RUN-travel"
    assert game.play("travel", to=1).state.need == ("tactics", *["strength"] * 4)


@pytest.mark.parametrize(
    ("fields", "success", "last_line"),
    [
        ({"markers": {"Ironfall": 6}}, False, "The Daleks win: a seventh marker is needed."),
        ({"markers": {PAST: 2}}, False, "The Daleks win: 3 markers are on Earth."),
        ({"won": 5, "lost": 1}, True, "The Doctor wins, with 6 Challenges met and 1 failed."),
    ],
)
def test_the_outcome_says_how_the_run_ended_and_no_fail_cost_follows_a_defeat(fields, success, last_line):
    """TD-EXT-seventh-dalek, TD-EXT-earth-daleks."""
    game = ended(landed(PRESENT, "Reactor Alarm", **fields), success)
    assert (game.state.outcome.lines[-1], "TD-FAIL-cost" in game.rules) == (last_line, False)


def test_a_marker_on_earth_is_placed_by_its_time_zone():
    """TD-FAIL-dalek-earth."""
    placed = next(event for event in ended(landed(FUTURE), False).events if "marker" in event.text)
    assert (placed.rule, placed.text) == ("TD-FAIL-dalek-earth", "A Dalek marker is placed at Earth (Future).")


def test_the_card_that_is_won_is_drawn_from_the_timey_wimey_cards_not_in_play():
    """TD-WIN-reward. The box has seven, and two are in play."""
    game = ended(landed(PAST, equipment=SIX_CARDS[1:3]), True, "K-9")
    assert [event.thrown.sides for event in game.events if event.thrown] == [7 - 2]


def test_a_one_shot_card_that_was_used_is_not_also_the_card_that_a_failure_costs():
    """TD-FAIL-cost, TD-RULING-18."""
    game = landed(PRESENT, "Cave-In", equipment=("Second Thoughts", "Forged Pass")).play("recruit")
    game.play("throw", "science " * 5, "tactics", "science").play(
        "reroll", "science", dice=[0], icon="second-thoughts/1"
    )
    state = game.play("give-up").state
    assert (state.equipment, state.outcome.lines[-2:]) == ((), ("Second Thoughts is used up.", "Forged Pass is lost."))


def test_a_companion_is_drawn_or_fetched_but_not_both():
    """TD-EXT-recruit."""
    assert refused(landed(PAST), "recruit", deck="earth", who="Rory Williams") == "TD-EXT-recruit"
