"""search"""

from timescoop.skirmish.bots.foresight import Foresight
from timescoop.skirmish.bots.greedy import GreedyBot
from timescoop.skirmish.bots.weights import SEARCH


class SearchBot(GreedyBot):
    def __init__(self, random, weights=SEARCH, budget=2):
        super().__init__(random, weights)
        self.budget = budget

    def _read(self, view, side):
        return Foresight(view, side, self._weights)

    def _begin(self, position, queue):
        if self.budget <= 2:
            return super()._begin(position, queue)
        return queue.lead() or next((p.move for p in queue.plans(self.budget)), None)
