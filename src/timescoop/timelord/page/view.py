"""A seat's view, as its page draws it."""

from timescoop.campaign.players import player_views
from timescoop.engine.content import write_kind
from timescoop.engine.events import REFEREE
from timescoop.engine.odds import Chance
from timescoop.timelord import moves, options, times
from timescoop.timelord.page import shapes
from timescoop.timelord.page.conditions import conditions
from timescoop.timelord.page.fight import fight_view
from timescoop.timelord.rules import calls, clock, fighting, health, loads
from timescoop.timelord.rules.abilities import total
from timescoop.timelord.rules.difference import Sum, chance_of, needs
from timescoop.timelord.rules.ground import ground, is_crowded
from timescoop.timelord.rules.specials import GLOATING
from timescoop.timelord.secrets import is_open
from timescoop.timelord.state import Called, Character, State


def show(state: State, seat: str) -> shapes.View:
    referee = seat == REFEREE
    return shapes.View(
        name=state.name,
        referee=referee,
        prompt=_referees_prompt(state) if referee else _players_prompt(state, seat),
        clock=state.clock,
        time=times.time_of(state.clock),
        urgent=not state.fight and any(map(clock.is_urgent, state.characters.values())),
        players=player_views(state),
        characters=[_character(state, seat, each) for each in state.characters.values()],
        scene=_scene(state),
        scenes=[
            shapes.SceneEntry(
                id=id, scene=scene, characters=sum(each.scene == id for each in state.characters.values())
            )
            for id, scene in state.scenes.items()
            if referee
        ],
        calls=[_call(seat, state.characters[id], call) for id, call in state.calls.items()],
        fight=fight_view(state, seat) if state.fight else None,
        notes=[
            shapes.NoteView(id=id, note=note, when=None if note.due is None else times.time_of(note.due))
            for id, note in state.notes.items()
        ],
    )


def _players_prompt(state: State, seat: str) -> str:
    if due := options.awaited(state, seat):
        return due[0][0]
    if state.fight:
        return "The turn is being rolled." if state.fight.revealed else "Waiting for the others to declare."
    return "The referee has the story." if seat in state.players else "You are watching."


def _referees_prompt(state: State) -> str:
    fight = state.fight
    if rolling := [state.characters[id].name for id, call in state.calls.items() if not call.done]:
        return f"Yet to roll: {', '.join(rolling)}."
    if fight is None:
        return "Tell the story, or call for a roll."
    if fight.revealed:
        return f"Turn {fight.turn}: {'roll each action, or all at once' if fight.due else 'nothing is left to roll'}."
    awaited = [each for each in fighting.declarers(state) if state.runner(each.id) != REFEREE]
    names = ", ".join(each.name for each in awaited if each.id not in fight.declared)
    waiting = f"waiting for {names} to declare" if names and fight.ready else "check the plans, then reveal"
    return f"Turn {fight.turn}: {waiting}."


def _scene(state: State) -> shapes.SceneView:
    scene, areas = state.scenes[state.scene], ground(state)
    occupied = dict.fromkeys(each.area for each in state.standing())
    return shapes.SceneView(
        id=state.scene,
        scene=scene.model_copy(update={"areas": tuple(areas.areas.values()), "entrance": areas.entrance}),
        mapped=bool(scene.areas),
        labels={id: areas.label(id) for id in areas.areas},
        crowded=[area for area in occupied if is_crowded(state, area)],
    )


def _character(state: State, seat: str, character: Character) -> shapes.CharacterView:
    known, mine = seat == REFEREE or is_open(character), seat in (REFEREE, character.player)
    light, most = health.limits(state.house, character.sheet) if known else (None, None)
    here = character.scene == state.scene
    return shapes.CharacterView(
        id=character.id,
        name=character.name,
        side=character.side,
        player=character.player,
        shown=character.shown,
        scene=character.scene,
        wounds=character.wounds,
        cover=character.cover,
        mount=character.mount,
        holding=character.holding,
        roused=character.roused,
        resting=character.resting,
        secret=character.secret,
        mine=mine,
        here=here,
        area=character.area if here else None,
        sheet=character.sheet if known else None,
        light=light,
        most=most,
        health=_health(character, light),
        conscious=not character.out,
        conditions=conditions(state, character, known=known),
        weapons=[
            shapes.WeaponView(name=each.name, state=loads.standing(character, each)) for each in character.sheet.weapons
        ],
        airless=character.airless is not None,
        poisoned=bool(character.poisons),
        researching=character.work is not None,
        offers=_offers(state, seat, character) if mine and not character.out else [],
    )


def _health(character: Character, light: int | None) -> shapes.Health:
    if character.dead:
        return "dead"
    if not character.wounds:
        return "unhurt"
    if light is None:
        return "wounded"
    return "seriously wounded" if character.wounds > light else "lightly wounded"


def _offers(state: State, seat: str, character: Character) -> list[shapes.Offer]:
    offers, who = [], character.id
    if character.sheet.special("Contortionism") and not (state.fight and state.fight.revealed):
        move = moves.Contort(who=who, on=not character.contorted)
        offers.append(shapes.Offer(label="Contort" if move.on else "Unfold", move=write_kind(move)))
    if character.sheet.special("Gloating") and seat == REFEREE and not state.fight:
        chance = Chance.of(chance_of(total(state, character, "Gloating").total, GLOATING))
        offers.append(shapes.Offer(label="Tempt to gloat", move=write_kind(moves.Gloat(who=who)), chance=chance))
    return offers


def _call(seat: str, character: Character, call: Called) -> shapes.CallView:
    mine, theirs = Sum(*call.total), Sum(*call.difficulty).total if call.difficulty else None
    offers = []
    if seat in (REFEREE, character.player) and calls.may_thump(character, call):
        offers.append(shapes.Offer(label="Thump the bench", move=write_kind(moves.Thump(who=character.id))))
    if seat == REFEREE and call.hidden and call.done:
        offers.append(shapes.Offer(label="Tell the players", move=write_kind(moves.Tell(who=character.id))))
    return shapes.CallView(
        who=character.id,
        ability=call.ability,
        why=call.why,
        total=mine.total,
        sum=mine.parts,
        hidden=call.hidden,
        difficulty=theirs,
        needs=None if theirs is None else needs(theirs - mine.total),
        chance=None if theirs is None else Chance.of(chance_of(mine.total, theirs)),
        done=call.done,
        dice=list(call.dice),
        success=call.success,
        offers=offers,
    )
