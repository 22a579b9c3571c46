"""A campaign played by the JSON moves that the page sends, with every die scripted.

A throw is some words from its purpose, and then its difference or its faces: ("to hit", 2) or ("to hit", 3, 5).
"""

import re
from collections import deque
from contextlib import contextmanager
from fractions import Fraction

import pytest

from timescoop.engine.dice import ScriptError
from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import REFEREE
from timescoop.engine.match import Match
from timescoop.timelord.game import TIMELORD

PLAYER = "player-1"
HOUR, DAY, WEEK = 4, 96, 672
DODGE, REST, ESCAPE, HOLD = {"do": "dodge"}, {"do": "rest"}, {"do": "escape"}, {"do": "hold"}
# One side of a test in the log: "7 (Control 5 + Edged Weapons 2)", or "Size 3".
_SIDE = r"(?:(\d+) \([^()]*\)|[^(),:]* (\d+))"
_SUMS = re.compile(rf", with {_SIDE} against {_SIDE}:")


def person(name, *specials, at=1, side="foes", player=False, shown="seen", **sheet):
    """An ordinary person has 3 in everything but Weight. With no map, the areas are a row numbered from 1."""
    entry = {"sheet": {"name": name, "specials": specials, **sheet}, "area": str(at), "side": side, "shown": shown}
    return entry | {"player": PLAYER} if player else entry


def hero(name, *specials, **more):
    return person(name, *specials, **{"side": "party", **more})


def ace(*specials, **more):
    """One who cannot miss, for when the roll to hit is not the point."""
    return hero("Ace", *specials, **{"control": 20, **more})


def ox(*specials, name="Ox", **more):
    """One who cannot be overcome, for when that roll is not the point."""
    return person(name, *specials, strength=30, **more)


def ready_made(name, at=1, side="party"):
    return {"like": name, "area": str(at), "side": side}


def row(*terrains, **more):
    """A map whose areas are numbered from 1."""
    areas = [{"id": str(n + 1), "cells": [[n, 0]], "terrain": each} for n, each in enumerate(terrains)]
    return {"areas": areas, **more}


def attack(target, use="fists", **more):
    return {"do": "attack", "target": target, "use": use, **more}


def at_area(area, use="grenade"):
    return {"do": "attack", "area": str(area), "use": use}


def grapple(target, **more):
    return {"do": "grapple", "target": target, **more}


def evade(opponent, **more):
    return {"do": "wait", "guard": opponent, **more}


def parry(opponent):
    return evade(opponent, parry=True)


def walk(to):
    return {"do": "wait", "to": str(to)}


def dash(to):
    return {"do": "dash", "to": str(to)}


@contextmanager
def refused(rule, words=None):
    with pytest.raises(IllegalMove, match=words) as caught:
        yield
    assert caught.value.rule == rule


class _Script:
    def __init__(self, throws=()):
        self.left = deque(throws)

    def throw(self, roll):
        if roll.given:
            return roll.given
        if not self.left or self.left[0][0].lower() not in roll.why.lower():
            raise ScriptError(f"The rules roll for '{roll.why}', and the script has {list(self.left)}.")
        _, *shown = self.left.popleft()
        return tuple(shown) if len(shown) == 2 else (1, 1 + shown[0])


