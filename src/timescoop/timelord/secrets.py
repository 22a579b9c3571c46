"""The campaign without what a seat may not know. Only what is named here is passed on."""

from dataclasses import replace

from timescoop.campaign.state import copied
from timescoop.engine.events import REFEREE
from timescoop.timelord.memo import per_object
from timescoop.timelord.plans import Plan
from timescoop.timelord.rules.ground import ground
from timescoop.timelord.rules.sight import is_seen, open_scene
from timescoop.timelord.schema.scene import Note
from timescoop.timelord.schema.sheet import Sheet
from timescoop.timelord.state import Called, Character, Fight, State

_PLAIN_TO_SEE = (
    *("side", "shown", "scene", "area", "wounds", "out", "fell", "dead", "regenerating"),
    *("bleeding", "aided", "medicine_at", "cover", "mount", "holding"),
)


def view(state: State, seat: str) -> State:
    if seat == REFEREE:
        return state
    seen = State(
        state.name, state.house, state.clock, state.scene, {state.scene: open_scene(state.scenes[state.scene])}
    )
    seen.players = state.players.copy()
    seen.characters = {id: _character(state, each) for id, each in state.characters.items() if is_seen(state, each)}
    for each in seen.characters.values():
        each.holding = each.holding if each.holding in seen.characters else None
    # TL-SPECIAL-detective
    remembers = any(each.player == seat and is_detective(each) for each in seen.characters.values())
    seen.notes = {id: note for id, each in state.notes.items() if (note := _note(each, remembers))}
    seen.calls = {id: _call(seen, call) for id, call in state.calls.items() if id in seen.characters}
    seen.fight = state.fight and _fight(seen, state.fight, seat)
    return seen


def is_detective(character: Character) -> bool:
    return not character.dead and character.sheet.special("Detective Powers") > 0


def is_open(character: Character) -> bool:
    """Whether the players may read its sheet."""
    return character.player is not None or character.shown == "known"


@per_object
def _looks(sheet: Sheet) -> Sheet:
    return Sheet(name=sheet.name, role=sheet.role, size=sheet.size, shield=sheet.shield)


def _character(state: State, character: Character) -> Character:
    if not is_open(character):
        return Character(
            character.id, _looks(character.sheet), **{name: getattr(character, name) for name in _PLAIN_TO_SEE}
        )
    seen = copied(character)
    seen.secret, seen.work = "", character.work if character.player else None
    seen.poisons = tuple(each for each in character.poisons if not each.secret)
    hidden = {id for id, area in ground(state).areas.items() if area.hidden}
    seen.loads = {name: replace(load, lies="") if load.lies in hidden else load for name, load in seen.loads.items()}
    if character.scene != state.scene:
        seen.scene, seen.area = None, ""
    return seen


def _note(note: Note, remembers: bool) -> Note | None:
    if note.readers == "clue" and note.told and remembers:
        return note.model_copy(update={"due": None})
    return note if note.readers == "everyone" else None


def _call(seen: State, call: Called) -> Called:
    sequel = call.sequel
    known = (*seen.characters, *ground(seen).areas)
    if sequel and sequel.kind in ("first-aid", "medicine", "charge") and sequel.subject not in known:
        call = replace(call, sequel=None)
    return replace(call, difficulty=(), success=None) if call.hidden else call


def _fight(seen: State, fight: Fight, seat: str) -> Fight:
    characters, areas = seen.characters, ground(seen).areas

    def known(ids: list[str]) -> list[str]:
        return [id for id in ids if id in characters]

    def plans(everyones: dict[str, Plan], *, own: bool) -> dict[str, Plan]:
        ids = [id for id in known(list(everyones)) if not own or characters[id].player == seat]
        return {id: _plan(seen, everyones[id]) for id in ids}

    return Fight(
        turn=fight.turn,
        ready=fight.ready,
        revealed=fight.revealed,
        plans=plans(fight.plans, own=not fight.revealed),
        last=plans(fight.last, own=True),
        said={id: text for id, text in fight.said.items() if id in characters},
        paths={
            id: tuple(filter(areas.__contains__, path)) or (characters[id].area,)
            for id, path in fight.paths.items()
            if id in characters
        },
        speeds={id: speed for id, speed in fight.speeds.items() if id in characters},
        pace=fight.pace,
        declared=[id for id in known(fight.declared) if characters[id].player],
        due=known(fight.due),
        acted=known(fight.acted),
        late=known(fight.late),
        struck=known(fight.struck),
        unseen=known(fight.unseen),
        surprised=known(fight.surprised),
        effects=[
            each
            for each in fight.effects
            if each.who in characters and (each.kind != "hold" or each.what in characters)
        ],
        grenades=[each for each in fight.grenades if each.area in areas],
    )


def _plan(seen: State, plan: Plan) -> Plan:
    areas = ground(seen).areas
    return replace(
        plan,
        target=plan.target if plan.target in seen.characters else None,
        guard=plan.guard if plan.guard in seen.characters else None,
        area=plan.area if plan.area in areas else None,
        to=plan.to if plan.to in areas else None,
    )


def filled_in(seen: State) -> State:
    """A playable campaign that the view could have come from. What was secret is declared or called for again."""
    state = seen.copy()
    state.calls = {id: call for id, call in state.calls.items() if call.difficulty}
    if state.fight and not state.fight.revealed:
        state.fight.declared = list(state.fight.plans)
    return state
