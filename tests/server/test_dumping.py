"""Writing a status from the one before gives just what writing it afresh does. test_socket.py checks it in play."""

import pytest
from pydantic import BaseModel, ConfigDict, Field

from timescoop.server.dumping import dumped


class Pawn(BaseModel):
    at: tuple[float, float]
    marks: list[str] = []


class King(Pawn):
    crowned: bool = True


class Renamed(BaseModel):
    model_config = ConfigDict(serialize_by_alias=True)
    chief: Pawn = Field(alias="def")


class Board(BaseModel):
    turn: int = 1
    chosen: King | Pawn | None = None
    pawns: list[King | Pawn] = []
    card: Renamed | None = None


A, B, KING = Pawn(at=(0, 0)), Pawn(at=(1, 2), marks=["hit"]), King(at=(0, 0))
BOARDS = [
    Board(),
    Board(turn=2, chosen=A, pawns=[A, B]),
    Board(chosen=B, pawns=[B, B]),
    Board(chosen=KING, pawns=[KING, B]),
    Board(pawns=[A], card=Renamed(**{"def": A})),
    Board(pawns=[KING], card=Renamed(**{"def": B})),
]


@pytest.mark.parametrize("old", BOARDS)
def test_any_board_can_follow_any_other(old):
    was = dumped(old)
    for new in BOARDS:
        assert dumped(new, old, was) == new.model_dump(mode="json")
    assert was == old.model_dump(mode="json")


def test_what_has_not_changed_is_shared():
    old, new = Board(pawns=[A, A]), Board(turn=2, pawns=[A.model_copy(), B])
    was = dumped(old)
    now = dumped(new, old, was)
    assert now["pawns"][0] is was["pawns"][0]
    assert now["pawns"][1] == {"at": [1, 2], "marks": ["hit"]}
