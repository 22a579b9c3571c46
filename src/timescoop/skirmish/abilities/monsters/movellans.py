"""The Movellans, whose Great Strength the Ogrons share."""

from collections.abc import Iterator
from functools import partial

from timescoop.engine.events import Modifier
from timescoop.engine.records import replace
from timescoop.engine.requests import Roll, Rule, either, total_at_most
from timescoop.skirmish.abilities.common import bring_on, remove, told
from timescoop.skirmish.abilities.monsters.grabs import Grabbable
from timescoop.skirmish.forecasts.chances import direct
from timescoop.skirmish.plugins.offers import NOTHING, Deed, Gain, Lure
from timescoop.skirmish.plugins.plugin import Ability, StatName
from timescoop.skirmish.plugins.registry import innate, plugin
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.position.things import Item
from timescoop.skirmish.rules import contact, control, items
from timescoop.skirmish.rules.attack import Clash
from timescoop.skirmish.rules.nearness import adjacent
from timescoop.skirmish.rules.stat_tests import attempt, chance_of, stat

PACK = "pack-of-"
ALTERED_BY = "pack-altered-by"
# About what a Movellan is worth, in victory points.
ANDROID = 1.5
_ALTERED = either("it is altered", "no luck yet")


@plugin
class Athletic(Ability):
    name, rule = "Athletic", "SK-OWN-movellan-run"
    runs_anyway = True


@plugin
class GreatStrength(Ability):
    """It does not stack, and counts for melee weapons (SK-CAST-RULING-17). It may be called on in melee."""

    name, rule = "Great Strength", "SK-OWN-great-strength"

    def stat(self, state: State, me: Model, name: StatName) -> Iterator[Modifier]:
        if name == "Str" and self.rule in me.marks:
            yield Modifier(+1, self.name, self.rule)

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        refusal = f"{me.name} is already at full strength." if self.rule in me.marks else None
        gain = NOTHING if refusal else self._gain(state, me)
        perform = partial(self._brace, id=me.id)
        yield Deed(
            "great-strength", "Great Strength: +1 Str", self.rule, 1, perform, refusal, gain=gain, when="in melee too"
        )

    def _gain(self, state: State, me: Model) -> Gain:
        """How much likelier its next blow is to tell, on a foe that it touches."""
        foes, braced = contact.opponents(state, me.id), replace(me, marks=(*me.marks, self.rule))
        if not foes or not me.card.melee_weapons:
            return NOTHING
        before, after = (direct(Clash(state, each, me.card.melee_weapons[0]), foes[0]) for each in (me, braced))
        more = after.wounded + after.stunned - before.wounded - before.stunned
        return Gain(about=foes[0].id, share=float(more) / foes[0].hits)

    def _brace(self, state: State, id: str) -> Rule[None]:
        yield told(self.rule, state.mark(id, self.rule), "has +1 Str for this turn")


@plugin
class PowerPack(Grabbable):
    name, rule = "Power Pack", "SK-OWN-movellan-pack"
    part, guard = "power pack", 1

    def lose_part(self, state: State, me: Model, thief: Model) -> Rule[None]:
        yield from remove(state, me.id, self.rule, "has lost its power pack, and winds down", thief.id)
        pack = Item(PACK + me.id, f"power pack of {me.name}", "part", me.at, token="power-pack", level=me.level)
        yield from items.take(state, thief, pack)


@innate
class HandlesPacks(Ability):
    """Altering a pack is a Breakthrough roll, and it is refitted where the Movellan fell (SK-CAST-RULING-18)."""

    name, rule = "Handles power packs", "SK-OWN-movellan-reprogram"

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        for android in _packs_held(state, me):
            ours = _loyalty(android) == me.side
            if me.card.has("Invent") and not ours:
                roll = self._breakthrough(state, me)
                yield Deed(
                    f"alter-pack:{android.id}",
                    f"Alter the power pack of {android.name}",
                    self.rule,
                    2,
                    partial(self._alter, id=me.id, android=android.id, roll=roll),
                    chance=partial(chance_of, roll),
                    gain=Gain(ANDROID),
                )
            yield Deed(
                f"refit-pack:{android.id}",
                f"Refit the power pack of {android.name}, for {state.side_name(_loyalty(android))}",
                self.rule,
                1,
                partial(self._refit, id=android.id),
                refusal=None if adjacent(me, android) else f"{me.name} must be where {android.name} fell.",
                gain=Gain(ANDROID if ours else -ANDROID),
            )

    def lures(self, state: State, me: Model) -> Iterator[Lure]:
        for android in _packs_held(state, me):
            if _loyalty(android) == me.side:
                yield Lure.to(me, android, Gain(ANDROID))

    def _breakthrough(self, state: State, me: Model) -> Roll:
        limit = stat(state, me, "Int")
        return Roll(3, total_at_most(limit), self.rule, "breakthrough", me.side, f"{limit} or less", _ALTERED)

    def _alter(self, state: State, id: str, android: str, roll: Roll) -> Rule[None]:
        me = state.models[id]
        yield told(self.rule, me, "works on the power pack")
        if (yield from attempt(state, me, roll, "the pack is altered")):
            state.note(android, ALTERED_BY, me.side)

    def _refit(self, state: State, id: str) -> Rule[None]:
        android, side = state.models[id], _loyalty(state.models[id])
        if side != android.side or android.thrall:
            yield from control.convert(state, id, side, self.rule)
        state.edit(id, felled_by=None, stunned_in=None, captor=None, prone=False)
        if (yield from bring_on(state, id, android.at, android.level, self.rule, "has power again, and gets up")):
            del state.items[PACK + id]


def _packs_held(state: State, me: Model) -> list[Model]:
    """The Movellans whose packs it holds."""
    held = (item.id for item in state.held_by(me.id) if item.kind == "part" and item.id.startswith(PACK))
    return [state.models[id.removeprefix(PACK)] for id in held] if state.items else []


def _loyalty(android: Model) -> str:
    return str(android.note(ALTERED_BY) or android.owner)
