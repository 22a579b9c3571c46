"""The weapons that a model can use now, and whom it may use them on."""

from timescoop.engine.errors import IllegalMove
from timescoop.skirmish.position.cards import Weapon, modes
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import devices
from timescoop.skirmish.rules.attack import Clash

FIRED = "fired"


def guns(state: State, model: Model) -> list[Weapon]:
    """Its own, those that it has picked up or invented, and those of the vehicle that it rides in."""
    found = [*model.card.guns]
    if state.items and state.held_by(model.id):
        found += [each for each in picked_up(state, model) if each.range is not None and not each.placed]
        found += devices.weapons(state, model)
    if model.aboard:
        found += state.models[model.aboard.vehicle].card.guns
    return [each for each in found if usable(model, each)] if model.spent else found


def blades(state: State, model: Model) -> list[Weapon]:
    """What it can strike with in melee. One that it has picked up comes first."""
    held = [each for each in picked_up(state, model) if each.range is None] if state.items else []
    return [each for each in (*held, *model.card.melee_weapons) if usable(model, each)]


def picked_up(state: State, model: Model) -> list[Weapon]:
    strength = model.card.profile.strength
    held = (item.weapon for item in state.held_by(model.id) if item.weapon)
    return [mode for spec in held for mode in modes(spec, strength, "primitive")]


def loose_blades(state: State, model: Model) -> list[Weapon]:
    """The melee weapons that lie where it is."""
    lying = (item.weapon for item in state.items.values() if item.weapon and not item.holder and item.at == model.at)
    return [each for spec in lying for each in modes(spec, model.card.profile.strength, "primitive") if not each.range]


def uses_left(model: Model, weapon: Weapon) -> int | None:
    counts = (effect.uses_left(model, weapon) for effect in weapon.effects)
    return min((count for count in counts if count is not None), default=None)


def usable(model: Model, weapon: Weapon) -> bool:
    if not model.spent and not weapon.effects:
        return True
    left = uses_left(model, weapon)
    taken = taken_mark(weapon.id) in model.spent and weapon in model.card.weapons
    return (left is None or left > 0) and not taken and ruined_mark(weapon.id) not in model.spent


def ruined_mark(weapon: str) -> str:
    """In a model's `spent`, for a weapon that it has broken."""
    return f"ruined:{weapon}"


def taken_mark(weapon: str) -> str:
    """In a model's `spent`, for a weapon of its own that has become an item. It may yet pick that up."""
    return f"taken:{weapon}"


def has_fired(model: Model) -> bool:
    """Whether it has taken all the Shoot actions that it may this turn."""
    if FIRED not in model.marks:
        return False
    return model.marks.count(FIRED) >= max((ability.shots_a_turn for ability in model.card.abilities), default=1)


def is_fair_game(state: State, attacker: Model, target: Model) -> bool:
    return any(each.is_fair_game(state, target, attacker) for each in target.card.hooks["is_fair_game"])


def marks_of(state: State, attacker: Model) -> list[Model]:
    """All that it might attack: enemies, vehicles that are not its side's, and friends who are fair game."""
    vehicles = [each for each in state.vehicles() if each.side != attacker.side]
    friends = [
        each for each in state.force(attacker.side) if each is not attacker and is_fair_game(state, attacker, each)
    ]
    return [*state.enemies(attacker.side), *vehicles, *friends]


def barred(clash: Clash, target: Model | None) -> IllegalMove | None:
    """Why a plug-in forbids an attack, or its target is no enemy."""
    state, attacker = clash.state, clash.attacker
    if target:
        if target.side == attacker.side and not target.is_vehicle and not is_fair_game(state, attacker, target):
            return IllegalMove("SK-SHOOT-eligible", f"{target.name} is on your side.", "Choose an enemy.")
        for effect in clash.weapon.effects:
            if reason := effect.refuses(target):
                return IllegalMove(effect.rule, reason, "Choose another target.")
        for ability in target.card.hooks["shuns"]:
            if reason := ability.shuns(clash, target):
                return IllegalMove(ability.rule, reason, "Choose another target.")
    for plugin in (*clash.weapon.effects, *attacker.card.hooks["forbids"]):
        if veto := plugin.forbids(clash, target):
            return IllegalMove(*veto) if isinstance(veto, tuple) else IllegalMove(plugin.rule, veto)
    return None
