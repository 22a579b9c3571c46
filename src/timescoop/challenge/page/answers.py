"""Answers to a page's questions."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from timescoop.challenge import advice, options, planning
from timescoop.challenge.moves import Change, DiceMove, Discard, GiveUp, Reroll, Throw
from timescoop.challenge.page import questions as q
from timescoop.challenge.rules import flow, pool, rerolls
from timescoop.challenge.rules.spending import cost_of
from timescoop.challenge.solver.chances import Solved, TooLarge, before_rolling
from timescoop.challenge.state import Phase, State
from timescoop.challenge.symbols import SYMBOLS, tallied, too_few
from timescoop.engine.content import read_kind
from timescoop.engine.errors import BadInput, IllegalMove
from timescoop.engine.game import Json

POOLS_LISTED = 6
_PHASES: dict[str, Phase] = {"advice": "roll", "ways": "roll", "pools": "pool", "pool": "pool", "recruit": "recruit"}


def answer(state: State, given: Json) -> q.Answer:
    query: q.Query = read_kind(q.Query, given, "question")
    if state.phase != _PHASES[query.kind] or any(die.symbol is None for die in state.dice):
        raise BadInput("That question does not fit this moment of the game.", "Look again.")
    match query:
        case q.AskAdvice():
            return _advice(state, query.keep)
        case q.AskWays():
            return _ways(state, query)
        case q.AskPools():
            return _pools(state, query.keep)
        case q.AskPool():
            return _pool(state, query)
        case q.AskRecruit():
            flow.apply(state, query.move)
            return q.Recruiting(chance=planning.recruiting(state, query.move))


def _advice(whole: State, keep: int) -> q.Advice:
    state, by_tokens = advice.keeping(whole, keep), advice.by_tokens(whole)
    moves = advice.ranked(state)
    if not moves:
        only = "Only the tokens that you are keeping back" if by_tokens[-1] else "Nothing that is left"
        why = f"{only} can bring {tallied(state.missing)}."
        return q.Advice(chance=0, best=None, why=why, others=[], by_tokens=by_tokens)
    best, *others = (_way(state, each.move, each.chance) for each in (moves[0], *advice.runners_up(moves)))
    why = advice.why(state, moves[0])
    return q.Advice(chance=moves[0].chance, best=best, why=why, others=others, by_tokens=by_tokens)


def _ways(state: State, query: q.AskWays) -> q.Ways:
    moves, refusals = [], []
    for move in _tries(state, query.dice):
        try:
            flow.apply(state, move)
            moves.append(move)
        except IllegalMove as refusal:
            refusals.append(refusal)
    if not moves:
        nothing = "Nothing that is left can re-roll or change just those dice."
        return q.Ways(ways=[], problem=nothing if rerolls.are_open(state) else refusals[0].cause)
    chances: list[float | None] = [None] * len(moves)
    if query.chances:
        with suppress(TooLarge):
            chances = [_chance(state, move, query.keep) for move in moves]
    return q.Ways(ways=[_way(state, *each) for each in zip(moves, chances, strict=True)], problem=None)


def _chance(state: State, move: DiceMove, keep: int) -> float:
    """A move is paid for, even out of the tokens that are kept back."""
    cost = cost_of(state, move)
    return advice.weighed(Solved(advice.keeping(state, min(keep, state.tokens - cost))), move).chance


def _tries(state: State, dice: tuple[int, ...]) -> Iterator[DiceMove]:
    """The rules then say which of them are legal."""
    if not dice:
        yield from (Discard(), GiveUp())
        return
    for held in state.icons("reroll"):
        yield from (Reroll(dice=dice, icon=held.id, by_card=by_card) for by_card in (False, True))
    yield Reroll(dice=dice)
    if len(dice) == 1:
        yield from (
            Change(die=dice[0], to=held.icon.to, icon=held.id) for held in state.icons("change") if held.icon.to
        )
        yield from (Change(die=dice[0], to=symbol) for symbol in SYMBOLS)


def _way(state: State, move: DiceMove, chance: float | None) -> q.Way:
    names = {held.id: held.name for held in state.icons("reroll", "change")}
    by = ""
    if isinstance(move, Reroll | Change):
        by = names[move.icon] if move.icon else f"{cost_of(state, move)} Sonic tokens"
    return q.Way(move=move, text=options.words(state, move), by=by, dice=advice.lit(state, move), chance=chance)


def _pools(whole: State, keep: int) -> q.Pools:
    state = advice.keeping(whole, keep)
    found = planning.pools(state)
    best = planning.in_hand(whole, found[0])
    best.tokens += whole.tokens - state.tokens
    listed = [_pool_view(state, each.move, each.chance) for each in found[:POOLS_LISTED]]
    return q.Pools(pools=listed, count=len(found), by_tokens=advice.by_tokens(best))


def _pool(state: State, query: q.AskPool) -> q.PoolView:
    view = _pool_view(state, query.move, None)
    if query.chances and not view.problem:
        tokens = max(0, state.tokens - pool.gathered(state, query.move.uses).cost - query.keep)
        with suppress(TooLarge):
            view.chance = before_rolling(state, Counter(view.pool), tokens)
    return view


def _pool_view(state: State, move: Throw, chance: float | None) -> q.PoolView:
    hand, problem = pool.given(state), None
    try:
        hand = pool.gathered(state, move.uses)
        pool.kept(state, hand, move.drop)
    except IllegalMove as refusal:
        problem = str(refusal)
    return q.PoolView(
        move=move,
        given=pool.given(state).dice,
        gathered=+hand.dice,
        surplus=hand.surplus,
        exterminated=hand.exterminated(state),
        pool=hand.dice - Counter(move.drop),
        steps=list(pool.steps(hand, move.drop)),
        chance=chance,
        problem=problem,
        warning=too_few(hand.dice.total() - hand.to_drop(state), state.need),
    )
