"""What models and positions are worth, in victory points. Everything that the bot weighs is in this one unit."""

from collections.abc import Hashable
from typing import NamedTuple
from weakref import WeakKeyDictionary

from timescoop.engine.dice import SeededDice
from timescoop.engine.run import play
from timescoop.skirmish.bots import harm
from timescoop.skirmish.position.battle import BYSTANDER, Battle
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State, opening_state
from timescoop.skirmish.position.things import Item
from timescoop.skirmish.rules import arms, victory
from timescoop.skirmish.script import aims

BODY = 0.3
PER_FOLLOWER = 0.3
ATTACKS_IN_A_LIFE = 3
# A prize counts for one side or the other, so it swings twice its VP; but holding it is not yet keeping it.
PRIZE_SWING = 1.5
DEVICE = 0.8
# A vehicle is worth this, as much again for each gun, and a share of its riders.
VEHICLE, RIDERS = 0.5, 0.35
# One who is on loan, or out of action for now.
BORROWED, LAID_UP = 0.4, 0.5
# Of a side's strength, once its nerve is broken.
SHAKEN = 0.2
# By this turn a side that is behind has had its chance to catch up.
PATIENCE = 15
# Below this share of the enemy's strength, it is better to lose now than to fight on.
HOPELESS = 0.4


class _Fresh(NamedTuple):
    fighter: float
    stake: float


_known: WeakKeyDictionary[Battle, dict[Hashable, _Fresh]] = WeakKeyDictionary()


def of_item(item: Item) -> float:
    device = DEVICE * bool(item.device and item.device.condition != "ruined")
    return PRIZE_SWING * max(item.vp, bool(item.exits)) + device


def of_model(state: State, model: Model) -> float:
    """What the side that runs it loses if it is removed."""
    if model.is_vehicle:
        riders = sum(of_model(state, each) for each in state.riders(model.id))
        return VEHICLE * (1 + len(model.card.guns)) * (1 if riders else BORROWED) + RIDERS * riders
    held = sum(of_item(item) for item in state.held_by(model.id))
    return as_a_fighter(state, model) + stake(state, model) + held


def as_a_fighter(state: State, model: Model) -> float:
    laid_up = model.stunned or model.captor or model.uncontrolled
    borrowed = model.thrall or model.card.tagged(BYSTANDER)
    return _fresh(state.battle, model).fighter * (LAID_UP if laid_up else 1) * (BORROWED if borrowed else 1)


def stake(state: State, model: Model) -> float:
    """The victory points that hang on its survival."""
    return 0.0 if model.thrall else _fresh(state.battle, model).stake


def should_leave(state: State, carrier: Model) -> bool:
    """Whether to end the game by carrying the prize off: for a win, or because waiting will only make it worse."""
    after = state.copy()
    after.edit(carrier.id, status="escaped")
    ending = victory.ending(after)
    winner = victory.winner(after, ending[0]) if ending else carrier.side
    if winner == carrier.side or state.turn >= PATIENCE:
        return True
    ours, theirs = strength(state, carrier.side), max(strength(state, side) for side in state.rivals(carrier.side))
    return ours < theirs * (HOPELESS if winner else 1)


def strength(state: State, side: str) -> float:
    return sum(as_a_fighter(state, model) for model in state.force(side))


def _fresh(battle: Battle, model: Model) -> _Fresh:
    """What a model of this kind is worth as the battle begins."""
    known = _known.get(battle)
    if known is None:
        known = _known[battle] = {}
    key = model.card.kind, model.side
    if key not in known:
        start = opening_state(battle)
        for each in list(start.models.values()):
            if not each.is_vehicle:
                start.edit(each.id, status="bound" if battle.forces[each.id].start == "bound" else "playing")
        # Like models must come to the same figure, whichever is asked about first.
        alike = (each for each in start.models.values() if (each.card.kind, each.side) == key)
        id = next((each.id for each in alike), model.id)
        model = start.put(Model(id, model.card, model.side, model.card.profile.hits, "playing"))
        known[key] = _Fresh(_fighting(start, model) + _depending(start, model), aims.price(start, model))
    return known[key]


def _fighting(start: State, model: Model) -> float:
    foes = [each for each in start.models.values() if each.side != model.side and not each.is_vehicle]
    attacks = []
    for foe in foes:
        shots = [
            harm.plain_shot(start, model, gun, foe) / (1 if arms.uses_left(model, gun) is None else 2)
            for gun in model.card.guns
        ]
        # A blow must first be brought to bear.
        attacks.append(max([harm.blows(start, model, foe).front / 2, *shots]))
    force = sum(side == model.side for side, _ in start.battle.roster.values())
    fire = ATTACKS_IN_A_LIFE * float(sum(attacks)) / len(foes)
    return BODY + 2 * victory.WIPED_OUT_VP / max(2, force) + fire + PER_FOLLOWER * model.card.rating("Leader")


def _depending(start: State, model: Model) -> float:
    """What its own rules would take down with it, as tried on a copy."""
    watching = [each for each in model.card.hooks["react"] if "removed" in each.watches]
    if not watching:
        return 0.0
    after = start.copy()
    gone = after.edit(model.id, status="casualty", hits=0)
    for ability in watching:
        play(ability.react(after, gone, Moment("removed", model.side, model.id)), SeededDice(0))
    others = [each for each in start.force(model.side) if each.id != model.id]
    stopped = (each for each in others if after.models[each.id].uncontrolled or after.models[each.id].lost)
    found = LAID_UP * sum(_fighting(start, each) for each in stopped)
    if after.sides[model.side].broken != "no":
        found += victory.WIPED_OUT_VP + SHAKEN * sum(_fighting(start, each) for each in others)
    return found
