"""The dice of a command: those that were typed, and then a seed's."""

from collections.abc import Sequence

from timescoop.cli.output import say
from timescoop.engine.arguments import seed_or_any
from timescoop.engine.dice import DiceNeeded, TypedDice
from timescoop.engine.errors import BadInput
from timescoop.engine.events import Event
from timescoop.engine.names import listed, plural
from timescoop.engine.requests import Faces, Roll


class Cup(TypedDice):
    def __init__(self, typed: Sequence[Faces], seed: int | None) -> None:
        self.seed = seed if typed else seed_or_any(seed)
        super().__init__(typed, self.seed)

    def throw(self, roll: Roll) -> Faces:
        try:
            return super().throw(roll)
        except DiceNeeded as needed:
            raise BadInput(needed.cause, "Add one more --dice, or a --seed for the rest.") from None

    def tell(self, events: Sequence[Event]) -> None:
        for event in events:
            say(f"Rolled {listed(event.thrown.words)}. {event.text}" if event.thrown else event.text)
        if self.left:
            say(f"The rules had no use for the last {plural(len(self.left), 'throw')} given.", "dim")
        if self.seeded and self.seeded.throws:
            say(f"Repeat this with --seed {self.seed}.", "dim")
