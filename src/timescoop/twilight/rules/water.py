"""Keeping count for someone who is in the water."""

from dataclasses import replace

from timescoop.engine.errors import IllegalMove
from timescoop.engine.names import plural
from timescoop.engine.requests import Rule
from timescoop.twilight import moves
from timescoop.twilight.rules.swimming import endurance, metres, stroke
from timescoop.twilight.state import Character, State, Water


def left(character: Character, water: Water) -> int:
    return max(0, endurance(character.sheet) - water.spent)


def swim(state: State, seat: str, move: moves.Swim) -> Rule[None]:
    character = state.character(move.who)
    water, name = character.water, character.name
    if water is None:
        raise IllegalMove(
            "TW-SWIM-sink", f"{name} is not in the water.", "The referee calls for a roll to float first."
        )
    if water.sunk and (move.pace or seat == character.player):
        raise IllegalMove("TW-SWIM-sink", f"{name} has sunk.", "The referee says whether anyone pulls them out.")
    if move.pace is None:
        character.water = None
        yield character.note("TW-SWIM-sink", f"{name} is out of the water.")
        return
    at = stroke(state.house, character.sheet, move.pace, dressed=water.dressed)
    lasts = at.minutes(left(character, water))
    minutes = move.minutes if lasts is None else min(move.minutes, lasts)
    spent, gone = water.spent + at.cost * minutes, float(at.metres * minutes)
    # TW-RULING-23: whoever cannot pay for the next minute sinks.
    water = replace(
        water, sunk=minutes < move.minutes, spent=spent, minutes=water.minutes + minutes, metres=water.metres + gone
    )
    character.water = water
    if minutes:
        floats = move.pace == "float"
        did = "floats" if floats else f"swims {metres(gone)}"
        text = f"{name} {did} for {plural(minutes, 'minute')}, and has {left(character, water)} endurance left."
        yield character.note("TW-SWIM-float-cost" if floats else "TW-SWIM-cost", text)
    if water.sunk:
        yield character.note("TW-SWIM-sink", f"{name} can go on no longer, and sinks.", "harm")
