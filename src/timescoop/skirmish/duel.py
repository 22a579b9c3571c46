"""The exact odds of one attack with no board: like attackers act together on a lone target, and no Luck is spent.

>>> from timescoop.skirmish.library import library
>>> duel(library(), "UNIT Soldier", "Auton").removed
Fraction(1, 24)
"""

import math
import re
from dataclasses import dataclass, replace
from fractions import Fraction

from timescoop.engine.errors import BadInput
from timescoop.engine.names import find, plural, quoted
from timescoop.engine.odds import chance, odds
from timescoop.skirmish.battle import Battle
from timescoop.skirmish.cards import Card, Weapon, kit
from timescoop.skirmish.library import Library
from timescoop.skirmish.measure import INCH, inches
from timescoop.skirmish.rules import blast, contact, shooting
from timescoop.skirmish.rules.attack import Clash, Damage, Harm, ToHit, strike
from timescoop.skirmish.rules.clash import damage, to_hit
from timescoop.skirmish.schema.scenario import ScenarioSpec
from timescoop.skirmish.schema.setup import Setup
from timescoop.skirmish.state import Contact, Model, Side, State, opening_state

MOST_ATTACKERS = 100
_RANGE = re.compile(r"""([-+]?(?:\d{1,20}\.?\d{0,20}|\.\d{1,20}))\s*(?:["”″]|''|in|inch|inches)?""", re.I)


@dataclass(frozen=True, slots=True)
class Duel:
    """An attack, and the chance of each condition that it may leave its target in."""

    attacker: Model
    target: Model
    weapon: Weapon
    attackers: int
    distance: int | None
    roll: ToHit
    damage: Damage

    @property
    def blasts(self) -> bool:
        return self.weapon.range is not None and self.weapon.blast_radius > 0

    @property
    def harm(self) -> dict[Harm, Fraction]:
        attack = Harm(self.target.hits), self.roll, self.damage
        if self.blasts:
            template = self.weapon.blast_radius, self.target.radius, self.weapon.scatters
            return odds(blast.strike_in_the_open, *attack, *template, times=self.attackers)
        return odds(strike, *attack, times=self.attackers)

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


def duel(
    library: Library,
    attacker: str,
    target: str,
    *,
    weapon: str | None = None,
    distance: int | None = None,
    aimed: bool = False,
    cover: bool = False,
    prone: bool = False,
    melee: bool = False,
    attackers: int = 1,
) -> Duel:
    """`distance` is in hundredths of an inch from edge to edge, and short unless given."""
    striker, victim = _model(library, attacker, "attacker"), _model(library, target, "target")
    victim = replace(victim, at=((distance or 0) + striker.radius + victim.radius, 0), facing=180, prone=prone)
    used = _weapon(striker, weapon, melee)
    if not 1 <= attackers <= MOST_ATTACKERS:
        raise BadInput(f"There cannot be {attackers} attackers.", f"The limit is 1 to {MOST_ATTACKERS}.")
    for effect in used.effects:
        if reason := effect.refuses(victim):
            raise BadInput(f"The {used.name} cannot be used. {reason}", "Choose another target or weapon, or melee.")
    state = _open_ground(striker, victim)
    if used.range is None:
        _check_no_shooting(used, {"range": distance is not None, "aimed": aimed, "cover": cover, "prone": prone})
        _check_crowd(state.copy(), striker, victim, attackers)
        clash = Clash(state, striker, used)
    else:
        _check_shot(used, used.range, distance or 0, aimed)
        clash = Clash(state, striker, used, shooting.is_long(striker, used, victim), cover=cover, aimed=aimed)
    return Duel(striker, victim, used, attackers, distance, to_hit(clash, victim), damage(clash, victim))


def read_range(text: str) -> int:
    """Hundredths of an inch from `6`, `6.5` or `6"`. It rounds up, so a little too far is still too far."""
    written = _RANGE.fullmatch(text.strip())
    if written is None:
        raise BadInput(f"The range {quoted(text)} is not a number of inches.", "Write it like 6 or 7.5.")
    length = Fraction(written[1]) * INCH
    return math.floor(length) if length < 0 else math.ceil(length)


def _model(library: Library, wanted: str, side: str) -> Model:
    name, profile = library.model(wanted)
    return Model(side, Card(profile, kit(profile, ()), name), side, profile.hits, "playing")


def _open_ground(*models: Model) -> State:
    """Hooks expect a state, though nothing else is on this table."""
    empty = ScenarioSpec.model_construct(id="duel", name="Duel", sides=())
    state = opening_state(Battle(Setup.model_construct(scenario=empty, models=())))
    for model in models:
        state.sides[model.side] = Side(model.side)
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
    on_offer = (*card.melee_weapons, *Card(card.profile, card.profile.weapons).weapons)
    found = find(name, {each.name: each for each in on_offer}, f"{model.name} weapon")
    if melee and found.range is not None:
        raise BadInput(f"The {found.name} is not a melee weapon.", "Leave out either --melee or --weapon.")
    return found


def _check_no_shooting(weapon: Weapon, asked: dict[str, bool]) -> None:
    if flags := " and ".join(f"--{name}" for name, given in asked.items() if given):
        raise BadInput(f"This is a melee attack ({weapon.name}), and only shooting takes {flags}.", "Leave that out.")


def _check_crowd(state: State, striker: Model, victim: Model, attackers: int) -> None:
    """SK-MELEE-crowd. They close in one by one, as they would in play."""
    for so_far in range(attackers):
        one = state.put(replace(striker, id=f"{striker.id}-{so_far}"))
        made = Contact(one.id, victim.id, barrier=False)
        if contact.crowded(state, one, [made]):
            cause = f"Only {plural(so_far, 'such attacker')} can reach {victim.name} in melee, not {attackers}."
            raise BadInput(cause, f"Use {so_far} or fewer.")
        state.contacts += (made,)


def _check_shot(weapon: Weapon, reach: int, distance: int, aimed: bool) -> None:
    fix = f"Give a range from 0 to {inches(reach)}."
    if distance < 0:
        raise BadInput("A range cannot be negative.", fix)
    if distance > reach:
        raise BadInput(f"The range is {inches(distance)}, but the {weapon.name} reaches only {inches(reach)}.", fix)
    if aimed and not weapon.allows_aim:
        raise BadInput(f"The {weapon.name} cannot be aimed.", "Leave out --aimed, or choose another weapon.")
