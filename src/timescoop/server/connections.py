"""Uvicorn keeps any number of connections, and waits for ever on one that has stalled. These are counted and timed."""

import asyncio
import sys
from contextlib import suppress

from uvicorn.protocols.http.h11_impl import H11Protocol

from timescoop.tables import limits

# The key, in a request's state, of the reason why it must be turned away.
CROWDED = "crowded"
# A proxy speaks for many people, and does its own counting.
PROXY = "127.0.0.1"
# Past the limit, this many more are kept for a moment, to be told why.
_TOLD = 100
_LOOK_SECONDS = 1.0


class Connection(H11Protocol):
    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._patience: float = limits.STALL_SECONDS
        self._since, self._unsent = self.loop.time(), 0
        excess, reason = self._crowding()
        if excess > _TOLD:
            transport.abort()
        elif excess > 0:
            self.app_state, self._patience = {**self.app_state, CROWDED: reason}, _LOOK_SECONDS
        self.loop.call_later(_LOOK_SECONDS, self._look)

    def on_response_complete(self) -> None:
        self._since = self.loop.time()
        super().on_response_complete()

    def _crowding(self) -> tuple[int, str]:
        """How many connections there are too many, and the words for it."""
        total, address = len(self.connections), self.client and self.client[0]
        most = limits.CONNECTIONS_ON_WINDOWS if sys.platform == "win32" else limits.CONNECTIONS
        if total > most:
            return total - most, f"The server is full, at {most:,} connections. Try later."
        if total <= limits.CONNECTIONS_EACH or address == PROXY:
            return 0, ""
        own = sum((getattr(each, "client", None) or ("",))[0] == address for each in self.connections)
        reason = f"Your address has too many connections. The limit is {limits.CONNECTIONS_EACH:,}. Close some."
        return own - limits.CONNECTIONS_EACH, reason

    def _look(self) -> None:
        """Hang up on a client that neither asks nor reads. This goes on after an upgrade to a WebSocket."""
        protocol = self.transport.get_protocol()
        if protocol not in self.connections:
            return
        unsent = self.transport.get_write_buffer_size()
        in_use = protocol is not self or (self.cycle is not None and not self.cycle.response_complete)
        if unsent < self._unsent or (in_use and not unsent):
            self._since = self.loop.time()
        self._unsent = unsent
        if self.loop.time() - self._since > self._patience:
            self.transport.abort()
        else:
            self.loop.call_later(_LOOK_SECONDS, self._look)


def make_room_for_connections() -> None:
    """macOS starts a program with room for 256 open files, and Linux with 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * limits.CONNECTIONS if hard == resource.RLIM_INFINITY else min(2 * limits.CONNECTIONS, hard)
        if 0 <= soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
