"""What stands between an attack and its target: Defence, then Armour, then Strength."""

from dataclasses import dataclass

from timescoop.engine.names import find, key
from timescoop.timelord import stock
from timescoop.timelord.rules.arms import Use, best_of, control, grappling, is_natural, uses
from timescoop.timelord.rules.difference import Sum
from timescoop.timelord.rules.ground import is_crowded
from timescoop.timelord.rules.loads import unready
from timescoop.timelord.schema.gear import Armour, WeakPoint
from timescoop.timelord.schema.sheet import Sheet
from timescoop.timelord.state import Character, State, Term, fight_of

_ARMOUR_RULES = {"full": "TL-ARMOUR-full", "body": "TL-ARMOUR-body"}


@dataclass(frozen=True, slots=True)
class Aim:
    """The part that is aimed at, or is all that can be seen. It is `under` armour that covers that place."""

    name: str
    size: int
    under: str = ""
    weak: WeakPoint | None = None


def aims(sheet: Sheet) -> dict[str, Aim]:
    """No part is larger than the whole."""
    parts = {name: Aim(name, max(row["size"], sheet.size), row["under"]) for name, row in stock.table("parts").items()}
    return parts | {each.name: Aim(each.name, each.size, weak=each) for each in sheet.weak_points}


def aim_named(target: Character, name: str) -> Aim:
    return find(name, aims(target.sheet), f"part of {target.name}")


def captors(state: State, captive: Character) -> list[Character]:
    return [each for each in state.characters.values() if each.holding == captive.id]


def size(target: Character, aim: Aim | None = None) -> Sum:
    """TL-DEFENCE-basic, TL-AIM-size"""
    whole = Sum((target.sheet.size, "Size", "TL-DEFENCE-basic"))
    if target.contorted:
        whole = whole.plus(target.sheet.special("Contortionism"), "Contortionism", "TL-SPECIAL-contortionism")
    # No part of a folded body is larger than the whole of it.
    if aim is None or (aim.under and aim.size < whole.total):
        return whole
    return Sum((aim.size, f"{aim.name} Size", "TL-AIM-size"))


def dodging(sheet: Sheet, start: Sum, how: str = "dodging", rule: str = "TL-DEFENCE-dodge") -> Sum:
    """An evasion is the same sum, against one attack. TL-RULING-9: Gymnastics adds to these two alone."""
    return start.plus(sheet.control, how, rule).plus(sheet.special("Gymnastics"), "Gymnastics", "TL-SPECIAL-gymnastics")


def parry_of(target: Character, *, soft: bool, crowded: bool = False) -> tuple[int, str, str] | None:
    """The best that it has to parry a blow with, if it has anything."""
    sheet = target.sheet
    means = [
        (use.attack.total, f"parrying with {use.weapon.name.lower()}", "TL-DEFENCE-parry")
        for use in uses(sheet).values()
        if use.range is None and use.weapon.kind != "soft" and not unready(target, use)
        if use.fits_a_crowd or not crowded
    ]
    if sheet.special("Martial Arts"):
        skill = best_of(sheet, control(sheet), "Martial Arts")
        means.append((skill.total, "parrying with Martial Arts", "TL-SPECIAL-martial-parry"))
    if soft and any(is_natural(use.weapon) for use in uses(sheet).values()):
        skill = best_of(sheet, control(sheet), "Fisticuffs", "Brawling")
        means.append((skill.total, "blocking", "TL-DEFENCE-soft-parry"))
    return max(means, key=lambda each: each[0], default=None)


def defence(state: State, attacker: Character, target: Character, use: Use | None, start: Sum) -> Sum:
    """Add what the target does about one attack to its Size. A grapple has no `use`.

    TL-RULING-8: one who is unconscious, unaware, held, resting or dashing has no active defence.
    """
    fight, sheet = fight_of(state), target.sheet
    if target.out or target.id in fight.surprised or attacker.id in fight.unseen:
        return start
    attack, plan = fight.plans.get(attacker.id), fight.plans.get(target.id)
    shield: tuple[Term, ...] = ()
    if sheet.shield != "none" and not (attack and attack.behind):
        shield = ((stock.table("shields")[sheet.shield]["defence"], sheet.shield, "TL-DEFENCE-shield"),)
        start = Sum(*start.terms, *shield)
    if plan is None or captors(state, target):
        return start
    if plan.do == "dodge":
        return dodging(sheet, start)
    if plan.guard != attacker.id and not (target.holding or plan.do == "grapple"):
        return start
    ways = [start]
    if target.holding == attacker.id or (plan.do == "grapple" and plan.target == attacker.id):
        # Against a grab it builds on whole Size, or two who grapple each other could never both succeed.
        body = start if use else Sum(*size(target).terms, *shield)
        ways.append(body.plus(grappling(sheet).total, "grappling", "TL-GRAPPLE-defence"))
    if plan.guard == attacker.id:
        # TL-DEFENCE-no-ranged-parry: a parry that cannot be made is an evasion.
        can_parry = plan.parry and (use is None or use.range is None)
        parry = can_parry and parry_of(target, soft=use is None or use.soft, crowded=is_crowded(state, target.area))
        ways.append(start.plus(*parry) if parry else dodging(sheet, start, "evading", "TL-DEFENCE-evade"))
    return max(ways, key=lambda way: way.total)


def armour(sheet: Sheet, aim: Aim | None, harm: str) -> Sum | None:
    """TL-RULING-11: of all that covers the place, the best counts."""
    weak = aim.weak if aim else None
    if weak and (not weak.only or key(weak.only) == key(harm)):
        thinner = Sum((weak.armour, f"{weak.name} Armour", "TL-ARMOUR-full"))
        return immune(sheet, thinner, harm) if weak.armour else None
    place = aim.under if aim else "body"
    layers = [_layer(each, harm) for each in sheet.armour if each.covers in ("full", place)]
    best = max(layers, key=lambda layer: layer.total, default=None)
    return best and immune(sheet, best, harm)


def _layer(piece: Armour, harm: str) -> Sum:
    value = Sum((piece.value, "Armour", _ARMOUR_RULES.get(piece.covers, "TL-ARMOUR-partial")))
    if piece.against and key(piece.against) == key(harm):
        return value.plus(1, f"against {piece.against}", "TL-ARMOUR-reflective")
    return value


def immune(sheet: Sheet, start: Sum, *harms: str) -> Sum:
    return start.plus(sheet.special_for("Special Immunity", *harms), "Special Immunity", "TL-SPECIAL-immunity")


def strength(sheet: Sheet) -> Sum:
    return Sum((sheet.strength, "Strength", "TL-WOUND-overcome"))


def constitution(sheet: Sheet) -> Sum:
    return strength(sheet).plus(sheet.special("Iron Constitution"), "Iron Constitution", "TL-SPECIAL-iron-constitution")


def toughness(sheet: Sheet) -> Sum:
    """What the conscious have against being overcome by Wounds (TL-RULING-14)."""
    return constitution(sheet).plus(sheet.special("Pain Resistance"), "Pain Resistance", "TL-SPECIAL-pain-resistance")
