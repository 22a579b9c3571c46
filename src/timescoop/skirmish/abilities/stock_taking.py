"""A side may become Wiped Out at any loss, and some rules wait on that."""

from timescoop.engine.requests import Rule
from timescoop.skirmish.plugins.plugin import TableRule
from timescoop.skirmish.plugins.registry import table_rule
from timescoop.skirmish.position.frames import Moment
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import morale


@table_rule
class StockTaking(TableRule):
    watches = ("removed", "phase", "phase-end")

    def react(self, state: State, moment: Moment) -> Rule[None]:
        return morale.take_stock(state, moment.side)
