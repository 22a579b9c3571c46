"""Start the server, and open the page."""

import asyncio
import socket
import threading
import warnings
import webbrowser
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from types import FrameType
from urllib.parse import quote

import uvicorn

from timescoop.engine import game as games
from timescoop.engine.content_files import Sources
from timescoop.server.addresses import Addresses, public_url
from timescoop.server.app import create_app
from timescoop.server.banner import banner
from timescoop.server.connections import PROXY, Connection, make_room_for_connections
from timescoop.server.host_key import advisors_pass, host_key
from timescoop.server.house import House
from timescoop.server.ports import LOOPBACK, listen
from timescoop.tables import limits
from timescoop.tables.database import data_folder
from timescoop.tables.hall import Hall
from timescoop.tables.store import Store

GRACE_SECONDS = 1


class Server(uvicorn.Server):
    def __init__(self, house: House, addresses: Addresses) -> None:
        config = uvicorn.Config(
            create_app(house, addresses),
            # On Windows, the usual loop stops listening for good if a client hangs up while it is being accepted.
            loop="asyncio:SelectorEventLoop",
            # Named, or Uvicorn would go by the environment and by whatever else is installed.
            workers=1,
            http=Connection,
            ws="websockets-sansio",
            ws_max_size=limits.MESSAGE_BYTES,
            ws_per_message_deflate=False,
            forwarded_allow_ips=PROXY,
            server_header=False,
            # Nothing that a client sends reaches the console.
            log_level="error",
            access_log=False,
            lifespan="off",
        )
        super().__init__(config)
        self._house = house

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._resuming = asyncio.create_task(self._house.resume_bots())

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Shutting down is always quick, so a second Ctrl-C need not cancel it with a traceback."""
        super().handle_exit(sig, frame)
        self.force_exit = False

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Uvicorn waits for open requests, so stalled ones are cut.
        self._resuming.cancel()
        await self._house.close()
        asyncio.get_running_loop().call_later(GRACE_SECONDS, self._hang_up)
        await super().shutdown(sockets)

    def _hang_up(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()


def serve(
    port: int | None = None,
    data: Path | None = None,
    content: Sources = (),
    open_browser: bool = True,
    lan: bool = False,
    urls: Sequence[str] = (),
) -> None:
    public = tuple(dict.fromkeys(map(public_url, urls)))
    installed = [load() for load in games.installed().values()]
    for game in installed:
        # Bad content is reported here, and not on the page.
        game.lobby(content)
    folder = data_folder(data)
    with closing(listen(port, lan)) as listener, closing(Store(folder)) as store:
        key = host_key(folder)
        house = House(Hall(store, content), key, advisors_pass(folder))
        addresses = Addresses(listener.getsockname()[1], lan, public)
        link = f"http://{LOOPBACK}:{addresses.port}/#key={quote(key, safe='')}"
        print(banner(link, house, addresses, installed), flush=True)
        # FastAPI hushes this as it builds a route, by a means that a thread which is warming up can undo.
        warnings.filterwarnings("ignore", "The 'alias' attribute with value")
        for game in installed:
            threading.Thread(target=game.warm_up, daemon=True).start()
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
        make_room_for_connections()
        Server(house, addresses).run([listener])
