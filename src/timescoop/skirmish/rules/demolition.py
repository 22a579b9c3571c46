"""Damage to buildings, walls, fences and doors, and what happens when they give way."""

from collections.abc import Iterator
from functools import cache

from timescoop.engine.events import Event
from timescoop.engine.names import plural
from timescoop.engine.records import replace
from timescoop.engine.requests import Rule, Stake
from timescoop.skirmish.board.map_pieces import Opening, Section
from timescoop.skirmish.board.measure import INCH, SLACK, Point
from timescoop.skirmish.board.shapes import away_from, encloses, is_near, middle
from timescoop.skirmish.position.cards import Card
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import cues, falls, hooks, levels, stat_tests, survey, wounds
from timescoop.skirmish.rules.attack import Clash, Damage, Harm
from timescoop.skirmish.rules.attack_dice import suffer
from timescoop.skirmish.rules.luck import with_luck
from timescoop.skirmish.schema.cast import ProfileSpec

# SK-BUILDING-damage, SK-BUILDING-collapse
WRECKING_STR, INSIDE_STR, DEBRIS_STR, DEBRIS = 6, 6, 4, 2 * INCH

Structure = Section | Opening


def hits_left(state: State, thing: Structure) -> int:
    return max(0, thing.hits - state.scenery.wounds.count(thing.id))


def outline_of(thing: Structure) -> tuple[Point, ...]:
    return thing.points if isinstance(thing, Section) else (thing.a, thing.b)


def near(state: State, at: Point, radius: int) -> list[Section]:
    """The standing sections that a circle overlaps."""
    return [each for each in survey.terrain(state).sections.values() if is_near(each.points, at, radius + SLACK)]


def locked_doors(state: State) -> Iterator[Opening]:
    openings = state.battle.terrain.openings
    return (openings[id] for id, doorway in state.doorways.items() if doorway.state == "locked")


def damage(clash: Clash, thing: Structure) -> Damage | None:
    """What each hit does, or None if it can do nothing. Only a door's Def is rolled against (SK-CAST-RULING-27)."""
    weapon, attacker = clash.weapon, clash.attacker
    defence = thing.defence if isinstance(thing, Opening) else 1
    if weapon.strength is None or not defence or (not weapon.needs_sight and not weapon.blast_radius):
        return None
    stand_in = Model("", _stand_in(defence), clash.state.opponent(attacker.side), thing.hits, "playing")
    if any(effect.refuses(stand_in) for effect in weapon.effects):
        return None
    found = Damage(attacker.side, stand_in.side, weapon.strength, defence)
    if clash.melee:
        for change in stat_tests.changes(clash.state, attacker, "Str"):
            found = found.strength_plus(change.amount, f"Str: {change.because}", change.rule)
    for effect in weapon.effects:
        found = effect.damage(found, clash, stand_in)
    if found.effect != "wound" or found.strength is None or found.own_roll:
        return None
    if isinstance(thing, Opening):
        return found if found.possible else None
    return found._replace(strength=None) if found.strength >= WRECKING_STR else None


def take_hits(clash: Clash, thing: Structure, hits: int) -> Rule[None]:
    state, blow = clash.state, damage(clash, thing)
    left = hits_left(state, thing)
    if blow is None or hits <= 0 or not left:
        return
    stake = Stake(f"the {thing.name} gives way", clash.attacker.id, harmful=False, chance=lambda harm: not harm.hits)
    lucky = [state.models[clash.attacker.id]] if clash.attacker.id in state.models else []
    harm = yield from with_luck(state, lucky, stake, suffer, Harm(left), hits, blow, purpose="attack")
    rule = "SK-CAST-RULING-27" if isinstance(thing, Opening) else "SK-BUILDING-damage"
    yield from _lose(state, thing, left - harm.hits, rule)


def blast(clash: Clash, centre: Point, level: int = 0) -> Rule[None]:
    """A blast hits each section and locked door that is under it."""
    state, radius = clash.state, clash.weapon.blast_radius
    doors = [each for each in locked_doors(state) if not level and away_from((each.a, each.b), centre) < radius]
    sections = [
        each for each in near(state, centre, radius - 1) if not level or (level == 1 and _is_roof_at(each, centre))
    ]
    things: list[Structure] = [*doors, *sections]
    for thing in things:
        yield from take_hits(clash, thing, 1)


