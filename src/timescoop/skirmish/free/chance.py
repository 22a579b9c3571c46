"""Battles picked at random: legal forces, roughly matched in points."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import get_args

from timescoop.engine.errors import BadInput
from timescoop.skirmish.catalogue.house_rules import HOUSE_RULES, PRIZE
from timescoop.skirmish.catalogue.library import Library, flags
from timescoop.skirmish.free import forces
from timescoop.skirmish.free.schema import FREE_BATTLE, Density, FreeBattle, FreeSide, GameRequest, Landscape, Squad
from timescoop.skirmish.points.prices import tariff
from timescoop.skirmish.position.battle import EXTRA_DOCTORS
from timescoop.skirmish.schema.cast import ProfileSpec
from timescoop.skirmish.schema.map import Theme

_MOST_TROOPS = 12
# The sides are drawn up to so many times, until the dearest costs less than so many times the cheapest.
_DRAWS, _WIDEST = 3, 1.5


def random_battle(library: Library, random: Random, including: Sequence[str] = ()) -> GameRequest:
    """Each of `including`, up to four models or vehicles, is on a side of its own."""
    count = max(len(including), random.choice((2, 2, 2, 2, 3, 4)))
    sides = _matched(library, random, including, count)
    random.shuffle(sides)
    borrowed = random.choice(list(library.scenarios)) if random.random() < 0.25 else None
    terrain = Landscape(
        seed=random.randrange(10_000), theme=random.choice(get_args(Theme)), density=random.choice(get_args(Density))
    )
    free = FreeBattle(
        sides=tuple(FreeSide(forces=tuple(side)) for side in sides),
        map=borrowed,
        terrain=None if borrowed else terrain,
        flags=tuple(flag for flag in flags() if flag != EXTRA_DOCTORS and random.random() < 0.04),
        artifacts=random.choice((0, 0, 1, 2, 3)),
    )
    rules = tuple(rule.id for rule in HOUSE_RULES.values() if PRIZE not in rule.text and random.random() < 0.12)
    return GameRequest(scenario=FREE_BATTLE, house_rules=rules, free=free)


def _matched(library: Library, random: Random, including: Sequence[str], count: int) -> list[list[Squad]]:
    """A dozen cheap troops may fall short of one dear model, so the sides are drawn again if need be."""
    # Those that cannot be fielded alone choose first, or another side might take the one model that they need.
    including = sorted(including, key=lambda name: not _needs_its_owner(library, name))
    for _ in range(_DRAWS):
        recruiter = Recruiter(library, random, including)
        sides = [recruiter.core(name) for name in (*including, *[None] * (count - len(including)))]
        strongest = max(random.uniform(60, 120) * 2 / count, *map(recruiter.strength, sides))
        sides = [recruiter.filled(side, strongest) for side in sides]
        strengths = [recruiter.strength(side) for side in sides]
        if max(strengths) < _WIDEST * min(strengths):
            break
    return sides


def _needs_its_owner(library: Library, name: str) -> bool:
    chassis = library.model(name)[1].vehicle
    return chassis is not None and chassis.kind == "fixed"


class Recruiter:
    """Builds sides a squad at a time, keeping only what leaves them legal."""

    def __init__(self, library: Library, random: Random, promised: Sequence[str]) -> None:
        self._library, self._random = library, random
        self._cast, self._vehicles = dict(library.models.values()), dict(library.vehicles.values())
        self._used = {library.model(name)[0] for name in promised}

    def core(self, name: str | None) -> list[Squad]:
        """One model, with whoever it cannot be fielded without, and perhaps some friends and a vehicle."""
        for first in [self._library.model(name)[0]] if name else self._fellows([]):
            if side := self._founded(first):
                break
        else:
            raise BadInput(f"No legal force can be built round {name or 'any model'}.", "Choose the forces yourself.")
        for fellow in self._fellows(side)[: self._random.randrange(3)]:
            side = self._with(side, self._squad(fellow)) or side
        if self._vehicles and self._random.random() < 0.2:
            vehicle = self._random.choice(list(self._vehicles))
            if self._free(vehicle):
                side = self._with(side, self._squad(vehicle)) or side
        return side

    def filled(self, side: list[Squad], strength: float) -> list[Squad]:
        """With troops added for as long as that brings it nearer the strength wanted."""
        troops = [name for name in self._fellows(side) if not self._cast[name].unique]
        for name in troops[:12]:
            squad, best = self._squad(name), side
            card = forces.cards_of(self._library, [squad])[0]
            most = 1 if card.has("Leader") else _MOST_TROOPS if card.weapons else 3
            room = min(most, _MOST_TROOPS - sum(each.count for each in side))
            for count in range(1, room + 1):
                more = self._with(side, squad.model_copy(update={"count": count}))
                if not more or abs(self.strength(more) - strength) >= abs(self.strength(best) - strength):
                    break
                best = more
            side = best
        return side

    def strength(self, side: Sequence[Squad]) -> float:
        return tariff().total(forces.cards_of(self._library, side))

    def _founded(self, first: str) -> list[Squad] | None:
        """The smallest legal side that has this model."""
        if alone := self._with([], self._squad(first)):
            return alone
        self._used.add(first)
        fellows = self._fellows([Squad(model=first)])
        for count in (1, 3, 5, 10):
            for name in (name for name in fellows if count == 1 or not self._cast[name].unique):
                if side := self._with([Squad(model=first)], Squad(model=name, count=count)):
                    return side
        return None

    def _fellows(self, side: Sequence[Squad]) -> list[str]:
        """Those that might join, in a random order but with the likeliest company first."""
        profiles = [self._library.model(each.model)[1] for each in side]
        factions = {each.faction for each in profiles} - {"either"}

        def distance(profile: ProfileSpec) -> float:
            kin = any(each.group == profile.group for each in profiles)
            alike = any(each.race == profile.race for each in profiles)
            return self._random.random() - 0.7 * kin - 0.7 * alike

        fit = (name for name, each in self._cast.items() if not factions or each.faction in (*factions, "either"))
        return sorted(filter(self._free, fit), key=lambda name: distance(self._cast[name]))

    def _free(self, name: str) -> bool:
        return name not in self._used or not (self._cast.get(name) or self._vehicles[name]).unique

    def _squad(self, name: str) -> Squad:
        offered = forces.extras_for(self._library, self._library.model(name)[1])
        own = [each for each in offered if each not in self._library.options]
        extras = self._random.sample(own, min(len(own), self._random.choice((0, 0, 1, 1, 2))))
        extras += [each for each in offered if each not in own and self._random.random() < 0.02]
        squad = Squad(model=name, extras=tuple(extras))
        with suppress(BadInput):
            forces.cards_of(self._library, [squad])
            return squad
        return Squad(model=name)

    def _with(self, side: Sequence[Squad], squad: Squad) -> list[Squad] | None:
        """None if the side would not be legal with the squad added."""
        alike = [each for each in side if (each.model, each.extras) == (squad.model, squad.extras)]
        joined = squad.model_copy(update={"count": squad.count + sum(each.count for each in alike)})
        more = [*(each for each in side if each not in alike), joined]
        if forces.objection(forces.cards_of(self._library, more)):
            return None
        self._used.add(squad.model)
        return more
