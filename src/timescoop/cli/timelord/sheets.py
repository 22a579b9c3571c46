"""Characters by name or from a file: the cast, and a sheet with its sums done."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from timescoop.cli.files import STREAM, read_file, write_file
from timescoop.cli.output import print_json, print_paragraph, print_table, say
from timescoop.engine.content_files import MOST_BYTES, parsed
from timescoop.engine.errors import BadInput
from timescoop.engine.names import find, key, plural, printable
from timescoop.timelord import sheet_files
from timescoop.timelord.library import Library
from timescoop.timelord.page.desk_shapes import SheetFigures
from timescoop.timelord.page.figures import figures
from timescoop.timelord.schema.fields import COMMON
from timescoop.timelord.schema.sheet import Sheet


def character(library: Library, who: str | None, *, as_toml: bool, as_json: bool) -> None:
    if as_toml and as_json:
        raise BadInput("A sheet cannot be written as both TOML and JSON.", "Leave out --toml or --json.")
    if as_toml:
        if who is None:
            raise BadInput("--toml needs a character to write.", "Name one, such as Civilian.")
        # Bytes, as a Windows console's own encoding would lose some names.
        write_file(STREAM, sheet_files.write_sheet(one(library, who)).encode(), replace=False, private=False)
    elif who is None:
        _list(list(library.cast.values()), as_json=as_json)
    else:
        found = _contents(library, who)
        if len(found.sheets) > 1 or found.adventure:
            _list(found.sheets, as_json=as_json)
        elif as_json:
            print_json(_for_scripts(found.sheets[0]))
        else:
            _show(found.sheets[0])
        if found.adventure and not as_json:
            scenes = plural(len(found.adventure.scenes), "scene")
            say(f"\nThe adventure {found.adventure.name} can be used, and has {scenes}.")


def one(library: Library, who: str) -> Sheet:
    sheets = _contents(library, who).sheets
    if len(sheets) != 1:
        raise BadInput(f"{who} holds {plural(len(sheets), 'sheet')}.", "Pass it with --content, and give a name.")
    return sheets[0]


def _contents(library: Library, who: str) -> sheet_files.ContentFile:
    """A name wins over a file that happens to be called the same, unless it is written as a path."""
    path = who == "-" or who.lower().endswith(".toml")
    if not path and (key(who) in map(key, library.cast) or not (os.sep in who or os.access(who, os.F_OK))):
        return sheet_files.ContentFile(characters=(find(who, library.cast, "character"),))
    file = parsed(read_file(Path(who), MOST_BYTES + 1), "The input" if who == "-" else printable(who))
    found = sheet_files.contents(file)
    library.check(file, found)
    return found


def _list(sheets: Sequence[Sheet], *, as_json: bool) -> None:
    if as_json:
        print_json(list(map(_for_scripts, sheets)))
    elif sheets:
        rows = [(each.name, each.role, *map(each.common, COMMON), each.source or "") for each in sheets]
        print_table(("Name", "Role", *(name[:3] for name in COMMON), "Numbers"), rows, numbers=range(2, 10))


def _for_scripts(sheet: Sheet) -> dict[str, object]:
    return sheet.model_dump(mode="json") | {"figures": figures(sheet).model_dump()}


def _show(sheet: Sheet) -> None:
    sums = figures(sheet)
    say(f"{sheet.name} ({sheet.role}{f', {sheet.source}' if sheet.source else ''})", "bold")
    if sheet.about:
        print_paragraph(sheet.about)
    say()
    print_table(COMMON, [list(map(sheet.common, COMMON))], numbers=range(len(COMMON)))
    if sums.specials:
        say()
        specials = [
            (
                f"{each.name} ({each.subject})" if each.subject else each.name,
                each.value,
                each.parent,
                "" if each.total is None else each.total,
            )
            for each in sums.specials
        ]
        print_table(("Special ability", "Value", "Adds to", "Total"), specials, numbers=(1, 3))
    say()
    attacks = [(each.label, each.attack, each.wounds, each.range or "close", each.note) for each in sums.attacks]
    print_table(("Weapon", "Attack", "Wounds", "Range", ""), attacks, numbers=(1, 2, 3))
    say()
    print_table(("", ""), [(label, "; ".join(parts)) for label, parts in _details(sheet, sums) if parts])


def _details(sheet: Sheet, sums: SheetFigures) -> Iterator[tuple[str, Sequence[str]]]:
    parries = [f"{each.defence} parrying ({each.weapon})" for each in sums.parries]
    yield "Defence", [str(sums.basic), f"{sums.dodging} dodging or evading", *parries]
    yield "Shield", [sheet.shield] * (sheet.shield != "none")
    yield "Armour", [f"{each.name} {each.value} ({each.covers})" for each in sheet.armour]
    for each in sheet.weak_points:
        only = f", against {each.only} alone" if each.only else ""
        yield "Weak point", [f"{each.name}: Size {each.size}, Armour {each.armour}{only}"]
    yield "Wounds", [f"light up to {sums.light}", f"serious up to {sums.most}", f"dead at {sums.most + 1}"]
    slowed = [f"{sums.move} in armour"] * (sums.move != sheet.move)
    yield "Move", [*slowed, *(f"{ground} {cost} an area" for ground, cost in sheet.terrain.items())]
    yield "Carries", [*sheet.kit, *sheet.items]
    if sheet.regenerations is not None:
        yield "Regenerations", [f"{sheet.regenerations} used", *[f"next is {sheet.becomes}"] * bool(sheet.becomes)]
