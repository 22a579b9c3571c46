"""The exact odds of one attack with no board: like attackers act together on a lone target, and no Luck is spent.

>>> from timescoop.skirmish.catalogue.library import library
>>> duel(library(), "UNIT Soldier", "Auton").removed
Fraction(1, 24)
"""

import math
import re
from bisect import bisect_left
from fractions import Fraction
from typing import Any

from timescoop.engine.errors import BadInput
from timescoop.engine.names import find, key, listed, plural, quoted
from timescoop.engine.odds import chance, odds
from timescoop.engine.records import record, replace
from timescoop.engine.requests import Call, Rule
from timescoop.skirmish.board.measure import INCH, inches
from timescoop.skirmish.catalogue.library import Library
from timescoop.skirmish.position.battle import Battle
from timescoop.skirmish.position.cards import Card, Weapon, kit, modes
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import Contact, Side, State, opening_state
from timescoop.skirmish.rules import blast, contact, ranges
from timescoop.skirmish.rules.arms import barred
from timescoop.skirmish.rules.attack import Clash, Damage, Harm, Volley
from timescoop.skirmish.rules.attack_dice import land
from timescoop.skirmish.rules.clash import parts, volley
from timescoop.skirmish.schema.cast import ProfileSpec
from timescoop.skirmish.schema.map import MapSpec
from timescoop.skirmish.schema.scenario import ScenarioSpec
from timescoop.skirmish.schema.setup import Setup

MOST_ATTACKERS = 100
_RANGE = re.compile(r"""([-+]?(?:\d{1,20}\.?\d{0,20}|\.\d{1,20}))\s*(?:["”″]|''|in|inch|inches)?""", re.I)


@record
class Duel:
    """An attack, and the chance of each condition that it may leave its target in."""

    attacker: Model
    target: Model
    weapon: Weapon
    attackers: int
    distance: int | None
    volley: Volley
    salvo: tuple[Weapon, ...]

    @property
    def blasts(self) -> bool:
        return self.weapon.range is not None and self.weapon.blast_radius > 0

    @property
    def harm(self) -> dict[Harm, Fraction]:
        return self._harm_by(self.volley)

    @property
    def hit(self) -> Fraction:
        """At least once, before any save: the chance that the same attack would stun, if a touch were enough."""
        touches = tuple((roll, Damage(roll.seat, self.target.side, None, 0, "stun")) for roll, _ in self.volley.strikes)
        return chance(self._harm_by(self.volley._replace(strikes=touches)), lambda harm: harm.stunned)

    @property
    def wounded(self) -> Fraction:
        return 1 - self.hits_lost[0]

    @property
    def hits_lost(self) -> dict[int, Fraction]:
        """Every number from none to all of the target's Hits, even one that cannot happen."""
        lost = dict.fromkeys(range(self.target.hits + 1), Fraction(0))
        for harm, share in self.harm.items():
            lost[self.target.hits - harm.hits] += share
        return lost

    @property
    def removed(self) -> Fraction:
        return chance(self.harm, lambda harm: harm.hits == 0)

    @property
    def stunned(self) -> Fraction:
        """Stunned, and still in play."""
        return chance(self.harm, lambda harm: harm.stunned and harm.hits > 0)

    @property
    def afflicted(self) -> Fraction:
        """Left as the weapon's own rule says, poisoned or captured for instance, and still in play."""
        return chance(self.harm, lambda harm: harm.afflicted and harm.hits > 0)

    def _harm_by(self, volley: Volley) -> dict[Harm, Fraction]:
        whole = Harm(self.target.hits)
        if self.blasts:
            template = self.weapon.blast_radius, self.target.radius, self.weapon.scatters
            return odds(_blasts, whole, volley, *template, times=self.attackers)
        return odds(land, whole, volley, times=self.attackers)


@record
class Band:
    """The ranges over which nothing changes, both ends included. It holds the attack, or why there can be none."""

    nearest: int
    farthest: int
    attack: Duel | str


