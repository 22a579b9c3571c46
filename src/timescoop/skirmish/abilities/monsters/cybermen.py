"""The Cybermen and their slaves."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from timescoop.engine.records import replace
from timescoop.engine.requests import Rule
from timescoop.skirmish.abilities.common import told
from timescoop.skirmish.abilities.general import NEAR
from timescoop.skirmish.abilities.minds import WON_OVER
from timescoop.skirmish.board.measure import COMPASS, EDGES, INCH, from_edge, inches, offset
from timescoop.skirmish.catalogue.house_rules import NO_CYBER_DIRECTOR
from timescoop.skirmish.plugins.offers import Deed, Gain, Lure
from timescoop.skirmish.plugins.plugin import Ability
from timescoop.skirmish.plugins.registry import plugin
from timescoop.skirmish.position.frames import Activation, Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import contact, control, luck, melee, morale, movement, retreat, stat_tests, travel
from timescoop.skirmish.rules.nearness import near

SONIC_RANGE = 4 * INCH


@plugin
class CyberDirector(Ability):
    """One for the side, however many Cybermen have it (SK-CAST-RULING-13)."""

    name, rule = "Cyber Director", "SK-OWN-cyber-director"

    def extra_activations(self, state: State, me: Model) -> int:
        return int(not state.battle.plays(NO_CYBER_DIRECTOR))


@plugin
class MindControl(Ability):
    """A tie resists. It holds one victim, as hypnosis does, but unique models are not safe (SK-CAST-RULING-15)."""

    name, rule = "Mind Control", "SK-OWN-cyber-mind-control"

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        for enemy in state.enemies(me.side):
            if near(me, enemy, SONIC_RANGE):
                yield Deed(
                    f"mind-control:{enemy.id}",
                    f"Take over the mind of {enemy.name}",
                    self.rule,
                    1,
                    partial(self._take_over, id=me.id, target=enemy.id),
                    refusal=self._refusal(state, me, enemy),
                    chance=partial(self._chance, state, me, enemy),
                    aim="to control",
                    gain=Gain(about=enemy.id, share=WON_OVER),
                    target=enemy.id,
                )

    def lures(self, state: State, me: Model) -> Iterator[Lure]:
        for enemy in state.enemies(me.side):
            if near(me, enemy, SONIC_RANGE + me.card.move) and not self._refusal(state, me, enemy):
                gain = Gain(about=enemy.id, share=WON_OVER * float(self._chance(state, me, enemy)))
                yield Lure.to(me, enemy, gain, SONIC_RANGE)

    def _refusal(self, state: State, me: Model, enemy: Model) -> str | None:
        if control.is_immune(enemy):
            return f"{enemy.name} has no mind to control."
        held = control.thralls(state, me.id)
        return f"{me.name} already controls {held[0].name}." if held else None

    def _chance(self, state: State, me: Model, enemy: Model) -> Fraction:
        ours, theirs = stat_tests.contenders(state, "Int", [me], [enemy])
        return stat_tests.chance_to_win(ours, theirs, luck.free_ones(state, [enemy, me], "control"))

    def _take_over(self, state: State, id: str, target: str) -> Rule[None]:
        me, victim = state.models[id], state.models[target]
        yield told(self.rule, me, f"turns its sonic waves on {victim.name}")
        ours, theirs = stat_tests.contenders(state, "Int", [me], [victim])
        if (yield from stat_tests.opposed(state, [victim, me], ours, theirs, "control")) > 0:
            yield from control.seize(state, target, me.side, self.rule, by=id)
        else:
            yield told(self.rule, victim, "resists")


@plugin
class UnwillingConscript(Ability):
    """One whose move brings it to an edge leaves for good (SK-CAST-RULING-15)."""

    name, rule = "Unwilling Conscript", "SK-OWN-slave-unwilling"
    watches = ("end-profiles",)

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        masters = (each for each in state.force(me.side) if each.card.tagged("Cyberman") and each.id != me.id)
        if any(near(me, each, NEAR) for each in masters) or me.aboard or not me.card.move:
            return
        if (yield from morale.passes(state, me.id, "shaken", self.rule, "has no Cyberman near", "runs for the edge")):
            return
        if contact.engaged_with(state, me):
            if melee.gripped(state, me):
                return
            yield from melee.parting_blows(state, me.id)
        if state.models[me.id].free:
            yield from self._flee(state, state.models[me.id])

    def _flee(self, state: State, me: Model) -> Rule[None]:
        """Straight for the edge, as in a retreat."""
        size, (pace,) = state.battle.terrain.size, movement.paces(state, me, 1)
        edge = min(EDGES, key=lambda each: from_edge(me.at, size, each))
        heading = 45 * COMPASS.index(edge)
        line = travel.straight(state, me, offset(me.at, heading, pace))
        path = travel.last_stop(state, me, line, min(line.length, pace))
        text = f"{me.name} stumbles {inches(path.length)} towards the {edge} edge."
        me = yield from travel.follow(state, replace(me, prone=False), path, heading, self.rule, text)
        if from_edge(line.points[-1], size, edge) <= 0:
            yield from retreat.rout(state, me.id, self.rule, "runs off the table for good")
        else:
            yield from travel.moved(state, me.id, path.length, self.rule)
