"""Each rule that is enforced, in our own words."""

import tomllib
from functools import cache
from pathlib import Path


@cache
def summaries() -> dict[str, str]:
    pages = (tomllib.loads(path.read_text("utf-8")) for path in sorted(Path(__file__).parent.glob("*.toml")))
    return {rule: text for page in pages for rule, text in page.items()}
