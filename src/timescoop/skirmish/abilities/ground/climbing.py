"""Ladders, stairs and hatches, jumping down, and being knocked off an edge."""

from collections.abc import Iterator
from functools import partial

from timescoop.engine.events import Event
from timescoop.engine.records import replace
from timescoop.engine.requests import Rule
from timescoop.skirmish.board.map_pieces import Link, Place
from timescoop.skirmish.plugins.offers import Deed, Gain
from timescoop.skirmish.plugins.plugin import Ability
from timescoop.skirmish.plugins.registry import innate
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import cues, falls, levels
from timescoop.skirmish.rules.attack import Clash, Harm
from timescoop.skirmish.rules.stat_tests import attempt, stat_roll


@innate
class Climbing(Ability):
    name, rule = "Climbing", "SK-MOVE-climb"

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        for link in state.battle.terrain.links:
            for start, end in link.ways:
                if levels.can_use(state, me, start):
                    yield self._climb(state, me, activation, link, start, end)
        if me.level and levels.at_an_edge(state, me) and (place := levels.landing(state, me)):
            yield _drop(state, me, activation, place)

    def _climb(self, state: State, me: Model, activation: Activation, link: Link, start: Place, end: Place) -> Deed:
        """A hatch costs one Move action too (SK-CAST-RULING-22)."""
        way = "through" if link.kind == "hatch" else "up" if end.level > start.level else "down"
        place, refusal = levels.step_off(state, me, end), levels.no_legs(state, me, activation)
        if place is None:
            refusal = refusal or f"There is no room at the other end of the {link.name}."
        text = f"{me.name} goes {way} the {link.name}."
        perform = partial(levels.move_to, id=me.id, place=place or end, rule=self.rule, text=text)
        return Deed(link.deed(start), f"Go {way} the {link.name}", self.rule, 1, perform, refusal)

    def forbids(self, clash: Clash, target: Model | None) -> str | None:
        """SK-SHOOT-eligible"""
        fell = falls.FELL in clash.attacker.marks and not clash.melee
        return f"{clash.attacker.name} has fallen this turn, and cannot shoot." if fell else None

    def when_hit(self, clash: Clash, me: Model, harm: Harm) -> Rule[None]:
        state = clash.state
        exposed = clash.melee and me.playing and levels.at_an_edge(state, me) if me.level else False
        if exposed and (place := levels.landing(state, me)):
            yield Event("SK-FALL-edge", f"{me.name} teeters on the edge.", cues.focus(me.id))
            if not (yield from attempt(state, me, stat_roll(state, me, "Agi"), f"{me.name} stays up")):
                yield from falls.fall(state, me.id, place, "SK-FALL-edge")


def _drop(state: State, me: Model, activation: Activation, place: Place) -> Deed:
    """It may end a move that has just been made, and is otherwise a Move action."""

    def perform(state: State) -> Rule[None]:
        act.spend(state, me.id, 2)
        state.mark(me.id, act.HALTED)
        yield from falls.fall(state, me.id, place, "SK-MOVE-drop", "drops")

    refusal = None if activation.just_moved else levels.no_legs(state, me, activation)
    if me.level - place.level > 1:
        refusal = "Nobody drops more than one level by choice."
    deed = Deed("drop", "Jump down", "SK-MOVE-drop", int(not activation.just_moved), perform, refusal)
    if own := me.card.hooks["on_fall"]:
        # Its own rule takes the place of the dice.
        return replace(deed, label=f"Jump down, despite {own[0].name}", gain=Gain(about=me.id, share=-1))
    unhurt = falls.chance_unhurt(state, me, me.level - place.level)
    gain = Gain(about=me.id, share=float(unhurt - 1) / me.hits)
    return replace(deed, chance=lambda: unhurt, aim="to land unhurt", gain=gain)
