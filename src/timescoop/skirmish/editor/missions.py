"""Lay one of the book's kinds of mission over a draft. Its map, forces and story stay."""

import tomllib
from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import Any

from timescoop.engine.content import value_at
from timescoop.engine.errors import BadInput
from timescoop.engine.game import Json
from timescoop.engine.names import find, slug
from timescoop.skirmish.schema.scenario import CLAUSES

_WRITTEN_FOR = 36
_RULES = ("zones", "items", "search", "clocks", *CLAUSES)
_ROLES = ("heroes", "monsters")


@cache
def missions() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


def laid_over(scenario: Json, name: str, size: tuple[float, float]) -> Json:
    """`scenario` need not be sound, but must have two sides."""
    made, sides = deepcopy(scenario), value_at(scenario, ("sides",))
    if not (isinstance(sides, list) and len(sides) > 1 and all(map(_is_a_side, sides))):
        raise BadInput("A mission needs two sides, each with an id.", "Add them under Forces.")
    ids = {role: side["id"] for role, side in zip(_ROLES, sides, strict=False)}
    mission = _fitted(find(name, missions(), "mission"), ids, size)
    for number, side in enumerate(made["sides"]):
        part = mission.get(_ROLES[number], {}) if number < len(_ROLES) else {}
        side["goal"] = part.get("goal", side.get("goal", ""))
        _enlist(side, part.get("adds", []))
    forces = [force for side in made["sides"] for force in side["forces"]]
    cited = {
        "zones": [each.get("zone") for each in forces],
        "items": [item for each in forces for item in _list(each.get("items"))],
    }
    for kind in (*_RULES, "notes", "standard_end", "end_rule"):
        new, old = mission["rules"].get(kind, []), made.pop(kind, None)
        kept = [each for each in _list(old) if _id(each) in cited.get(kind, ()) and _id(each) not in map(_id, new)]
        if new or kept:
            made[kind] = [*new, *kept]
    return made | {"standard_vp": mission["rules"].get("standard_vp", False)}


def _enlist(side: Json, adds: list[Json]) -> None:
    """Whoever an earlier mission brought goes with it."""
    brought = [force["tags"] for each in missions().values() for role in _ROLES for force in each[role].get("adds", ())]
    before, model = side.get("forces", []), value_at(side, ("forces", 0, "model")) or "Civilian"
    side["forces"] = [force for force in before if force.get("tags") not in brought]
    side["forces"] += [{"model": model} | each for each in adds]
    if side["forces"] != before:
        side.pop("layouts", None)


def _fitted(value: Any, ids: dict[str, str], size: tuple[float, float], key: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _fitted(each, ids, size, name) for name, each in value.items()}
    if key == "at" and isinstance(value, list) and isinstance(value[0], int | float):
        return [round(2 * each * side / _WRITTEN_FOR) / 2 for each, side in zip(value, size, strict=True)]
    if isinstance(value, list):
        return [_fitted(each, ids, size, key) for each in value]
    return ids.get(value, value) if key in ("who", "side", "winner") else value


def _is_a_side(side: Any) -> bool:
    forces = side.get("forces", []) if isinstance(side, dict) and isinstance(side.get("id"), str) else None
    return isinstance(forces, list) and all(isinstance(each, dict) for each in forces)


def _list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def _id(entry: Any) -> str:
    return slug(str(value_at(entry, ("id",)) or value_at(entry, ("name",)) or ""))
