"""A scenario's own rules in plain sentences, for its author and for players at a real table."""

from collections.abc import Iterable, Sequence

from timescoop.engine.names import capital, listed, plural, slug
from timescoop.skirmish.schema import consequences as do
from timescoop.skirmish.schema import script
from timescoop.skirmish.schema.scenario import ItemSpec, ScenarioSpec

_STANCES: dict[script.Stance, str] = {
    "any": "in any state",
    "in-play": "in play",
    "controlled": "under enemy control",
    "ordered": "under orders",
    "reserve": "in reserve",
    "left": "neither lost nor escaped",
    "moved": "having moved this turn",
    "ran": "having run this turn",
    "fired": "having fired this turn",
}
_MOMENTS: dict[script.Occasion, str] = {
    "setup": "once everyone has deployed",
    "turn": "as each turn begins",
    "phase": "as each phase of {side} begins",
    "phase-end": "as each phase of {side} ends",
    "end-turn": "as each turn ends",
    "wiped-out": "on the Wiping Out of {side}",
    "activation": "when a model of {side} activates",
    "running": "when a model of {side} runs",
    "morale-failed": "when a model of {side} fails a Morale test",
    "removed": "when a model of {side} leaves play",
}
_SIMPLE = {
    "remove": "it is removed",
    "stun": "it is stunned",
    "wander": "it wanders",
    "rescue": "it is freed",
    "struggle": "it tests Int to throw off control",
    "confuse": "it is confused",
    "ignite": "it catches fire",
}


