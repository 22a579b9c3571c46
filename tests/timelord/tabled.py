"""A campaign at a real table, with a store, seats and a history."""

from timescoop.tables import showing
from timescoop.tables.hall import Hall
from timescoop.tables.store import Store

PARTY = [{"character": "Leela", "player": "Ann"}, {"character": "Harry Sullivan", "player": "Bob"}]
ANN, BOB, REFEREE = "player-1", "player-2", "referee"
SEATS = {REFEREE: "human", ANN: "guest", BOB: "guest"}


def begin(hall=None, seed=1, **setup):
    return (hall or Hall(Store(None))).create("timelord", {"party": PARTY, **setup}, SEATS, seed)


def play(table, seat, kind, **move):
    table.play(seat, table.seq(seat), {"kind": kind, **move})


def rule(table, kind, **move):
    play(table, REFEREE, kind, **move)


def view(table, seat=REFEREE):
    return showing.status(table, seat).view


def character(table, id, seat=REFEREE):
    return next(each for each in view(table, seat).characters if each.id == id)


def fighter(table, id, seat=REFEREE):
    return next(each for each in view(table, seat).fight.fighters if each.id == id)


def ask(table, seat, kind, **query):
    return showing.explain(table, seat, {"kind": kind, **query})


def texts(table, seat=REFEREE):
    return [line.text for line in showing.log(table, seat)]


def standoff(**more):
    """Leela and Harry face two guards at range 2, and turn 1 is being declared."""
    table = begin(**more)
    rule(table, "add", like="two guards")
    rule(table, "fight")
    return table
