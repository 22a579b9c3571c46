"""Content as the command line and Python programs name it."""

import os
from functools import cache
from pathlib import Path

from timescoop.engine.content_files import Sources, TomlFile, all_opened
from timescoop.engine.errors import BadInput
from timescoop.engine.names import key
from timescoop.skirmish.catalogue.library import BUILT_IN, Library, library
from timescoop.skirmish.schema.scenario import ScenarioSpec


def library_for(content: Sources, *models: str) -> Library:
    """One that has these models, if any does. The scenarios are slow to read, so they are left out if they can be.

    No file can change a built-in model, but one that was named is read all the same, so that its faults are told.
    """
    content = list(content)
    if all(isinstance(each, TomlFile) and each.spare for each in content):
        cast = _cast()
        if set(map(key, models)) <= set(map(key, cast.models | cast.vehicles)):
            return cast
    return library(content)


def scenario_of(name: str, content: Sources) -> tuple[Library, ScenarioSpec, Sources]:
    """The scenario with this id, title or file, and the content that has it. A stray file cannot hide an id."""
    # Odds need none of the rules of setting up.
    from timescoop.skirmish.free.building import scenario_named

    path = Path(name)
    if path.suffix.lower() != ".toml":
        on_offer = library(content)
        try:
            return on_offer, scenario_named(on_offer, name), content
        except BadInput:
            if not os.path.exists(name):  # noqa: PTH110 (Path.exists raises for too long a name)
                raise
    if os.path.isdir(name):  # noqa: PTH112
        raise BadInput(f"{path} is a folder.", "Name one file in it, or give it as content and name a scenario.")
    on_offer = library([*content, path])
    return on_offer, on_offer.scenario_in(path), [*content, path]


@cache
def _cast() -> Library:
    return Library().adding(all_opened([BUILT_IN, BUILT_IN / "cast"]))