class Matchup:
    """Everything about an attack but its range."""

    def __init__(
        self,
        library: Library,
        attacker: str,
        target: str,
        *,
        weapon: str | None = None,
        aimed: bool = False,
        cover: bool = False,
        prone: bool = False,
        melee: bool = False,
        attackers: int = 1,
    ) -> None:
        self._striker = _armed_with(_model(library, attacker, "attacker"), weapon)
        self._victim = replace(_model(library, target, "target"), facing=180, prone=prone)
        self.weapon = _weapon(self._striker, weapon, melee)
        self._aimed, self._cover, self._attackers = aimed, cover, attackers
        if not 1 <= attackers <= MOST_ATTACKERS:
            raise BadInput(f"There cannot be {attackers} attackers.", f"The limit is 1 to {MOST_ATTACKERS}.")
        if self.weapon.placed:
            raise BadInput(f"The {self.weapon.name} is placed, and never aimed at anyone.", "Choose another weapon.")
        if aimed and self.weapon.range is not None and not self.weapon.allows_aim:
            raise BadInput(f"The {self.weapon.name} cannot be aimed.", "Do not aim, or choose another weapon.")
        if prone and not goes_prone(self._victim.card):
            raise BadInput(f"{self._victim.name} cannot go prone.", "Leave that out.")
        self._state = open_ground(self._striker, self._victim)

    def at(self, distance: int | None = None) -> Duel:
        """`distance` is in hundredths of an inch from edge to edge. Without it, the shortest that is allowed."""
        if distance is None and self.weapon.range is not None and isinstance(self._attack_at(0), str):
            distance = next(band.nearest for band in self.bands() if isinstance(band.attack, Duel))
        state, striker, used = self._state, self._striker, self.weapon
        victim = state.put(replace(self._victim, at=((distance or 0) + striker.radius + self._victim.radius, 0)))
        if used.range is None:
            asked = {
                "range": distance is not None,
                "aim": self._aimed,
                "cover": self._cover,
                "lying prone": victim.prone,
            }
            _check_no_shooting(used, asked)
            _check_crowd(state.copy(), striker, victim, self._attackers)
            clash = Clash(state, striker, used)
        else:
            _check_shot(used, ranges.range_of(used, self._aimed), distance or 0)
            long = ranges.is_long(striker, used, victim)
            clash = Clash(state, striker, used, long, cover=self._cover, aimed=self._aimed, at=victim.at)
        if refusal := barred(clash, victim):
            raise BadInput(f"The {used.name} cannot be used. {refusal.cause}", "Change the target, weapon or range.")
        salvo = tuple(each.weapon for each in parts(clash, victim))
        return Duel(striker, victim, used, self._attackers, distance, volley(clash, victim), salvo)

    def bands(self) -> list[Band]:
        """From contact out to full range. The rules are asked where they change, so that none is restated here."""
        if self.weapon.range is None:
            return [Band(0, 0, self.at())]
        reach, found = ranges.range_of(self.weapon, self._aimed), [Band(0, 0, self._attack_at(0))]
        while found[-1].farthest < reach:
            last = found[-1]
            ahead = range(last.farthest + 1, min(last.farthest + INCH, reach) + 1)
            alike = self._alike(last.attack, ahead)
            found[-1] = replace(last, farthest=last.farthest + alike)
            if alike < len(ahead):
                found.append(Band(ahead[alike], ahead[alike], self._attack_at(ahead[alike])))
        # With one band only, this raises the refusal of an attack that can be made at no range.
        return found if len(found) > 1 else [Band(0, reach, self.at(0))]

    def _alike(self, attack: Duel | str, ranges: range) -> int:
        """How many of these ranges come before the first that changes the attack."""

        def differs(distance: int) -> bool:
            return _dice(self._attack_at(distance)) != _dice(attack)

        return bisect_left(ranges, True, key=differs) if differs(ranges[-1]) else len(ranges)

    def _attack_at(self, distance: int) -> Duel | str:
        try:
            return self.at(distance)
        except BadInput as refusal:
            return refusal.cause


def duel(library: Library, attacker: str, target: str, *, distance: int | None = None, **terms: Any) -> Duel:
    """`terms` are those of a Matchup."""
    return Matchup(library, attacker, target, **terms).at(distance)


def arms(profile: ProfileSpec) -> list[Weapon]:
    """Every weapon that a profile may attack with. The default is first: a standard gun, if it has one."""
    standard, every = Card(profile, kit(profile, ())), Card(profile, profile.weapons)
    return list({each.name: each for each in (*standard.guns, *standard.melee_weapons, *every.weapons)}.values())


