"""The dice challenge by plain memoised search, as anyone would first write it. It shares no code with the solver.

It tries every set of dice for every re-roll, and every order of changes, and assumes nothing about which are better.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

FACES = {
    "black": ("running", "diplomacy", "science", "cunning", "tactics", "strength"),
    "green": ("running", "running", "running", "diplomacy", "diplomacy", "tactics"),
    "blue": ("science", "science", "science", "cunning", "cunning", "diplomacy"),
    "red": ("strength", "strength", "strength", "tactics", "tactics", "science"),
}
Dice = tuple[tuple[str, str], ...]
Icons = tuple[tuple[str, str], ...]


def chance(pool: dict[str, int], need: list[str], rerolls: Icons, changes: Icons, tokens: int) -> float:
    @cache
    def finishes(dice: Dice, changes: Icons, tokens: int) -> bool:
        shown = [symbol for _, symbol in dice]
        short = sum(max(0, need.count(symbol) - shown.count(symbol)) for symbol in set(need))
        if not short or short > len(changes) + tokens // 3:
            return not short
        for n, (colour, _) in enumerate(dice):
            ways = [(to, _without(changes, i), tokens) for i, (of, to) in enumerate(changes) if of == colour]
            ways += [(to, changes, tokens - 3) for to in set(FACES[colour]) if tokens >= 3]
            if any(
                finishes(tuple(sorted((*_without(dice, n), (colour, to)))), icons, left) for to, icons, left in ways
            ):
                return True
        return False

    @cache
    def rolling(kept: Dice, colours: tuple[str, ...], rerolls: Icons, tokens: int) -> float:
        if not colours:
            return best(kept, rerolls, tokens)
        results = (tuple(sorted((*kept, (colours[0], face)))) for face in FACES[colours[0]])
        return sum(rolling(dice, colours[1:], rerolls, tokens) for dice in results) / 6

    def moves(dice: Dice, rerolls: Icons, tokens: int) -> Iterator[float]:
        for i, (colour, reach) in enumerate(rerolls):
            own = [n for n, die in enumerate(dice) if die[0] == colour]
            most = len(own) if reach in ("any", "all") else int(reach)
            for count in range(max(1, most) if reach == "all" else 1, most + 1):
                for rolled in combinations(own, count):
                    kept = tuple(die for n, die in enumerate(dice) if n not in rolled)
                    yield rolling(kept, (colour,) * count, _without(rerolls, i), tokens)
        for n, (colour, _) in enumerate(dice if tokens >= 2 else ()):
            yield rolling(_without(dice, n), (colour,), rerolls, tokens - 2)
        if dice[0][0] == "black" and len(dice) > len(need):
            yield rolling((), tuple(colour for colour, _ in dice[1:]), rerolls, tokens)

    def best(dice: Dice, rerolls: Icons, tokens: int) -> float:
        return 1.0 if finishes(dice, changes, tokens) else max(moves(dice, rerolls, tokens), default=0.0)

    return rolling((), tuple(sorted(colour for colour, count in pool.items() for _ in range(count))), rerolls, tokens)


def _without(pairs: Dice, index: int) -> Dice:
    return pairs[:index] + pairs[index + 1 :]
