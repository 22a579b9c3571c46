"""Find a port, and listen on it."""

import errno
import os
import socket

from timescoop.engine.errors import BadInput

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
FIRST_PORT = 8963
PORTS_TRIED = 100


def listen(port: int | None, lan: bool = False) -> socket.socket:
    """Listen on the port given, or else on the first free one."""
    if port is None:
        return _first_free(lan)
    try:
        return _listening(port, lan)
    except OSError as error:
        why = "is in use by another program" if error.errno == errno.EADDRINUSE else f"cannot be used: {error.strerror}"
        raise BadInput(
            f"Port {port} {why}.", "Choose another, or leave out --port to take the next free one."
        ) from None


def _first_free(lan: bool) -> socket.socket:
    ports = range(FIRST_PORT, FIRST_PORT + PORTS_TRIED)
    for port in ports:
        try:
            return _listening(port, lan)
        except OSError:
            continue
    raise BadInput(f"No port from {ports[0]} to {ports[-1]} is free.", "Name one with --port.")


def _listening(port: int, lan: bool) -> socket.socket:
    wanted, other = (EVERYWHERE, LOOPBACK) if lan else (LOOPBACK, EVERYWHERE)
    # macOS and Windows let two programs share a port, one on each of these. The host's link would reach only one.
    with _unbound() as probe:
        probe.bind((other, port))
    listener = _unbound()
    try:
        listener.bind((wanted, port))
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener


def _unbound() -> socket.socket:
    # asyncio turns off Nagle's delay, worth 40 ms a reply, only where the protocol is named.
    made = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    # A restart must be able to take the port at once. On Windows this option would share a live one.
    made.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
    return made
