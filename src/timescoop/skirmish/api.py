"""What `timescoop.skirmish` offers to Python programs. The commands give the same figures, from the same types."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from numbers import Real
from typing import TYPE_CHECKING

from timescoop.engine.arguments import File, Files, need_whole, seed_or_any, several, sources
from timescoop.engine.charts import Chart, Charted, Row, modifiers_text
from timescoop.engine.events import Event
from timescoop.engine.game import Bot, Result
from timescoop.skirmish.board.measure import inches
from timescoop.skirmish.catalogue.finding import library_for
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.catalogue.roles import roles
from timescoop.skirmish.forecasts import workings
from timescoop.skirmish.forecasts.duel import Duel, Matchup, read_range
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import victory

if TYPE_CHECKING:
    from timescoop.engine.match import Match


@dataclass(frozen=True, slots=True)
class Odds(Charted):
    """`hit` is at least once, before any save. A target that is `stunned` or `afflicted` is still in play."""

    hit: Fraction
    hits_lost: Mapping[int, Fraction]
    removed: Fraction
    stunned: Fraction
    afflicted: Fraction
    _chart: Chart = field(repr=False, compare=False)


@dataclass(frozen=True, slots=True)
class Played:
    """A game that is over. `winner` is "heroes", "monsters", a further side's id, or None for a draw."""

    scenario: str
    seed: int
    winner: str | None
    ended_by: str
    text: str
    vp: Mapping[str, int]
    turns: int
    decisions: int
    log: tuple[str, ...] = field(repr=False)


def models(*, content: Files = ()) -> tuple[str, ...]:
    """The name of every model and vehicle.

    >>> "Dalek" in models()
    True
    """
    on_offer = library(sources(content))
    return tuple(dict((on_offer.models | on_offer.vehicles).values()))


def scenarios(*, content: Files = ()) -> tuple[str, ...]:
    """The id of every scenario.

    >>> "swarm-leader" in scenarios()
    True
    """
    return tuple(library(sources(content)).scenarios)


def odds(
    attacker: str,
    target: str,
    *,
    weapon: str | None = None,
    range: float | None = None,
    aimed: bool = False,
    cover: bool = False,
    prone: bool = False,
    melee: bool = False,
    attackers: int = 1,
    content: Files = (),
) -> Odds:
    """The exact chances of one action by each of some like attackers, with no Luck spent.

    >>> odds("UNIT Soldier", "Auton", range=13, cover=True).removed
    Fraction(1, 72)

    The `range` is in inches from edge to edge. Without it, it is the shortest that the weapon allows.
    """
    need_whole("number of attackers", attackers)
    on_offer = library_for(sources(content), attacker, target)
    matchup = Matchup(
        on_offer,
        attacker,
        target,
        weapon=weapon,
        aimed=aimed,
        cover=cover,
        prone=prone,
        melee=melee,
        attackers=attackers,
    )
    # Six places, so that 0.1 * 120 is not a hair over 12".
    written = f"{float(range):f}" if isinstance(range, Real) else str(range)
    return odds_of(matchup.at(None if range is None else read_range(written)))


def play(
    scenario: File,
    *,
    heroes: str | Bot = "greedy",
    monsters: str | Bot = "greedy",
    seed: int | None = None,
    house_rules: Iterable[str] | None = None,
    content: Files = (),
) -> Played:
    """Play a scenario, by its id or its file, to the end. A bot is one of ours by name, or an object of your own.

    >>> play("sam-seeley", heroes="random", seed=1).winner
    'monsters'

    An error in your bot is raised as it is, and an illegal move as a Refusal. Without `house_rules`, those that the
    scenario recommends are on.
    """
    # The whole game is slow to load, and odds never need it.
    from timescoop.skirmish import bout

    rules = None if house_rules is None else several(house_rules)
    state, seed = bout.opening(os.fspath(scenario), rules, sources(content)), seed_or_any(seed)
    match, result, events = bout.fight(state, heroes, monsters, seed)
    return played(match, result, roles(state.battle), seed, events)


def odds_of(duel: Duel) -> Odds:
    return Odds(duel.hit, duel.hits_lost, duel.removed, duel.stunned, duel.afflicted, chart_of(duel))


def chart_of(duel: Duel) -> Chart:
    who = duel.attacker.name if duel.attackers == 1 else f"{duel.attackers} x {duel.attacker.name}"
    distance = "at short range" if duel.distance is None else f"at {inches(duel.distance)}"
    where = "in melee" if duel.weapon.range is None else distance
    return Chart(
        f"{who} ({duel.weapon.name}) against {duel.target.name}, {where}",
        [Row(*each) for each in workings.outcomes(duel)],
        [f"{step.name}: {needs_of(step)}" for step in workings.steps(duel)],
    )


def needs_of(step: workings.Step) -> str:
    modifiers = f", with {modifiers_text(step.modifiers)}" if step.modifiers else ""
    return f"{step.needs} ({step.basis}{modifiers})" if step.basis else step.needs


def played(
    match: "Match[State]", result: Result, seats: Mapping[str, str], seed: int, events: Sequence[Event]
) -> Played:
    """`seats` gives the side for each name that the result goes by."""
    state = match.state
    return Played(
        scenario=state.battle.scenario.id,
        seed=seed,
        winner=next((name for name, seat in seats.items() if seat == result.winner), None),
        ended_by=result.ended_by,
        text=result.text,
        vp={name: victory.points(state, seat) for name, seat in seats.items()},
        turns=state.turn,
        decisions=match.decisions,
        log=tuple(event.text for event in events if event.seen_by is None),
    )
