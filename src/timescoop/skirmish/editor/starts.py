"""The first draft of a scenario, a model, a weapon or a vehicle."""

from collections.abc import Collection
from itertools import count
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from timescoop.engine.content import Content
from timescoop.engine.game import Json
from timescoop.engine.names import find, key, slug
from timescoop.skirmish.catalogue.library import Library
from timescoop.skirmish.editor import missions
from timescoop.skirmish.free.schema import Landscape
from timescoop.skirmish.schema.cast import WeaponSpec
from timescoop.skirmish.schema.fields import Name
from timescoop.skirmish.schema.map import MapSpec

_NEW: dict[str, Json] = {
    "model": {"faction": "either", "group": "Your own", "token": "generic", "move": 6, "def": 3, "hits": 1}
    | {"str": 3, "agi": 3, "int": 7, "morale": 7},
    "vehicle": {"token": "car", "kind": "wheeled", "capacity": 4, "def": 5, "hits": 3, "speed": 12},
    "weapon": {"range": 12, "hit": 4, "str": 4, "kind": "energy"},
}
_SIDES = (
    ("heroes", "The Heroes", "south", {"model": "UNIT Soldier", "count": 5}),
    ("monsters", "The Monsters", "north", {"model": "Sea Devil", "count": 4}),
)


class StartQuery(Content):
    """It is a copy of what is named in `like`. Or a scenario is on generated `terrain`, or else on a bare table."""

    kind: Literal["start"] = "start"
    what: Literal["scenario", "model", "vehicle", "weapon"]
    like: Name | None = None
    terrain: Landscape | None = None
    size: tuple[Annotated[int, Field(ge=12, le=144)], Annotated[int, Field(ge=12, le=144)]] = (36, 36)
    mission: Name = "fight"


def start(library: Library, asked: StartQuery, taken: Collection[str]) -> Json:
    """`taken` holds the key of every name that is in use."""
    if asked.what == "scenario":
        made = written(library.scenario(asked.like)) if asked.like else _scenario(asked)
        name = _free_name(f"{made['name'][:60]} (copy)" if asked.like else "My scenario", taken)
        made.pop("order", None)
        return {"scenario": made | {"id": slug(name), "name": name}}
    made = _copy(library, asked.what, asked.like) if asked.like else {"name": f"New {asked.what}", **_NEW[asked.what]}
    name = _free_name(f"{asked.like[:60]} (copy)" if asked.like else made["name"], taken)
    return {f"{asked.what}s": [made | {"name": name}]}


def written(spec: BaseModel) -> Json:
    """What its author wrote, and no more, with each value in its one plain form."""
    return spec.model_dump(mode="json", exclude_unset=True, exclude_none=True)


def _free_name(wanted: str, taken: Collection[str]) -> str:
    names = (wanted if number == 1 else f"{wanted} {number}" for number in count(1))
    return next(name for name in names if key(name) not in taken)


def _scenario(asked: StartQuery) -> Json:
    table: MapSpec = MapSpec.model_validate({"size": asked.size})
    zones: list[Any] = [
        {"name": f"near the {edge} edge", "from_edge": max(2, asked.size[1] // 6), "edges": [edge]}
        for *_, edge, _ in _SIDES
    ]
    if asked.terrain:
        # Shapely is slow to load.
        from timescoop.skirmish.free import landscape

        _, table, generated = landscape.generate(asked.terrain, len(_SIDES))
        zones = list(map(written, generated))
    sides = [
        {"id": id, "name": name, "zone": zone, "forces": [force]}
        for (id, name, _, force), zone in zip(_SIDES, zones, strict=True)
    ]
    return missions.laid_over({"id": "", "name": "", "map": written(table), "sides": sides}, asked.mission, table.size)


def _copy(library: Library, what: str, name: str) -> Json:
    if what == "weapon":
        return _weapon(find(name, library.weapons, "weapon"), None)
    profile = find(name, library.vehicles if what == "vehicle" else library.models, what)[1]
    made = profile.model_dump(mode="json", exclude_defaults=True, exclude={"variants", "aliases", "vehicle"})
    carried = [profile.weapons, *(option.weapons for option in profile.options)]
    for holder, weapons in zip([made, *made.get("options", ())], carried, strict=True):
        if weapons:
            holder["weapons"] = [_weapon(each, library.weapons.get(each.name)) for each in weapons]
    if not profile.vehicle:
        return made | {"group": "Your own"}
    shared = {
        each: made[each] for each in ("name", "token", "unique", "def", "hits", "abilities", "weapons") if each in made
    }
    return shared | profile.vehicle.model_dump(mode="json") | {"speed": profile.move, "token": profile.token}


def _weapon(spec: WeaponSpec, stock: WeaponSpec | None) -> Json:
    """Only where it differs from the stock weapon of its name."""
    usual = stock.model_dump(mode="json") if stock else {}
    own = spec.model_dump(mode="json", exclude_defaults=True, exclude={"stock"})
    return {name: value for name, value in own.items() if name == "name" or value != usual.get(name)}
