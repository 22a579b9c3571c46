"""What an asset is worth to one character."""

from dataclasses import dataclass
from fractions import Fraction

from timescoop.engine.names import key, listed
from timescoop.twilight.book import Book
from timescoop.twilight.house import House
from timescoop.twilight.notation.job import Asset, Joined, Named, Number, Share, Total, is_single
from timescoop.twilight.sheet import Sheet, Weapon
from timescoop.twilight.skills import (
    ARMED,
    ATTRIBUTES,
    LANGUAGE,
    MELEE,
    SMALL_ARMS,
    UNARMED,
    branch,
    cascade_of,
    weapon_in,
)

BARE_HANDS = Weapon(name="Bare hands", kind="Other")


@dataclass(frozen=True, slots=True)
class Reading:
    """A value, how it was reached, and the skills that went into it."""

    value: Fraction
    words: str
    skills: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Levels:
    """`weapon` is the one in hand, which says what branch of a cascade is meant."""

    book: Book
    house: House
    sheet: Sheet
    weapon: Weapon | None = None

    def own(self, skill: str) -> int:
        """TW-RULING-7: unskilled is 0. A level that is typed for a whole cascade serves each branch."""
        skills = self.sheet.skills
        return skills.get(skill, skills.get(cascade_of(skill), 0))

    def level(self, skill: str) -> int:
        """TW-RULING-38"""
        cascade = cascade_of(skill)
        if cascade in (skill, LANGUAGE) or self.house.branches_apart:
            return self.own(skill)
        return max(self.own(skill), max(map(self.own, self.book.assets.branches[cascade])) // 2)

    def read(self, asset: Asset) -> Reading:
        """TW-RULING-3: nothing is rounded here."""
        match asset:
            case Named(name):
                return self._named(name)
            case Number(value, whose):
                return Reading(Fraction(value), f"{whose} {value}".strip())
            case Joined(by, parts):
                either = by == "or" or (by == "/" and self.house.slash_means_or)
                return self._joined(list(map(self._inner, parts)), either)
            case Total():
                return self._total(asset)
            case Share(whole, among):
                # TW-ASSET-mean
                read = self._inner(whole)
                return Reading(read.value / among, f"{read.words} / {among}", read.skills)

    def _inner(self, asset: Asset) -> Reading:
        read = self.read(asset)
        return read if is_single(asset) else Reading(read.value, f"({read.words})", read.skills)

    def _total(self, asset: Total) -> Reading:
        """TW-ASSET-sum. A skill that is taken off does not count as used."""
        total = self._inner(asset.first)
        for sign, part in asset.rest:
            more = self._inner(part)
            words = f"{total.words} {sign} {more.words}"
            if sign == "+":
                total = Reading(total.value + more.value, words, total.skills + more.skills)
            else:
                total = Reading(total.value - more.value, words, total.skills)
        return total

    def _joined(self, parts: list[Reading], either: bool) -> Reading:
        words = listed(each.words for each in parts)
        if either:
            # TW-ASSET-or
            best = max(parts, key=lambda each: each.value)
            return Reading(best.value, f"the {'higher' if len(parts) == 2 else 'highest'} of {words}", best.skills)
        # TW-ASSET-and
        least, skills = min(each.value for each in parts), tuple(skill for each in parts for skill in each.skills)
        return Reading(least, f"the {'lower' if len(parts) == 2 else 'lowest'} of {words}", skills)

    def _named(self, name: str) -> Reading:
        """TW-TASK-asset"""
        if name in ATTRIBUTES:
            value = getattr(self.sheet, name.lower())
            return Reading(Fraction(value), f"{name} {value}")
        held = weapon_in(name) or (self.weapon.name if self.weapon and self.weapon.kind == "Melee" else None)
        skill = ARMED if weapon_in(name) else self._branch(name)
        level = self.level(skill)
        note = "" if level else " (unskilled)"
        if level > self.own(skill):
            note = " (half the best branch)"
        special = next((each for each in self.sheet.weapons if each.speciality), None)
        if skill == ARMED and held and special and key(held) != key(special.name):
            # TW-EXPERT-melee-others
            level, note = level // 2, f" (halved, as the speciality is the {special.name})"
        shown = name if name in self.sheet.skills else skill
        return Reading(Fraction(level), f"{shown} {level}{note}", (skill,))

    def _branch(self, name: str) -> str:
        """TW-RULING-24: a cascade that is named whole goes by the weapon in hand, or else by its best branch."""
        weapon = self.weapon
        if weapon and name == SMALL_ARMS and weapon.is_firearm:
            return branch(SMALL_ARMS, str(weapon.kind))
        if weapon and name == MELEE:
            return ARMED if weapon.kind == "Melee" else UNARMED
        return max(self.book.assets.branches.get(name) or [name], key=self.own)
