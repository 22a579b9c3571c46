"""When a thing is renamed, whatever uses it by name follows."""

import re
from collections.abc import Collection, Iterator, Mapping
from copy import deepcopy
from dataclasses import replace

from timescoop.engine import toml_text
from timescoop.engine.content import value_at
from timescoop.engine.content_files import TomlFile, from_text
from timescoop.engine.loading import Holding, filing
from timescoop.engine.names import key
from timescoop.engine.toml_lines import COMMENT_OR_STRING, Location
from timescoop.workshop.checking import citations, game_of, holdings
from timescoop.workshop.works import Stock, Work

_COMMENT_OR_STRING = re.compile(COMMENT_OR_STRING, re.DOTALL)
_NUMBERED = re.compile(r"(.+)( \d+)")


def save(stock: Stock, id: str, revision: int, text: str) -> Work:
    """A name is saved as it is typed, and may be blank or taken on the way. Others follow only when it is sound."""
    work, others = stock.workshop.work(id), replace(stock, but=(id,))
    known_as = work.known_as or work.text
    before, after = replace(work, text=known_as).file, replace(work, text=text).file
    if before is None or work.deleted or (after and _names(before) == _names(after)):
        return stock.workshop.save(id, revision, text)
    if after is None or not _is_sound(after, others):
        return stock.workshop.save(id, revision, text, known_as=known_as)
    # A name that was never its own, such as a built-in one, still means what it did.
    renamed = [(old, new.name) for old, new in _renamings(before, after) if _is_sound(_undone(after, old), others)]
    users = {
        each: each.file for each in stock.workshop.works() if each.file and each.game == work.game and each.id != id
    }
    known = {key(each.name) for file in (before, *users.values()) for each in holdings(file)}
    followers = {}
    for user, file in users.items():
        if changes := {at: new for old, name in renamed for at, new in following(file, old, name, known).items()}:
            followers[user] = rewritten(file, changes).text
    return stock.workshop.save(id, revision, text, followers=followers)


def following(file: TomlFile, thing: Holding, name: str, known: Collection[str]) -> dict[Location, str]:
    """What a file should say, and where, once the thing has that name.

    "Jeep 2" is the second of some Jeeps, unless it is `known` as the key of something's own name.
    """
    changes = {}
    for place, cited in citations(file, thing.listing.cited):
        numbered = _NUMBERED.fullmatch(cited)
        if key(cited) == key(thing.name):
            changes[place] = name
        elif numbered and key(numbered[1]) == key(thing.name) and key(cited) not in known:
            changes[place] = name + numbered[2]
    return changes


def rewritten(file: TomlFile, changes: Mapping[Location, str]) -> TomlFile:
    """With other texts at those places. Its author's comments and layout stay."""
    data = deepcopy(file.data)
    for place, text in changes.items():
        value_at(data, place[:-1])[place[-1]] = text
    edited = _edited(file.text, changes)
    if from_text(edited, file.name).data == data:
        return replace(file, data=data, text=edited)
    # A quoted key hides the places under it from that edit.
    return replace(file, data=data, text=toml_text.dumps({"game": game_of(file), **data}))


def _edited(text: str, changes: Mapping[Location, str]) -> str:
    """The parser keeps no positions, so a copy is read in which each string says where it starts."""
    numbered = _COMMENT_OR_STRING.sub(lambda found: "" if found[0][0] == "#" else f'"{found.start()}"', text)
    starts = toml_text.loads(numbered)[1]
    new = {value_at(starts, place): _as_toml(name) for place, name in changes.items()}
    return _COMMENT_OR_STRING.sub(lambda found: new.get(str(found.start()), found[0]), text)


def _as_toml(text: str) -> str:
    return toml_text.dumps({"key": text}).removeprefix("key = ").rstrip()


def _names(file: TomlFile) -> dict[Location, str]:
    return {each.place: each.name for each in holdings(file)}


def _renamings(before: TomlFile, after: TomlFile) -> Iterator[tuple[Holding, Holding]]:
    """Things that have only changed places keep their names."""
    was, now = _names(before).values(), _names(after).values()
    for old in holdings(before):
        for new in holdings(after):
            if (new.listing, new.place) == (old.listing, old.place) and old.name not in now and new.name not in was:
                yield old, new


def _undone(file: TomlFile, old: Holding) -> TomlFile:
    new = next(each for each in holdings(file) if each.place == old.place)
    known = {key(each.name) for each in holdings(file)}
    return rewritten(file, following(file, new, old.name, known) | {(*old.place, old.listing.key): old.name})


def _is_sound(file: TomlFile, others: Stock) -> bool:
    return file in filing(game_of(file)).loader.sound([*others, file])
