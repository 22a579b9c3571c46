"""Robots that are stopped by snatching a part of them."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from timescoop.engine.requests import Pick, Rule, choose
from timescoop.skirmish.abilities.common import told
from timescoop.skirmish.forecasts.chances import direct
from timescoop.skirmish.plugins.offers import Deed, Gain
from timescoop.skirmish.plugins.plugin import Ability
from timescoop.skirmish.position.frames import Activation, Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import contact, hooks, melee, stat_tests
from timescoop.skirmish.rules.attack import Clash
from timescoop.skirmish.rules.stat_tests import Contender


class Grabbable(Ability):
    """An opponent may give up its melee attack to grab the part. A tie fails (SK-CAST-RULING-18)."""

    part: ClassVar[str]
    guard: ClassVar[int] = 0

    def has_part(self, me: Model) -> bool:
        return True

    def lose_part(self, state: State, me: Model, thief: Model) -> Rule[None]:
        raise NotImplementedError

    def invites(self, state: State, me: Model, doer: Model, activation: Activation) -> Iterator[Deed]:
        if self.has_part(me) and contact.contact_between(state, doer.id, me.id):
            refusal = None if me in melee.targets(state, doer) else f"{doer.name} cannot strike at {me.name}."
            yield Deed(
                f"grab:{me.id}",
                f"Grab the {self.part} of {me.name}",
                self.rule,
                0,
                partial(self._grab, id=me.id, by=doer.id),
                refusal=f"{doer.name} has made its attack." if melee.STRUCK in doer.marks else refusal,
                chance=lambda: stat_tests.chance_to_win(*self._contenders(state, doer, me)),
                gain=Gain(about=me.id, share=1),
                when="in melee too",
                target=me.id,
                takes_attack=True,
            )

    def before_attacked(self, clash: Clash, me: Model) -> Rule[bool]:
        """It is also offered as each blow is declared, so that a model which is not activated has its chance."""
        state, thief = clash.state, clash.attacker
        if not clash.melee or not self.has_part(me):
            return True
        snatch, kill = stat_tests.chance_to_win(*self._contenders(state, thief, me)), direct(clash, me).removed
        picks = [
            Pick(f"Strike ({float(kill):.0%} to remove it)", False),
            Pick(f"Grab the {self.part} ({float(snatch):.0%})", True),
        ]
        prompt = f"Does {thief.name} strike {me.name}, or grab its {self.part}?"
        if snatch > kill:
            picks.reverse()
        if grabs := (yield from choose(thief.side, "abilities", self.rule, prompt, picks)):
            yield from self._grab(state, me.id, thief.id)
        return not grabs

    def _contenders(self, state: State, thief: Model, me: Model) -> tuple[Contender, Contender]:
        held = _grappler(state, me)
        if self.guard:
            held = held.plus(self.guard, f"guards its {self.part}", self.rule)
        return _grappler(state, thief), held

    def _grab(self, state: State, id: str, by: str) -> Rule[None]:
        me, thief = state.models[id], state.mark(by, melee.STRUCK)
        yield told(self.rule, thief, f"grabs at the {self.part} of {me.name}")
        yield from hooks.announce(state, Moment("hostile", thief.side, by, id))
        if (yield from stat_tests.opposed(state, [thief, me], *self._contenders(state, thief, me))) > 0:
            yield from self.lose_part(state, state.models[id], state.models[by])


def _grappler(state: State, model: Model) -> Contender:
    """Each uses the better of its Str and Agi."""
    either = (stat_tests.contenders(state, name, [model], [model])[0] for name in ("Str", "Agi"))
    return max(either, key=lambda each: each.bonus)
