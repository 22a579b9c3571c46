"""The dice challenge at a real table, with a store and a history."""

from timescoop.challenge.state import SEAT
from timescoop.tables import advisors, showing
from timescoop.tables.hall import Hall
from timescoop.tables.store import Store

HELPER = {
    "name": "Zoë's <b>Dog</b>",
    "kind": "timey-wimey",
    "once": True,
    "icons": [{"kind": "reroll", "colours": ["green", "red"], "dice": 2, "mixed": True, "cost": 1, "or_card": True}],
}


def advisor(hall=None, player="Zoë"):
    return advisors.take_up(hall or Hall(Store(None)), "challenge", player, "guest")[0]


def play(table, kind, **move):
    table.play(SEAT, table.seq(SEAT), {"kind": kind, **move})


def view(table):
    return showing.status(table, SEAT).view


def ask(table, kind, **query):
    return showing.explain(table, SEAT, {"kind": kind, **query})


def dice(table):
    return " ".join(f"{die.colour}:{die.symbol}" for die in view(table).dice)


def rolled(table, need=("cunning", "cunning", "tactics")):
    """The Eleventh Doctor and Amy have rolled their 7 dice, and have one Cunning."""
    play(table, "face", need=need)
    play(table, "recruit")
    play(table, "throw")
    for faces in ("running running running science cunning", "running", "science"):
        play(table, "dice", faces=faces)
    return table
