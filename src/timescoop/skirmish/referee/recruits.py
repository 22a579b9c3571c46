"""Adding a model or a vehicle that was in no force."""

from collections.abc import Iterator
from functools import partial

from timescoop.engine.blanks import pick
from timescoop.engine.errors import BadInput
from timescoop.engine.names import slug
from timescoop.engine.records import replace
from timescoop.skirmish.catalogue.library import Library
from timescoop.skirmish.legal.options import where
from timescoop.skirmish.position.cards import card_of, kit
from timescoop.skirmish.position.frames import Step
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.referee import profiles, upkeep, whereabouts
from timescoop.skirmish.referee.changes import ADD, Change, Lines, Subject, level_blanks, said, sides, spot
from timescoop.skirmish.rules import survey
from timescoop.skirmish.schema.cast import ProfileSpec
from timescoop.skirmish.schema.fields import MOST_MODELS


def changes(state: State, stock: Library) -> Iterator[Change]:
    """The game's own profiles come before those of the files, which may have changed since it began."""
    known = dict((stock.models | stock.vehicles).values())
    known |= {name: profile for profile in state.battle.setup.models for name in (profile.name, *profile.variants)}
    deployed = {id: name for id, name in sides(state).items() if Step("arrive", id) not in state.stack}
    for what, vehicles in (("model", False), ("vehicle", True)):
        listed = sorted((each.group, name) for name, each in known.items() if (each.vehicle is not None) == vehicles)
        choices = {name: name if vehicles else f"{group}: {name}" for group, name in listed}
        blanks = [pick("profile", what.title(), choices), pick("side", "Side", deployed), spot("to", "Place")]
        blanks += [] if vehicles else level_blanks(state, 0)
        yield Subject(ADD, f"A {what}").change(f"add-{what}", "Add", partial(_add, known=known), *blanks)


def _add(state: State, profile: str, side: str, to: list[int], known: dict[str, ProfileSpec], level: int = 0) -> Lines:
    if len(state.models) >= MOST_MODELS:
        raise BadInput(f"The game already has {MOST_MODELS} models.", "Bring back one that was removed instead.")
    spec = known[profile]
    card = card_of(spec, kit(spec, ()), profile)
    profiles.provide_for(state, spec)
    alone = (spec.unique or spec.vehicle or profile != spec.name) and slug(profile) not in state.models
    model = state.put(Model(slug(profile), card, side, spec.hits)) if alone else state.muster(card, side)
    disguised = any(each.starts_disguised for each in card.abilities)
    status = "vehicle" if spec.vehicle else "playing"
    model = replace(state.edit(model.id, status=status), at=(to[0], to[1]), level=level, disguised=disguised)
    model = whereabouts.set_down(state, model)
    state.edit(model.id, facing=survey.natural_facing(state, model, 0))
    yield said(f"{model.name} joins {state.side_name(side)}, at {where(model.at)}.", model)
    yield from upkeep.engage(state, model.id)
