"""The Servitor Robot: its weapons, and changing or stopping its program."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from timescoop.engine.records import replace
from timescoop.engine.requests import Pick, Roll, Rule, choose
from timescoop.skirmish.abilities.common import switch_off, tamper, told
from timescoop.skirmish.abilities.monsters import programs
from timescoop.skirmish.abilities.monsters.programs import Kind, Program
from timescoop.skirmish.board.codes import FREE
from timescoop.skirmish.board.measure import INCH, Point, ring
from timescoop.skirmish.plugins.offers import Deed, Gain, Pointed, Preview
from timescoop.skirmish.plugins.plugin import Ability, Effect
from timescoop.skirmish.plugins.registry import plugin
from timescoop.skirmish.position.cards import Card
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.position.things import Condition
from timescoop.skirmish.rules import capture, control, mending, movement, survey
from timescoop.skirmish.rules.attack import Clash, Damage, Harm
from timescoop.skirmish.rules.nearness import adjacent
from timescoop.skirmish.rules.stat_tests import attempt, chance_of, plain_roll

MOST_WEAPONS, MOST_WAYPOINTS = 2, 8
# Its program may be set with no roll. One whose patrol is OPEN may add waypoints to it.
UNLOCKED, OPEN = "program-unlocked", "patrol-open"
_PLACES: dict[Kind, str] = {
    "capture": "Choose where captives are to be taken.",
    "guard": "Choose the spot to guard.",
    "patrol": "Choose a waypoint. It patrols between there and here, and you may add more.",
}


@plugin
class Autonomous(Ability):
    name, rule = "Autonomous", "SK-OWN-servitor-autonomous"

    def activation_cost(self, state: State, me: Model, cost: int) -> int:
        return 0


@plugin
class InbuiltWeapons(Ability):
    name, rule = "Inbuilt Weapons", "SK-OWN-servitor-weapons"

    def objects_to(self, force: Sequence[Card]) -> tuple[str, str] | None:
        for card in force:
            if card.has(self.name) and len(card.kit) > MOST_WEAPONS:
                return f"{card.name} has {len(card.kit)} weapons.", f"Give it {MOST_WEAPONS} at most."
        return None


@plugin
class Captures(Effect):
    """The captive is drawn into contact, and may break free as usual (SK-CAST-RULING-19)."""

    name, rule = programs.CAPTURES, InbuiltWeapons.rule

    def forbids(self, clash: Clash, target: Model | None) -> str | None:
        return capture.cannot_hold(clash.state, clash.attacker, target) if target else None

    def damage(self, damage: Damage, clash: Clash, victim: Model) -> Damage:
        return damage.special("captured", 0.6)

    def after_hit(self, clash: Clash, victim: Model, harm: Harm) -> Rule[None]:
        # A shot into a melee may snare a friend, which is simply let go.
        if harm.afflicted and victim.side != clash.attacker.side:
            yield from capture.take(clash.state, clash.attacker.id, victim.id, self.rule)


@plugin
class ChangeProgram(Ability):
    """A first program is free. Whoever reprograms it by Repair wins it over, and sets the new one free."""

    name, rule = "Change Program", programs.Programmed.rule

    def idles(self, state: State, me: Model) -> str | None:
        return f"{me.name} is shut down." if self.is_helpless(me) else None

    def is_helpless(self, me: Model) -> bool:
        return mending.condition(me) != "working"

    def remarks(self, state: State, me: Model) -> Iterator[str]:
        if self.is_helpless(me):
            yield "Shut down" + " for good" * (mending.condition(me) == "ruined")

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        free = bool(me.note(UNLOCKED)) or (not me.note(programs.PROGRAM) and state.turn <= 1)
        roll = None if free else plain_roll(me.side, 4, self.rule, "new program", "it is accepted", "it is refused")
        for kind, rule in programs.RULES.items():
            perform = partial(self._change, me.id, kind, roll)
            idle = kind == "destroy" and programs.duty(state, me) is None and not state.captives(me.id)
            yield Deed(
                f"program:{kind}",
                f"{'Set' if free else 'Change'} its program: {kind.title()}",
                rule,
                0 if free else 1,
                _pointed(state, me, _PLACES[kind], perform) if kind in _PLACES else perform,
                refusal=None if kind != "protect" or _wards(state, me) else f"{me.name} has nothing to protect.",
                chance=partial(chance_of, roll) if roll else None,
                gain=Gain(programs.DUTY_VP * (idle and bool(state.enemies(me.side)))),
            )
        program = programs.program_of(me)
        if OPEN in me.marks and program.kind == "patrol" and len(program.points) < MOST_WAYPOINTS:
            where = _pointed(state, me, "Choose the next waypoint.", partial(self._add_waypoint, me.id))
            yield Deed("waypoint", "Add a waypoint", programs.RULES["patrol"], 0, where)

    def invites(self, state: State, me: Model, doer: Model, activation: Activation) -> Iterator[Deed]:
        """Repair and Sabotage need contact (SK-CAST-RULING-19)."""
        if doer.id == me.id or not me.playing or not adjacent(me, doer):
            return
        hostile, condition = doer.side != me.side, mending.condition(me)
        if condition == "working" and (doer.card.has("Repair") or doer.card.has("Sabotage")):
            stop, gain = partial(self._shut_down, id=me.id), Gain(about=me.id, share=0.9 if hostile else -0.9)
            deed = mending.sabotage(state, doer, me.id, me.name, stop, gain)
            yield replace(deed, label=f"Shut {me.name} down", when="in melee too", target=me.id)
        if condition != "ruined" and doer.card.has("Repair"):
            gain = Gain(about=me.id, share=2 if hostile else float(condition == "broken"))
            then = partial(self._reprogrammed, id=me.id, by=doer.id)
            deed = mending.deed(state, doer, f"program:{me.id}", f"the program of {me.name}", then, gain=gain)
            verb = "Reprogram" if condition == "working" else "Restart and reprogram"
            yield replace(deed, label=f"{verb} {me.name}", when="in melee too", target=me.id)

    def _change(
        self, id: str, kind: Kind, roll: Roll | None, state: State, at: Point | None = None, facing: int | None = None
    ) -> Rule[None]:
        me = state.models[id]
        if roll and not (yield from attempt(state, me, roll, "the program changes")):
            return
        subject = ""
        if kind not in ("guard", "patrol"):
            picks = _wards(state, me) if kind == "protect" else _quarry(state, me)
            subject = yield from choose(me.side, "abilities", programs.RULES[kind], f"What is it to {kind}?", picks)
        program = Program(kind, subject, () if at is None else (at, me.at) if kind == "patrol" else (at,))
        programs.install(state, id, program)
        state.note(id, UNLOCKED, None)
        yield told(self.rule, state.mark(id, OPEN), f"has a new program: {programs.described(state, program)}")

    def _add_waypoint(self, id: str, state: State, at: Point, facing: int | None) -> Rule[None]:
        program = programs.program_of(state.models[id])
        programs.install(state, id, program._replace(points=(*program.points[:-1], at, program.points[-1])))
        yield told(programs.RULES["patrol"], state.models[id], "has another waypoint")

    def _shut_down(self, state: State, condition: Condition, id: str) -> Rule[None]:
        state.note(id, mending.CONDITION, condition)
        yield from switch_off(state, id, self.rule, "is shut down" + " for good" * (condition == "ruined"))

    def _reprogrammed(self, state: State, outcome: int, id: str, by: str) -> Rule[None]:
        yield from tamper(state, by, id)
        side = state.models[by].side
        if outcome == mending.RUINED:
            yield from self._shut_down(state, "ruined", id)
        elif outcome:
            for key, value in ((mending.CONDITION, None), (programs.PROGRAM, None), (UNLOCKED, 1)):
                state.note(id, key, value)
            yield told(self.rule, state.edit(id, uncontrolled=False), "is ready for a new program")
            if side != state.models[id].side:
                yield from control.convert(state, id, side, self.rule)


def _pointed(
    state: State, me: Model, prompt: str, perform: Callable[[State, Point, int | None], Rule[None]]
) -> Pointed:
    """Bases come and go, so only the ground decides where it may be sent."""
    alone = replace(state, models={me.id: me})

    def preview(at: Point) -> Preview:
        movement.need_room(alone, me, at)
        return Preview()

    def spots() -> list[Point]:
        near = [me.at, *ring(me.at, 6 * INCH, 8)]
        return [at for at, found in zip(near, survey.room(alone, me, survey.spots(near)), strict=True) if found == FREE]

    return Pointed(prompt, preview, perform, spots)


def _quarry(state: State, me: Model) -> list[Pick[str]]:
    enemies = state.enemies(me.side)
    kinds = [each.card.profile.name for each in enemies]
    groups = [Pick(f"Any {kind}", kind) for kind in dict.fromkeys(kinds) if kinds.count(kind) > 1]
    return [Pick("Any enemy", ""), *groups, *(Pick(each.name, each.id) for each in enemies)]


def _wards(state: State, me: Model) -> list[Pick[str]]:
    friends = [each for each in state.force(me.side) if each.id != me.id]
    friends.sort(key=lambda each: not each.card.profile.unique)
    things = [each for each in state.items.values() if each.holder != me.id]
    return [*(Pick(each.name, each.id) for each in friends), *(Pick(f"The {each.name}", each.id) for each in things)]
