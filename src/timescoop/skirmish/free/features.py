"""What generated terrain is made of. Each feature is drawn round the origin, in inches, facing south."""

import math
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, TypeAlias

from timescoop.engine.records import record
from timescoop.skirmish.schema.fields import Spot
from timescoop.skirmish.schema.map import AreaKind, BarrierKind, BuildingStyle, Theme

# The name of one of a map's lists, and an entry for it as a content file would give it.
Part: TypeAlias = tuple[str, dict[str, Any]]


@record
class Country:
    """What is found in one theme. With a `coast`, the sea cuts off the corners of the table."""

    name: str
    road: AreaKind
    flat: AreaKind
    cover: tuple[AreaKind, ...]
    obstacles: tuple[AreaKind, ...]
    barriers: tuple[BarrierKind, ...]
    buildings: tuple[BuildingStyle, ...]
    coast: bool = False


COUNTRIES: dict[Theme, Country] = {
    "grass": Country(
        "A village",
        "road",
        "field",
        ("woods", "woods", "undergrowth"),
        ("water",),
        ("hedge", "wall"),
        ("house", "barn"),
    ),
    "snow": Country("A polar station", "track", "yard", ("ice", "mound"), ("rock", "water"), ("wall",), ("hut",)),
    "earth": Country("A quarry", "track", "sand", ("rubble", "outcrop"), ("rock", "water"), ("wall",), ("shed", "hut")),
    "moor": Country(
        "A moor", "track", "field", ("undergrowth", "outcrop", "woods"), ("water", "rock"), ("wall",), ("house", "shed")
    ),
    "concrete": Country("A depot", "road", "yard", ("rubble",), ("crates", "crates"), ("wall",), ("warehouse", "shed")),
    "shore": Country(
        "An island",
        "track",
        "sand",
        ("undergrowth", "outcrop"),
        ("water", "rock"),
        ("wall",),
        ("hut", "house"),
        coast=True,
    ),
}


@record
class Feature:
    """One that `blocks` cannot simply be walked over, so a lane is kept round it."""

    parts: Sequence[Part]
    blocks: bool


Maker: TypeAlias = Callable[[Random, Country], Feature]


def box(width: float, depth: float, at: Spot = (0, 0)) -> list[Spot]:
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    return [(at[0] + east * width / 2, at[1] + north * depth / 2) for east, north in corners]


def polar(length: float, degrees: float) -> Spot:
    return length * math.cos(math.radians(degrees)), length * math.sin(math.radians(degrees))


def blob(random: Random, radius: float, at: Spot = (0, 0)) -> list[Spot]:
    stretch = random.uniform(1, 1.35)
    rim = (polar(radius * random.uniform(0.82, 1), 360 * (step + random.uniform(0, 0.3)) / 7) for step in range(7))
    return [(at[0] + east * stretch, at[1] + north) for east, north in rim]


def area(kind: AreaKind, points: Sequence[Spot]) -> Part:
    return "areas", {"kind": kind, "points": points}


def house(random: Random, country: Country, *, lab: bool = False) -> Feature:
    """Some have a locked back door to be broken, and some a flat roof with a ladder."""
    style, width, depth = random.choice(country.buildings), random.choice((4, 5, 6)), random.choice((4, 4.5))
    openings: list[dict[str, Any]] = [
        {"kind": "door", "at": (0, -depth / 2)},
        {"kind": "window", "at": (-width / 2, 0)},
    ]
    if lab or random.random() < 0.5:
        openings.append({"kind": "door", "at": (0, depth / 2), "state": "shut" if lab else "locked"})
    else:
        openings += [{"kind": "window", "at": at} for at in ((0, depth / 2), (width / 2, 0))]
    name, walls = "Laboratory" if lab else style.title(), box(width, depth)
    parts = [("buildings", {"name": name, "style": style, "points": walls, "openings": openings, "lab": lab})]
    if not lab and style in ("warehouse", "hut", "shed") and random.random() < 0.35:
        parts.append(("decks", {"name": f"{name} roof", "kind": "roof", "points": walls}))
        parts.append(("links", {"kind": "ladder", "at": (width / 2 + 0.45, depth / 2 - 0.7)}))
    return Feature(parts, blocks=True)


def laboratory(random: Random, country: Country) -> Feature:
    return house(random, country, lab=True)


def patch(random: Random, country: Country) -> Feature:
    return Feature([area(random.choice(country.cover), blob(random, random.uniform(1.3, 2)))], blocks=False)


def thicket(random: Random, country: Country) -> Feature:
    """A large patch of cover, with a small one at its edge."""
    radius = random.uniform(2.4, 3.2)
    large = area(country.cover[0], blob(random, radius))
    return Feature([large, area(random.choice(country.cover), blob(random, 1.3, (0.6, radius + 1.3)))], blocks=False)


def obstacle(random: Random, country: Country) -> Feature:
    kind = random.choice(country.obstacles)
    stack = box(random.choice((2, 3, 4)), random.choice((1.5, 2)))
    return Feature([area(kind, stack if kind == "crates" else blob(random, random.uniform(1.6, 2.6)))], blocks=True)


def low_wall(random: Random, country: Country) -> Feature:
    half = random.uniform(1.8, 2.8)
    line = [(-half, 0.0), (half, 0.0)]
    if random.random() < 0.4:
        line.append((half, 1.8))
    return Feature([("barriers", {"kind": random.choice(country.barriers), "points": line})], blocks=False)


def paddock(random: Random, country: Country) -> Feature:
    """A field or yard, with a hedge or wall along two sides."""
    corners = box(random.uniform(6, 8), random.uniform(4, 6))
    edge = {"kind": random.choice(country.barriers), "points": corners[:3]}
    return Feature([area(country.flat, corners), ("barriers", edge)], blocks=False)


def compound(random: Random, country: Country) -> Feature:
    """Stores behind a fence, with a gate."""
    corners, gate = box(6.5, 5), {"kind": "gate", "at": (0, -2.5), "width": 2.5}
    fence = {"kind": "fence", "points": [*corners, corners[0]], "openings": [gate]}
    stores = area("crates", box(2.5, 1.4, (random.choice((-1.7, 1.7)), 1.5)))
    return Feature([area("yard", corners), stores, ("barriers", fence)], blocks=True)


def lookout(random: Random, country: Country) -> Feature:
    """A raised deck."""
    width = random.choice((3, 4, 5))
    ladder = {"kind": random.choice(("ladder", "stairs")), "at": (0, -1.25)}
    return Feature([("decks", {"name": "Lookout", "points": box(width, 2.5)}), ("links", ladder)], blocks=False)
