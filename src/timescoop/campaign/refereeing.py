"""Who may make which move, and what each seat is waited on for."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias

from pydantic import ValidationError
from pydantic_core import to_json

from timescoop.campaign.moves import Own
from timescoop.campaign.state import Campaign, S
from timescoop.engine import saves
from timescoop.engine.altering import rolled_by
from timescoop.engine.content import refusal
from timescoop.engine.decisions import Decision, Group, Option
from timescoop.engine.errors import BadInput, NotYourTurn
from timescoop.engine.events import REFEREE
from timescoop.engine.game import Json
from timescoop.engine.requests import Rule

# An export could not be read back if its campaign were much larger.
MOST_BYTES = 700_000
# Each thing that a seat has to do, in words.
Awaited: TypeAlias = list[tuple[str, Option | Group]]


def is_own(seen: Campaign[Any], seat: str, move: object) -> bool:
    """Whether it is a move for one of this player's characters, who may be named by id or by name."""
    try:
        return isinstance(move, Own) and seen.character(move.who).player == seat
    except BadInput:
        return False


def decision(seat: str, awaited: Callable[[], Awaited], running: Callable[[], Iterable[Option]]) -> Decision | None:
    """The referee always has one, and its words never change, so that no player's move makes theirs stale."""
    if seat == REFEREE:
        return Decision(seat, "Run the table.", lambda: [*running(), *(each for _, each in awaited())])
    due = awaited()
    return Decision(seat, " ".join(text for text, _ in due), lambda: [each for _, each in due]) if due else None


@dataclass(frozen=True)
class Referee(Generic[S]):
    """`rules` carry out each kind of move, and `tidy` follows each. Those that are `growing` may make a save larger."""

    rules: Mapping[type, Callable[[S, str, Any], Rule[None]]]
    growing: tuple[type, ...]
    view: Callable[[S, str], S]
    tidy: Callable[[S], Rule[None]]
    read_state: Callable[[Json], S]

    def rehearse(self, seen: S, seat: str, move: object) -> None:
        """Raise whatever the move would be refused for. Every rule checks before its first line or roll."""
        if seat != REFEREE and not is_own(seen, seat, move):
            raise NotYourTurn("That is not your character, or only the referee can do that.", "Ask the referee.")
        next(self.rules[type(move)](seen.copy(), seat, move), None)

    def apply(self, state: S, seat: str, move: object) -> Rule[None]:
        # On the seat's own view, so that not even a refusal gives a secret away.
        self.rehearse(self.view(state, seat), seat, move)
        return rolled_by(seat, self._carry_out(state, seat, move))

    def _carry_out(self, state: S, seat: str, move: object) -> Rule[None]:
        yield from self.rules[type(move)](state, seat, move)
        yield from self.tidy(state)
        if isinstance(move, self.growing):
            self._need_to_open_again(saves.written(state, defaults=False))

    def _need_to_open_again(self, saved: Json) -> None:
        """What was within its limits as it was typed may be past them once it is spelt out, or added to the rest."""
        if len(to_json(saved)) > MOST_BYTES:
            fix = "Remove characters, or anything else that is done with."
            raise BadInput(f"The campaign would be over {MOST_BYTES:,} bytes.", fix)
        try:
            self.read_state(saved)
        except ValidationError as error:
            raise refusal(error.errors(), "That", saved) from None
