"""Pairs of forces for fitting and testing points values, and the battle between them."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple, get_args

from timescoop.engine.bots import bot_stream, play_out
from timescoop.engine.dice import SeededDice
from timescoop.engine.errors import BadInput
from timescoop.engine.match import Match
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.free import forces
from timescoop.skirmish.free.chance import Recruiter
from timescoop.skirmish.free.schema import FREE_BATTLE, Squad
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.position.cards import Card
from timescoop.skirmish.schema.map import Theme

MOST_MODELS, MAPS = 14, 12
Cost = Callable[[Card], float]


class Pairing(NamedTuple):
    """Two rosters, as `--side` takes them."""

    first: str
    second: str
    seed: int


def cards(roster: str) -> list[Card]:
    return forces.cards_of(library(), forces.read_roster(library(), roster))


def everyone() -> list[str]:
    """One name for each profile."""
    return list(dict.fromkeys(profile.name for _, profile in (library().models | library().vehicles).values()))


def pairing(seed: int, stars: Sequence[str], cost: Cost, budgets: Sequence[float], within: float) -> Pairing | None:
    """Two forces, each built round a star, whose costs stand as their budgets do. None if it finds no such pair."""
    random = Random(f"pairing/{seed}")
    for _ in range(40):
        first = _force(random, stars[0], cost, budgets[0])
        spent = sum(map(cost, forces.cards_of(library(), first))) if first else 0
        wanted = spent * budgets[1] / budgets[0]
        second = _force(random, stars[1], cost, wanted) if first else None
        if first and second and abs(sum(map(cost, forces.cards_of(library(), second))) / wanted - 1) <= within:
            found = Pairing(forces.write_roster(first), forces.write_roster(second), seed)
            unique = [card.name for card in (*cards(found.first), *cards(found.second)) if card.profile.unique]
            if len(set(unique)) == len(unique):
                return found
    return None


def _force(random: Random, star: str, cost: Cost, budget: float) -> list[Squad] | None:
    """Mostly the star if there may be many of it, and otherwise with troops of its own faction."""
    profile = library().model(star)[1]
    cast = dict(library().models.values())
    friends = [name for name, each in cast.items() if len({each.faction, profile.faction} - {"either"}) < 2]
    kin = [name for name in friends if cast[name].group == profile.group]
    troops = [name for name in (kin if random.random() < 0.6 else friends) if not cast[name].unique]
    many = not (profile.unique or profile.vehicle) and random.random() < 0.8
    squads = [_squad(random, star)]
    if not many or random.random() < 0.4:
        squads.append(_squad(random, random.choice(troops or [name for name in friends if not cast[name].unique])))
    if kin and random.random() < 0.3:
        squads.append(_squad(random, random.choice(kin)))
    growing = [0] * 2 * many + [1] * (len(squads) > 1)
    try:
        costs = [cost(forces.cards_of(library(), [squad])[0]) for squad in squads]
        counts = [1] * len(squads)
        while sum(counts) < MOST_MODELS:
            line, spent = random.choice(growing), sum(each * count for each, count in zip(costs, counts, strict=True))
            if spent + costs[line] / 2 > budget:
                break
            counts[line] += 1
        squads = [squad.model_copy(update={"count": count}) for squad, count in zip(squads, counts, strict=True)]
        # Some can be fielded only in certain company.
        refused = forces.objection(forces.cards_of(library(), squads))
        return Recruiter(library(), random, [star]).core(star) if refused else squads
    except BadInput:
        return None


def _squad(random: Random, name: str) -> Squad:
    offered = [each for each in forces.extras_for(library(), library().model(name)[1]) if each not in library().options]
    return Squad(model=name, extras=(random.choice(offered),) if offered and random.random() < 0.25 else ())


def fight(pair: Pairing) -> dict[str, Any] | None:
    """Greedy plays both. `score` is the first force's, and `left` the share of each side's models still in play."""
    table, themes, swapped = pair.seed // 2 % MAPS, get_args(Theme), pair.seed % 2
    terrain = {
        "seed": table,
        "theme": themes[table % len(themes)],
        "density": ("sparse", "normal", "dense")[table // 4],
    }
    sides = [pair.first, pair.second][:: -1 if swapped else 1]
    try:
        state = SKIRMISH.start(
            SKIRMISH.prepare({"scenario": FREE_BATTLE, "free": {"sides": sides, "terrain": terrain}})
        )
    except BadInput:
        return None
    match, seats = Match(SKIRMISH, state, SeededDice(pair.seed)), list(state.sides)[:: -1 if swapped else 1]
    play_out(match, {seat: SKIRMISH.bots["greedy"](bot_stream(pair.seed, seat)) for seat in seats})
    assert match.result is not None
    owned = [[each for each in match.state.models.values() if each.owner == seat] for seat in seats]
    left = [sum(each.free and not each.thrall for each in side) / max(1, len(side)) for side in owned]
    score = 0.5 if match.result.winner is None else float(match.result.winner == seats[0])
    return pair._asdict() | {"score": score, "left": left}
