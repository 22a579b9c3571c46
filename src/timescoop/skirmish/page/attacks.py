"""Every way that a model could attack a target, with its exact odds or the reason that it cannot."""

import math
from collections.abc import Iterator
from fractions import Fraction

from timescoop.engine.charts import whole_percent
from timescoop.engine.errors import IllegalMove
from timescoop.engine.odds import Chance
from timescoop.engine.records import replace
from timescoop.engine.shown import Shown
from timescoop.skirmish.board.measure import Point, bearing, inches, touching
from timescoop.skirmish.forecasts import chances
from timescoop.skirmish.legal import options
from timescoop.skirmish.legal.routes import Routes
from timescoop.skirmish.page.measuring import may_measure, unmeasured
from timescoop.skirmish.page.prospects import AttackOdds, Risk, hurt, odds_of
from timescoop.skirmish.position.cards import Weapon
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.moves import AnyMove, FightNow, Shoot
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import arms, capture, contact, melee, movement, ranges, shooting
from timescoop.skirmish.rules.attack import Clash
from timescoop.skirmish.rules.clash import BREAKING_AWAY


class Attack(Shown):
    """It has a `move`, or else a `refusal`. A shot has no `odds` where they would give the range away."""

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
    distance: str | None
    attacks: list[Attack]


def targets(state: State, activation: Activation, routes: Routes | None) -> list[Target]:
    """The nearest first. Without `routes`, only the shots."""
    if activation.moves_only:
        return []
    model, found = state.models[activation.model], []
    held, enemies = act.holding_back(state, model, activation), state.enemies(model.side)
    marks = arms.marks_of(state, model)
    for mark in sorted(marks, key=lambda each: ranges.distance(model, each)) if may_measure(state) else marks:
        attacks = [] if held else list(_shots(state, activation, mark))
        if routes and contact.contact_between(state, model.id, mark.id):
            attacks += _fights(state, model, mark)
        elif routes and mark in enemies and not model.aboard:
            attacks.append(_charge(state, routes, mark))
        found.append(_target(state, model, mark, attacks))
    return [each for each in found if each.attacks]


def opponents(state: State, model: Model) -> list[Target]:
    """Calling a fight takes no activation, so these are open even to a model that cannot act."""
    foes = contact.opponents(state, model.id)
    return [_target(state, model, foe, list(_fights(state, model, foe))) for foe in foes]


def may_fight(state: State, seat: str, model: Model) -> bool:
    if not (state.contacts and model.side == seat and model.playing):
        return False
    now = act.phase(state)
    ours = now is not None and now.side == seat and options.decision(state, seat) is not None
    return ours and melee.is_due(state, model)


def shot(state: State, side: str, label: str, move: Shoot) -> Attack:
    try:
        planned = shooting.plan(state, side, move)
    except IllegalMove as refusal:
        return Attack(label=label, refusal=unmeasured(state, str(refusal)))
    notes = ["Takes both actions."] if planned.actions > 1 else []
    found = None
    if may_measure(state):
        aimed_at = planned.target if isinstance(planned.target, Model) else None
        found = odds_of(side, planned.clash.weapon, chances.prospects(planned.clash, planned.target), aimed_at)
    else:
        notes.append("No measuring: judge the range by eye. A shot that falls short is wasted.")
    radius = planned.clash.weapon.blast_radius
    return Attack(label=label, move=move, odds=found, note=" ".join(notes) or None, blast_radius=radius)


def escape_chance(state: State, model: Model) -> Fraction:
    """The chance of breaking away unhurt, through each opponent's free blow."""
    foes = [foe for foe in contact.engaged_with(state, model) if model in melee.targets(state, foe)]
    blows = (Clash(state, foe, melee.weapons_against(state, foe, model)[0], parting=BREAKING_AWAY) for foe in foes)
    return math.prod((1 - hurt(chances.direct(blow, model)) for blow in blows), start=Fraction(1))


def _target(state: State, model: Model, mark: Model, attacks: list[Attack]) -> Target:
    attacks.sort(key=lambda each: (each.move is None, each.melee, -each.odds.worth if each.odds else 0))
    distance = inches(ranges.distance(model, mark)) if may_measure(state) else None
    return Target(id=mark.id, distance="touching" if touching(model, mark) else distance, attacks=attacks)


def _shots(state: State, activation: Activation, mark: Model) -> Iterator[Attack]:
    shooter = state.models[activation.model]
    for weapon in arms.guns(state, shooter):
        move = options.shot_at(state, activation, weapon, mark)
        plain = shot(state, activation.side, f"{weapon.name}, turning first" if move.turn else weapon.name, move)
        yield plain
        # Aiming may carry farther.
        worth_trying = plain.move or ranges.range_of(weapon, True) > ranges.range_of(weapon, False)
        if worth_trying and weapon.allows_aim and activation.actions > 1 and not move.turn:
            yield shot(state, activation.side, f"{weapon.name}, aimed", replace(move, aim=True))


