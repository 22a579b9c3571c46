"""Tables in a scratch store, and a way to play them from the options alone."""

from random import Random

from timescoop.tables.hall import Hall
from timescoop.tables.showing import status
from timescoop.tables.store import Store

PEOPLE = {"heroes": "human", "monsters": "human"}
SWARM = {"scenario": "swarm-leader"}


def new_table(folder, seats=PEOPLE, seed=1):
    return Hall(Store(folder)).create("skirmish", SWARM, seats, seed)


def reopened(folder, table):
    """The table as a restarted server would find it."""
    return Hall(Store(folder)).table(table.id)


def due(table):
    return status(table, "heroes", options=False).due[0]


def play(table, move, seat=None, ask=()):
    seat = seat or due(table)
    table.play(seat, status(table, seat, options=False).seq, move, ask)


def play_option(table, words):
    """Play the first option whose label holds the words."""
    play(table, next(each.move for each in status(table, due(table)).decision.options if words in each.label))


def play_any(table, random: Random):
    """A shot if there is one, since random walking seldom leads to a fight."""
    options = status(table, due(table)).decision.options
    shots = [each for each in options if each.move["kind"] == "shoot"]
    play(table, random.choice(shots or options).move)


def begin(table):
    while not status(table, "heroes", options=False).view.turn:
        play_option(table, "")
    return table


def seen(table, *fields):
    """What both seats are told, as JSON."""
    return [status(table, seat, options=False).model_dump_json(include=set(fields) or None) for seat in PEOPLE]
