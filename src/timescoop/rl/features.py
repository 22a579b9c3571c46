"""A seat's view and its candidate moves, as numbers from 0 to 1. docs/computer.md lists them in order."""

from collections.abc import Sequence
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from timescoop.engine.decisions import Group, Option, Reply
from timescoop.skirmish.forecasts.advice import chance_to_wound
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.moves import AnyMove, Move, Shoot
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import contact, victory

CANDIDATES = 96
# Slots for the models that play itself brings on, beyond those of the forces.
SPARE_MODELS = 8
PER_TABLE, PER_MODEL = 4, 12
_KINDS = (Group, Reply, *get_args(AnyMove))
PER_CANDIDATE = len(_KINDS) + 7
MOST_VP, MOST_ACTIVATIONS = 30, 20


def size(start: State) -> int:
    return PER_TABLE + _slots(start) * PER_MODEL + CANDIDATES * PER_CANDIDATE


def observed(view: State, seat: str, candidates: Sequence[Option | Group]) -> NDArray[np.float32]:
    now = act.phase(view)
    left = now.left if now and now.side == seat else 0
    ours, theirs = victory.points(view, seat), max(victory.points(view, rival) for rival in view.rivals(seat))
    table = view.turn / view.plot.last_turn, left / MOST_ACTIVATIONS, ours / MOST_VP, theirs / MOST_VP
    models, moves = np.zeros((_slots(view), PER_MODEL)), np.zeros((CANDIDATES, PER_CANDIDATE))
    for row, model in zip(models, view.models.values(), strict=False):
        row[:] = _model(view, seat, model) if model.present else 0
    for row, candidate in zip(moves, candidates, strict=False):
        row[:] = _candidate(view, seat, candidate)
    found: NDArray[np.float32] = np.concatenate((table, models.ravel(), moves.ravel())).clip(0, 1).astype(np.float32)
    return found


def _slots(state: State) -> int:
    return len(state.battle.roster) + SPARE_MODELS


def _place(view: State, at: tuple[int, int] | None) -> tuple[float, float]:
    width, depth = view.battle.terrain.size
    return (at[0] / width, at[1] / depth) if at else (0, 0)


def _model(view: State, seat: str, model: Model) -> list[float]:
    return [
        1,
        model.side == seat,
        *_place(view, model.at),
        model.facing / 360,
        model.level / 4,
        model.hits / model.card.profile.hits,
        model.prone,
        not model.free,
        act.ACTIVATED in model.marks,
        bool(contact.engaged_with(view, model)),
        bool(view.held_by(model.id)),
    ]


def _candidate(view: State, seat: str, candidate: Option | Group) -> list[float]:
    move = candidate.move if isinstance(candidate, Option) else candidate
    named = (each for each in view.force(seat) if each.name == candidate.label)
    doer, target = (view.models.get(getattr(move, field, None) or "") for field in ("model", "target"))
    doer = doer or next(named, None)
    return [
        *(isinstance(move, kind) for kind in _KINDS),
        *_place(view, doer.at if doer else None),
        *_place(view, target.at if target else getattr(move, "to", None) or getattr(move, "at", None)),
        isinstance(move, Move) and move.run,
        isinstance(move, Shoot) and move.aim,
        float(chance_to_wound(view, move)) if isinstance(move, Shoot) else 0,
    ]
