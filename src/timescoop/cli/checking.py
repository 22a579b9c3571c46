"""Check some files, and say what they hold or what is wrong with them."""

import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from timescoop.cli.files import read_file
from timescoop.cli.output import print_json
from timescoop.cli.packing import MOST_READ
from timescoop.cli.shared import Places
from timescoop.engine.content_files import Sources, TomlFile, all_opened, toml_files
from timescoop.engine.names import key, listed, plural, printable
from timescoop.workshop import checking
from timescoop.workshop.checking import game_of, holdings, read_all
from timescoop.workshop.pack_file import is_json, read_pack


def check(given: Places, paths: Sequence[Path], *, as_json: bool) -> bool:
    """Whether they are sound."""
    saved = _saved_in(paths)
    found = checking.check(saved, _others(given, saved))
    if as_json:
        things = [
            {"file": file.name, "game": game_of(file), "what": each.listing.what, "name": each.title}
            for file in found.files
            for each in holdings(file)
        ]
        errors, warnings = ([each.model_dump() for each in flaws] for flaws in (found.errors, found.warnings))
        print_json({"ok": not found.errors, "holds": things, "errors": errors, "warnings": warnings})
    if found.errors:
        told = [f"{plural(len(found.errors), 'error')}:", *map(str, found.errors)]
        print("\n".join(map(printable, told)), file=sys.stderr)
    elif not as_json:
        for file in found.files:
            words = listed(each.worded for each in holdings(file))
            print(printable(f"{file.name} is sound. For {game_of(file)}, it holds {words}."))
        for warning in found.warnings:
            print(printable(f"Warning: {warning}"))
    return not found.errors


def _saved_in(paths: Sequence[Path]) -> dict[str, bytes]:
    """Each file by its name, with those inside a pack named after it."""
    saved: dict[str, bytes] = {}
    for path in toml_files(paths):
        raw = read_file(path, MOST_READ)
        inside = read_pack(raw, str(path)).files if is_json(raw) else {"": raw}
        saved |= {f"{path}: {name}" if name else str(path): text for name, text in inside.items()}
    return saved


def _others(given: Places, saved: Mapping[str, bytes]) -> Sources:
    """What some files may use. An earlier version of one of them in the workshop is no clash."""

    def names(file: TomlFile) -> set[tuple[str, str, str]]:
        return {(game_of(file), each.listing.shares or each.listing.what, key(each.name)) for each in holdings(file)}

    own = set().union(*map(names, read_all(saved).files))
    return [
        file for file in all_opened(given.content) if not (names(file) & own and (file.spare or file.name in saved))
    ]
