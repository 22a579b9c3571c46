"""Moving in an action turn: for free, or by a dash."""

from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.requests import Rule
from timescoop.timelord import stock
from timescoop.timelord.rules.difference import Sum, beat
from timescoop.timelord.rules.ground import Route, ground
from timescoop.timelord.rules.sight import about, concerning, is_seen, known_ground, open_label
from timescoop.timelord.schema.sheet import Sheet
from timescoop.timelord.state import Character, State, fight_of


def own_move(sheet: Sheet) -> Sum:
    heavy = sheet.move > 0 and any(each.covers == "full" and not each.light for each in sheet.armour)
    move = Sum((sheet.move, "Move", "TL-MOVE-free"))
    return move.plus(-1, "full armour", "TL-ARMOUR-slows") if heavy else move


def base_move(mover: Character) -> Sum:
    if mover.mount is None:
        return own_move(mover.sheet)
    return Sum((stock.table("mounts")[mover.mount]["move"], f"the {mover.mount}'s Move", "TL-MOVE-vehicle"))


def pace(state: State, mover: Character, route: Route) -> Sum:
    """Move, with the special ability that suits the way."""
    if mover.mount:
        skill, rule = stock.table("mounts")[mover.mount]["skill"], "TL-MOVE-vehicle"
    else:
        areas = ground(state).areas
        wet = any(areas[id].terrain == "water" for id in route)
        skill, rule = "Swimming" if wet else "Running", "TL-MOVE-special"
    return base_move(mover).plus(mover.sheet.special(skill), skill, rule)


def way_to(state: State, mover: Character, area: str) -> tuple[int, Route]:
    way = known_ground(state, mover).routes(mover, mover.area).get(area)
    if way is None:
        # The referee may have rubbed the area out since the move was declared.
        where = ground(state).label(area) if area in ground(state).areas else "there"
        cause = f"{mover.name} knows no way to {where}."
        raise IllegalMove("TL-MOVE-terrain", cause, "Pick another area.")
    return way


def is_free(state: State, mover: Character, cost: int, route: Route) -> bool:
    """Whether the move leaves an action (TL-MOVE-free, TL-RULING-6)."""
    move = base_move(mover) if state.house.running_takes_the_action else pace(state, mover, route)
    return not route or cost < move.total


def can_close(state: State, mover: Character, area: str) -> bool:
    way = known_ground(state, mover).routes(mover, mover.area).get(area)
    return way is not None and is_free(state, mover, *way)


def within(state: State, mover: Character, route: Route, move: int) -> Route:
    """As much of a route as needs no roll."""
    for index, area in enumerate(route):
        move -= ground(state).cost(mover, area) or 0
        if move <= 0:
            return route[:index]
    return route


def walk(state: State, mover: Character, route: Route) -> Rule[None]:
    fight = fight_of(state)
    was_seen = is_seen(state, mover)
    fight.paths[mover.id] = (mover.area, *route)
    if route:
        if mover.cover:
            fight.left_cover[mover.id] = mover.cover
        mover.area, mover.cover = route[-1], None
        line = about(state, mover, "TL-MOVE-free", f"{mover.name} moves to {open_label(state, mover.area)}.", "move")
        yield Event(line.rule, line.text, line.facts) if was_seen else line


def dash_test(state: State, mover: Character, area: str) -> Rule[bool]:
    cost, route = way_to(state, mover, area)
    going = Sum((cost, "the going", "TL-MOVE-terrain"))
    return beat(pace(state, mover, route), going, "TL-MOVE-dash", f"{mover.name} dashes", ("made it", "a stumble"))


def dash(state: State, mover: Character, area: str) -> Rule[None]:
    _, route = way_to(state, mover, area)
    if not (yield from concerning(state, mover, dash_test(state, mover, area))):
        # TL-MOVE-stumble
        route = within(state, mover, route, pace(state, mover, route).total)
    yield from walk(state, mover, route)
