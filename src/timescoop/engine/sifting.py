"""Find every fault at once, with readers that stop at the first few.

Each round mends what was found, in a copy, and reads again. A fault that only follows from the mending is not told.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar

from timescoop.engine.content import MOST_FAULTS, Fault, leaves, named_in, value_at
from timescoop.engine.content_files import BadFile, TomlFile
from timescoop.engine.names import key
from timescoop.engine.toml_lines import Location

T = TypeVar("T")
MOST_ROUNDS = 40
# A wrong value is taken out, and then stand-ins are tried. After this many tries its whole table goes.
_MOST_MENDINGS = 4
_GAP = object()


@dataclass(slots=True)
class Sifted(Generic[T]):
    """`built` is made of whatever was sound, unless there was too much wrong. `faults` is by the file's name."""

    built: T | None = None
    faults: dict[str, list[Fault]] = field(default_factory=dict)


def sift(
    files: Sequence[TomlFile], build: Callable[[Sequence[TomlFile]], T], stand_ins: Mapping[str, Any]
) -> Sifted[T]:
    sifted, lost = Sifted[T](), set[str]()
    sieves: dict[str, _Sieve] = {}
    now = {file.name: file for file in files}
    for _ in range(MOST_ROUNDS + len(files)):
        try:
            sifted.built = build([file for file in now.values() if file.data])
            break
        except BadFile as error:
            name = error.file.name
            if name not in now:
                raise
            if name not in sieves:
                sieves[name] = _Sieve(error.file.data, stand_ins, lost)
            sifted.faults.setdefault(name, []).extend(sieves[name].mend(error.faults))
            if sum(map(len, sifted.faults.values())) >= MOST_FAULTS:
                break
            now[name] = replace(error.file, data=sieves[name].data())
    return sifted


class _Sieve:
    """The copy of one file that is being mended.

    What is taken out leaves a gap, so that places keep the numbers that they have in the file. `lost` gathers the names
    that went with it, from every file.
    """

    def __init__(self, data: dict[str, Any], stand_ins: Mapping[str, Any], lost: set[str]) -> None:
        self._data, self._stand_ins, self._lost = deepcopy(data), stand_ins, lost
        self._mended: list[Location] = []
        self._misspelt: dict[Location, str | int] = {}
        self._told: set[tuple[Location, str]] = set()

    def data(self) -> dict[str, Any]:
        closed: dict[str, Any] = _closed(self._data)
        return closed

    def mend(self, faults: Sequence[Fault]) -> list[Fault]:
        """Gives those that are news, with their places in the file."""
        placed = [(fault, self._in_copy(fault.place + fault.part)) for fault in faults]
        own = [self._in_file(fault, at) for fault, at in placed if not self._follows(fault, at)]
        # A key that is missing only because it is misspelt is mended by spelling it properly.
        misspelt = {(*at[:-1], fault.meant) for fault, at in placed if fault.meant}
        for fault, at in placed:
            if at not in misspelt:
                self._mend(fault, at)
        return list(self._untold(own))

    def _untold(self, faults: Sequence[Fault]) -> Iterator[Fault]:
        """One entry may make the same mistake in several of its parts."""
        for fault in faults:
            if (fault.place, fault.cause) not in self._told:
                self._told.add((fault.place, fault.cause))
                yield fault

    def _follows(self, fault: Fault, at: Location) -> bool:
        """Whether the mending has caused it: it misses a name that was taken out, or is round a mended place."""
        misses_a_name = " no " in fault.cause or " not " in fault.cause
        if misses_a_name and key(named_in(fault.cause) or "") in self._lost:
            return True
        return any(each[: len(at)] == at for each in self._mended)

    def _mend(self, fault: Fault, at: Location) -> None:
        self._mended.append(at)
        tries, table = self._mended.count(at), value_at(self._data, at[:-1])
        if tries > _MOST_MENDINGS:
            self._take_out(at[:-1])
        elif not (at and isinstance(table, dict) and self._put_right(table, fault, at, tries)):
            self._take_out(at if tries == 1 else at[:-1])

    def _put_right(self, table: dict[Any, Any], fault: Fault, at: Location, tries: int) -> bool:
        """Spell a key properly, or give it a value that might do. False if there is no such way."""
        name, games_own = at[-1], self._stand_ins.get(str(at[-1]))
        if fault.meant and name in table and fault.meant not in table:
            table[fault.meant] = table.pop(name)
            self._misspelt[(*at[:-1], fault.meant)] = name
            self._mended.append((*at[:-1], fault.meant))
        elif fault.stand_in is not None and name not in table:
            table[name] = deepcopy(fault.stand_in if games_own is None else games_own)
        elif fault.stand_in is not None and tries > 1:
            table[name] = fault.stand_in
        elif tries == 1 and isinstance(games_own, int):
            table[name] = games_own
        else:
            return False
        return True

    def _take_out(self, at: Location) -> None:
        while at and value_at(self._data, at) is None:
            at = at[:-1]
        gone, parent = value_at(self._data, at), value_at(self._data, at[:-1])
        self._lost |= {key(text) for place, text in leaves(gone, at) if {"name", "id", "tags"} & {*place[-2:]}}
        if not at:
            self._data = {}
        elif isinstance(parent, list):
            parent[int(at[-1])] = _GAP
        else:
            del parent[at[-1]]

    def _in_copy(self, place: Location) -> Location:
        """Pydantic also puts the kind of a union's member in a place, which no file has."""
        found: list[str | int] = []
        inside: Any = self._data
        for depth, step in enumerate(place, 1):
            if isinstance(inside, list) and isinstance(step, int):
                kept = [number for number, each in enumerate(inside) if each is not _GAP]
                if step >= len(kept):
                    break
                step = kept[step]
            elif not isinstance(inside, dict):
                break
            elif step not in inside and depth < len(place):
                continue
            found.append(step)
            inside = value_at(inside, (step,))
        return tuple(found)

    def _in_file(self, fault: Fault, at: Location) -> Fault:
        typed = tuple(self._misspelt.get(at[: depth + 1], step) for depth, step in enumerate(at))
        named = len(self._in_copy(fault.place))
        return replace(fault, place=typed[:named], part=typed[named:])


def _closed(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _closed(each) for name, each in value.items()}
    return [_closed(each) for each in value if each is not _GAP] if isinstance(value, list) else value
