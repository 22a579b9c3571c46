"""An attack from a typed range and cover, by the same rules as one on the board."""

from itertools import count
from typing import NamedTuple

from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.match import TABLE_RULE
from timescoop.engine.names import find
from timescoop.engine.records import replace
from timescoop.engine.requests import Rule
from timescoop.skirmish.board.measure import COMPASS, Point, apart, bearing, hundredths, inches
from timescoop.skirmish.companion import staging
from timescoop.skirmish.companion.moves import Attack, Blast
from timescoop.skirmish.forecasts.duel import Duel
from timescoop.skirmish.position.cards import Weapon
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import Contact, State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import arms, blast, firing, melee, ranges, shooting, wounds
from timescoop.skirmish.rules.attack import FUMBLE, Clash
from timescoop.skirmish.rules.clash import parts, to_hit, volley

# A mark that is followed by the foe, who then strikes back with a die more.
_ALL_OR_NOTHING = "all-or-nothing:"
# The start of a note for each template that has yet to be placed. It holds the weapon, whom it hit, and where it is.
_BLAST = "blast:"


class Landed(NamedTuple):
    note: str
    by: Model
    weapon: Weapon
    on: str
    where: str


def weapons(state: State, model: Model) -> list[Weapon]:
    return [*arms.guns(state, model), *(() if model.is_vehicle else arms.blades(state, model))]


def lined_up(state: State, move: Attack) -> tuple[Clash, Model]:
    """Brings the two out. Blows are struck together, so one that has just fallen may still strike back."""
    me, target = staging.model(state, move.model), staging.present(state, move.target)
    weapon = find(move.weapon, {each.id: each for each in weapons(state, me)}, f"working weapon of {me.name}")
    shot = weapon.range is not None
    if shot or me.status != "down":
        staging.present(state, me.id)
    if me is target:
        raise IllegalMove("SK-SHOOT-eligible", f"{me.name} cannot attack itself.", "Choose another target.")
    if shot and move.range is None:
        raise IllegalMove("SK-SHOOT-range", "A shot needs its range.", "Measure from base to base, in inches.")
    east, north = staging.STAGE
    me = state.edit(me.id, at=(east, north))
    gap = hundredths(move.range or 0) if shot else 0
    away = me.radius + target.radius + gap
    target = state.edit(target.id, at=(east + away, north), facing=0 if move.rear else 180)
    staging.bring_near(state, move.near, me, target)
    clash = _shot(state, me, weapon, target, move) if shot else _blow(state, me, weapon, target, move)
    if refusal := arms.barred(clash, target):
        raise refusal
    return clash, target


def _shot(state: State, me: Model, weapon: Weapon, target: Model, move: Attack) -> Clash:
    if move.aimed:
        shooting.need_aimable(weapon)
    if not ranges.in_range(me, weapon, target, aimed=move.aimed):
        reach = inches(ranges.range_of(weapon, move.aimed))
        cause = f"It is {inches(ranges.distance(me, target))} to {target.name}, and the {weapon.name} reaches {reach}."
        raise IllegalMove("SK-SHOOT-range", cause, "Move closer, or choose another target.")
    long = ranges.is_long(me, weapon, target)
    return Clash(state, me, weapon, long, move.cover, move.aimed, move.rear, at=target.at)


def _blow(state: State, me: Model, weapon: Weapon, target: Model, move: Attack) -> Clash:
    if move.all_or_nothing and not melee.outmatched(weapon, target):
        cause = f"All or Nothing is for a foe whose Def is above the Str of the {weapon.name}."
        raise IllegalMove("SK-MELEE-all-or-nothing", cause, "Make an ordinary attack.")
    state.contacts = (Contact(me.id, target.id, move.barrier),)
    exposed = _ALL_OR_NOTHING + me.id in target.marks
    return Clash(
        state,
        me,
        weapon,
        rear=move.rear,
        across_barrier=move.barrier,
        all_or_nothing=move.all_or_nothing,
        foe_exposed=exposed,
    )


def why_not_shoot(state: State, me: Model) -> str:
    """What would forbid a shot on the board. The players may know better, so it is only told."""
    if me.is_vehicle:
        return ""
    if reason := act.unable(state, me):
        return reason[1]
    if arms.has_fired(me):
        return f"{me.name} has already fired this turn."
    if not (now := act.phase(state)) or now.side != me.side:
        return "It is another side's phase."
    if act.ACTIVATED not in me.marks and not act.ready(state, me, now.left):
        return f"Too few activations are left for {me.name}."
    return ""


