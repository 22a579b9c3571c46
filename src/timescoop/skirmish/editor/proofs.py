"""A model, a weapon or a vehicle on trial: its card, its points, and its odds against some standard foes."""

from fractions import Fraction

from timescoop.engine.errors import BadInput
from timescoop.engine.odds import Chance
from timescoop.engine.shown import Shown
from timescoop.skirmish.catalogue.library import Library
from timescoop.skirmish.forecasts.duel import arms, duel
from timescoop.skirmish.page.papers import PaperCard, paper_card
from timescoop.skirmish.points.prices import PAR
from timescoop.skirmish.points.traits import YARDSTICKS, standard
from timescoop.skirmish.schema.cast import WeaponSpec

_MOST_WEAPONS = 8


class Outcome(Shown):
    """Of one attack at short range. A `stunned` target is still in play."""

    wounded: Chance
    removed: Chance
    stunned: Chance


class OddsRow(Shown):
    """One outcome for each foe, or None where there can be no attack."""

    label: str
    outcomes: list[Outcome | None]


class Proof(Shown):
    card: PaperCard
    foes: tuple[str, ...] = YARDSTICKS
    attacking: list[OddsRow]
    attacked: OddsRow | None


def of_model(library: Library, name: str) -> Proof:
    profile = library.model(name)[1]
    weapons = [each.name for each in arms(profile) if not each.placed][:_MOST_WEAPONS]
    return Proof(
        card=paper_card(standard(profile), optional=True),
        attacking=[_row(library, name, each) for each in weapons],
        attacked=OddsRow(
            label="Their usual weapon", outcomes=[_outcome(library, foe, name, None) for foe in YARDSTICKS]
        ),
    )


def of_weapon(library: Library, spec: WeaponSpec) -> Proof:
    """In the hands of a soldier who has nothing else."""
    name, soldier = library.model(PAR)
    own = spec.model_copy(update={"optional": False, "instead_of": None})
    armed = soldier.model_copy(update={"weapons": (own,)})
    holder = library.adding(())
    holder.models = {f"{name} with it": (name, armed), **holder.models}
    weapons = [each.name for each in arms(armed) if each.spec and not each.placed]
    rows = [_row(holder, f"{name} with it", each) for each in weapons]
    return Proof(card=paper_card(standard(armed)), attacking=rows, attacked=None)


def _row(library: Library, name: str, weapon: str) -> OddsRow:
    return OddsRow(label=weapon, outcomes=[_outcome(library, name, foe, weapon) for foe in YARDSTICKS])


def _outcome(library: Library, attacker: str, target: str, weapon: str | None) -> Outcome | None:
    try:
        attack = duel(library, attacker, target, weapon=weapon)
    except BadInput:
        return None
    chances: dict[str, Fraction] = {"wounded": attack.wounded, "removed": attack.removed, "stunned": attack.stunned}
    return Outcome(**{name: Chance.of(each) for name, each in chances.items()})
