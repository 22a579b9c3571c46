"""The network between a browser and the test's own server, which a test can break."""

import socket
import threading
from contextlib import suppress

BAD_GATEWAY = b"HTTP/1.1 502 Bad Gateway\r\nContent-Length: 20\r\nConnection: close\r\n\r\n<h1>Bad Gateway</h1>"


class Relay:
    """It is "up", "down" as a proxy is with no server behind it, or "silent" as a dead link is."""

    def __init__(self, server):
        self._server, self._sockets, self._state = server, [], "up"
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url, self.client = f"http://127.0.0.1:{self._listener.getsockname()[1]}", server.client
        self.link = server.link.replace(server.url, self.url)
        threading.Thread(target=self._accept, daemon=True).start()

    def go(self, state):
        self._state = state
        while state != "silent" and self._sockets:
            _hang_up(self._sockets.pop())

    def close(self):
        self.go("down")
        _hang_up(self._listener)

    def _accept(self):
        with suppress(OSError):
            while True:
                threading.Thread(target=self._serve, args=(self._listener.accept()[0],), daemon=True).start()

    def _serve(self, near):
        if self._state == "down":
            with near, suppress(OSError):
                near.recv(65536)
                near.sendall(BAD_GATEWAY)
            return
        far = socket.create_connection(("127.0.0.1", int(self._server.port)))
        self._sockets += near, far
        threading.Thread(target=self._carry, args=(far, near), daemon=True).start()
        self._carry(near, far)

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if self._state == "up":
                    sink.sendall(data)
        if self._state == "up":
            _hang_up(sink)


def _hang_up(connection):
    with connection, suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
