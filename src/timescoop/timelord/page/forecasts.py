"""What one of the referee's moves would bring, before it is made."""

from collections.abc import Iterator
from fractions import Fraction

from timescoop.engine.events import REFEREE
from timescoop.engine.names import plural
from timescoop.engine.odds import Chance, chance, odds_of
from timescoop.timelord import moves, times
from timescoop.timelord.page.questions import Forecastable, Prospect
from timescoop.timelord.rules import abilities, arrivals, clock, hazards, health, perils, poison, referee, research
from timescoop.timelord.rules.difference import Sum, chance_of
from timescoop.timelord.rules.ground import ground
from timescoop.timelord.state import Character, State


def forecast(state: State, move: Forecastable) -> list[Prospect]:
    """A move that would be refused is refused here too."""
    referee.THE_REFEREE.rehearse(state, REFEREE, move)
    match move:
        case moves.Pass():
            return list(_time(state, move))
        case moves.Fall():
            return list(_fall(state, move))
        case moves.Hurt():
            victims = perils.living(state, move.who)
            return [_harm(state, each, perils.wounds_from(move), move.harm, armoured=move.armour) for each in victims]
        case moves.Dose():
            return [_poison(each, move) for each in perils.living(state, move.who)]
        case moves.Explode():
            return list(_blast(state, move))
        case moves.Research():
            return [_research(state, move)] if move.name else []
    sheet, number, made_up = arrivals.read_add(state, move)
    arms = ", ".join(each.name.lower() for each in sheet.weapons) or "no weapon"
    text = f"{number} \N{MULTIPLICATION SIGN} {sheet.name}: Strength {sheet.strength}, Control {sheet.control}, {arms}."
    if made_up:
        text += " No sheet has that name, so these are an ordinary person's numbers."
    return [Prospect(text=text)]


def _likely(text: str, p: Fraction, *, harmful: bool = True) -> Prospect:
    return Prospect(text=text, chance=Chance.of(p), harmful=harmful)


def _harm(state: State, victim: Character, wounds: Sum, harm: str, *, armoured: bool) -> Prospect:
    """The chance of the worst that could come of it."""
    spread = odds_of(lambda: health.land(state, victim, wounds, None, harm, armoured=armoured))
    taken = plural(wounds.total, "Wound")
    if victim.wounds + wounds.total > health.limits(state.house, victim.sheet).most:
        return _likely(f"{victim.name} {_dies(state, victim)} of {taken}.", chance(spread, bool))
    if victim.out:
        return _likely(f"{victim.name} takes {taken}.", chance(spread, bool))
    return _likely(f"{victim.name} is overcome by {taken}.", chance(spread, lambda effects: len(effects) > 1))


def _dies(state: State, victim: Character) -> str:
    return "regenerates, instead of dying" if health.will_regenerate(state, victim) else "dies"


def _fall(state: State, move: moves.Fall) -> Iterator[Prospect]:
    wounds = hazards.fall_wounds(move.metres, move.onto)
    yield Prospect(text=f"The fall is {plural(wounds.total, 'Wound')}: {wounds.parts}.")
    for victim in perils.living(state, move.who):
        if move.avoid and not victim.out:
            avoids = chance_of(abilities.total(state, victim, move.avoid).total, wounds.total)
            yield _likely(f"{victim.name} lands safely. Otherwise:", avoids, harmful=False)
        yield _harm(state, victim, wounds, "fall", armoured=False)


def _poison(victim: Character, move: moves.Dose) -> Prospect:
    overcomes = chance_of(move.poison.rating, poison.resistance(victim, move.poison).total)
    when = "at once" if move.poison.pace == "quick" else "at its peak"
    return _likely(f"{victim.name} is overcome {when}, for {plural(move.poison.rating, 'Wound')}.", overcomes)


def _blast(state: State, move: moves.Explode) -> Iterator[Prospect]:
    if move.by:
        layer = state.character(move.by)
        placed = chance_of(abilities.total(state, layer, "Explosives").total, move.difficulty)
        yield _likely(f"{layer.name}'s charge goes off.", placed, harmful=False)
    victims = hazards.caught(state, ground(state).area(move.area), move.wounds, (move.primary, move.secondary))
    yield from (_harm(state, each, wounds, hazards.BLAST, armoured=True) for each, wounds in victims)
    if not victims:
        yield Prospect(text="Nobody is in the blast.")


def _research(state: State, move: moves.Research) -> Prospect:
    worker = state.character(move.who)
    p = chance_of(research.total_for(state, worker, move).total, move.difficulty)
    takes = times.span(round(move.needs / p))
    text = f"{worker.name} makes progress in any 15 minutes, and should finish in about {takes}."
    return _likely(text, p, harmful=False)


def _time(state: State, move: moves.Pass) -> Iterator[Prospect]:
    until, resting = clock.next_due(state, move.turns), {each.id for each in state.several(move.rest)}
    turns = until - state.clock
    yield Prospect(text=f"It will be {times.time_of(until)}.")
    yield from (
        Prospect(text=f"Time stops there for “{each.title}”.") for each in state.notes.values() if each.due == until
    )
    for each in state.characters.values():
        if not each.dead:
            yield from _time_for(state, each, turns, resting=each.id in resting)


def _time_for(state: State, character: Character, turns: int, *, resting: bool) -> Iterator[Prospect]:
    name = character.name
    if character.airless is not None:
        yield Prospect(text=f"{name} has no air, and {_dies(state, character)}.", harmful=True)
    elif character.bleeding is not None:
        left = clock.turns_to_live(state, character)
        fate = _dies(state, character) if left <= turns else "would die"
        unless = ", unless Regenerative Powers work first" if character.sheet.special("Regenerative Powers") else ""
        yield Prospect(text=f"{name} is bleeding, and {fate} after {times.span(left)}{unless}.", harmful=True)
    elif resting and character.wounds:
        weeks = (turns + (character.rested if character.resting else 0)) // times.A_WEEK
        healed = min(character.wounds, weeks * health.recovery(character.sheet).total)
        does = f"heals {plural(healed, 'Wound')} in bed" if weeks else "rests, and heals after a full week"
        yield Prospect(text=f"{name} {does}.")
    if character.poisons:
        yield Prospect(text=f"{character.poisons[0].poison.name} goes on working on {name}.", harmful=True)
    if character.work and not resting and not character.out:
        yield Prospect(text=f"{name} works on {character.work.name}.")
