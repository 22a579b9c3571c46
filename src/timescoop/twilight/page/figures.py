"""Sheets, trials and contests with their sums done, for pages and scripts alike."""

from collections.abc import Iterator

from timescoop.engine.names import listed
from timescoop.engine.odds import Chance
from timescoop.twilight.book import Book
from timescoop.twilight.house import House
from timescoop.twilight.notation.job import Named
from timescoop.twilight.page import shapes
from timescoop.twilight.rules import arms, contests, swimming
from timescoop.twilight.rules.checks import SIDES
from timescoop.twilight.rules.contests import Contest
from timescoop.twilight.rules.levels import Levels
from timescoop.twilight.rules.trials import Trial
from timescoop.twilight.sheet import NUMERALS, Sheet, Weapon
from timescoop.twilight.skills import MELEE, SMALL_ARMS, cascade_of


def prospect(trial: Trial) -> shapes.Prospect:
    chances = trial.chances()
    return shapes.Prospect(
        title=trial.title,
        notation=trial.notation,
        weapon=trial.weapon,
        target=trial.targets[0],
        targets=trial.targets,
        success=Chance.of(chances.success),
        outstanding=Chance.of(chances.outstanding),
        catastrophic=Chance.of(chances.catastrophic),
        workings=[step.workings for step in trial.steps],
        notes=list(trial.notes),
    )


def contest_view(contest: Contest, *, secret: bool = False) -> shapes.ContestView:
    chances = contests.chances(contest)
    entrants = [
        shapes.EntrantView(
            who=each.who,
            name=each.name,
            target=each.check.target or 0,
            chance=Chance.of(chance),
            dice=list(each.dice),
            words=contests.words(each.check, each.dice[-1], first=len(each.dice) == 1) if each.dice else "",
            due=index in contest.due,
            won=each is contest.winner,
        )
        for index, (each, chance) in enumerate(zip(contest.entrants, chances, strict=True))
    ]
    return shapes.ContestView(
        title=contest.entrants[0].trial.title,
        kind=contest.kind,
        secret=secret,
        round=contest.round,
        over=contest.over,
        entrants=entrants,
        nobody=Chance.of(1 - sum(chances)),
    )


def figures(book: Book, house: House, sheet: Sheet, also: tuple[str, ...] = ()) -> shapes.Figures:
    """Skills are listed if they have a level to use, or are `also` wanted."""
    levels = Levels(book, house, sheet)
    skills = [
        shapes.SkillLine(
            name=name, attribute=book.assets.skills[cascade_of(name)].attribute, own=levels.own(name), level=level
        )
        for name in sorted(book.assets.held)
        if (level := levels.level(name)) or name in also
    ]
    weapons = [_weapon(Levels(book, house, sheet, each), each) for each in sheet.weapons]
    return shapes.Figures(skills=skills, weapons=weapons, endurance=swimming.endurance(sheet))


def _weapon(levels: Levels, weapon: Weapon) -> shapes.WeaponLine:
    if weapon.kind == "Other":
        return shapes.WeaponLine(name=weapon.name, skill="", details=[])
    skill = levels.read(Named(SMALL_ARMS if weapon.is_firearm else MELEE)).words
    return shapes.WeaponLine(name=weapon.name, skill=skill, details=list(_details(levels, weapon)))


def _details(levels: Levels, weapon: Weapon) -> Iterator[str]:
    if weapon.speciality:
        yield f"Speciality: +{arms.damage_bonus(levels)} damage"
    if not weapon.is_firearm:
        return
    row = arms.EXPERTISE[weapon.expertise]
    if weapon.expertise:
        yield f"Expertise {NUMERALS[weapon.expertise]}"
    misses = range(row.misses_from(levels.house), SIDES + 1)
    yield f"Misses on {listed(map(str, misses), 'or')}" if misses else "No sure miss"
    if row.strength:
        yield f"Strength {levels.sheet.strength + row.strength} against recoil"
    if weapon.recoil is not None:
        yield f"Recoil {weapon.recoil}"
