"""How much a server takes on. Each is well above real use, and docs/hosting.md states them all."""

from typing import NamedTuple


class Rate(NamedTuple):
    at_once: int
    a_second: int


BODY_BYTES = 64_000
DRAFT_BYTES = 2_000_000
IMPORT_BYTES = 50_000_000
IMPORT_STEPS = 50_000
POSITION_BYTES = 1_000_000
# All the positions of an import, added up. A campaign's are large, and it may run for years.
IMPORT_UNPACKED_BYTES = 2_000_000_000
GAME_NAME_LETTERS = 80
MESSAGE_BYTES = 16_000
NESTING = 32
# A seed may be this large.
NUMBER = 2**64

# For each key or token, once it has proved right. Friends who share an address do not share this.
REQUESTS = Rate(5_000, 500)
REQUESTS_TOGETHER = 8
# For each address.
OTHER_REQUESTS = Rate(1_000, 100)
WRONG_SECRETS = Rate(100, 1)

CONNECTIONS = 2_000
# There the event loop can watch only 512 sockets, and some are needed to turn people away.
CONNECTIONS_ON_WINDOWS = 400
CONNECTIONS_EACH = 600
SOCKETS = 1_000
SOCKETS_EACH = 300
STALL_SECONDS = 20

# For each WebSocket.
HELLO_SECONDS = 5
MESSAGES = Rate(100, 10)
PINGS = Rate(5, 2)
UNREAD_BYTES = 1_000_000
# For each seat, so that connecting again gains nothing.
CHAT = Rate(10, 1)
CHAT_LETTERS = 500
CHAT_LINES = 1_000
NAME_LETTERS = 30

GAMES = 10_000
# For each game. Anyone with the pass can make one.
ADVISORS = 100
