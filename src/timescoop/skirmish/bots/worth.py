"""What models and positions are worth, in victory points. Everything that the bot weighs is in this one unit."""

from weakref import WeakKeyDictionary

from timescoop.skirmish.battle import Battle
from timescoop.skirmish.bots import harm
from timescoop.skirmish.rules import victory
from timescoop.skirmish.state import Item, Model, State, opening_state

BODY = 0.3
PER_FOLLOWER = 0.3
ATTACKS_IN_A_LIFE = 3
# A prize counts for one side or the other, so it swings twice its VP; but holding it is not yet keeping it.
PRIZE_SWING = 1.5
DEVICE = 0.8
# By this turn a side that is behind has had its chance to catch up.
PATIENCE = 15

_fighting: WeakKeyDictionary[Battle, dict[str, float]] = WeakKeyDictionary()


def of_item(item: Item) -> float:
    return PRIZE_SWING * item.vp + DEVICE * bool(item.device and item.device.condition != "ruined")


def of_model(state: State, model: Model) -> float:
    """What its side loses if it is removed."""
    scored = model.card.profile.hits * model.card.profile.unique
    return _as_a_fighter(state, model) + scored + sum(of_item(item) for item in state.held_by(model.id))


def should_leave(state: State, carrier: Model) -> bool:
    """Whether to end the game by carrying the prize off: for a win, or because waiting will only make it worse."""
    scored, conceded = victory.points_on_leaving(state, carrier)
    if scored > conceded or state.turn >= PATIENCE:
        return True
    ours, theirs = (strength(state, side) for side in (carrier.side, state.opponent(carrier.side)))
    return ours < theirs * (1 if scored == conceded else 0.4)


def strength(state: State, side: str) -> float:
    return sum(_as_a_fighter(state, model) for model in state.force(side))


def _as_a_fighter(state: State, model: Model) -> float:
    if state.battle not in _fighting:
        start = opening_state(state.battle)
        _fighting[state.battle] = {id: _when_fresh(start, each) for id, each in start.models.items()}
    return _fighting[state.battle][model.id] * (0.5 if model.stunned else 1)


def _when_fresh(start: State, model: Model) -> float:
    foes = [each for each in start.models.values() if each.side != model.side]
    attacks = []
    for foe in foes:
        shots = [harm.shots(start, model, gun, foe)[0, 0, 0] for gun in model.card.guns]
        # A blow must first be brought to bear.
        attacks.append(max([harm.blows(start, model, foe).front / 2, *shots]))
    towards_wiped_out = 2 * victory.WIPED_OUT_VP / (len(start.models) - len(foes))
    fire = ATTACKS_IN_A_LIFE * float(sum(attacks)) / len(foes)
    return BODY + towards_wiped_out + fire + PER_FOLLOWER * model.card.rating("Leader")
