"""A campaign on the shared table: seats that last, real dice, and the referee's word."""

import pytest

from tests.tables.parley import wish
from tests.timelord.tabled import ANN, BOB, REFEREE, ask, begin, character, fighter, play, rule, standoff, texts, view
from timescoop.engine.errors import BadInput, IllegalMove, NotYourTurn
from timescoop.tables import links, showing
from timescoop.tables.agreement import concede
from timescoop.tables.errors import NotAllowed, Stale
from timescoop.tables.exporting import export
from timescoop.tables.hall import Hall
from timescoop.tables.importing import import_game
from timescoop.tables.rewinding import undo
from timescoop.tables.seating import set_dice
from timescoop.tables.store import Store

SHOT = {"do": "attack", "use": "crossbow", "target": "guard-1"}


def test_a_campaign_keeps_its_characters_notes_time_and_links_from_one_evening_to_the_next(tmp_path):
    table = begin(Hall(Store(tmp_path)))
    rule(table, "note", note={"title": 'Zoë\'s "<b>" 博士', "text": "=1+1\nA second line", "readers": "everyone"})
    rule(table, "hurt", who=["leela"], wounds=4, armour=False)
    rule(table, "pass", turns=100)
    rule(table, "player", name="Cleo", character="Ace")
    token, before = links.token_for(table.store, "key", table.id, "player-3"), view(table, "player-3")
    table.store.close()

    hall = Hall(Store(tmp_path))
    again = hall.table(table.id)
    assert links.seat_of(hall.store, table.id, token) == "player-3"
    assert view(again, "player-3") == before
    assert (before.time, character(again, "leela").wounds) == ("Day 2, 10:00", 4)
    assert (before.notes[0].note.title, before.notes[0].note.text) == ('Zoë\'s "<b>" 博士', "=1+1\nA second line")
    assert character(again, "ace", "player-3").mine
    assert [seat.player for seat in again.seats()] == ["human", "guest", "guest", "guest"]


def test_nobody_waits_for_a_player_who_is_away():
    table = standoff()
    rule(table, "go")
    play(table, ANN, "declare", who="leela", plan=SHOT)
    assert view(table).fight.stage == "declaring"
    rule(table, "player", id=BOB, name="Bob", away=True)
    assert view(table).fight.stage == "resolving"
    assert showing.status(table, BOB).decision is None


def test_a_late_player_may_take_over_one_of_the_party():
    table = begin(
        party=[{"character": "Leela", "player": "Ann"}, {"character": "Ace", "player": "Bob"}, {"character": "Tegan"}]
    )
    rule(table, "player", name="Cleo", character="tegan")
    assert [(each.name, each.player) for each in view(table).characters] == [
        ("Leela", ANN),
        ("Ace", BOB),
        ("Tegan", "player-3"),
    ]


def test_last_turns_declaration_is_the_default():
    table = standoff()
    punch = {"do": "use", "ability": "Stealth", "why": "to hide"}
    play(table, ANN, "declare", who="leela", plan=punch)
    for guard in ("guard-1", "guard-2"):
        rule(table, "declare", who=guard, plan={"do": "rest"})
    assert fighter(table, "harry-sullivan", BOB).text == "Dodge"
    rule(table, "resolve-all")
    assert [each.text for each in view(table).fight.fighters] == ["Try Stealth (to hide)", "Dodge", "Rest", "Rest"]
    assert fighter(table, "leela", ANN).state == "undeclared"


def test_a_player_can_act_only_for_their_own_character_and_only_once():
    table = standoff()
    for kind, move in (
        ("declare", {"who": "leela", "plan": SHOT}),
        ("end-fight", {}),
        ("hurt", {"who": ["leela"], "wounds": 1}),
    ):
        with pytest.raises(NotYourTurn):
            play(table, BOB, kind, **move)
    seq, move = table.seq(ANN), {"kind": "declare", "who": "leela", "plan": SHOT}
    table.play(ANN, seq, move)
    with pytest.raises(Stale):
        table.play(ANN, seq, move)


def test_nobody_can_end_a_campaign_by_conceding_or_naming_a_winner():
    table = begin()
    with pytest.raises(NotAllowed):
        concede(table, ANN, table.seq(ANN))
    with pytest.raises(IllegalMove, match="Nobody wins"):
        wish(table, REFEREE, "verdict")
    assert table.match.result is None


@pytest.mark.parametrize(("dice", "cause"), [("7 1", "no 7"), ("3", "1 was given"), ([1, 2, 3], "3 were given")])
def test_typed_dice_that_cannot_be_are_refused_with_nothing_changed(dice, cause):
    table = begin()
    rule(table, "call", who=["leela"], ability="Control", difficulty=6)
    before = view(table)
    with pytest.raises(BadInput, match=cause):
        play(table, ANN, "roll", who="leela", dice=dice)
    assert view(table) == before


