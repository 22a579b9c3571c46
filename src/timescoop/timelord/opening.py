"""Beginning a campaign, from nothing or from an adventure."""

from timescoop.campaign.players import seat_for
from timescoop.campaign.state import fresh_id
from timescoop.engine.names import find
from timescoop.timelord.library import Library, built_in_library
from timescoop.timelord.rules.arrivals import bring_in
from timescoop.timelord.rules.sight import uncover
from timescoop.timelord.schema.adventure import NINE_IN_THE_MORNING, Adventure, Request, Setup
from timescoop.timelord.schema.scene import Scene
from timescoop.timelord.state import State


def prepare(library: Library, request: Request) -> Setup:
    adventure = None
    if request.adventure:
        by_title = {each.name: each for each in library.adventures.values()}
        adventure = find(request.adventure, by_title | library.adventures, "adventure")
    cast = library.cast | {each.name: each for each in (adventure.characters if adventure else ())}
    named = [each.character for each in request.party]
    named += [part.like for scene in (adventure.scenes if adventure else ()) for part in scene.cast]
    # The user's own are kept too, as they may be brought in later.
    built_in = built_in_library().cast
    named += [name for name in library.cast if name not in built_in]
    return Setup(
        name=request.name or (adventure.name if adventure else "A TIME LORD campaign"),
        party=request.party,
        sheets={name: find(name, cast, "ready-made character") for name in named},
        adventure=adventure,
        house=request.house,
    )


def without_secrets(setup: Setup) -> Setup:
    sheets = {each.character: setup.sheets[each.character] for each in setup.party if each.player}
    party = tuple(each for each in setup.party if each.player)
    return Setup(name=setup.name, party=party, sheets=sheets, house=setup.house)


def start(setup: Setup) -> State:
    state = State(setup.name, setup.house, NINE_IN_THE_MORNING, scene="", scenes={})
    state.cast = {sheet.name: sheet for sheet in setup.sheets.values()}
    if setup.adventure:
        _lay_out(state, setup, setup.adventure)
    else:
        state.scenes["the-first-scene"] = Scene(name="The first scene")
    state.scene = next(iter(state.scenes))
    waiting, state.characters = state.characters, {}
    for member in setup.party:
        (character,) = bring_in(state, setup.sheets[member.character], 1, state.scene, None, "party")
        character.shown = "known"
        if member.player:
            character.player = seat_for(state, member.player)
            uncover(state, character.area)
    # The party is listed first.
    for each in waiting.values():
        each.id = fresh_id(each.id, state.characters)
        state.characters[each.id] = each
    return state


def _lay_out(state: State, setup: Setup, adventure: Adventure) -> None:
    state.clock = adventure.clock
    state.cast |= {sheet.name: sheet for sheet in adventure.characters}
    for note in adventure.notes:
        state.notes[fresh_id(note.title, state.notes)] = note
    for chapter in adventure.scenes:
        id = fresh_id(chapter.name, state.scenes)
        state.scenes[id] = Scene(**{name: getattr(chapter, name) for name in Scene.model_fields})
        for part in chapter.cast:
            sheet = setup.sheets[part.like]
            for each in bring_in(state, sheet.but(name=part.name or sheet.name), part.count, id, part.area, part.side):
                each.shown, each.secret = part.shown, part.secret
