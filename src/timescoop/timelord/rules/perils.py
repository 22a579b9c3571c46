"""The referee's moves that bring harm, or let time pass."""

from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.names import plural
from timescoop.engine.requests import Rule
from timescoop.timelord import moves
from timescoop.timelord.rules import abilities, calls, clock, hazards, health, poison
from timescoop.timelord.rules.difference import Sum, difficulty_of
from timescoop.timelord.rules.ground import ground
from timescoop.timelord.rules.sight import about, open_label
from timescoop.timelord.state import Called, Character, Sequel, State


def living(state: State, who: tuple[str, ...]) -> list[Character]:
    found = state.several(who)
    if all(each.dead or each.regenerating for each in found):
        raise IllegalMove("TL-HEALTH-final", f"{found[0].name} is past any harm.", "Pick someone else.")
    return [each for each in found if not (each.dead or each.regenerating)]


def wounds_from(move: moves.Hurt) -> Sum:
    return Sum((move.wounds, "Wounds", "TL-WOUND-record"))


def hurt(state: State, seat: str, move: moves.Hurt) -> Rule[None]:
    for victim in living(state, move.who):
        yield from health.hurt(state, victim, wounds_from(move), move.harm, armoured=move.armour)


def fall(state: State, seat: str, move: moves.Fall) -> Rule[None]:
    wounds = hazards.fall_wounds(move.metres, move.onto)
    victims = living(state, move.who)
    # Any refusal must come before the first die.
    saves = {each.id: _save(state, each, move.avoid, wounds.total) for each in victims if move.avoid and not each.out}
    for victim in victims:
        text = f"{victim.name} falls {move.metres:g} m, for {plural(wounds.total, 'Wound')} ({wounds.parts})."
        yield about(state, victim, "TL-FALL-wounds", text)
        if victim.id in saves:
            yield from calls.open_call(state, victim, saves[victim.id])
        else:
            yield from hazards.hit_the_ground(state, victim, wounds.total)


def _save(state: State, victim: Character, ability: str, wounds: int) -> Called:
    calls.need_free(state, victim)
    name, _ = abilities.ability_named(ability, list(state.characters.values()))
    total, difficulty = abilities.total(state, victim, name), ((wounds, "Wounds", "TL-FALL-avoid"),)
    return Called(name, total.terms, difficulty, "to land safely", sequel=Sequel("fall", wounds=wounds))


def dose(state: State, seat: str, move: moves.Dose) -> Rule[None]:
    for victim in living(state, move.who):
        yield from poison.dose(state, victim, move.poison, secret=move.secret)


def air(state: State, seat: str, move: moves.Air) -> Rule[None]:
    for victim in living(state, move.who):
        if move.airless == (victim.airless is None):
            victim.airless = 0 if move.airless else None
            text = f"{victim.name} {'has no air' if move.airless else 'can breathe again'}."
            yield about(state, victim, "TL-AIR-test", text, "harm" if move.airless else "heal")


def explode(state: State, seat: str, move: moves.Explode) -> Rule[None]:
    area, zones = ground(state).area(move.area), (move.primary, move.secondary)
    if move.by is None:
        return hazards.explode(state, area, move.wounds, zones)
    # TL-BLAST-placed
    layer = state.character(move.by)
    health.need_awake(layer)
    total, sequel = abilities.total(state, layer, "Explosives"), Sequel("charge", area, move.wounds, zones)
    why = f"a charge in {open_label(state, area)}"
    call = Called("Explosives", total.terms, difficulty_of(move.difficulty).terms, why, sequel=sequel)
    return calls.open_call(state, layer, call, waits=True)


def pass_time(state: State, seat: str, move: moves.Pass) -> Rule[None]:
    clock.need_peace(state, "Letting time pass")
    state.calls = {id: call for id, call in state.calls.items() if not call.done}
    return clock.pass_time(state, move.turns, {each.id for each in state.several(move.rest)})


def moment(state: State, seat: str, move: moves.Moment) -> Rule[None]:
    clock.need_peace(state, "Letting a moment pass")
    yield Event("TL-TURN-kinds", "An action turn passes.", {"kind": "turn"})
    yield from clock.end_action_turn(state)
