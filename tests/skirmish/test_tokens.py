import json
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]
DRAWN = json.loads((ROOT / "web/src/skirmish/art/tokens.json").read_text("utf-8"))


def tokens_in(value):
    if isinstance(value, dict):
        if "token" in value:
            yield value["token"]
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from tokens_in(each)


def test_all_content_names_a_drawn_token():
    files = (ROOT / "src/timescoop/skirmish/content").rglob("*.toml")
    named = {token: path.name for path in files for token in tokens_in(tomllib.loads(path.read_text("utf-8")))}
    assert {"doctor", "grenadier"} <= named.keys()
    assert {token: file for token, file in named.items() if token not in DRAWN} == {}
