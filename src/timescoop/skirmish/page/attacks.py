"""Every way that a model could attack a target, with its exact odds or the reason that it cannot."""

import math
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import Modifier
from timescoop.engine.odds import Chance
from timescoop.engine.shown import Shown
from timescoop.skirmish import chances, options
from timescoop.skirmish.frames import Activation
from timescoop.skirmish.measure import Point, bearing, gap, inches
from timescoop.skirmish.moves import AnyMove, FightNow, Shoot
from timescoop.skirmish.routes import Routes
from timescoop.skirmish.rules import arms, contact, melee, movement, shooting
from timescoop.skirmish.rules.activation import holding_back
from timescoop.skirmish.rules.attack import Clash
from timescoop.skirmish.rules.clash import BREAKING_AWAY
from timescoop.skirmish.state import Model, State


class RollStep(Shown):
    name: str
    needs: str
    modifiers: tuple[Modifier, ...] = ()


class Outcome(Shown):
    name: str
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


class Attack(Shown):
    """It has a `move` and `odds`, or else a `refusal`."""

    label: str
    melee: bool = False
    move: AnyMove | None = None
    refusal: str | None = None
    odds: AttackOdds | None = None
    note: str | None = None
    path: tuple[Point, ...] = ()
    blast_radius: int = 0


class Target(Shown):
    """The attacks come best first."""

    id: str
    distance: str
    attacks: list[Attack]


def targets(state: State, activation: Activation, routes: Routes | None) -> list[Target]:
    """Without `routes`, only the shots."""
    model, found = state.models[activation.model], []
    held = holding_back(state, model, activation)
    for enemy in sorted(state.enemies(model.side), key=lambda enemy: gap(model, enemy)):
        attacks = [
            *(() if held else _shots(state, activation, enemy)),
            *([_fight(state, routes, enemy)] if routes else []),
        ]
        attacks.sort(key=lambda each: (each.move is None, each.melee, -each.odds.worth if each.odds else 0))
        found.append(Target(id=enemy.id, distance=inches(gap(model, enemy)), attacks=attacks))
    return found


def shot(state: State, side: str, label: str, move: Shoot) -> Attack:
    try:
        planned = shooting.plan(state, side, move)
    except IllegalMove as refusal:
        return Attack(label=label, refusal=str(refusal))
    aimed_at = planned.target if isinstance(planned.target, Model) else None
    found = _odds(side, chances.prospects(planned.clash, planned.target), aimed_at)
    note = "Takes both actions." if planned.actions > 1 else None
    return Attack(label=label, move=move, odds=found, note=note, blast_radius=planned.clash.weapon.blast_radius)


def escape_chance(state: State, model: Model) -> Fraction:
    """The chance of breaking away unhurt, through each opponent's free blow."""
    foes = [foe for foe in contact.engaged_with(state, model) if model in melee.targets(state, foe)]
    blows = (chances.direct(Clash(state, foe, foe.card.melee_weapons[0], parting=BREAKING_AWAY), model) for foe in foes)
    return math.prod((1 - _hurt(blow) for blow in blows), start=Fraction(1))


def _shots(state: State, activation: Activation, enemy: Model) -> Iterator[Attack]:
    for weapon in arms.guns(state, state.models[activation.model]):
        move = options.shot_at(state, activation, weapon, enemy)
        plain = shot(state, activation.side, f"{weapon.name}, turning first" if move.turn else weapon.name, move)
        yield plain
        if plain.move and weapon.allows_aim and activation.actions > 1 and not move.turn:
            yield shot(state, activation.side, f"{weapon.name}, aimed", replace(move, aim=True))


