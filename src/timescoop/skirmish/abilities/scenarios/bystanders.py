"""Models that belong to nobody."""

from timescoop.engine.events import Event
from timescoop.engine.requests import Roll, Rule, total
from timescoop.skirmish.plugins.plugin import TableRule
from timescoop.skirmish.plugins.registry import table_rule
from timescoop.skirmish.position.battle import BYSTANDER
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import control, victory

RULE = "SK-OWN-others-allegiance"


@table_rule
class Bystanders(TableRule):
    """One roll-off a turn says who runs them all (SK-CAST-RULING-3). Captives and thralls stay as they are."""

    watches = ("turn",)

    def react(self, state: State, moment: Moment) -> Rule[None]:
        crowd = [each for each in state.playing() if each.card.tagged(BYSTANDER) and not (each.thrall or each.captor)]
        if not crowd:
            return
        leading = [side for side in state.sides if victory.in_the_game(state, side)]
        while len(leading) > 1:
            rolled = {}
            for side in leading:
                rolled[side] = yield Roll(1, total, RULE, "bystanders", side)
            leading = [side for side in leading if rolled[side] == max(rolled.values())]
        for side in leading:
            turned = [state.edit(model.id, side=side).id for model in crowd if model.side != side]
            yield Event(RULE, f"This turn the bystanders go with {state.side_name(side)}.")
            for id in turned:
                yield from control.changed_sides(state, id)
