"""What each page at a table has yet to be told. Pages that hold the same seats share the work and the bytes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from timescoop.engine.game import Json
from timescoop.engine.patches import diff
from timescoop.server.dumping import dumped
from timescoop.server.messages import Change, Chat, News
from timescoop.server.page import Page, Told
from timescoop.tables import chat, links, showing
from timescoop.tables.shapes import Line, Status
from timescoop.tables.table import Table

LATEST_LINES, LATEST_CHAT = 200, 100


@dataclass(frozen=True, slots=True)
class Update:
    messages: list[str]
    told: Told


class Teller:
    """Use it outside the event loop, inside the table's `current`."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._statuses: dict[str, tuple[Status, Json]] = {}

    def updates(self, pages: Sequence[Page]) -> dict[Page, Update]:
        """A page whose token has been cancelled gets none."""
        table = self._table
        seats = {seat for page in pages for seat in page.seats}
        self._statuses = {seat: self._with_json(showing.status(table, seat, options=False)) for seat in seats}
        changes: dict[tuple[int, ...], list[str]] = {}
        talk, updates = cache(self._talk), {}
        for page in pages:
            before, now = page.told.statuses, tuple(self._statuses[seat][1] for seat in page.seats)
            if not before:
                game = [self._news(page)]
            else:
                # Pages that were last told the same thing hold the very same objects.
                held = tuple(map(id, before))
                if held not in changes:
                    changes[held] = self._change(before, now)
                game = changes[held]
            said, last = talk(page.told.chat, bool(before))
            updates[page] = Update([*game, *said], Told(now, now[0]["log"], last))
        # Last of all, so that nothing which followed a token's end can reach its holder.
        good = links.uncancelled(table.store, table.id, {token for page in pages for token in page.tokens})
        return {page: update for page, update in updates.items() if good.issuperset(page.tokens)}

    def _with_json(self, status: Status) -> tuple[Status, Json]:
        old, was = self._statuses.get(status.seat, (None, {}))
        return status, was if old is status else dumped(status, old, was)

    def _news(self, page: Page) -> str:
        statuses = [self._statuses[seat][0] for seat in page.seats]
        lines = self._lines(statuses[0], page.told.line or 0)
        return News(you=page.person, statuses=statuses, lines=lines).model_dump_json()

    def _change(self, before: Sequence[Json], now: Sequence[Json]) -> list[str]:
        patches = [[] if old is new else diff(old, new) for old, new in zip(before, now, strict=True)]
        # What is hidden from a seat must not show as a message with nothing in it.
        if not any(patches):
            return []
        lines = self._lines(self._statuses[now[0]["seat"]][0], before[0]["log"])
        return [Change(patches=patches, lines=lines).model_dump_json()]

    def _lines(self, status: Status, after: int) -> list[Line]:
        # A page is ahead of the game only if an older copy of the store has been put back.
        after = max(after if after <= status.log else 0, status.log - LATEST_LINES)
        return showing.log(self._table, status.seat, after, status.log - after) if after < status.log else []

    def _talk(self, after: int | None, greeted: bool) -> tuple[list[str], int]:
        store, id = self._table.store, self._table.id
        if greeted:
            said = chat.since(store, id, after or 0)
            return ([Chat(said=said).model_dump_json()], said[-1].n) if said else ([], after or 0)
        said = chat.since(store, id, 0, LATEST_CHAT)
        if said and after is not None and after < said[0].n - 1:
            said = chat.since(store, id, after)
        return [Chat(said=said).model_dump_json()], said[-1].n if said else 0
