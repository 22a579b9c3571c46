"""The ready-made characters (TL-EXT-ready-made) and adventures.

Built-in content goes through the same loader as a user's own.
"""

from collections.abc import Iterator, Sequence
from functools import cache

from timescoop.engine.content import Fault
from timescoop.engine.content_files import TomlFile, opened
from timescoop.engine.loading import Loader
from timescoop.engine.names import key, quoted, suggestion
from timescoop.engine.toml_lines import Location
from timescoop.timelord.schema.adventure import Adventure
from timescoop.timelord.schema.sheet import Sheet
from timescoop.timelord.sheet_files import GAME, ContentFile, contents, is_one_sheet
from timescoop.timelord.stock import CONTENT

# The miniatures game's files have "weapons" too, and need not say which game they are for.
_OUR_KEYS = {*Sheet.model_fields, *ContentFile.model_fields} - {"weapons"}


class Library:
    """`cast` is by name, and `adventures` by id."""

    def __init__(self, files: Sequence[TomlFile] = ()) -> None:
        self.cast: dict[str, Sheet] = {}
        self.adventures: dict[str, Adventure] = {}
        self._homes: dict[tuple[str, str], str] = {}
        own = [(file, contents(file)) for file in files]
        for file, found in _built_in_files():
            self._add(file, found, "built in")
        for file, found in own:
            self._add(file, found, f"in {file.name}")
        for file, found in (*_built_in_files(), *own):
            self.check(file, found)

    def check(self, file: TomlFile, found: ContentFile) -> None:
        """Refuse a file that names a character which is neither in it nor here."""
        names = [*self.cast, *(sheet.name for sheet in found.sheets)]
        known = set(map(key, names))
        strays = [(place, name) for place, name in _references(file, found) if key(name) not in known]
        if strays:
            raise file.refusal(
                *(
                    Fault(at, f"there is no character called {quoted(name)}. {suggestion(name, names)}")
                    for at, name in strays
                )
            )

    def _add(self, file: TomlFile, found: ContentFile, home: str) -> None:
        for place, sheet in _sheets(file, found):
            self._claim("a character", sheet.name, home, file, (*place, "name"))
            self.cast[sheet.name] = sheet
        if found.adventure:
            self._claim("an adventure", found.adventure.id, home, file, ("adventure", "id"))
            self.adventures[found.adventure.id] = found.adventure

    def _claim(self, what: str, name: str, home: str, file: TomlFile, place: Location) -> None:
        """Content never silently replaces other content."""
        if first := self._homes.get((what, key(name))):
            cause = f"{what} called {quoted(name)} is already {first}. Give this one another {place[-1]}."
            raise file.refusal(Fault(place, cause))
        self._homes[what, key(name)] = home


@cache
def built_in_library() -> Library:
    return Library()


@cache
def _built_in_files() -> tuple[tuple[TomlFile, ContentFile], ...]:
    paths = [*sorted(CONTENT.glob("cast/*.toml")), *sorted(CONTENT.glob("adventures/*.toml"))]
    return tuple((file, contents(file)) for file in map(opened, paths))


def _sheets(file: TomlFile, found: ContentFile) -> Iterator[tuple[Location, Sheet]]:
    for number, sheet in enumerate(found.characters):
        yield () if is_one_sheet(file) else ("characters", number), sheet


def _references(file: TomlFile, found: ContentFile) -> Iterator[tuple[Location, str]]:
    """Each name that must be a character's, and where it is written."""
    sheets = list(_sheets(file, found))
    if adventure := found.adventure:
        sheets += [(("adventure", "characters", number), each) for number, each in enumerate(adventure.characters)]
        yield from ((("adventure", "party", number), name) for number, name in enumerate(adventure.party))
        for chapter, scene in enumerate(adventure.scenes):
            for number, part in enumerate(scene.cast):
                yield ("adventure", "scenes", chapter, "cast", number, "like"), part.like
    yield from (((*place, "becomes"), sheet.becomes) for place, sheet in sheets if sheet.becomes)


library = Loader(GAME, lambda files: Library(files) if files else built_in_library(), _OUR_KEYS)
