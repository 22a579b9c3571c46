"""The decision that is due, and its options."""

from collections.abc import Iterator
from functools import partial

from timescoop.challenge import moves as m
from timescoop.challenge.rules import changes, flow, pool, rerolls, turn
from timescoop.challenge.state import SEAT, Held, State
from timescoop.challenge.symbols import CHANGE_COST, REROLL_COST, SYMBOLS, pool_words, price_words, tallied
from timescoop.engine.decisions import Decision, Group, Menu, Option
from timescoop.engine.names import capital, plural


def decision(state: State, seat: str) -> Decision | None:
    if seat != SEAT or state.result or state.phase not in flow.PROMPTS:
        return None
    return Decision(SEAT, flow.PROMPTS[state.phase], partial(_MENUS[state.phase], state))


def dice_moves(state: State) -> list[m.DiceMove]:
    """TD-RULING-10: nothing has to be spent."""
    return [*rerolls.legal(state), *changes.legal(state), m.GiveUp()]


def words(state: State, move: m.DiceMove) -> str:
    if isinstance(move, m.Reroll):
        return rerolls.words(state, move)
    if isinstance(move, m.Change):
        return changes.words(state, move)
    return "Give up" if isinstance(move, m.GiveUp) else "Discard a Black die and re-roll all the rest"


def _rolled(state: State) -> Iterator[Option | Group]:
    groups: dict[tuple[str, str | None], list[m.DiceMove]] = {}
    for move in dice_moves(state):
        groups.setdefault((move.kind, getattr(move, "icon", None)), []).append(move)
    icons = {held.id: held for held in state.icons("reroll", "change")}
    for (kind, icon), moves in groups.items():
        if len(moves) == 1:
            yield from _options(state, moves)
        else:
            yield Group(_heading(kind, icons[icon] if icon else None), partial(_options, state, moves))


def _heading(kind: str, held: Held | None) -> str:
    if held:
        return f"{held.name}: {held.icon.text}"
    return f"{REROLL_COST} Sonic tokens: re-roll" if kind == "reroll" else f"{CHANGE_COST} Sonic tokens: change"


def _options(state: State, moves: list[m.DiceMove]) -> list[Option]:
    return [Option(words(state, move), move) for move in moves]


def _travel(state: State) -> Iterator[Option]:
    for number, stop in enumerate(state.offers):
        daleks = f", with {plural(count, 'Dalek marker')}" if (count := state.daleks_at(stop)) else ""
        need = tallied(turn.challenge_at(state, stop))
        yield Option(f"{turn.where(state, stop)}{daleks}: {need}", m.Travel(to=number))


def recruits(state: State) -> Iterator[Option]:
    for deck in turn.decks(state):
        yield Option(f"Draw from the {capital(deck)} deck", m.Recruit(deck=deck))
    for name in turn.named(state):
        yield Option(name if state.mode == "advisor" else f"Fetch {name} by the Link", m.Recruit(who=name))
    yield Option("Recruit nobody", m.Recruit())


def _pools(state: State) -> Iterator[Option]:
    for move, dice, cost in pool.pools(state):
        yield Option(f"Roll {pool_words(dice)}{price_words(cost)}", move)


def _naming(state: State) -> Menu:
    """Any symbols may be named. This is only an example."""
    return [Option("Face one of each symbol", m.Face(need=SYMBOLS))]


def _done(state: State) -> Menu:
    return [Option("Next turn", m.Next())]


_MENUS = {"travel": _travel, "naming": _naming, "recruit": recruits, "pool": _pools, "roll": _rolled, "done": _done}
