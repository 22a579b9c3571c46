import pytest

SOLVE = "challenge", "solve"


def test_solve_gives_an_exact_chance_and_no_move_before_the_roll(run):
    found = run(*SOLVE, "--dice", "black=2", "--need", "science", "--json").json
    assert (found["success"], found["move"]) == ({"p": 91 / 216, "exact": "91/216"}, None)


def test_solve_gives_the_move_for_dice_that_are_showing(run):
    position = "--dice", "green=2", "--need", "running=2", "--reroll", "green:any", "--reroll", "green:1"
    position += "--showing", "green:running,green:tactics"
    found = run(*SOLVE, *position, "--json").json
    assert found["success"]["exact"] == "3/4"
    assert found["move"]["text"].startswith("Re-roll Green Tactics with the green:")
    assert run(*SOLVE, *position).out.startswith("Success with best play: 75.0% (3/4)\n\nBest move: Re-roll Green")


def test_solve_shows_what_each_token_adds(run):
    rows = [
        line.split()[:3] for line in run(*SOLVE, "--dice", "black", "--need", "science", "--sonic", 3).out.splitlines()
    ]
    assert rows[-2:] == [["2", "30.6%", "+13.9"], ["3", "100%", "+69.4"]]


@pytest.mark.parametrize(
    ("dice", "need"),
    [
        ("Green = 2", "RUNNING=2"),
        ("green,green,", "running running"),
        ("2 green; red=0", "2x running"),
        ("green:\uff12", "running:2"),
    ],
)
def test_positions_are_read_as_people_type_them(run, dice, need):
    assert run(*SOLVE, "--dice", dice, "--need", need, "--json").json["success"]["exact"] == "1/4"


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ({"--dice": "black=500"}, "That pool has 500 dice. The limit is 1 to 8."),
        ({"--dice": "black=5,red=4"}, "The limit is 1 to 8. For the best of more, use 'challenge pool'."),
        ({"--dice": "black=0"}, "That pool has 0 dice."),
        ({"--dice": "black=-1"}, "'-1' is not a count of Black."),
        ({"--dice": "black=two"}, "'two' is not a count of Black."),
        ({"--dice": "balck=2"}, "Did you mean 'black'?"),
        ({"--need": "sience"}, "There is no symbol called 'sience'. Did you mean 'science'?"),
        ({"--need": ""}, "The Challenge needs no symbols."),
        ({"--need": "science=500"}, "The limit is 20."),
        ({"--sonic": "-1"}, "The limit is 0 to 20."),
        ({"--showing": "red:running"}, "A Red die has no Running face. It can show Science, Tactics or Strength."),
        ({"--showing": "black:running"}, "The pool is 1 Red, but what is showing is 1 Black."),
        ({"--showing": "running"}, "Write each as a colour and a symbol"),
        ({"--reroll": "red"}, "'red' is not a re-roll icon. Write it as black:2"),
        ({"--reroll": "red:0"}, "a number from 1 to 8, 'any' or 'all'"),
        ({"--change": "red:running"}, "a Red die has no Running face."),
        ({"--card": "Amy"}, "Did you mean 'Amy Pond'?"),
        ({"--house-rule": "anyface!!x"}, "Did you mean 'any-face'?"),
    ],
)
def test_bad_input_gets_one_clear_message(run, changes, told):
    """TD-RULING-22."""
    options = {"--dice": "red", "--need": "science"} | changes
    ran = run(*SOLVE, *(f"{name}={value}" for name, value in options.items()))
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert told in ran.err


def test_options_that_are_repeated_add_up(run):
    ran = run(*SOLVE, "--dice", "green", "--dice", "green", "--need", "running", "--need", "running", "--json")
    assert ran.json["success"]["exact"] == "1/4"


def test_a_pool_that_is_too_small_is_explained(run):
    assert run(*SOLVE, "--dice", "black=2", "--need", "science=3").out.endswith("2 dice cannot match 3 symbols.\n")


def test_pool_says_which_focus_to_use(run):
    """One Blue die shows Science half the time, and a Black one a sixth."""
    found = run("challenge", "pool", "--dice", "black", "--focus", "blue", "--need", "science", "--json").json
    assert found["success"]["exact"] == "1/2"
    assert [(each["dice"], each["steps"]) for each in found["plans"]] == [
        ({"blue": 1}, ["Focus: swap a Black die for a Blue."]),
        ({"black": 1}, []),
    ]


def test_pool_says_whom_to_recruit(run):
    """Nyssa's die can always be changed to Science. Jack's is Green, which has none."""
    ran = run(
        "challenge", "pool", "--dice", "green", "--need", "science", "--recruit", "captain jack", "--recruit", "nyssa"
    )
    assert [line.split()[:2] for line in ran.out.splitlines()[1:]] == [
        ["100%", "Nyssa"],
        ["0%", "Nobody"],
        ["0%", "Captain"],
    ]


def test_cards_marks_what_is_assumed(run):
    amy = next(line for line in run("challenge", "cards").out.splitlines() if line.startswith("Amy"))
    assert amy.endswith("add 1 Green*; focus Black to Green; change 1 Green to Diplomacy")


def test_a_seed_repeats_a_run(run):
    first, again = (
        run("challenge", "play", "--player", "thumb", "--seed", 4, "--wins", 2, "--json").json for _ in "12"
    )
    assert first == again
    assert first["success"] == (first["won"] == 2)


def test_a_person_types_real_dice_and_takes_the_advice(run):
    typed = "1", "run run run run", "run run run run sci", "running", "science", "a"
    ran = run("challenge", "play", "--need", "diplomacy,science", "--real-dice", "--advice", typed="\n".join(typed))
    assert "This roll needs 5 symbols, not 4." in ran.out
    assert "Advice: Change Green Running to Diplomacy with Amy Pond, for 100%." in ran.out
    assert "The Challenge is met." in ran.out
