import os
from fractions import Fraction
from random import Random

import pytest

from tests.challenge.brute import Brute
from tests.challenge.playing import begun
from timescoop.challenge import Refusal, advice, options, planning, solve, typed
from timescoop.challenge.box import box
from timescoop.challenge.moves import Recruit
from timescoop.challenge.solver import chances
from timescoop.challenge.symbols import COLOURS, SYMBOLS

ONE_OF_EACH = ",".join(SYMBOLS)


@pytest.mark.parametrize(
    ("dice", "need", "resources", "chance"),
    [
        ("black", "science", {}, "1/6"),
        ("black", "science", {"sonic": 2}, "11/36"),
        ("black", "science", {"sonic": 3}, "1"),
        ("black=2", "science", {}, "91/216"),
        ("black=6", ONE_OF_EACH, {}, "5/324"),
        ("green=2", "running=2", {}, "1/4"),
        ("green=2", "running=2", {"rerolls": ["green:all"]}, "7/16"),
        ("green=2", "running=2", {"rerolls": ["green:1"]}, "1/2"),
        ("green=2", "running=2", {"rerolls": ["green:any"]}, "9/16"),
        ("red", "running", {"sonic": 3}, "0"),
        ("red", "running", {"sonic": 3, "house_rules": ["any-face"]}, "1"),
        ("black=8", "science=9", {"sonic": 5}, "0"),
    ],
)
def test_the_odds_that_can_be_checked_by_hand(dice, need, resources, chance):
    solution = solve(dice, need, **resources)
    assert solution.exact() == Fraction(chance)
    assert solution.chance == pytest.approx(Fraction(chance), abs=1e-12)


def test_eight_dice_agree_with_a_formula():
    """With k dice, one Science is missed (5/6)^k of the time, and the discards roll 8, 7, ... 1 of them."""
    assert solve("black=8", "science").exact() == 1 - Fraction(5, 6) ** 36


def small(random, most=3):
    """A seeded position with every kind of icon, and symbols that its dice mostly bear."""
    faces = box().faces
    dice = random.choices([*COLOURS, "black"], k=random.randint(2, most))
    need = [random.choice(faces[colour]) for colour in random.sample(dice, len(dice) - random.randint(0, 1))]

    def colours(joints):
        return random.choice(joints).join(random.sample([*dice, random.choice(COLOURS)], random.choice([1, 1, 2])))

    def cost():
        return random.choice(["", "", "", "@1", "@2"])

    rerolls = [f"{colours('/+')}:{random.choice([1, 2, 'any', 'all'])}{cost()}" for _ in range(random.randint(0, 2))]
    changed = random.choices(dice, k=random.choice([0, 1, 1, 2]))
    changes = [f"{each}/{random.choice([each, *dice])}:{random.choice(faces[each])}{cost()}" for each in changed]
    house = [rule for rule in ("late-rerolls", "any-face") if random.random() < 0.25]
    cards = ["Fifth Doctor"] * (random.random() < 0.2)
    return dice, typed.Table(need, random.choice([0, 1, 2, 2, 3, 4, 5]), rerolls, changes, cards, house)


@pytest.mark.parametrize("seed", range(30 * int(os.environ.get("TIMESCOOP_SOAK", "1"))))
def test_the_solver_equals_a_search_of_the_game_s_own_moves(seed):
    """Also TD-RULING-1: where re-rolls may follow a change, the search tries that, and the solver does not."""
    random, brute = Random(seed), Brute()
    dice, table = small(random, 4 if seed % 10 == 0 else 3)
    state = table.rolling(dice)
    state.hand = random.randint(0, 1)
    assert chances.exactly(state) == brute.before_the_roll(state)
    assert chances.Solved(state).chance() == pytest.approx(brute.before_the_roll(state), abs=1e-11)

    undecided = [
        each
        for each in brute.states.values()
        if each.phase == "roll" and each.missing and len(each.dice) >= len(each.need)
    ]
    for later in random.sample(undecided, min(12, len(undecided))):
        assert chances.exactly(later) == brute.value(later)
        best = next(iter(advice.ranked(later)), None)
        assert (brute.after(later, best.move) if best else 0) == brute.value(later)
        for move in options.dice_moves(later):
            assert advice.weighed(chances.Solved(later), move).chance == pytest.approx(
                brute.after(later, move), abs=1e-11
            )


@pytest.mark.parametrize("seed", range(8))
def test_the_best_pool_equals_the_same_search(seed):
    random, brute = Random(seed), Brute()
    _, table = small(random, 2)
    table = typed.Table(table.need, min(table.sonic, 3), table.rerolls[:1], table.changes[:1], ["K-9"] * (seed % 2))
    state = table.gathering("black=2,green=1", [random.choice(["blue", "red/green"])], daleks=1)
    found = planning.pools(state)
    assert found[0].chance == pytest.approx(brute.value(state), abs=1e-11)
    assert [each.chance for each in found] == pytest.approx(
        [brute.after(state, each.move) for each in found], abs=1e-11
    )


def test_every_pool_that_the_icons_allow_is_weighed():
    """4 Black and 5 Green, a focus to Blue or Red and one to Red, and one die to drop: counted by hand."""
    state = typed.Table("science").gathering("black=4,green=5", ["blue/red", "red"])
    found = {tuple(each.pool[colour] for colour in COLOURS) for each in planning.pools(state)}
    gathered = [(4, 5, 0, 0), (3, 5, 1, 0), (3, 5, 0, 1), (2, 5, 1, 1), (2, 5, 0, 2)]
    dropped = {(*dice[:n], dice[n] - 1, *dice[n + 1 :]) for dice in gathered for n in range(4) if dice[n]}
    assert found == dropped


def test_a_deck_is_worth_the_mean_of_its_cards():
    game = begun("Ironfall", "Cave-In", "Earth", "Peace Talks", daleks=0).play("travel", to=0)
    names = ["Nyssa", "Adric", "Rebel Scout", "Court Envoy", "Dock Mechanic"]
    tables = [typed.Table(game.state.need, 2, cards=["Eleventh Doctor", "Amy Pond", name]) for name in names]
    each = [planning.pools(table.gathering())[0].chance for table in tables]
    assert planning.recruiting(game.state, Recruit(deck="alien")) == pytest.approx(sum(each) / 5)


def test_what_each_token_adds():
    """One Black die: a token alone buys nothing, two buy a second roll, and three buy the face."""
    assert solve("black", "science", sonic=4).by_tokens == pytest.approx([1 / 6, 1 / 6, 11 / 36, 1, 1])


def test_a_position_too_large_is_refused_before_any_work():
    rerolls = [f"{colour}:{dice}" for colour in COLOURS for dice in (1, "any", "all")]
    with pytest.raises(Refusal, match=r"the limit is 24,000,000\. Leave out a re-roll icon"):
        solve("black=2,green=2,blue=2,red=2", ONE_OF_EACH, sonic=5, rerolls=rerolls)
