"""What the clients of kills.py will send, and what each request must lead to.

It comes from a game that is played straight through, in another process and another store than the server's.
"""

import hashlib
import json
from dataclasses import dataclass
from random import Random
from typing import Any

from pydantic import TypeAdapter

from parts.rehearsal import choose, let_bots_play
from timescoop.engine.errors import Refusal
from timescoop.engine.events import REFEREE
from timescoop.engine.game import Json
from timescoop.tables import agreement, rewinding, seating, showing
from timescoop.tables.hall import Hall
from timescoop.tables.table import Table
from timescoop.tables.wishes import Wish

MOST_REQUESTS = 120
_WISH: TypeAdapter[Wish] = TypeAdapter(Wish)


@dataclass(frozen=True, slots=True)
class Request:
    kind: str
    seat: str
    route: str
    body: Json

    @property
    def method(self) -> str:
        return "PUT" if self.route in ("asks", "dice") else "POST"


@dataclass(frozen=True, slots=True)
class Standing:
    """A game once its bots have moved: all that the referee is shown, and each person's seq."""

    digest: str
    lines: int
    seqs: dict[str, int]

    @classmethod
    def of(cls, status: Json, seqs: dict[str, int]) -> "Standing":
        return cls(hashlib.sha256(json.dumps(status).encode()).hexdigest(), status["log"], seqs)


@dataclass(frozen=True, slots=True)
class Ledger:
    """`standings[n]` is the game after `n` requests, and `log` is the referee's after them all."""

    wanted: Json
    requests: list[Request]
    standings: list[Standing]
    log: list[Json]


def rehearse(hall: Hall, scenario: str, sides: list[str], seed: int) -> Ledger:
    """Every other game is against greedy. People are asked about Luck, and begin with real dice."""
    random = Random(seed)
    bot = random.choice(sides) if seed % 2 else None
    players = {side: "greedy" if side == bot else "guest" for side in sides} | {REFEREE: "human"}
    table = hall.create("skirmish", {"scenario": scenario}, players, seed)
    people = [side for side in sides if side != bot]
    settings = [Request("a setting", seat, "asks", {"reroll": "always"}) for seat in people]
    settings.append(Request("a setting", people[0], "dice", {"typed": "own"}))
    requests, standings = list[Request](), [_standing(table)]
    while not table.match.result and len(requests) < MOST_REQUESTS:
        request = settings.pop() if settings else _aside(table, people, random) or _move(table, random)
        try:
            _carry_out(table, request)
        except Refusal:
            # A ruling that is picked at random may not fit.
            if request.route != "proposals":
                raise
        else:
            requests.append(request)
            standings.append(_standing(table))
    wanted = {"game": "skirmish", "setup": {"scenario": scenario}, "seats": players, "seed": seed}
    return Ledger(wanted, requests, standings, [line.model_dump(mode="json") for line in showing.log(table, REFEREE)])


def _standing(table: Table) -> Standing:
    let_bots_play(table)
    status = json.loads(showing.status(table, REFEREE, options=False).model_dump_json())
    return Standing.of(status, {seat: table.seq(seat) for seat in table.names if table.is_person(seat)})


def _move(table: Table, random: Random) -> Request:
    seat, move = choose(table, random, greed=0.7)
    kind = "a move"
    if roll := table.match.roll:
        kind, move = "typed dice", {"kind": "dice", "faces": [random.randint(1, roll.sides) for _ in range(roll.dice)]}
    elif question := table.match.question:
        kind = "an answer about Luck" if question.choice.topic == "reroll" else "another answer"
    return Request(kind, seat, "moves", {"seq": table.seq(seat), "move": move})


def _aside(table: Table, people: list[str], random: Random) -> Request | None:
    """Now and then, something other than the move that is due."""

    def wish(kind: str, seat: str, /, **wished: Any) -> Request:
        return Request(kind, seat, "proposals", {"seq": table.seq(seat), "wish": wished})

    if proposal := table.position.proposal:
        voter = agreement.voters(table, proposal.agreed)[0]
        return Request("a vote", voter, "votes", {"proposal": proposal.id, "agree": random.random() < 0.8})
    seat = random.choice(people)
    match random.randrange(40):
        case 0 | 1 | 2 | 3 | 4 if rewinding.undo_point(table, seat) is not None:
            return Request("an undo", seat, "undo", {"seq": table.seq(seat)})
        case 5:
            return wish("a rewind", seat, kind="rewind")
        case 6:
            return wish("a ruling", REFEREE, kind="roll", dice="2D6", hidden=random.random() < 0.5)
        case 7:
            form = random.choice(showing.forms(table, REFEREE))
            for blank in form.blanks:
                if blank.kind == "number":
                    values = {blank.name: random.randint(1, 3)}
                    return wish("a ruling", REFEREE, kind="amend", form=form.id, values=values)
        case 8:
            for line in showing.log(table, REFEREE, max(0, table.history.length(REFEREE, table.number) - 5)):
                if line.thrown:
                    return wish("a ruling", REFEREE, kind="overrule", line=line.n, faces=[1] * len(line.thrown.faces))
        case 9:
            return Request("a setting", seat, "dice", {"typed": "own" if table.sitter(seat).dice == "none" else "none"})
    return None


def _carry_out(table: Table, request: Request) -> None:
    seat, body = request.seat, request.body
    match request.route:
        case "moves":
            table.play(seat, body["seq"], body["move"])
        case "undo":
            rewinding.undo(table, seat, body["seq"])
        case "proposals":
            agreement.propose(table, seat, body["seq"], _WISH.validate_python(body["wish"]))
        case "votes":
            agreement.vote(table, seat, body["proposal"], body["agree"])
        case "asks":
            seating.set_asks(table, seat, body)
        case "dice":
            seating.set_dice(table, seat, body["typed"])
