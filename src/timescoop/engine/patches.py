"""The difference between two JSON objects: a list of `[path, value]` to set and `[path]` to delete.

A list of objects that keeps its length is patched by index. Any other list is replaced whole, and so is an object
whose keys change order, since rules may depend on that order.
"""

from collections.abc import Iterator
from typing import Any, TypeAlias

from pydantic_core import to_json

from timescoop.engine.game import Json

Patch: TypeAlias = list[list[Any]]


def diff(old: Json, new: Json) -> Patch:
    return [] if _same(old, new) else list(_changes(old, new, []))


def patched(old: Json, patch: Patch) -> Json:
    """A new object, which shares with the old one whatever did not change."""
    for path, *value in patch:
        old = _changed(old, path, value)
    return old


def _changes(old: Any, new: Any, path: list[Any]) -> Iterator[list[Any]]:
    """Only for values that differ."""
    if isinstance(old, dict) and isinstance(new, dict) and _in_order(old, new):
        yield from ([[*path, name]] for name in old if name not in new)
        for name, value in new.items():
            if name not in old:
                yield [[*path, name], value]
            elif old[name] is not value and not _same(old[name], value):
                yield from _changes(old[name], value, [*path, name])
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new) and isinstance(new[0], dict):
        for index, (was, now) in enumerate(zip(old, new, strict=True)):
            if not _same(was, now):
                yield from _changes(was, now, [*path, index])
    else:
        yield [path, new]


def _same(old: Any, new: Any) -> bool:
    # Python holds that True equals 1, and that keys have no order. JSON does not.
    return old is new or (old == new and (isinstance(old, str) or to_json(old) == to_json(new)))


def _in_order(old: Json, new: Json) -> bool:
    kept = [name for name in old if name in new]
    return kept == list(new)[: len(kept)]


def _changed(old: Any, path: list[Any], value: list[Any]) -> Any:
    """`value` holds the new one, or is empty for a deletion."""
    if not path:
        return value[0]
    if isinstance(old, list):
        return [_changed(each, path[1:], value) if index == path[0] else each for index, each in enumerate(old)]
    if len(path) == 1 and not value:
        return {name: each for name, each in old.items() if name != path[0]}
    return {**old, path[0]: _changed(old.get(path[0]), path[1:], value)}
