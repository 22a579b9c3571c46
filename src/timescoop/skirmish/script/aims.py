"""What things are worth to a side, worked out from a scenario's endings and scoring. It is all that bots know of it."""

from collections.abc import Iterable

from timescoop.engine.records import replace
from timescoop.skirmish.plugins.offers import Gain
from timescoop.skirmish.position.memo import until_it_changes
from timescoop.skirmish.position.model import Model, Status
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import morale, victory
from timescoop.skirmish.schema import consequences as do
from timescoop.skirmish.schema.script import ActionSpec
from timescoop.skirmish.script import outcome
from timescoop.skirmish.script.conditions import RESCUED, clock, is_one_of, named

# In victory points: winning outright, against a game that goes on.
WIN = 10.0
# A side that calls time needs a lead that one more enemy phase is unlikely to undo, until the game has grown long.
SAFE_LEAD, LONG_GAME = 2, 12
# A weapon for one who has none, a model won over for a while, and settling for a draw.
ARMED, WON_OVER, SETTLED = 0.15, 1.3, 0.1
# An item that scores also lets its holder choose when the game ends.
KEY = 2.5


def price(state: State, model: Model) -> float:
    """What its enemies gain by eliminating it: victory points, a way out denied, or the game."""
    vp = victory.bounty(model) * state.battle.scenario.standard_vp
    if not (state.battle.scenario.scoring or state.battle.scenario.endings):
        return vp
    after = _with(state, [model], status="casualty")
    swing = _own_lead(state, model.owner) - _own_lead(after, model.owner) + _for_leaving(state, model)
    decisive = not victory.has_points(state.battle) or getattr(outcome.ending(after), "winner", None)
    decisive = decisive and _verdict(after, model.owner) == -1
    return max(vp + swing, WIN * bool(decisive), 0)


def exit_gain(state: State, model: Model) -> float:
    """What its side gains if it leaves now. Unless it scores by that, leaving gains only where it would win."""
    party: tuple[str, ...] = (model.id,)
    own = _leaving(state, model.id)
    if not victory.ending(_with(state, [model], status="escaped")):
        if own and state.battle.scenario.standard_vp:
            return own
        party = _able_to_leave(state, model.side)
        # One who scores nothing by going stays to cover those who do.
        if not own and any(_leaving(state, each) for each in party):
            return -1.0
    verdict = _verdict_on_leaving(state, party, model.side)
    # A retreat takes turns, in which a lead in table quarters can be lost.
    on_points = state.battle.scenario.standard_vp and not _wins_by_leaving(state, party)
    if len(party) > 1 and on_points and state.turn < LONG_GAME:
        verdict = verdict if state.sides[model.side].wiped_out else None
    if verdict is None or verdict < 0:
        return own or -1.0
    return max(own, WIN / len(party) if verdict else SETTLED)


@until_it_changes
def _leaving(state: State, id: str) -> float:
    return _for_leaving(state, state.models[id])


@until_it_changes
def _able_to_leave(state: State, side: str) -> tuple[str, ...]:
    return tuple(each.id for each in state.force(side) if each.free and outcome.exits(state, each))


@until_it_changes
def _verdict_on_leaving(state: State, party: tuple[str, ...], side: str) -> int | None:
    return _verdict(_with(state, (state.models[id] for id in party), status="escaped"), side)


@until_it_changes
def _wins_by_leaving(state: State, party: tuple[str, ...]) -> bool:
    """By one of the scenario's endings, whatever the points."""
    ending = outcome.ending(_with(state, (state.models[id] for id in party), status="escaped"))
    return bool(party and ending and ending.winner == state.models[party[0]].side)


def item_worth(state: State, model: Model, item: str) -> float:
    """What its holding an item is worth, by the endings and scoring that ask for that."""
    scenario = state.battle.scenario
    paid = [(each, WIN) for each in scenario.endings if each.winner == model.side]
    scored = [(each, float(each.vp)) for each in scenario.scoring if each.side == model.side]
    return max(
        (
            worth
            for clause, worth in (*paid, *scored)
            if any(wanted.holds == item and is_one_of(state, model, wanted) for wanted in clause.filters())
        ),
        default=0.0,
    )


