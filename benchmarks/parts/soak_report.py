"""What a soak's games add up to."""

import ast
import re
import statistics
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from parts.soak_game import Record, everyone
from timescoop.skirmish.catalogue.library import BUILT_IN
from timescoop.skirmish.free.schema import FREE_BATTLE
from timescoop.skirmish.rulebook import summaries

REPLAY = "python benchmarks/soak.py --replay"


def report(records: Sequence[Record]) -> None:
    print(f"{len(records)} games, {sum(each.seconds for each in records):.0f} seconds of play.")
    _faults(records)
    _results(records)
    _coverage(records)


def _faults(records: Sequence[Record]) -> None:
    found: dict[tuple[str, str], list[tuple[Record, str]]] = defaultdict(list)
    for record in records:
        for sort, kind, detail in record.faults:
            found[sort, kind].append((record, detail))
    for sort in ("crash", "stall", "fallback", "invariant"):
        print(f"\nGames with {'a broken' if sort == 'invariant' else 'a'} {sort}:", end=" ")
        print(sum(any(fault[0] == sort for fault in each.faults) for each in records))
        kinds = {kind: games for (of_sort, kind), games in found.items() if of_sort == sort}
        for kind, games in sorted(kinds.items(), key=lambda each: -len(each[1])):
            record, detail = min(games, key=lambda game: game[0].decisions)
            print(f"  {len(games)} x {kind}: {detail}\n      {REPLAY} {record.job}")


def _results(records: Sequence[Record]) -> None:
    rows: dict[tuple[str, str], list[Record]] = defaultdict(list)
    for record in records:
        players = sorted(set(record.seats.values()))
        if record.ended_by != "fault":
            rows[record.scenario, " v ".join(players * (3 - len(players)))].append(record)
    for (scenario, pairing), games in sorted(rows.items()):
        own = sum(each.ended_by != "turn-limit" for each in games) / len(games)
        attacks = [each.first_attack for each in games if each.first_attack is not None]
        print(f"\n{scenario}, {pairing}: {len(games)} games")
        print(f"  ended         {own:.0%} before the limit; {_shares(each.ended_by for each in games)}")
        print(f"  won by        {_shares(each.winner or 'nobody' for each in games)}")
        if pairing == "greedy v random":
            print(f"  greedy scores {_score(games):.0%}; {_by_seat(games)}")
        print(f"  turns         {_spread([each.turns for each in games])}")
        print(f"  first attack  turn {_spread(attacks)}; none in {len(games) - len(attacks)}")
        print(f"  decisions     {_spread([each.longest_turn for each in games])} in a game's longest turn")


def _score(games: Sequence[Record]) -> float:
    """A draw is half."""
    return statistics.mean(0.5 if each.winner is None else each.seats[each.winner] == "greedy" for each in games)


def _by_seat(games: Sequence[Record]) -> str:
    seats: dict[str, list[Record]] = defaultdict(list)
    for game in games:
        seats[next(seat for seat, player in game.seats.items() if player == "greedy")].append(game)
    return ", ".join(f"{_score(played):.0%} as {seat}" for seat, played in sorted(seats.items()))


def _shares(values: Iterable[str]) -> str:
    counts = Counter(values)
    return ", ".join(f"{value} {count / counts.total():.0%}" for value, count in counts.most_common())


def _spread(values: Sequence[int]) -> str:
    return f"{statistics.median(values):g} (median), from {min(values)} to {max(values)}" if values else "-"


def unused(records: Sequence[Record]) -> list[str]:
    """The models and vehicles that no free battle fielded."""
    return sorted(set(everyone()) - {name for each in records if each.scenario == FREE_BATTLE for name in each.cast})


def _coverage(records: Sequence[Record]) -> None:
    if any(each.scenario == FREE_BATTLE for each in records):
        _listed(f"Of {len(everyone())} models and vehicles, never in a free battle", unused(records))
    never = set(summaries()) - {rule for each in records for rule in each.fired}
    spoken, borne = _named_in_code()
    _listed(f"Of {len(summaries())} rules, never fired though play could name them", never & spoken)
    _listed("Passive abilities and effects, which shape other rules and log nothing themselves", never & borne - spoken)
    _listed("Never named in play: force limits, profiles, maps, rulings and procedure", never - spoken - borne)


def _named_in_code() -> tuple[set[str], set[str]]:
    """The strings that code or a scenario could log, and those that only a plug-in bears and does not itself use."""
    spoken, borne = set[str](), set[str]()
    for path in BUILT_IN.parent.rglob("*.py"):
        for node in ast.parse(path.read_text("utf-8")).body:
            inner = list(ast.walk(node))
            uses_rule = any(isinstance(each, ast.Attribute) and each.attr == "rule" for each in inner)
            headings = (
                [each for each in node.body if isinstance(each, ast.Assign)] if isinstance(node, ast.ClassDef) else []
            )
            quiet = [each for line in headings if not uses_rule for each in ast.walk(line)]
            docs = [each.value for each in inner if isinstance(each, ast.Expr)]
            for each in inner:
                if isinstance(each, ast.Constant) and isinstance(each.value, str) and each not in docs:
                    (borne if each in quiet else spoken).add(each.value)
    for path in BUILT_IN.rglob("*.toml"):
        spoken |= set(re.findall(r'"(SK-[\w-]+)"', path.read_text("utf-8")))
    return spoken, borne


def _listed(heading: str, names: Iterable[str]) -> None:
    names = sorted(names)
    print(f"\n{heading}: {len(names)}")
    if names:
        print(textwrap.fill(", ".join(names), 120, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False))
