"""The companion as its page draws it."""

from timescoop.engine.events import SPECTATOR
from timescoop.engine.shown import Shown
from timescoop.skirmish.abilities.hazards import fire
from timescoop.skirmish.board.measure import inches
from timescoop.skirmish.companion import attacks, staging
from timescoop.skirmish.companion.books import WHEREABOUTS
from timescoop.skirmish.page.briefing import Briefing, briefing
from timescoop.skirmish.page.card import CardView, card
from timescoop.skirmish.page.papers import rules_in_words, secrets_of
from timescoop.skirmish.page.view import PhaseView
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import State
from timescoop.skirmish.referee import condition, states
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import morale
from timescoop.skirmish.script.conditions import clock

_HELPS = ("lends_rerolls", "lends_morale", "lends_stat", "steadies")


class Arm(Shown):
    """`range` is None for a melee weapon."""

    id: str
    name: str
    range: int | None
    aims: bool


class Figure(Shown):
    """`status` is one of the `whereabouts`, or "down" for the rest of the turn. One that `helps` matters when near."""

    id: str
    name: str
    side: str
    owner: str
    token: str
    status: str
    hits: int
    full_hits: int
    luck: int
    fire: int
    captor: str | None
    states: list[str]
    possible: dict[str, str]
    ready: bool
    why_not_shoot: str
    must_test: bool
    helps: bool
    vehicle: bool
    weapons: list[Arm]
    card: CardView


class Tally(Shown):
    id: str
    name: str
    value: int | None


class Force(Shown):
    vp: int
    lost: int
    started: int
    wiped_out: bool


class Template(Shown):
    """A blast that is waiting to be told whom it covers. `on` is the model that it has hit, if any."""

    text: str
    side: str
    on: str


class View(Shown):
    """`rules` are the scenario's own, for the players to carry out."""

    briefing: Briefing
    rules: list[str]
    secrets: list[str]
    turn: int
    phase: PhaseView | None
    forces: list[Force]
    clocks: list[Tally]
    models: list[Figure]
    blast: Template | None
    whereabouts: dict[str, str] = WHEREABOUTS


def show(state: State, seat: str) -> View:
    assert isinstance(state.battle, staging.Unmapped)
    written, now, due = state.battle.written.known_to(SPECTATOR), act.phase(state), attacks.due_blast(state)
    return View(
        briefing=briefing(written),
        rules=rules_in_words(written.scenario),
        secrets=secrets_of(state.battle.written, seat) if seat in state.sides else [],
        turn=state.turn,
        phase=PhaseView(side=now.side, left=now.left, total=now.total, free=0) if now else None,
        forces=[_force(state, id) for id in state.sides],
        clocks=[Tally(id=id, name=each.name, value=clock(state, id)) for id, each in state.battle.clocks.items()],
        models=[_figure(state, each) for each in state.models.values() if each.status != "gone"],
        blast=_template(due) if due else None,
    )


def _template(due: attacks.Landed) -> Template:
    text = f"The {due.weapon.name} lands {due.where}. Its template is {inches(2 * due.weapon.blast_radius)} across."
    return Template(text=text, side=due.by.side, on=due.on)


def _force(state: State, id: str) -> Force:
    lost, started = morale.losses(state, id)
    return Force(vp=state.sides[id].awarded, lost=lost, started=started, wiped_out=morale.is_wiped_out(state, id))


def _figure(state: State, model: Model) -> Figure:
    now = act.phase(state)
    return Figure(
        id=model.id,
        name=model.name,
        side=model.side,
        owner=model.owner,
        token=model.card.token,
        status={"vehicle": "playing", "routed": "casualty", "away": "waiting"}.get(model.status, model.status),
        hits=model.hits,
        full_hits=model.card.profile.hits,
        luck=condition.luck_left(model),
        fire=fire.markers_on(state, model),
        captor=model.captor,
        states=states.held(state, model),
        possible=states.offered(state, model) if model.present else {},
        ready=bool(now and now.side == model.side and act.ready(state, model, len(state.models))),
        why_not_shoot=attacks.why_not_shoot(state, model),
        must_test=bool(model.free and model.note(staging.NERVE)),
        helps=model.present and any(each in model.card.abilities for hook in _HELPS for each in model.card.hooks[hook]),
        vehicle=model.is_vehicle,
        weapons=[
            Arm(id=each.id, name=each.name, range=each.range, aims=each.allows_aim)
            for each in attacks.weapons(state, model)
        ],
        card=card(state, model),
    )
