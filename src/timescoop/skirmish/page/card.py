"""A model's card, as the page shows it."""

from collections.abc import Iterable

from timescoop.engine.events import Modifier
from timescoop.engine.records import replace
from timescoop.engine.shown import Shown
from timescoop.skirmish.board.measure import INCH
from timescoop.skirmish.plugins.plugin import Plugin, StatName
from timescoop.skirmish.position.cards import Weapon
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.position.things import Item
from timescoop.skirmish.rules import arms, movement, stat_tests


class Trait(Shown):
    label: str
    rule: str


class Stat(Shown):
    """`changes` say why it is not as `printed`, where a rule gives a reason."""

    name: str
    now: float
    printed: float
    changes: tuple[Modifier, ...] = ()


class WeaponLine(Shown):
    """`listed` is its name in the reference, if it is there."""

    name: str
    listed: str | None
    range: int | None
    placed: bool
    hit: int
    strength: int | None
    effects: list[Trait]
    uses_left: int | None


class CardView(Shown):
    """`profile` is its name in the reference."""

    profile: str
    unique: bool
    stats: list[Stat]
    counters: dict[str, int]
    remarks: list[str]
    abilities: list[Trait]
    weapons: list[WeaponLine]
    items: list[str]


def card(state: State, model: Model) -> CardView:
    profile, hooks = model.card.profile, model.card.hooks
    pace = movement.paces(state, replace(model, prone=False), 1)[0]
    stats = [
        Stat(name="Move", now=pace / INCH, printed=profile.move),
        _stat(state, model, "Def"),
        Stat(name="Hits", now=model.hits, printed=profile.hits),
        *(_stat(state, model, name) for name in ("Str", "Agi", "Int", "Morale") if not model.is_vehicle),
    ]
    # Its own weapons stay on the card when they are used up.
    weapons = {each.id: each for each in (*arms.guns(state, model), *model.card.weapons, *arms.blades(state, model))}
    return CardView(
        profile=profile.name,
        unique=profile.unique,
        stats=stats,
        counters=dict(counter for ability in hooks["counters"] for counter in ability.counters(model)),
        remarks=[remark for ability in hooks["remarks"] for remark in ability.remarks(state, model)],
        abilities=traits(model.card.abilities),
        weapons=[_line(model, each) for each in weapons.values() if each.range is not None or not model.is_vehicle],
        items=[_item(item) for item in state.held_by(model.id)],
    )


def _stat(state: State, model: Model, name: StatName) -> Stat:
    now, changes = stat_tests.stat(state, model, name), tuple(stat_tests.changes(state, model, name))
    return Stat(name=name, now=now, printed=stat_tests.printed(model, name), changes=changes)


def _item(item: Item) -> str:
    return item.name + (f" ({item.device.condition})" if item.device and item.device.condition != "working" else "")


def traits(plugins: Iterable[Plugin]) -> list[Trait]:
    return [Trait(label=each.label, rule=each.rule) for each in plugins]


def _line(model: Model, weapon: Weapon) -> WeaponLine:
    return WeaponLine(
        name=weapon.name,
        listed=next((each.name for each in model.card.kit if weapon.name.startswith(each.name)), None),
        range=weapon.range,
        placed=weapon.placed,
        hit=weapon.hit,
        strength=weapon.strength,
        effects=traits(weapon.effects),
        uses_left=arms.uses_left(model, weapon) if arms.usable(model, weapon) else 0,
    )