def goes_prone(card: Card) -> bool:
    return card.profile.vehicle is None and not card.never_prone


def read_range(text: str) -> int:
    """Hundredths of an inch from `6`, `6.5` or `6"`. It rounds up, so a little too far is still too far."""
    written = _RANGE.fullmatch(text.strip())
    if written is None:
        raise BadInput(f"The range {quoted(text)} is not a number of inches.", "Write it like 6 or 7.5.")
    length = Fraction(written[1]) * INCH
    return math.floor(length) if length < 0 else math.ceil(length)


def _blasts(harm: Harm, volley: Volley, radius: int, base: int, scatters: int) -> Rule[Harm]:
    for roll, damage in volley.strikes:
        harm = yield Call(blast.strike_in_the_open, (harm, roll, damage, radius, base, scatters))
    return harm


def _dice(attack: Duel | str) -> Volley | None:
    return None if isinstance(attack, str) else attack.volley


def _model(library: Library, wanted: str, side: str) -> Model:
    name, profile = library.model(wanted)
    return Model(
        side, Card(profile, kit(profile, ()), name), side, profile.hits, "vehicle" if profile.vehicle else "playing"
    )


def _armed_with(model: Model, weapon: str | None) -> Model:
    """An optional weapon is taken as its own, so that it is not a strange one that has yet to be worked out."""
    card, profile = model.card, model.card.profile
    for spec in profile.weapons:
        if spec.optional and key(weapon or "") in (key(each.name) for each in modes(spec, profile.strength, card.era)):
            return replace(model, card=Card(profile, kit(profile, [spec.name]), card.name))
    return model


def open_ground(*models: Model, table: MapSpec | None = None) -> State:
    """Hooks expect a state, though nothing else is on this table."""
    empty = ScenarioSpec.model_construct(id="duel", name="Duel", sides=(), map=table or MapSpec.model_construct())
    state = opening_state(Battle(Setup.model_construct(scenario=empty, models=())))
    for model in models:
        state.sides[model.side] = Side(model.side)
        state.battle.factions[model.side] = "monster" if model.card.profile.faction == "monster" else "hero"
        state.put(model)
    return state


def _weapon(model: Model, name: str | None, melee: bool) -> Weapon:
    card = model.card
    if name is None:
        usable = card.melee_weapons if melee else card.guns or card.melee_weapons
        if not usable:
            lacks = "melee attack" if melee else "standard weapon"
            raise BadInput(f"{model.name} has no {lacks}, and no Str to strike with.", "Choose another attacker.")
        return usable[0]
    found = find(name, {each.name: each for each in arms(card.profile)}, f"{model.name} weapon")
    if melee and found.range is not None:
        raise BadInput(f"The {found.name} is not a melee weapon.", "Choose another weapon, or shoot with this one.")
    return found


def _check_no_shooting(weapon: Weapon, asked: dict[str, bool]) -> None:
    if terms := [name for name, given in asked.items() if given]:
        cause = f"This is a melee attack ({weapon.name}), and only shooting takes account of {listed(terms)}."
        raise BadInput(cause, "Leave that out.")


def _check_crowd(state: State, striker: Model, victim: Model, attackers: int) -> None:
    """SK-MELEE-crowd. They close in one by one, as they would in play."""
    for so_far in range(attackers):
        one = state.put(replace(striker, id=f"{striker.id}-{so_far}"))
        made = Contact(one.id, victim.id, barrier=False)
        if contact.crowded(state, one, [made]):
            cause = f"Only {plural(so_far, 'such attacker')} can reach {victim.name} in melee, not {attackers}."
            raise BadInput(cause, f"Use {so_far} or fewer.")
        state.contacts += (made,)


def _check_shot(weapon: Weapon, reach: int, distance: int) -> None:
    fix = f"Give a range from 0 to {inches(reach)}."
    if distance < 0:
        raise BadInput("A range cannot be negative.", fix)
    if distance > reach:
        raise BadInput(f"The range is {inches(distance)}, but the {weapon.name} reaches only {inches(reach)}.", fix)
