"""The second reading of the book, with each variant written out in full."""

import tomllib
from pathlib import Path

STATS = ("move", "def", "hits", "str", "agi", "int", "morale")


def _read(name):
    return tomllib.loads((Path(__file__).parent / f"{name}.toml").read_text("utf-8"))


def rated(abilities):
    """`Leader 1-3` gives the ratings 1, 2 and 3. An ability with none has 0."""
    found = {}
    for text in abilities:
        name = text.rstrip("0123456789- ")
        numbers = [int(each) for each in text[len(name) :].split("-") if each] or [0]
        found[name] = range(numbers[0], numbers[-1] + 1)
    return found


def _in_full(entry, cast):
    if "like" not in entry:
        plain = {"unique": False, "weapons": {}, "spare": [], "stock_hit": None, **entry}
        stats = dict(zip(STATS, entry["stats"], strict=True))
        return plain | {"stats": stats} | {part: rated(entry.get(part, ())) for part in ("abilities", "maybe")}
    base = _in_full(cast[entry["like"]], cast)
    kept = {name: ratings for name, ratings in base["abilities"].items() if name not in entry.get("loses", ())}
    return {
        **base,
        **entry,
        "stats": base["stats"] | entry.get("changes", {}),
        "abilities": kept | rated(entry.get("abilities", ())),
        "weapons": base["weapons"] | entry.get("weapons", {}),
    }


_CAST = _read("cast")
CAST = {name: _in_full(entry, _CAST) for name, entry in _CAST.items()}
WEAPONS = _read("weapons")
VEHICLES = _read("vehicles")
