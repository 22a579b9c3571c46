"""A question for the lab, and the games that it takes to answer it."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from hashlib import blake2b
from typing import Literal, TypeAlias

from pydantic import BaseModel

from timescoop.engine.errors import BadInput
from timescoop.engine.game import Json
from timescoop.engine.names import quoted
from timescoop.lab import dials
from timescoop.lab.dials import Dial

MOST_GAMES, MOST_VALUES = 1_000_000, 60
# A value is tried with this share of the games, and at least so many, before the best get the rest.
PROBE, LEAST_PROBE = 0.25, 20

Kind: TypeAlias = Literal["simulate", "compare", "balance"]
# How many games each version must have had, by its number.
Stage: TypeAlias = dict[int, int]


class Version(BaseModel):
    """One way to set the scenario up. `request` is what a rematch would ask for, and `bots` is by side.

    `label` tells it from the other versions, and `changes` is every number that differs from the scenario's.
    """

    label: str
    request: Json
    setup: Json
    bots: dict[str, str]
    value: int | None = None
    changes: list[str] = []


class Study(BaseModel):
    """Game n of every version has the same seed. To balance, there is a version for each value of `dial`, in order."""

    kind: Kind
    title: str
    versions: list[Version]
    games: int
    seed: int
    dial: Dial | None = None

    def seed_of(self, game: int) -> int:
        """Hashed, so that studies whose seeds are next to each other share no game."""
        return int.from_bytes(blake2b(f"lab/{self.seed}/{game}".encode(), digest_size=5).digest())

    @property
    def probe(self) -> int:
        return min(self.games, max(LEAST_PROBE, round(self.games * PROBE)))

    @property
    def planned(self) -> int:
        """A search may take a few games more or fewer."""
        if self.kind != "balance":
            return self.games * len(self.versions)
        return 2 * self.games + math.ceil(math.log2(len(self.versions) - 1)) * self.probe

    def stages(self, edge: Callable[[int, int], float]) -> Iterator[Stage]:
        """Each must be played before the next is asked for. `edge` is the first side's over a version's first games."""
        if self.kind != "balance":
            yield dict.fromkeys(range(len(self.versions)), self.games)
            return
        low, high, probe = 0, len(self.versions) - 1, self.probe
        yield {low: probe, high: probe}
        rising = edge(high, probe) >= edge(low, probe)
        while high - low > 1:
            middle = (low + high) // 2
            yield {middle: probe}
            low, high = (middle, high) if (edge(middle, probe) < 0) == rising else (low, middle)
        # A probe can mislead, so the pair moves along for as long as both favour one side.
        while 0 <= low < len(self.versions) - 1:
            yield {low: self.games, low + 1: self.games}
            one, other = edge(low, self.games), edge(low + 1, self.games)
            if one * other <= 0:
                return
            low += 1 if (one < 0) == rising else -1


def title_of(setup: Json) -> str:
    return str(setup["scenario"]["name"])


def changed(version: Version, settings: Mapping[str, int]) -> Version:
    """With some of its numbers set, each named as `dials.dial_named` takes it."""
    setup, said = version.setup, []
    for name, value in settings.items():
        dial = dials.dial_named(setup, name)
        setup = dials.turned(setup, dial, value)
        said.append(dial.says(value))
    return version.model_copy(update={"setup": setup, "changes": [*version.changes, *said]})


def simulation(version: Version, games: int, seed: int) -> Study:
    return _study("simulate", [version], games, seed)


def comparison(first: Version, second: Version, games: int, seed: int) -> Study:
    if (first.setup, first.bots) == (second.setup, second.bots):
        raise BadInput("The two versions are the same.", "Change a number, a house rule or the scenario in the second.")
    if first.label == second.label:
        own = "; ".join(each for each in second.changes if each not in first.changes)
        one, other = (first.label, own) if own else (f"{first.label} (1)", f"{second.label} (2)")
        first, second = first.model_copy(update={"label": one}), second.model_copy(update={"label": other})
    return _study("compare", [first, second], games, seed)


def balancing(version: Version, name: str, between: Sequence[int] | None, games: int, seed: int) -> Study:
    dial = dials.dial_named(version.setup, name)
    low, high = sorted(between or (dial.low, dial.high))
    if not 1 <= high - low < MOST_VALUES:
        cause = f"{quoted(dial.label)} cannot be searched from {low} to {high}."
        raise BadInput(cause, f"Give a range that holds from 2 to {MOST_VALUES} values.")
    versions, refusals = [], []
    for value in range(low, high + 1):
        try:
            tried = changed(version, {dial.id: value})
        except BadInput as refusal:
            # A range that was only a guess leaves out the values that cannot be played.
            if between:
                raise
            refusals.append(refusal)
        else:
            versions.append(tried.model_copy(update={"label": dial.says(value), "value": value}))
    if len(versions) < 2:
        raise refusals[-1]
    return _study("balance", versions, games, seed).model_copy(update={"dial": dial})


def _study(kind: Kind, versions: list[Version], games: int, seed: int) -> Study:
    if not 1 <= games <= MOST_GAMES:
        raise BadInput(f"The lab cannot play {games:,} games.", f"Ask for 1 to {MOST_GAMES:,}.")
    return Study(kind=kind, title=title_of(versions[0].setup), versions=versions, games=games, seed=seed)
