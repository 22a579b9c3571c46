"""Who may strike whom in melee, with what, and breaking away."""

from collections.abc import Iterator

from timescoop.engine.events import Event
from timescoop.engine.requests import Pick, Rule, choose
from timescoop.skirmish.board.measure import in_front
from timescoop.skirmish.catalogue.house_rules import MELEE_ONCE_A_TURN
from timescoop.skirmish.plugins.offers import Deed
from timescoop.skirmish.position.cards import Weapon
from timescoop.skirmish.position.frames import Activation, Blow
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import arms, capture, contact, cues, wounds
from timescoop.skirmish.rules.activation import FOUGHT
from timescoop.skirmish.rules.attack import Clash
from timescoop.skirmish.rules.clash import BREAKING_AWAY

BREAK = "break-away"
# It has spent this phase's attack on something else, such as trying to capture.
STRUCK = "struck"
FOUGHT_THIS_TURN = "fought-this-turn"


def is_due(state: State, model: Model) -> bool:
    """Whether the model is in a melee where somebody has yet to fight this phase."""
    linked = contact.melee_of(state, model)
    return len(linked) > 1 and any(is_fresh(state, each) for each in linked)


def blow_at(state: State, attacker: Model, target: Model, weapon: Weapon, *, to_capture: bool = False) -> Blow:
    """The entrant alone is hindered by a barrier at first, and both are later (SK-MELEE-barrier-later)."""
    link = contact.contact_between(state, attacker.id, target.id)
    across = link is not None and link.barrier and (not link.fresh or link.entrant == attacker.id)
    return Blow(attacker.id, target.id, weapon.id, is_behind(attacker, target), across, to_capture)


def clash_of(state: State, attacker: Model, weapon: Weapon, blow: Blow) -> Clash:
    return Clash(
        state, attacker, weapon, rear=blow.rear, across_barrier=blow.across_barrier, to_capture=blow.to_capture
    )


def deeds(state: State, model: Model, activation: Activation) -> Iterator[Deed]:
    if act.holding_back(state, model, activation):
        held = gripped(state, model)
        rule, refusal = held or ("SK-MELEE-break", None)
        yield Deed(
            BREAK, "Break away", rule, 1, lambda state: _break_away(state, model.id), refusal, when="in melee too"
        )


def gripped(state: State, model: Model) -> tuple[str, str] | None:
    """The rule and reason, if an opponent will not let it break away."""
    for foe in contact.engaged_with(state, model):
        for ability in foe.card.abilities:
            if ability.grips:
                return ability.rule, f"{foe.name} has {model.name} in its grip."
    return None


def parting_blows(state: State, id: str) -> Rule[None]:
    """Each opponent that faces a model as it breaks away has one free attack (SK-MELEE-break, SK-RULING-21)."""
    if any(ability.leaves_melee_freely for ability in state.models[id].card.abilities):
        return
    for foe in contact.engaged_with(state, state.models[id]):
        leaver = state.models[id]
        if leaver.playing and leaver in targets(state, foe):
            weapon = yield from choose_weapon(state, foe, leaver)
            yield swing("SK-MELEE-break", foe, leaver, weapon)
            yield from wounds.attack(Clash(state, foe, weapon, parting=BREAKING_AWAY), leaver)


def faces(model: Model, other: Model) -> bool:
    """SK-MELEE-arc. A rider has no back to turn."""
    all_round = model.aboard or any(each.strikes_all for each in model.card.abilities)
    return bool(all_round) or in_front(model.at, model.facing, other.at)


def is_behind(model: Model, other: Model) -> bool:
    """SK-MELEE-rear. One that strikes all round still has a back, but a rider has none."""
    return not other.aboard and not in_front(other.at, other.facing, model.at)


def can_strike(state: State, model: Model) -> bool:
    return capture.can_resist(model) and bool(arms.blades(state, model))


def weapons_against(state: State, model: Model, foe: Model) -> list[Weapon]:
    return [each for each in arms.blades(state, model) if not arms.barred(Clash(state, model, each), foe)]


def targets(state: State, model: Model) -> list[Model]:
    """The opponents that it can strike."""
    foes = contact.opponents(state, model.id) if can_strike(state, model) else []
    return [foe for foe in foes if faces(model, foe) and weapons_against(state, model, foe)]


def cannot_corner(state: State, model: Model, foe: Model) -> str | None:
    """Why it cannot fight to capture (SK-CAPTURE-weapon)."""
    if STRUCK in model.marks:
        return f"{model.name} has used this phase's attack."
    if not can_strike(state, model) or not faces(model, foe):
        return f"{model.name} cannot strike at {foe.name}."
    if not arms.guns(state, model) and all(each.kind == "unarmed" for each in arms.blades(state, model)):
        return f"{model.name} has no weapon to hold anyone with."
    clash = Clash(state, model, arms.blades(state, model)[0], to_capture=True)
    if reason := next(filter(None, (each.forbids(clash, foe) for each in model.card.hooks["forbids"])), None):
        return reason if isinstance(reason, str) else reason[1]
    return capture.cannot_hold(state, model, foe)


def may_go_all_or_nothing(state: State, model: Model) -> bool:
    """SK-MELEE-all-or-nothing"""
    entering = any(each.fresh and each.entrant == model.id for each in state.contacts)
    return entering and any(
        outmatched(each, foe) for foe in targets(state, model) for each in arms.blades(state, model)
    )


def outmatched(weapon: Weapon, foe: Model) -> bool:
    return weapon.strength is not None and foe.card.profile.defence > weapon.strength


def is_fresh(state: State, model: Model) -> bool:
    done = FOUGHT_THIS_TURN if state.battle.plays(MELEE_ONCE_A_TURN) else FOUGHT
    return model.free and done not in model.marks


def _break_away(state: State, id: str) -> Rule[None]:
    yield Event("SK-MELEE-break", f"{state.models[id].name} breaks away.", cues.focus(id))
    act.amend(state, id, broke_free=True)
    yield from parting_blows(state, id)


def choose_weapon(state: State, model: Model, foe: Model | None, wanted: str | None = None) -> Rule[Weapon]:
    usable = (weapons_against(state, model, foe) if foe else None) or arms.blades(state, model)
    picks = [Pick(each.name, each) for each in [each for each in usable if each.id == wanted] or usable]
    about = model.id, *([foe.id] if foe else [])
    return choose(model.side, "melee", "SK-MELEE-attacks", f"What does {model.name} strike with?", picks, about)


def swing(rule: str, attacker: Model, target: Model, weapon: Weapon) -> Event:
    facts = cues.blow(attacker.id, target.id, target.at)
    if rule == "SK-CAPTURE-weapon":
        return Event(rule, f"{attacker.name} tries to corner {target.name}.", facts)
    return Event(
        rule, f"{attacker.name} strikes at {target.name} ({weapon.name.replace(' (stun)', ', to stun')}).", facts
    )
