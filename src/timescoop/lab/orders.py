"""A study as a page or a script asks the server for one. Only built-in bots can be named."""

import secrets
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StrictInt

from timescoop.engine.content_files import Sources
from timescoop.engine.errors import BadInput
from timescoop.engine.game import Json
from timescoop.engine.names import find, key
from timescoop.engine.shown import Shown
from timescoop.lab import dials, studies
from timescoop.lab.dials import Dial
from timescoop.lab.studies import Study, Version
from timescoop.skirmish.catalogue.roles import roles, seated
from timescoop.skirmish.game import SKIRMISH

MOST_CHANGES = 40


class _Asked(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Draft(_Asked):
    """`setup` is as for a new game, and `changes` gives some of its numbers other values."""

    setup: Json
    changes: Annotated[dict[str, StrictInt], Field(max_length=MOST_CHANGES)] = {}


class Search(_Asked):
    number: str
    between: tuple[StrictInt, StrictInt] | None = None


class Order(Draft):
    """With `against` it is a comparison, and with `balance` a search. `bots` is by role, and greedy if left out."""

    games: StrictInt
    bots: dict[str, str] = {}
    seed: Annotated[StrictInt, Field(ge=-(2**53), le=2**53)] | None = None
    against: Draft | None = None
    balance: Search | None = None


class Workings(Shown):
    """`sides` gives the name of the side in each role."""

    title: str
    sides: dict[str, str]
    bots: list[str]
    numbers: list[Dial]


def workings(request: Json, content: Sources) -> Workings:
    setup = SKIRMISH.prepare(request, content)
    battle = SKIRMISH.start(setup).battle
    sides = {role: battle.sides[side].name for role, side in roles(battle).items()}
    return Workings(title=studies.title_of(setup), sides=sides, bots=list(SKIRMISH.bots), numbers=dials.dials(setup))


def study(order: Order, content: Sources) -> Study:
    seed = secrets.randbelow(1_000_000) if order.seed is None else order.seed
    first = _version(order, order, content)
    if order.against and order.balance:
        raise BadInput("A study cannot both compare and balance.", "Leave out 'against' or 'balance'.")
    if order.balance:
        return studies.balancing(first, order.balance.number, order.balance.between, order.games, seed)
    if order.against:
        return studies.comparison(first, _version(order.against, order, content), order.games, seed)
    return studies.simulation(first, order.games, seed)


def _version(draft: Draft, order: Order, content: Sources) -> Version:
    setup = SKIRMISH.prepare(draft.setup, content)
    battle, known = SKIRMISH.start(setup).battle, {name: name for name in SKIRMISH.bots}
    parts = {role: role for role in roles(battle)}
    # A second scenario need not have every side that the first has.
    named = {role: bot for role, bot in order.bots.items() if draft is order or key(role) in map(key, parts)}
    chosen = {find(role, parts, "role"): find(bot, known, "bot") for role, bot in named.items()}
    by_role = dict.fromkeys(parts, "greedy") | chosen
    version = Version(label=studies.title_of(setup), request=draft.setup, setup=setup, bots=seated(battle, by_role, {}))
    return studies.changed(version, draft.changes)