class Wording:
    """A name that the scenario lacks is left as it is written."""

    def __init__(self, scenario: ScenarioSpec) -> None:
        self._sides = {each.id: each.name for each in scenario.sides}
        self._zones = {each.id: each.name for each in scenario.zones}
        self._clocks = {each.id: f"“{each.name}”" for each in scenario.clocks}
        self._items = {each.id: each.name for each in scenario.items}
        self._actions = {each.id: each.label.replace("{it}", "a model") for each in scenario.actions}
        self._tags = {slug(tag): tag for side in scenario.sides for force in side.forces for tag in force.tags}

    def rule(self, clause: script.Clause) -> str:
        secret = "Secret. " if isinstance(clause, script.Aim) and clause.secret else ""
        return f"{secret}{capital(self._clause(clause)).rstrip('.')}."

    def clock(self, spec: script.ClockSpec) -> str:
        start = "has no value until a rule sets it" if spec.start is None else f"starts at {spec.start}"
        return f"“{spec.name}” {start}{', and loses 1 as each turn ends' * spec.counts_down}."

    def item(self, spec: ItemSpec) -> str:
        facts = [f"is worth {spec.worth} VP to its holder"] * bool(spec.worth)
        facts += [f"gives +{spec.bonus} to inventing"] * bool(spec.bonus)
        facts += ["can be used as a weapon"] * (spec.kind == "weapon")
        facts += ["ends the game if it is carried off the table"] * spec.carry_off
        facts += [f"is placed by {self.side(spec.placed_by)} ({spec.count} of them)"] * bool(spec.placed_by)
        return f"The {spec.name} {listed(facts or ['can be picked up and carried'])}."

    def side(self, id: str | None) -> str:
        return self._sides.get(id, id) if id else "any side"

    def zone(self, id: str) -> str:
        return f"“{self._zones.get(id, id)}”"

    def models(self, wanted: script.Models, noun: str = "model") -> str:
        who = (f"of {self._sides[e]}" if e in self._sides else f"tagged “{self._tags.get(e, e)}”" for e in wanted.who)
        parts = [f"{noun} {listed(who, 'or')}" if wanted.who else noun, *["or in their thrall"] * wanted.or_thralls]
        parts += [f"({_stances(wanted.stances)})"] * (wanted.stances != ("in-play",))
        parts += [f"(not {_stances(wanted.isnt)})"] * bool(wanted.isnt)
        parts += [f"in {self.zone(wanted.inside)}"] if wanted.inside else []
        parts += [f"outside {self.zone(wanted.outside)}"] if wanted.outside else []
        parts += [f"holding the {self._items.get(wanted.holds, wanted.holds)}"] if wanted.holds else []
        parts += [f"with {wanted.has}"] * bool(wanted.has)
        parts += (
            [f"in sight of {self._tags.get(wanted.seen_by) or self.side(wanted.seen_by)}"] if wanted.seen_by else []
        )
        parts += [f'having moved over {wanted.moved_over:g}"'] if wanted.moved_over is not None else []
        return " ".join(parts).replace(") (not", ", and not")

    def condition(self, wanted: script.Condition) -> str:
        least, most = wanted.least, wanted.at_most
        if most is None:
            amount = f"at least {least}"
        else:
            amount = f"{least}" if least == most else f"from {least} to {most}" if least else f"at most {most}"
        if wanted.clock:
            return f"{self._clocks.get(wanted.clock, wanted.clock)} is {'stopped' if wanted.stopped else amount}"
        if most == 0:
            return f"there is no {self.models(wanted)}{' in play' * (wanted.stances == ('in-play',))}"
        one = (most or least) == 1
        return f"there {'is' if one else 'are'} {amount} {self.models(wanted, 'model' if one else 'models')}"

    def _clause(self, clause: script.Clause) -> str:
        conditions = " and ".join(map(self.condition, clause.when))
        provided = f", if {conditions}" if conditions else ""
        match clause:
            case script.EndingSpec():
                end = f"a win for {self.side(clause.winner)}" if clause.winner else "victory points decide"
                return f"when {conditions}, the game ends: {'a draw' if clause.draw else end}"
            case script.ScoringSpec():
                rate = "each model" if clause.per == 1 else f"every {clause.per} models"
                each = f" for {self.models(clause.each, rate)}" if clause.each else ""
                return f"{clause.vp} VP to {self.side(clause.side)}{each}{provided}"
            case script.ExitSpec():
                way = (
                    f"from {self.zone(clause.zone)}"
                    if clause.zone
                    else f"by the {listed(clause.edges or (), 'or')} edge"
                )
                return f"any {self.models(clause.by)} may leave the table {way}{provided}"
            case script.ObjectiveSpec():
                return f"the goal of {self.side(clause.side)} is “{clause.text}”{provided}"
            case script.BanSpec():
                target = f" any {self.models(clause.on)}" if clause.on else ""
                far = (
                    f" beyond as many inches as {self._clocks.get(clause.beyond, clause.beyond)} shows"
                    if clause.beyond
                    else ""
                )
                return f"no {self.models(clause.by)} may attack{target}{far}{provided}"
            case script.TriggerSpec():
                return self._trigger(clause, provided)
        assert isinstance(clause, script.ActionSpec)
        return self._action(clause, provided)

    def _trigger(self, spec: script.TriggerSpec, provided: str) -> str:
        which = ("one ", f", picked by {self.side(spec.picked_by)}") if spec.picked_by else ("each ", "")
        each = (
            f", for {which[0]}{self.models(spec.each)}{which[1]}{', once each' * spec.once_each}" if spec.each else ""
        )
        rolls = "; ".join(f"on {listed(map(str, e.on), 'or')}, {self._all(e.then) or e.label}" for e in spec.results)
        what = listed(filter(None, (self._all(spec.then), rolls and f"roll 1D6: {rolls}")))
        return (
            f"{_MOMENTS[spec.on].replace('{side}', self.side(spec.side))}{each}{provided}: {what}{_limit(spec.limit)}"
        )

    def _action(self, spec: script.ActionSpec, provided: str) -> str:
        if spec.side:
            when = "at any moment" if spec.timing == "any-time" else "in their phase"
            who = f"{self.side(spec.side)} may do this {when}"
        else:
            who = f"any {self.models(spec.by)} may spend {plural(spec.actions, 'action')}"
        where = f" in {listed(map(self.zone, spec.at), 'or')}{', once in each' * spec.once_a_zone}" if spec.at else ""
        target = f", {'on' if spec.side else 'touching'} a {self.models(spec.target)}" if spec.target else ""
        test = (
            f"on a {spec.needs}+, "
            if spec.needs
            else f"on passing a test of {listed(spec.tests, 'or')}, " * bool(spec.tests)
        )
        what = self._all(spec.then)
        if laid := spec.lays:
            what = f'a {laid.name} up to {laid.length:g}" long is laid across a passage within {laid.reach:g}"'
        label = self._actions.get(spec.id, spec.label)
        return f"{label}: {who}{where}{target}{provided}. {capital(test + what)}{_limit(spec.limit)}"

    def _all(self, consequences: Iterable[do.Consequence]) -> str:
        return ", then ".join(map(self._consequence, consequences))

    def _consequence(self, what: do.Consequence) -> str:
        match what:
            case do.Say():
                return f"“{capital(what.text.replace('{it}', 'the model')).rstrip('.')}”"
            case do.Set() | do.Add() | do.Stop():
                change = f"is set to {what.to}" if isinstance(what, do.Set) else "stops"
                change = f"changes by {what.amount:+}" if isinstance(what, do.Add) else change
                return f"{self._clocks.get(what.clock, what.clock)} {change}"
            case do.Enter():
                who = self._tags.get(what.who) or self.side(what.who)
                back = f', {what.back:g}" nearer the {what.towards} edge than it' if what.towards else ""
                verb = "may come" if what.optional else "comes" if what.count == "1" else "come"
                where = f"{verb} on, in the zone {self.zone(what.zone)}{back}"
                return f"{what.count} of the reserves ({who}) {where}"
            case do.Hit():
                return f"it takes a Str {what.strength} hit"
            case do.Weaken():
                return f"it loses {what.strength} Str and {what.agility} Agi for good"
            case do.Seize():
                return f"it falls under the control of {self.side(what.side)}"
            case do.Give():
                return f"it gets the {self._items.get(what.item, what.item)}"
            case do.Order():
                return f"it is under orders: {self._actions.get(what.action, what.action)}"
            case do.LastPhase():
                return f"the game ends after the next whole phase of {self.side(what.side)}"
            case do.Choose():
                ways = (f"{each.label} ({self._all(each.then) or 'nothing happens'})" for each in what.branches)
                return f"its player picks {listed(ways, 'or')}"
        return _SIMPLE[what.do]


def _stances(stances: Sequence[script.Stance]) -> str:
    return listed((_STANCES.get(each, each) for each in stances), "or")


def _limit(limit: int | None) -> str:
    return "" if limit is None else f" ({'once' if limit == 1 else f'{limit} times'} at most)"
