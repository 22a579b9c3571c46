"""Each rule that is enforced, in our own words."""

from pathlib import Path

from timescoop.engine.rulebook import summaries_in

_PAGES = Path(__file__).parent


def summaries() -> dict[str, str]:
    return summaries_in(_PAGES)
