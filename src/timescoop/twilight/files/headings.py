"""What each column of a spreadsheet holds."""

import re
from dataclasses import dataclass
from difflib import get_close_matches

from timescoop.engine.errors import BadInput
from timescoop.engine.names import key, quoted
from timescoop.twilight.files.grid import Cell
from timescoop.twilight.skills import ATTRIBUTES, Assets, attribute_named

# Each field's heading, and then what else people call it.
HEADINGS = {
    "name": ("Name", "Character", "Character name", "PC"),
    "player": ("Player", "Player name", "Played by"),
    "about": ("About", "Description", "Background"),
    **{name.lower(): (short, name) for name, short in ATTRIBUTES.items()},
    "initiative": ("Initiative", "Init"),
    "native": ("Native", "Native language", "Native languages", "Native tongue"),
    "weapons": ("Weapons", "Weapon"),
    "gear": ("Gear", "Equipment", "Kit"),
    "wounds": ("Wounds",),
    "notes": ("Notes",),
    "experience": ("XP", "Experience", "Experience points"),
    "initiative_points": ("Initiative XP", "Initiative points", "Init XP", "Init points"),
    "skills": ("Skills", "Other skills", "Languages", "Language"),
}
_FIELDS = {key(heading): field for field, headings in HEADINGS.items() for heading in headings}
# What may stand in the corner of a sheet that has a character to each column.
_CORNERS = ("", "skill", "asset", "stat", "attribute")
_UNDER_AN_ATTRIBUTE = re.compile(rf"\s*\(({'|'.join(ATTRIBUTES.values())})\)$", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Column:
    """It fills a `field` of the sheet, or one `skill` of that. With no field, it is kept among the notes.

    One that was `guessed` had only the start of a name. One with a `fault` can stand only while it is empty.
    """

    heading: Cell
    field: str | None = None
    skill: str | None = None
    guessed: str | None = None
    fault: str | None = None


def score(assets: Assets, texts: list[str]) -> int:
    """How much a row looks like headings."""
    named = any(_FIELDS.get(key(each)) == "name" for each in texts) or key(texts[0]) in _CORNERS
    known = {key(each) for each in texts if key(each) in _FIELDS or assets.exactly(each)}
    if named:
        return 2 * len(known)
    return len(known) if len(known) > 2 else 0


def columns(assets: Assets, headings: list[Cell]) -> list[Column]:
    found: list[Column] = []
    for column in (_column(assets, each) for each in headings):
        same = (each.heading for each in found if (each.field, each.skill) == (column.field, column.skill))
        if (column.skill or column.field not in (None, "skills", "weapons")) and (first := next(same, None)):
            column = Column(
                column.heading, fault=f"{quoted(column.heading.text)} repeats cell {first.place}. Remove one."
            )
        found.append(column)
    if all(each.field != "name" for each in found):
        corner = key(headings[0].text) in (*_CORNERS, "skills")
        found[0] = Column(headings[0], "name", fault=None if corner else "No heading says Name. Add one that does.")
    return found


def _column(assets: Assets, heading: Cell) -> Column:
    text = _UNDER_AN_ATTRIBUTE.sub("", heading.text[:200])
    if field := _FIELDS.get(key(attribute_named(text) or text)):
        return Column(heading, field)
    points = re.fullmatch(r"(.+?)[ _](xp|points)", text, re.IGNORECASE)
    name = points[1] if points else text
    near = get_close_matches(key(name), [*_FIELDS, *map(key, assets.held)], n=1, cutoff=0.82)
    if not (assets.matching(name) or near or ("(" in name and assets.exactly(name.partition("(")[0]))):
        return Column(heading)
    try:
        found = assets.named(name)
        guessed = None if assets.exactly(name) else found
        if found in ATTRIBUTES and not points:
            return Column(heading, found.lower(), guessed=guessed)
        return Column(heading, "skill_points" if points else "skills", assets.skill(name), guessed)
    except BadInput as error:
        meant = HEADINGS[_FIELDS[near[0]]][0] if near and near[0] in _FIELDS else None
        return Column(
            heading, fault=f"The heading {quoted(text)} is unknown. Did you mean '{meant}'?" if meant else str(error)
        )
