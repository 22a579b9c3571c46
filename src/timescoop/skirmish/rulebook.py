"""Each rule that is enforced, in our own words."""

import tomllib
from functools import cache
from pathlib import Path


@cache
def summaries() -> dict[str, str]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
