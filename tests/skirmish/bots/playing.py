"""Let the greedy bot play in a Scene."""

from random import Random

from tests.skirmish.scene import EAST, WEST, at, model, profile
from timescoop.engine.dice import SeededDice
from timescoop.skirmish.board.measure import EDGES
from timescoop.skirmish.bots.greedy import GreedyBot
from timescoop.skirmish.position.moves import Do, End, Shoot
from timescoop.skirmish.position.things import Item

STATUE = profile("Statue", "monster", move=0, morale=0)
WALKER = profile("Walker", "hero", morale=0)


def soldier(id, x, y, *weapons, facing=EAST):
    return model(id, "UNIT Soldier", x, y, facing, weapons)


def auton(id, x, y, **state):
    return model(id, "Auton", x, y, WEST, **state)


def prize(holder=None, x=0, y=0):
    return lambda state: state.items.update(prize=Item("prize", "Prize", "prize", at(x, y), holder, 4, exits=EDGES))


def decide(scene):
    seat = scene.match.due()[0]
    return GreedyBot(Random(0)).decide(scene.match.view(seat), scene.match.decision(seat))


def play_on(scene, side="heroes", turns=1, seed=1):
    """Greedy plays one side with seeded dice, and the other passes. Returns greedy's moves."""
    scene.match.dice, moves = SeededDice(seed), []
    scene.match.answer_for = lambda view, question: None if question.choice.seat == side else 0
    while scene.match.result is None and scene.state.turn <= turns:
        seat = scene.match.due()[0]
        moves += [decide(scene)] if seat == side else []
        scene.match.play(seat, moves[-1] if seat == side else End())
    return moves


def deeds_in(moves):
    return [move.deed for move in moves if isinstance(move, Do)]


def shots_in(moves):
    return [(move.weapon, move.target) for move in moves if isinstance(move, Shoot)]