def _fights(state: State, model: Model, foe: Model) -> Iterator[Attack]:
    if not melee.is_due(state, model):
        yield Attack(label="Fight now", melee=True, refusal="This melee has been fought this phase.")
        return
    weapons = melee.weapons_against(state, model, foe) if foe in melee.targets(state, model) else []
    if not weapons:
        note = f"{model.name} cannot strike {foe.name}{'' if melee.faces(model, foe) else ', who is behind'}."
        found = _exchange(state, model, foe, None)
        yield Attack(label="Fight now", melee=True, move=FightNow(model.id), odds=found, note=note)
    for weapon in weapons:
        move = FightNow(model.id, weapon.id, foe.id, all_or_nothing=False)
        yield Attack(label=f"Fight: {weapon.name}", melee=True, move=move, odds=_exchange(state, model, foe, weapon))
        if melee.may_go_all_or_nothing(state, model) and melee.outmatched(weapon, foe):
            yield Attack(
                label=f"All or Nothing: {weapon.name}",
                melee=True,
                move=replace(move, all_or_nothing=True),
                odds=_exchange(state, model, foe, weapon, reckless=True),
                note=f"An extra die for {model.name}, and one for whoever strikes back.",
            )
    yield _capture(state, model, foe)


def _capture(state: State, model: Model, foe: Model) -> Attack:
    label = "Fight to capture"
    if refusal := melee.cannot_corner(state, model, foe):
        return Attack(label=label, melee=True, refusal=refusal)
    weapon = arms.blades(state, model)[0]
    move = FightNow(model.id, weapon.id, foe.id, all_or_nothing=False, to_capture=True)
    if not capture.can_resist(foe):
        return Attack(label=label, melee=True, move=move, note=f"{foe.name} cannot resist, so it cannot fail.")
    found = _exchange(state, model, foe, weapon, to_capture=True)
    # Taking a prisoner is a choice to be made, and never the default.
    found.worth = 0
    note = f"{foe.name} may yield. If not, a hit captures instead of wounding."
    return Attack(label=label, melee=True, move=move, odds=found, note=note)


def _charge(state: State, routes: Routes, enemy: Model) -> Attack:
    model, move = routes.model, routes.charge(enemy)
    if move is None:
        why = str(routes.refusal) if not routes.budgets else f"{model.name} cannot reach {enemy.name} this turn."
        return Attack(label="Charge", melee=True, refusal=why)
    try:
        plan = movement.plan(state, model.side, move)
    except IllegalMove as refusal:
        return Attack(label="Charge", melee=True, refusal=unmeasured(state, str(refusal)))
    after = state.copy()
    there = after.put(replace(model, at=move.to, prone=False, facing=bearing(move.to, enemy.at)))
    after.contacts += tuple(contact.contacts_made(after, there))
    if not contact.contact_between(after, model.id, enemy.id):
        return Attack(label="Charge", melee=True, refusal=f"{model.name} cannot engage {enemy.name}.")
    arrives = movement.arrival_chance(plan.course)
    label = "Charge" if arrives == 1 else f"Charge ({whole_percent(arrives)} to get there)"
    note = "Fought as your phase ends." if arrives == 1 else "Rough going: the odds suppose that it gets there."
    found = _exchange(after, there, enemy, _first_weapon(after, there, enemy))
    return Attack(label=label, melee=True, move=move, odds=found, note=note, path=plan.path.points)


def _exchange(
    state: State, model: Model, foe: Model, weapon: Weapon | None, *, reckless: bool = False, to_capture: bool = False
) -> AttackOdds:
    """The model's blow, and the one that the foe could strike back."""
    ours = []
    if weapon:
        clash = melee.clash_of(state, model, weapon, melee.blow_at(state, model, foe, weapon, to_capture=to_capture))
        ours = [chances.direct(replace(clash, all_or_nothing=reckless), foe)]
    found = odds_of(model.side, weapon, ours, foe)
    if theirs := _first_weapon(state, foe, model):
        clash = melee.clash_of(state, foe, theirs, melee.blow_at(state, foe, model, theirs))
        chance = Chance.of(hurt(chances.direct(replace(clash, foe_exposed=reckless), model)))
        found.risks.append(Risk(text=f"{model.name} is hurt, if {foe.name} strikes back", friend=True, chance=chance))
    return found


def _first_weapon(state: State, model: Model, foe: Model) -> Weapon | None:
    return melee.weapons_against(state, model, foe)[0] if foe in melee.targets(state, model) else None
