"""The referee's word: forms that set by hand whatever the rules keep track of. A sheet has an editor of its own."""

from collections.abc import Iterator
from dataclasses import replace

from timescoop.engine.blanks import flag, number, pick, picks, text
from timescoop.engine.errors import BadInput
from timescoop.engine.events import Event
from timescoop.engine.forms import Blank, Form, need_a_change
from timescoop.engine.game import Json
from timescoop.engine.names import plural
from timescoop.twilight.experience.ledger import Purse, earn, purse, spend
from timescoop.twilight.house import House
from timescoop.twilight.rules.swimming import endurance
from timescoop.twilight.rules.water import left
from timescoop.twilight.skills import INITIATIVE
from timescoop.twilight.state import ANY, TABLE, Character, State

UNTIED = "Any skill"


def forms(state: State) -> list[Form]:
    return [*(form for each in state.characters.values() for form in _forms_of(state, each)), state.house.form()]


def _names(*names: str) -> dict[str, str]:
    return {each: each for each in names}


def _forms_of(state: State, character: Character) -> Iterator[Form]:
    def form(kind: str, verb: str, *blanks: Blank) -> Form:
        group, id = "The party" if character.party else "Others", character.id
        return Form(id=f"{kind}/{id}", group=group, subject=character.name, verb=verb, blanks=list(blanks), about=id)

    pools = pick("pool", "To spend on", _names(UNTIED, INITIATIVE, *state.book.assets.held), UNTIED)
    yield form("points", "Give or take points", number("amount", "Points", 0, -99, 99), pools, text("why", "Reason"))
    if firearms := _names(*(each.name for each in character.sheet.weapons if each.is_firearm), *character.jammed):
        yield form("jams", "Jam or clear weapons", picks("jammed", "Jammed", firearms, character.jammed))
    if water := character.water:
        rest = number("left", "Endurance left", left(character, water), 0, endurance(character.sheet))
        yield form(
            "water", "Set the swim", rest, flag("dressed", "Dressed", water.dressed), flag("sunk", "Sunk", water.sunk)
        )


def amend(state: State, form: str, values: Json) -> list[Event]:
    need_a_change(values)
    if form == "house":
        state.house = state.house.model_copy(update=values)
        return [Event(TABLE, House.told(values))]
    kind, id = form.split("/")
    character = state.characters[id]
    told = {"points": _set_points, "jams": _set_jams, "water": _set_water}[kind](state, character, values)
    return [character.note(TABLE, f"{character.name} {told}.")]


def _set_points(state: State, character: Character, values: Json) -> str:
    amount, pool, why = values.get("amount", 0), values.get("pool", ANY), f"Referee: {values['why']}"
    held, noun = purse(state, character), f"{pool} point".strip()
    most = {**held.tied, ANY: held.fresh + held.saved, INITIATIVE: held.initiative}.get(pool, 0)
    if not amount or -amount > most:
        cause = f"{character.name} has {plural(most, noun)}, and the change is {amount}."
        raise BadInput(cause, "Give some, or take no more than there are.")
    if pool == ANY and amount < 0:
        saved = min(-amount, held.saved)
        spend(state, character, Purse(fresh=-amount - saved, saved=saved), why, TABLE)
    else:
        earn(state, character, amount, pool, why, TABLE)
    return f"{'gains' if amount > 0 else 'loses'} {plural(abs(amount), noun)}: {values['why'].rstrip('.')}"


def _set_jams(state: State, character: Character, values: Json) -> str:
    character.jammed = tuple(values["jammed"])
    return f"has a jammed {' and '.join(character.jammed)}" if character.jammed else "has no jammed weapon"


def _set_water(state: State, character: Character, values: Json) -> str:
    assert character.water
    water = replace(character.water, **{name: values[name] for name in ("dressed", "sunk") if name in values})
    water = character.water = replace(
        water, spent=endurance(character.sheet) - values.get("left", left(character, water))
    )
    where = "has sunk" if water.sunk else "is afloat"
    return f"{where}, {'dressed' if water.dressed else 'undressed'}, with {left(character, water)} endurance"
