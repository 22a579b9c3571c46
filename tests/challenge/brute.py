"""Best play by trying everything, through nothing but the game's own options, moves and rolls."""

from fractions import Fraction

from timescoop.challenge.game import CHALLENGE
from timescoop.challenge.rules.throws import throw
from timescoop.challenge.state import SEAT
from timescoop.engine.odds import odds_of


class Brute:
    def __init__(self):
        self.states, self.values = {}, {}

    def value(self, state):
        key = self._key(state)
        if key not in self.values:
            if result := CHALLENGE.result(state):
                self.values[key] = Fraction(result.winner == SEAT)
            elif step := CHALLENGE.next_step(state):
                self.values[key] = self._mean(state, step)
            else:
                self.values[key] = max(
                    self.after(state, each.move) for each in CHALLENGE.decision(state, SEAT).options()
                )
        return self.values[key]

    def after(self, state, move):
        return self._mean(state, lambda copy: CHALLENGE.apply(copy, SEAT, move))

    def before_the_roll(self, state):
        return self._mean(state, lambda copy: throw(copy, range(len(copy.dice)), "first roll"))

    def _mean(self, state, rule):
        def run():
            copy = CHALLENGE.copy(state)
            yield from rule(copy)
            self.states.setdefault(self._key(copy), copy)
            return self._key(copy)

        return sum(chance * self.value(self.states[key]) for key, chance in odds_of(run).items())

    @staticmethod
    def _key(state):
        dice = tuple(sorted(state.dice, key=str))
        return state.phase, dice, frozenset(state.spent), state.tokens, state.hand, state.changed, state.result