def gain(state: State, action: ActionSpec, side: str, about: Model | None) -> Gain:
    """Of an action that succeeds. Where its player will choose, it goes by the default."""
    steps = [one for each in action.then for one in (each.branches[0].then if isinstance(each, do.Choose) else [each])]
    vp = sum(_worth(state, each, side, about) for each in steps) + _race(state, steps, side)
    share = sum(_share(each, side, about) for each in steps) if about else 0
    return Gain(vp, about.id if about and share else None, share)


def _worth(state: State, what: do.Consequence, side: str, about: Model | None) -> float:
    match what:
        case do.LastPhase():
            needed = SAFE_LEAD if state.turn < LONG_GAME else 1
            # One more phase may well leave a battered side Wiped Out.
            lost, started = morale.losses(state, side)
            needed += victory.WIPED_OUT_VP * (4 * lost >= started and not morale.is_wiped_out(state, side))
            return WIN / 2 if victory.lead(state, side) >= needed else -WIN
        case do.Enter():
            return float(any(each.status == "waiting" and named(state, each, [what.who]) for each in _of(state, side)))
        case do.Give() if about:
            spec = state.battle.items[what.item]
            unarmed = not any(about.card.guns) and not any(item.weapon for item in state.held_by(about.id))
            return KEY * item_worth(state, about, what.item) + spec.vp + ARMED * (spec.kind == "weapon" and unarmed)
        case do.Simple(do="rescue") if about:
            dead, freed = _with(state, [about], status="casualty"), _with(state, [about], status="playing")
            freed.note(about.id, RESCUED, 1)
            spared = _own_lead(state, side) - _own_lead(dead, side)
            return 0.5 + spared + _for_leaving(freed, freed.models[about.id])
    return 0.0


def _share(what: do.Consequence, side: str, about: Model) -> float:
    if isinstance(what, do.Seize):
        return WON_OVER if what.side == side != about.side else 0
    harm = {"remove": 1.0, "stun": 0.5, "hit": 0.4, "ignite": 0.4, "confuse": 0.3, "weaken": 0.2}.get(what.do, 0.0)
    return -harm if about.side == side else harm


def _race(state: State, steps: Iterable[do.Consequence], side: str) -> float:
    """What it does to the clocks: by the ending that each would bring, once those that count down had run out."""
    after = state.copy()
    for each in steps:
        if isinstance(each, do.Stop):
            after.plot = after.plot.setting(each.clock, None)
        elif isinstance(each, do.Set):
            after.plot = after.plot.setting(each.clock, int(each.to) if each.to.isdecimal() else 1)
        elif isinstance(each, do.Add):
            after.plot = after.plot.setting(each.clock, max(0, (clock(after, each.clock) or 0) + each.amount))
    return 0.0 if after.plot == state.plot else _prospect(after, side) - _prospect(state, side)


def _prospect(state: State, side: str) -> float:
    later = state.copy()
    for spec in state.battle.clocks.values():
        if spec.counts_down and clock(state, spec.id) is not None:
            later.plot = later.plot.setting(spec.id, 0)
    verdict = _verdict(later, side)
    if verdict is not None:
        return WIN * verdict
    # A game that goes on looks lost to a side that is Wiped Out.
    return _own_lead(later, side) - WIN / 2 * state.sides[side].wiped_out


def _verdict(state: State, side: str) -> int | None:
    """1, 0 or -1, if the game is over."""
    ending = victory.ending(state)
    if ending is None:
        return None
    winner = victory.winner(state, ending[0])
    return 0 if winner is None else 1 if winner == side else -1


def _for_leaving(state: State, model: Model) -> float:
    if not model.playing or not any(is_one_of(state, model, each.by) for each in state.battle.scenario.exits):
        return 0.0
    lines = [
        line
        for line in state.battle.scenario.scoring
        if any(is_one_of(state, model, wanted) for wanted in line.filters())
    ]
    after = _with(state, [model], status="escaped") if lines else state
    changes = ((line.side, outcome.points(after, line) - outcome.points(state, line)) for line in lines)
    return sum(vp if side == model.owner else -vp for side, vp in changes)


def _own_lead(state: State, side: str) -> float:
    """By the scenario's own scoring alone."""
    totals = {each: sum(score.vp for score in outcome.scores(state, each)) for each in state.sides}
    return totals.pop(side) - max(totals.values())


def _of(state: State, side: str) -> list[Model]:
    return [each for each in state.models.values() if each.side == side]


def _with(state: State, models: Iterable[Model], status: Status) -> State:
    after = state.copy()
    for model in models:
        after.put(replace(model, status=status))
    return after
