"""What `timescoop.challenge` offers to Python programs, and to the commands."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from timescoop.challenge import advice, options, planning
from timescoop.challenge.notation import Counted
from timescoop.challenge.rules import pool
from timescoop.challenge.rules.record import named
from timescoop.challenge.setup import MOST_COMPANIONS
from timescoop.challenge.solver.chances import exactly
from timescoop.challenge.state import State
from timescoop.challenge.symbols import COLOURS, pool_words, tallied, too_few
from timescoop.challenge.typed import Table
from timescoop.engine.arguments import Files, several, sources
from timescoop.engine.charts import Chart, Charted, ChartedList, Row
from timescoop.engine.errors import BadInput
from timescoop.engine.names import plural

PLANS_SHOWN = 8


@dataclass(frozen=True, slots=True)
class Move:
    """`chance` is of success with best play afterwards. `dice` are places in `showing`, from 0."""

    text: str
    chance: float
    dice: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Solution(Charted):
    """`move` is None before the roll, once the Challenge is met, and when nothing could meet it."""

    chance: float
    move: Move | None
    why: str
    runners_up: tuple[Move, ...]
    by_tokens: tuple[float, ...]
    _state: State = field(repr=False, compare=False)

    def exact(self) -> Fraction:
        """The chance as a true fraction. It is worked out anew, and can take a second or more."""
        return exactly(self._state)

    @property
    def _chart(self) -> Chart:
        title = f"Success with best play, for {tallied(self._state.need)}"
        if self.move:
            return Chart(title, [Row(each.text, each.chance) for each in (self.move, *self.runners_up)], [self.why])
        rows = [Row(plural(tokens, "Sonic token"), chance) for tokens, chance in enumerate(self.by_tokens)]
        return Chart(title, rows, [self.why] if self.why else [])


@dataclass(frozen=True, slots=True)
class Plan:
    """A pool to roll, the `steps` that make it, and the Companion who joins first, if any."""

    chance: float
    dice: Mapping[str, int]
    steps: tuple[str, ...]
    recruit: str | None
    _state: State = field(repr=False, compare=False)

    def exact(self) -> Fraction:
        """The chance as a true fraction, worked out anew."""
        return exactly(self._state)


def solve(
    dice: Counted,
    need: Counted,
    *,
    showing: str | Iterable[str] | None = None,
    sonic: int = 0,
    rerolls: Iterable[str] = (),
    changes: Iterable[str] = (),
    cards: Iterable[str] = (),
    house_rules: Iterable[str] = (),
    content: Files = (),
) -> Solution:
    """The chance of success under best play, and the best move if the dice are `showing`.

    >>> solve("blue,red", "science", showing="blue:cunning,red:tactics", sonic=2).move
    Move(text='Re-roll Blue Cunning for 2 Sonic tokens', chance=0.5, dice=(0,))
    """
    state = Table(need, sonic, rerolls, changes, cards, house_rules, sources(content)).rolling(dice, showing)
    by_tokens = tuple(advice.by_tokens(state))
    ranked = [] if showing is None else advice.ranked(state)
    if not ranked:
        return Solution(by_tokens[-1], None, too_few(len(state.dice), state.need) or "", (), by_tokens, state)
    best, *others = (
        Move(options.words(state, each.move), each.chance, tuple(advice.lit(state, each.move)))
        for each in (ranked[0], *advice.runners_up(ranked))
    )
    return Solution(by_tokens[-1], best, advice.why(state, ranked[0]), tuple(others), by_tokens, state)


def plans(
    need: Counted,
    *,
    dice: Counted | None = None,
    focuses: Iterable[str] = (),
    daleks: int = 0,
    recruits: Iterable[str] = (),
    sonic: int = 0,
    rerolls: Iterable[str] = (),
    changes: Iterable[str] = (),
    cards: Iterable[str] = (),
    house_rules: Iterable[str] = (),
    content: Files = (),
) -> list[Plan]:
    """Every pool that could be rolled, the best first. With `recruits`, the best pool with each, and with nobody.

    >>> plans("science=2", dice="black=3", focuses=["blue"])[0].dice
    {'black': 2, 'blue': 1}
    """
    if dice is None and not cards:
        raise BadInput("There are no dice to choose from.", "Name each card in play, or give dice: black=6,green=3.")
    state = Table(need, sonic, rerolls, changes, cards, house_rules, sources(content)).gathering(dice, focuses, daleks)
    names = named(state.cards, "companion", several(recruits))
    if not names:
        return _charted([_plan(state, each, None) for each in planning.pools(state)], state)
    if len(state.companions) >= MOST_COMPANIONS:
        raise BadInput(f"A Doctor has at most {MOST_COMPANIONS} Companions.", "Leave one out, to recruit another.")
    if twice := next((name for name in names if name in state.companions), None):
        raise BadInput(f"{twice} is already a Companion.", "Name only those who might join.")
    teams = {name: planning.joined_by(state, name) for name in (None, *names)}
    found = [_plan(team, planning.pools(team)[0], name) for name, team in teams.items()]
    return _charted(sorted(found, key=lambda plan: -plan.chance), state)


def _charted(found: list[Plan], state: State) -> list[Plan]:
    rows = [
        Row(pool_words(each.dice) + (f", with {each.recruit}" if each.recruit else ""), each.chance)
        for each in found[:PLANS_SHOWN]
    ]
    rest = [f"And {len(found) - len(rows)} more that are no better."] if len(found) > len(rows) else []
    return ChartedList(found).showing(Chart(f"The best pools for {tallied(state.need)}", rows, rest))


def _plan(state: State, planned: planning.Planned, recruit: str | None) -> Plan:
    steps = pool.steps(pool.gathered(state, planned.move.uses), planned.move.drop)
    dice: dict[str, int] = {colour: planned.pool[colour] for colour in COLOURS if planned.pool[colour]}
    return Plan(planned.chance, dice, tuple(steps), recruit, planning.in_hand(state, planned))
