"""The rows that a declaration is picked from. Each pick holds the whole next draft, so the page needs no rules."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from timescoop.engine.names import capital, plural
from timescoop.timelord import options
from timescoop.timelord.page.questions import Picker, PlanPick
from timescoop.timelord.page.trials import Trials
from timescoop.timelord.plans import Plan
from timescoop.timelord.rules import abilities, arms, declaring, loads, movement
from timescoop.timelord.rules.defence import aims, captors, parry_of
from timescoop.timelord.rules.difference import hopeless
from timescoop.timelord.rules.ground import ground
from timescoop.timelord.rules.sight import known_ground
from timescoop.timelord.schema.fields import COMMON
from timescoop.timelord.state import Character

# The deeds that a change of mind does not offer, and those that go with no move.
_NOT_LATE = ("rest", "dodge", "dash", "wait", "escape")
_ROOTED = (*declaring.WHOLE_TURN, "escape", "hold", "wrestle")
# A big scene has hundreds of picks, and each one's odds take a moment.
_MOST_WEIGHED = 24


def _row(
    label: str, picks: Iterator[PlanPick], on_map: Literal["character", "area"] | None = None, *, minor: bool = False
) -> Picker:
    return Picker(label=label, on_map=on_map, minor=minor, picks=list(picks))


class Pickers:
    def __init__(self, trials: Trials) -> None:
        self._trials, self._state, self._actor = trials, trials.state, trials.actor
        self._ranges = ranges = ground(trials.state).ranges(trials.actor.area)
        others = [each for each in trials.state.here() if each is not trials.actor]
        others.sort(key=lambda each: ranges.get(each.area, len(ranges)))
        self._enemies = [each for each in others if not each.out and each.side not in (self._actor.side, "bystanders")]
        self._rest = [each for each in others if each.out or each.side in (self._actor.side, "bystanders")]

    def rows(self, plan: Plan) -> list[Picker]:
        blank = options.blank_in(self._actor, plan)
        free = not (self._trials.late or plan.do in declaring.WHOLE_TURN or captors(self._state, self._actor))
        rows = [_row("Do", self.deeds(plan))]
        if blank == "target":
            rows.append(_row("Target", self._targets(plan, self._enemies or self._rest), "character"))
        elif blank == "area":
            rows.append(_row("At", self._areas(plan), "area"))
        elif blank == "ability":
            rows.append(_row("Ability", self._abilities(plan)))
        if plan.do == "dash":
            rows.append(_row("To", self._dashes(plan), "area"))
        elif free and plan.do not in _ROOTED:
            rows.append(_row("Move", self._moves(plan), None if blank == "area" else "area"))
        if free:
            rows.append(_row("Guard against", self._guards(plan)))
        if blank == "target":
            rows.append(_row("Aim at", self._aims(plan), minor=True))
            rows.append(_row("Tactics", self._extras(plan), minor=True))
            rows.append(_row("Other targets", self._targets(plan, self._rest if self._enemies else []), minor=True))
        return [row for row in rows if row.picks]

    def deeds(self, plan: Plan) -> Iterator[PlanPick]:
        doing = "attack" if plan.do in declaring.WITH_A_WEAPON else plan.do
        for label, deed in options.deeds(self._state, self._actor):
            if self._trials.late and deed.do in _NOT_LATE:
                continue
            chosen = (deed.do, deed.use) == (doing, plan.use)
            use = arms.uses(self._actor.sheet)[deed.use] if deed.use and deed.do == "attack" else None
            note = plural(use.wounds, "Wound") if use else ""
            pick = self._trials.pick(label, plan if chosen else self._begun(deed, plan), chosen, note=note)
            # A deed stays open while only its target or its move is at fault, since those can then be changed.
            mendable = options.blank_in(self._actor, deed) or deed.do == "pick-up"
            if mendable and not (use and loads.unready(self._actor, use)):
                pick.refusal = None
            yield pick

    def _begun(self, deed: Plan, was: Plan) -> Plan:
        """A new deed keeps what it can of the draft, and is pointed at the likeliest thing."""
        if deed.do not in _ROOTED and not self._trials.late:
            deed = replace(deed, guard=was.guard, parry=was.parry, to=None if was.do == "dash" else was.to)
        blank = options.blank_in(self._actor, deed)
        if blank is None:
            return deed
        tries = [options.filled(deed, blank, value) for value in self._likely(blank, was)[:_MOST_WEIGHED]]
        plan = next((each for each in tries if not self._trials.refusal(each)), tries[0] if tries else deed)
        return replace(plan, guard=plan.target) if plan.target and not (plan.guard or self._trials.late) else plan

    def _likely(self, blank: str, was: Plan) -> list[str]:
        if blank == "ability":
            return ["Control"]
        if blank == "to":
            return [area for area, _ in self._far_areas()] or list(self._ranges)[1:]
        targets = sorted(self._enemies or self._rest, key=lambda each: each.id != was.target)
        if blank == "target":
            return [each.id for each in targets]
        # Nobody means to drop a grenade at their own feet.
        return sorted([*(each.area for each in targets), *self._ranges], key=lambda area: area == self._actor.area)

    def _targets(self, plan: Plan, targets: list[Character]) -> Iterator[PlanPick]:
        for index, each in enumerate(targets):
            # A guard against the target follows it.
            guard = each.id if plan.guard and plan.guard == plan.target else plan.guard
            aimed = replace(plan, target=each.id, guard=guard, aim=plan.aim if plan.aim in aims(each.sheet) else None)
            away = f"range {self._ranges[each.area]}" if each.area in self._ranges else ""
            note = "unconscious" if each.out else away
            make = self._trials.weighed if index < _MOST_WEIGHED and targets is self._enemies else self._trials.pick
            yield make(each.name, aimed, plan.target == each.id, each.id, note)

    def _areas(self, plan: Plan) -> Iterator[PlanPick]:
        areas, use = ground(self._state), arms.uses(self._actor.sheet).get(plan.use or "")
        ranges, most = areas.ranges(plan.to if plan.to in areas.areas else self._actor.area), use.range if use else None
        for index, id in enumerate(id for id in ranges if ranges[id] <= (most or arms.THROW_RANGE)):
            note = ", ".join(each.name for each in self._state.here() if each.area == id)
            make = self._trials.weighed if index < _MOST_WEIGHED else self._trials.pick
            yield make(areas.label(id), replace(plan, area=id), plan.area == id, id, note)

    def _abilities(self, plan: Plan) -> Iterator[PlanPick]:
        specials = [each.name for each in self._actor.sheet.specials if each.name not in abilities.PASSIVE]
        for name in dict.fromkeys([*COMMON, *specials]):
            chosen = name == plan.ability
            yield self._trials.pick(name, plan if chosen else replace(plan, ability=name, difficulty=None), chosen)

    def _moves(self, plan: Plan) -> Iterator[PlanPick]:
        state, actor, pick = self._state, self._actor, self._trials.pick
        closing = declaring.destination(state, actor, replace(plan, to=None)) != actor.area
        if closing:
            yield pick("Close in", replace(plan, to=None), plan.to is None)
        stay = actor.area if closing else None
        yield pick("Stay", replace(plan, to=stay), plan.to in (stay, actor.area), actor.area)
        for id, (cost, route) in known_ground(state, actor).routes(actor, actor.area).items():
            if route and movement.is_free(state, actor, cost, route):
                yield pick(ground(state).label(id), replace(plan, to=id), plan.to == id, id)

    def _far_areas(self) -> Iterator[tuple[str, int]]:
        """Those that only a dash can reach, with their costs."""
        state, actor = self._state, self._actor
        for id, (cost, route) in known_ground(state, actor).routes(actor, actor.area).items():
            too_far = hopeless(movement.pace(state, actor, route).total, cost)
            if not too_far and not movement.is_free(state, actor, cost, route):
                yield id, cost

    def _dashes(self, plan: Plan) -> Iterator[PlanPick]:
        for id, cost in self._far_areas():
            label = ground(self._state).label(id)
            yield self._trials.weighed(label, replace(plan, to=id), plan.to == id, id, f"cost {cost}")

    def _guards(self, plan: Plan) -> Iterator[PlanPick]:
        pick = self._trials.pick
        yield pick("Nobody", replace(plan, guard=None, parry=False), plan.guard is None)
        for each in self._enemies + [each for each in self._rest if each.id == plan.guard]:
            yield pick(each.name, replace(plan, guard=each.id), plan.guard == each.id)
        if plan.guard and parry_of(self._actor, soft=True):
            yield pick(
                "Parry", replace(plan, parry=not plan.parry), plan.parry, note="and not evade, if it can be done"
            )

    def _aims(self, plan: Plan) -> Iterator[PlanPick]:
        target, weighed = self._state.characters.get(plan.target or ""), self._trials.weighed
        if target is None:
            return
        grapples = plan.do == "grapple"
        blow, aimed = (plan, plan.aim or declaring.GRIP) if grapples else (replace(plan, do="attack"), plan.aim)
        if not grapples:
            yield weighed("Anywhere", replace(blow, aim=None), plan.do == "attack" and aimed is None)
        for name, aim in aims(target.sheet).items():
            yield weighed(capital(name), replace(blow, aim=name), name == aimed, note=f"Size {aim.size}")
        if not grapples:
            plain = replace(plan, aim=None, together=False)
            yield weighed("The weapon arm", replace(plain, do="disarm"), plan.do == "disarm", note="to disarm")
            yield weighed("The weapon", replace(plain, do="break"), plan.do == "break", note="to break it")

    def _extras(self, plan: Plan) -> Iterator[PlanPick]:
        target, pick = self._state.characters.get(plan.target or ""), self._trials.pick
        if plan.do == "attack" and not self._trials.late and not declaring.is_close(self._actor, plan):
            note = "with others here who have the same weapon and target"
            yield pick("Group fire", replace(plan, together=not plan.together), plan.together, note=note)
        if target and (target.sheet.shield != "none" or plan.behind):
            yield pick("From behind", replace(plan, behind=not plan.behind), plan.behind, note="past the shield")