def _fight(state: State, routes: Routes, enemy: Model) -> Attack:
    model = routes.model
    if contact.contact_between(state, model.id, enemy.id):
        if not melee.is_due(state, model):
            return Attack(label="Fight now", melee=True, refusal="This melee has been fought this phase.")
        note = None if enemy in melee.targets(state, model) else f"{enemy.name} is behind, and cannot be struck."
        found = _exchange(state, model, enemy)
        return Attack(label="Fight now", melee=True, move=FightNow(model.id), odds=found, note=note)
    move = routes.charge(enemy)
    if move is None:
        why = str(routes.refusal) if not routes.budgets else f"{model.name} cannot reach {enemy.name} this turn."
        return Attack(label="Charge", melee=True, refusal=why)
    plan, after = movement.plan(state, model.side, move), state.copy()
    there = after.put(replace(model, at=move.to, prone=False, facing=bearing(move.to, enemy.at)))
    after.contacts += tuple(contact.contacts_made(after, there))
    arrives = movement.arrival_chance(plan.course)
    note = "Fought as your phase ends." if arrives == 1 else f"Rough going: {float(arrives):.0%} to get there."
    found = _exchange(after, there, enemy)
    return Attack(label="Charge", melee=True, move=move, odds=found, note=note, path=plan.path.points)


def _exchange(state: State, model: Model, enemy: Model) -> AttackOdds:
    """The model's blow, and the one that the enemy could strike back."""
    ours, theirs = _blow(state, model, enemy), _blow(state, enemy, model)
    found = _odds(model.side, [ours], enemy) if ours else _odds(model.side, [], None)
    if theirs:
        text = f"{model.name} is hurt, if {enemy.name} strikes back"
        found.risks.append(Risk(text=text, friend=True, chance=Chance.of(_hurt(theirs))))
    return found


def _blow(state: State, attacker: Model, target: Model) -> chances.Prospect | None:
    if target not in melee.targets(state, attacker):
        return None
    weapon = attacker.card.melee_weapons[0]
    blow = melee.blow_at(state, attacker, target, weapon)
    return chances.direct(Clash(state, attacker, weapon, rear=blow.rear, across_barrier=blow.across_barrier), target)


def _odds(side: str, prospects: list[chances.Prospect], target: Model | None) -> AttackOdds:
    main = prospects[0] if target else None
    outcomes = _outcomes(main) if main else []
    risks = [
        Risk(text=f"{each.victim.name} is hurt", friend=each.victim.side == side, chance=Chance.of(_hurt(each)))
        for each in prospects
        if each is not main and _hurt(each)
    ]
    worth = sum(
        (-2 if each.victim.side == side else 1) * (each.wounded + (each.stunned + each.jammed) / 2)
        for each in prospects
    )
    steps = list(_steps(prospects[0])) if prospects else []
    return AttackOdds(
        outcomes=outcomes,
        headline=next((each for each in reversed(outcomes[1:]) if each.chance.p), outcomes[1]) if outcomes else None,
        # With no target, only the roll to hit is the same for all who may be caught.
        steps=steps if main else steps[:1],
        risks=sorted(risks, key=lambda risk: -risk.chance.p),
        worth=float(worth),
    )


def _outcomes(prospect: chances.Prospect) -> list[Outcome]:
    found = {"hit": prospect.hit}
    if prospect.damage.effect == "jam":
        found["jam"] = prospect.jammed
    elif prospect.damage.effect == "stun" and not prospect.wounded:
        found["stun"] = prospect.stunned
    else:
        found |= {"wound": prospect.wounded, "remove": prospect.removed}
    return [Outcome(name=name, chance=Chance.of(chance)) for name, chance in found.items()]


def _hurt(prospect: chances.Prospect) -> Fraction:
    return prospect.wounded + prospect.stunned + prospect.jammed


def _steps(prospect: chances.Prospect) -> Iterator[RollStep]:
    roll, damage = prospect.roll, prospect.damage
    needs = (
        "automatic"
        if roll.automatic
        else f"{roll.needed}+" + (f" on each of {roll.dice} dice" if roll.dice > 1 else "")
    )
    yield RollStep(name="To hit", needs=needs, modifiers=roll.modifiers)
    for save in damage.saves:
        yield RollStep(name=save.name, needs=f"stops a hit on {save.on}+")
    if damage.needed is not None:
        needs = f"{damage.needed}+" if damage.needed <= 6 else "impossible"
        needs += f" (Str {damage.strength}, Def {damage.modified_defence})"
        yield RollStep(
            name="To stun" if damage.effect == "stun" else "To wound", needs=needs, modifiers=damage.modifiers
        )
