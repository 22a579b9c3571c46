"""A campaign at a real table, with a store, seats and a history."""

from timescoop.tables import agreement, showing
from timescoop.tables.hall import Hall
from timescoop.tables.store import Store
from timescoop.tables.wishes import Amend

ANN, BOB, REFEREE = "player-1", "player-2", "referee"


def sheet(name, player="", skills=None, **more):
    return {"name": name, "player": player, "skills": skills or {}, **more}


def begin(*sheets, hall=None, seed=1, **house):
    table = (hall or Hall(Store(None))).create("twilight", {"house": house}, {REFEREE: "human"}, seed)
    if sheets:
        rule(table, "add", sheets=list(sheets))
    return table


def play(table, seat, kind, **move):
    table.play(seat, table.seq(seat), {"kind": kind, **move})


def rule(table, kind, **move):
    play(table, REFEREE, kind, **move)


def rolled(table, who, task, *dice, how="roll", **terms):
    """The referee's roll for someone, on real dice."""
    rule(table, "call", who=[who], task=task, how=how, dice=list(dice) or None, **terms)
    return next(each for each in view(table).calls if each.who == who and each.secret == (how == "secret"))


def amend(table, form, seat=REFEREE, **values):
    agreement.propose(table, seat, table.seq(seat), Amend(kind="amend", form=form, values=values))


def view(table, seat=REFEREE):
    return showing.status(table, seat).view


def character(table, id, seat=REFEREE):
    return next(each for each in view(table, seat).characters if each.id == id)


def points(table, id):
    """Fresh, saved, Initiative and tied."""
    held = character(table, id).points
    return held.fresh, held.saved, held.initiative, held.tied


def ask(table, kind, seat=REFEREE, **query):
    return showing.explain(table, seat, {"kind": kind, **query})


def texts(table, seat=REFEREE):
    return [line.text for line in showing.log(table, seat)]


def rules_logged(table):
    return [line.rule for line in showing.log(table, REFEREE)]
