"""A scenario's own endings, victory points, ways out and bans, as they stand."""

from timescoop.skirmish.board.measure import INCH
from timescoop.skirmish.plugins.offers import Score
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.schema.script import BanSpec, EndingSpec, ExitSpec, ScoringSpec
from timescoop.skirmish.script.conditions import clock, fits, fitting, hold


def ending(state: State) -> EndingSpec | None:
    """A side that has conceded can no longer win."""
    if not state.battle.scenario.endings:
        return None
    met = (each for each in state.battle.scenario.endings if hold(state, each.when))
    return next((each for each in met if not (each.winner and state.sides[each.winner].withdrawn)), None)


def scores(state: State, side: str) -> list[Score]:
    own = (each for each in state.battle.scenario.scoring if each.side == side)
    return [Score(each.rule, each.text, vp) for each in own if (vp := points(state, each))]


def points(state: State, line: ScoringSpec) -> int:
    times = len(fitting(state, line.each)) // line.per if line.each else 1
    return line.vp * times if times and hold(state, line.when) else 0


def exits(state: State, model: Model) -> list[ExitSpec]:
    """Those that are open to it. Nobody can be made to leave by the enemy who controls it."""
    every = () if model.thrall else state.battle.scenario.exits
    return [each for each in every if fits(state, model, each.by) and hold(state, each.when)]


def bans(state: State, attacker: Model) -> list[BanSpec]:
    return [each for each in state.battle.scenario.bans if fits(state, attacker, each.by) and hold(state, each.when)]


def longest_shot(state: State, ban: BanSpec) -> int | None:
    value = clock(state, ban.beyond) if ban.beyond else None
    return None if value is None else value * INCH


def range_cap(state: State, attacker: Model) -> int | None:
    """How far it may shoot at anything from where it stands, if the scenario sets a limit."""
    caps = (longest_shot(state, each) for each in bans(state, attacker) if each.on is None)
    return min((each for each in caps if each is not None), default=None)
