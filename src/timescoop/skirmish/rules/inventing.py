"""Working on an invention: the team, the breakthrough and progress (SK-RULING-25)."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial

from timescoop.engine.events import Event, Modifier
from timescoop.engine.odds import chance, odds
from timescoop.engine.records import replace
from timescoop.engine.requests import Pick, Roll, Rule, Stake, best_plus, choose, either, total_at_most
from timescoop.engine.rerolls import throw
from timescoop.skirmish.board.measure import INCH, within
from timescoop.skirmish.board.shapes import middle
from timescoop.skirmish.board.terrain import Building
from timescoop.skirmish.plugins.offers import Deed, Gain, Lure
from timescoop.skirmish.position.frames import Activation
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.state import Project, State
from timescoop.skirmish.position.things import Item
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import cues, survey
from timescoop.skirmish.rules.contact import engaged_with
from timescoop.skirmish.rules.luck import lucky_roll
from timescoop.skirmish.rules.stat_tests import attempt, chance_of

READY_AT = 15
BENCH = 3 * INCH
MOST_ASSISTANTS = 3
_EUREKA = either("eureka", "nothing yet")


def at_a_lab(state: State, model: Model) -> bool:
    """SK-INVENT-place"""
    here = survey.spots([model.at])
    return any(survey.board(state).to_shape(here, lab.points)[0] <= BENCH + model.radius for lab in _labs(state))


def _labs(state: State) -> list[Building]:
    """Those that have not fallen altogether."""
    breakable = {each.of for each in state.battle.terrain.sections.values()}
    fallen = breakable - {each.of for each in survey.terrain(state).sections.values()}
    return [each for each in state.battle.terrain.buildings if each.lab and each.id not in fallen]


def deeds(state: State, model: Model, activation: Activation) -> Iterator[Deed]:
    """Inventing takes each member's whole activation (SK-INVENT-cost)."""
    labs = [building.name for building in _labs(state)]
    if not labs:
        return
    project, refusal = state.sides[model.side].project, None
    if not at_a_lab(state, model):
        refusal = f'{model.name} must be within 3" of the {" or ".join(labs)} to invent.'
    elif project and project.worked_in == state.turn:
        refusal = "The invention has been worked on this turn."
    elif project is None and not state.enemies(model.side):
        refusal = "There is no enemy in view to invent anything against."
    begun = project is not None and project.progress is not None
    helpers = [] if refusal else _helpers(state, model, activation)
    verb, aim = "Invent", "for a breakthrough"
    if project and project.progress is not None:
        verb, aim = f"Build the invention ({project.progress} of {READY_AT})", "to finish this turn"
    teams = {"invent": (verb + " alone" * bool(helpers), [model])}
    if helpers:
        names = " and ".join(each.name for each in helpers)
        teams = {"invent-together": (f"{verb} with {names}", [model, *helpers]), **teams}
    for id, (label, team) in teams.items():
        work, likely = partial(_work, team=team), partial(_chance, state, team)
        # In VP. More hands finish sooner.
        gain, anyway = (Gain(), Gain(0.27 + 0.08 * len(team))) if begun else (Gain(0.35 + 0.1 * len(team)), Gain())
        yield Deed(
            id, label, "SK-INVENT-breakthrough", 2, work, refusal, chance=likely, aim=aim, gain=gain, anyway=anyway
        )


def lures(state: State, model: Model) -> Iterator[Lure]:
    """One device is enough for anyone."""
    labs = [each.points for each in _labs(state)]
    if labs and not any(item.device for item in state.held_by(model.id)):
        yield Lure("the laboratory", tuple(map(middle, labs)), BENCH, Gain(0.35))


def _helpers(state: State, model: Model, activation: Activation) -> list[Model]:
    """Other inventors at the bench whose activations can be paid for."""
    now = act.phase(state)
    if now is None or now.side != model.side:
        return []
    found: list[Model] = []
    left = act.left_after(state, activation)
    for each in state.force(model.side):
        able = (
            each.id != model.id
            and each.card.has("Invent")
            and act.ready(state, each, left)
            and not engaged_with(state, each)
        )
        if able and len(found) < MOST_ASSISTANTS and at_a_lab(state, each):
            team = [model, *found, each]
            if all(within(_head(team), member, BENCH) for member in team):
                found.append(each)
                left -= act.cost_of(state, each)
    return found


def _head(team: Sequence[Model]) -> Model:
    return max(team, key=lambda model: model.card.profile.intelligence)


def _aids(state: State, team: Sequence[Model]) -> list[Item]:
    """Each unspent artifact that the team holds (SK-INVENT-artifact), and one counter (SK-INVENT-counter-use)."""
    held = [item for member in team for item in state.held_by(member.id) if item.invention_bonus]
    return [item for item in held if item.kind != "counter"] + [item for item in held if item.kind == "counter"][:1]


