"""What the people at a table say to each other. It is kept beside the game, and going back does not unsay it."""

import re
import time
import unicodedata

from timescoop.engine.errors import BadInput
from timescoop.engine.shown import Shown
from timescoop.tables.limits import CHAT_LETTERS, CHAT_LINES
from timescoop.tables.store import Store

# Control codes, and the marks that would turn the text after them back to front.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_ADD = "INSERT INTO chat VALUES (?, ?, ?, ?, ?, ?, ?)"


class Said(Shown):
    """A line of chat, numbered from 1. `name` is what its `person` was called then, and `at` is in Unix seconds."""

    n: int
    person: str
    seat: str
    name: str
    text: str
    at: float


def tidied(text: str) -> str:
    """The text on one line, or nothing if none of it can be seen."""
    text = " ".join(_UNSAFE.sub(" ", text).split())
    return text if any(unicodedata.category(letter) != "Cf" and letter != " " for letter in text) else ""


def say(store: Store, id: str, *, person: str, seat: str, name: str, text: str) -> None:
    text = tidied(text)
    if not text:
        raise BadInput("That message is empty.", "Type something first.")
    if len(text) > CHAT_LETTERS:
        raise BadInput(f"That message has {len(text):,} characters.", f"Cut it to {CHAT_LETTERS}, or send it in parts.")
    with store.transaction() as db:
        (number,) = db.execute("SELECT coalesce(max(number), 0) + 1 FROM chat WHERE game_id = ?", (id,)).fetchone()
        db.execute(_ADD, (id, number, person, seat, name, text, time.time()))
        db.execute("DELETE FROM chat WHERE game_id = ? AND number <= ?", (id, number - CHAT_LINES))


def put_back(store: Store, id: str, lines: list[Said]) -> None:
    """The chat of an imported game."""
    with store.transaction() as db:
        db.executemany(_ADD, [(id, each.n, each.person, each.seat, each.name, each.text, each.at) for each in lines])


def since(store: Store, id: str, after: int, most: int = CHAT_LINES) -> list[Said]:
    """The latest lines after the one numbered `after`, oldest first."""
    query = "SELECT number, person, seat, name, text, at FROM chat WHERE game_id = ? AND number > ?"
    rows = store.read(f"{query} ORDER BY number DESC LIMIT ?", id, after, most)
    return [Said(**dict(zip(Said.model_fields, row, strict=True))) for row in reversed(rows)]
