"""An advisor and a run on the shared tables."""

from contextlib import closing
from random import Random

import pytest

from tests.challenge.tabled import HELPER, advisor, ask, dice, play, rolled, view
from tests.tables.parley import wish
from timescoop.challenge.box import box
from timescoop.challenge.state import SEAT
from timescoop.engine.errors import BadInput, IllegalMove, Refusal
from timescoop.tables import advisors, exporting, limits, rewinding, showing
from timescoop.tables.hall import Hall
from timescoop.tables.importing import import_game
from timescoop.tables.store import Store

FIRST = "black:running black:running black:running black:science black:cunning green:running blue:science"


def asked_for(table):
    roll = showing.status(table, SEAT).decision.roll
    return roll.dice, roll.marks.die


def test_the_store_remembers_each_player_s_cards(tmp_path):
    with closing(Store(tmp_path)) as store:
        table = advisor(Hall(store))
        play(table, "enter", card=HELPER)
        play(table, "team", doctor="fifth doctor", companions=["nyssa"], equipment=[HELPER["name"]])
        advisor(Hall(store), "Sam")
    with closing(Store(tmp_path)) as store:
        hall = Hall(store)
        assert list(advisors.players(hall, "challenge")) == ["Sam", "Zoë"]
        assert [card.name for card in view(advisor(hall, " ZOË ")).cards] == ["Fifth Doctor", "Nyssa", HELPER["name"]]
        assert [card.name for card in view(advisor(hall, "Sam")).cards] == ["Eleventh Doctor", "Amy Pond"]


@pytest.mark.parametrize("name", ["", " ", "!!", "x" * 31, "\u202e"])
def test_an_advisor_needs_a_name(name):
    with pytest.raises(BadInput, match="1 to 30 letters"):
        advisor(player=name)


def test_advisors_are_limited_but_a_known_player_still_gets_in(monkeypatch):
    monkeypatch.setattr(limits, "ADVISORS", 1)
    first = advisor(hall := Hall(Store(None)))
    with pytest.raises(Refusal, match="which is the limit"):
        advisor(hall, "Sam")
    assert advisor(hall).id == first.id


def test_every_card_in_the_box_can_be_entered_as_a_player_s_own():
    table = advisor()
    for card in box().cards:
        icons = card.model_dump(mode="json")["icons"]
        play(table, "enter", card={"name": f"My {card.name}", "kind": card.kind, "icons": icons})
        assert [each.icon for each in view(table).box[-1].icons] == list(card.icons)


def test_an_entered_card_hides_ours_until_it_is_forgotten():
    table = advisor()
    play(table, "enter", card={"name": "amy pond", "kind": "companion", "icons": [{"kind": "add", "colours": "red"}]})
    assert [each.text for each in view(table).cards[1].icons] == ["Add 1 Red"]
    play(table, "forget", name="Amy Pond")
    assert len(view(table).cards[1].icons) == 3


@pytest.mark.parametrize(
    ("card", "told"),
    [
        ({"name": "Nyssa", "kind": "doctor"}, "Nyssa is already a Companion"),
        (
            {"name": "X", "kind": "doctor", "icons": [{"kind": "change", "colours": "red", "to": "running"}]},
            "no Running",
        ),
        ({"name": "X", "kind": "doctor", "icons": [{"kind": "add", "colours": "red", "dice": 500}]}, "from 1 to 8"),
    ],
)
def test_a_card_that_cannot_be_is_refused(card, told):
    with pytest.raises(Refusal, match=told):
        play(advisor(), "enter", card=card)


def test_only_the_dice_that_are_rolled_again_are_asked_for():
    table = rolled(advisor())
    play(table, "reroll", dice=[0, 3], icon="eleventh-doctor/3")
    assert asked_for(table) == (2, "black")
    play(table, "dice", faces="tac, Diplomacy")
    play(table, "reroll", dice=[6])
    assert asked_for(table) == (1, "blue")
    with pytest.raises(
        BadInput, match=r"'running' is not one face of a blue die\. It bears diplomacy, science, cunning"
    ):
        play(table, "dice", faces="running")
    assert (view(table).tokens, view(table).cards[0].icons[2].spent) == (0, True)
    play(table, "dice", faces="cunning")
    assert view(table).outcome.success


def test_a_die_can_be_corrected_and_anything_undone():
    table = rolled(advisor())
    with pytest.raises(IllegalMove, match="A Green die has no Science face"):
        play(table, "correct", die=5, to="science")
    play(table, "correct", die=5, to="tactics")
    assert [each.met for each in view(table).need] == [True, False, True]
    rewinding.undo(table, SEAT, table.seq(SEAT))
    assert dice(table) == FIRST

    before = view(table)
    play(table, "reroll", dice=[6])
    play(table, "dice", faces="diplomacy")
    wish(table, SEAT, "rewind")
    assert asked_for(table) == (1, "blue")
    wish(table, SEAT, "rewind")
    assert view(table) == before


def test_an_advisor_carries_tokens_and_companions_on_and_never_ends():
    table = advisor()
    play(table, "face", need=["running"], daleks=6)
    play(table, "recruit", who="Nyssa")
    play(table, "throw", drop={"black": 5, "green": 1})
    play(table, "dice", faces="science science")
    play(table, "give-up")
    assert view(table).outcome.lines[0] == "Nyssa leaves, and is shuffled into the Alien deck."
    play(table, "next")
    status = showing.status(table, SEAT)
    assert (status.view.tokens, len(status.view.cards), status.result, status.contest) == (4, 2, None, False)


