"""The odds calculator: one matchup at every range, so that the page need not ask again as its slider moves."""

from pydantic import Field

from timescoop.engine.content import Content, validate
from timescoop.engine.events import Modifier
from timescoop.engine.game import Json
from timescoop.engine.odds import Chance
from timescoop.engine.shown import Shown
from timescoop.skirmish.catalogue.library import Library
from timescoop.skirmish.forecasts import workings
from timescoop.skirmish.forecasts.duel import Band, Matchup


class OddsQuery(Content):
    """Naming a melee weapon makes it a melee."""

    attacker: str
    target: str
    weapon: str | None = None
    attackers: int = 1
    aimed: bool = False
    cover: bool = False
    prone: bool = False


class OddsStep(Shown):
    name: str
    needs: str
    rule: str
    basis: str
    modifiers: tuple[Modifier, ...]


class OddsLine(Shown):
    name: str
    chance: Chance


class OddsBand(Shown):
    """Both ends are included. Every band has the same `chances` by name; one with a `refusal` has no steps."""

    nearest: int
    farthest: int
    label: str
    chances: list[OddsLine]
    refusal: str | None = None
    steps: list[OddsStep] = Field(default_factory=list)
    outcomes: list[OddsLine] = Field(default_factory=list)


class OddsChart(Shown):
    """A melee has one band."""

    melee: bool
    bands: list[OddsBand]


def calculate(library: Library, query: Json) -> OddsChart:
    matchup = Matchup(library, **dict(validate(OddsQuery, query, "The question")))
    bands = matchup.bands()
    curves = workings.curves(bands)
    lines = [
        [OddsLine(name=name, chance=Chance.of(chance)) for name, chance in zip(curves, chances, strict=True)]
        for chances in zip(*curves.values(), strict=True)
    ]
    return OddsChart(melee=matchup.weapon.range is None, bands=list(map(band_view, bands, lines)))


def band_view(band: Band, chances: list[OddsLine]) -> OddsBand:
    shown = OddsBand(nearest=band.nearest, farthest=band.farthest, label=workings.span(band), chances=chances)
    if isinstance(band.attack, str):
        shown.refusal = band.attack
    else:
        shown.steps = [OddsStep(**step._asdict()) for step in workings.steps(band.attack)]
        shown.outcomes = [OddsLine(name=name, chance=Chance.of(each)) for name, each in workings.outcomes(band.attack)]
    return shown
