"""What the enemy would do about a move. It is made by the rules, on a table whose secrets have been drawn afresh."""

from random import Random
from statistics import fmean

from timescoop.engine.dice import SeededDice
from timescoop.engine.run import hurry
from timescoop.skirmish.board.measure import apart
from timescoop.skirmish.bots import plans
from timescoop.skirmish.bots.foresight import Foresight
from timescoop.skirmish.bots.position import Position
from timescoop.skirmish.position import sampling
from timescoop.skirmish.position.frames import Activation, Phase
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.moves import AnyMove, Move
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import referee, survey

# A move is tried this often, for dice that let it arrive.
THROWS = 4


class Replies:
    """To the moves of one model, by the few foes who could make most of them. All are tried on the same tables."""

    def __init__(
        self, position: Foresight, model: Model, moves: list[Move], foes: int, tables: int, random: Random
    ) -> None:
        self._position, self._model = position, model
        self._tables = [
            sampling.filled_in(position.state, random)
            for _ in range(tables if sampling.has_secrets(position.state) else 1)
        ]
        self._seeds = [random.getrandbits(48) for _ in range(THROWS)]
        ends, enemy = [model.at, *(move.to for move in moves)], position.enemy
        # How far within its reach the model could come.
        within = {
            foe.id: reach + foe.radius + model.radius - min(apart(foe.at, at) for at in ends)
            for foe, reach in zip(position.foes, enemy.matters_within.tolist(), strict=True)
            if foe.free
        }
        self._foes = sorted((id for id in within if within[id] >= 0), key=lambda id: -within[id])[:foes]

    @property
    def plans_each(self) -> int:
        """How many plans it takes to answer one move. Reading a new table is as much work as one."""
        return len(self._tables) * (len(self._foes) + 1) * bool(self._foes)

    def surprises(self, made: list[AnyMove]) -> list[float]:
        """What they would gain after each, beyond what was foreseen. All but a move leave the model where it is."""
        moves = [each if isinstance(each, Move) else None for each in made]
        points = survey.spots([self._model.at, *(move.to if move else self._model.at for move in moves)])
        foreseen = self._position.foreseen(self._model, points, self._foes)[1:].tolist()
        found = (fmean(self._gains(self._after(table, move)) for table in self._tables) for move in moves)
        return [gain - guess for gain, guess in zip(found, foreseen, strict=True)]

    def _after(self, table: State, move: Move | None) -> State:
        for seed in self._seeds:
            after = table.copy()
            if move:
                hurry(referee.apply(after, self._position.side, move), SeededDice(seed))
            if not move or after.models[move.model].at == move.to:
                break
        for model in after.models.values():
            after.edit(model.id, marks=())
        return after

    def _gains(self, table: State) -> float:
        """Each has its own plan, but not all will get an activation."""
        positions: dict[str, Position] = {}
        gains = []
        for foe in (table.models[id] for id in self._foes):
            if foe.side not in positions:
                theirs = table.copy()
                theirs.stack = [Phase(foe.side, self._position.activations, self._position.activations)]
                positions[foe.side] = Position(theirs.seen_by(foe.side), foe.side)
            position = positions[foe.side]
            if foe.side != self._position.side and act.ready(position.state, foe, self._position.activations):
                plan = plans.best(position, Activation(foe.side, foe.id))
                gains.append(max(0.0, plan.gain) if plan else 0.0)
        return sum(sorted(gains, reverse=True)[: self._position.activations])
