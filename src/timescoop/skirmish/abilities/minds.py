"""Hypnosis, psychic gifts and confusion."""

from collections.abc import Iterator
from functools import partial

from timescoop.engine.events import Event, Modifier
from timescoop.engine.requests import Roll, Rule, Stake, total
from timescoop.engine.rerolls import Reroll
from timescoop.skirmish.board.codes import HIDDEN
from timescoop.skirmish.board.measure import INCH
from timescoop.skirmish.plugins.offers import Deed, Gain, Lure
from timescoop.skirmish.plugins.plugin import Ability, Effect, Occasion, StatName, TableRule
from timescoop.skirmish.plugins.registry import innate, plugin, table_rule
from timescoop.skirmish.position.frames import Activation, Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import control, cues, status, survey, travel
from timescoop.skirmish.rules.attack import Clash, Damage, Harm, ToHit
from timescoop.skirmish.rules.luck import lucky_roll
from timescoop.skirmish.rules.nearness import near

GAZE, LEASH = 2 * INCH, 12 * INCH
# The enemy loses the model and this side gains it, but perhaps not for long.
WON_OVER = 1.3
TURNED_ON_ITS_OWN = "turned-on-its-own"


@plugin
class Hypnotise(Ability):
    name, rule = "Hypnotise", "SK-ABILITY-hypnotise"

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        captives = (each for each in state.playing() if each.captor and state.models[each.captor].side == me.side)
        for victim in (*state.enemies(me.side), *captives):
            if near(me, victim, GAZE):
                yield self._deed(state, me, victim)

    def lures(self, state: State, me: Model) -> Iterator[Lure]:
        for victim in state.enemies(me.side):
            if near(me, victim, GAZE + me.card.move) and not self._refusal(state, me, victim):
                share = WON_OVER * float(1 - control.chance_to_resist(state, victim, me))
                yield Lure.to(me, victim, Gain(about=victim.id, share=share), GAZE)

    def _deed(self, state: State, me: Model, victim: Model) -> Deed:
        return Deed(
            f"hypnotise:{victim.id}",
            f"Hypnotise {victim.name}",
            self.rule,
            1,
            partial(self._gaze, by=me.id, id=victim.id),
            refusal=self._refusal(state, me, victim),
            chance=lambda: 1 - control.chance_to_resist(state, victim, me),
            gain=Gain(about=victim.id, share=WON_OVER),
            target=victim.id,
        )

    def _refusal(self, state: State, me: Model, victim: Model) -> str | None:
        if victim.card.profile.unique:
            return f"{victim.name} is unique, and cannot be hypnotised."
        if control.is_immune(victim) or victim.stunned:
            return f"{victim.name} has no waking mind to work on."
        held = control.thralls(state, me.id)
        return f"{me.name} already holds {held[0].name}, and can hold only one." if held else None

    def _gaze(self, state: State, by: str, id: str) -> Rule[None]:
        me, victim = state.models[by], state.models[id]
        yield Event(self.rule, f"{me.name} tries to hypnotise {victim.name}.", cues.focus(id))
        yield from control.expose(state, by)
        if not (yield from control.resists(state, victim, me)):
            yield from control.seize(state, id, me.side, self.rule, by)


@table_rule
class Thralls(TableRule):
    """How a model that another holds comes free (SK-ABILITY-hypnotise-break, SK-RULING-28)."""

    watches = ("attacked", "removed", "changed-sides", "end-control")
    rule = "SK-ABILITY-hypnotise-break"

    def react(self, state: State, moment: Moment) -> Rule[None]:
        if moment.when == "end-control":
            for model in [each for each in state.playing() if each.thrall and each.thrall.by]:
                yield from self._struggle(state, state.models[model.id])
        elif moment.when == "attacked":
            me, target = state.models[moment.model], state.models.get(moment.other)
            if me.thrall and target and target.owner == me.owner:
                state.mark(me.id, TURNED_ON_ITS_OWN)
        else:
            me = state.models[moment.model]
            # One that falls is its own side's casualty, and its own side's to treat.
            fallen = [me] if me.lost and me.thrall and me.thrall.by else []
            for model in (*control.thralls(state, me.id), *fallen):
                yield from control.release(state, model.id, self.rule)

    def _struggle(self, state: State, me: Model) -> Rule[None]:
        if me.thrall is None or me.thrall.by is None:
            return
        master = state.models[me.thrall.by]
        if TURNED_ON_ITS_OWN in me.marks:
            why = "has been turned on friends"
        elif not master.playing or not near(master, me, LEASH):
            why = f"is far from {master.name}"
        elif survey.Lookout(state).sees(master, [me])[0] == HIDDEN:
            why = f"is out of the sight of {master.name}"
        else:
            return
        yield Event(self.rule, f"{me.name} {why}, and fights the control.", cues.focus(me.id))
        if (yield from control.resists(state, me, master)):
            yield from control.release(state, me.id, self.rule)


