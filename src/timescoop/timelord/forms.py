"""The referee's word: forms that set by hand whatever the rules keep track of."""

from collections.abc import Iterator
from dataclasses import replace

from timescoop.engine.blanks import flag, number, pick
from timescoop.engine.errors import BadInput
from timescoop.engine.events import Event
from timescoop.engine.forms import Blank, Form
from timescoop.engine.game import Json
from timescoop.timelord.rules import loads
from timescoop.timelord.rules.arrivals import TABLE
from timescoop.timelord.rules.clock import A_DAY, AN_HOUR, time_of
from timescoop.timelord.rules.health import is_serious, limits
from timescoop.timelord.rules.sight import about
from timescoop.timelord.rules.tidying import tidy
from timescoop.timelord.schema.adventure import House
from timescoop.timelord.schema.gear import Weapon
from timescoop.timelord.secrets import is_open
from timescoop.timelord.state import Character, State

NOBODY, IN_HAND = "nobody at all", "in hand"


def forms(state: State) -> list[Form]:
    day, turn = divmod(state.clock, A_DAY)
    time = [
        number("day", "Day", day + 1, 1, 100_000),
        number("hour", "Hour", turn // AN_HOUR, 0, 23),
        pick("minute", "Minute", {each: each for each in ("00", "15", "30", "45")}, f"{turn % AN_HOUR * 15:02}"),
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

    beside = {each.id: each.name for each in state.here() if each.area == character.area and each is not character}
    blanks = [
        number("wounds", "Wounds", character.wounds, 0, 200),
        pick(
            "state",
            "State",
            {each: each.title() for each in ("conscious", "unconscious", "dead")},
            _state_of(character),
        ),
        flag("bleeding", "Bleeding", character.bleeding is not None),
        flag("aided", "Has had First Aid", character.aided),
        *[flag("poisoned", "Poisoned", True)] * bool(character.poisons),
        *[flag("here", "In the scene", True)] * (character.scene == state.scene),
    ]
    if character.scene == state.scene and beside:
        blanks.append(pick("holding", "Holding", {NOBODY: "Nobody"} | beside, character.holding or NOBODY))
    yield form(f"condition/{character.id}", "Set the condition", blanks)
    for index, weapon in enumerate(character.sheet.weapons):
        load = loads.load_of(character, weapon)
        places = {each: each.capitalize() for each in (IN_HAND, "dropped", "thrown", "broken")}
        blanks = [pick("lost", "It is", places, load.lost or IN_HAND)]
        blanks += [number("shots", "Shots left", max(0, weapon.shots - load.spent), 0, weapon.shots)] * bool(
            weapon.shots
        )
        blanks += [number("spares", "Spare magazines", max(0, weapon.spares - load.swaps), 0, weapon.spares)] * bool(
            weapon.spares
        )
        yield form(f"weapon/{character.id}/{index}", f"Set the {weapon.name.lower()}", blanks)


def _state_of(character: Character) -> str:
    return "dead" if character.dead else "unconscious" if character.out else "conscious"


def amend(state: State, form: str, values: Json) -> list[Event]:
    if not values:
        raise BadInput("Nothing would change.", "Give another value.")
    kind, *rest = form.split("/")
    if kind == "clock":
        day, turn = divmod(state.clock, A_DAY)
        hour, minute = values.get("hour", turn // AN_HOUR), int(values.get("minute", turn % AN_HOUR * 15))
        was, state.clock = state.clock, (values.get("day", day + 1) - 1) * A_DAY + hour * AN_HOUR + minute // 15
        # No time has passed for anyone's body.
        for each in state.characters.values():
            each.medicine_at = None if each.medicine_at is None else each.medicine_at + state.clock - was
        line = Event(TABLE, f"The clock is set to {time_of(state.clock)}.")
    elif kind == "house":
        state.house = state.house.model_copy(update=values)
        line = Event(TABLE, House.told(values))
    else:
        character = state.characters[rest[0]]
        line = (
            _set_weapon(state, character, character.sheet.weapons[int(rest[1])], values)
            if rest[1:]
            else _set_condition(state, character, values)
        )
    return [line, *(each for each in tidy(state) if isinstance(each, Event))]


def _set_condition(state: State, character: Character, values: Json) -> Event:
    line, was_serious = about(state, character, TABLE, "", "harm"), is_serious(state, character)
    character.wounds = values.get("wounds", character.wounds)
    if "state" in values:
        character.out, character.dead = values["state"] != "conscious", values["state"] == "dead"
        character.regenerating = False
        if not character.dead and character.wounds > (most := limits(state.house, character.sheet)[1]):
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
    line = about(
        state,
        character,
        TABLE,
        f"{character.name}'s {weapon.name.lower()}: {loads.standing(character, weapon) or IN_HAND}.",
    )
    return line if is_open(character) else replace(line, seen_by=())
