"""Simple tactics: what the referee's characters do by default, and what everyone does when danger is measured."""

from dataclasses import dataclass, replace

from timescoop.engine.errors import Refusal
from timescoop.timelord.plans import Plan
from timescoop.timelord.rules import arms, loads, movement
from timescoop.timelord.rules.declaring import ATTACKS, check
from timescoop.timelord.rules.defence import aim_named, armour, captors
from timescoop.timelord.rules.difference import chance_of
from timescoop.timelord.rules.ground import MOST_UNCROWDED, ground
from timescoop.timelord.rules.sight import is_seen, known_ground
from timescoop.timelord.state import Character, State, fight_of

STATED = (
    "Each attacks one of the nearest enemies that it can hurt, in the way that does most harm, and guards against it.",
    "It closes in or reloads when it must, steps nearer for a poor shot, and aims at a weak point if that does better.",
    "The party's unarmed fight only those who come to them. Bystanders dodge, and so does anyone with nothing to do.",
    "Nobody flees, grapples, sprays or throws a grenade.",
)
_DODGE, _WAIT, _ESCAPE, _HOLD = Plan("dodge"), Plan("wait"), Plan("escape"), Plan("hold")
# A shot with more than this gap, if its target evades, is worth a step forward that leaves room for others.
_POOR_GAP, _ROOMY = 1, 3
_Way = tuple[arms.Use, str | None]


def keep_safe(state: State, actor: Character) -> Plan:
    if captors(state, actor):
        return _ESCAPE
    if actor.holding:
        return _HOLD
    return _WAIT if actor.contorted else _DODGE


def is_workable(state: State, actor: Character, plan: Plan, *, sure: bool = True) -> bool:
    try:
        check(state, actor, plan, sure=sure)
    except Refusal:
        return False
    return True


class Tactics:
    """It remembers how weapons match targets, so it must not outlive a change of sheet."""

    def __init__(self) -> None:
        self._ranked: dict[tuple[str, str, int], list[_Way]] = {}

    def default(self, state: State, actor: Character) -> Plan:
        """Last turn's declaration, if it still makes sense.

        Nobody comes out of hiding by default, and a player's character starts no violence.
        """
        last = fight_of(state).last.get(actor.id)
        if last and _still_fits(state, actor, last := replace(last, to=None)):
            return last
        if not is_seen(state, actor):
            return keep_safe(state, actor) if actor.holding or captors(state, actor) else _WAIT
        was_fighting = last is not None and last.do in (*ATTACKS, "reload")
        return self.plan(state, actor) if was_fighting or actor.player is None else keep_safe(state, actor)

    def plan(self, state: State, actor: Character) -> Plan:
        if actor.side == "bystanders" or actor.holding or captors(state, actor):
            return keep_safe(state, actor)
        stand = _Stand(state, actor, state.standing(), ground(state).ranges(actor.area))
        failing_that = None
        for enemy in stand.enemies():
            distance = stand.ranges[enemy.area]
            for use, aim in self._ways(actor, enemy, distance):
                if loads.unready(actor, use):
                    # There is time to load until the enemy is at hand.
                    if (ready := _make_ready(actor, use, enemy)) and distance:
                        return ready
                    failing_that = failing_that or ready
                elif plan := stand.attack(enemy, use, aim):
                    return plan
                elif not failing_that and not _is_shy(actor, use):
                    failing_that = stand.approach(enemy)
        return failing_that or keep_safe(state, actor)

    def _ways(self, actor: Character, enemy: Character, distance: int) -> list[_Way]:
        """Those that could hurt the enemy, the most Wounds on average first."""
        asked = actor.id, enemy.id, distance
        if asked not in self._ranked:
            parts = [None, *(each.name for each in enemy.sheet.weak_points)]
            uses = [use for use in arms.uses(actor.sheet).values() if not use.at_area and use.mode != "throw"]
            worths = [(_worth(enemy, use, part, distance), use, part) for use in uses for part in parts]
            worths.sort(key=lambda each: -each[0])
            self._ranked[asked] = [(use, part) for worth, use, part in worths if worth]
        return self._ranked[asked]


