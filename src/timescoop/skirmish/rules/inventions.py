"""What a finished invention turns out to be, and what being jammed does."""

from timescoop.engine.events import Event
from timescoop.engine.names import slug
from timescoop.engine.records import replace
from timescoop.engine.requests import Pick, Roll, Rule, choose, total
from timescoop.skirmish.board.measure import INCH, inches, within
from timescoop.skirmish.position.frames import Moment, Placing
from timescoop.skirmish.position.state import Project, State, Weakness
from timescoop.skirmish.position.things import Device, Item
from timescoop.skirmish.rules import cues, hooks, travel
from timescoop.skirmish.rules.inventing import BENCH, READY_AT

_RESULTS = (
    "an Achilles' Heel",
    "a weakness to shooting",
    "a weakness in melee",
    "a Jammer",
    "a wide Jammer",
    "a weapon",
)


def unveil(state: State, side: str) -> Rule[None]:
    """SK-INVENT-ready, SK-INVENT-result"""
    project = state.sides[side].project
    if project is None or (project.progress or 0) < READY_AT:
        return
    state.sides[side] = replace(state.sides[side], project=None)
    yield Event("SK-INVENT-ready", "The invention is ready.", cues.focus(project.inventor))
    roll = Roll(1, total, "SK-INVENT-result", "invention", side, says=lambda face: _RESULTS[face - 1], worth=None)
    result = yield roll
    counter = _counter_at_hand(state, project)
    picks = [Pick(f"Keep {_RESULTS[result - 1]}", False), Pick("Spend an Invention counter to roll again", True)]
    if counter and (yield from choose(side, "inventing", "SK-INVENT-counter-use", "Keep this invention?", picks)):
        del state.items[counter.id]
        result = yield replace(roll, again=True)
    if result == 1:
        state.push(Placing(side, "heel-point", item=project.subject))
    elif result <= 3:
        yield from _weakness(state, side, project.subject, melee=result == 3)
    else:
        yield from _device(state, side, project, result)


def apply_jams(state: State, side: str) -> Rule[int]:
    """Before a side activates (SK-INVENT-jammed). Returns the activations that it costs (SK-INVENT-jammed-cost)."""
    jammed = [model for model in state.force(side) if model.jam == "due"]
    for each in jammed:
        model = state.edit(each.id, jam="jammed")
        if model.card.has("Controlled"):
            text = f"{model.name} has lost its control signal for this phase."
            yield Event("SK-ABILITY-controlled", text, cues.focus(model.id))
            yield from hooks.announce(state, Moment("uncontrolled", side, model.id))
        elif model.free and model.card.move and not model.aboard:
            yield from travel.wander(state, model, "SK-INVENT-jammed")
    return (len(jammed) + 1) // 2


def _counter_at_hand(state: State, project: Project) -> Item | None:
    """A counter belongs to the team, whichever of its members holds it."""
    head = state.models[project.inventor]
    team = (each for each in state.force(head.side) if each.card.has("Invent") and within(head, each, BENCH))
    return next((item for member in team for item in state.held_by(member.id) if item.kind == "counter"), None)


def _weakness(state: State, side: str, subject: str, *, melee: bool) -> Rule[None]:
    face = yield Roll(
        1, total, "SK-INVENT-weakness", "weakness", side, says=lambda face: "minor" if face < 4 else "major"
    )
    found = Weakness(subject, melee, 1 if face < 4 else 2)
    state.sides[side] = replace(state.sides[side], weaknesses=(*state.sides[side].weaknesses, found))
    yield Event(
        "SK-INVENT-weakness",
        f"{subject} models now have -{found.amount} Def {'in melee' if melee else 'against shooting'}.",
    )


def _device(state: State, side: str, project: Project, result: int) -> Rule[None]:
    """The inventor holds it (SK-INVENT-holder), or it lies where they fell."""
    if result == 5:
        face = yield Roll(1, total, "SK-INVENT-jammer-variable", "strength", side, says=lambda n: f'{5 * n}" on {n}+')
        name, device = "Wide Jammer", Device("variable-jammer", project.subject, 5 * face * INCH, face)
    else:
        rule = "SK-INVENT-jammer" if result == 4 else "SK-INVENT-weapon"
        reach = INCH * (yield Roll(3, total, rule, "range", side, says=lambda far: f'{far}"'))
        if result == 4:
            name, device = "Jammer", Device("jammer", project.subject, reach, 2)
        else:
            name, device = "Invented Weapon", Device("weapon", project.subject, reach, 4)
    if made := sum(item.device is not None and item.device.kind == device.kind for item in state.items.values()):
        name = f"{name} {made + 1}"
    inventor = state.models[project.inventor]
    id, holder = slug(name), inventor.id if inventor.playing else None
    state.items[id] = Item(id, name, "device", inventor.at, holder, device=device, level=inventor.level)
    yield Event(
        "SK-INVENT-holder", f"{inventor.name} has made the {name}: range {inches(device.range)}, on {device.hit}+."
    )
