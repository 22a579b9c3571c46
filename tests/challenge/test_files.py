"""A player's own dice, cards and tiles."""

from fractions import Fraction
from pathlib import Path

import pytest

from timescoop import challenge
from timescoop.challenge.box import box
from timescoop.engine.errors import BadInput


@pytest.fixture
def file(tmp_path):
    def written(text, first='game = "challenge"\n'):
        (path := tmp_path / "own.toml").write_text(first + text, "utf-8")
        return [path]

    return written


def card(icon, more=""):
    return f'[[cards]]\nname = "Mine"\nkind = "companion"\n{more}\nicons = [{icon}]'


def test_other_faces_change_the_odds(file):
    content = file('[dice.Red]\nfaces = ["Running", "running", "science", "tactics", "strength", "strength"]')
    assert challenge.solve("red", "running", content=content).exact() == Fraction(1, 3)
    assert box(content).dice["red"].source == "own"


def test_a_card_replaces_ours_only_when_it_says_so(file):
    amy = '[[cards]]\nname = "amy pond"\nkind = "Companion"\n'
    amy += 'icons = [{ kind = "Re-roll", colours = "Green", dice = "ALL" }]\n'
    with pytest.raises(BadInput, match=r"Line 3\..*that name is taken.*replaces = true"):
        box(file(amy))
    solution = challenge.solve("green=2", "running=2", cards="Amy Pond", content=file(amy + "replaces = true"))
    assert solution.exact() == Fraction(7, 16)


def test_tiles_are_added_and_marked_as_the_player_s_own(file):
    whole = box(file('[[dilemmas]]\nname = "Fog"\nsymbols = ["running"]\nfail = { tokens = 1, text = "Lose a turn." }'))
    assert (whole.dilemmas[-1].source, whole.dilemmas[-1].fail.words("Lose")) == (
        "own",
        "Lose 1 Sonic token. Lose a turn.",
    )
    assert {each.source for each in (*box().dilemmas, *box().locations)} == {"invented"}


def test_every_challenge_of_ours_has_four_to_seven_symbols():
    sizes = {len(location.symbols + dilemma.symbols) for location in box().locations for dilemma in box().dilemmas}
    assert sizes == {4, 5, 6, 7}


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (card('{ kind = "change", colours = "red", to = "running" }'), "a Red die has no Running face"),
        (card('{ kind = "change", colours = "red" }'), "needs a symbol in 'to'"),
        (card('{ kind = "reroll", colours = "gren" }'), "Did you mean 'green'"),
        (card('{ kind = "reroll", colour = "green" }'), "Did you mean 'colours'"),
        (card('{ kind = "reroll", colours = "red", dice = true }'), "a number from 1 to 8, 'any' or 'all'"),
        (card('{ kind = "add", colours = "red", dice = "all" }'), "needs a number of dice"),
        (card('{ kind = "focus", colours = "black" }'), "name that colour"),
        (card("", 'links = ["Rorry Williams"]'), "Did you mean 'Rory Williams'"),
        (card("", "replaces = true"), "nothing of that name to replace"),
        ('[dice.red]\nfaces = ["science"]', "it has 1 entry, and the least is 6"),
        (
            f"[dice.green]\nfaces = {['running'] * 6}",
            "Amy Pond can change 1 Green to Diplomacy, but a Green die has no",
        ),
        ('[[dilemmas]]\nname = "Fog"\nsymbols = ["luck"]', "no symbol called 'luck'"),
    ],
)
def test_a_mistake_is_told_with_its_line(file, text, told):
    with pytest.raises(BadInput, match=r"own\.toml cannot be used\. Line \d") as refusal:
        box(file(text))
    assert told in str(refusal.value)


def test_a_file_must_say_which_game_it_is_for(file):
    with pytest.raises(BadInput, match='Add game = "challenge"'):
        box(file(card(""), first=""))


def test_the_manual_s_example_can_be_used(file):
    page = (Path(__file__).parents[2] / "docs" / "challenge-files.md").read_text("utf-8")
    whole = box(file(page.split("```toml\n")[1].split("```")[0], first=""))
    assert [each[-1].name for each in (whole.cards, whole.locations, whole.dilemmas)] == [
        "Leela",
        "The Salt Mines",
        "Rockfall",
    ]
