"""What the page may say of distances, which is nothing where players have agreed not to measure (SK-RULING-1)."""

import re

from timescoop.skirmish.catalogue.house_rules import NO_MEASURING
from timescoop.skirmish.position.state import State

_A_LENGTH = re.compile(r'\d"')


def may_measure(state: State) -> bool:
    return not state.battle.plays(NO_MEASURING)


def unmeasured(state: State, refusal: str) -> str:
    return refusal if may_measure(state) or not _A_LENGTH.search(refusal) else "That is out of reach."
