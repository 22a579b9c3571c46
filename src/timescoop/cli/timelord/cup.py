"""The dice of a command: those that were typed, and then a seed's."""

from collections import deque
from collections.abc import Sequence

from timescoop.cli.output import say
from timescoop.cli.shared import any_seed
from timescoop.engine.dice import SeededDice
from timescoop.engine.errors import BadInput
from timescoop.engine.events import Event
from timescoop.engine.names import plural
from timescoop.engine.notation import read_faces
from timescoop.engine.requests import Faces, Roll


class Cup:
    """Someone who types dice and gives no seed gets no throw that they did not make."""

    def __init__(self, typed: Sequence[str], seed: int | None) -> None:
        self.left = deque(read_faces(each, 2, 6) for each in typed)
        self.seed = any_seed() if seed is None and not typed else seed
        self._seeded = None if self.seed is None else SeededDice(self.seed)

    def throw(self, roll: Roll) -> Faces:
        if self.left:
            return self.left.popleft()
        if self._seeded is None:
            raise BadInput(f"Another roll is needed: {roll.why}.", "Add one more --dice, or a --seed for the rest.")
        return self._seeded.throw(roll)

    def tell(self, events: Sequence[Event]) -> None:
        for event in events:
            faces = event.thrown and "Rolled {} and {}. ".format(*event.thrown.faces)
            say(f"{faces or ''}{event.text}")
        if self.left:
            say(f"The rules had no use for the last {plural(len(self.left), 'throw')} given.", "dim")
        if self._seeded and self._seeded.throws:
            say(f"Repeat this with --seed {self.seed}.", "dim")