def test_a_part_time_companion_counts_towards_the_three():
    table = advisor()
    play(table, "face", need=["running"])
    play(table, "recruit", who="Nyssa")
    with pytest.raises(IllegalMove, match="more than 3 Companions"):
        play(table, "team", doctor="Eleventh Doctor", companions=["Amy Pond", "Adric", "Clara Oswald"])


def test_the_ways_to_use_some_dice_are_just_the_legal_ones():
    table = rolled(advisor())
    assert [each.by for each in ask(table, "ways", dice=[0]).ways] == ["Bow Tie", "2 Sonic tokens"]
    assert [each.by for each in ask(table, "ways", dice=[5]).ways] == ["2 Sonic tokens", "Amy Pond"]
    assert ask(table, "ways", dice=[0, 5]).problem == "Nothing that is left can re-roll or change just those dice."
    assert [each.move.kind for each in ask(table, "ways").ways] == ["discard", "give-up"]


def test_advice_leaves_alone_the_tokens_that_are_kept_back():
    table = rolled(advisor(), need=["cunning", "tactics"])
    play(table, "count", tokens=3)
    assert ask(table, "advice").chance == 1
    thrifty = ask(table, "advice", keep=3)
    assert thrifty.chance == thrifty.by_tokens[0] < 1
    assert not any("Sonic" in each.by for each in (thrifty.best, *thrifty.others))


def test_a_pool_that_is_being_chosen_says_what_is_still_to_do():
    table = advisor()
    play(table, "face", need=["science"], daleks=2)
    play(table, "recruit")
    unfinished = ask(table, "pool", move={"drop": {"green": 1}})
    assert (unfinished.exterminated, unfinished.chance) == (2, None)
    assert unfinished.problem == "2 dice must go, not 1. Drop exactly 2."
    best = ask(table, "pools").pools[0]
    assert ask(table, "pool", move=best.move.model_dump()) == best


def test_a_run_takes_nobody_s_word_for_its_dice():
    table = Hall(Store(None)).create("challenge", {"need": ["science"] * 7}, {SEAT: "human"}, 1)
    play(table, "throw")
    with pytest.raises(IllegalMove, match="Only an advisor"):
        play(table, "correct", die=0, to="science")


def test_options_alone_finish_a_run_and_advice_changes_no_die():
    def finished(advised):
        table, random = Hall(Store(None)).create("challenge", {"wins": 2}, {SEAT: "human"}, 5), Random(5)
        while decision := showing.status(table, SEAT).decision:
            if advised and view(table).phase == "roll" and not decision.question:
                ask(table, "advice")
            table.play(SEAT, table.seq(SEAT), random.choice(decision.options).move)
        return table

    table = finished(advised=False)
    assert showing.log(table, SEAT) == showing.log(finished(advised=True), SEAT)
    hall = Hall(table.store)
    assert view(import_game(hall, exporting.export(hall, table.id, "spectator").content)) == view(table)


def test_a_referee_can_overrule_symbols_and_move_markers():
    table = Hall(Store(None)).create("challenge", {"daleks": 0}, {SEAT: "human"}, 1)
    wish(table, SEAT, "amend", form="markers/Ironfall", values={"count": 6})
    with pytest.raises(BadInput, match="the Daleks would have won"):
        wish(table, SEAT, "amend", form="markers/The Glass Moon", values={"count": 1})
    wish(table, SEAT, "amend", form="stock", values={"tokens": 5})
    assert (view(table).tokens, view(table).run.markers[0].count) == (5, 6)

    table = Hall(Store(None)).create("challenge", {"need": ["science"] * 7}, {SEAT: "human"}, 1)
    play(table, "throw")
    green = next(line for line in showing.log(table, SEAT) if line.text.startswith("Green"))
    wish(table, SEAT, "overrule", line=green.n, faces="tactics")
    assert view(table).dice[5].symbol == "tactics"


def test_a_move_of_the_player_s_own_is_weighed_with_the_same_tokens_kept_back():
    table = rolled(advisor(), need=["cunning", "tactics"])
    play(table, "count", tokens=3)
    best = ask(table, "advice", keep=3).best
    assert best in ask(table, "ways", dice=best.dice if best.move.kind == "reroll" else [], keep=3).ways
    assert ask(table, "ways", dice=[0], keep=3).ways[-1].text.endswith("for 3 Sonic tokens")


def test_editing_a_card_brings_back_no_spent_icon():
    table = rolled(advisor())
    play(table, "reroll", dice=[0], icon="eleventh-doctor/3")
    play(table, "dice", faces="running")
    icons = [{"kind": "reroll", "colours": "red"}, {"kind": "reroll", "colours": "black", "dice": 2}]
    play(table, "enter", card={"name": "Eleventh Doctor", "kind": "doctor", "icons": icons})
    assert [each.spent for each in view(table).cards[0].icons] == [False, True]
    play(table, "forget", name="Eleventh Doctor")
    assert [each.spent for each in view(table).cards[0].icons] == [False, False, True]


def test_the_first_turn_s_tokens_are_those_of_the_doctor_who_is_picked():
    play(table := advisor(), "team", doctor="Tenth Doctor")
    assert view(table).tokens == 3


def test_a_pool_that_is_too_small_is_explained():
    play(table := advisor(), "face", need=["science"] * 6, daleks=2)
    play(table, "recruit")
    pool = ask(table, "pools").pools[0]
    play(table, **pool.move.model_dump())
    assert pool.warning == view(table).outcome.why == "5 dice cannot match 6 symbols."
