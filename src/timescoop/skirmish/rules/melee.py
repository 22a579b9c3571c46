"""Melee: who strikes, in what order, and breaking away. Each melee is fought once a phase (SK-RULING-20)."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.requests import Pick, Rule, choose
from timescoop.skirmish.cards import Weapon
from timescoop.skirmish.frames import Activation, Blow, Fight, Step
from timescoop.skirmish.measure import bearing, in_front
from timescoop.skirmish.moves import FightNow
from timescoop.skirmish.plugin import Deed
from timescoop.skirmish.rules import contact, wounds
from timescoop.skirmish.rules.activation import FOUGHT, holding_back, own_model, phase
from timescoop.skirmish.rules.attack import Clash
from timescoop.skirmish.state import Model, State

BREAK = "break-away"
# Stunned by a blow of the present wave, whose other blows still find it on its feet.
REELING = "reeling"


def fight_now(state: State, side: str, move: FightNow) -> Rule[None]:
    """SK-MELEE-when"""
    model, now = own_model(state, side, move.model), phase(state)
    if now is None or now.side != side:
        raise IllegalMove("SK-MELEE-when", "Only the side whose phase it is calls a fight.", "Wait for your phase.")
    if not contact.opponents(state, model.id):
        raise IllegalMove("SK-MELEE-contact", f"{model.name} is not touching an enemy.", "Move into contact first.")
    if not is_due(state, model):
        raise IllegalMove("SK-RULING-20", "That melee has been fought this phase.", "It is fought again next phase.")
    return _begin(state, model)


def is_due(state: State, model: Model) -> bool:
    """Whether the model is in a melee where somebody has yet to fight this phase."""
    linked = contact.melee_of(state, model)
    return len(linked) > 1 and any(each.free and FOUGHT not in each.marks for each in linked)


def next_fight(state: State, side: str) -> Rule[None]:
    """As a phase ends, every melee is fought, in the order that the acting side picks."""
    melees = {}
    for each in state.contacts:
        if is_due(state, state.models[each.entrant]):
            linked = contact.melee_of(state, state.models[each.entrant])
            melees[linked[0].id] = Pick(", ".join(model.name for model in linked), linked[0])
    if melees:
        first = yield from choose(side, "fights", "SK-MELEE-when", "Which melee is fought next?", list(melees.values()))
        state.push(Step("fights", side))
        yield from _begin(state, first)


def carry_on(state: State) -> Rule[None]:
    """One step of the Fight on top: a blow, the next wave, or its end."""
    fight = state.stack.pop()
    assert isinstance(fight, Fight)
    if fight.blows:
        state.push(replace(fight, blows=fight.blows[1:]))
        yield from _strike(state, fight, fight.blows[0])
        for model in (state.models[id] for id in fight.models if not fight.blows[1:]):
            state.put(replace(model, marks=tuple(mark for mark in model.marks if mark != REELING)))
    elif fight.waves:
        blows = []
        for id in fight.waves[0]:
            blows += yield from _declare(state, state.models[id])
        state.push(replace(fight, waves=fight.waves[1:], blows=tuple(blows)))
    else:
        contact.settle(state, fight.models)
        for id in fight.models:
            yield from _turn_round(state, state.models[id])


def blow_at(state: State, attacker: Model, target: Model, weapon: Weapon) -> Blow:
    """The entrant alone is hindered by a barrier at first, and both are later (SK-MELEE-barrier-later)."""
    link = contact.contact_between(state, attacker.id, target.id)
    across = link is not None and link.barrier and (not link.fresh or link.entrant == attacker.id)
    return Blow(attacker.id, target.id, weapon.id, not in_front(target.at, target.facing, attacker.at), across)


def deeds(state: State, model: Model, activation: Activation) -> Iterator[Deed]:
    if holding_back(state, model, activation):
        yield Deed(BREAK, "Break away", "SK-MELEE-break", 1, lambda state: _break_away(state, model.id))


def parting_blows(state: State, id: str) -> Rule[None]:
    """Each opponent that faces a model as it breaks away has one free attack (SK-MELEE-break, SK-RULING-21)."""
    for foe in contact.engaged_with(state, state.models[id]):
        leaver = state.models[id]
        if leaver.playing and leaver in targets(state, foe):
            weapon = yield from _choose_weapon(foe)
            yield _swing("SK-MELEE-break", foe, leaver, weapon)
            yield from wounds.attack(Clash(state, foe, weapon, parting=True), leaver)


def _break_away(state: State, id: str) -> Rule[None]:
    yield Event("SK-MELEE-break", f"{state.models[id].name} breaks away.", {"kind": "focus", "model": id})
    top = state.stack[-1]
    assert isinstance(top, Activation)
    state.stack[-1] = replace(top, broke_free=True)
    yield from parting_blows(state, id)


def _begin(state: State, model: Model) -> Rule[None]:
    """Both sides strike, activated or not (SK-MELEE-all-fight), and then do no more this phase (SK-MELEE-spent)."""
    linked = contact.melee_of(state, model)
    fighters = [each for each in linked if each.free and FOUGHT not in each.marks]
    entrants = {each.entrant for each in state.contacts if each.fresh}
    yield Event("SK-MELEE-all-fight", f"Melee: {', '.join(each.name for each in linked)}.")
    reckless = []
    for each in fighters:
        state.mark(each.id, FOUGHT)
        if each.id in entrants and (yield from _goes_all_or_nothing(state, each)):
            reckless.append(each.id)

    def order(each: Model) -> tuple[bool, int]:
        """SK-MELEE-order. Equals strike together (SK-MELEE-simultaneous)."""
        return each.id not in entrants, -each.card.profile.agility

    waves = tuple(tuple(each.id for each in wave) for _, wave in groupby(sorted(fighters, key=order), order))
    state.push(Fight(tuple(each.id for each in linked), waves, tuple(reckless)))


def _goes_all_or_nothing(state: State, model: Model) -> Rule[bool]:
    if not any(_outmatched(weapon, foe) for foe in targets(state, model) for weapon in model.card.melee_weapons):
        return False
    picks = [Pick("Strike as usual", False), Pick("All or Nothing: an extra die for both of you", True)]
    chosen = yield from choose(model.side, "melee", "SK-MELEE-all-or-nothing", f"How does {model.name} attack?", picks)
    if chosen:
        yield Event("SK-MELEE-all-or-nothing", f"{model.name} goes All or Nothing.")
    return chosen


def _outmatched(weapon: Weapon, foe: Model) -> bool:
    return weapon.strength is not None and foe.card.profile.defence > weapon.strength


def targets(state: State, model: Model) -> list[Model]:
    """The opponents that it can strike: those in its front half (SK-MELEE-arc)."""
    if not model.free or not model.card.melee_weapons or any(each.is_helpless(model) for each in model.card.abilities):
        return []
    return [foe for foe in contact.opponents(state, model.id) if in_front(model.at, model.facing, foe.at)]


def _choose_weapon(model: Model) -> Rule[Weapon]:
    picks = [Pick(weapon.name, weapon) for weapon in model.card.melee_weapons]
    return choose(model.side, "melee", "SK-MELEE-attacks", f"What does {model.name} strike with?", picks)


def _declare(state: State, model: Model) -> Rule[list[Blow]]:
    """SK-MELEE-attacks. The default is the opponent that is still fighting and nearest to falling."""
    foes = sorted(targets(state, model), key=lambda foe: (foe.stunned, foe.hits))
    if not foes:
        if model.free and contact.opponents(state, model.id):
            yield Event("SK-MELEE-arc", f"{model.name} cannot strike back.")
        return []
    picks = [Pick(foe.name, foe) for foe in foes]
    target = yield from choose(model.side, "melee", "SK-MELEE-attacks", f"Whom does {model.name} strike?", picks)
    return [blow_at(state, model, target, (yield from _choose_weapon(model)))]


def _strike(state: State, fight: Fight, blow: Blow) -> Rule[None]:
    attacker, target = state.models[blow.attacker], state.models[blow.target]
    if not target.playing:
        return
    weapon = next(each for each in attacker.card.melee_weapons if each.id == blow.weapon)
    clash = Clash(
        state,
        attacker,
        weapon,
        rear=blow.rear,
        across_barrier=blow.across_barrier,
        all_or_nothing=attacker.id in fight.all_or_nothing and _outmatched(weapon, target),
        foe_exposed=target.id in fight.all_or_nothing,
        foe_reeling=REELING in target.marks,
    )
    yield _swing("SK-MELEE-hit", attacker, target, weapon)
    yield from wounds.attack(clash, target)
    if state.models[target.id].stunned and not target.stunned:
        state.mark(target.id, REELING)


def _swing(rule: str, attacker: Model, target: Model, weapon: Weapon) -> Event:
    facts = {"kind": "attack", "model": attacker.id, "target": target.id, "at": target.at, "style": "melee"}
    return Event(rule, f"{attacker.name} strikes at {target.name} ({weapon.name}).", facts)


def _turn_round(state: State, model: Model) -> Rule[None]:
    """SK-MELEE-turn-round. By default it turns only if it has nobody to face."""
    foes = contact.engaged_with(state, model)
    behind = [foe for foe in foes if not in_front(model.at, model.facing, foe.at)]
    if not behind or any(ability.is_helpless(model) for ability in model.card.abilities):
        return
    turns: list[Pick[Model | None]] = [Pick(f"Turn to {foe.name}", foe) for foe in behind]
    stays: list[Pick[Model | None]] = [Pick("Stay as it is", None)]
    picks = turns + stays if len(behind) == len(foes) else stays + turns
    foe = yield from choose(model.side, "facing", "SK-MELEE-turn-round", f"Does {model.name} turn round?", picks)
    if foe:
        facing = state.put(replace(model, facing=bearing(model.at, foe.at))).facing
        facts = {"kind": "move", "model": model.id, "path": [model.at], "facing": facing}
        yield Event("SK-MELEE-turn-round", f"{model.name} turns to face {foe.name}.", facts)
