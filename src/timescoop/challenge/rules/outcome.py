"""Success and failure, step by step, and what the Dalek markers come to."""

from dataclasses import replace

from timescoop.challenge.rules import changes, rerolls
from timescoop.challenge.rules.throws import lot
from timescoop.challenge.setup import CEILING, EARTH_FALLS, MARKERS, MOST_EQUIPMENT
from timescoop.challenge.state import SEAT, Outcome, State, icon_id, place_of
from timescoop.challenge.symbols import MOST_TOKENS, tallied, too_few
from timescoop.challenge.tiles import Effect
from timescoop.engine.events import Event
from timescoop.engine.game import Result
from timescoop.engine.names import capital, listed, plural
from timescoop.engine.requests import Pick, Rule, choose

LOSS_TOPIC = "loss"


def is_settled(state: State) -> bool:
    """TD-RULING-10: success is immediate. Failure is too, with too few dice or no move left."""
    if not state.missing or not state.has_enough_dice:
        return True
    return not any(rerolls.legal(state)) and not any(changes.legal(state))


def settle(state: State) -> Rule[None]:
    """TD-WIN-condition, TD-FAIL-condition: every symbol, or nothing."""
    state.phase, state.outcome = "done", Outcome(not state.missing, ())
    yield from _fail(state) if state.missing else _succeed(state)
    yield from _use_up(state)
    if state.mode == "single" and state.missing:
        state.result = Result(None, "failure", "The Challenge is failed.")
    elif state.mode == "single":
        state.result = Result(SEAT, "success", "The Challenge is met.")
    elif state.mode == "run":
        yield from judge(state)


def _succeed(state: State) -> Rule[None]:
    state.won += 1
    yield Event("TD-WIN-condition", "Success: every symbol is matched.", {"kind": "success"})
    if state.stop:
        yield from _reward(state, state.tiles(state.stop)[1].reward)
    elif state.mode == "advisor":
        yield _step(state, "TD-WIN-reward", "Take the Reward of your Time Zone.")
    # TD-WIN-dalek-earth: on Earth, the place is the Doctor's own Time Zone.
    if state.daleks_at(state.stop):
        _mark(state, -1)
        yield _step(state, _marker_rule(state, "TD-WIN-dalek"), f"A Dalek marker leaves {_here(state)}.")
    for name in state.part_time:
        yield _step(state, "TD-WIN-promote", f"{name} becomes a Full-Time Companion.")
    state.companions, state.part_time = state.companions + state.part_time, ()


def _fail(state: State) -> Rule[None]:
    state.lost += 1
    few = too_few(len(state.dice), state.need)
    state.outcome = Outcome(False, (), few or f"The dice were short of {tallied(state.missing)}.")
    yield Event(
        "TD-DISCARD-too-few" if few else "TD-FAIL-condition", f"Failure. {state.outcome.why}", {"kind": "failure"}
    )
    # TD-FAIL-shuffle: a deck is every Companion of its kind who is not in play.
    for name in state.part_time:
        deck = capital(state.cards[name].deck)
        yield _step(state, "TD-FAIL-dismiss", f"{name} leaves, and is shuffled into the {deck} deck.")
    state.part_time = ()
    # TD-FAIL-dalek-earth
    if state.mode == "run" and sum(state.markers.values()) >= MARKERS:
        state.result = Result(None, "daleks", "The Daleks win: a seventh marker is needed.")
        yield _step(state, "TD-EXT-seventh-dalek", state.result.text)
        return
    _mark(state, 1)
    yield _step(state, _marker_rule(state, "TD-FAIL-dalek"), f"A Dalek marker is placed at {_here(state)}.")
    if state.stop and on_earth(state) < EARTH_FALLS:
        yield from _cost(state, state.tiles(state.stop)[2].fail)
    elif state.mode == "advisor":
        yield _step(state, "TD-FAIL-cost", "Carry out the Dilemma's Fail cost.")