def batter(state: State, section: str, hits: int, strength: int) -> Rule[None]:
    """Hits on a section from something that is no weapon."""
    found = survey.terrain(state).sections.get(section)
    if found and strength < WRECKING_STR:
        yield Event("SK-BUILDING-damage", f"Str {strength} is too little to damage the {found.name}.")
    elif found:
        yield from _lose(state, found, hits, "SK-BUILDING-damage")


def weaken(state: State, section: str, lost: int, rule: str) -> Rule[None]:
    """Take Hits from a section, whatever their Str."""
    if found := survey.terrain(state).sections.get(section):
        yield from _lose(state, found, lost, rule)


def give_way(state: State, thing: Structure, rule: str) -> Rule[None]:
    if isinstance(thing, Opening):
        unhinge(state, thing.id)
        yield Event(rule, f"The {thing.name} is broken open.", cues.door(thing.id, "open"))
        return
    state.scenery = replace(state.scenery, fallen=tuple(sorted({*state.scenery.fallen, thing.id})))
    for id in sorted(survey.terrain(state).gone):
        unhinge(state, id)
    if thing.kind == "fence":
        yield Event(rule, "A hole is torn in the fence.")
    else:
        whole = not any(each.of == thing.of for each in survey.terrain(state).sections.values())
        text = f"{'The' if whole else 'Part of the'} {thing.name} collapses."
        yield Event("SK-BUILDING-collapse", text, cues.blast(middle(thing.points), DEBRIS))
        yield from _bury(state, thing)
    yield from hooks.announce(state, Moment("collapsed", other=thing.id, rule=rule))


def endangered(state: State, section: Section) -> list[tuple[Model, bool]]:
    """Those whom its fall would strike, and whether each is inside. A vehicle shelters its riders."""
    return [
        (each, section.kind == "building" and encloses(section.points, each.at))
        for each in state.bases()
        if section.kind != "fence" and survey.grounded(each) and each.status != "bound"
        if is_near(section.points, each.at, DEBRIS + each.radius + SLACK)
    ]


def _lose(state: State, thing: Structure, lost: int, rule: str) -> Rule[None]:
    lost = min(lost, hits_left(state, thing))
    if lost <= 0:
        return
    state.scenery = replace(state.scenery, wounds=(*state.scenery.wounds, *[thing.id] * lost))
    if left := hits_left(state, thing):
        yield Event(rule, f"The {thing.name} is damaged, with {plural(left, 'Hit')} left.")
    else:
        yield from give_way(state, thing, rule)


def _bury(state: State, section: Section) -> Rule[None]:
    rule = "SK-BUILDING-collapse"
    for before, inside in endangered(state, section):
        model = state.models[before.id]
        if inside:
            yield from wounds.hurt(state, model.id, 1, INSIDE_STR, rule, f"The roof comes down on {model.name}.")
        elif model.present:
            roll = stat_tests.stat_roll(state, model, "Agi")
            inert = model.is_vehicle or model.stunned
            if inert or not (yield from stat_tests.attempt(state, model, roll, f"{model.name} gets clear")):
                yield from wounds.hurt(state, model.id, 1, DEBRIS_STR, rule, f"Debris strikes {model.name}.")
    decks = survey.board(state).decks
    for id in [each.id for each in state.bases() if each.level and not each.aloft]:
        model = state.models[id]
        unsupported = model.present and not survey.footing(state, model).standable(survey.spots([model.at]))[0]
        if unsupported and (place := levels.landing(state, model, 2 * INCH)):
            yield from falls.fall(state, id, place, rule)
    for id, item in state.items.items():
        if not decks.on(item.level, survey.spots([item.at]))[0]:
            state.items[id] = replace(item, level=int(decks.highest(survey.spots([item.at]), item.level)[0]))


def unhinge(state: State, id: str) -> None:
    if id not in state.scenery.broken:
        state.scenery = replace(state.scenery, broken=(*state.scenery.broken, id))
        state.doorways[id] = replace(state.doorways[id], state="open", passed=())


def _is_roof_at(section: Section, at: Point) -> bool:
    return section.kind == "building" and encloses(section.points, at)


@cache
def _stand_in(defence: int) -> Card:
    """Weapon effects ask about their victim, so masonry needs a card."""
    stats = {"move": 0, "def": defence, "hits": 1, "str": 0, "agi": 0, "int": 0, "morale": 0}
    return Card(ProfileSpec.model_validate({"name": "Masonry", "faction": "either", **stats}), ())
