"""Items: adding, moving, giving, editing and removing them."""

from collections.abc import Iterator
from functools import partial
from itertools import count
from typing import Any

from timescoop.engine.blanks import flag, number, pick, picks, text
from timescoop.engine.content import validate
from timescoop.engine.forms import Blank
from timescoop.engine.names import slug
from timescoop.engine.records import replace
from timescoop.skirmish.board.measure import EDGES, INCH
from timescoop.skirmish.catalogue.library import Library
from timescoop.skirmish.legal.options import where
from timescoop.skirmish.position.state import State
from timescoop.skirmish.position.things import Device, Item
from timescoop.skirmish.referee.changes import (
    ADD,
    CONDITIONS,
    Change,
    Lines,
    Subject,
    level_blanks,
    names,
    need_ground,
    said,
    spot,
)
from timescoop.skirmish.rules import placing, props
from timescoop.skirmish.schema.scenario import ItemSpec

MOST_ITEMS, MOST_WORTH = 100, 30
_COUNTER = "Invention counter"
_DEVICES = {"jammer": "Jammer", "variable-jammer": "Wide Jammer", "weapon": "Invented Weapon"}


def changes(state: State) -> Iterator[Change]:
    for id, item in state.items.items():
        holder = state.models[item.holder] if item.holder else None
        it = Subject("Items", f"{item.name} ({holder.name})" if holder else f"{item.name} at {where(item.at)}", id, id)
        blanks = spot("to", "Place", None if holder else item.at), *level_blanks(state, (holder or item).level)
        yield it.change("move-item", "Put down" if holder else "Move", partial(_put, id=id), *blanks)
        if others := names(each for each in state.playing() if each != holder):
            yield it.change("give-item", "Give", partial(_give, id=id), pick("model", "To", others))
        if holder and holder.present:
            yield it.change("drop-item", "Drop", partial(_drop, id=id))
        yield it.change("edit-item", "Edit", partial(_edit, id=id), *_blanks(item))
        yield it.change("remove-item", "Remove", partial(_remove, id=id))


def additions(state: State, stock: Library) -> Iterator[Change]:
    if len(state.items) >= MOST_ITEMS:
        return
    place = spot("to", "Place"), *level_blanks(state, 0)
    known = {each.name: each for each in state.battle.items.values()}
    if hunt := state.battle.scenario.search:
        known[hunt.hides.name] = ItemSpec.model_validate(hunt.hides.model_dump())
    for name, weapon in stock.weapons.items():
        if weapon.stock:
            known.setdefault(name, ItemSpec(name=name, kind="weapon", weapon=weapon))
    what = pick("item", "Item", {name: name for name in (*known, _COUNTER)})
    yield Subject(ADD, "An item").change("add-item", "Add", partial(_add, known=known), what, *place)
    own = text("name", "Name"), number("vp", "VP for holding it", 0, 0, MOST_WORTH)
    ends = flag("carry_off", "Carrying it off the table ends the game")
    yield Subject(ADD, "A prize of your own").change("add-prize", "Add", _add_prize, *own, ends, *place)
    races = {each.card.profile.race: each.card.profile.race for each in state.models.values() if not each.is_vehicle}
    kind = pick("kind", "Kind", _DEVICES), pick("race", "It works on", races)
    figures = number("reach", "Range, in inches", 12, 1, 30), number("hit", "Roll to hit", 4, 1, 6)
    yield Subject(ADD, "An invention").change("add-invention", "Add", _add_device, *kind, *figures, *place)


def _blanks(item: Item) -> Iterator[Blank]:
    yield number("vp", "VP for holding it", item.vp, 0, MOST_WORTH)
    yield number("bonus", "Bonus to an invention", item.invention_bonus, 0, MOST_WORTH)
    yield picks("exits", "It may be carried off by", {edge: f"the {edge} edge" for edge in EDGES}, item.exits)
    if item.device:
        yield pick("condition", "Condition", CONDITIONS, item.device.condition)


def _lay(state: State, id: str, to: list[int], level: int) -> Item:
    need_ground(state, (to[0], to[1]), level)
    state.items[id] = replace(state.items[id], holder=None, at=(to[0], to[1]), level=level)
    return state.items[id]


def _put(state: State, id: str, to: list[int], level: int = 0) -> Lines:
    was = state.items[id]
    if was.holder or (list(was.at), was.level) != (to, level):
        item = _lay(state, id, to, level)
        yield said(f"The {item.name} is put at {where(item.at)}.")


def _give(state: State, id: str, model: str) -> Lines:
    item = state.items[id] = replace(state.items[id], holder=model)
    yield said(f"{state.models[model].name} now has the {item.name}.", state.models[model])


def _drop(state: State, id: str) -> Lines:
    holder = state.models[str(state.items[id].holder)]
    item = state.items[id] = replace(state.items[id], holder=None, at=holder.at, level=holder.level)
    yield said(f"{holder.name} drops the {item.name}.", holder)


def _edit(state: State, id: str, vp: int, bonus: int, exits: list[str], condition: Any = None) -> Lines:
    was = state.items[id]
    device = was.device and replace(was.device, condition=condition)
    edges = tuple(edge for edge in EDGES if edge in exits)
    state.items[id] = replace(was, vp=vp, invention_bonus=bonus, exits=edges, device=device)
    if vp != was.vp:
        yield said(f"The {was.name} is now worth {vp} VP.")
    if bonus != was.invention_bonus:
        yield said(f"The {was.name} now gives +{bonus} to an invention.")
    if edges != was.exits:
        way = f"can now be carried off by the {' or '.join(edges)} edge" if edges else "can no longer be carried off"
        yield said(f"The {was.name} {way}.")
    if device != was.device:
        yield said(f"The {was.name} is now {CONDITIONS[condition].lower()}.")


def _remove(state: State, id: str) -> Lines:
    yield said(f"The {state.items.pop(id).name} is removed.")


def _add(state: State, item: str, to: list[int], known: dict[str, ItemSpec], level: int = 0) -> Lines:
    if item in known:
        id = props.make(state, known[item], (0, 0)).id
    else:
        id = placing.next_id("counter", state.items)
        state.items[id] = Item(id, _COUNTER, "counter", (0, 0), invention_bonus=1)
    return _added(state, id, to, level)


def _add_prize(state: State, to: list[int], level: int = 0, **prize: Any) -> Lines:
    return _added(state, props.make(state, validate(ItemSpec, prize, "The prize"), (0, 0)).id, to, level)


def _add_device(state: State, kind: Any, race: str, reach: int, hit: int, to: list[int], level: int = 0) -> Lines:
    numbered = (f"{_DEVICES[kind]} {number}" if number > 1 else _DEVICES[kind] for number in count(1))
    name = next(name for name in numbered if slug(name) not in state.items)
    state.items[slug(name)] = Item(slug(name), name, "device", (0, 0), device=Device(kind, race, reach * INCH, hit))
    return _added(state, slug(name), to, level)


def _added(state: State, id: str, to: list[int], level: int) -> Lines:
    item = _lay(state, id, to, level)
    yield said(f"The {item.name} is added, at {where(item.at)}.")
