"""The choices that a scenario offers before the game, such as which companion comes, and the forces that they give."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import compress

from timescoop.engine.content import inside
from timescoop.engine.errors import BadInput
from timescoop.engine.names import find, key, plural, quoted
from timescoop.skirmish.plugins.registry import ABILITIES, named
from timescoop.skirmish.schema.cast import ProfileSpec
from timescoop.skirmish.schema.forces import ChoiceSpec, ForceSpec, PickSpec, SideSpec
from timescoop.skirmish.schema.scenario import ScenarioSpec

Cast = Mapping[str, tuple[str, ProfileSpec]]


def offered(scenario: ScenarioSpec) -> list[tuple[SideSpec, ForceSpec, ChoiceSpec]]:
    return [(side, force, force.choice) for side in scenario.sides for force in side.forces if force.choice]


def picks(choice: ChoiceSpec, cast: Cast) -> dict[str, PickSpec]:
    """By label."""
    found = {pick.label: pick for pick in choice.picks}
    if choice.any_with:
        ability = find(choice.any_with, ABILITIES, "ability").name
        names = {name for name, profile in cast.values() if ability in _abilities(profile.abilities)}
        found |= {name: PickSpec(label=name, model=name) for name in sorted(names)}
    if not found:
        raise BadInput(f"The choice {quoted(choice.label)} has nothing to pick.", "Name an ability that a model has.")
    return found


@lru_cache(maxsize=1024)
def _abilities(written: tuple[str, ...]) -> frozenset[str]:
    """Looking up a card would hash the whole profile, and this is asked of the whole cast."""
    return frozenset(named(each, ABILITIES, "ability").name for each in written)


def fewest(force: ForceSpec) -> int:
    return force.count if force.choice is None or force.choice.fewest is None else min(force.choice.fewest, force.count)


def default(force: ForceSpec, cast: Cast) -> tuple[str, ...]:
    assert force.choice is not None
    if force.choice.default is not None:
        return force.choice.default
    return (force.model if force.choice.any_with else next(iter(picks(force.choice, cast))),) * force.count


def every_way(force: ForceSpec, cast: Cast) -> list[ForceSpec]:
    """The force as written, or as each of its picks would make it."""
    return [_as_picked(force, pick, 0) for pick in picks(force.choice, cast).values()] if force.choice else [force]


def settle(
    scenario: ScenarioSpec, cast: Cast, chosen: Mapping[str, Sequence[str]]
) -> tuple[ScenarioSpec, dict[str, tuple[str, ...]]]:
    """The scenario with no choice left in it, and what was picked for each."""
    ids = {choice.id: choice.id for _, _, choice in offered(scenario)}
    if len(ids) < len(offered(scenario)):
        raise BadInput("Two choices have the same id.", "Give each its own.")
    given = {find(id, ids, "choice"): labels for id, labels in chosen.items()}
    picked = {
        choice.id: _checked(force, picks(choice, cast), given.get(choice.id, default(force, cast)), cast)
        for _, force, choice in offered(scenario)
    }
    sides = []
    for number, side in enumerate(scenario.sides):
        with inside("sides", number):
            sides.append(_settled(side, cast, picked))
    return scenario.model_copy(update={"sides": tuple(sides)}), picked


def _checked(force: ForceSpec, known: dict[str, PickSpec], labels: Sequence[str], cast: Cast) -> tuple[str, ...]:
    assert force.choice is not None
    least, name = fewest(force), quoted(force.choice.label)
    if not least <= len(labels) <= force.count:
        wanted = force.count if least == force.count else f"from {least} to {force.count}"
        raise BadInput(f"The choice {name} has {plural(len(labels), 'pick')}.", f"It takes {wanted}.")
    aliases = {key(alias): known[name] for alias, (name, _) in cast.items() if name in known and known[name].model}
    return tuple((aliases.get(key(label)) or find(label, known, f"pick for {name}")).label for label in labels)


def _settled(side: SideSpec, cast: Cast, picked: Mapping[str, Sequence[str]]) -> SideSpec:
    forces: list[ForceSpec] = []
    kept: list[bool] = []
    for force in side.forces:
        if force.choice is None:
            forces.append(force)
            kept += [True] * force.count * force.laid_out
            continue
        known = picks(force.choice, cast)
        taken = [_as_picked(force, known[label], slot) for slot, label in enumerate(picked[force.choice.id])]
        forces += taken
        kept += [slot < len(taken) and taken[slot].laid_out for slot in range(force.count * force.laid_out)]
    for layout in side.layouts:
        if len(layout.at) != len(kept):
            raise BadInput(
                f"The layout {quoted(layout.name)} has {len(layout.at)} points for {len(kept)} models.",
                "Give one point for each model, or remove the layout.",
            )
    if not forces:
        raise BadInput(f"The side {quoted(side.name)} would have no models.", "Pick at least one.")
    layouts = tuple(each.model_copy(update={"at": tuple(compress(each.at, kept))}) for each in side.layouts)
    return side.model_copy(update={"forces": tuple(forces), "layouts": layouts})


def _as_picked(force: ForceSpec, pick: PickSpec, slot: int) -> ForceSpec:
    if pick.start not in (None, "reserve", force.start) or (pick.start and force.aboard):
        cause = f"The pick {quoted(pick.label)} cannot change how its model starts in that way."
        raise BadInput(cause, "A pick can only hold back, in reserve, a model that would be on foot.")
    given = {name: value for name in ("model", "name", "token", "start") if (value := getattr(pick, name))}
    one = {"count": 1, "choice": None, "at": force.at[slot : slot + 1], "weapons": (*force.weapons, *pick.weapons)}
    return force.model_copy(update=given | one)
