"""Fighting a melee out: who strikes, and in what order. Each is fought once a phase (SK-RULING-20)."""

from itertools import groupby

from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.names import find
from timescoop.engine.records import replace
from timescoop.engine.requests import Pick, Rule, choose
from timescoop.skirmish.board.measure import bearing
from timescoop.skirmish.position.cards import Weapon
from timescoop.skirmish.position.frames import Blow, Fight, Moment, Step
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.moves import FightNow
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import arms, capture, contact, cues, hooks, wounds
from timescoop.skirmish.rules.activation import FOUGHT
from timescoop.skirmish.rules.attack import Clash
from timescoop.skirmish.rules.melee import (
    FOUGHT_THIS_TURN,
    STRUCK,
    blow_at,
    cannot_corner,
    choose_weapon,
    clash_of,
    is_behind,
    is_due,
    is_fresh,
    may_go_all_or_nothing,
    outmatched,
    swing,
    targets,
)
from timescoop.skirmish.rules.stat_tests import stat

# Stunned by a blow of the present wave, whose other blows still find it on its feet.
REELING = "reeling"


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
        if len(fight.blows) == 1:
            for id in fight.models:
                state.unmark(id, REELING)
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


def _begin(state: State, model: Model, orders: FightNow | None = None) -> Rule[None]:
    """Both sides strike, activated or not (SK-MELEE-all-fight), and then do no more this phase (SK-MELEE-spent)."""
    if orders and orders.to_capture and (yield from capture.offer_quarter(state, model.id, str(orders.target))):
        state.mark(model.id, STRUCK)
        return
    linked = contact.melee_of(state, model)
    fighters = [each for each in linked if is_fresh(state, each)]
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
            wielded[each.id] = yield from choose_weapon(state, each, None, told.weapon)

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


def _declare(state: State, model: Model, fight: Fight) -> Rule[list[Blow]]:
    """SK-MELEE-attacks. The default is the opponent that is still fighting and nearest to falling."""
    orders = fight.orders if fight.orders and fight.orders.model == model.id else FightNow(model.id)
    foes = sorted(targets(state, model), key=lambda foe: (foe.stunned, foe.hits))
    if STRUCK in model.marks or not model.free:
        return []
    if orders.to_capture and orders.target and not cannot_corner(state, model, state.models[orders.target]):
        weapon = yield from choose_weapon(state, model, None, dict(fight.wielded).get(model.id))
        return [blow_at(state, model, state.models[orders.target], weapon, to_capture=True)]
    if not foes:
        for foe in contact.opponents(state, model.id):
            if not cannot_corner(state, model, foe) and _only_captures(state, model, foe):
                return [blow_at(state, model, foe, arms.blades(state, model)[0], to_capture=True)]
        if contact.opponents(state, model.id):
            yield Event("SK-MELEE-arc", f"{model.name} cannot strike back.")
        return []
    if all(foe.stunned for foe in foes) and not orders.target and (yield from _holds_back(model, foes)):
        return []
    blows = []
    for target in (yield from _choose_targets(state, model, [foe for foe in foes if foe.id == orders.target] or foes)):
        weapon = yield from choose_weapon(state, model, target, dict(fight.wielded).get(model.id))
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
    found = []
    count = yield from wounds.blows_struck(state, model)
    for first in (index % len(foes) for index in range(count)):
        picks = [Pick(foe.name, foe) for foe in foes[first:] + foes[:first]]
        prompt = f"Whom does {model.name} strike?"
        found.append((yield from choose(model.side, "melee", "SK-MELEE-attacks", prompt, picks, (model.id,))))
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


def _turn_round(state: State, model: Model) -> Rule[None]:
    """SK-MELEE-turn-round. By default it turns only if it has nobody to face."""
    foes = contact.engaged_with(state, model)
    behind = [foe for foe in foes if is_behind(foe, model)]
    if not behind or capture.is_helpless(model):
        return
    turns: list[Pick[Model | None]] = [Pick(f"Turn to {foe.name}", foe) for foe in behind]
    stays: list[Pick[Model | None]] = [Pick("Stay as it is", None)]
    picks = turns + stays if len(behind) == len(foes) else stays + turns
    foe = yield from choose(model.side, "facing", "SK-MELEE-turn-round", f"Does {model.name} turn round?", picks)
    if foe:
        facing = state.put(replace(model, facing=bearing(model.at, foe.at))).facing
        facts = cues.move(model.id, [model.at], facing)
        yield Event("SK-MELEE-turn-round", f"{model.name} turns to face {foe.name}.", facts)