@innate
class InThrall(Ability):
    name, rule = "In Thrall", Hypnotise.rule

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        for model in control.thralls(state, me.id):
            free = partial(control.release, id=model.id, rule=self.rule)
            yield Deed(f"unbind:{model.id}", f"Give up control of {model.name}", self.rule, 0, free, target=model.id)

    def remarks(self, state: State, me: Model) -> Iterator[str]:
        if me.thrall:
            yield f"Controlled by {state.models[me.thrall.by].name if me.thrall.by else state.side_name(me.side)}"


@plugin
class Psychic(Ability):
    name, rule = "Psychic", "SK-ABILITY-psychic"

    def lends_rerolls(self, state: State, me: Model, occasion: Occasion) -> Iterator[Reroll]:
        if self.rule not in me.marks and any(each.id == me.id for each in occasion.models):
            yield Reroll(me.side, me.id, f"{me.name}'s psychic gift", self.rule, "It comes back each turn.")
        if occasion.purpose == "control" and occasion.models[0].id == me.id:
            rival = occasion.models[-1].side if len(occasion.models) > 1 else state.opponent(me.owner)
            label, rule = f"{me.name}'s open mind", "SK-ABILITY-psychic-open"
            yield Reroll(rival, me.id, label, rule, free=True, rollers="others")

    def counters(self, me: Model) -> Iterator[tuple[str, int]]:
        yield self.name, int(self.rule not in me.marks)


@plugin
class Confuses(Effect):
    """Ours: the book has the status, but nothing that causes it (SK-RULING-39)."""

    name, rule = "Confuses", "SK-STATUS-confused"

    def refuses(self, target: Model) -> str | None:
        return f"{target.name} has no mind to confuse." if control.is_immune(target) else None

    def damage(self, damage: Damage, clash: Clash, victim: Model) -> Damage:
        if self.refuses(victim):
            return damage._replace(effect="nothing")
        return damage.special("confused", 0.35 * (victim.confused_in is None))

    def after_hit(self, clash: Clash, victim: Model, harm: Harm) -> Rule[None]:
        if harm.afflicted:
            yield from status.confuse(clash.state, victim.id)


@innate
class Confusion(Ability):
    name, rule = "Confusion", "SK-STATUS-confused"

    def stat(self, state: State, me: Model, name: StatName) -> Iterator[Modifier]:
        if me.confused_in is not None and name in ("Def", "Int"):
            yield Modifier(-1 if name == "Def" else -(me.card.profile.intelligence // 2), "confused", self.rule)

    def to_hit(self, roll: ToHit, clash: Clash) -> ToHit:
        return roll if clash.attacker.confused_in is None else roll.plus(-2, "confused", self.rule)

    def cannot_run(self, state: State, me: Model) -> str | None:
        return None if me.confused_in is None else f"{me.name} is confused, and cannot run."

    def before_move(self, state: State, me: Model, running: bool) -> Rule[bool]:
        activation, rule = act.open_for(state, me.id), "SK-STATUS-confused-move"
        if me.confused_in is None or activation is None or activation.moves_only:
            return True
        roll = Roll(1, total, rule, "confusion", me.side, "5+", _confusion_text, worth=lambda face: face >= 5)
        stake = Stake(f"{me.name} goes where it meant to", me.id, harmful=False, chance=lambda face: face >= 5)
        face = yield from lucky_roll(state, me, roll, stake)
        if face >= 5:
            return True
        act.spend(state, me.id, 1, moves=1)
        if me.aboard:
            yield Event(rule, f"{me.name} fumbles about, and gets nowhere.")
        elif face >= 3:
            yield from travel.wander(state, me, rule)
        else:
            state.push(Activation(state.opponent(me.side), me.id, actions=1, extra=True, moves_only=True))
        return False

    def remarks(self, state: State, me: Model) -> Iterator[str]:
        if me.confused_in is not None:
            yield "Confused"


def _confusion_text(face: int) -> str:
    return ("the other player moves it", "it wanders off", "it goes where it meant to")[(face - 1) // 2]