class Campaign:
    """`log` holds the lines of the latest move. A character's id is its name in lower case."""

    def __init__(self, *cast, scene=None, **house):
        self.match = Match(TIMELORD, TIMELORD.start(TIMELORD.prepare({"house": house})), _Script())
        if scene:
            self.sketch(scene)
        if any("player" in each for each in cast):
            self.do("player", name="Pat")
        for each in cast:
            self.do("add", **each)

    @property
    def state(self):
        return self.match.state

    def __getitem__(self, id):
        return self.state.characters[id]

    def do(self, kind, *throws, seat=REFEREE, **fields):
        script = self.match.dice = _Script(throws)
        self.log = self.match.play(seat, self.match.read_move({"kind": kind, **fields}))
        assert not script.left, f"Throws are left over: {list(script.left)}. The log: {self.text}"
        return self

    def sketch(self, scene):
        return self.do("scene", id=self.state.scene, scene={"name": "Here", **scene})

    def set(self, id, **values):
        """The referee's form for someone's condition."""
        self.match.amend(lambda state: TIMELORD.amend(state, f"condition/{id}", values))
        return self

    def declare(self, **plans):
        """A fight starts if need be. Anyone with no plan keeps their hold, or else rests."""
        if not self.state.fight:
            self.do("fight")
        idle = [each for each in self.state.standing() if each.id not in self.state.fight.surprised]
        for id, plan in ({each.id: HOLD if each.holding else REST for each in idle} | plans).items():
            self.do("declare", who=id, plan=plan)
        return self

    def reveal(self, **plans):
        return self.declare(**plans).do("go", now=True)

    def finish(self, *throws):
        return self.do("resolve-all", *throws)

    def turn(self, *throws, **plans):
        return self.declare(**plans).finish(*throws)

    def call(self, who, ability, difficulty=None, *throws, **terms):
        """Call for a roll, and make it if one is needed. Gives whether it succeeded."""
        self.do("call", who=[who], ability=ability, difficulty=difficulty, **terms)
        if throws or not self.state.calls[who].done:
            self.do("roll", *throws, who=who)
        return self.state.calls[who].success

    def treat(self, who, patient, *throws, **more):
        return self.do("treat", who=who, patient=patient, **more).do("roll", *throws, who=who)

    def wait(self, turns, *throws, rest=()):
        return self.do("pass", *throws, turns=turns, rest=rest)

    @property
    def text(self):
        return "\n".join(each.text for each in self.log)

    @property
    def rules(self):
        """Those that the log cites, for its lines and for the parts of its sums."""
        parts = [part.rule for each in self.log if each.thrown for part in each.thrown.modifiers]
        return {*parts, *(each.rule for each in self.log)}

    def tests(self, words):
        """The ability and the difficulty of each test in the log that has these words."""
        found = [sums_in(each.text) for each in self.log if words.lower() in each.text.lower()]
        return [each for each in found if each]

    def test(self, words):
        (only,) = self.tests(words)
        return only

    def show(self, seat=REFEREE):
        return TIMELORD.show(self.match.view(seat), seat)

    def ask(self, kind, seat=REFEREE, **fields):
        return TIMELORD.explain(self.match.view(seat), seat, {"kind": kind, **fields})

    def health(self, id):
        return next(each.health for each in self.show().characters if each.id == id)

    def odds(self, who, plan):
        """What the page shows while the plan is being built."""
        return exactly(self.ask("plan", who=who, plan=plan).odds)


def sums_in(line):
    found = _SUMS.search(line)
    return found and tuple(int(number) for number in found.groups() if number)


def exactly(odds):
    return {each.of: Fraction(each.chance.exact) for each in odds}


def defence_of(target, plan=REST, blow=None, attacker=None):
    """The Defence that Ox meets one attack of Ace's with."""
    game = Campaign(attacker or ace(), target).turn(ace=blow or attack("ox"), ox=plan)
    return game.test("Ace to hit")[1]


def steady_fire(weapon, turns):
    """One letter a turn: F to fire whenever that is allowed, and otherwise l to load."""
    game = Campaign(ace(weapons=[weapon]), ox(armour=[{"name": "Wall", "value": 30}])).do("fight")
    use, pattern = game["ace"].sheet.weapons[0].name, ""
    for _ in range(turns):
        try:
            game.turn(ace=attack("ox", use))
            pattern += "F" * len(game.tests("to hit"))
        except IllegalMove:
            game.turn(ace={"do": "reload", "use": use})
            pattern += "l"
    return pattern
