"""Rolls that the referee calls for, and what hangs on them."""

from dataclasses import replace

from timescoop.campaign.moves import Dismiss, RealFaces, RollIt
from timescoop.campaign.state import copied
from timescoop.engine.altering import secretly, with_dice, with_faces
from timescoop.engine.dice import DiceNeeded, TypedDice
from timescoop.engine.errors import BadInput, IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.names import plural
from timescoop.engine.notation import read_singles
from timescoop.engine.requests import Faces, Rule
from timescoop.engine.run import hurry
from timescoop.twilight import moves
from timescoop.twilight.experience import awards, watching
from timescoop.twilight.experience.ledger import earn
from timescoop.twilight.rules.checks import SIDES, Result
from timescoop.twilight.rules.reckoning import Reckoning
from timescoop.twilight.rules.trials import Trial, undergo
from timescoop.twilight.sheet import Sheet
from timescoop.twilight.state import TABLE, Called, Character, Reward, State, Water
from timescoop.twilight.terms import Terms

OBSERVATION = "Observation"


def opponent_in(state: State, terms: Terms) -> Character | None:
    return state.character(terms.against) if isinstance(terms.against, str) else None


def reckoning(state: State, terms: Terms) -> Reckoning:
    other: Sheet | int | None = terms.against if isinstance(terms.against, int) else None
    if opponent := opponent_in(state, terms):
        # Players read the workings, and may not know who it is.
        other = opponent.sheet if opponent.party else opponent.sheet.but(name="the opponent")
    armoury = [weapon for each in state.characters.values() for weapon in each.sheet.weapons]
    return Reckoning(state.book, state.house, terms, other, armoury)


def call_for(state: State, seat: str, move: moves.CallFor) -> Rule[None]:
    called, reckoned = state.several(move.who), reckoning(state, move)
    if opponent_in(state, move) in called:
        raise BadInput("Nobody can be their own opponent.", "Pick someone else.")
    calls = [(each, Called(each.name, reckoned.trial(each.sheet, each.jammed))) for each in called]
    if move.dice is not None:
        if len(called) > 1 or move.how == "ask":
            raise BadInput("Real dice are for one character, who is rolled for now.", "Leave the dice out.")
        call = _with_typed(calls[0][1], move.dice)
        if call.asks:
            raise BadInput(f"Another die is needed, for {call.asks}.", "Give them all, as in 9, 4.")
        calls = [(called[0], call)]
    for character, call in calls:
        yield from open_call(state, character, call, move.how)


def scouting(state: State, move: moves.Scout) -> tuple[Character, Called]:
    """TW-WATCH-group-level, TW-RULING-35: who rolls for the group, and what the others stand to gain."""
    group = state.several(move.who)
    expert = max(group, key=lambda each: each.sheet.skills.get(OBSERVATION, 0))
    notation = f"Average: {OBSERVATION}" + (f" - {move.reduction}" if move.reduction else "")
    trial = reckoning(state, Terms(task=notation, difficulty=move.difficulty, catastrophe=False)).trial(expert.sheet)
    trial = replace(trial, title="Get the drop on them", steps=(replace(trial.steps[0], rule="TW-WATCH-group-level"),))
    learners = [each for each in group if not (trial.trivial or watching.hindrance(expert, each, OBSERVATION))]
    rewards = (
        Reward(each.id, 1, OBSERVATION, f"Watched {expert.name} scout", "TW-WATCH-surprise") for each in learners
    )
    return expert, Called(expert.name, trial, tuple(rewards))


def scout(state: State, seat: str, move: moves.Scout) -> Rule[None]:
    return open_call(state, *scouting(state, move), move.how)


def open_call(state: State, character: Character, call: Called, how: moves.How) -> Rule[None]:
    """What takes no die is settled at once."""
    if how == "secret":
        yield from secretly(_make(state, character, call, secret=True))
        return
    yield from _put_away(state, character)
    if how == "roll" or not call.trial.is_rolled:
        yield from _make(state, character, call)
    else:
        _keep(state.calls, character, call)
        step = call.trial.steps[0]
        yield Event(step.rule, f"{character.name} is to roll: {call.trial.title}. {step.workings}", {"kind": "call"})


