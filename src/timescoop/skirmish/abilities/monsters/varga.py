"""The Varga Plant and its poison (SK-CAST-RULING-20)."""

from collections.abc import Iterator

from timescoop.engine.records import replace
from timescoop.engine.requests import Rule
from timescoop.skirmish.abilities.common import befalls, bring_into_being, is_living, remove, told
from timescoop.skirmish.plugins.plugin import Ability, Effect
from timescoop.skirmish.plugins.registry import plugin
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import control, status
from timescoop.skirmish.rules.attack import Clash, Damage, Harm
from timescoop.skirmish.rules.nearness import adjacent
from timescoop.skirmish.rules.stat_tests import attempt, stat_roll

PLANT = "Varga Plant"
POISONED_IN, POISONED_BY, FITS = "poisoned-in", "poisoned-by", "varga-fits"
FITS_TO_CHANGE = 3


@plugin
class VargaThorns(Ability):
    name, rule = "Varga Thorns", "SK-OWN-varga-thorns"
    watches = ("end-profiles",)
    needs = (PLANT,)

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        for id in [each.id for each in state.playing() if me.playing and adjacent(me, each) and not each.aboard]:
            if not _immunity(model := state.models[id]):
                yield told(self.rule, model, f"brushes against the thorns of {me.name}")
                if not (yield from attempt(state, model, stat_roll(state, model, "Agi"), f"{model.name} is unharmed")):
                    yield from _poison(state, id, me.side)


@plugin
class Poisons(Effect):
    name, rule = "Poisons", VargaThorns.rule
    needs = (PLANT,)

    def refuses(self, target: Model) -> str | None:
        return _immunity(target)

    def damage(self, damage: Damage, clash: Clash, victim: Model) -> Damage:
        return damage._replace(effect="nothing") if _immunity(victim) else damage.special("poisoned", 0.5)

    def after_hit(self, clash: Clash, victim: Model, harm: Harm) -> Rule[None]:
        if harm.afflicted and not clash.to_capture:
            yield from _poison(clash.state, victim.id, clash.attacker.side)


@plugin
class VargaPoison(Ability):
    """It rolls as any status does, but a 6 brings on a fit instead of a cure."""

    name, rule = "Varga Poison", "SK-OWN-varga-poison"
    watches = ("end-status",)
    needs = (PLANT,)

    def react(self, state: State, me: Model, moment: Moment) -> Rule[None]:
        if not me.playing or me.tally(POISONED_IN) == state.turn:
            return
        yield told(self.rule, me, "fights the Varga poison")
        side, patient = str(me.note(POISONED_BY) or state.opponent(me.owner)), replace(me, side=me.owner)
        roll = replace(status.recovery_roll(patient, 6, "a fit", "no change"), rule=self.rule, why="poison")
        raving = me.thrall is not None and me.thrall.rule == self.rule
        if not (yield from befalls(state, patient, roll, "has a fit")):
            if raving:
                yield from control.release(state, me.id, self.rule)
        elif state.note(me.id, FITS, me.tally(FITS) + 1).tally(FITS) >= FITS_TO_CHANGE:
            yield from remove(state, me.id, self.rule, f"turns into a {PLANT}")
            yield from bring_into_being(state, state.battle.card(PLANT), side, me, self.rule, "takes root")
        elif not raving:
            yield from control.seize(state, me.id, side, self.rule)

    def remarks(self, state: State, me: Model) -> Iterator[str]:
        yield f"Poisoned: {me.tally(FITS)} of {FITS_TO_CHANGE} fits"


def _immunity(model: Model) -> str | None:
    if not is_living(model) or model.card.has(VargaThorns.name):
        return f"Varga poison does nothing to {model.name}."
    return f"{model.name} is already poisoned." if model.card.has(VargaPoison.name) else None


def _poison(state: State, id: str, side: str) -> Rule[None]:
    state.note(id, POISONED_IN, state.turn)
    victim = state.note(id, POISONED_BY, side)
    state.edit(id, card=victim.card.changed(gains=[VargaPoison.name]))
    yield told(VargaThorns.rule, victim, "is poisoned, and there is no cure")
