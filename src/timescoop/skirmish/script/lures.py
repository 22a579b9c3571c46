"""Where a scenario gives each model reason to go: to act, to win, to capture, to leave, or to fetch something."""

from collections.abc import Iterator
from functools import lru_cache

from timescoop.engine.names import slug
from timescoop.skirmish.board.measure import INCH, hundredths
from timescoop.skirmish.legal.routes import edge_points
from timescoop.skirmish.plugins.offers import Gain, Lure
from timescoop.skirmish.position.battle import Battle
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import capture, places
from timescoop.skirmish.schema.forces import ZoneSpec
from timescoop.skirmish.schema.script import Clause, Models
from timescoop.skirmish.script import actions, aims, outcome
from timescoop.skirmish.script.conditions import fitting, is_one_of

# Getting near an enemy who holds something does not yet win it.
CHASE = 0.4


def lures(state: State, me: Model) -> Iterator[Lure]:
    yield from _to_act(state, me)
    yield from _to_win(state, me)
    yield from _to_capture(state, me)
    yield from _to_leave(state, me)
    yield from _to_items(state, me)


def to_zone(state: State, me: Model, zone: ZoneSpec, gain: Gain) -> Lure:
    if zone.from_edge:
        goals = tuple(at for edge in zone.edges for at in edge_points(state.battle.terrain.size, edge)[1::4])
        return Lure(zone.name, goals, hundredths(zone.from_edge) + me.radius, gain)
    near = hundredths(zone.radius) + me.radius if zone.at else INCH
    return Lure(zone.name, (places.middle(state.battle, zone),), near, gain)


def _to_act(state: State, me: Model) -> Iterator[Lure]:
    for action in actions.open_to(state, me):
        if not (action.at or action.target):
            continue
        likely = float(actions.chance(state, me, action))
        if action.target:
            for target in fitting(state, action.target):
                gain = _scaled(aims.gain(state, action, me.side, target), likely)
                if target.id != me.id and target.present and (gain.vp > 0 or gain.share > 0):
                    yield Lure.to(me, target, gain)
        if not action.target and (gain := aims.gain(state, action, me.side, me)).vp > 0:
            gain = _scaled(gain, likely)
            yield from (to_zone(state, me, state.battle.zones[id], gain) for id in actions.untried(state, action))


def _to_win(state: State, me: Model) -> Iterator[Lure]:
    """A zone that wins the game or scores draws those who would gain by being there."""
    for wanted, zone, worth in _winning_zones(state.battle, me.side):
        carries = wanted.holds is None or any(slug(each.name) == wanted.holds for each in state.held_by(me.id))
        if carries and is_one_of(state, me, wanted):
            yield to_zone(state, me, zone, Gain(worth))


@lru_cache(maxsize=16)
def _winning_zones(battle: Battle, side: str) -> list[tuple[Models, ZoneSpec, float]]:
    return [
        (wanted, battle.zones[wanted.inside], worth)
        for clause, worth in _rewards(battle, side)
        for wanted in clause.filters()
        if wanted.inside is not None and getattr(wanted, "least", 1) >= 1
    ]


def _to_capture(state: State, me: Model) -> Iterator[Lure]:
    for wanted, worth in _wanted_alive(state.battle, me.side):
        for foe in state.enemies(me.side):
            if foe.captor is None and is_one_of(state, foe, wanted) and not capture.cannot_hold(state, me, foe):
                yield Lure.to(me, foe, Gain(worth * CHASE))


@lru_cache(maxsize=16)
def _wanted_alive(battle: Battle, side: str) -> list[tuple[Models, float]]:
    return [
        (wanted, worth)
        for clause, worth in _rewards(battle, side)
        for wanted in clause.filters()
        if wanted.stances == ("captive",) and getattr(wanted, "least", 1) >= 1
    ]


def _rewards(battle: Battle, side: str) -> list[tuple[Clause, float]]:
    won = [(each, aims.WIN) for each in battle.scenario.endings if each.winner == side]
    return [*won, *((each, each.vp) for each in battle.scenario.scoring if each.side == side)]


def _to_leave(state: State, me: Model) -> Iterator[Lure]:
    ways = outcome.exits(state, me)
    if ways and (gain := Gain(aims.exit_gain(state, me), me.id)).vp > 0:
        for way in ways:
            if way.zone:
                yield to_zone(state, me, state.battle.zones[way.zone], gain)
            else:
                size = state.battle.terrain.size
                goals = tuple(at for edge in way.edges or () for at in edge_points(size, edge)[1::2])
                yield Lure("the way out", goals, 0, gain)


def _to_items(state: State, me: Model) -> Iterator[Lure]:
    """One of a kind is enough, in the right hands."""
    holders = [(item, state.models[item.holder] if item.holder else None) for item in state.items.values()]
    ours = {
        item.name
        for item, holder in holders
        if holder and holder.side == me.side and aims.item_worth(state, holder, slug(item.name))
    }
    for item, holder in holders:
        if item.name in ours or not (worth := aims.item_worth(state, me, slug(item.name))):
            continue
        if holder is None:
            yield Lure.to(me, item, Gain(worth), gap=0)
        elif holder.playing:
            yield Lure.to(me, holder, Gain(worth * CHASE))


def _scaled(gain: Gain, share: float) -> Gain:
    return Gain(gain.vp * share, gain.about, gain.share * share)
