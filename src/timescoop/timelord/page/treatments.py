"""Who could tend a patient, how, and with what chance."""

from collections.abc import Iterator

from timescoop.engine.content import write_kind
from timescoop.engine.errors import Refusal
from timescoop.engine.events import REFEREE
from timescoop.engine.odds import Chance
from timescoop.timelord import moves
from timescoop.timelord.page import questions as q
from timescoop.timelord.page.shapes import Offer
from timescoop.timelord.rules import abilities, referee, treatment
from timescoop.timelord.rules.difference import chance_of
from timescoop.timelord.state import State


def treatments(state: State, seat: str, query: q.TreatQuery) -> Iterator[Offer]:
    """The best healers first. Medicine and antidotes are offered only by those with Medicine."""
    patient = state.character(query.patient)
    healers = [
        each
        for each in state.characters.values()
        if each.scene == patient.scene and not each.out
        if seat in (REFEREE, each.player) and each.side in (patient.side, "party")
    ]
    for how, skill in treatment.SKILLS.items():
        if how == "antidote" and not (patient.poisons and seat == REFEREE):
            continue
        for healer in sorted(healers, key=lambda each: -each.sheet.special(skill)):
            if how == "first-aid" or healer.sheet.special(skill):
                move = moves.Treat(who=healer.id, patient=patient.id, how=how, supplied=query.supplied)
                yield _treatment(state, seat, move)


def _treatment(state: State, seat: str, move: moves.Treat) -> Offer:
    healer, patient, skill = state.characters[move.who], state.characters[move.patient], treatment.SKILLS[move.how]
    what, chance = "bandages only", None
    if move.how == "antidote":
        what = "the antidote"
    elif heals := healer.sheet.special(skill):
        what = f"{skill}, to heal {heals}"
        chance = Chance.of(chance_of(abilities.total(state, healer, skill).total, patient.wounds))
    label = f"{healer.name}: {what}"
    return Offer(label=label, move=write_kind(move), chance=chance, refusal=_refusal(state, seat, move))


def _refusal(state: State, seat: str, move: moves.AnyMove) -> str | None:
    try:
        referee.THE_REFEREE.rehearse(state, seat, move)
    except Refusal as refusal:
        return str(refusal)
    return None
