"""Warnings that points cannot give: a force that has no way to hurt the other."""

from collections.abc import Iterator

from timescoop.engine.records import replace
from timescoop.skirmish.position.battle import Battle
from timescoop.skirmish.position.state import opening_state
from timescoop.skirmish.rules import morale


def warnings(battle: Battle) -> Iterator[tuple[str, str]]:
    """Each with the side that it is about. A weapon that only stuns or jams does not hurt."""
    state = opening_state(battle)
    kinds = {(each.side, each.card.kind): replace(each, status="playing") for each in state.models.values()}.values()
    for side in state.sides:
        ours = [each for each in kinds if each.side == side]
        for rival in state.rivals(side):
            theirs = [each for each in kinds if each.side == rival and not each.is_vehicle]
            safe = [foe for foe in theirs if not any(morale.can_harm(state, each, foe) for each in ours)]
            if len(safe) == len(theirs):
                yield side, f"Nothing in this force can hurt any model of {state.side_name(rival)}."
            elif safe:
                names = dict.fromkeys(battle.forces[foe.id].model for foe in safe)
                yield side, f"Nothing in this force can hurt: {', '.join(names)}."
