"""A status as JSON. Most of it is as it was a move ago, and that part is not worked out again."""

from typing import Any

from pydantic import BaseModel

from timescoop.engine.game import Json


def dumped(new: BaseModel, old: BaseModel | None = None, was: Any = None) -> Json:
    """`was` is what `old` gave. The result shares with it whatever is unchanged, so a patch is quick to find."""
    # The keys differ where a model renames, adds or leaves out fields as it is written.
    if old is None or type(old) is not type(new) or was.keys() != vars(new).keys():
        return new.model_dump(mode="json")
    now, changed, earlier = dict(was), set(), vars(old)
    for name, value in vars(new).items():
        before = earlier[name]
        if isinstance(value, BaseModel):
            now[name] = was[name] if value is before else dumped(value, before, was[name])
        elif _are_paired(before, value):
            now[name] = [
                json if vars(a) == vars(b) else b.model_dump(mode="json")
                for a, b, json in zip(before, value, was[name], strict=True)
            ]
        elif value != before:
            changed.add(name)
    return now | new.model_dump(mode="json", include=changed) if changed else now


def _are_paired(old: Any, new: Any) -> bool:
    if not (isinstance(old, list) and isinstance(new, list) and 0 < len(old) == len(new)):
        return False
    return isinstance(new[0], BaseModel) and len(set(map(type, (*old, *new)))) == 1