def judge(state: State) -> Rule[None]:
    """Whether a run is over. Its number of successes is ours, and stands in for the race to Gallifrey."""
    if state.result:
        return
    if on_earth(state) >= EARTH_FALLS:
        state.result = Result(None, "earth", f"The Daleks win: {EARTH_FALLS} markers are on Earth.")
        yield _step(state, "TD-EXT-earth-daleks", state.result.text)
    elif state.won >= state.setup.request.wins:
        text = f"The Doctor wins, with {plural(state.won, 'Challenge')} met and {state.lost} failed."
        state.result = Result(SEAT, "wins", text)
        yield _step(state, "TD-RUN-goal", text)


def on_earth(state: State) -> int:
    earth = [each for each in state.setup.box.locations if each.kind == "earth"]
    return sum(state.markers.get(place_of(each, zone), 0) for each in earth for zone in each.zones)


def _reward(state: State, reward: Effect) -> Rule[None]:
    yield _step(state, "TD-WIN-reward", f"Reward: {reward.words('gain')}")
    # TD-RULING-16
    room = (MOST_TOKENS if state.house.no_ceiling else CEILING) - state.tokens
    state.tokens += max(0, min(room, reward.tokens))
    if reward.tokens and reward.tokens > room:
        yield _step(state, "TD-RULING-16", f"Sonic tokens stop at {state.tokens}.")
    state.hand = min(MOST_TOKENS, state.hand + reward.cards)
    for _ in range(reward.equipment):
        deck = [
            name for name, card in state.cards.items() if card.kind == "timey-wimey" and name not in state.equipment
        ]
        if not deck or len(state.equipment) >= MOST_EQUIPMENT:
            yield _step(state, "TD-WIN-reward", "No more Timey-Wimey cards can be put in play.")
            break
        drawn = yield from lot(deck, "TD-WIN-reward", "the Timey-Wimey deck")
        state.equipment += (drawn,)
        yield _step(state, "TD-RULING-18", f"{drawn} is put in play.")


def _cost(state: State, cost: Effect) -> Rule[None]:
    yield _step(state, "TD-FAIL-cost", f"Fail cost: {cost.words('lose')}")
    state.tokens, state.hand = max(0, state.tokens - cost.tokens), max(0, state.hand - cost.cards)
    # A card that has just been used up cannot also be the one that is lost.
    yield from _use_up(state)
    for _ in range(min(cost.equipment, len(state.equipment))):
        state.equipment = yield from _lose(state, state.equipment, "Timey-Wimey card")
    for _ in range(min(cost.companions, len(state.companions))):
        state.companions = yield from _lose(state, state.companions, "Companion")


def _lose(state: State, names: tuple[str, ...], what: str) -> Rule[tuple[str, ...]]:
    picks = [Pick(name, name) for name in reversed(names)]
    lost = yield from choose(SEAT, LOSS_TOPIC, "TD-FAIL-cost", f"Which {what} is lost?", picks)
    yield _step(state, "TD-FAIL-cost", f"{lost} is lost.")
    return tuple(name for name in names if name != lost)


def _use_up(state: State) -> Rule[None]:
    gone = [
        card.name
        for card in state.in_play
        if card.once and any(icon_id(card.name, number) in state.spent for number in range(len(card.icons)))
    ]
    if gone:
        state.equipment = tuple(name for name in state.equipment if name not in gone)
        yield _step(state, "TD-RULING-18", f"{listed(gone)} {'is' if len(gone) == 1 else 'are'} used up.")


def _mark(state: State, more: int) -> None:
    state.mark(state.place(state.stop), state.daleks_at(state.stop) + more)


def _marker_rule(state: State, rule: str) -> str:
    return f"{rule}-earth" if state.stop and state.tiles(state.stop)[0].kind == "earth" else rule


def _here(state: State) -> str:
    return state.place(state.stop) if state.stop else "this Location (on Earth, your own Time Zone)"


def _step(state: State, rule: str, text: str) -> Event:
    """A line for the log, and for the outcome that the page shows."""
    assert state.outcome is not None
    state.outcome = replace(state.outcome, lines=(*state.outcome.lines, text))
    return Event(rule, text)
