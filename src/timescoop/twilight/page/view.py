"""A seat's view, as its page draws it."""

from timescoop.campaign.players import player_views
from timescoop.engine.events import REFEREE
from timescoop.engine.names import capital, listed, plural
from timescoop.twilight import options
from timescoop.twilight.experience import watching
from timescoop.twilight.experience.ledger import purse
from timescoop.twilight.page import shapes
from timescoop.twilight.page.figures import contest_view, figures, prospect
from timescoop.twilight.rules import swimming
from timescoop.twilight.rules.water import left
from timescoop.twilight.state import Called, Character, State, Water


def show(state: State, seat: str) -> shapes.View:
    calls = [
        (id, call, secret)
        for secret, each in ((False, state.calls), (True, state.secret_calls))
        for id, call in reversed(each.items())
    ]
    contests = ((state.contest, False), (state.secret_contest, True))
    return shapes.View(
        name=state.name,
        referee=seat == REFEREE,
        prompt=_prompt(state, seat),
        evening=state.evening,
        lull=state.lull,
        players=player_views(state),
        characters=[_character(state, seat, each) for each in state.characters.values()],
        calls=[_call(state, seat, *each) for each in calls],
        contests=[contest_view(each, secret=secret) for each, secret in contests if each],
        classes=[
            shapes.ClassView(
                who=id,
                teacher=each.teacher,
                subject=each.subject,
                students=list(each.students),
                points=each.points,
                days=each.days,
            )
            for id, each in state.classes.items()
        ],
        own=state.own,
    )


def _prompt(state: State, seat: str) -> str:
    if seat != REFEREE:
        if due := options.awaited(state, seat):
            return due[0][0]
        if seat not in state.players:
            return "You are watching."
        return "There is a lull, so you may spend points." if state.lull else "The referee has the story."
    rolling = [call.name for call in state.calls.values() if not call.result]
    rolling += [each.name for each in state.contending()]
    if rolling:
        return f"Yet to roll: {listed(dict.fromkeys(rolling))}."
    if not state.characters:
        return "Bring in a party, under Characters."
    return "There is a lull, so points may be spent." if state.lull else "Tell the story, or pick a task."


def points(state: State, character: Character) -> shapes.Points:
    held = purse(state, character)
    return shapes.Points(
        fresh=held.fresh, used=list(character.used), saved=held.saved, initiative=held.initiative, tied=held.tied
    )


def _character(state: State, seat: str, character: Character) -> shapes.CharacterView:
    ticks, secret = character.marks.ticks, character.secret_marks.ticks
    return shapes.CharacterView(
        id=character.id,
        name=character.name,
        party=character.party,
        player=character.player,
        mine=seat in (REFEREE, character.player),
        fixed=character.veteran and seat != REFEREE,
        sheet=character.sheet,
        figures=figures(state.book, state.house, character.sheet, (*ticks, *secret)),
        ticks=list(ticks),
        secret_ticks=list(secret),
        points=points(state, character),
        jammed=list(character.jammed),
        water=_water(state, character, character.water) if character.water else None,
    )


def _water(state: State, character: Character, water: Water) -> shapes.WaterView:
    house, sheet, rest = state.house, character.sheet, left(character, water)
    paces = [
        shapes.PaceOffer(
            pace=pace,
            label=label,
            reach=swimming.reach(house, sheet, pace, rest, dressed=water.dressed),
            minutes=swimming.stroke(house, sheet, pace, dressed=water.dressed).minutes(rest),
        )
        for pace, label in swimming.PACES.items()
        if not water.sunk
    ]
    so_far = f"{swimming.metres(water.metres)} in {plural(water.minutes, 'minute')}"
    return shapes.WaterView(dressed=water.dressed, sunk=water.sunk, left=rest, so_far=so_far, paces=paces)


def _call(state: State, seat: str, id: str, call: Called, secret: bool) -> shapes.CallView:
    result, performer = call.result, state.characters.get(id)
    return shapes.CallView(
        who=id,
        name=call.name,
        secret=secret,
        prospect=prospect(call.trial),
        dice=list(call.dice),
        asks=call.asks,
        outcome=result.outcome if result else None,
        summary=capital(call.trial.summary(result).removeprefix("a ").removeprefix("an ")) if result else "",
        consequences=[each.text for each in call.trial.consequences(result)] if result else [],
        demonstrations=_demonstrations(state, performer, call) if performer and seat == REFEREE else [],
    )


def _demonstrations(state: State, performer: Character, call: Called) -> list[shapes.Demonstration]:
    return [
        shapes.Demonstration(
            skill=skill,
            complicated=watching.described(state, skill).complicated,
            watchers=[
                shapes.Watcher(who=each.id, hindrance=watching.hindrance_at(call, performer, each, skill))
                for each in state.party()
                if each is not performer
            ],
        )
        for skill in watching.shown_skills(performer, call)
    ]
