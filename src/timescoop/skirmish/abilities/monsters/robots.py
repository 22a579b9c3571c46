"""The Robots of Death."""

from collections.abc import Iterator
from functools import partial

from timescoop.engine.events import Modifier
from timescoop.engine.records import replace
from timescoop.engine.requests import Rule
from timescoop.skirmish.abilities.common import is_living, tamper, told
from timescoop.skirmish.board.measure import within
from timescoop.skirmish.plugins.offers import Deed, Gain, Lure
from timescoop.skirmish.plugins.plugin import Ability
from timescoop.skirmish.plugins.registry import innate, plugin
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import control, mending
from timescoop.skirmish.rules.attack import Clash
from timescoop.skirmish.rules.nearness import adjacent


@plugin
class FirstPrinciple(Ability):
    """Reprogramming needs contact, and the robot joins the side that does it (SK-CAST-RULING-19)."""

    name, rule = "First Principle", "SK-OWN-voc-principle"

    def forbids(self, clash: Clash, target: Model | None) -> str | None:
        harms = not clash.to_capture and (target is None or is_living(target))
        return f"{clash.attacker.name} cannot harm the living until it is reprogrammed." if harms else None

    def invites(self, state: State, me: Model, doer: Model, activation: Activation) -> Iterator[Deed]:
        if doer.card.has("Repair") and doer.id != me.id and _is_open_to_it(me) and adjacent(me, doer):
            then, harder = partial(self._reprogrammed, id=me.id, by=doer.id), Modifier(-2, self.name, self.rule)
            part = f"program:{me.id}"
            deed = mending.deed(state, doer, part, f"the program of {me.name}", then, [harder], _gain(doer, me))
            yield replace(deed, label=f"Reprogram {me.name}", when="in melee too", target=me.id)

    def _reprogrammed(self, state: State, outcome: int, id: str, by: str) -> Rule[None]:
        yield from tamper(state, by, id)
        me, side = state.models[id], state.models[by].side
        if outcome == mending.RUINED:
            yield told(self.rule, state.spend(id, self.rule), "can never be reprogrammed now")
        elif outcome:
            yield told(self.rule, state.edit(id, card=me.card.changed(loses=[self.name])), "may now harm the living")
            if side != me.side or me.thrall:
                yield from control.convert(state, id, side, self.rule)


@innate
class Reprograms(Ability):
    """Draws a model with Repair to the robots near it."""

    name, rule = "Reprograms robots", FirstPrinciple.rule

    def lures(self, state: State, me: Model) -> Iterator[Lure]:
        if not me.card.has("Repair"):
            return
        for robot in state.playing():
            if _is_open_to_it(robot) and robot.id != me.id and within(me, robot, 2 * me.card.move):
                gain = _gain(me, robot)
                yield Lure.to(me, robot, gain._replace(share=gain.share / 2))


@plugin
class LeadsRobots(Ability):
    name, rule = "Leads Robots", "SK-OWN-voc-grades"

    def may_lead(self, me: Model, follower: Model, chosen: tuple[Model, ...]) -> bool:
        return follower.card.profile.race == me.card.profile.race


def _is_open_to_it(robot: Model) -> bool:
    return robot.playing and robot.card.has(FirstPrinciple.name) and FirstPrinciple.rule not in robot.spent


def _gain(doer: Model, robot: Model) -> Gain:
    return Gain(about=robot.id, share=0.7 if doer.side == robot.side else 2)
