"""Whatever is thrown or fired at an area, to explode there (TL-RULING-15)."""

from dataclasses import replace

from timescoop.engine.events import Event
from timescoop.engine.requests import Rule, either
from timescoop.timelord.plans import Plan
from timescoop.timelord.rules import arms
from timescoop.timelord.rules.attacks import HIT_OR_MISS, Effects, hindered
from timescoop.timelord.rules.difference import Sum, beat, result_of, roll_for
from timescoop.timelord.rules.ground import ground
from timescoop.timelord.rules.hazards import BLAST, bang, caught
from timescoop.timelord.rules.health import land
from timescoop.timelord.rules.sight import concerning, open_label
from timescoop.timelord.state import Character, Effect, Live, State, fight_of


def lob(state: State, thrower: Character, plan: Plan) -> Rule[tuple[str, bool]]:
    """Where it lands, and whether it fizzes there for a turn. It changes nothing."""
    areas, aimed = ground(state), plan.area or ""
    throwing = arms.best_of(thrower.sheet, arms.control(thrower.sheet), "Thrown Weapons")
    use = None if plan.do == "throw-back" else arms.use_named(thrower, plan.use)
    skill, line = use.attack if use else throwing, areas.line(thrower.area, aimed)
    against = Sum((areas.areas[aimed].size, "the area's Size", "TL-GRENADE-throw"))
    against = hindered(state, thrower, against.plus(len(line) - 1, "range", "TL-DEFENCE-range"))
    gap, why = against.total - skill.total, f"{thrower.name} to land it in {open_label(state, aimed)}"
    if gap < 0:
        yield from beat(skill, against, "TL-GRENADE-throw", why, HIT_OR_MISS)
        return aimed, False
    says = either(*HIT_OR_MISS)
    roll = roll_for(skill, against, "TL-GRENADE-throw", why, result_of, lambda result: says(result > gap))
    result: int = yield replace(roll, worth=lambda result: result > gap)
    # TL-GRENADE-scatter
    missed = result <= gap
    long = 1 - result if missed else 0
    lands = areas.beyond(thrower.area, aimed) if long > 0 else line[max(0, len(line) - 1 + long)]
    if long:
        text = f"It goes {'long' if long > 0 else 'short'}, and lands in {open_label(state, lands)}."
        yield Event("TL-GRENADE-scatter", text)
    # Neither a shell nor a grenade that is already fizzing can be late.
    narrowly, has_fuse = missed and not long, use is not None and use.weapon.kind == "grenade"
    if narrowly and not has_fuse:
        yield Event("TL-GRENADE-scatter", f"It misses so narrowly that it still lands in {open_label(state, lands)}.")
    return lands, narrowly and has_fuse


def throw(state: State, thrower: Character, plan: Plan) -> Rule[Effects]:
    fight = fight_of(state)
    use = arms.use_named(thrower, plan.use)
    area, delayed = yield from lob(state, thrower, plan)
    weapon = use.weapon
    name = weapon.name if weapon.kind == "grenade" else "Shell"
    live = Live(name, area, use.wounds, fight.turn + 1, weapon.harm, weapon.poison)
    if not delayed:
        return (yield from burst(state, live))
    fight.grenades.append(live)
    text = f"It lands in {open_label(state, area)}, and will explode as the next turn ends."
    yield Event("TL-GRENADE-delay", text, {"kind": "harm"})
    return ()


def throw_back(state: State, thrower: Character, plan: Plan) -> Rule[Effects]:
    fight = fight_of(state)
    live = next(each for each in fight.grenades if each.area == thrower.area and each.turn <= fight.turn)
    area, _ = yield from lob(state, thrower, plan)
    fight.grenades[fight.grenades.index(live)] = replace(live, area=area)
    return ()


def burst(state: State, live: Live) -> Rule[Effects]:
    yield bang(state, live.area, f"The {live.name.lower()}")
    effects: Effects = ()
    for victim, wounds in caught(state, live.area, live.wounds):
        effects += (Effect("hit", victim.id),)
        harm = land(state, victim, wounds, None, live.harm or BLAST, poison=live.poison)
        effects += yield from concerning(state, victim, harm)
    return effects
