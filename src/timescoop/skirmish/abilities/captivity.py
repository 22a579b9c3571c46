"""Capturing, escorting and breaking free (SK-RULING-36)."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from timescoop.engine.events import Event
from timescoop.engine.odds import chance, odds
from timescoop.engine.records import replace
from timescoop.engine.requests import Pick, Rule, choose
from timescoop.skirmish.board.measure import touching
from timescoop.skirmish.plugins.offers import Deed, Gain
from timescoop.skirmish.plugins.plugin import Ability, TableRule
from timescoop.skirmish.plugins.registry import innate, plugin, table_rule
from timescoop.skirmish.position.cards import Weapon
from timescoop.skirmish.position.frames import Activation, Moment
from timescoop.skirmish.position.memo import until_it_changes
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import (
    arms,
    capture,
    contact,
    cues,
    falls,
    firing,
    melee,
    stat_tests,
    travel,
    victory,
    wounds,
)
from timescoop.skirmish.rules.attack import Clash, Harm
from timescoop.skirmish.rules.attack_dice import land
from timescoop.skirmish.rules.clash import volley
from timescoop.skirmish.rules.wounds import CORNERED
from timescoop.skirmish.script import aims, outcome

POINT_BLANK = 4
# A captive is out of the fight but may break free, and its captor cannot run.
HELD = 0.6
BOLTING = "bolting"


@plugin
class HoldsCaptives(Ability):
    name, rule, rated = capture.HOLDS, "SK-RULING-36", True


@innate
class Captivity(Ability):
    name, rule = "Captivity", "SK-CAPTURE-escort"

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        if me.captor:
            yield _escaping(state, me, state.models[me.captor])
            return
        if state.contacts:
            for foe in contact.opponents(state, me.id):
                yield _seizing(state, me, foe)
        for captive in state.captives(me.id):
            let_go = partial(capture.release, id=captive.id)
            yield Deed(f"release:{captive.id}", f"Let {captive.name} go", self.rule, 0, let_go, target=captive.id)

    def cannot_run(self, state: State, me: Model) -> str | None:
        return f"{me.name} cannot run with a captive." if state.captives(me.id) else None

    def bars(self, state: State, me: Model, deed: Deed) -> str | None:
        held = state.captives(me.id) if deed.id in falls.LEAPS and not me.aboard else []
        return f"{me.name} cannot do that while holding {held[0].name}." if held else None

    def pace(self, state: State, me: Model, length: int) -> int:
        """SK-CAPTURE-freed. A stunned captive has to be dragged (SK-STATUS-carry)."""
        return length // 2 if BOLTING in me.marks or any(each.stunned for each in state.captives(me.id)) else length

    def remarks(self, state: State, me: Model) -> Iterator[str]:
        if me.captor:
            yield f"Held captive by {state.models[me.captor].name}"
        for captive in state.captives(me.id):
            yield f"Holding {captive.name}"


@table_rule
class Escorts(TableRule):
    watches = ("moved", "removed", "stunned", "captured", "changed-sides", "uncontrolled", "fought", "activated")

    def react(self, state: State, moment: Moment) -> Rule[None]:
        me = state.models[moment.model]
        if moment.when == "fought":
            yield from _take_the_cornered(state, me)
        elif moment.when == "activated":
            if BOLTING in me.marks:
                state.unmark(me.id, BOLTING)
        elif moment.when == "moved" and not falls.breaks_a_hold(moment.rule):
            for captive in [me] if me.captor else state.captives(me.id):
                yield from _keep_hold(state, state.models[str(captive.captor)], captive)
        elif me.status == "escaped":
            for captive in state.captives(me.id):
                yield Event("SK-CAPTURE-escort", f"{captive.name} is led away.", cues.gone(captive.id))
                yield from wounds.take_off(state, captive.id, "away")
        else:
            for captive in state.captives(me.id):
                yield from capture.release(state, captive.id)
            if me.captor and (me.lost or moment.when == "moved" or state.models[me.captor].side == me.side):
                yield from capture.release(state, me.id)


def _keep_hold(state: State, captor: Model, captive: Model) -> Rule[None]:
    """A captive that cannot follow, as into deep water, is free."""
    together = captive.aboard == captor.aboard and touching(captor, captive)
    if not together and not (yield from travel.bring_beside(state, captive.id, captor, "SK-CAPTURE-escort")):
        yield from capture.release(state, captive.id)


def worth_of_taking(state: State, captor: Model, foe: Model) -> Gain:
    """Some captives score or win the game, and a captor takes what they carry."""
    after = state.copy()
    after.put(replace(foe, captor=captor.id))
    if getattr(outcome.ending(after), "winner", None) == captor.side:
        return Gain(aims.WIN, foe.id, HELD)
    return Gain(victory.points(after, captor.side) - _points(state, captor.side), foe.id, HELD)


_points = until_it_changes(victory.points)


def _seizing(state: State, me: Model, foe: Model) -> Deed:
    refusal = capture.cannot_hold(state, me, foe)
    if melee.STRUCK in me.marks:
        refusal = f"{me.name} has used this phase's attack."
    elif not melee.faces(me, foe):
        refusal = f"{foe.name} is behind {me.name}."

    def likely() -> Fraction:
        grapple = stat_tests.contenders(state, "Str", _grapplers(state, me, foe), [foe])
        return stat_tests.chance_to_win(*grapple) if capture.can_resist(foe) else Fraction(1)

    return Deed(
        f"capture:{foe.id}",
        f"Capture {foe.name} by strength",
        "SK-CAPTURE-strength",
        0,
        partial(_seize, captor=me.id, id=foe.id),
        refusal,
        chance=likely,
        aim="if it resists",
        gain=Gain() if refusal else worth_of_taking(state, me, foe),
        when="in melee too",
        target=foe.id,
        takes_attack=True,
    )


def _grapplers(state: State, me: Model, foe: Model) -> list[Model]:
    """Friends in the same melee join in, and so spend their attacks too."""
    others = (each for each in contact.engaged_with(state, foe) if each.side == me.side and each.id != me.id)
    return [
        me,
        *(each for each in others if not {melee.STRUCK, act.FOUGHT} & set(each.marks) and capture.can_resist(each)),
    ]


def _seize(state: State, captor: str, id: str) -> Rule[None]:
    team, foe = _grapplers(state, state.models[captor], state.models[id]), state.models[id]
    state.mark(captor, melee.STRUCK)
    if (yield from capture.offer_quarter(state, captor, id)):
        return
    for helper in team[1:]:
        state.mark(helper.id, melee.STRUCK)
    if (yield from stat_tests.opposed(state, [*team, foe], *stat_tests.contenders(state, "Str", team, [foe]))) > 0:
        yield from capture.take(state, captor, id, "SK-CAPTURE-strength")
    else:
        yield Event("SK-CAPTURE-strength", f"{foe.name} is not taken.")


def _take_the_cornered(state: State, me: Model) -> Rule[None]:
    """SK-CAPTURE-weapon"""
    if cornered := [mark.removeprefix(CORNERED) for mark in me.marks if mark.startswith(CORNERED)]:
        state.edit(me.id, marks=tuple(mark for mark in me.marks if not mark.startswith(CORNERED)))
        for id in cornered:
            yield from capture.take(state, me.id, id, "SK-CAPTURE-weapon")


def _escaping(state: State, me: Model, captor: Model) -> Deed:
    sides = stat_tests.contenders(state, "Str", [me], [captor])
    refusal = f"{me.name} was captured only this turn." if me.note(capture.TAKEN_IN) == state.turn else None
    arms_at_hand = _point_blank(state, captor, me)
    safe = 1 - float(arms_at_hand[0][0]) if arms_at_hand else 1.0
    return Deed(
        "break-free",
        f"Break free from {captor.name}",
        "SK-CAPTURE-escape",
        1,
        partial(_escape, id=me.id),
        refusal,
        chance=lambda: stat_tests.chance_to_win(*sides),
        aim="to break the hold",
        gain=Gain(about=me.id, share=HELD * safe - (1 - HELD) * (1 - safe)),
        when="captive",
    )


def _point_blank(state: State, captor: Model, captive: Model) -> list[tuple[Fraction, Weapon]]:
    """What the captor could stop an escape with, the likeliest to fell the captive first."""
    found = []
    if capture.can_resist(captor):
        for weapon in (*arms.blades(state, captor), *arms.guns(state, captor)):
            clash = Clash(state, captor, weapon, parting=POINT_BLANK)
            if not weapon.blast_radius and not arms.barred(clash, replace(captive, captor=None)):
                ends = odds(land, Harm(captive.hits), volley(clash, captive))
                found.append((chance(ends, lambda harm: harm.stunned or harm.afflicted or not harm.hits), weapon))
    return sorted(found, key=lambda each: -each[0])


def _escape(state: State, id: str) -> Rule[None]:
    me = state.models[id]
    captor = state.models[str(me.captor)]
    yield Event("SK-CAPTURE-escape", f"{me.name} struggles with {captor.name}.", cues.focus(id))
    if (yield from stat_tests.opposed(state, [me, captor], *stat_tests.contenders(state, "Str", [me], [captor]))) <= 0:
        yield Event("SK-CAPTURE-escape", f"{me.name} is still held.")
        return
    yield from capture.release(state, id, "SK-CAPTURE-escape")
    picks: list[Pick[Weapon | None]] = [Pick(each.name, each) for _, each in _point_blank(state, captor, me)]
    prompt, rule = f"{me.name} has broken free. What does {captor.name} do?", "SK-CAPTURE-parting-attack"
    picks.append(Pick("Hold back", None))
    if weapon := (yield from choose(captor.side, "capture", rule, prompt, picks)):
        me, clash = state.models[id], Clash(state, captor, weapon, parting=POINT_BLANK)
        yield melee.swing(rule, captor, me, weapon) if clash.melee else firing.announce(clash, me)
        yield from wounds.attack(clash, me)
    if state.models[id].free:
        act.amend(state, id, broke_free=False)
        state.mark(id, BOLTING)
        state.push(Activation(me.side, id, actions=1, broke_free=True, extra=True))
        yield Event("SK-CAPTURE-freed", f"{me.name} may attack at once, or go up to half a Move.")