def _still_fits(state: State, actor: Character, plan: Plan) -> bool:
    others = [state.characters.get(id) for id in (plan.target, plan.guard) if id]
    gone = any(each is None or each.out for each in others)
    done = plan.do in ("wait", "dash") or (plan.do == "grapple" and actor.holding is not None)
    return not (gone or done) and is_workable(state, actor, plan)


def _worth(enemy: Character, use: arms.Use, part: str | None, distance: int) -> float:
    aim = aim_named(enemy, part) if part else None
    against = (aim.size if aim else enemy.sheet.size) + use.penalty + min(distance, use.range or 0)
    worn = armour(enemy.sheet, aim, use.weapon.harm)
    # A shot from too far is still worth walking towards, and a blow of no Wounds may still overcome.
    hits = max(float(chance_of(use.attack.total, against)), 0.01 if distance else 0)
    return hits * float(chance_of(use.wounds, worn.total) if worn else 1) * (use.wounds + 0.1)


def _is_shy(actor: Character, use: arms.Use) -> bool:
    """The party's unarmed fight only those who come to them."""
    return actor.side == "party" and use.soft


def _make_ready(actor: Character, use: arms.Use, enemy: Character) -> Plan | None:
    load = loads.load_of(actor, use.weapon)
    if load.lost == "dropped" and load.lies == actor.area:
        return Plan("pick-up", use.id, guard=enemy.id)
    empty = load.spent >= use.weapon.shots
    return Plan("reload", use.id, guard=enemy.id) if empty and loads.can_reload(actor, use.weapon) else None


@dataclass(slots=True)
class _Stand:
    """Where one character stands among the rest."""

    state: State
    actor: Character
    standing: list[Character]
    ranges: dict[str, int]

    def enemies(self) -> list[Character]:
        """The nearest first. Each of a side begins at a different one, so that they spread their attacks."""
        actor, ranges = self.actor, self.ranges
        found = [each for each in self.standing if each.side not in (actor.side, "bystanders") and each.area in ranges]
        if actor.side == "party":
            found = [each for each in found if is_seen(self.state, each)]
        first = len(self._ahead()) % max(1, len(found))
        return sorted(found[first:] + found[:first], key=lambda each: ranges[each.area])

    def attack(self, enemy: Character, use: arms.Use, aim: str | None) -> Plan | None:
        actor, distance = self.actor, self.ranges[enemy.area]
        if use.range is None:
            if distance and (_is_shy(actor, use) or not movement.can_close(self.state, actor, enemy.area)):
                return None
            if not use.fits_a_crowd and self._company(enemy.area) > MOST_UNCROWDED:
                return None
            return Plan(
                "attack", use.id, enemy.id, aim=aim, guard=enemy.id, parry=use.attack.total > actor.sheet.control
            )
        if distance > use.range or self._company(actor.area) > MOST_UNCROWDED:
            return None
        evading = enemy.sheet.size + enemy.sheet.control + distance
        poor = distance > 1 and evading - use.attack.total > _POOR_GAP
        return Plan(
            "attack", use.id, enemy.id, aim=aim, to=self._nearer(enemy, 1, _ROOMY) if poor else None, guard=enemy.id
        )

    def approach(self, enemy: Character) -> Plan | None:
        to = self._nearer(enemy, None, MOST_UNCROWDED)
        return Plan("wait", to=to, guard=enemy.id) if to else None

    def _ahead(self) -> list[Character]:
        """Those of its side who choose before it."""
        friends = [each for each in self.standing if each.side == self.actor.side]
        return friends[: [each.id for each in friends].index(self.actor.id)]

    def _company(self, area: str) -> int:
        """How many an area would hold with the actor in it, if the friends who stand with it went there too."""
        inside = len([each for each in self.standing if each.area == area])
        if area == self.actor.area:
            return inside
        return inside + 1 + len([each for each in self._ahead() if each.area == self.actor.area])

    def _nearer(self, enemy: Character, steps: int | None, room: int) -> str | None:
        """The furthest area on the way to the enemy that takes no roll, is short of them, and has room."""
        actor, ranges = self.actor, ground(self.state).ranges(enemy.area)
        _, route = known_ground(self.state, actor).routes(actor, actor.area).get(enemy.area, (0, ()))
        ways = (area for area in reversed(route[:-1][:steps]) if ranges[area] <= ranges[actor.area])
        return next(
            (area for area in ways if self._company(area) <= room and movement.can_close(self.state, actor, area)), None
        )
