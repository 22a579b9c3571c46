"""A model's card: its name, stats, abilities and weapons."""

from collections.abc import Iterator
from functools import lru_cache, partial

from timescoop.engine.blanks import number, pick, picks, text
from timescoop.engine.content import validate
from timescoop.engine.dice import MOST_DICE
from timescoop.engine.errors import BadInput
from timescoop.engine.names import key, quoted
from timescoop.skirmish.catalogue.library import Library, library, needed_by
from timescoop.skirmish.plugins.registry import ABILITIES, MOST_RATING
from timescoop.skirmish.position.cards import Card, card_of
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.referee import upkeep
from timescoop.skirmish.referee.changes import ADD, Change, Lines, Subject, names, said, subject_of
from timescoop.skirmish.rules.obstructions import need_room
from timescoop.skirmish.schema.cast import ProfileSpec, WeaponSpec

MOST_STAT = 30
# Each stat's key in a content file, with its field and its name.
_STATS = {
    "move": ("move", "Move"),
    "def": ("defence", "Def"),
    "hits": ("hits", "Hits"),
    "str": ("strength", "Str"),
    "agi": ("agility", "Agi"),
    "int": ("intelligence", "Int"),
    "morale": ("morale", "Morale"),
}
_VEHICLE_STATS = "move", "def", "hits"


def changes(state: State, model: Model) -> Iterator[Change]:
    if not _is_to_play(model):
        return
    card, blanks = model.card, [text("name", "Name", model.name)]
    for stat in _VEHICLE_STATS if model.is_vehicle else _STATS:
        field, label = _STATS[stat]
        low, high = (1, MOST_DICE) if stat == "hits" else (0, MOST_STAT)
        blanks.append(number(stat, label, getattr(card.profile, field), low, high))
    for name, own in (("abilities", card.profile.abilities), ("weapons", [each.name for each in card.kit])):
        if own:
            blanks.append(picks(name, name.title(), {each: each for each in own}, dict.fromkeys(own)))
    yield subject_of(state, model).change("profile", "Change its profile", partial(_rewrite, id=model.id), *blanks)


def gifts(state: State, stock: Library) -> Iterator[Change]:
    """These have one form for all models, since there is so much to choose from."""
    if not (models := names(filter(_is_to_play, state.models.values()))):
        return
    whom, abilities, weapons = pick("model", "Model", models), _abilities(stock), armoury(stock)
    blanks = whom, pick("ability", "Ability", {each: each for each in abilities})
    rating = number("rating", "Its number, if it takes one", 1, 0, MOST_RATING)
    yield Subject(ADD, "An ability").change("give-ability", "Give", partial(_teach, stock=stock), *blanks, rating)
    blanks = whom, pick("weapon", "Weapon", {each: each for each in weapons})
    yield Subject(ADD, "A weapon").change("give-weapon", "Give", partial(_arm, weapons=weapons), *blanks)


@lru_cache(maxsize=1)
def armoury(stock: Library) -> dict[str, WeaponSpec]:
    """Every weapon. Where two of one name differ, the later is listed with a model that carries it."""
    found = dict(stock.weapons)
    for _, profile in (stock.models | stock.vehicles).values():
        for spec in profile.weapons:
            plain = spec.model_copy(update={"optional": False, "instead_of": None})
            if plain not in found.values():
                found[f"{spec.name} ({profile.name})" if spec.name in found else spec.name] = plain
    return dict(sorted(found.items()))


def provide_for(state: State, profile: ProfileSpec) -> None:
    """Save with the game whatever this profile may bring into play."""
    missing = [each for each in needed_by([profile], library().models) if not state.battle.knows(each.name)]
    if missing:
        added_before = state.battle.revision.models if state.battle.revision else ()
        upkeep.revise(state, models=(*added_before, *missing))


def _is_to_play(model: Model) -> bool:
    return model.present or model.status in ("waiting", "away")


def _abilities(stock: Library, *, of_vehicles: bool | None = None) -> list[str]:
    """Those that some profile or option has. The rest come only from a rule, which also sets them up."""
    profiles = [each for _, each in (stock.models | stock.vehicles).values()]
    profiles = [each for each in profiles if of_vehicles in (None, each.vehicle is not None)]
    found = {ability.name for each in profiles for ability in card_of(each, ()).abilities}
    options = [] if of_vehicles else [*stock.options.values(), *(one for each in profiles for one in each.options)]
    gained = {key(name).rstrip("0123456789") for option in options for name in option.gains}
    return sorted(name for name in ABILITIES if name in found or key(name) in gained)


def _rewrite(
    state: State, id: str, name: str, abilities: list[str] | None = None, weapons: list[str] | None = None, **stats: int
) -> Lines:
    was = state.models[id]
    stats = {stat: value for stat, value in stats.items() if value != getattr(was.card.profile, _STATS[stat][0])}
    loses = [each for each in was.card.profile.abilities if each not in (abilities or ())]
    drops = [each.name for each in was.card.kit if each.name not in (weapons or ())]
    if name != was.name:
        _check_name(state, was, name)
        yield said(f"{was.name} is now called {name}.", was)
    for stat, value in stats.items():
        yield said(f"{name} now has {_STATS[stat][1]} {value}.", was)
    for lost in (*loses, *(f"the {each}" for each in drops)):
        yield said(f"{name} no longer has {lost}.", was)
    if name != was.name or stats or loses or drops:
        _reissue(state, was, was.card.changed(name, loses=loses, drops=drops, **stats))


def _check_name(state: State, model: Model, name: str) -> None:
    # A weapon needs nothing but a name, and all names have the same limits.
    validate(WeaponSpec, {"name": name}, "That")
    if any(each.side == model.side and key(each.name) == key(name) for each in state.models.values() if each != model):
        raise BadInput(f"That side already has a model called {quoted(name)}.", "Choose another name.")


def _teach(state: State, model: str, ability: str, rating: int, stock: Library) -> Lines:
    was, kind = state.models[model], ABILITIES[ability]
    if ability not in _abilities(stock, of_vehicles=was.is_vehicle):
        raise BadInput(f"{ability} is not for {'vehicles' if was.is_vehicle else 'models'}.", "Choose another ability.")
    written = f"{ability} ({rating})" if kind.rated or (kind.may_be_rated and rating > 1) else ability
    if written not in was.card.profile.abilities:
        _reissue(state, was, was.card.changed(gains=[written]))
        yield said(f"{was.name} now has {written}.", was)


def _arm(state: State, model: str, weapon: str, weapons: dict[str, WeaponSpec]) -> Lines:
    was, spec = state.models[model], weapons[weapon]
    if spec not in was.card.kit:
        _reissue(state, was, was.card.changed(weapons=[spec]))
        yield said(f"{was.name} now has the {spec.name}.", was)


def _reissue(state: State, was: Model, card: Card) -> None:
    """Wounds stay as they are, so more Hits on the card are more Hits left."""
    validate(ProfileSpec, card.profile.model_dump(mode="json", by_alias=True), f"The profile of {was.name}")
    provide_for(state, card.profile)
    hits = max(1, was.hits + card.profile.hits - was.card.profile.hits)
    model = state.edit(was.id, card=card, hits=hits, prone=was.prone and not card.never_prone)
    if model.aloft and not model.aboard and was.card.has("Flyer") and not card.has("Flyer"):
        raise BadInput(f"{model.name} is in the air.", "Bring it to the ground first.")
    if model.present and not model.aboard and was.card.has("Aquatic") and not card.has("Aquatic"):
        need_room(state, model, model.at)
