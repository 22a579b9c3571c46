"""Answers to the editors' questions. A draft is the data of a content file, and need not be sound."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any, Literal, TypeAlias, get_args

from pydantic import Field

from timescoop.engine import json_schema, toml_text
from timescoop.engine.content import Content, Fault, Faults, read_kind, value_at
from timescoop.engine.content_files import Sources, TomlFile
from timescoop.engine.errors import BadInput
from timescoop.engine.game import Json
from timescoop.engine.names import find, key, quoted, slug
from timescoop.engine.shown import Shown
from timescoop.engine.sifting import sift
from timescoop.skirmish.duel import open_ground
from timescoop.skirmish.editor import missions, proofs, sighting, starts, trial
from timescoop.skirmish.editor.kit import Kit, kit
from timescoop.skirmish.filing import FILING
from timescoop.skirmish.library import Library, library
from timescoop.skirmish.measure import Point
from timescoop.skirmish.page.maps import MapView, map_view
from timescoop.skirmish.points.prices import tariff
from timescoop.skirmish.schema.fields import MOST_MODELS, Name, Spot
from timescoop.skirmish.schema.forces import ForceSpec
from timescoop.skirmish.schema.map import MapSpec
from timescoop.skirmish.schema.scenario import CLAUSES, MOST_SIDES, ScenarioSpec
from timescoop.skirmish.schema.setup import ContentFile
from timescoop.skirmish.script.wording import Wording
from timescoop.skirmish.terrain import Terrain


class KitQuery(Content):
    kind: Literal["kit"] = "kit"


class DraftQuery(Content):
    data: Json


class TidyQuery(DraftQuery):
    """The draft with each value in its plain form, if it can be read at all."""

    kind: Literal["tidy"] = "tidy"


class MissionQuery(DraftQuery):
    kind: Literal["mission"] = "mission"
    mission: Name


class LookQuery(DraftQuery):
    kind: Literal["look"] = "look"


class TrialQuery(DraftQuery):
    """Slower than a look, and only for a draft in which that found nothing wrong."""

    kind: Literal["trial"] = "trial"


class ProofQuery(DraftQuery):
    kind: Literal["proof"] = "proof"
    of: tuple[Literal["models", "variants", "vehicles", "weapons"], Annotated[int, Field(ge=0, le=MOST_MODELS)]]


class SightQuery(DraftQuery):
    kind: Literal["sight"] = "sight"
    ends: tuple[Spot, Spot]
    high: bool = True


EditorQuery: TypeAlias = (
    KitQuery | starts.StartQuery | TidyQuery | MissionQuery | LookQuery | TrialQuery | ProofQuery | SightQuery
)


class Drafted(Shown):
    data: Json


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


class Standing(Shown):
    token: str
    side: int
    at: Point
    radius: int


class Tried(Shown):
    """`models` stand as they would if nobody chose otherwise."""

    errors: list[Snag]
    warnings: list[Snag]
    models: list[Standing]


SCHEMAS = EditorQuery, Kit, Drafted, Look, Tried, proofs.Proof, sighting.Sighting


def answer(query: Json, content: Sources) -> Shown:
    asked, others = read_kind(EditorQuery, query, "query"), library(content)
    if isinstance(asked, KitQuery):
        return kit(others, json_schema.for_forms(FILING))
    if isinstance(asked, starts.StartQuery):
        drafts = (each.name for file in library.files(content) for each in FILING.holdings(file.data))
        names = (*drafts, *others.models, *others.vehicles, *others.weapons, *others.scenarios)
        return Drafted(data=starts.start(others, asked, set(map(key, names))))
    file = _file(asked.data)
    match asked:
        case TidyQuery():
            return Drafted(data=_tidied(others, file))
        case MissionQuery():
            size = (_table(file) or MapSpec()).size
            scenario = file.data.get("scenario")
            return Drafted(
                data=file.data
                | {"scenario": missions.laid_over(scenario if isinstance(scenario, dict) else {}, asked.mission, size)}
            )
        case LookQuery():
            return _look(others, file)
        case TrialQuery():
            return _tried(others.adding([file]), file)
        case ProofQuery():
            return _proof(
                others.adding([replace(file, data={k: v for k, v in file.data.items() if k != "scenario"})]),
                file,
                *asked.of,
            )
    return sighting.sighting(_table(file) or MapSpec(), asked.ends, asked.high)


def _file(data: Json) -> TomlFile:
    """As it would be read after being saved."""
    try:
        return TomlFile("This", *toml_text.loads(toml_text.dumps(data)), "skirmish")
    except toml_text.Unreadable as error:
        raise BadInput(error.cause, error.fix) from None


def _tidied(others: Library, file: TomlFile) -> Json:
    with suppress(BadInput):
        read = file.read(ContentFile)
        return starts.written(
            read.model_copy(update={"scenario": others.mapped(read.scenario)}) if read.scenario else read
        )
    return file.data


def _look(others: Library, file: TomlFile) -> Look:
    sifted, table = sift([file], others.adding, FILING.stand_ins), _table(file)
    sides = _listed(file.data, "scenario", "sides")[:MOST_SIDES]
    return Look(
        errors=[_by_name(each, file) for each in _snags(sifted.faults.get(file.name, ()))],
        map=map_view(open_ground(table=table)) if table else None,
        points=[
            [_price(sifted.built or others, each) for each in _listed(side, "forces")[:MOST_MODELS]] for side in sides
        ],
        sentences=_sentences(file),
    )


def _table(file: TomlFile) -> MapSpec | None:
    """Whatever of its map is sound, so that one bad wall does not blank the rest."""

    def laid_out(files: Sequence[TomlFile]) -> MapSpec:
        spec, faults = files[0].read(MapSpec) if files else MapSpec(), Faults(None)
        with faults.at():
            return Terrain(spec).spec
        raise files[0].refusal(*faults)

    drawn = value_at(file.data, ("scenario", "map"))
    return (
        sift([replace(file, text="", data=drawn if isinstance(drawn, dict) else {})], laid_out, {}).built
        if "scenario" in file.data
        else None
    )


def _price(known: Library, written: Any) -> int | None:
    try:
        force = ForceSpec.model_validate(written)
        return tariff().price(known.cards(force.model_copy(update={"choice": None}))[0]) * force.count
    except (ValueError, BadInput):
        return None


def _sentences(file: TomlFile) -> dict[str, list[str | None]]:
    """Each rule is read alone, so that one which is unfinished does not silence the rest."""
    kinds = ("sides", "zones", "items", "clocks", *CLAUSES)
    read = {kind: [_alone(kind, each) for each in _listed(file.data, "scenario", kind)[:MOST_MODELS]] for kind in kinds}
    words = Wording(
        ScenarioSpec.model_construct(None, **{kind: tuple(filter(None, each)) for kind, each in read.items()})
    )
    ways: dict[str, Any] = {"items": words.item, "clocks": words.clock}
    return {kind: [each and ways.get(kind, words.rule)(each) for each in read[kind]] for kind in kinds[2:]}


def _alone(kind: str, written: Any) -> Any:
    with suppress(ValueError):
        return get_args(ScenarioSpec.model_fields[kind].annotation)[0].model_validate(written)
    return None


def _tried(known: Library, file: TomlFile) -> Tried:
    state, faults = trial.set_up(known, file)
    standing = (
        [
            Standing(token=each.card.token, side=list(state.sides).index(each.side), at=each.at, radius=each.radius)
            for each in state.bases()
        ]
        if state
        else []
    )
    return Tried(errors=_snags(faults), warnings=_snags(trial.doubts(state) if state else ()), models=standing)


def _proof(known: Library, file: TomlFile, kind: str, number: int) -> proofs.Proof:
    name = str(value_at(file.data, (kind, number, "name")))
    return (
        proofs.of_weapon(known, find(name, known.weapons, "weapon"))
        if kind == "weapons"
        else proofs.of_model(known, name)
    )


def _snags(faults: Iterable[Fault]) -> list[Snag]:
    return [Snag(path=[*each.place, *each.part], text=each.sentence) for each in faults]


def _by_name(snag: Snag, file: TomlFile) -> Snag:
    """The editor makes a scenario's id from its name, and does not show it."""
    id, name = (str(value_at(file.data, ("scenario", each))) for each in ("id", "name"))
    if snag.path != ["scenario", "id"] or id != slug(name):
        return snag
    return Snag(
        path=["scenario", "name"],
        text=snag.text.replace(quoted(id), quoted(name)).replace("another id", "another name"),
    )


def _listed(data: Any, *place: str) -> list[Any]:
    found = value_at(data, place)
    return found if isinstance(found, list) else []