def forecast(view: State, move: Attack) -> Duel:
    clash, target = lined_up(view.copy(), move)
    salvo = tuple(each.weapon for each in parts(clash, target))
    return Duel(clash.attacker, target, clash.weapon, 1, None, volley(clash, target), salvo)


def attack(state: State, move: Attack) -> Rule[None]:
    lined_up(state.copy(), move)
    return _attack(state, move)


def _attack(state: State, move: Attack) -> Rule[None]:
    clash, target = lined_up(state, move)
    me, now = clash.attacker, act.phase(state)
    if not (yield from wounds.declare(clash, target)):
        return
    if clash.melee:
        yield from _strike(clash, target)
        return
    if why := why_not_shoot(state, me):
        yield Event(TABLE_RULE, f"{why} The players allow the shot.")
    if now and now.side == me.side and act.ready(state, me, now.left):
        act.enlist(state, me.id)
    state.mark(me.id, arms.FIRED)
    for part in parts(clash, target):
        if part.weapon.blast_radius:
            yield from _throw(part, target)
        elif state.models[target.id].present and state.models[me.id].present:
            yield from firing.fire(part, state.models[target.id])


def _strike(clash: Clash, target: Model) -> Rule[None]:
    state, me = clash.state, clash.attacker
    if clash.all_or_nothing:
        state.mark(me.id, _ALL_OR_NOTHING + target.id)
    blows = yield from wounds.blows_struck(state, me)
    # All or Nothing is one more die however many the attacks, so it goes with the last.
    plain = replace(clash, all_or_nothing=False, foe_exposed=False)
    for blow in [plain] * (blows - 1) + [clash]:
        for part in parts(blow, target):
            if (foe := state.models[target.id]).present:
                yield melee.swing("SK-MELEE-hit", me, foe, part.weapon)
                yield from wounds.attack(part, foe)


def _throw(clash: Clash, target: Model) -> Rule[None]:
    """The players say whom the template covers."""
    state, me, weapon = clash.state, clash.attacker, clash.weapon
    yield firing.announce(clash, target)
    hits = yield from wounds.hits_scored(clash, to_hit(clash, target), target)
    where = f"on {target.name}"
    if hits == FUMBLE:
        for effect in weapon.effects:
            yield from effect.on_fumble(state, me, weapon.id)
    elif hits or weapon.scatters:
        if not hits:
            drift = yield blast.drift(me.side, weapon.scatters)
            where = f"{_in_words(drift)} of {target.name}"
        notes = (f"{_BLAST}{number}" for number in count())
        note = next(each for each in notes if not state.models[me.id].note(each))
        state.note(me.id, note, f"{weapon.id} {target.id if hits else ''} {where}")
        yield Event("SK-WEAPON-blast", f"The {weapon.name} lands {where}.")
    yield from wounds.attacked(clash, target)


def _in_words(drift: Point) -> str:
    length, degrees = apart((0, 0), drift), bearing((0, 0), drift)
    return f"{inches(round(length, -1))} to the {COMPASS[round(degrees / 45) % 8]}"


def due_blast(state: State) -> Landed | None:
    for me in state.models.values():
        for note, value in me.notes:
            if not note.startswith(_BLAST):
                continue
            id, on, where = str(value).split(" ", 2)
            if weapon := next((each for each in (*me.card.weapons, *arms.picked_up(state, me)) if each.id == id), None):
                return Landed(note, me, weapon, on, where)
    return None


def explode(state: State, move: Blast) -> Rule[None]:
    if (due := due_blast(state)) is None:
        raise IllegalMove("SK-WEAPON-blast", "No template is waiting to be placed.", "Make the attack first.")
    caught = dict.fromkeys(move.edge, blast.EDGE) | dict.fromkeys(move.under, blast.COVERED)
    staging.bring_near(state.copy(), move.near)
    return _explode(state, due, {staging.present(state, id).id: how for id, how in caught.items()}, move)


def _explode(state: State, due: Landed, caught: dict[str, int], move: Blast) -> Rule[None]:
    me, weapon = state.note(due.by.id, due.note, None), due.weapon
    yield Event("SK-WEAPON-blast", f"The {weapon.name} goes off" + ("." if caught else ", and catches nobody."))
    for id, how in caught.items():
        if state.models[id].present:
            victim = state.edit(id, at=staging.STAGE)
            staging.bring_near(state, move.near, victim, me)
            yield from blast.catch(Clash(state, me, weapon, at=victim.at), victim, how)
            staging.clear_away(state)
            me = state.models[me.id]
