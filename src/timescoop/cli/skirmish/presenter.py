"""What the skirmish game adds to the terminal's menus: the map, the chances, and moves to a typed point."""

import re
from dataclasses import replace
from typing import Any

from timescoop.cli.output import print_paragraph, say
from timescoop.cli.skirmish import chart
from timescoop.engine.charts import percent
from timescoop.engine.errors import BadInput, IllegalMove
from timescoop.engine.names import find, plural
from timescoop.skirmish.board.measure import gap, inches, point
from timescoop.skirmish.forecasts import chances
from timescoop.skirmish.position.frames import Activation, Deploying, Phase, Placing
from timescoop.skirmish.position.model import Model
from timescoop.skirmish.position.moves import AnyMove, Deploy, Do, Move, Place, Shoot
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import activation as act
from timescoop.skirmish.rules import deeds, movement, shooting, victory
from timescoop.skirmish.script.shown import objective

_NUMBER = r"""(-?\d{1,4}(?:\.\d*)?)["”]?"""
_POINT = re.compile(rf"(?P<run>run\s+)?(?:(?P<name>.*?)\s+)??(?:to\s+)?\(?{_NUMBER}(?:\s*,\s*|\s+){_NUMBER}\)?", re.I)
_LONGEST_TYPED = 120


class SkirmishPresenter:
    drawing = "map"

    def draw(self, view: State, seat: str) -> None:
        chart.draw(view, seat)
        if view.turn:
            score = ", ".join(f"{view.side_name(side)} {victory.points(view, side)}" for side in view.sides)
            now = act.phase(view)
            left = f" {now.left} of {plural(now.total, 'activation')} left." if now and now.side == seat else ""
            print_paragraph(f"Turn {view.turn}.{left} VP: {score}.")
            print_paragraph(objective(view, seat))

    def brief(self, view: State, seat: str) -> None:
        side = view.battle.sides[seat]
        say()
        if story := view.battle.scenario.story:
            print_paragraph(f"{story}\n")
        print_paragraph(f"You play {side.name}. {side.goal}".rstrip(), "bold")
        for advice in filter(None, (side.briefing, *view.battle.scenario.notes, *side.advice)):
            print_paragraph(f"- {advice}")
        print_paragraph(
            "- Each turn you activate some of your models, one at a time. Each has two actions, such as a move and a "
            "shot. Running or aiming takes both."
        )

    def under_way(self, view: State) -> str | None:
        top = view.stack[-1]
        return view.models[top.model].name if isinstance(top, Activation) and top.actions else None

    def group_note(self, view: State, label: str) -> str:
        model = _actor(view, label)
        if model is None:
            return ""
        words = [f"{chart.tags(view)[model.id]} at {chart.place(model.at)}", *chart.condition(view, model)]
        words += [f"{name} {left}" for each in model.card.abilities for name, left in each.counters(model) if left]
        activation = act.activation_of(view, model.side, model.id)
        if act.is_open(view, activation) and not activation.actions:
            words.append("only free actions left")
        elif act.is_open(view, activation):
            words.append(f"{plural(activation.actions, 'action')} left")
        elif act.LED in model.marks:
            words.append("led, so acts for free")
        return "; ".join(words)

    def move_note(self, view: State, seat: str, move: Any) -> str:
        if isinstance(move, Shoot):
            return _shot_note(shooting.plan(view, seat, move))
        if isinstance(move, Move) and move.to != view.models[move.model].at:
            arrives = movement.arrival_chance(movement.plan(view, seat, move).course)
            return f"to {chart.place(move.to)}" + (f"; {percent(arrives)} to get all the way" if arrives < 1 else "")
        if isinstance(move, Do):
            offered = deeds.offered(view, view.models[move.model], act.activation_of(view, seat, move.model))
            deed = next(each for each in offered if each.id == move.deed)
            cost = plural(deed.actions, "action") if deed.actions else "no action"
            return cost + (f"; {percent(deed.chance())} to succeed" if deed.chance else "")
        return ""

    def hint(self, view: State, inside: str | None) -> str:
        top = view.stack[-1]
        if isinstance(top, Placing):
            return "a point such as '12, 30'"
        if isinstance(top, Deploying):
            model = view.force(top.side)[0]
            return f"shift a model, as in '{model.name} {chart.place(model.at)}'"
        if inside and (actor := _actor(view, inside)) and act.activation_of(view, actor.side, actor.id).actions:
            return "a point to move to, as in '12, 30' or 'run 12, 30'"
        return ""

    def read(self, view: State, seat: str, inside: str | None, text: str) -> AnyMove | None:
        typed = _POINT.fullmatch(text) if len(text) <= _LONGEST_TYPED else None
        if typed is None:
            return None
        top = view.stack[-1]
        to = point((float(typed[3]), float(typed[4])))
        if isinstance(top, Placing):
            return None if typed["name"] else Place(to)
        name = typed["name"] if typed["name"] not in (None, "move", "go") else inside
        if name is None:
            raise BadInput("A point needs a model to go there.", "Choose the model first, or type its name before it.")
        model = find(name, {each.name: each for each in view.force(seat)}, "model of yours")
        if isinstance(top, Deploying):
            return Deploy(model.id, to)
        return _checked(view, Move(model.id, to, run=bool(typed["run"])))


def _actor(view: State, name: str) -> Model | None:
    top = view.stack[-1]
    force = view.force(top.side) if isinstance(top, Phase | Activation) else []
    return next((model for model in force if model.name == name), None)


def _checked(view: State, move: Move) -> Move:
    """A run costs the model its shot, so it is suggested and never assumed."""
    side = view.models[move.model].side
    try:
        movement.plan(view, side, move)
    except IllegalMove as refusal:
        try:
            movement.plan(view, side, replace(move, run=True))
        except IllegalMove:
            raise refusal from None
        raise BadInput(refusal.cause, "Put 'run' in front to use both actions, or choose a nearer spot.") from None
    return move


def _shot_note(shot: shooting.Shot) -> str:
    first, *others = chances.prospects(shot.clash, shot.target)
    words = [
        f"{inches(gap(shot.clash.attacker, shot.target))} away, needs {first.roll.needed}+",
        f"hit {percent(first.hit)}",
    ]
    if first.wounded != first.removed:
        words.append(f"wound {percent(first.wounded)}")
    harms = {"remove": first.removed, "stun": first.stunned, "jam": first.jammed}
    words += [f"{verb} {percent(chance)}" for verb, chance in harms.items() if chance] or ["cannot remove"]
    friends = [each for each in others if each.victim.side == shot.clash.attacker.side]
    if worst := max(friends, key=lambda each: each.hit, default=None):
        words.append(f"may hit {worst.victim.name} {percent(worst.hit)}")
    return ", ".join(words)