def _keep(calls: dict[str, Called], character: Character, call: Called) -> None:
    """The latest comes last."""
    calls.pop(character.id, None)
    calls[character.id] = call


def _with_typed(call: Called, typed: RealFaces) -> Called:
    """The call with more real dice, which may not be all that it needs."""
    faces: Faces = (*call.dice, *read_singles(typed, SIDES))
    dice = TypedDice((face,) for face in faces)
    try:
        hurry(undergo(call.trial), dice)
    except DiceNeeded as needed:
        return replace(call, dice=faces, asks=needed.roll.why)
    if dice.left:
        cause = f"That roll takes {len(faces) - len(dice.left)} of those dice, not {len(faces)}."
        raise BadInput(cause, "Leave out the rest.")
    return replace(call, dice=faces, asks="")


def roll(state: State, seat: str, move: RollIt) -> Rule[None]:
    character = state.character(move.who)
    call = state.calls.get(character.id)
    if call is None or call.result:
        raise IllegalMove(
            "TW-TASK-roll", f"{character.name} has no roll to make.", "Wait for the referee to call for one."
        )
    if move.dice is not None and (call := _with_typed(call, move.dice)).asks:
        state.calls[character.id] = call
        yield Event(
            "TW-TASK-roll",
            f"{character.name} has a {call.dice[-1]}, and needs a die for {call.asks}.",
            {"kind": "call"},
        )
    else:
        yield from _make(state, character, call)


def _make(state: State, character: Character, call: Called, *, secret: bool = False) -> Rule[None]:
    typed = [(face,) for face in call.dice]
    who = f"In secret, {character.name}" if secret else character.name
    result, dice = yield from with_faces(typed, with_dice(undergo(call.trial, who)))
    _keep(state.secret_calls if secret else state.calls, character, replace(call, dice=dice, asks="", result=result))
    awards.mark(character, call.trial, result, secret=secret)
    # A secret roll leaves no mark that a player could see.
    after = copied(character) if secret and character.party else character
    _follow(after, call.trial, result)
    if (after.jammed, after.water) != (character.jammed, character.water):
        yield Event(TABLE, "Its player would see that, so it is not marked on the sheet. Mark it when they find out.")
    if call.lesson:
        del state.classes[character.id]
    for reward in call.rewards if result.passed else ():
        if learner := state.characters.get(reward.who):
            earn(state, learner, reward.amount, reward.skill, reward.why, reward.rule, secret=secret)
            yield learner.note(reward.rule, f"{learner.name} gains {plural(reward.amount, 'point')} in {reward.skill}.")


def _follow(character: Character, trial: Trial, result: Result) -> None:
    others = tuple(each for each in character.jammed if each != trial.weapon)
    if trial.worked == "fire" and result.mishap:
        # TW-ARMS-jam
        character.jammed = (*others, trial.weapon)
    elif trial.worked == "clear" and result.passed:
        # TW-ARMS-clear
        character.jammed = others
    elif trial.worked == "float":
        # TW-SWIM-sink. Only leaving the water gives endurance back.
        character.water = replace(
            character.water or Water(trial.dressed), dressed=trial.dressed, sunk=not result.passed
        )


def _put_away(state: State, character: Character) -> Rule[None]:
    call = state.calls.pop(character.id, None)
    if call and not call.result:
        yield Event("TW-TASK-no-roll", f"{character.name} need not roll: {call.trial.title}.")


def dismiss(state: State, seat: str, move: Dismiss) -> Rule[None]:
    for character in state.several(move.who):
        yield from _put_away(state, character)


def clear(state: State, seat: str, move: moves.Clear) -> Rule[None]:
    state.secret_calls, state.secret_contest = {}, None
    for id in [id for id, call in state.calls.items() if call.result or move.waiting]:
        yield from _put_away(state, state.characters[id])
    contest = state.contest
    if contest and (contest.over or move.waiting):
        state.contest = None
        if not contest.over:
            yield Event("TW-TASK-no-roll", "The contest is called off.")
