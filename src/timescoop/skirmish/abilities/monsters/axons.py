"""The Axons, in their three forms."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, count

from timescoop.engine.events import Modifier
from timescoop.engine.names import key
from timescoop.engine.records import replace
from timescoop.engine.requests import Pick, Roll, Rule, choose
from timescoop.skirmish.abilities.common import OnArrival, told
from timescoop.skirmish.abilities.defences import Invulnerable
from timescoop.skirmish.abilities.general import NEAR
from timescoop.skirmish.board.measure import within
from timescoop.skirmish.plugins.offers import Deed, Gain
from timescoop.skirmish.plugins.plugin import Ability, Effect, StatName
from timescoop.skirmish.plugins.registry import plugin
from timescoop.skirmish.position.cards import card_of, reach
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import contact, control, morale
from timescoop.skirmish.rules.attack import FIELD_STEP, Clash, Damage, Harm, Save
from timescoop.skirmish.rules.nearness import near
from timescoop.skirmish.rules.stat_tests import attempt, chance_of, plain_roll, stat
from timescoop.skirmish.schema.cast import WeaponSpec

HUMANOID, TENTACLED, COPY = "Axon (humanoid)", "Axon (tentacled)", "Axon Copy"
HAS_COPIED = "has-copied"
FORM_VP = 0.3


@plugin
class AxonInvulnerability(Invulnerable):
    """Antique weapons fall between the two that the book names, so it holds against those too."""

    name, rule = "Invulnerable to Earthly Weapons", "SK-OWN-axon-invulnerable"

    def resist(self, damage: Damage, clash: Clash, me: Model) -> Damage:
        return damage if clash.weapon.era == "advanced" else super().resist(damage, clash, me)


@plugin
class FairForm(Ability):
    name, rule = "Fair Form", "SK-OWN-axon-fair-form"
    hides_nature = True


@plugin
class GroupMind(Ability):
    """Only whole quarters count (SK-CAST-RULING-13)."""

    name, rule = "Group Mind", "SK-OWN-axon-group-mind"

    def stat(self, state: State, me: Model, name: StatName) -> Iterator[Modifier]:
        if name in ("Int", "Morale"):
            lost, started = morale.losses(state, me.owner)
            if quarters := 4 * lost // max(1, started):
                yield Modifier(-quarters, self.name, self.rule)


@plugin
class Lashes(Effect):
    """Nobody who is stunned or held can dodge it."""

    name, rule = "Lashes", "SK-OWN-axon-tentacle"

    def modes(self, spec: WeaponSpec) -> Iterator[WeaponSpec]:
        if spec.range != "melee":
            yield spec.model_copy(update={"name": f"{spec.name} (melee)", "range": "melee"})

    def damage(self, damage: Damage, clash: Clash, victim: Model) -> Damage:
        agility = 0 if victim.stunned or victim.captor else stat(clash.state, victim, "Agi")
        dodge = Save("Agi test", self.rule, agility, FIELD_STEP, is_test=True)
        return damage._replace(saves=(dodge, *damage.saves)) if agility else damage


@plugin
class NaturalForm(Ability):
    """It is rolled as the activation begins, and frees any Axon that has yet to act (SK-CAST-RULING-13)."""

    name, rule = "Natural Form", "SK-OWN-axon-chain"

    def on_activate(self, state: State, me: Model) -> Rule[None]:
        waiting = [
            each
            for each in state.force(me.side)
            if each.card.has(GroupMind.name) and each.free and not act.unable(state, each)
            if act.ACTIVATED not in each.marks and act.LED not in each.marks
        ]
        roll = plain_roll(me.side, 6, self.rule, self.name, "another Axon stirs", "no other stirs")
        if waiting and (yield from attempt(state, me, roll, "another Axon acts for free")):
            picks = [Pick(each.name, each) for each in sorted(waiting, key=lambda each: not each.card.has(self.name))]
            other = yield from choose(me.side, "followers", self.rule, "Which Axon acts for free?", picks)
            yield told(self.rule, state.mark(other.id, act.LED), "may act for free")


@plugin
class ChangeForm(Ability):
    """Once an activation, before it spends an action. A Copy may leave its form by choice (SK-CAST-RULING-12)."""

    name, rule = "Change Form", "SK-OWN-axon-change"
    needs = (HUMANOID, TENTACLED)

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        if not act.is_fresh(activation) or self.rule in me.marks:
            return
        for form, word in ((HUMANOID, "humanoid"), (TENTACLED, "tentacled")):
            if form != me.card.profile.name:
                change, gain = partial(self._change, id=me.id, form=form), self._gain(state, me, form)
                yield Deed(f"form:{word}", f"Take {word} form", self.rule, 0, change, gain=gain, when="in melee too")

    def _gain(self, state: State, me: Model, form: str) -> Gain:
        """Tentacles are for when an enemy is within reach of them; until then, legs that can run are better."""
        lash = reach(state.battle.card(TENTACLED).guns) + me.card.move
        close = any(within(me, enemy, lash + me.card.move * (form == HUMANOID)) for enemy in state.enemies(me.side))
        if me.card.profile.name == COPY:
            return Gain(FORM_VP * (form == TENTACLED and close and not me.card.guns))
        return Gain(FORM_VP if form == TENTACLED else FORM_VP / 3) if close == (form == TENTACLED) else Gain()

    def _change(self, state: State, id: str, form: str) -> Rule[None]:
        state.mark(id, self.rule)
        yield from _take_form(state, id, form, self.rule)


@plugin
class Replacement(Ability):
    """There is one Copy at a time (SK-CAST-RULING-12)."""

    name, rule = "Replacement", "SK-OWN-axon-replace"
    needs = (COPY,)

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        if not act.is_fresh(activation) or self.rule in me.marks or not (originals := self._originals(state, me)):
            return
        refusal = None
        if me.note(HAS_COPIED):
            refusal = f"{me.name} has been a Copy once, and cannot be one again."
        elif state.captives(me.id):
            refusal = f"{me.name} would fool nobody while it holds a captive."
        elif other := next((each for each in state.playing() if each.card.profile.name == COPY), None):
            refusal = f"There can be only one Copy at a time, and {other.name} is one."
        roll = plain_roll(me.side, 5, self.rule, self.name, "it takes the shape", "the shape will not hold")
        # It gives up its tentacles, and gains a disguise and perhaps a longer reach.
        gain = Gain(FORM_VP * (reach(originals[0].card.guns) > NEAR))
        copy, label = partial(self._copy, id=me.id, roll=roll), "Become a Copy of an enemy"
        yield Deed(
            "replace",
            label,
            self.rule,
            0,
            copy,
            refusal,
            chance=partial(chance_of, roll),
            gain=gain,
            when="in melee too",
        )

    def _originals(self, state: State, me: Model) -> list[Model]:
        axons = [each for each in state.force(me.side) if each.card.has(GroupMind.name)]
        return _best_armed([each for each in state.enemies(me.side) if any(near(axon, each, NEAR) for axon in axons)])

    def _copy(self, state: State, id: str, roll: Roll) -> Rule[None]:
        me = state.mark(id, self.rule)
        if (yield from attempt(state, me, roll, f"{me.name} becomes a Copy")):
            state.mark(id, ChangeForm.rule)
            state.spend(id, BorrowedShape.name)
            yield from _take_form(state, id, COPY, self.rule)
            contact.part(state, id)
            yield from _mimic(state, state.edit(id, disguised=True), self._originals(state, me))


@plugin
class BorrowedShape(OnArrival):
    """One that starts the game as a Copy may be of any enemy."""

    name, rule = "Borrowed Shape", "SK-OWN-axon-revert"
    needs = (TENTACLED,)

    def arrive(self, state: State, me: Model) -> Rule[None]:
        if originals := _best_armed(state.enemies(me.side)):
            yield from _mimic(state, me, originals)

    def when_hit(self, clash: Clash, me: Model, harm: Harm) -> Rule[None]:
        if harm.jammed and me.playing:
            yield from _take_form(clash.state, me.id, TENTACLED, self.rule)


def _best_armed(models: list[Model]) -> list[Model]:
    return sorted(
        models, key=lambda each: -max(((gun.strength or 0) * (gun.range or 0) for gun in each.card.guns), default=0)
    )


def _mimic(state: State, me: Model, originals: list[Model]) -> Rule[None]:
    picks = [Pick(each.name, each) for each in originals]
    original = yield from choose(me.side, "abilities", Replacement.rule, f"Whom does {me.name} copy?", picks)
    state.edit(me.id, card=card_of(me.card.profile, original.card.kit, me.name, me.card.token))
    yield told(Replacement.rule, me, f"is the image of {original.name}, weapons and all")


def _take_form(state: State, id: str, form: str, rule: str) -> Rule[None]:
    """It keeps whatever abilities it has gained in play, and any name of its own."""
    me, card = state.models[id], state.battle.card(form)
    was = me.card.profile.name
    usual = {key(each) for each in state.battle.card(was).profile.abilities}
    gained = [each for each in me.card.profile.abilities if key(each) not in usual]
    name = me.name
    if name.startswith(was):
        others = {each.name for each in state.models.values() if each.id != id}
        names = chain([form + name.removeprefix(was)], (f"{form} {number}" for number in count(1)))
        name = next(each for each in names if each not in others)
    state.put(replace(me, card=card.changed(name, gains=gained)))
    if was == COPY:
        state.note(id, HAS_COPIED, 1)
    yield told(rule, me, f"changes, and is now an {form}")
    yield from control.expose(state, id, rule)
