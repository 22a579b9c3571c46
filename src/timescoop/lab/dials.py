"""The numbers of a scenario that an author can try other values of."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import cycle, islice
from typing import Any, Literal

from timescoop.engine.content import validate
from timescoop.engine.errors import BadInput
from timescoop.engine.game import Json
from timescoop.engine.names import find, key, quoted, slug
from timescoop.engine.shown import Shown
from timescoop.skirmish.free import building
from timescoop.skirmish.page.briefing import rules_that_matter
from timescoop.skirmish.position.battle import Battle
from timescoop.skirmish.schema.forces import ForceSpec, SideSpec
from timescoop.skirmish.schema.setup import Setup

MOST_OF_A_KIND = 60
# Each as a file writes it, with its field and its bounds.
_STATS = {
    "Hits": ("hits", 1, 12),
    "Def": ("defence", 1, 12),
    "Move": ("move", 0, 18),
    "Str": ("strength", 1, 12),
    "Morale": ("morale", 0, 12),
}


class Dial(Shown):
    """It may be set from `least` to `most`. A search for balance goes from `low` to `high`, unless it is told."""

    id: str
    label: str
    kind: Literal["count", "stat", "clock", "points", "rule"]
    value: int
    least: int
    most: int
    low: int
    high: int

    def says(self, value: int) -> str:
        return f"{self.label}: {('off', 'on')[value] if self.kind == 'rule' else value}"


@dataclass(frozen=True, slots=True)
class _Wired:
    """`turn` writes a value of the dial into a setup."""

    dial: Dial
    turn: Callable[[Json, int], None]


def dials(setup: Json) -> list[Dial]:
    return [each.dial for each in _wired(setup).values()]


def dial_named(setup: Json, name: str) -> Dial:
    """By its id or its label. "Autons" is the count of Autons."""
    every = dials(setup)
    known = {each.id: each for each in every}
    singulars = key(name).removesuffix("s"), key(name).replace("men", "man")
    counted = (each for each in every if each.kind == "count" and key(each.id) in singulars)
    labelled = (each for each in every if key(name) in (key(each.id), key(each.label)))
    try:
        return next(labelled, None) or next(counted, None) or find(name, known, "number to change")
    except BadInput as error:
        raise BadInput(error.cause, f"{error.fix} --numbers lists them all.") from None


def turned(setup: Json, dial: Dial, value: int) -> Json:
    """A copy of the setup with one number changed. It is refused if it could not be played."""
    if not dial.least <= value <= dial.most:
        raise BadInput(f"{quoted(dial.label)} cannot be {value}.", f"Use from {dial.least} to {dial.most}.")
    changed = _read(setup).model_dump(mode="json", by_alias=True)
    if value != dial.value:
        _wired(setup)[dial.id].turn(changed, value)
    try:
        return building.tried(_read(changed), "Use a smaller number.").setup.model_dump(mode="json")
    except BadInput as error:
        raise BadInput(f"With {quoted(dial.says(value))}: {error.cause}", error.fix) from None


def _read(setup: Json) -> Setup:
    return validate(Setup, setup, "The scenario")


def _wired(setup: Json) -> dict[str, _Wired]:
    found: dict[str, _Wired] = {}
    battle = Battle(_read(setup))
    for each in (*_of_forces(battle), *_of_the_script(battle)):
        while each.dial.id in found:
            each.dial.id += "-again"
        found[each.dial.id] = each
    return found


def _of_forces(battle: Battle) -> Iterator[_Wired]:
    sides = battle.scenario.sides
    names = Counter(name for side in sides for name in _squads(side))
    for number, side in enumerate(sides):
        for name, lines in _squads(side).items():
            forces = [side.forces[line] for line in lines]
            card = next(battle.roster[id][1] for id, force in battle.forces.items() if force is forces[0])
            name = f"{name} ({side.id})" if names[name] > 1 else name
            if not card.profile.unique and not any(each.at or each.items for each in forces):
                count = sum(each.count for each in forces)
                most = max(count, MOST_OF_A_KIND)
                bounds = _bounds(count, 1, most, count // 3, max(2 * count + 2, 6))
                dial = Dial(id=slug(name), label=f"{name}, how many", kind="count", **bounds)
                yield _Wired(dial, partial(_recount, side, number, lines))
            for stat, (field, least, most) in _STATS.items():
                value = getattr(card.profile, field)
                bounds = _bounds(value, least, most, max(1, value - 3), value + 3)
                dial = Dial(id=slug(f"{name} {stat}"), label=f"{name}, {stat}", kind="stat", **bounds)
                if value or not card.profile.vehicle:
                    yield _Wired(dial, partial(_shift, number, lines, stat.lower(), value))


def _of_the_script(battle: Battle) -> Iterator[_Wired]:
    for number, clock in enumerate(battle.scenario.clocks):
        if clock.start is not None and not clock.words:
            bounds = _bounds(clock.start, 0, 99, max(1, clock.start // 3), 2 * clock.start + 2)
            dial = Dial(id=f"{clock.id}-clock", label=f"{clock.name}, at the start", kind="clock", **bounds)
            yield _Wired(dial, partial(_set, "clocks", number, "start"))
    for number, line in enumerate(battle.scenario.scoring):
        bounds = _bounds(line.vp, 1, 30, 1, 2 * line.vp + 4)
        dial = Dial(id=slug(f"{line.text} VP"), label=f"VP for: {line.text}", kind="points", **bounds)
        yield _Wired(dial, partial(_set, "scoring", number, "vp"))
    for rule in rules_that_matter(battle):
        dial = Dial(id=rule.id, label=rule.name, kind="rule", **_bounds(int(battle.plays(rule)), 0, 1, 0, 1))
        yield _Wired(dial, partial(_switch, rule.id))


def _bounds(value: int, least: int, most: int, low: int, high: int) -> dict[str, int]:
    least, most = min(least, value), max(most, value)
    return {"value": value, "least": least, "most": most, "low": max(least, min(low, value)), "high": min(most, high)}


def _squads(side: SideSpec) -> dict[str, list[int]]:
    """The lines of the force that go by each name. A choice of weapons splits one squad over several."""
    squads: dict[str, list[int]] = {}
    for line, force in enumerate(side.forces):
        squads.setdefault(_name(force), []).append(line)
    return squads


def _name(force: ForceSpec) -> str:
    name = force.name or force.model
    return f"{name} in reserve" if force.start == "reserve" else name


def _recount(side: SideSpec, number: int, lines: list[int], setup: Json, count: int) -> None:
    """Models go from the end, or are added in the mix that the squad has, each beside the one that it copies."""
    written = setup["scenario"]["sides"][number]
    slots = [(line, place) for line in lines for place in range(side.forces[line].count)]
    wanted = sorted(islice(cycle(slots), count))
    kept, places, first = [], [], 0
    for line, force in enumerate(side.forces):
        own = [place for each, place in wanted if each == line] if line in lines else range(force.count)
        if own:
            kept.append(written["forces"][line] | {"count": len(own)})
        if force.laid_out:
            places += [first + place for place in own]
            first += force.count
    written["forces"] = kept
    for layout in written["layouts"]:
        layout["at"] = [layout["at"][place] for place in places]


def _shift(number: int, lines: list[int], stat: str, was: int, setup: Json, value: int) -> None:
    """As a change on top of whatever options and changes the force has."""
    for line in lines:
        force: dict[str, Any] = setup["scenario"]["sides"][number]["forces"][line]
        changes = force["changes"] = force["changes"] or {}
        plus = changes["plus"] = changes.get("plus") or {}
        plus[stat] = plus.get(stat, 0) + value - was


def _set(kind: str, number: int, field: str, setup: Json, value: int) -> None:
    setup["scenario"][kind][number][field] = value


def _switch(rule: str, setup: Json, value: int) -> None:
    setup["house_rules"] = sorted({*setup["house_rules"]} ^ {rule})
