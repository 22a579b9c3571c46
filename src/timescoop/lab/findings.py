"""The shape of a report, for scripts and the page."""

from timescoop.engine.estimates import Estimate
from timescoop.engine.shown import Shown


class SideRecord(Shown):
    """`role` is "heroes" or "monsters", or for a third side its id. `colour` is its place in the scenario."""

    id: str
    role: str
    name: str
    colour: int
    bot: str
    wins: int
    win_rate: Estimate
    mean_vp: float


class Ending(Shown):
    """`wins` is by side, with draws under the empty id."""

    id: str
    text: str
    games: int
    wins: dict[str, int]


class ModelRecord(Shown):
    """Means and shares over the `games` that it took part in. `captives` and a prize `held` count at the end."""

    side: str
    name: str
    games: int
    survived: float
    inches: float
    attacks: float
    felled: float
    captives: float
    deeds: float
    escaped: float
    held: float


class Findings(Shown):
    """For one version. `turns` counts the games of each length."""

    version: int
    label: str
    value: int | None
    changes: list[str]
    house_rules: list[str]
    games: int
    sides: list[SideRecord]
    draws: int
    draw_rate: Estimate
    unfinished: int
    fallbacks: int
    decisions: int
    turns: dict[int, int]
    median_turns: int
    endings: list[Ending]
    models: list[ModelRecord]


class Progress(Shown):
    id: str
    title: str
    kind: str
    created: float
    planned: int
    played: int
    finished: bool
    seconds: float


class Report(Progress):
    """`versions` are those with a game played. `chosen` is the first, or in a search for balance the fairest.

    `shift` is how much more often the first side wins in the second of two versions.
    """

    seed: int
    versions: list[Findings]
    chosen: int | None
    shift: Estimate | None
    verdict: str
