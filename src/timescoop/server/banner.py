"""What the terminal says as the server starts."""

import io
import os
import sys
from collections.abc import Iterable
from typing import Any

import segno

from timescoop.engine.game import Game
from timescoop.server.addresses import Addresses
from timescoop.server.house import House


def banner(link: str, house: House, addresses: Addresses, games: Iterable[Game[Any]]) -> str:
    parts = ["Timescoop is running. Open this link, and keep it to yourself:", f"  {link}", for_guests(addresses)]
    if found := addresses.for_guests():
        parts += [for_phones(game.title, found[0] + house.advisors_path(game.id)) for game in games if game.advises]
    parts.append(f"Games are saved in {house.hall.store.folder}. Ctrl-C stops it.")
    return "\n\n".join(parts)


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
