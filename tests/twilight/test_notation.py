"""The book's notation, as people type it."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from timescoop.engine.errors import BadInput
from timescoop.twilight.house import House
from timescoop.twilight.library import library
from timescoop.twilight.notation.difficulty import Difficulty
from timescoop.twilight.notation.job import Joined, Named, Number, Share, Total, Way, written
from timescoop.twilight.notation.reading import NotationError, read_difficulty, read_job
from timescoop.twilight.rules.reckoning import Reckoning
from timescoop.twilight.terms import Terms

BOOK = library().book
QUICK = settings(max_examples=150, derandomize=True, database=None, deadline=None)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("  DIFFICULT :computer   AND electronics. ", "Difficult: Computer and Electronics"),
        ("diff comp & elec", "Difficult: Computer and Electronics"),
        ("Easy (Biology or Medical)", "Easy: Biology or Medical"),
        ("avg: civ eng, or dif: CBE", "Average: Civil Engineer or Difficult: Combat Engineer"),
        ("E: bio or med or D: int", "Easy: Biology or Medical or Difficult: Intelligence"),
        ("Difficult: [AGL+Thrown Weapon]", "Difficult: Agility + Thrown Weapon"),
        ("Difficult: (Metallurgy + Mechanic)/2", "Difficult: (Metallurgy + Mechanic) / 2"),
        ("Easy: average of STR, CON and AGL", "Easy: (Strength + Constitution + Agility) / 3"),
        ("Easy: STR or average of CON and AGL", "Easy: Strength or ((Constitution + Agility) / 2)"),
        ("Average: (Disguise and Language) \N{MINUS SIGN} 3", "Average: (Disguise and Language) - 3"),
        ("Average: (Combat Engineering/Electronics)", "Average: Combat Engineer / Electronics"),
        ("easy: small arms(rifle)", "Easy: Small Arms (Rifle)"),
        ("easy: SA (rif)", "Easy: Small Arms (Rifle)"),
        ("easy: small-arms rifle plus pistol", "Easy: Small Arms (Rifle) + Small Arms (Pistol)"),
        ("Easy: Small Arms - Rifle", "Easy: Small Arms (Rifle)"),
        ("Easy: pilot: fixed wing - 2", "Easy: Pilot (Fixed Wing) - 2"),
        ("Average: Serbo-Croatian", "Average: Language (Serbo-Croatian)"),
        ("Average: melee (armed: Entrenching tool)", "Average: Melee Combat (Armed: Entrenching tool)"),
        ("v. difficult: Tracking", "Very Difficult: Tracking"),
        ("Difficult +2: Tracking", "Difficult+2: Tracking"),
        ("Average-1: Tracking", "Easy: Tracking"),
        ("\N{VULGAR FRACTION ONE THIRD}: STR", "x1/3: Strength"),
        ("\N{MULTIPLICATION SIGN}1,5: STR", "x1.5: Strength"),
        ("\N{FULLWIDTH LATIN CAPITAL LETTER E}asy\N{FULLWIDTH COLON}\N{NO-BREAK SPACE}5", "Easy: 5"),
        ("Average: Mechanic, then Impossible: Mechanic; auto", "Average: Mechanic then Impossible then Automatic"),
    ],
)
def test_what_people_type(typed, meant):
    assert written(read_job(typed, BOOK.assets)) == meant


@pytest.mark.parametrize(
    ("typed", "rest", "words"),
    [
        ("Dificult: Mechanic", "Dificult", "Did you mean 'Difficult'?"),
        ("Easy: Computer and Electronix", "Electronix", "character 20, after 'Easy: Computer and'"),
        ("Easy: Computr and Electronics", "Computr", "Did you mean 'Computer'?"),
        ("Easy: Small Arms (Rifel)", "Small", "Did you mean 'Rifle'?"),
        ("Easy: Met", "Met", "Metallurgy or Meteorology"),
        ("Easy: STR + AGL / 2", "/ 2", "'(Strength + Agility) / 2'"),
        ("Easy: STR and AGL or CON", "or CON", "which part is worked out first"),
        ("Difficult: Metallurgy + Mechanic)2", ")2", "never opened"),
        ("Easy: (STR + AGL", "", "bracket at character 7 is not closed"),
        ("Easy: STR and", "", "A skill or an attribute is missing"),
        ("Easy: Strength 7", "7", "A level goes on the sheet"),
        ("Easy: STR vs 5", "vs", "An opponent is given apart"),
        ("Easy: dex", "dex", "timescoop twilight skills"),
        ("Easy: STR / 0", "0", "from 1 to 99"),
        ("1/0: STR", "1/0", "cannot be 0"),
        ("Mechanic", "Mechanic", "A difficulty is missing"),
        ("Easy: " + "(" * 20 + "STR", "(((", "The limit is 8 levels"),
        ("Easy: 1" + " then Easy: 1" * 6, "Easy: 1", "The limit is 6"),
    ],
)
def test_an_error_points_at_its_place_and_says_what_would_do(typed, rest, words):
    with pytest.raises(NotationError) as refused:
        read_job(typed, BOOK.assets)
    at = refused.value.at
    assert words in str(refused.value)
    assert typed[at:].startswith(rest) if rest else at == len(typed)


def test_too_much_text_is_refused_at_once():
    with pytest.raises(BadInput, match="limit is 300"):
        read_job("Easy: " + "STR + " * 10**6, BOOK.assets)


def test_a_difficulty_by_itself():
    assert [str(read_difficulty(each)) for each in ("easy", "1/3", "AVG+1", "auto")] == [
        "Easy",
        "x1/3",
        "Difficult",
        "Automatic",
    ]
    with pytest.raises(BadInput, match="Did you mean 'Easy'"):
        read_difficulty("eazy")


NAMES = [*BOOK.assets.held, *BOOK.assets.skills, "Strength", "Education", "Melee Combat (Armed: Knife)"]
ASSETS = st.recursive(
    st.sampled_from(NAMES).map(Named) | st.integers(0, 99).map(Number),
    lambda inner: (
        st.builds(Joined, st.sampled_from(["and", "or", "/"]), st.tuples(inner, inner))
        | st.builds(Total, inner, st.lists(st.tuples(st.sampled_from("+-"), inner), min_size=1, max_size=2).map(tuple))
        | st.builds(Share, inner, st.integers(1, 99))
    ),
    max_leaves=4,
)
MULTIPLIERS = st.builds(Fraction, st.integers(1, 999), st.integers(1, 999))
DIFFICULTIES = st.integers(-9, 9).map(Difficulty) | st.builds(Difficulty, custom=MULTIPLIERS)
WAYS = st.lists(st.builds(Way, DIFFICULTIES, ASSETS), min_size=1, max_size=2).map(tuple)
JOBS = st.lists(WAYS | st.sampled_from(["Automatic", "Impossible"]), min_size=1, max_size=3).map(tuple)


@QUICK
@given(JOBS.filter(lambda job: len(written(job)) <= 300), st.sampled_from([str, str.upper, str.lower]))
def test_notation_prints_and_parses_back(job, case):
    text = written(job)
    assert read_job(text, BOOK.assets) == job
    assert written(read_job(case(text), BOOK.assets)).lower() == text.lower()


PIECES = [
    "Easy",
    "D",
    "x1.5",
    "1/3",
    ":",
    " ",
    "(",
    ")",
    "and",
    "or",
    "then",
    "+",
    "-",
    "/",
    "2",
    "STR",
    "Small Arms",
    "Rifle",
    "mean of",
    ",",
    ".",
]


@settings(QUICK, max_examples=400)
@given(
    st.text(max_size=30)
    | st.lists(st.sampled_from(PIECES) | st.text(max_size=1), max_size=9).map(lambda each: "Easy: " + " ".join(each))
)
def test_no_text_crashes_the_parser(text):
    try:
        trial = Reckoning(BOOK, House(), Terms(task=text)).trial(library().cast["Sanna Koski"])
    except BadInput as refusal:
        told = str(refusal)
    else:
        told = trial.workings
        assert 0 <= trial.chances().success <= 1
    assert " ".join(told.split()).isprintable()
