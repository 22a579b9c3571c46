"""The names that people give their games."""

import unicodedata

from timescoop.engine.errors import BadInput
from timescoop.engine.names import JOINERS
from timescoop.tables.limits import GAME_NAME_LETTERS


def cleaned(name: str) -> str | None:
    """One line of visible text. A blank name is None, and the game then goes by its title."""
    kept = (each for each in name if each.isspace() or each in JOINERS or _is_text(each))
    name = unicodedata.normalize("NFC", " ".join("".join(kept).split()))
    if len(name) > GAME_NAME_LETTERS:
        raise BadInput(f"That name has {len(name):,} characters.", f"The limit is {GAME_NAME_LETTERS}.")
    return name if name.strip(f"{JOINERS} ") else None


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"


def _is_text(letter: str) -> bool:
    return unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
