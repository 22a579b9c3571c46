"""A turn up to its Dice Pool: Prepare, Travel, and recruiting."""

from timescoop.challenge.cards import Deck
from timescoop.challenge.moves import Next, Recruit, Travel
from timescoop.challenge.rules.throws import lot
from timescoop.challenge.setup import CEILING, EARTH_FALLS, MOST_COMPANIONS
from timescoop.challenge.state import State, Stop, place_of
from timescoop.challenge.symbols import Symbol, in_order, tallied
from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.names import capital, key, listed, one_of, plural
from timescoop.engine.requests import Rule

# The excerpt has no board, so the Daleks' start and the choice of places are ours.
FIRST_DALEKS = 3
OFFERS = 2
_DECKS: dict[str, tuple[Deck, ...]] = {"earth": ("earth",), "alien": ("alien",), "anomaly": ("earth", "alien")}


def open_run(state: State) -> Rule[None]:
    wanted, on_earth = state.setup.request.daleks, 0
    for _ in range(FIRST_DALEKS if wanted is None else wanted):
        # No run is lost before it begins.
        open_to = [each for each in state.setup.box.locations if each.kind != "earth" or on_earth < EARTH_FALLS - 1]
        if not open_to:
            break
        places = {place_of(each, zone): each for each in open_to for zone in each.zones}
        place = yield from lot(list(places), "TD-RUN-daleks", "a Dalek marker")
        on_earth += places[place].kind == "earth"
        state.mark(place, state.markers.get(place, 0) + 1)
    state.phase = "prepare"


def go_on(state: State, move: Next) -> Rule[None]:
    state.phase = "prepare"
    yield from ()


def prepare(state: State) -> Rule[None]:
    """TD-REROLL-once: every icon is fresh. TD-RULING-16: tokens are kept, and lost dice return."""
    state.spent = state.dice = state.need = ()
    state.stop = state.outcome = None
    state.changed = False
    turn = state.won + state.lost + 1
    yield Event("TD-EXT-tokens", f"Turn {turn}.", {"kind": "turn", "turn": turn})
    gain = max(0, min(state.cards[state.doctor].tokens, CEILING - state.tokens))
    state.tokens += gain
    yield Event("TD-EXT-tokens", f"Prepare: {plural(gain, 'Sonic token')} gained, making {state.tokens}.")
    if state.mode == "advisor":
        state.phase = "naming"
        return
    box = state.setup.box
    for _ in range(min(OFFERS, len(box.locations), len(box.dilemmas))):
        state.offers += ((yield from _offer(state)),)
    state.phase = "travel"


def _offer(state: State) -> Rule[Stop]:
    box, rule = state.setup.box, "TD-RUN-travel"
    locations = [n for n in range(len(box.locations)) if all(stop.location != n for stop in state.offers)]
    dilemmas = [n for n in range(len(box.dilemmas)) if all(stop.dilemma != n for stop in state.offers)]
    zones = [(n, zone) for n in locations for zone in range(len(box.locations[n].zones))]
    location, zone = yield from lot(zones, rule, "a destination", lambda each: where(state, Stop(*each, 0)))
    dilemma = yield from lot(dilemmas, rule, "its Dilemma", lambda n: box.dilemmas[n].name)
    return Stop(location, zone, dilemma)


def where(state: State, stop: Stop) -> str:
    location, zone, _ = state.tiles(stop)
    return f"{location.name} ({zone.name})"


def challenge_at(state: State, stop: Stop) -> tuple[Symbol, ...]:
    """TD-EXT-challenge."""
    location, _, dilemma = state.tiles(stop)
    return in_order(location.symbols + dilemma.symbols)


def travel(state: State, move: Travel) -> Rule[None]:
    if move.to >= len(state.offers):
        raise IllegalMove("TD-RUN-travel", "No such place is on offer.", f"Pick from 0 to {len(state.offers) - 1}.")
    return _arrive(state, state.offers[move.to])


def _arrive(state: State, stop: Stop) -> Rule[None]:
    state.stop, state.offers = stop, ()
    yield Event("TD-RUN-travel", f"The TARDIS lands at {where(state, stop)}: {state.tiles(stop)[2].name}.")
    yield from face(state, challenge_at(state, stop))


def face(state: State, need: tuple[Symbol, ...]) -> Rule[None]:
    state.need = in_order(need)
    yield Event("TD-EXT-challenge", f"The Challenge is {tallied(state.need)}.")
    state.phase = "recruit" if decks(state) or named(state) else "pool"


def _free(state: State) -> list[str]:
    """The Companions who could join, if there is room (TD-EXT-companion-limit)."""
    if len(state.companions) >= MOST_COMPANIONS or state.mode == "single":
        return []
    return [name for name, card in state.cards.items() if card.kind == "companion" and name not in state.companions]


def decks(state: State) -> dict[Deck, list[str]]:
    """TD-EXT-recruit: the decks that may be drawn from here, and who is in them."""
    open_here = _DECKS[state.tiles(state.stop)[0].kind] if state.stop else ()
    found = {deck: [name for name in _free(state) if state.cards[name].deck == deck] for deck in open_here}
    return {deck: names for deck, names in found.items() if names}


def named(state: State) -> list[str]:
    """Those who can be asked for by name: by a Link, or at a real table whoever was drawn."""
    links = {key(name) for card in state.in_play for name in card.links}
    if state.mode == "advisor":
        return [name for name in _free(state) if state.cards[name].source != "invented"]
    return [name for name in _free(state) if key(name) in links]


def might_join(state: State, move: Recruit) -> list[str]:
    if move.deck:
        return decks(state)[move.deck]
    return [move.who] if move.who else []


def recruit(state: State, move: Recruit) -> Rule[None]:
    if move.who is None and move.deck is None:
        return _recruit(state, [], "")
    if move.deck is None and move.who:
        who = one_of(move.who, state.cards, "card")
        if who not in named(state):
            raise IllegalMove("TD-EXT-recruit", f"{who} cannot be fetched.", f"There is {listed(named(state), 'or')}.")
        return _recruit(state, [who], "")
    if move.who or move.deck is None or move.deck not in decks(state):
        fix = f"Draw from {listed((f'the {capital(deck)} deck' for deck in decks(state)), 'or')}, or recruit nobody."
        raise IllegalMove("TD-EXT-recruit", "That Companion cannot be recruited here.", fix)
    return _recruit(state, decks(state)[move.deck], f"the {capital(move.deck)} deck")


def _recruit(state: State, among: list[str], deck: str) -> Rule[None]:
    if among:
        who = yield from lot(among, "TD-EXT-recruit", deck)
        state.part_time = (who,)
        yield Event("TD-EXT-recruit", f"{who} joins as a Part-Time Companion.")
    else:
        yield Event("TD-EXT-recruit", "Nobody is recruited.")
    state.phase = "pool"
