"""A task with no campaign round it, as the command line and Python programs ask about one."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TypeAlias

from timescoop.engine.content import validate
from timescoop.engine.content_files import saved_in
from timescoop.engine.errors import BadInput
from timescoop.engine.game import Json
from timescoop.engine.names import find, key, plural, printable, quoted
from timescoop.twilight.files import Read, read_file
from timescoop.twilight.house import House
from timescoop.twilight.library import Library
from timescoop.twilight.notation.job import names_in
from timescoop.twilight.rules import arms, contests
from timescoop.twilight.rules.contests import Contest, Entrant
from timescoop.twilight.rules.reckoning import Reckoning
from timescoop.twilight.rules.trials import Trial
from timescoop.twilight.sheet import Sheet, Weapon
from timescoop.twilight.sheet_checks import loose_sheet, need_level
from timescoop.twilight.skills import ATTRIBUTES
from timescoop.twilight.terms import Terms

# A few levels, a ready-made name, a file, or a sheet.
Who: TypeAlias = Mapping[str, int] | str | os.PathLike[str] | Sheet


def read_from(library: Library, who: str | os.PathLike[str]) -> Read:
    """A name wins over a file that happens to be called the same, unless it is written as a path."""
    if isinstance(who, str) and not who.lower().endswith((".toml", ".csv", ".tsv")):
        known = {part: each for name, each in library.cast.items() for part in name.split()} | library.cast
        if key(who) in map(key, known) or not (os.sep in who or os.access(printable(who), os.F_OK)):
            return Read((find(who, known, "character"),))
    return read_file(library.book, saved_in(Path(who)), printable(str(who)))


def one_sheet(library: Library, who: str | os.PathLike[str] | Sheet) -> Sheet:
    if not isinstance(who, str | os.PathLike | Sheet):
        raise BadInput(
            f"{quoted(repr(who))} is not a character.", 'Give a name, a file, or levels such as {"Mechanic": 4}.'
        )
    sheets = (who,) if isinstance(who, Sheet) else read_from(library, who).sheets
    if len(sheets) != 1:
        raise BadInput(f"{who} holds {plural(len(sheets), 'sheet')}.", "Give a file that has just one.")
    return sheets[0]


def house_of(names: Iterable[str]) -> House:
    known = {each.id.replace("_", "-"): each.id for each in House.listed()}
    return House(**{find(name, known, "house rule"): True for name in names})


class Asked:
    """`terms` are as in a call, but an opponent may be any character, and a weapon is written as on a sheet."""

    def __init__(self, library: Library, house: House, terms: Json) -> None:
        self.library, against = library, terms.get("against")
        other = against if against is None or isinstance(against, int) else one_sheet(library, against)
        self.weapon = None if terms.get("weapon") is None else validate(Weapon, terms["weapon"], "The weapon")
        by_name = {
            "against": other.name if isinstance(other, Sheet) else other,
            "weapon": self.weapon and self.weapon.name,
        }
        self.reckoning = Reckoning(library.book, house, validate(Terms, terms | by_name, "The task"), other)

    def trial(self, who: Who) -> Trial:
        sheet = self._loose(who) if isinstance(who, Mapping) else one_sheet(self.library, who)
        return self.reckoning.trial(self._armed(sheet, self.weapon) if self.weapon else sheet)

    def _armed(self, sheet: Sheet, weapon: Weapon) -> Sheet:
        """Whatever is said of the weapon, beyond its name, takes the place of what the sheet or the book says."""
        details = weapon.model_dump(exclude_defaults=True, exclude={"name"})
        if not details:
            return sheet
        known = weapon if weapon.kind else find(weapon.name, arms.to_hand(self.library.book, sheet), "weapon")
        others = (each for each in sheet.weapons if key(each.name) != key(known.name))
        return sheet.but(weapons=(known.model_copy(update=details), *others))

    def contest(self, entrants: Sequence[Who | int], *, race: bool) -> Contest:
        named = []
        for number, each in enumerate(entrants, 1):
            if isinstance(each, int):
                named.append(Entrant(f"Contestant {number}", self.reckoning.bare(need_level("A rival", each))))
            elif isinstance(each, Mapping):
                named.append(Entrant(f"Contestant {number}", self.trial(each)))
            else:
                sheet = one_sheet(self.library, each)
                named.append(Entrant(sheet.name, self.trial(sheet)))
        return contests.contest_of("race" if race else "compete", named)

    def _loose(self, levels: Mapping[str, int]) -> Sheet:
        """Everyone has attributes, so one that is left out is a slip. A skill that is left out is unskilled."""
        book = self.library.book
        sheet, given = loose_sheet(book, levels), set(map(book.assets.named, levels))
        needed = names_in(book.job(self.reckoning.task))
        if self.reckoning.task.worked == "float":
            needed.append("Constitution")
        if self.weapon and (self.weapon.recoil is not None or self.weapon.speciality):
            needed.append("Strength")
        if missing := [name for name in needed if name in ATTRIBUTES and name not in given]:
            raise BadInput(
                f"The task needs {missing[0]}, which is not given.", f"Give it, as in {missing[0].lower()}=6."
            )
        return sheet
