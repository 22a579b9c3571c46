"""Start the server, and open the page."""

import asyncio
import errno
import io
import os
import socket
import sys
import threading
import warnings
import webbrowser
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from types import FrameType
from urllib.parse import quote

import segno
import uvicorn

from timescoop.engine import game as games
from timescoop.engine.content_files import Sources
from timescoop.engine.errors import BadInput
from timescoop.server.addresses import Addresses, public_url
from timescoop.server.app import create_app
from timescoop.server.connections import PROXY, Connection, make_room_for_connections
from timescoop.server.host_key import advisors_pass, host_key
from timescoop.server.house import House
from timescoop.tables import limits
from timescoop.tables.database import data_folder
from timescoop.tables.hall import Hall
from timescoop.tables.store import Store

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
FIRST_PORT = 8963
PORTS_TRIED = 100
GRACE_SECONDS = 1


class Server(uvicorn.Server):
    def __init__(self, house: House, addresses: Addresses) -> None:
        config = uvicorn.Config(
            create_app(house, addresses),
            http=Connection,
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
        print(f"Timescoop is running. Open this link, and keep it to yourself:\n\n  {link}\n")
        print(for_guests(addresses))
        for address in addresses.for_guests()[:1]:
            for game in (each for each in installed if each.advises):
                print(f"\n{for_phones(game.title, address + house.advisors_path(game.id))}")
        print(f"\nGames are saved in {folder}. Ctrl-C stops it.", flush=True)
        # FastAPI hushes this as it builds a route, by a means that a thread which is warming up can undo.
        warnings.filterwarnings("ignore", "The 'alias' attribute with value")
        for game in installed:
            threading.Thread(target=game.warm_up, daemon=True).start()
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
        make_room_for_connections()
        Server(house, addresses).run([listener])


def for_guests(addresses: Addresses) -> str:
    found = addresses.for_guests()
    if not addresses.lan and not found:
        return "Only this computer can join. To let in friends on your network, start it with --lan."
    if not found:
        return "This computer is on no network, so friends cannot join yet. Connect it to their Wi-Fi."
    lines = ["Friends reach it at:", "", *(f"  {each}" for each in found), ""]
    lines.append("Each needs a seat's own link or QR code. Start a game, and invite them from its Table menu.")
    if addresses.lan:
        lines.append(f"If a friend on this network cannot connect, let port {addresses.port} through the firewall.")
    return "\n".join(lines)


def for_phones(title: str, link: str) -> str:
    """The QR code is black on white whatever the terminal's colours, since some scanners read no other."""
    code, rows = segno.make_qr(link, error="l"), io.StringIO()
    if (sys.stdout.encoding or "").lower().startswith("utf"):
        code.terminal(rows, compact=True, border=2)
    else:
        rows.writelines("".join("  " if dark else "##" for dark in row) + "\n" for row in code.matrix_iter(border=2))
    # It is the light squares that are drawn. The old Windows console would print the colours' codes.
    coloured = sys.stdout.isatty() and (os.name != "nt" or "WT_SESSION" in os.environ)
    lines = (f"  \x1b[97;40m{row}\x1b[0m" if coloured else f"  {row}" for row in rows.getvalue().splitlines())
    return "\n".join((f"The {title} advisor, for each player's phone:", "", *lines, "", f"  {link}"))


def listen(port: int | None, lan: bool = False) -> socket.socket:
    """Listen on the port given, or else on the first free one."""
    for each in range(FIRST_PORT, FIRST_PORT + PORTS_TRIED) if port is None else (port,):
        try:
            if lan:
                # macOS and Windows would let another program keep the port on loopback, where the host's link goes.
                _listening(LOOPBACK, each).close()
            return _listening(EVERYWHERE if lan else LOOPBACK, each)
        except OSError as error:
            why = (
                "is in use by another program"
                if error.errno == errno.EADDRINUSE
                else f"cannot be used: {error.strerror}"
            )
    if port is None:
        raise BadInput(f"No port from {FIRST_PORT} to {each} is free.", "Name one with --port.")
    raise BadInput(f"Port {port} {why}.", "Choose another, or leave out --port to take the next free one.")


def _listening(host: str, port: int) -> socket.socket:
    # asyncio turns off Nagle's delay, worth 40 ms a reply, only where the protocol is named.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    # A restart must be able to take the port at once. On Windows this option would share a live one.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
    try:
        listener.bind((host, port))
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener
