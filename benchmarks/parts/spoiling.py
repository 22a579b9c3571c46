"""Ways to spoil a sound file: some as people would, and some as only an attacker would."""

import datetime
from collections.abc import Iterator
from copy import deepcopy
from random import Random
from typing import Any

_ODD: list[Any] = [
    *(0, 1, -1, 2, 7, 30, 31, 144, 145, 299, 300, 10**6, 2**63, 0.001, 0.5, 1e308, float("nan"), float("inf")),
    *(
        True,
        False,
        "",
        " ",
        "x",
        "0",
        '6"',
        "4+",
        "1D6",
        "99D99",
        "{it}{n}",
        "a" * 3000,
        "\x1b[2J",
        "\n",
        "博士",
        "<b>",
    ),
    *("referee", "spectator", "free-battle", "../../x", "Leader (99)", "Blast (0)", "Shots (99)", "Uses (0)", "'"),
    *(
        [],
        {},
        [[]],
        [{}],
        [[0, 0], [0, 0]],
        [[0, 0], [144, 144]],
        ["x"] * 400,
        {"name": "x"},
        datetime.date(1963, 11, 23),
    ),
]
_BYTES = [
    b"\xef\xbb\xbf",
    b"\xff\xfe",
    b"\0",
    b"\r",
    b"\n",
    b'"',
    b"'''",
    b"[",
    b"]]",
    b"{",
    b"=",
    b"#",
    b"\\",
    b"\xe9",
]
_FLOODS = [b"[", b"{a=", b"a.", b"9", b'"', b" ", b"x=1\n", b"[[models]]\n", b"\\", b'1"', b"."]


def spoiled_bytes(random: Random, raw: bytes) -> bytes:
    for _ in range(random.choice((1, 1, 2, 5))):
        at = random.randrange(len(raw) + 1)
        end = at + random.choice((0, 1, 1, 8, 200))
        middles = [b"", random.randbytes(2), random.choice(_BYTES), raw[at:end] * 3]
        raw = random.choice(
            [
                *(raw[:at] + middle + raw[end:] for middle in middles),
                raw[:at],
                raw[:at] + random.choice(_FLOODS) * random.choice((40, 5_000, 80_000)) + raw[at:],
            ]
        )
    return raw


def spoiled_data(random: Random, data: Any) -> Any:
    """Half the changes use a value from elsewhere in the file, which gets past its shape and on to its meaning."""
    data = deepcopy(data)
    for _ in range(random.choice((1, 1, 1, 2, 3, 8))):
        if not (slots := list(_slots(data))):
            break
        # Points would otherwise take most of the changes.
        parent, key = random.choices(slots, [1 if isinstance(each[1], int) else 4 for each in slots])[0]
        old = parent[key]
        alike = [each[step] for each, step in slots if type(each[step]) is type(old)]
        match random.randrange(8):
            case 0:
                del parent[key]
            case 1 | 2:
                parent[key] = deepcopy(random.choice(_ODD))
            case 3 if isinstance(parent, dict):
                other, step = random.choice(slots)
                parent[str(step)] = deepcopy(other[step])
            case 3:
                parent += [deepcopy(old) for _ in range(random.choice((1, 1, 15, 250)))]
            case 4 if isinstance(old, bool):
                parent[key] = not old
            case 4 if isinstance(old, int | float):
                parent[key] = random.choice((old + 1, old - 1, old * 2, 0, 30, 99))
            case _:
                parent[key] = deepcopy(random.choice(alike))
    return data


def _slots(value: Any) -> Iterator[tuple[Any, Any]]:
    """Every place in it, as a holder and a key. Only the start of a long list counts."""
    if not isinstance(value, dict | list):
        return
    for key in list(value) if isinstance(value, dict) else range(min(20, len(value))):
        yield value, key
        yield from _slots(value[key])
