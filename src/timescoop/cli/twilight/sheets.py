"""Characters by name or from a file: a party, and a sheet with its sums done."""

import sys

from timescoop.cli.files import STREAM, read_file, write_file
from timescoop.cli.output import print_json, print_paragraph, print_table, say
from timescoop.engine.content_files import MOST_BYTES, Sources
from timescoop.engine.errors import BadInput
from timescoop.engine.names import listed
from timescoop.twilight import files
from timescoop.twilight.asking import read_from
from timescoop.twilight.book import Book
from timescoop.twilight.files import Read, spreadsheets, toml
from timescoop.twilight.house import House
from timescoop.twilight.library import Library, library
from timescoop.twilight.page.figures import figures
from timescoop.twilight.sheet import Sheet
from timescoop.twilight.skills import ATTRIBUTES


def read_sheets(known: Library, who: str) -> Read:
    piped = who == str(STREAM)
    read = (
        files.read_file(known.book, read_file(STREAM, MOST_BYTES + 1), "The input") if piped else read_from(known, who)
    )
    for remark in read.remarks:
        print(remark, file=sys.stderr)
    return read


def character(content: Sources, who: str | None, *, as_toml: bool, as_csv: bool, as_json: bool) -> None:
    if as_toml + as_csv + as_json > 1:
        raise BadInput("Sheets can be written in only one way at a time.", "Give one of --toml, --csv and --json.")
    known = library(content)
    read = Read(tuple(known.cast.values())) if who is None else read_sheets(known, who)
    book, sheets = known.book.adding(read.additions), read.sheets
    if as_toml or as_csv:
        # Bytes, as a Windows console's own encoding would lose some names.
        text = (
            toml.write_sheets(sheets, known.own.used_by(sheets).joined(read.additions))
            if as_toml
            else spreadsheets.write_party(sheets)
        )
        write_file(STREAM, text.encode(), replace=False, private=False)
    elif as_json:
        found = [
            each.model_dump(mode="json") | {"figures": figures(book, House(), each).model_dump()} for each in sheets
        ]
        print_json(found[0] if len(found) == 1 else found)
    else:
        if len(sheets) == 1:
            _show(book, sheets[0])
        elif sheets:
            rows = [(each.name, *_numbers(each), _best(each)) for each in sheets]
            print_table(("Name", *_HEADINGS, "Best at"), rows, numbers=range(1, len(_HEADINGS) + 1))
        if added := [f"{kind}: {len(entries)}" for kind, entries in read.additions if entries]:
            say(f"It can be used, and adds {listed(added)}.")


_HEADINGS = (*ATTRIBUTES.values(), "Initiative")


def _numbers(sheet: Sheet) -> list[int]:
    return [*(getattr(sheet, name.lower()) for name in ATTRIBUTES), sheet.initiative]


def _best(sheet: Sheet) -> str:
    skills = [name for name in sheet.skills if not name.startswith("Language")]
    return ", ".join(
        f"{name} {sheet.skills[name]}" for name in sorted(skills, key=lambda name: -sheet.skills[name])[:3]
    )


def _show(book: Book, sheet: Sheet) -> None:
    sums = figures(book, House(), sheet)
    say(sheet.name + (f", played by {sheet.player}" if sheet.player else ""), "bold")
    if sheet.about:
        print_paragraph(sheet.about)
    say()
    print_table(_HEADINGS, [_numbers(sheet)], numbers=range(len(_HEADINGS)))
    say()
    print_table(
        ("Skill", "Level", ""),
        [(each.name, each.level, "half the best branch" * (each.level > each.own)) for each in sums.skills],
        numbers=(1,),
    )
    say()
    points = {"for any skill": sheet.experience, "for Initiative": sheet.initiative_points}
    points |= {f"for {name}": held for name, held in sheet.skill_points.items()}
    rows = [(each.name, "; ".join([each.skill or "No skill of these rules", *each.details])) for each in sums.weapons]
    rows += [("Endurance", f"{sums.endurance}, in the water"), ("Native", ", ".join(sheet.native))]
    rows += [("Points", ", ".join(f"{held} {use}" for use, held in points.items() if held))]
    rows += [("Gear", sheet.gear), ("Wounds", sheet.wounds), ("Notes", sheet.notes)]
    print_table(("", ""), [row for row in rows if row[1]])
