"""What is wrong with a scenario that has the right shape: names that it lacks, and points that are off its table."""

from collections.abc import Iterator

from timescoop.engine.content import placed
from timescoop.engine.errors import BadInput
from timescoop.engine.names import find, quoted, slug, suggestion
from timescoop.engine.toml_lines import Location
from timescoop.skirmish.plugins.registry import ABILITIES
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


def faults(scenario: ScenarioSpec) -> Iterator[BadInput]:
    """Each has its place in the scenario."""
    known = _known(scenario)
    for what, listed in (
        ("zone", "zones"),
        ("clock", "clocks"),
        ("item", "items"),
        ("action", "actions"),
        ("ending", "endings"),
    ):
        for number, id in enumerate(known[what]):
            if id in known[what][:number]:
                cause = f"The {what} {quoted(id)} is given twice."
                yield placed(BadInput(cause, "Give each a name or id of its own."), listed, number)
    for place, what, name in _mentions(scenario):
        if name not in known[what]:
            fix = suggestion(name, known[what]) if known[what] else "Add one with that id."
            yield placed(BadInput(f"There is no {what} called {quoted(name)}.", fix), *place)
    for place, clause in scenario.clauses():
        try:
            _check_sense(scenario, clause)
        except BadInput as error:
            yield placed(error, *place)
    width, depth = scenario.map.size
    if scenario.map_of:
        return
    for place, spots in scenario.outlines():
        if off := next((each for each in spots if each[0] > width or each[1] > depth), None):
            east, north = off
            cause = f"[{east:g}, {north:g}] is off the {width:g} by {depth:g} table."
            yield placed(BadInput(cause, "Move the point, or make the map's size larger."), *place)


def _known(scenario: ScenarioSpec) -> dict[str, list[str]]:
    sides = [side.id for side in scenario.sides]
    hidden = [slug(scenario.search.hides.name)] if scenario.search else []
    return {
        "zone": [each.id for each in scenario.zones],
        "clock": [each.id for each in scenario.clocks],
        "item": [*(each.id for each in scenario.items), *hidden],
        "action": [each.id for each in scenario.actions],
        "ending": [each.id for each in scenario.endings],
        "side": sides,
        _WHO: [*sides, *(slug(tag) for side in scenario.sides for force in side.forces for tag in force.tags)],
        "rule": list(summaries()),
    }


def _mentions(scenario: ScenarioSpec) -> Iterator[tuple[Location, str, str]]:
    """Each name that must be something's: where it is written, what it must name, and the name."""
    yield ("setup_rule",), "rule", scenario.setup_rule
    yield ("end_rule",), "rule", scenario.end_rule
    if scenario.opens:
        yield ("opens",), "side", scenario.opens
    for number, side in enumerate(scenario.sides):
        for line, force in enumerate(side.forces):
            yield from _named_by(("sides", number, "forces", line), force)
    for kind, listed in (("items", scenario.items), ("clocks", scenario.clocks)):
        for number, each in enumerate(listed):
            yield from _named_by((kind, number), each)
    for place, clause in scenario.clauses():
        for part in (clause, *clause.filters(), *clause.consequences()):
            yield from _named_by(place, part)
        if isinstance(clause, ActionSpec):
            yield from ((place, "zone", zone) for zone in clause.at)
            yield from _named_by(place, clause.lays)


def _named_by(place: Location, part: object) -> Iterator[tuple[Location, str, str]]:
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
