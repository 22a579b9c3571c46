"""A quick look at a draft: its faults, and whatever of it is sound enough to show."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, get_args

from timescoop.engine.content import Fault, Faults, value_at
from timescoop.engine.content_files import TomlFile
from timescoop.engine.errors import BadInput
from timescoop.engine.names import key, quoted, slug
from timescoop.engine.shown import Shown
from timescoop.engine.sifting import sift
from timescoop.skirmish.board.terrain import Terrain
from timescoop.skirmish.catalogue.library import Library
from timescoop.skirmish.filing import FILING
from timescoop.skirmish.forecasts.duel import open_ground
from timescoop.skirmish.page.maps import MapView, map_view
from timescoop.skirmish.points.prices import tariff
from timescoop.skirmish.schema.fields import MOST_MODELS
from timescoop.skirmish.schema.forces import ForceSpec
from timescoop.skirmish.schema.map import MapSpec
from timescoop.skirmish.schema.scenario import CLAUSES, MOST_SIDES, ScenarioSpec
from timescoop.skirmish.script.wording import Wording


class Snag(Shown):
    """`path` leads to the value at fault."""

    path: list[str | int]
    text: str


class Look(Shown):
    """`points` has a list for each side, and `sentences` one for each kind of rule. None is for a faulty one."""

    errors: list[Snag]
    map: MapView | None
    points: list[list[int | None]]
    sentences: dict[str, list[str | None]]


def look(others: Library, file: TomlFile) -> Look:
    sifted, table = sift([file], others.adding, FILING.stand_ins), table_of(file)
    known, sides = sifted.built or others, _listed(file.data, "scenario", "sides")[:MOST_SIDES]
    return Look(
        errors=snags(_by_name(sifted.faults.get(file.name, []), file, others)),
        map=map_view(open_ground(table=table)) if table else None,
        points=[[_price(known, each) for each in _listed(side, "forces")[:MOST_MODELS]] for side in sides],
        sentences=_sentences(file),
    )


def snags(faults: Iterable[Fault]) -> list[Snag]:
    return [Snag(path=[*each.place, *each.part], text=each.sentence) for each in faults]


def table_of(file: TomlFile) -> MapSpec | None:
    """Whatever of its map is sound, so that one bad wall does not blank the rest."""
    if "scenario" not in file.data:
        return None
    drawn = value_at(file.data, ("scenario", "map"))
    return sift([replace(file, text="", data=drawn if isinstance(drawn, dict) else {})], _laid_out, {}).built


def _laid_out(files: Sequence[TomlFile]) -> MapSpec:
    spec, faults = files[0].read(MapSpec) if files else MapSpec(), Faults(None)
    with faults.at():
        return Terrain(spec).spec
    raise files[0].refusal(*faults)


def _by_name(faults: list[Fault], file: TomlFile, others: Library) -> list[Fault]:
    """The editor makes a scenario's id from its name and does not show it, so what is wrong is the name."""
    id, name = (value_at(file.data, ("scenario", each)) for each in ("id", "name"))
    if not isinstance(name, str) or id != slug(name):
        return faults
    rest = [each for each in faults if each.place != ("scenario", "id")]
    if any(each.place == ("scenario", "name") for each in rest):
        return rest
    if key(name) in map(key, others.scenarios):
        return [
            Fault(("scenario", "name"), f"{quoted(name)} is taken by another scenario. Give this one another name."),
            *rest,
        ]
    return faults


def _price(known: Library, written: Any) -> int | None:
    try:
        force = ForceSpec.model_validate(written)
        return tariff().price(known.cards(force.model_copy(update={"choice": None}))[0]) * force.count
    except (ValueError, BadInput):
        return None


def _sentences(file: TomlFile) -> dict[str, list[str | None]]:
    """Each rule is read alone, so that one which is unfinished does not silence the rest."""
    told = ("items", "clocks", *CLAUSES)
    read = {
        kind: [_alone(kind, each) for each in _listed(file.data, "scenario", kind)[:MOST_MODELS]]
        for kind in ("sides", "zones", *told)
    }
    sound = {kind: tuple(filter(None, each)) for kind, each in read.items()}
    words = Wording(ScenarioSpec.model_construct(None, **sound))
    ways: dict[str, Any] = {"items": words.item, "clocks": words.clock}
    return {kind: [each and ways.get(kind, words.rule)(each) for each in read[kind]] for kind in told}


def _alone(kind: str, written: Any) -> Any:
    with suppress(ValueError):
        return get_args(ScenarioSpec.model_fields[kind].annotation)[0].model_validate(written)
    return None


def _listed(data: Any, *place: str) -> list[Any]:
    found = value_at(data, place)
    return found if isinstance(found, list) else []
