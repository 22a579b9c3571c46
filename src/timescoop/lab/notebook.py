"""The lab's studies, in a SQLite file of their own. A game and its share of the totals are saved together."""

import json
import secrets
import time
import zlib
from collections.abc import Iterator, Sequence
from typing import Any

from timescoop.engine.errors import BadInput
from timescoop.engine.game import Json
from timescoop.lab import claims, tallies
from timescoop.lab.findings import Progress
from timescoop.lab.playing import Played, Row
from timescoop.lab.studies import Study
from timescoop.lab.tallies import Tally
from timescoop.tables.database import Database
from timescoop.tables.errors import NotFound, StoreTrouble
from timescoop.tables.migrations import Formats

_OWNER = int.from_bytes(b"ScLb")
# Each entry takes the file up one format version. Once released, an entry is never edited.
MIGRATIONS = (
    (
        f"PRAGMA application_id = {_OWNER}",
        """CREATE TABLE studies (
            id TEXT PRIMARY KEY, title TEXT NOT NULL, kind TEXT NOT NULL, created REAL NOT NULL,
            planned INTEGER NOT NULL, played INTEGER NOT NULL, finished INTEGER NOT NULL, seconds REAL NOT NULL,
            study BLOB NOT NULL)""",
        """CREATE TABLE tallies (
            study TEXT NOT NULL REFERENCES studies, version INTEGER NOT NULL, tally BLOB NOT NULL,
            PRIMARY KEY (study, version))""",
        """CREATE TABLE games (
            study TEXT NOT NULL REFERENCES studies, version INTEGER NOT NULL, number INTEGER NOT NULL,
            winner TEXT NOT NULL, ended_by TEXT NOT NULL, turns INTEGER NOT NULL, decisions INTEGER NOT NULL,
            fallbacks INTEGER NOT NULL, moves BLOB NOT NULL, PRIMARY KEY (study, version, number))""",
    ),
)
_PAGE = 1_000
_PROGRESS = ", ".join(Progress.model_fields)
_TALLY = "SELECT tally FROM tallies WHERE study = ? AND version = ?"


def _progress(row: Sequence[Any]) -> Progress:
    return Progress(**dict(zip(Progress.model_fields, row, strict=True)))


def _no_such_study() -> NotFound:
    return NotFound("There is no such study, or it has been deleted.", "The lab lists those that there are.")


class Notebook(Database):
    file_name, holds = "lab.sqlite3", "lab's studies"

    @property
    def formats(self) -> Formats:
        return Formats(self.holds, _OWNER, MIGRATIONS)

    def begin(self, study: Study) -> str:
        id = secrets.token_hex(4)
        row = id, study.title, study.kind, time.time(), study.planned, _packed(study.model_dump(mode="json"))
        with self.transaction() as db:
            db.execute("INSERT INTO studies VALUES (?, ?, ?, ?, ?, 0, 0, 0, ?)", row)
        return id

    def entries(self) -> list[Progress]:
        """The latest first."""
        return [_progress(row) for row in self.read(f"SELECT {_PROGRESS} FROM studies ORDER BY created DESC")]

    def entry(self, id: str) -> Progress:
        return _progress(self._one(_PROGRESS, id))

    def study(self, id: str) -> Study:
        return Study.model_validate(self._unpacked(self._one("study", id)[0]))

    def add(self, id: str, games: Sequence[Played], seconds: float, *, finished: bool = False) -> None:
        """A game that is there already, from another sitting at the same time, is not counted again."""
        with self.transaction() as db:
            if not db.execute("SELECT 1 FROM studies WHERE id = ?", (id,)).fetchone():
                raise _no_such_study()
            insert = "INSERT OR IGNORE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
            new = [each for each in games if db.execute(insert, (id, *each.row, each.moves)).rowcount]
            for version in {each.row.version for each in new}:
                tally = self._tally(db.execute(_TALLY, (id, version)).fetchall())
                for each in new:
                    if each.row.version == version:
                        tallies.add(tally, each.tally)
                db.execute("INSERT OR REPLACE INTO tallies VALUES (?, ?, ?)", (id, version, _packed(tally)))
            changes = "played = played + ?, seconds = seconds + ?, finished = max(finished, ?)"
            db.execute(f"UPDATE studies SET {changes} WHERE id = ?", (len(new), seconds, finished, id))

    def delete(self, id: str) -> None:
        with self.transaction() as db:
            db.execute("DELETE FROM games WHERE study = ?", (id,))
            db.execute("DELETE FROM tallies WHERE study = ?", (id,))
            if not db.execute("DELETE FROM studies WHERE id = ?", (id,)).rowcount:
                raise _no_such_study()
        claims.clear_away(self.folder, id)

    def tally(self, id: str, version: int) -> Tally:
        return self._tally(self.read(_TALLY, id, version))

    def missing(self, id: str, version: int, games: int) -> Iterator[int]:
        """The numbers of those among its first games that have not been played."""
        query = "SELECT number FROM games WHERE study = ? AND version = ? AND number >= ? AND number < ?"
        for first in range(0, games, _PAGE):
            done = {number for (number,) in self.read(query, id, version, first, first + _PAGE)}
            yield from (number for number in range(first, min(games, first + _PAGE)) if number not in done)

    def wins(self, id: str, version: int, games: int) -> dict[str, int]:
        """In its first games."""
        query = "SELECT winner, count(*) FROM games WHERE study = ? AND version = ? AND number < ? GROUP BY 1"
        return dict(self.read(query, id, version, games))

    def pairs(self, id: str) -> list[tuple[str, str, int]]:
        """How often each two winners came of one seed, in the first version and in the second."""
        both = "games AS a JOIN games AS b USING (study, number) WHERE study = ? AND a.version = 0 AND b.version = 1"
        return self.read(f"SELECT a.winner, b.winner, count(*) FROM {both} GROUP BY 1, 2", id)

    def rows(self, id: str, version: int, after: int = -1, most: int = -1, winner: str | None = None) -> list[Row]:
        which = "study = ? AND version = ? AND number > ? AND (? OR winner = ?)"
        query = f"SELECT {', '.join(Row._fields)} FROM games WHERE {which} ORDER BY number LIMIT ?"
        return [Row(*row) for row in self.read(query, id, version, after, winner is None, winner or "", most)]

    def moves(self, id: str, version: int, number: int) -> list[tuple[str, Json]]:
        found = self.read("SELECT moves FROM games WHERE study = ? AND version = ? AND number = ?", id, version, number)
        if not found:
            raise BadInput(
                f"Game {number + 1:,} of that version has not been played.", "Pick one that its report lists."
            )
        return [(seat, move) for seat, move in self._unpacked(found[0][0])]

    def _one(self, columns: str, id: str) -> Any:
        if not (found := self.read(f"SELECT {columns} FROM studies WHERE id = ?", id)):
            raise _no_such_study()
        return found[0]

    def _tally(self, found: list[Any]) -> Tally:
        tally = tallies.blank()
        tallies.add(tally, self._unpacked(found[0][0]) if found else {})
        return tally

    def _unpacked(self, blob: bytes) -> Any:
        try:
            return json.loads(zlib.decompress(blob))
        except (zlib.error, ValueError, TypeError):
            raise StoreTrouble(f"This study is damaged in {self.path}.", "Delete it, and run it again.") from None


def _packed(value: object) -> bytes:
    return zlib.compress(json.dumps(value, separators=(",", ":")).encode(), 1)