def _bonus(item: Item) -> Modifier:
    # A Minor Artifact adds 1, and a full one 2.
    rule = "SK-INVENT-artifact" if item.invention_bonus > 1 else "SK-OWN-nestene-energy-unit"
    rule = "SK-INVENT-counter-use" if item.kind == "counter" else rule
    return Modifier(item.invention_bonus, f"the {item.name}", rule)


def _chance(state: State, team: Sequence[Model]) -> Fraction:
    """Of the breakthrough, or of finishing this turn, with every default taken."""
    project, bonuses = state.sides[team[0].side].project, [_bonus(item) for item in _aids(state, team)]
    if project is None or project.progress is None:
        return chance_of(_breakthrough_roll(team, bonuses))
    wanted = READY_AT - project.progress
    roll = _progress_roll(team, 1, [*bonuses, *(_assisted(each) for each in team if each is not _head(team))])
    return chance(odds(throw, roll, ()), lambda end: end[0] >= wanted)


def _work(state: State, team: Sequence[Model]) -> Rule[None]:
    head, side = _head(team), team[0].side
    for helper in team[1:]:
        act.enlist(state, helper.id)
    project = state.sides[side].project
    if project is None:
        races = dict.fromkeys(model.card.profile.race for model in state.enemies(side))
        picks = [Pick(race, race) for race in races]
        subject = yield from choose(side, "inventing", "SK-INVENT-subject", "What is it to work on?", picks)
        project = Project(subject, head.id, state.turn)
    names = " and ".join(member.name for member in team)
    text = f"{names} work{'s' * (len(team) == 1)} on a device against the {project.subject} threat."
    yield Event("SK-INVENT-cost", text, cues.focus(head.id))
    bonuses = yield from _spend_aids(state, team)
    progress = project.progress
    if progress is not None:
        progress = yield from _build(state, team, progress, bonuses)
    elif (yield from attempt(state, head, _breakthrough_roll(team, bonuses), "there is a breakthrough")):
        progress = 0
        yield Event(
            "SK-INVENT-progress", f"Now to build it: each later turn's work adds a die, until it reaches {READY_AT}."
        )
    project = replace(project, inventor=head.id, worked_in=state.turn, progress=progress)
    state.sides[side] = replace(state.sides[side], project=project)


def _spend_aids(state: State, team: Sequence[Model]) -> Rule[list[Modifier]]:
    bonuses = []
    for item in _aids(state, team):
        bonus = _bonus(item)
        picks = [Pick(f"Use it for +{bonus.amount}", True), Pick("Keep it", False)]
        if (yield from choose(team[0].side, "inventing", bonus.rule, f"Use the {item.name}? It helps once.", picks)):
            bonuses.append(bonus)
            state.items[item.id] = replace(item, invention_bonus=0)
            if item.kind == "counter":
                del state.items[item.id]
    return bonuses


def _breakthrough_roll(team: Sequence[Model], bonuses: Sequence[Modifier]) -> Roll:
    """SK-INVENT-breakthrough. Bonuses raise the number to roll under."""
    head = _head(team)
    modifiers = (*(Modifier(+2, f"{each.name} helps", "SK-INVENT-team") for each in team if each is not head), *bonuses)
    limit = head.card.profile.intelligence + sum(modifier.amount for modifier in modifiers)
    rule = "SK-INVENT-breakthrough"
    return Roll(3, total_at_most(limit), rule, "breakthrough", head.side, f"{limit} or less", _EUREKA, modifiers)


def _build(state: State, team: Sequence[Model], before: int, bonuses: list[Modifier]) -> Rule[int]:
    head, dice = _head(team), 1
    for helper in (each for each in team if each is not head):
        picks = [Pick("Add 1", False), Pick("Roll another die, and keep the best", True)]
        prompt = f"How does {helper.name} help?"
        if (yield from choose(head.side, "inventing", "SK-INVENT-progress-team", prompt, picks)):
            dice += 1
        else:
            bonuses = [*bonuses, _assisted(helper)]
    stake = Stake(
        "the invention is finished", head.id, harmful=False, chance=lambda gained: before + gained >= READY_AT
    )
    progress = before + (yield from lucky_roll(state, head, _progress_roll(team, dice, bonuses), stake))
    if progress >= READY_AT:
        yield Event("SK-INVENT-ready", "The invention will be ready as the next turn opens.")
    else:
        yield Event("SK-INVENT-progress", f"The invention stands at {progress} of {READY_AT}.")
    return progress


def _assisted(helper: Model) -> Modifier:
    return Modifier(+1, f"{helper.name} helps", "SK-INVENT-progress-team")


def _progress_roll(team: Sequence[Model], dice: int, bonuses: Sequence[Modifier]) -> Roll:
    read = best_plus(sum(bonus.amount for bonus in bonuses))
    return Roll(dice, read, "SK-INVENT-progress", "progress", team[0].side, says=_gain_text, modifiers=tuple(bonuses))


def _gain_text(gained: int) -> str:
    return f"{gained} more"
