"""The chances of one attack, in the words that the page shows."""

from collections.abc import Iterator
from fractions import Fraction

from timescoop.engine.events import Modifier
from timescoop.engine.odds import Chance
from timescoop.engine.shown import Shown
from timescoop.skirmish.forecasts import workings
from timescoop.skirmish.forecasts.chances import Prospect
from timescoop.skirmish.position.cards import Weapon
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.rules.attack import Harm


class RollStep(Shown):
    name: str
    needs: str
    modifiers: tuple[Modifier, ...] = ()


class Outcome(Shown):
    """`name` heads a column, and `aim` follows a chance, as in "to remove"."""

    name: str
    aim: str
    chance: Chance


class Risk(Shown):
    """Someone other than the target who may be hurt."""

    text: str
    friend: bool
    chance: Chance


class AttackOdds(Shown):
    """`headline` is the outcome to show on the board. `worth` only orders the choices."""

    outcomes: list[Outcome]
    headline: Outcome | None
    steps: list[RollStep]
    risks: list[Risk]
    worth: float


def odds_of(side: str, weapon: Weapon | None, prospects: list[Prospect], target: Model | None) -> AttackOdds:
    main = prospects[0] if target and prospects else None
    outcomes = _outcomes(main) if main else []
    risks = [
        Risk(text=f"{each.victim.name} is hurt", friend=each.victim.side == side, chance=Chance.of(hurt(each)))
        for each in prospects
        if each is not main and hurt(each)
    ]
    worth = Fraction(0)
    for each in prospects:
        by_mistake = each.victim.side == side and each is not main
        worth += (-2 if by_mistake else 1) * (each.wounded + hurt(each)) / 2
    steps = list(_steps(weapon, prospects[0])) if weapon and prospects else []
    return AttackOdds(
        outcomes=outcomes,
        headline=_headline(outcomes) if outcomes else None,
        # With no target, only the roll to hit is the same for all who may be caught.
        steps=steps if main else steps[:1],
        risks=sorted(risks, key=lambda risk: -risk.chance.p),
        worth=float(worth),
    )


def hurt(prospect: Prospect) -> Fraction:
    """The chance that it does anything at all."""
    untouched = (share for harm, share in prospect.harm.items() if harm == Harm(prospect.victim.hits))
    return 1 - sum(untouched, Fraction(0))


def _headline(outcomes: list[Outcome]) -> Outcome:
    """The worst that can come of a hit."""
    _hit, *harms = outcomes
    return next((each for each in reversed(harms) if each.chance.p), harms[0])


def _outcomes(prospect: Prospect) -> list[Outcome]:
    effect, found = prospect.damage.effect, {"hit": prospect.hit}
    if effect == "special":
        leaves = prospect.damage.leaves
        return [
            Outcome(name="hit", aim="to hit", chance=Chance.of(prospect.hit)),
            Outcome(name=leaves, aim=f"to leave it {leaves}", chance=Chance.of(prospect.afflicted)),
        ]
    if effect == "jam":
        found["jam"] = prospect.jammed
    elif effect == "stun" and not prospect.wounded:
        found["stun"] = prospect.stunned
    else:
        found |= {"wound": prospect.wounded, "remove": prospect.removed}
    return [Outcome(name=name, aim=f"to {name}", chance=Chance.of(chance)) for name, chance in found.items()]


def _steps(weapon: Weapon, prospect: Prospect) -> Iterator[RollStep]:
    for step in workings.rolls(weapon, prospect.roll, prospect.damage, blasts=weapon.blast_radius > 0):
        needs = f"{step.needs} ({step.basis})" if step.basis.startswith("Str") else step.needs
        yield RollStep(name=step.name, needs=needs, modifiers=step.modifiers)
