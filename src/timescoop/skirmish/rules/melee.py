"""Melee: who strikes, in what order, and breaking away. Each melee is fought once a phase (SK-RULING-20)."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.names import find
from timescoop.engine.requests import Pick, Rule, Stake, choose
from timescoop.skirmish.cards import Weapon
from timescoop.skirmish.frames import Activation, Blow, Fight, Moment, Step
from timescoop.skirmish.house_rules import MELEE_ONCE_A_TURN
from timescoop.skirmish.measure import bearing, in_front
from timescoop.skirmish.moves import FightNow
from timescoop.skirmish.offers import Deed
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import arms, capture, contact, hooks, wounds
from timescoop.skirmish.rules.activation import FOUGHT
from timescoop.skirmish.rules.attack import Clash, attacks_roll
from timescoop.skirmish.rules.clash import BREAKING_AWAY, attack_die
from timescoop.skirmish.rules.luck import lucky_roll
from timescoop.skirmish.rules.stat_tests import stat
from timescoop.skirmish.state import Model, State

BREAK = "break-away"
# Stunned by a blow of the present wave, whose other blows still find it on its feet.
REELING = "reeling"
# It has spent this phase's attack on something else, such as trying to capture.
STRUCK = "struck"
FOUGHT_THIS_TURN = "fought-this-turn"


def fight_now(state: State, side: str, move: FightNow) -> Rule[None]:
    """SK-MELEE-when"""
    model, now = act.own_model(state, side, move.model), act.phase(state)
    if now is None or now.side != side:
        raise IllegalMove("SK-MELEE-when", "Only the side whose phase it is calls a fight.", "Wait for your phase.")
    if not contact.opponents(state, model.id):
        raise IllegalMove("SK-MELEE-contact", f"{model.name} is not touching an enemy.", "Move into contact first.")
    if not is_due(state, model):
        raise IllegalMove("SK-RULING-20", "That melee has been fought already.", "It is fought again later.")
    return _begin(state, model, _checked(state, model, move))


def is_due(state: State, model: Model) -> bool:
    """Whether the model is in a melee where somebody has yet to fight this phase."""
    linked = contact.melee_of(state, model)
    return len(linked) > 1 and any(_is_fresh(state, each) for each in linked)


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
            blows += yield from _declare(state, state.models[id], fight)
        state.push(replace(fight, waves=fight.waves[1:], blows=tuple(blows)))
    else:
        contact.settle(state, fight.models)
        for id in fight.models:
            yield from hooks.announce(state, Moment("fought", state.models[id].side, id))
        for id in fight.models:
            yield from _turn_round(state, state.models[id])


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
            weapon = yield from _choose_weapon(state, foe, leaver)
            yield swing("SK-MELEE-break", foe, leaver, weapon)
            yield from wounds.attack(Clash(state, foe, weapon, parting=BREAKING_AWAY), leaver)


def faces(model: Model, other: Model) -> bool:
    """SK-MELEE-arc. A rider has no back to turn."""
    all_round = model.aboard or any(each.all_round or each.strikes_all for each in model.card.abilities)
    return bool(all_round) or in_front(model.at, model.facing, other.at)


def is_behind(model: Model, other: Model) -> bool:
    """SK-MELEE-rear. One that strikes all round still has a back, but a rider has none."""
    return not other.aboard and not in_front(other.at, other.facing, model.at)


def can_strike(state: State, model: Model) -> bool:
    helpless = any(each.is_helpless(model) for each in model.card.hooks["is_helpless"])
    return model.free and not helpless and bool(arms.blades(state, model))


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


def _is_fresh(state: State, model: Model) -> bool:
    done = FOUGHT_THIS_TURN if state.battle.plays(MELEE_ONCE_A_TURN) else FOUGHT
    return model.free and done not in model.marks


def _checked(state: State, model: Model, move: FightNow) -> FightNow:
    """The orders with their weapon's id, if they can be followed."""
    foes = {foe.id: foe for foe in contact.opponents(state, model.id)}
    if move.target is not None and move.target not in foes:
        raise IllegalMove("SK-MELEE-contact", f"{model.name} is not touching that model.", "Choose one that it is.")
    if move.all_or_nothing and not may_go_all_or_nothing(state, model):
        cause = "All or Nothing is only for a model that has just closed with a foe whose Def is above its Str."
        raise IllegalMove("SK-MELEE-all-or-nothing", cause, "Strike as usual.")
    if move.to_capture:
        move = replace(move, target=move.target or next(iter(foes)))
        if reason := cannot_corner(state, model, foes[str(move.target)]):
            raise IllegalMove("SK-CAPTURE-weapon", reason, "Strike as usual.")
    if move.weapon is None:
        return move
    return replace(move, weapon=find(move.weapon, {each.id: each.id for each in arms.blades(state, model)}, "weapon"))


