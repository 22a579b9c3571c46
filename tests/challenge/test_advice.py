from functools import cache
from math import sqrt

import pytest

from timescoop.challenge import advice, solve, typed
from timescoop.challenge.bots import thumb_move
from timescoop.challenge.moves import GiveUp
from timescoop.challenge.rules import flow, outcome
from timescoop.challenge.rules.throws import throw
from timescoop.engine.dice import SeededDice
from timescoop.engine.run import hurry


def advised(showing, need, **resources):
    dice = showing.split()
    return solve([die.split(":")[0] for die in dice], need, showing=dice, **resources)


def test_the_best_move_comes_with_its_runners_up_and_a_reason():
    """A Blue die shows Science half the time, and a Red one a sixth."""
    solution = advised("blue:cunning red:tactics", "science", sonic=2)
    assert (solution.move.text, solution.move.dice) == ("Re-roll Blue Cunning for 2 Sonic tokens", (0,))
    assert [(each.dice, each.chance) for each in solution.runners_up] == [((1,), pytest.approx(1 / 6))]
    assert solution.why == "A Blue die shows Science on 3 of its 6 faces. This roll alone is enough 50% of the time."


def test_a_die_that_matches_is_given_up_when_that_is_best():
    """Only the Black die can show Strength, and the Blue may then replace its Science: 1/6 times 1/2."""
    solution = advised("black:science blue:cunning", "science,strength", rerolls=["black+blue:2"])
    assert (solution.move.dice, solution.chance) == ((0, 1), pytest.approx(1 / 12))
    assert "worth giving up Science" in solution.why


@pytest.mark.parametrize(
    ("showing", "need", "resources", "text"),
    [
        # A free change before a paid one.
        ("green:running", "diplomacy", {"sonic": 3, "changes": "green:diplomacy"}, "with the green:diplomacy icon"),
        # A free re-roll first, since it may save the tokens.
        ("green:running", "diplomacy", {"sonic": 3, "rerolls": "green:1"}, "Re-roll Green Running with"),
        # Even where the finish would begin with a free change, which ends the re-rolls.
        (
            "green:running blue:cunning",
            "diplomacy,science",
            {"sonic": 3, "rerolls": "blue:1", "changes": "green:diplomacy"},
            "Re-roll Blue Cunning with",
        ),
        # All the dice that it may, since that saves the most.
        ("black:running " * 5, "science", {"sonic": 3, "rerolls": "black:any"}, "Re-roll 5 Black Running with"),
        # But not a paid one that costs more than it saves: 2 + 3 * 5/6 tokens, against 3.
        ("black:science black:running", "science,cunning", {"sonic": 5}, "to Cunning for 3"),
        # Of two that can come in either order, the free one, and then the one with fewer dice.
        ("blue:cunning", "science", {"sonic": 2, "rerolls": "blue:1"}, "with the blue:1 icon"),
        ("blue:cunning blue:cunning red:tactics", "science", {"rerolls": ["blue:any", "red:any"]}, "Red Tactics with"),
        # Not an icon whose dice cannot help.
        ("green:running red:tactics", "science", {"sonic": 2, "rerolls": "green:1"}, "Red Tactics for 2 Sonic"),
        # Nor a change that helps nothing.
        ("green:running red:tactics", "running,science", {"sonic": 3, "changes": "green:tactics"}, "to Science for 3"),
    ],
)
def test_equal_moves_are_ranked_by_what_they_spend(showing, need, resources, text):
    """TD-RULING-20."""
    assert text in advised(showing, need, **resources).move.text


def test_a_reroll_to_save_tokens_says_how_many():
    """The change is needed after two rolls in three."""
    why = advised("green:running", "diplomacy", sonic=3, rerolls="green:1").why
    assert why.endswith("Changes would finish it now for 3 tokens. This way costs 2.0 on average.")


def test_a_reroll_is_not_advised_if_the_discard_must_follow_it_anyway():
    """The Blue die could bring Science, but only a Black one has Strength."""
    solution = advised("black:running black:running blue:cunning", "science,strength", rerolls="blue:1")
    assert solution.move.text.startswith("Discard")


def test_a_finish_by_two_changes_is_found_though_neither_helps_alone():
    changes = ["green:running", "blue:diplomacy"]
    solution = advised("green:diplomacy blue:cunning", "running,diplomacy", changes=changes)
    assert (solution.chance, solution.why) == (1, "Changes finish the Challenge at no cost.")


@pytest.mark.parametrize(("need", "chance"), [("science", 1), ("science,cunning", 0)])
def test_there_is_no_move_once_it_is_won_or_hopeless(need, chance):
    """TD-RULING-9: the discard is legal here, and is not advised."""
    solution = advised("black:science black:running", need)
    assert (solution.move, solution.exact()) == (None, chance)


def test_following_the_advice_wins_as_often_as_it_says():
    """20,000 games, each played by the game's own rules. The rule of thumb gets the same first rolls."""
    games, table = 20_000, typed.Table("science,cunning,tactics,running", 2, ["black:2", "blue:all"], ["green:running"])
    start = table.rolling("black=3,green=1,blue=1")
    said, states = advice.by_tokens(start)[-1], {}

    @cache
    def choice(policy, key):
        state = states[key]
        return None if outcome.is_settled(state) else policy(state)

    def wins(policy, seed):
        state, dice = start.copy(), SeededDice(seed)
        hurry(throw(state, range(5), "first roll"), dice)
        while state.phase == "roll":
            key = state.dice, state.spent, state.tokens, state.changed
            states.setdefault(key, state.copy())
            hurry(flow.apply(state, choice(policy, key) or GiveUp()), dice)
        return state.outcome.success

    def best(state):
        return next((each.move for each in advice.ranked(state)), GiveUp())

    won = sum(wins(best, seed) for seed in range(games)) / games
    assert abs(won - said) < 3 * sqrt(said * (1 - said) / games)
    assert sum(wins(thumb_move, seed) for seed in range(3000)) / 3000 < won
