"""A sheet's sums, ready to print. Each comes from the rule that uses it."""

from collections.abc import Iterator

from timescoop.engine.names import capital, plural
from timescoop.timelord.page.desk_shapes import AttackLine, ParryLine, SheetFigures, SpecialTotal
from timescoop.timelord.rules import arms, defence, health, movement
from timescoop.timelord.schema.adventure import House
from timescoop.timelord.schema.sheet import Sheet, Special
from timescoop.timelord.state import Character

_NEVER_ROLLED = ("Cheat Death", "Fast Reactions")


def figures(sheet: Sheet) -> SheetFigures:
    """For someone unhurt, with no house rules."""
    character = Character("", sheet)
    basic, move = defence.size(character), movement.own_move(sheet).total
    parries = dict.fromkeys(defence.parry_of(character, soft=soft) for soft in (False, True))
    light, most = health.limits(House(), sheet)
    return SheetFigures(
        specials=[SpecialTotal(**each.model_dump(), total=_total(sheet, each, move)) for each in sheet.specials],
        attacks=attack_lines(sheet),
        basic=basic.total,
        dodging=defence.dodging(sheet, basic).total,
        parries=[ParryLine(weapon=_means(parry[1]), defence=basic.plus(*parry).total) for parry in parries if parry],
        move=move,
        light=light,
        most=most,
    )


def _total(sheet: Sheet, special: Special, move: int) -> int | None:
    if special.name in _NEVER_ROLLED:
        return None
    return special.value + (move if special.parent == "Move" else sheet.common(special.parent))


def attack_lines(sheet: Sheet) -> list[AttackLine]:
    return [
        AttackLine(
            use=use.id,
            label=use.label,
            attack=use.attack.total,
            wounds=use.wounds,
            range=use.range or 0,
            note=", ".join(_notes(use)),
        )
        for use in arms.uses(sheet).values()
    ]


def _means(how: str) -> str:
    return "Hands, against punches" if how == "blocking" else capital(how.removeprefix("parrying with "))


def _notes(use: arms.Use) -> Iterator[str]:
    weapon = use.weapon
    if use.penalty:
        yield f"{use.penalty} harder to hit"
    if use.mode == "blast":
        yield "half to the areas round it"
    if use.shots > 1:
        yield f"takes {use.shots} shots"
    elif use.shots and weapon.shots:
        yield f"{weapon.shots} carried" if weapon.kind in ("grenade", "thrown") else plural(weapon.shots, "shot")
        if weapon.spares:
            yield plural(weapon.spares, "spare magazine")
        if weapon.reload:
            yield f"{plural(weapon.reload, 'action')} to load"
    if weapon.harm and use.mode != "club":
        yield weapon.harm
    if weapon.poison:
        yield f"{weapon.poison.name} {weapon.poison.rating}"
