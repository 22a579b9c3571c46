"""How a game takes in content files, and what it tells the workshop of them."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from importlib.metadata import entry_points
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import BaseModel

from timescoop.engine.content import Fault, value_at
from timescoop.engine.content_files import BadFile, Sources, TomlFile, all_opened
from timescoop.engine.errors import BadInput
from timescoop.engine.names import find, quoted
from timescoop.engine.toml_lines import Location

T = TypeVar("T")
# A file that names no game is for this one.
USUAL_GAME = "skirmish"


class Loader(Generic[T]):
    """`build` joins a user's files to the built-in content, or raises BadFile.

    A file that has one of the `telltales` as a key must name its game.
    """

    def __init__(self, game: str, build: Callable[[Sequence[TomlFile]], T], telltales: Collection[str] = ()) -> None:
        self.game, self.build, self._telltales = game, build, telltales
        # Checking takes far longer than reading, and a server asks on many requests.
        self._sound = lru_cache(maxsize=4)(self._without_broken_spares)

    def __call__(self, content: Sources = ()) -> T:
        """Files on disk are read each time, as they may have been edited."""
        files = self.files(content)
        return self._sound(files)[0] if files else self.build(())

    def files(self, content: Sources) -> tuple[TomlFile, ...]:
        """This game's files. The spare ones come last, so that they are the ones to give way."""
        return tuple(sorted(filter(self._is_ours, all_opened(content)), key=lambda file: file.spare))

    def sound(self, content: Sources) -> tuple[TomlFile, ...]:
        """This game's files, without the spare ones that cannot be used."""
        return self._sound(self.files(content))[1]

    def _is_ours(self, file: TomlFile) -> bool:
        if file.game is None and not set(self._telltales).isdisjoint(map(str.lower, file.data)):
            fix = f'Add game = "{self.game}" as its first line.'
            raise BadInput(f"{file.name} does not say which game it is for.", fix)
        return (file.game or USUAL_GAME) == self.game

    def _without_broken_spares(self, files: tuple[TomlFile, ...]) -> tuple[T, tuple[TomlFile, ...]]:
        while True:
            try:
                return self.build(files), files
            except BadFile as error:
                # A spare file may also be what has made another one wrong.
                spares = [each for each in files if each.spare]
                if not spares:
                    raise
                blamed = error.file if error.file in spares else spares[-1]
                files = tuple(each for each in files if each != blamed)


class Listing(NamedTuple):
    """A kind of thing that files hold, in the list or table `at`. It goes by its `key`, and others name it in `cited`.

    `shares` is the kind whose names it may not take, if that is another.
    """

    what: str
    at: Location
    cited: tuple[str, ...] = ()
    key: str = "name"
    shares: str = ""


class Holding(NamedTuple):
    """One thing in a file. One that `replaces` stands in for something that is built in."""

    listing: Listing
    name: str
    title: str
    place: Location
    replaces: bool

    @property
    def worded(self) -> str:
        return f"the {self.listing.what} {quoted(self.title)}"


class Trial(NamedTuple):
    """What trying some content out has shown. It can be played despite its `doubts`."""

    faults: Sequence[Fault] = ()
    doubts: Iterable[Fault] = ()


def _no_editor(query: dict[str, Any], content: Sources) -> BaseModel:
    raise BadInput("This game's files are edited as text.", "Open the file in the workshop.")


@dataclass(frozen=True)
class Filing(Generic[T]):
    """All that checking, schemas, the workshop and packs need to know of a game's files."""

    loader: Loader[T]
    # The type of a whole file.
    shape: Any
    listings: Sequence[Listing]
    # A label and help for each key, by the name of its table.
    words: Callable[[], Mapping[str, Any]] = dict
    # What is built in, for each kind of thing that a key may name.
    names: Callable[[], Mapping[str, Sequence[str]]] = dict
    # By key, a value that lets a check go on past one that is needed and wrong.
    stand_ins: Mapping[str, Any] = field(default_factory=dict)
    # The places that name one of the workshop's pictures.
    pictures: Sequence[Location] = ()
    # Tries out a file that has been read without fault.
    trial: Callable[[T, TomlFile], Trial] = lambda built, file: Trial()
    # Answers the game's own editor.
    consult: Callable[[dict[str, Any], Sources], BaseModel] = _no_editor

    def holdings(self, data: dict[str, Any]) -> Iterator[Holding]:
        """The data need not be valid."""
        # A file with a name of its own is one sheet, whose lists are that character's.
        sheets = [each for each in self.listings if not each.at and "name" in data]
        for listing in sheets or self.listings:
            for place, entry in _entries(listing, value_at(data, listing.at)):
                if not listing.key:
                    yield Holding(listing, str(place[-1]), str(place[-1]), place, replaces=True)
                elif isinstance(name := entry.get(listing.key), str):
                    title = entry["name"] if isinstance(entry.get("name"), str) else name
                    yield Holding(listing, name, title, place, entry.get("replaces", False) is not False)


@cache
def filing(game: str) -> Filing[Any]:
    """A game offers its own in a `timescoop.files` entry point."""
    found: Filing[Any] = find(game, {each.name: each for each in entry_points(group="timescoop.files")}, "game").load()
    return found


def _entries(listing: Listing, found: Any) -> Iterable[tuple[Location, dict[str, Any]]]:
    """With no key, a listing is a table whose own keys are the names."""
    inner: Iterable[tuple[Location, Any]] = [((), found)]
    if isinstance(found, list):
        inner = (((number,), each) for number, each in enumerate(found))
    elif isinstance(found, dict) and not listing.key:
        inner = (((name,), each) for name, each in found.items())
    return (((*listing.at, *step), each) for step, each in inner if isinstance(each, dict))
