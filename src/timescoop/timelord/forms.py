"""The referee's word: forms that set by hand whatever the rules keep track of."""

from collections.abc import Iterator
from dataclasses import replace

from timescoop.engine.blanks import flag, number, pick
from timescoop.engine.errors import BadInput
from timescoop.engine.events import Event
from timescoop.engine.forms import Blank, Form, need_a_change
from timescoop.engine.game import Json
from timescoop.timelord.rules import loads
from timescoop.timelord.rules.arrivals import TABLE
from timescoop.timelord.rules.health import is_serious, limits
from timescoop.timelord.rules.sight import about
from timescoop.timelord.rules.tidying import tidy
from timescoop.timelord.schema.adventure import House
from timescoop.timelord.schema.gear import Weapon
from timescoop.timelord.secrets import is_open
from timescoop.timelord.state import Character, State
from timescoop.timelord.times import clock_at, day_and_time, time_of

NOBODY, IN_HAND = "nobody at all", "in hand"


def forms(state: State) -> list[Form]:
    day, hour, minute = day_and_time(state.clock)
    time = [
        number("day", "Day", day, 1, 100_000),
        number("hour", "Hour", hour, 0, 23),
        pick("minute", "Minute", {each: each for each in ("00", "15", "30", "45")}, f"{minute:02}"),
    ]
    return [
        *(form for each in state.characters.values() for form in _forms_of(state, each)),
        Form(id="clock", group="The campaign", subject="The clock", verb="Set it, with no effects", blanks=time),
        state.house.form(),
    ]


def _forms_of(state: State, character: Character) -> Iterator[Form]:
    def form(id: str, verb: str, blanks: list[Blank]) -> Form:
        group = "In the scene" if character.scene == state.scene else "Elsewhere"
        return Form(id=id, group=group, subject=character.name, verb=verb, blanks=blanks, about=character.id)

    yield form(f"condition/{character.id}", "Set the condition", list(_condition_blanks(state, character)))
    for index, weapon in enumerate(character.sheet.weapons):
        blanks = list(_weapon_blanks(character, weapon))
        yield form(f"weapon/{character.id}/{index}", f"Set the {weapon.name.lower()}", blanks)


def _condition_blanks(state: State, character: Character) -> Iterator[Blank]:
    yield number("wounds", "Wounds", character.wounds, 0, 200)
    states = {each: each.title() for each in ("conscious", "unconscious", "dead")}
    yield pick("state", "State", states, _state_of(character))
    yield flag("bleeding", "Bleeding", character.bleeding is not None)
    yield flag("aided", "Has had First Aid", character.aided)
    if character.poisons:
        yield flag("poisoned", "Poisoned", True)
    if character.scene == state.scene:
        yield flag("here", "In the scene", True)
        beside = {each.id: each.name for each in state.here() if each.area == character.area and each is not character}
        if beside:
            yield pick("holding", "Holding", {NOBODY: "Nobody"} | beside, character.holding or NOBODY)


def _weapon_blanks(character: Character, weapon: Weapon) -> Iterator[Blank]:
    load = loads.load_of(character, weapon)
    places = {each: each.capitalize() for each in (IN_HAND, "dropped", "thrown", "broken")}
    yield pick("lost", "It is", places, load.lost or IN_HAND)
    if weapon.shots:
        yield number("shots", "Shots left", max(0, weapon.shots - load.spent), 0, weapon.shots)
    if weapon.spares:
        yield number("spares", "Spare magazines", max(0, weapon.spares - load.swaps), 0, weapon.spares)


def _state_of(character: Character) -> str:
    if character.dead:
        return "dead"
    return "unconscious" if character.out else "conscious"


def amend(state: State, form: str, values: Json) -> list[Event]:
    need_a_change(values)
    match form.split("/"):
        case ["condition", id]:
            line = _set_condition(state, state.characters[id], values)
        case ["weapon", id, index]:
            line = _set_weapon(state, state.characters[id], state.characters[id].sheet.weapons[int(index)], values)
        case ["clock"]:
            line = _set_clock(state, values)
        case _:
            state.house = state.house.model_copy(update=values)
            line = Event(TABLE, House.told(values))
    return [line, *(each for each in tidy(state) if isinstance(each, Event))]


def _set_clock(state: State, values: Json) -> Event:
    day, hour, minute = day_and_time(state.clock)
    clock = clock_at(values.get("day", day), values.get("hour", hour), int(values.get("minute", minute)))
    # No time has passed for anyone's body.
    for each in state.characters.values():
        if each.medicine_at is not None:
            each.medicine_at += clock - state.clock
    state.clock = clock
    return Event(TABLE, f"The clock is set to {time_of(clock)}.")


def _set_condition(state: State, character: Character, values: Json) -> Event:
    line, was_serious = about(state, character, TABLE, "", "harm"), is_serious(state, character)
    character.wounds = values.get("wounds", character.wounds)
    if "state" in values:
        character.out, character.dead = values["state"] != "conscious", values["state"] == "dead"
        character.regenerating = False
        if not character.dead and character.wounds > (most := limits(state.house, character.sheet).most):
            raise BadInput(
                f"{character.name} cannot live with {character.wounds} Wounds.", f"Lower them to {most} or less."
            )
    serious = is_serious(state, character) and not character.dead
    if values.get("bleeding") and not serious:
        raise BadInput("Only the living and seriously wounded bleed.", "Give more Wounds first.")
    bleeds = serious and values.get("bleeding", character.bleeding is not None or not was_serious)
    character.bleeding = (character.bleeding or 0) if bleeds else None
    character.aided = values.get("aided", character.aided)
    if "poisoned" in values or character.dead:
        character.poisons = ()
    if character.dead:
        character.airless = character.work = None
    if "holding" in values:
        character.holding = None if values["holding"] == NOBODY else values["holding"]
    if "here" in values:
        character.scene, character.area = None, ""
    told = {
        "wounds": f"has Wounds {character.wounds}",
        "state": f"is {_state_of(character)}",
        "bleeding": "is bleeding" if bleeds else "is not bleeding",
        "aided": "has had First Aid" if character.aided else "may have First Aid again",
        "poisoned": "is free of poison",
        "holding": "has someone held" if character.holding else "holds nobody",
        "here": "leaves the scene",
    }
    return replace(line, text=f"{character.name} {', and '.join(told[name] for name in values)}.")


def _set_weapon(state: State, character: Character, weapon: Weapon, values: Json) -> Event:
    load = loads.load_of(character, weapon)
    if "lost" in values:
        lost = None if values["lost"] == IN_HAND else values["lost"]
        load = replace(load, lost=lost, lies=character.area if lost == "dropped" else None)
    if "shots" in values:
        load = replace(load, spent=weapon.shots - values["shots"], loading=0)
    if "spares" in values:
        load = replace(load, swaps=weapon.spares - values["spares"])
    loads.set_load(character, weapon, load)
    text = f"{character.name}'s {weapon.name.lower()}: {loads.standing(character, weapon) or IN_HAND}."
    line = about(state, character, TABLE, text)
    return line if is_open(character) else replace(line, seen_by=())
