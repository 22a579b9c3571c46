"""The published schemas, judged by an independent validator."""

import json
import re
import tomllib

import pytest
from jsonschema import Draft202012Validator

from tests.workshop.made import ROOT, YARD
from timescoop.engine import json_schema
from timescoop.engine.content_files import games
from timescoop.engine.loading import filing

MANUALS = {"skirmish": ["content", "scenarios", "vehicles"]}


def published(game):
    return json.loads((ROOT / "schemas" / f"{game}.json").read_text("utf-8"))


def complaints(game, data):
    return [each.message[:200] for each in Draft202012Validator(published(game)).iter_errors(data)]


@pytest.mark.parametrize("game", games())
def test_each_is_up_to_date(game):
    Draft202012Validator.check_schema(published(game))
    assert published(game) == json_schema.for_editors(filing(game)), f"timescoop schema {game} > schemas/{game}.json"


@pytest.mark.parametrize("game", games())
def test_each_accepts_the_built_in_files_and_the_manual(game):
    files = [path for path in (ROOT / "src/timescoop" / game / "content").rglob("*.toml") if path.name != "tables.toml"]
    manual = "".join((ROOT / "docs" / f"{page}.md").read_text("utf-8") for page in MANUALS.get(game, [f"{game}-files"]))
    texts = [*(path.read_text("utf-8") for path in files), *re.findall(r"```toml\n(.*?)```", manual, re.S)]
    assert len(texts) > len(files) > 2
    assert [said for text in texts for said in complaints(game, {"game": game} | tomllib.loads(text))] == []


@pytest.mark.parametrize(("old", "new"), [("move =", "moev ="), ("def = 5\n", ""), ("hits = 2", "hits = 21")])
def test_it_finds_a_slip(old, new):
    assert complaints("skirmish", tomllib.loads(YARD.replace(old, new, 1)))


def test_it_offers_the_built_in_models_and_allows_any_other():
    known = published("skirmish")["$defs"]
    offered, other = known["ForceSpec"]["properties"]["model"]["anyOf"]
    assert {"Auton", "UNIT Soldier"} < set(known[offered["$ref"].split("/")[-1]]["enum"])
    assert other == {"type": "string"}


def test_the_words_are_for_keys_that_exist():
    form = json_schema.for_forms(filing("skirmish"))
    tables = {name: set(each["properties"]) for name, each in {"ContentFile": form, **form["$defs"]}.items()}
    tables["any"] = set().union(*tables.values())
    assert [
        (name, key) for name, words in filing("skirmish").words().items() for key in words if key not in tables[name]
    ] == []
