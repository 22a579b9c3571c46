"""How the dice ran for a side, against what was to be expected of the very rolls that it made."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import fsum, sqrt
from statistics import NormalDist

from pydantic import BaseModel, ConfigDict

from timescoop.engine.events import Fortune, Thrown
from timescoop.engine.names import capital
from timescoop.engine.notation import MOST_SIDES
from timescoop.engine.rerolls import AGAIN
from timescoop.engine.shown import Shown

# That of four tosses of a coin. With less, the normal curve says little.
LEAST_VARIANCE = 1.0


class Throw(BaseModel):
    """What a saved event says of its dice."""

    model_config = ConfigDict(allow_inf_nan=False)

    thrown: Thrown
    fortune: Fortune | None = None


class Kind(Shown):
    """The rolls made for one purpose. `got` and `expected` are in its own terms, such as hits or inches.

    More is better unless it is `unwanted`. `score` is as for the side.
    """

    why: str
    rolls: int
    got: float
    expected: float
    unwanted: bool
    score: float | None


class FaceCounts(Shown):
    """How often each face came up, from 1."""

    sides: int
    counts: list[int]


class Luck(Shown):
    """`surplus` is the successes beyond those expected, and `score` the same in standard deviations.

    `luckier_than` is the share of games in which the same rolls would go worse. With too few rolls, both are null.
    `rolls` counts those that were judged, of which some were `typed`. The `neutral` and `overruled` are not.
    """

    seat: str
    verdict: str
    surplus: float
    score: float | None
    luckier_than: float | None
    rolls: int
    typed: int
    neutral: int
    overruled: int
    kinds: list[Kind]
    faces: list[FaceCounts]


def luck_of(seat: str, throws: Sequence[Throw]) -> Luck:
    own = [each for each in throws if each.thrown.seat == seat]
    fair = [each for each in own if not each.thrown.overruled]
    judged = [(each.thrown, each.fortune) for each in fair if each.fortune]
    kinds: dict[tuple[str, bool], list[Fortune]] = defaultdict(list)
    for thrown, fortune in judged:
        kinds[capital(thrown.why.removesuffix(AGAIN)), fortune.weight < 0].append(fortune)
    fortunes = [fortune for _, fortune in judged]
    score = _score(fortunes)
    share = None if score is None else NormalDist().cdf(score)
    return Luck(
        seat=seat,
        verdict=verdict(share) if judged else "No rolls to judge",
        surplus=_surplus(fortunes),
        score=score,
        luckier_than=share,
        rolls=len(judged),
        typed=sum(thrown.typed for thrown, _ in judged),
        neutral=len(fair) - len(judged),
        overruled=len(own) - len(fair),
        kinds=sorted((_kind(*key, each) for key, each in kinds.items()), key=lambda kind: -kind.rolls),
        faces=_faces([each.thrown for each in fair if _is_numbered(each.thrown)]),
    )


def verdict(share: float | None) -> str:
    """Rounded towards the ordinary, and never beyond 1 in 100, where the normal curve is no longer to be trusted."""
    if share is None:
        return "Too few rolls to judge"
    word, beats = ("Luckier", share) if share > 0.5 else ("Unluckier", 1 - share)
    for games, out_of in ((99, 100), (19, 20), (9, 10), (8, 10), (7, 10)):
        if beats >= games / out_of:
            return f"{word} than {games} games in {out_of}"
    return "About as lucky as usual"


def _kind(why: str, unwanted: bool, fortunes: list[Fortune]) -> Kind:
    got, expected = fsum(each.got for each in fortunes), fsum(each.expected for each in fortunes)
    return Kind(why=why, rolls=len(fortunes), got=got, expected=expected, unwanted=unwanted, score=_score(fortunes))


def _surplus(fortunes: list[Fortune]) -> float:
    return fsum(each.weight * (each.got - each.expected) for each in fortunes)


def _score(fortunes: list[Fortune]) -> float | None:
    variance = fsum(each.weight**2 * each.variance for each in fortunes)
    return _surplus(fortunes) / sqrt(variance) if variance >= LEAST_VARIANCE else None


def _is_numbered(thrown: Thrown) -> bool:
    return not thrown.lot and not thrown.marks and thrown.sides <= MOST_SIDES


def _faces(throws: list[Thrown]) -> list[FaceCounts]:
    seen: dict[int, Counter[int]] = defaultdict(Counter)
    for each in throws:
        seen[each.sides].update(each.faces)
    return [
        FaceCounts(sides=sides, counts=[seen[sides][face] for face in range(1, sides + 1)]) for sides in sorted(seen)
    ]