def _break_away(state: State, id: str) -> Rule[None]:
    yield Event("SK-MELEE-break", f"{state.models[id].name} breaks away.", {"kind": "focus", "model": id})
    act.amend(state, id, broke_free=True)
    yield from parting_blows(state, id)


def _begin(state: State, model: Model, orders: FightNow | None = None) -> Rule[None]:
    """Both sides strike, activated or not (SK-MELEE-all-fight), and then do no more this phase (SK-MELEE-spent)."""
    if orders and orders.to_capture and (yield from capture.offer_quarter(state, model.id, str(orders.target))):
        state.mark(model.id, STRUCK)
        return
    linked = contact.melee_of(state, model)
    fighters = [each for each in linked if _is_fresh(state, each)]
    entrants = {each.entrant for each in state.contacts if each.fresh}
    yield Event("SK-MELEE-all-fight", f"Melee: {', '.join(each.name for each in linked)}.")
    reckless, wielded = [], {}
    for each in fighters:
        state.mark(each.id, FOUGHT, FOUGHT_THIS_TURN)
        told = orders if orders and orders.model == each.id else FightNow(each.id)
        if may_go_all_or_nothing(state, each) and (yield from _goes_all_or_nothing(each, told)):
            reckless.append(each.id)
        # A weapon that strikes last settles the order, so that choice cannot wait.
        if told.weapon or any(map(_is_slow, arms.blades(state, each))):
            wielded[each.id] = yield from _choose_weapon(state, each, None, told.weapon)

    def order(each: Model) -> tuple[bool, bool, int]:
        """SK-MELEE-order, SK-WEAPON-strikes-last. Equals strike together (SK-MELEE-simultaneous)."""
        return each.id in wielded and _is_slow(wielded[each.id]), each.id not in entrants, -stat(state, each, "Agi")

    waves = tuple(tuple(each.id for each in wave) for _, wave in groupby(sorted(fighters, key=order), order))
    chosen = tuple((id, weapon.id) for id, weapon in wielded.items())
    state.push(Fight(tuple(each.id for each in linked), waves, tuple(reckless), orders, chosen))


def _is_slow(weapon: Weapon) -> bool:
    return any(effect.strikes_last for effect in weapon.effects)


def _goes_all_or_nothing(model: Model, orders: FightNow) -> Rule[bool]:
    picks = [Pick("Strike as usual", False), Pick("All or Nothing: an extra die for both of you", True)]
    picks = [pick for pick in picks if orders.all_or_nothing in (None, pick.value)]
    chosen = yield from choose(
        model.side, "melee", "SK-MELEE-all-or-nothing", f"How does {model.name} attack?", picks, (model.id,)
    )
    if chosen:
        yield Event("SK-MELEE-all-or-nothing", f"{model.name} goes All or Nothing.")
    return chosen


def _choose_weapon(state: State, model: Model, foe: Model | None, wanted: str | None = None) -> Rule[Weapon]:
    usable = (weapons_against(state, model, foe) if foe else None) or arms.blades(state, model)
    picks = [Pick(each.name, each) for each in [each for each in usable if each.id == wanted] or usable]
    about = model.id, *([foe.id] if foe else [])
    return choose(model.side, "melee", "SK-MELEE-attacks", f"What does {model.name} strike with?", picks, about)


def _declare(state: State, model: Model, fight: Fight) -> Rule[list[Blow]]:
    """SK-MELEE-attacks. The default is the opponent that is still fighting and nearest to falling."""
    orders = fight.orders if fight.orders and fight.orders.model == model.id else FightNow(model.id)
    foes = sorted(targets(state, model), key=lambda foe: (foe.stunned, foe.hits))
    if STRUCK in model.marks or not model.free:
        return []
    if orders.to_capture and orders.target and not cannot_corner(state, model, state.models[orders.target]):
        weapon = yield from _choose_weapon(state, model, None, dict(fight.wielded).get(model.id))
        return [blow_at(state, model, state.models[orders.target], weapon, to_capture=True)]
    for foe in () if foes else contact.opponents(state, model.id):
        if not cannot_corner(state, model, foe) and _only_captures(state, model, foe):
            return [blow_at(state, model, foe, arms.blades(state, model)[0], to_capture=True)]
    if not foes:
        if contact.opponents(state, model.id):
            yield Event("SK-MELEE-arc", f"{model.name} cannot strike back.")
        return []
    if all(foe.stunned for foe in foes) and not orders.target and (yield from _holds_back(model, foes)):
        return []
    blows = []
    for target in (yield from _choose_targets(state, model, [foe for foe in foes if foe.id == orders.target] or foes)):
        weapon = yield from _choose_weapon(state, model, target, dict(fight.wielded).get(model.id))
        clash = Clash(state, state.models[model.id], weapon)
        if not arms.barred(clash, state.models[target.id]) and (yield from wounds.declare(clash, target)):
            blows.append(blow_at(state, model, target, weapon))
        elif STRUCK in state.models[model.id].marks:
            break
        elif not cannot_corner(state, model, target):
            # SK-RULING-30
            blows.append(blow_at(state, model, target, weapon, to_capture=True))
    return blows


