"""Secret objectives: a scenario as one seat knows it."""

from timescoop.engine.events import REFEREE
from timescoop.engine.names import slug
from timescoop.skirmish.schema.scenario import ScenarioSpec
from timescoop.skirmish.schema.script import Aim, Clause, EndingSpec, ExitSpec, ObjectiveSpec, ScoringSpec

_KINDS = ("exits", "endings", "scoring", "objectives")
_UNTOLD = {"goal": "This side's objective is secret, and only its player is told.", "briefing": "", "advice": ()}


def keepers(scenario: ScenarioSpec, clause: Clause) -> list[str]:
    """The sides that alone know of a rule, if it is secret."""
    if not (isinstance(clause, Aim) and clause.secret):
        return []
    if isinstance(clause, ExitSpec):
        words = {
            side.id: {side.id, *(slug(tag) for each in side.forces for tag in each.tags)} for side in scenario.sides
        }
        return [side for side, own in words.items() if own & {*clause.by.who}]
    assert isinstance(clause, EndingSpec | ScoringSpec | ObjectiveSpec)
    return [str(clause.winner if isinstance(clause, EndingSpec) else clause.side)]


def secretive(scenario: ScenarioSpec) -> tuple[str, ...]:
    """The sides that have something to hide. That much is no secret."""
    hiding = {side for _, clause in scenario.clauses() for side in keepers(scenario, clause)}
    return tuple(side.id for side in scenario.sides if side.secret or side.id in hiding)


def known_to(scenario: ScenarioSpec, seat: str) -> ScenarioSpec:
    """A zone is secret too, unless something that the seat knows of names it, or it is drawn."""
    if seat == REFEREE or not set(secretive(scenario)) - {seat}:
        return scenario
    kept = {
        kind: tuple(each for each in getattr(scenario, kind) if not each.secret or seat in keepers(scenario, each))
        for kind in _KINDS
    }
    sides = tuple(
        each.model_copy(update=_UNTOLD) if each.secret and each.id != seat else each for each in scenario.sides
    )
    known = scenario.model_copy(update={**kept, "sides": sides})
    named = {force.zone for side in sides for force in side.forces} | {
        zone for _, clause in known.clauses() for zone in clause.zones()
    }
    return known.model_copy(update={"zones": tuple(each for each in known.zones if each.picture or each.id in named)})
