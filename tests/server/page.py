"""A table's WebSocket as a page uses it."""

import json

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from timescoop.engine.patches import patched

PATIENCE = 60


def socket_to(seat, **options):
    """`seat` is a Seat of a server that is really listening."""
    return connect(f"{seat.host.url.replace('http', 'ws')}{seat.path}/live", proxy=None, max_size=None, **options)


def farewell(socket):
    """Read to the end. Gives the code that the server closed with, and its last words."""
    words = None
    try:
        while True:
            words = json.loads(socket.recv(PATIENCE)).get("error")
    except ConnectionClosed as closed:
        return closed.rcvd and closed.rcvd.code, words


class Page:
    """It keeps what it is told, and every message as it came in `heard`."""

    def __init__(self, *seats, **hello):
        self.socket = socket_to(seats[0]).__enter__()
        self.heard, self.statuses, self.lines, self.people, self.chat, self.pings = [], [], [], [], [], []
        self.send("hello", tokens=[seat.token for seat in seats], **hello)
        self.read("people")

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.socket.close()

    @property
    def status(self):
        return self.statuses[0]

    def send(self, type, **fields):
        self.socket.send(json.dumps({"type": type, **fields}))

    def read(self, type=None):
        """The next message, or the next of one type."""
        while True:
            self.heard.append(self.socket.recv(PATIENCE))
            message = json.loads(self.heard[-1])
            self._keep(message)
            if type in (None, message["type"]):
                return message

    def until(self, holds):
        while not holds():
            self.read()

    def catch_up(self, seat):
        """Until it holds what a GET gives."""
        self.until(lambda: self.status == seat.get(options=False))

    def say(self, text, **more):
        """Gives the error, if there is one."""
        self.send("say", text=text, **more)
        return self.read("said")["error"]

    def beat(self):
        """Once this returns, the server has dealt with all that was sent before."""
        self.send("beat")
        self.read("beat")

    def _keep(self, message):
        match message["type"]:
            case "news":
                self.you, self.statuses = message["you"], message["statuses"]
            case "change":
                self.statuses = [patched(*each) for each in zip(self.statuses, message["patches"], strict=True)]
            case "people":
                self.people = message["people"]
            case "chat":
                self.chat += message["said"]
            case "ping":
                self.pings.append(message)
        self.lines += message.get("lines", [])
