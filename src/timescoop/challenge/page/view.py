"""From a state to what its page draws."""

from collections import Counter

from timescoop.challenge import options
from timescoop.challenge.cards import MOST_ICONS, Card
from timescoop.challenge.moves import Recruit
from timescoop.challenge.page import shapes as s
from timescoop.challenge.rules import outcome, pool, turn
from timescoop.challenge.setup import EARTH_FALLS, MARKERS, MOST_COMPANIONS, MOST_EQUIPMENT
from timescoop.challenge.state import State, Stop, icon_id
from timescoop.challenge.symbols import MOST_DICE, MOST_TOKENS, matching
from timescoop.engine.names import capital

LIMITS = s.Limits(
    companions=MOST_COMPANIONS,
    equipment=MOST_EQUIPMENT,
    icons=MOST_ICONS,
    tokens=MOST_TOKENS,
    daleks=MARKERS,
    dice=MOST_DICE,
)


def show(state: State) -> s.View:
    matched = matching(state.dice, state.need)
    picking = state.mode == "advisor"
    recruits = options.recruits(state) if state.phase == "recruit" else ()
    takes_cards = any(icon.or_card for card in state.in_play for icon in card.icons)
    return s.View(
        mode=state.mode,
        phase=state.phase,
        won=state.won,
        lost=state.lost,
        tokens=state.tokens,
        hand=state.hand if takes_cards else None,
        daleks=state.daleks_at(state.stop),
        need=_needed(state),
        dice=[
            s.DieView(colour=die.colour, symbol=die.symbol, matches=n in matched) for n, die in enumerate(state.dice)
        ],
        faces={colour: list(faces) for colour, faces in state.faces.items()},
        cards=[card_view(card, state) for card in state.in_play],
        box=[card_view(card, state) for card in state.cards.values() if picking and card.source != "invented"],
        run=_run(state) if state.mode == "run" else None,
        recruits=[_recruitment(state, each.label, each.move) for each in recruits],
        choices=_choices(state) if state.phase == "pool" else [],
        outcome=state.outcome,
        limits=LIMITS,
    )


def _needed(state: State) -> list[s.Needed]:
    """Of a symbol that is needed twice, the first is met first."""
    showing, found = Counter(die.symbol for die in state.dice), []
    for symbol in state.need:
        found.append(s.Needed(symbol=symbol, met=showing[symbol] > 0))
        showing[symbol] -= 1
    return found


def card_view(card: Card, state: State | None = None) -> s.CardView:
    ids = [icon_id(card.name, number) for number in range(len(card.icons))]
    return s.CardView(
        **card.model_dump(include={"name", "kind", "deck", "source", "note", "tokens", "once", "starts_with", "links"}),
        icons=[
            s.IconView(id=id, icon=icon, text=capital(icon.text), spent=state is not None and id in state.spent)
            for id, icon in zip(ids, card.icons, strict=True)
        ],
        part_time=state is not None and card.name in state.part_time,
        entered=state is not None and card in state.own,
        boxed=state is None or card.name in state.setup.cards,
    )


def _run(state: State) -> s.RunView:
    return s.RunView(
        goal=state.setup.request.wins,
        markers=[s.Markers(place=place, count=count) for place, count in sorted(state.markers.items())],
        most_markers=MARKERS,
        on_earth=outcome.on_earth(state),
        earth_falls=EARTH_FALLS,
        offers=[_stop(state, each) for each in state.offers],
        stop=_stop(state, state.stop) if state.stop else None,
    )


def _stop(state: State, stop: Stop) -> s.StopView:
    location, zone, dilemma = state.tiles(stop)
    return s.StopView(
        location=location.name,
        zone=zone.name,
        dilemma=dilemma.name,
        need=list(turn.challenge_at(state, stop)),
        daleks=state.daleks_at(stop),
        reward=zone.reward.words("Gain"),
        fail=dilemma.fail.words("Lose"),
    )


def _recruitment(state: State, label: str, move: Recruit) -> s.Recruitment:
    names = turn.might_join(state, move)
    return s.Recruitment(move=move, label=label, cards=[card_view(state.cards[name], state) for name in names])


def _choices(state: State) -> list[s.PoolChoice]:
    return [
        s.PoolChoice(
            id=held.id,
            name=held.name,
            text=capital(held.icon.text),
            colours=pool.colours_of(held),
            optional=pool.is_optional(held),
        )
        for held in pool.choices(state)
    ]