def test_the_referee_overrules_typed_dice_and_undoes_anything_without_a_vote():
    table = begin()
    rule(table, "call", who=["leela"], ability="Control", difficulty=6)
    play(table, ANN, "roll", who="leela", dice="3 4")
    line = showing.log(table, REFEREE)[-1]
    assert (line.thrown.faces, line.thrown.typed, view(table).calls[0].success) == ((3, 4), True, False)

    wish(table, REFEREE, "overrule", line=line.n, faces=[1, 6])
    assert (view(table, ANN).calls[0].dice, view(table, ANN).calls[0].success) == ([1, 6], True)
    for _ in range(3):
        undo(table, REFEREE, table.seq(REFEREE))
    assert view(table).calls == []


def test_an_attack_with_real_dice_survives_a_restart_while_another_roll_waits_its_turn(tmp_path):
    table = standoff(hall=Hall(Store(tmp_path)))
    set_dice(table, ANN, "own")
    rule(table, "declare", who="guard-1", plan={"do": "rest"})
    play(table, ANN, "declare", who="leela", plan={**SHOT, "aim": "head"})
    rule(table, "call", who=["harry-sullivan"], ability="Awareness", difficulty=4)
    rule(table, "go", now=True)
    play(table, ANN, "resolve", who="leela")
    play(table, BOB, "roll", who="harry-sullivan", dice=[1, 6])
    assert not view(table).calls[0].done
    table.store.close()

    table = Hall(Store(tmp_path)).table(table.id)
    assert showing.status(table, ANN).decision.roll.why.startswith("Leela to hit Guard 1")
    play(table, ANN, "dice", faces=[2, 2])
    assert (fighter(table, "leela").state, view(table).calls[0].success) == ("done", True)


def test_the_referee_removes_the_character_who_is_acting_and_play_goes_on():
    table = standoff()
    set_dice(table, ANN, "own")
    rule(table, "declare", who="guard-1", plan={"do": "rest"})
    play(table, ANN, "declare", who="leela", plan={**SHOT, "aim": "head"})
    rule(table, "go", now=True)
    play(table, ANN, "resolve", who="leela")
    assert table.match.roll
    wish(table, REFEREE, "amend", form="condition/leela", values={"here": False})
    assert "Referee: Leela leaves the scene." in texts(table, ANN)
    assert table.match.roll is None
    rule(table, "resolve-all")
    assert view(table).fight.turn == 2


def test_the_referee_sets_wounds_weapons_and_the_clock_by_hand():
    table = begin()
    wish(table, REFEREE, "amend", form="condition/leela", values={"wounds": 6})
    assert [each.label for each in character(table, "leela").conditions] == ["Bleeding"]
    wish(table, REFEREE, "amend", form="condition/leela", values={"wounds": 11})
    assert character(table, "leela").health == "dead"
    with pytest.raises(BadInput, match="cannot live with 11"):
        wish(table, REFEREE, "amend", form="condition/leela", values={"state": "conscious"})
    wish(table, REFEREE, "amend", form="condition/leela", values={"state": "conscious", "wounds": 2})
    wish(table, REFEREE, "amend", form="weapon/leela/1", values={"shots": 0})
    wish(table, REFEREE, "amend", form="clock", values={"day": 3, "minute": "45"})
    leela = character(table, "leela")
    assert (leela.health, leela.conscious, leela.weapons[1].state) == ("lightly wounded", True, "not loaded")
    assert view(table).time == "Day 3, 09:45"


def test_asking_for_odds_or_danger_changes_no_dice():
    asked, plain = standoff(), standoff()
    ask(asked, REFEREE, "danger", fights=5)
    ask(asked, ANN, "plan", who="leela", plan=SHOT)
    for table in (asked, plain):
        rule(table, "resolve-all")
    assert any(line.thrown for line in showing.log(plain, REFEREE))
    assert showing.log(asked, REFEREE) == showing.log(plain, REFEREE)


@pytest.mark.parametrize("seat", [REFEREE, ANN, "spectator"])
def test_an_export_from_the_middle_of_a_turn_opens_and_plays_on(seat):
    table = standoff(adventure="the-drowned-bell")
    rule(table, "resolve-all")
    play(table, ANN, "declare", who="leela", plan={"do": "rest"})
    copy = import_game(Hall(Store(None)), export(Hall(table.store), table.id, seat).content)
    assert view(copy, seat).characters == view(table, seat).characters
    rule(copy, "resolve-all")
    assert view(copy).fight.turn == 3
