"""What a referee may change."""

from timescoop.challenge.rules.outcome import on_earth
from timescoop.challenge.setup import EARTH_FALLS, MARKERS
from timescoop.challenge.state import State, place_of
from timescoop.challenge.symbols import MOST_TOKENS
from timescoop.engine.blanks import number
from timescoop.engine.errors import BadInput
from timescoop.engine.events import Event
from timescoop.engine.forms import Form, need_a_change
from timescoop.engine.game import Json
from timescoop.engine.match import TABLE_RULE
from timescoop.engine.names import plural


def forms(state: State) -> list[Form]:
    stock = [
        number("tokens", "Sonic tokens", state.tokens, 0, MOST_TOKENS),
        number("hand", "Cards in the hand", state.hand, 0, MOST_TOKENS),
    ]
    found = [Form(id="stock", group="The Doctor", subject=state.doctor, verb="Tokens and cards", blanks=stock)]
    places = [place_of(each, zone) for each in state.setup.box.locations for zone in each.zones]
    for place in dict.fromkeys(places):
        count = number("count", "Dalek markers", state.markers.get(place, 0), 0, MARKERS)
        found.append(Form(id=f"markers/{place}", group="Daleks", subject=place, verb="Markers", blanks=[count]))
    return found


def amend(state: State, form: str, values: Json) -> list[Event]:
    need_a_change(values)
    if form == "stock":
        state.tokens, state.hand = values.get("tokens", state.tokens), values.get("hand", state.hand)
        return [Event(TABLE_RULE, f"The Doctor has {plural(state.tokens, 'token')} and {plural(state.hand, 'card')}.")]
    place = form.removeprefix("markers/")
    state.mark(place, values["count"])
    if sum(state.markers.values()) > MARKERS or on_earth(state) >= EARTH_FALLS:
        raise BadInput("With so many markers the Daleks would have won.", "Take one away elsewhere, or end the game.")
    return [Event(TABLE_RULE, f"{place} has {plural(values['count'], 'Dalek marker')}.")]
