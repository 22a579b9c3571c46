"""Models that pass for harmless until they show their hand (SK-RULING-29)."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from timescoop.engine.events import Event
from timescoop.engine.records import replace
from timescoop.engine.requests import Roll, Rule, total
from timescoop.skirmish.board.measure import touching
from timescoop.skirmish.catalogue.house_rules import SECRET_INFILTRATORS
from timescoop.skirmish.plugins.offers import Deed, Gain, Lure
from timescoop.skirmish.plugins.plugin import Ability, TableRule
from timescoop.skirmish.plugins.registry import innate, plugin, table_rule
from timescoop.skirmish.position.frames import Activation, Moment
from timescoop.skirmish.position.model import SECRET, Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import contact, control, cues, hooks, survey, travel, wounds
from timescoop.skirmish.rules.attack import Clash

RULE = "SK-ABILITY-infiltrator"
# On an infiltrator that is off the table: the enemy model that it is passing as.
PASSES_AS = f"{SECRET}passes-as"
# Beside it, for all to see: the models that it might be passing as.
SUSPECTS = "suspects"
# Of an enemy's worth, for striking first from beside it.
AMBUSH = 0.2


@plugin
class Infiltrator(Ability):
    name, rule = "Infiltrator", RULE
    starts_disguised = True

    def lures(self, state: State, me: Model) -> Iterator[Lure]:
        if not me.disguised or me.card.guns or not me.card.melee_weapons:
            return
        for foe in state.enemies(me.side):
            yield Lure.to(me, foe, Gain(about=foe.id, share=AMBUSH))


@innate
class Disguise(Ability):
    name, rule = "Disguise", RULE

    def shuns(self, clash: Clash, me: Model) -> str | None:
        hidden = me.disguised and clash.attacker.side != me.side
        return f"Nobody suspects {me.name} yet." if hidden else None

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        if me.disguised:
            beside = next((foe for foe in state.enemies(me.side) if touching(me, foe)), None)
            gain = Gain(about=beside.id, share=AMBUSH) if beside else Gain()
            label = f"Drop the disguise and engage {beside.name}" if beside else "Drop the disguise"
            yield Deed("unmask", label, self.rule, 0, partial(control.expose, id=me.id), gain=gain)

    def remarks(self, state: State, me: Model) -> Iterator[str]:
        if me.disguised:
            yield "Disguised: it cannot be attacked until it is exposed"


@table_rule
class Infiltration(TableRule):
    """With Secret Infiltrators (ours), the enemy gains a model, and one of its like models is secretly the spy."""

    watches = ("setup", "hostile", "removed", "phase")

    def react(self, state: State, moment: Moment) -> Rule[None]:
        if moment.when == "hostile":
            yield from control.expose(state, moment.model)
        elif moment.when == "setup":
            for spy in [each for each in state.playing() if each.disguised and state.battle.plays(SECRET_INFILTRATORS)]:
                yield from _plant(state, spy)
        elif moment.when == "removed":
            for spy in [each for each in _sleepers(state) if each.note(PASSES_AS) == moment.model]:
                end_pretence(state, spy.id)
                yield Event(RULE, f"{state.models[moment.model].name} was really {spy.name}.", reveals=True)
                yield from wounds.take_off(state, spy.id, "casualty")
        elif not any(not each.disguised for each in state.force(moment.side)):
            # With nobody left to hide behind, the game could never end.
            for spy in [each for each in _sleepers(state) if each.side == moment.side]:
                yield from _wake(state, spy.id)

    def interjections(self, state: State, side: str) -> Iterator[tuple[Model, Deed]]:
        for spy in _sleepers(state):
            host = state.models[str(spy.note(PASSES_AS))]
            if spy.side == side and host.free and not host.aboard:
                label = f"Reveal that {host.name} is {spy.name}"
                yield host, Deed("wake", label, RULE, 0, partial(_wake, id=spy.id), gain=Gain(about=host.id, share=1))


def suspects(state: State, spy: Model) -> list[Model]:
    """Those that it could be passing as, for all that this state tells."""
    taken = [each.note(PASSES_AS) for each in _sleepers(state) if each.id != spy.id]
    named = (state.models[id] for id in str(spy.note(SUSPECTS) or "").split() if id not in taken)
    return [each for each in named if each.present or each.status == "away"]


def end_pretence(state: State, id: str) -> None:
    state.note(id, SUSPECTS, None)
    state.note(id, PASSES_AS, None)


def flush_out(state: State, side: str) -> Rule[None]:
    """Every spy that is passing as one of a side's models shows itself."""
    for spy in [each for each in _sleepers(state) if state.models[str(each.note(PASSES_AS))].owner == side]:
        yield from _wake(state, spy.id)


def _sleepers(state: State) -> list[Model]:
    return [each for each in state.models.values() if each.status == "away" and each.note(PASSES_AS)]


def _plant(state: State, spy: Model) -> Rule[None]:
    taken = [each.note(PASSES_AS) for each in _sleepers(state)]
    crowd = [each for each in state.force(state.opponent(spy.side)) if not each.card.profile.unique]
    crowd = [each for each in crowd if not each.disguised and not each.aboard]
    if not crowd:
        return
    usual, _ = Counter(each.card.profile.name for each in crowd).most_common(1)[0]
    alike = [each for each in crowd if each.card.profile.name == usual]
    extra = state.muster(alike[0].card.changed(alike[0].name.rstrip("0123456789 ")), alike[0].side)
    state.edit(spy.id, status="away", disguised=False)
    at = travel.spot_beside(state, replace(extra, at=alike[0].at, level=alike[0].level), alike[0]) or spy.at
    alike.append(state.put(replace(extra, status="playing", at=at, level=alike[0].level, facing=alike[0].facing)))
    hosts = [each for each in alike if each.id not in taken]
    host = hosts[(yield Roll(1, total, RULE, "the spy", sides=len(hosts), secret=True)) - 1]
    state.note(spy.id, SUSPECTS, " ".join(each.id for each in alike))
    state.note(spy.id, PASSES_AS, host.id)
    yield Event(RULE, f"{extra.name} reports for duty. One {usual} is not what it seems.")
    yield Event(RULE, f"{spy.name} is passing as {host.name}. You may reveal it at any moment.", seen_by=(spy.side,))


def _wake(state: State, id: str) -> Rule[None]:
    host = state.models[str(state.models[id].note(PASSES_AS))]
    end_pretence(state, id)
    # The double was never one of the force, so it is nobody's loss.
    act.cut_short(state, host.id)
    contact.part(state, host.id)
    state.edit(host.id, status="gone", aboard=None)
    yield from hooks.announce(state, Moment("changed-sides", host.side, host.id))
    for item in state.held_by(host.id):
        state.items[item.id] = replace(item, holder=id)
    spy = replace(state.models[id], at=host.at, level=host.level, facing=host.facing)
    if not survey.has_room(state, spy, spy.at):
        spy = replace(spy, at=travel.spot_beside(state, spy, host) or host.at)
    spy = state.put(replace(spy, status="playing"))
    yield Event(RULE, f"{host.name} is really {spy.name}!", cues.focus(id), reveals=True)
    yield from contact.engage(state, spy)
