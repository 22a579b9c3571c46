"""Where faces come from: a seed, a person, or a script."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import blake2b
from typing import Protocol

from timescoop.engine.errors import BadInput
from timescoop.engine.names import plural
from timescoop.engine.requests import Faces, Roll

MOST_DICE = 20


class Dice(Protocol):
    def throw(self, roll: Roll) -> Faces: ...


def check_pool(dice: int) -> None:
    if not 1 <= dice <= MOST_DICE:
        raise BadInput(f"A pool of {dice} dice cannot be thrown.", f"The limit is 1 to {MOST_DICE} dice at once.")


@dataclass(slots=True)
class SeededDice:
    """Each throw is a hash of the seed and a counter, so it is the same on any machine and saves as two numbers."""

    seed: int
    throws: int = 0

    def throw(self, roll: Roll) -> Faces:
        if roll.given:
            return roll.given
        check_pool(roll.dice)
        # 512 bits leave no measurable bias in the largest pool.
        bits = int.from_bytes(blake2b(f"{self.seed}/{self.throws}".encode()).digest())
        self.throws += 1
        faces = []
        for _ in range(roll.dice):
            bits, face = divmod(bits, roll.sides)
            faces.append(face + 1)
        return tuple(faces)


class DiceNeeded(BadInput):
    """The dice that were typed have run out."""

    def __init__(self, roll: Roll) -> None:
        super().__init__(f"Another roll is needed: {roll.why}.", "Give its dice too, or a seed for the rest.")
        self.roll = roll


class TypedDice:
    """Throws that a person made, and then a seed's. With no seed, they get no throw that they did not make."""

    def __init__(self, typed: Iterable[Faces], seed: int | None = None) -> None:
        self.left = deque(typed)
        self.seeded = None if seed is None else SeededDice(seed)

    def throw(self, roll: Roll) -> Faces:
        if self.left:
            return self.left.popleft()
        if self.seeded is None:
            raise DiceNeeded(roll)
        return self.seeded.throw(roll)


class ScriptError(Exception):
    """The rules asked for dice other than those scripted."""


class ScriptedDice:
    """Throws given beforehand, each as its purpose and faces: `ScriptedDice(("to hit", 4), ("Morale", 3, 5))`."""

    def __init__(self, *throws: tuple[str, *tuple[int, ...]]) -> None:
        self._left = deque(throws)

    def throw(self, roll: Roll) -> Faces:
        asked = f"{roll.dice}D{roll.sides} for '{roll.why}'"
        if not self._left:
            raise ScriptError(f"The rules ask for {asked}, and the script has run out.")
        why, *faces = self._left.popleft()
        if why != roll.why or len(faces) != roll.dice or not all(1 <= face <= roll.sides for face in faces):
            raise ScriptError(f"The rules ask for {asked}, and the script has {faces} for '{why}'.")
        return tuple(faces)

    def check_used_up(self) -> None:
        if self._left:
            raise ScriptError(f"{plural(len(self._left), 'throw')} left over: {list(self._left)}")
