"""Locked doors, and the deeds that break through doors, fences and walls."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import Event
from timescoop.engine.names import plural
from timescoop.engine.records import replace
from timescoop.engine.requests import Rule
from timescoop.skirmish.board.codes import HIDDEN
from timescoop.skirmish.board.map_pieces import Opening, Section
from timescoop.skirmish.board.measure import INCH, Point, apart, inches
from timescoop.skirmish.board.shapes import away_from, encloses, is_near, middle
from timescoop.skirmish.plugins.offers import Deed, Gain, Pointed, Preview
from timescoop.skirmish.plugins.plugin import Ability, TableRule
from timescoop.skirmish.plugins.registry import innate, table_rule
from timescoop.skirmish.position.cards import HEIGHT, Weapon
from timescoop.skirmish.position.frames import Activation, Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import arms, breaking, cues, demolition, melee, ranges, shooting, survey
from timescoop.skirmish.rules.attack import Clash
from timescoop.skirmish.rules.demolition import WRECKING_STR, Structure
from timescoop.skirmish.rules.doors import need_loophole
from timescoop.skirmish.rules.stat_tests import plain_roll

HIT = "SK-BUILDING-hit"
# In VP, roughly: a Str 6 hit on a soldier, and a Str 4 hit that it may dodge.
_BURIED, _SHOWERED = 0.7, 0.25


@table_rule
class Locks(TableRule):
    watches = ("setup",)

    def react(self, state: State, moment: Moment) -> Rule[None]:
        for id, door in state.battle.terrain.openings.items():
            if door.locked_on and door.kind == "door":
                seat, why = next(iter(state.sides)), f"the {door.name}"
                roll = plain_roll(seat, door.locked_on, breaking.RULE, why, "locked", "unlocked")
                if (yield replace(roll, worth=None)):
                    state.doorways[id] = replace(state.doorways[id], state="locked")
                    facts = cues.door(id, "locked")
                    yield Event(breaking.RULE, f"The {door.name} is locked.", facts)


@innate
class BreakingIn(Ability):
    name, rule = "Breaking in", breaking.RULE

    def deeds(self, state: State, me: Model, activation: Activation) -> Iterator[Deed]:
        terrain = survey.terrain(state)
        doors = list(demolition.locked_doors(state))
        things: list[Structure] = [each for each in doors if breaking.at_hand(me, each)]
        strong = any((each.strength or 0) >= WRECKING_STR for each in me.card.melee_weapons)
        if (strong or terrain.fences) and (section := breaking.nearest_section(state, me)):
            things.append(section)
        for thing in things:
            yield from _by_hand(state, me, thing)
        if not (doors or terrain.sections) or me.aloft:
            return
        for gun in arms.guns(state, me):
            if not gun.blast_radius:
                for door in doors:
                    yield from _at_a_door(state, me, activation, gun, door)
            if (gun.strength or 0) >= WRECKING_STR and terrain.sections:
                yield from _Bombardment(state, me, activation, gun).deeds()


def _by_hand(state: State, me: Model, thing: Structure) -> Iterator[Deed]:
    if thing.strength and me.card.profile.strength:
        chance = breaking.chance_to_force(state, me, thing)
        refusal = None if chance else f"{me.name} is too weak to shift it (Str {thing.strength})."
        perform = partial(breaking.force, model=me, thing=thing)
        label = f"{'Force' if isinstance(thing, Opening) else 'Tear down'} the {thing.name}"
        yield Deed(
            f"force:{thing.id}",
            label,
            breaking.RULE,
            1,
            perform,
            refusal,
            chance=lambda: chance,
            aim="to break through",
        )
    able = [each for each in arms.blades(state, me) if demolition.damage(Clash(state, me, each), thing)]
    if blade := max(able, key=lambda each: each.strength or 0, default=None):
        clash = Clash(state, me, blade)
        refusal = f"{me.name} has already struck this turn." if melee.STRUCK in me.marks else None
        if barred := arms.barred(clash, None):
            refusal = barred.cause
        yield _attack(clash, thing, f"strike:{thing.id}", f"Strike the {thing.name}", refusal)


def _at_a_door(state: State, me: Model, activation: Activation, gun: Weapon, door: Opening) -> Iterator[Deed]:
    if apart(me.at, door.a) > (gun.range or 0) + 9 * INCH or not demolition.damage(Clash(state, me, gun), door):
        return
    try:
        clash = _line_up(state, me, gun, breaking.face(me, door, _middle(door)))
    except IllegalMove:
        return
    label = f"Fire the {gun.name} at the {door.name}"
    yield _attack(clash, door, f"shoot:{gun.id}:{door.id}", label, _cannot_fire(clash, activation))


def _attack(clash: Clash, thing: Structure, id: str, label: str, refusal: str | None) -> Deed:
    at, left = clash.at or breaking.face(clash.attacker, thing), demolition.hits_left(clash.state, thing)

    def perform(state: State) -> Rule[None]:
        return breaking.attack(replace(clash, state=state), thing, at)

    aim = "to break through" if left == 1 else f"to damage it ({plural(left, 'Hit')} left)"
    chance = partial(breaking.chance_to_damage, clash, thing)
    return Deed(id, label, HIT, 1, perform, refusal, chance=chance, aim=aim, gain=_gain(clash, thing))


class _Bombardment:
    """A heavy gun, aimed at whichever section is pointed at."""

    def __init__(self, state: State, me: Model, activation: Activation, gun: Weapon) -> None:
        self._state, self._me, self._activation, self._gun = state, me, activation, gun

    def deeds(self) -> Iterator[Deed]:
        clash, sections = Clash(self._state, self._me, self._gun), survey.terrain(self._state).sections
        if demolition.damage(clash, next(iter(sections.values()))):
            pointed = Pointed("Point at a building, wall or fence.", self._preview, self._perform, self._spots)
            label = f"Fire the {self._gun.name} at a building or wall"
            reach = (self._gun.range or 0) + self._me.radius
            refusal = _cannot_fire(clash, self._activation)
            if not refusal and not any(is_near(each.points, self._me.at, reach) for each in sections.values()):
                refusal = "There is none in range."
            yield Deed(f"bombard:{self._gun.id}", label, HIT, 1, pointed, refusal)

    def _aimed(self, at: Point) -> tuple[Clash, Section]:
        state, me = self._state, self._me
        section = min(demolition.near(state, at, INCH), key=lambda each: away_from(each.points, at), default=None)
        if section is None:
            raise IllegalMove(HIT, "There is nothing there that can be knocked down.", "Point at a wall.")
        try:
            clash = _line_up(state, me, self._gun, breaking.face(me, section, at))
        except IllegalMove:
            clash = _line_up(state, me, self._gun, breaking.face(me, section))
        if refusal := _cannot_fire(clash, self._activation):
            raise IllegalMove("SK-SIGHT-arc", refusal)
        return clash, section

    def _preview(self, at: Point) -> Preview:
        clash, section = self._aimed(at)
        chances = breaking.chance_to_damage(clash, section), breaking.chance_to_break(clash, section)
        direct = " by a direct hit" if self._gun.scatters else ""
        notes = (
            f"{section.name}: {plural(demolition.hits_left(self._state, section), 'Hit')} left",
            f"{float(chances[0]):.0%} to damage it, {float(chances[1]):.0%} to bring it down{direct}",
        )
        return Preview((self._me.at, clash.at or at), notes, _gain(clash, section))

    def _perform(self, state: State, at: Point, facing: int | None) -> Rule[None]:
        clash, section = self._aimed(at)
        return breaking.attack(replace(clash, state=state), section, clash.at or at)

    def _spots(self) -> list[Point]:
        """The nearest section, and the few nearest that have an enemy inside."""
        state, me = self._state, self._me
        sections = sorted(survey.terrain(state).sections.values(), key=lambda each: apart(me.at, _middle(each)))
        enemies = [each for each in state.enemies(me.side) if apart(me.at, each.at) < (self._gun.range or 0) + 6 * INCH]
        held = [
            each
            for each in sections[1:]
            if each.kind == "building" and any(encloses(each.points, enemy.at) for enemy in enemies)
        ]
        found = []
        for section in (*sections[:1], *held[:3]):
            try:
                self._aimed(_middle(section))
            except IllegalMove:
                continue
            found.append(_middle(section))
        return found


def _line_up(state: State, me: Model, gun: Weapon, at: Point) -> Clash:
    spot = ranges.Spot(at)
    if not ranges.in_range(me, gun, spot):
        cause = f"It is {inches(ranges.distance(me, spot))} away, and the {gun.name} reaches {inches(gun.range or 0)}."
        raise IllegalMove("SK-SHOOT-range", cause, "Move closer.")
    if gun.needs_sight and survey.Lookout(state).sees_point(me, at, height=HEIGHT) >= HIDDEN:
        raise IllegalMove("SK-SIGHT-blocked", f"{me.name} has no clear view of it.", "Move for a clear view.")
    need_loophole(state, me, at)
    return Clash(state, me, gun, ranges.is_long(me, gun, spot), at=at)


def _cannot_fire(clash: Clash, activation: Activation) -> str | None:
    me = clash.attacker
    if arms.has_fired(me):
        return f"{me.name} has already fired this turn."
    if barred := arms.barred(clash, None):
        return barred.cause
    turned = clash.at and shooting.needs_turn(me, clash.weapon, ranges.Spot(clash.at))
    return f"{me.name} is facing away from it." if turned and not act.turns_freely(clash.state, activation) else None


def _gain(clash: Clash, thing: Structure) -> Gain:
    """What a collapse would do to those near it, by the share of the work that this action does."""
    state, side = clash.state, clash.attacker.side
    near = demolition.endangered(state, thing) if isinstance(thing, Section) else []
    if not near:
        return Gain()
    left = demolition.hits_left(state, thing)
    done = sum((share * (left - hits) / left for hits, share in breaking.harms(clash, thing).items()), Fraction(0))
    worth = sum((_BURIED if inside else _SHOWERED) * (-1 if each.side == side else 1) for each, inside in near)
    return Gain(worth * float(done) ** 2)


def _middle(thing: Structure) -> Point:
    return middle(demolition.outline_of(thing))
