"""Which sides are meant by "the heroes" and "the monsters"."""

from collections.abc import Mapping

from timescoop.engine.names import find
from timescoop.skirmish.position.battle import Battle


def roles(battle: Battle) -> dict[str, str]:
    """Each role's side: by their ids, or else their factions, or else their order. Any others go by their own ids."""

    def monstrous(side: str) -> tuple[bool, bool, bool]:
        return side != "heroes", side == "monsters", battle.factions[side] == "monster"

    heroes, *others, monsters = sorted(battle.sides, key=monstrous)
    return {"heroes": heroes, "monsters": monsters} | {side: side for side in others}


def seated(battle: Battle, by_role: Mapping[str, str], by_side: Mapping[str, str]) -> dict[str, str]:
    """Who plays each side. One that is not named, by its id or its name, is played as the monsters are."""
    known = {side.name: id for id, side in battle.sides.items()} | {id: id for id in battle.sides}
    who = {side: by_role.get(role, by_role["monsters"]) for role, side in roles(battle).items()}
    return who | {find(side, known, "side"): each for side, each in by_side.items()}
