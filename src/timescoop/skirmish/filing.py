"""What the workshop knows of this game's files."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from timescoop.engine.content_files import Sources
from timescoop.engine.game import Json
from timescoop.engine.loading import Filing, Listing
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.editor.trial import trial
from timescoop.skirmish.schema.setup import ContentFile

_MODEL = "model", "of", "aboard", "default"


@cache
def _words() -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / "schema" / "words.toml").read_text("utf-8"))


def _names() -> dict[str, list[str]]:
    from timescoop.skirmish.editor.kit import kit

    return {kind: [each.id for each in terms] for kind, terms in kit(library(), {}).terms.items()}


def _consult(query: Json, content: Sources) -> BaseModel:
    # Checking a file of models must not wait for all the rules to load.
    from timescoop.skirmish.editor import desk

    return desk.answer(query, content)


FILING = Filing(
    library,
    ContentFile,
    (
        Listing("scenario", ("scenario",), ("map_of",), key="id"),
        Listing("model", ("models",), _MODEL),
        Listing("variant", ("variants",), _MODEL, shares="model"),
        Listing("vehicle", ("vehicles",), _MODEL, shares="model"),
        Listing("weapon", ("weapons",), ("weapons", "weapons.name", "weapon.name", "drops", "instead_of")),
        Listing("option", ("options",), ("forces.options",)),
    ),
    words=_words,
    names=_names,
    stand_ins={
        "faction": "either",
        "range": 12,
        "hit": 4,
        "str": 3,
        "zone": {"name": "anywhere", "from_edge": 144},
        "forces": [{"model": "Civilian"}],
    },
    pictures=[("scenario", "underlay", "picture")],
    trial=trial,
    consult=_consult,
)
