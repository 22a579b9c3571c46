"""Where a scenario's own rules join the game."""

from collections.abc import Iterator
from typing import cast

from timescoop.engine.requests import Rule
from timescoop.skirmish.board.measure import SLACK, Edge, inches
from timescoop.skirmish.plugins.offers import Deed, Lure
from timescoop.skirmish.plugins.plugin import Ability, Effect, TableRule
from timescoop.skirmish.plugins.registry import innate, plugin, table_rule
from timescoop.skirmish.position.frames import Activation, Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import contact, ranges
from timescoop.skirmish.rules.attack import Clash, Damage
from timescoop.skirmish.schema.script import OWN_RULE, Occasion
from timescoop.skirmish.script import actions, lures, orders, outcome, plugs, triggers
from timescoop.skirmish.script.conditions import WENT, fits


@table_rule
class Script(TableRule):
    watches = (
        "setup",
        "turn",
        "phase",
        "phase-end",
        "end-turn",
        "wiped-out",
        "morale-failed",
        "removed",
        "moved",
        "crossed",
    )

    def react(self, state: State, moment: Moment) -> Rule[None]:
        if moment.when == "moved":
            # A vehicle keeps these marks itself, and counts its Moves by them.
            if state.battle.paces_matter and not state.models[moment.model].is_vehicle:
                state.mark(moment.model, f"{WENT}{moment.amount}")
            return
        if moment.when == "crossed":
            yield from plugs.sweep(state, state.models[moment.model], moment.other)
            return
        on = cast(Occasion, moment.when)
        if on == "end-turn":
            yield from triggers.tick(state)
        triggers.draw_curtain(state, on, moment.side)
        if on == "phase":
            for model in state.force(moment.side):
                yield from orders.march(state, model.id)
        yield from triggers.fire(state, on, moment.side, moment.model)

    def interjections(self, state: State, side: str) -> Iterator[tuple[Model, Deed]]:
        return actions.interjections(state, side)


@innate
class Scripted(Ability):
    name, rule = "Scenario", OWN_RULE

    def forbids(self, clash: Clash, target: Model | None) -> tuple[str, str] | None:
        state = clash.state
        for ban in outcome.bans(state, clash.attacker):
            if ban.on and not (target and fits(state, target, ban.on)):
                continue
            if ban.beyond is None:
                return ban.rule, ban.text
            mark = target or (ranges.Spot(clash.at) if clash.at else None)
            cap = outcome.longest_shot(state, ban)
            if mark and cap is not None and not clash.melee and ranges.distance(clash.attacker, mark) > cap + SLACK:
                return ban.rule, ban.text.replace("{n}", inches(cap))
        return None

    def on_activate(self, state: State, me: Model) -> Rule[None]:
        return triggers.fire(state, "activation", me.side, me.id)

    def before_run(self, state: State, me: Model) -> Rule[bool]:
        yield from triggers.fire(state, "running", me.side, me.id)
        return state.models[me.id].free

    def idles(self, state: State, me: Model) -> str | None:
        """It has had its turn already, so it neither earns an activation nor uses one."""
        done = orders.OBEYED in me.marks and not act.open_for(state, me.id)
        return f"{me.name} has already acted, under orders." if done else None

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        return actions.deeds(state, me)

    def exits(self, state: State, me: Model) -> Iterator[tuple[Edge, str]]:
        return ((edge, way.rule) for way in outcome.exits(state, me) for edge in way.edges or ())

    def lures(self, state: State, me: Model) -> Iterator[Lure]:
        return lures.lures(state, me)

    def remarks(self, state: State, me: Model) -> Iterator[str]:
        if action := orders.orders_of(state, me):
            yield f"Under orders: {action.label}"


@plugin
class FirstBlow(Effect):
    """A makeshift weapon, which helps only in the first round of a melee."""

    name, rule = "First Blow", "SK-SCEN-styre-scavenge"

    def damage(self, damage: Damage, clash: Clash, victim: Model) -> Damage:
        met = contact.contact_between(clash.state, clash.attacker.id, victim.id)
        return damage if met and not met.fresh else damage.strength_plus(1, clash.weapon.name, self.rule)
