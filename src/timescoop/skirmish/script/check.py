"""Refuse a scenario whose rules name something that it does not have."""

from collections import Counter
from collections.abc import Collection, Iterator

from timescoop.engine.errors import BadInput
from timescoop.engine.names import find, quoted, slug, suggestion
from timescoop.skirmish.registry import ABILITIES
from timescoop.skirmish.rulebook import summaries
from timescoop.skirmish.schema import consequences as do
from timescoop.skirmish.schema.scenario import ScenarioSpec
from timescoop.skirmish.schema.script import ABOUT_A_MODEL, ActionSpec, Clause, TriggerSpec

_WHO = "side or tag"
# The fields that name something, and what they name.
_FIELDS = {
    "side": "side",
    "winner": "side",
    "picked_by": "side",
    "placed_by": "side",
    "opens": "side",
    "zone": "zone",
    "inside": "zone",
    "outside": "zone",
    "clock": "clock",
    "beyond": "clock",
    "item": "item",
    "items": "item",
    "holds": "item",
    "who": _WHO,
    "seen_by": _WHO,
    "action": "action",
    "rule": "rule",
}
_NEED_A_MODEL = (do.Simple, do.Hit, do.Weaken, do.Seize, do.Give, do.Order, do.Choose)


def check(scenario: ScenarioSpec) -> None:
    known = _known(scenario)
    for place, what, name in _mentions(scenario):
        if name not in known[what]:
            raise BadInput(f"In {place}: there is no {what} called {quoted(name)}.", suggestion(name, known[what]))
    for place, clause in scenario.clauses():
        try:
            _check_sense(scenario, clause)
        except BadInput as error:
            raise BadInput(f"In {place}: {error.cause[0].lower()}{error.cause[1:]}", error.fix) from None


def _known(scenario: ScenarioSpec) -> dict[str, Collection[str]]:
    ids = {
        "zone": [each.id for each in scenario.zones],
        "clock": [each.id for each in scenario.clocks],
        "item": [each.id for each in scenario.items] + ([slug(scenario.search.hides.name)] if scenario.search else []),
        "action": [each.id for each in scenario.actions],
        "ending": [each.id for each in scenario.endings],
    }
    for what, listed in ids.items():
        if twice := next((id for id, count in Counter(listed).items() if count > 1), None):
            raise BadInput(f"The {what} {quoted(twice)} is given twice.", "Give each a name or id of its own.")
    sides = [side.id for side in scenario.sides]
    tags = [slug(tag) for side in scenario.sides for force in side.forces for tag in force.tags]
    return {**ids, "side": sides, _WHO: [*sides, *tags], "rule": summaries()}


def _mentions(scenario: ScenarioSpec) -> Iterator[tuple[str, str, str]]:
    yield from (("setup_rule", "rule", scenario.setup_rule), ("end_rule", "rule", scenario.end_rule))
    yield from (("opens", "side", side) for side in [scenario.opens] if side)
    for side in scenario.sides:
        for number, force in enumerate(side.forces, 1):
            yield from _named_by(f"sides {quoted(side.name)} > forces no. {number}", force)
    for kind, listed in (("items", scenario.items), ("clocks", scenario.clocks)):
        for each in listed:
            yield from _named_by(f"{kind} {quoted(each.name)}", each)
    for place, clause in scenario.clauses():
        for part in (clause, *clause.filters(), *clause.consequences()):
            yield from _named_by(place, part)
        if isinstance(clause, ActionSpec):
            yield from ((place, "zone", zone) for zone in clause.at)
            yield from _named_by(place, clause.lays)


def _named_by(place: str, part: object) -> Iterator[tuple[str, str, str]]:
    # A Pydantic model is slow to say that it lacks an attribute.
    given = vars(part) if part else {}
    for field, what in _FIELDS.items():
        value = given.get(field) or ()
        yield from ((place, what, name) for name in ([value] if isinstance(value, str) else value))


def _check_sense(scenario: ScenarioSpec, clause: Clause) -> None:
    for wanted in clause.filters():
        if wanted.has:
            find(wanted.has, ABILITIES, "ability")
    concerns_one = not isinstance(clause, TriggerSpec) or clause.each or clause.on in ABOUT_A_MODEL
    if isinstance(clause, ActionSpec):
        concerns_one = clause.target or not clause.side
    for each in clause.consequences():
        if not concerns_one and (isinstance(each, _NEED_A_MODEL) or (isinstance(each, do.Enter) and each.towards)):
            raise BadInput(f"Its {quoted(each.do)} has no model to act on.", "Say which, in 'each' or 'target'.")
        if isinstance(each, do.Order) and not any(one.id == each.action and one.at for one in scenario.actions):
            raise BadInput(f"The action {quoted(each.action)} has no place to go to.", "Give it an 'at'.")
        if isinstance(each, do.Give) and each.item not in (item.id for item in scenario.items):
            raise BadInput(f"The {quoted(each.item)} can only be found by searching.", "Give one of the 'items'.")
