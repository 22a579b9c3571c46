"""Icons that have a price, and what an advisor counts and says with no board to go by."""

import pytest

from tests.challenge.playing import Playing, rolled
from tests.challenge.tabled import HELPER, advisor, play, view
from tests.challenge.tabled import rolled as rolled_at
from tests.challenge.test_rerolls import refused
from timescoop.challenge.rules import record
from timescoop.challenge.state import SEAT
from timescoop.engine.errors import IllegalMove
from timescoop.tables import showing


def texts(table):
    return [line.text for line in showing.log(table, SEAT)]


def own_card(folder, *icons, once=False):
    text = f'game = "challenge"\n[[cards]]\nname = "Gadget"\nkind = "timey-wimey"\nonce = {str(once).lower()}\n'
    (file := folder / "own.toml").write_text(f"{text}icons = [{', '.join(icons)}]")
    return {"cards": ["Gadget"], "content": [file]}


def test_an_icon_that_costs_a_token_is_refused_without_one(tmp_path):
    """TD-SONIC-shared."""
    card = own_card(tmp_path, '{ kind = "change", colours = "black", to = "science", cost = 1 }')
    game = rolled("black:running", "science", rerolls=["black:1"], **card)
    assert refused(game, "change", die=0, to="science", icon="gadget/1") == "TD-SONIC-shared"


def test_a_one_shot_card_is_used_up_by_any_one_of_its_icons(tmp_path):
    """TD-RULING-18."""
    icons = '{ kind = "change", colours = "black", to = "science" }', '{ kind = "reroll", colours = "red" }'
    game = rolled("black:running", "science", **own_card(tmp_path, *icons, once=True))
    assert game.play("change", die=0, to="science", icon="gadget/1").state.outcome.lines[-1] == "Gadget is used up."


def test_a_reroll_that_is_paid_for_with_a_card_says_so():
    table = advisor()
    play(table, "enter", card=HELPER)
    play(table, "team", doctor="Eleventh Doctor", companions=["Amy Pond"], equipment=[HELPER["name"]])
    play(table, "count", hand=1)
    icon = next(each.id for each in rolled_at(table).match.state.icons("reroll") if each.name == HELPER["name"])
    play(table, "reroll", dice=[5], icon=icon, by_card=True)
    assert f"Re-roll Green Running with {HELPER['name']}, for a card." in texts(table)


def test_an_advisor_says_where_the_marker_goes_without_naming_a_place():
    """TD-FAIL-dalek, TD-FAIL-dalek-earth."""
    table = rolled_at(advisor())
    play(table, "give-up")
    assert "A Dalek marker is placed at this Location (on Earth, your own Time Zone)." in texts(table)


def test_a_change_of_doctor_after_one_win_and_one_loss_leaves_the_tokens_alone():
    """TD-EXT-tokens. Only before the first Challenge does a new Doctor bring his own."""
    table = advisor()
    tokens = view(table).tokens
    state = table.match.state.copy()
    state.won = state.lost = 1
    assert Playing(state).play("team", doctor="Tenth Doctor", companions=[]).state.tokens == tokens


def test_a_full_advisor_takes_no_new_card_but_one_may_still_be_corrected(monkeypatch):
    monkeypatch.setattr(record, "MOST_OWN", 1)
    play(table := advisor(), "enter", card=HELPER)
    play(table, "enter", card=HELPER | {"once": False})
    with pytest.raises(IllegalMove, match="no more than 1 entered"):
        play(table, "enter", card=HELPER | {"name": "Another"})


def test_only_companions_who_are_not_in_play_can_be_recruited():
    """TD-EXT-recruit."""
    play(table := advisor(), "face", need=["science"])
    for who in ("Amy Pond", "Fifth Doctor"):
        with pytest.raises(IllegalMove, match="cannot be fetched"):
            play(table, "recruit", who=who)


def test_the_offer_of_a_companion_by_name_shows_their_card():
    """TD-EXT-recruit."""
    play(table := advisor(), "face", need=["science"])
    offer = next(each for each in view(table).recruits if each.move.who == "Nyssa")
    assert [card.name for card in offer.cards] == ["Nyssa"]