def _only_captures(state: State, model: Model, foe: Model) -> bool:
    """Whether the foe's own rule lets it be captured, though not struck (SK-RULING-30)."""
    blow = Clash(state, model, arms.blades(state, model)[0])
    shunned = any(each.shuns(blow, foe) for each in foe.card.hooks["shuns"])
    return shunned and not arms.barred(replace(blow, to_capture=True), foe)


def _holds_back(model: Model, foes: list[Model]) -> Rule[bool]:
    """The stunned may be wanted alive, and a Unique model so often is that its captor is asked by default."""
    topic = "capture" if any(foe.card.profile.unique for foe in foes) else "melee"
    prompt = f"Does {model.name} strike {' or '.join(foe.name for foe in foes)}, who lies stunned?"
    picks = [Pick("Strike", False), Pick("Hold back", True)]
    if held := (yield from choose(model.side, topic, "SK-STATUS-stunned-melee", prompt, picks, (model.id,))):
        yield Event("SK-STATUS-stunned-melee", f"{model.name} holds back.")
    return held


def _choose_targets(state: State, model: Model, foes: list[Model]) -> Rule[list[Model]]:
    """Extra attacks may be split. By default they go round the opponents in turn."""
    if any(ability.strikes_all for ability in model.card.abilities):
        return targets(state, model)
    count, found = 1, []
    if sides := attack_die(model):
        stake = Stake("it makes more than half its attacks", model.id, False, lambda rolled: 2 * rolled > sides)
        count = yield from lucky_roll(state, model, attacks_roll(model.side, sides), stake)
    for first in (index % len(foes) for index in range(count)):
        picks = [Pick(foe.name, foe) for foe in foes[first:] + foes[:first]]
        found.append(
            (
                yield from choose(
                    model.side, "melee", "SK-MELEE-attacks", f"Whom does {model.name} strike?", picks, (model.id,)
                )
            )
        )
    return found


def _strike(state: State, fight: Fight, blow: Blow) -> Rule[None]:
    attacker, target = state.models[blow.attacker], state.models[blow.target]
    # One who fell in this wave has dropped whatever it had picked up, and a form may have changed.
    weapons = (*arms.blades(state, attacker), *arms.loose_blades(state, attacker))
    weapon = next((each for each in weapons if each.id == blow.weapon), None)
    if not target.playing or weapon is None:
        return
    # All or Nothing is one more die however many the attacks, so it goes with the last.
    to_come = [each.target for each in fight.blows[1:] if each.attacker == attacker.id]
    clash = replace(
        clash_of(state, attacker, weapon, blow),
        all_or_nothing=attacker.id in fight.all_or_nothing and outmatched(weapon, target) and not to_come,
        foe_exposed=target.id in fight.all_or_nothing and target.id not in to_come,
        foe_reeling=REELING in target.marks,
    )
    yield swing("SK-CAPTURE-weapon" if blow.to_capture else "SK-MELEE-hit", attacker, target, weapon)
    yield from wounds.attack(clash, target)
    if state.models[target.id].stunned and not target.stunned:
        state.mark(target.id, REELING)


def swing(rule: str, attacker: Model, target: Model, weapon: Weapon) -> Event:
    facts = {"kind": "attack", "model": attacker.id, "target": target.id, "at": target.at, "style": "melee"}
    if rule == "SK-CAPTURE-weapon":
        return Event(rule, f"{attacker.name} tries to corner {target.name}.", facts)
    return Event(
        rule, f"{attacker.name} strikes at {target.name} ({weapon.name.replace(' (stun)', ', to stun')}).", facts
    )


def _turn_round(state: State, model: Model) -> Rule[None]:
    """SK-MELEE-turn-round. By default it turns only if it has nobody to face."""
    foes = contact.engaged_with(state, model)
    behind = [foe for foe in foes if is_behind(foe, model)]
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
