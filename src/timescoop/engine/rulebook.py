"""A game's rules in our own words, kept as TOML pages of ids and summaries."""

import tomllib
from functools import cache
from pathlib import Path


@cache
def summaries_in(folder: Path) -> dict[str, str]:
    pages = (tomllib.loads(path.read_text("utf-8")) for path in sorted(folder.glob("*.toml")))
    return {rule: text for page in pages for rule, text in page.items()}
