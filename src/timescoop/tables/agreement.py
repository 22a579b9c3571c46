"""Who has the say: the referee, or all the people at the table. And giving up, which needs nobody's leave."""

from timescoop.engine.errors import IllegalMove
from timescoop.engine.events import REFEREE
from timescoop.engine.game import Result
from timescoop.engine.match import TABLE_RULE
from timescoop.tables.errors import NotAllowed, Stale
from timescoop.tables.position import Proposal
from timescoop.tables.rulings import ruling
from timescoop.tables.shapes import Foreseen
from timescoop.tables.table import Table
from timescoop.tables.wishes import Wish


def voters(table: Table, besides: list[str]) -> list[str]:
    """A side that has conceded has no say until the game is over."""
    people = [seat for seat in table.names if table.sitter(seat).is_person]
    still_in = [seat for seat in people if table.match.result or seat not in table.position.conceded]
    return [seat for seat in still_in if seat not in besides]


def foresee(table: Table, seat: str, wish: Wish) -> Foreseen:
    with table.current():
        table.need_to_play(seat)
        checked = ruling(table, seat, wish)
        line = None if checked.to is None else table.history.length(seat, checked.to)
    return Foreseen(text=checked.text, line=line, throw=checked.throw)


def propose(table: Table, seat: str, seq: int, wish: Wish) -> None:
    """Carry out a wish if nobody else has a say, and otherwise put it to those who do."""
    with table.current():
        table.need_to_play(seat, seq)
        alone = seat == REFEREE or not voters(table, [seat])
        if table.position.proposal and not alone:
            raise IllegalMove(TABLE_RULE, "Another proposal is waiting for an answer.", "Settle that one first.")
        checked, name = ruling(table, seat, wish), table.names[seat]
        with table.change(seat) as draft:
            if alone:
                checked.carry_out(name, draft)
                return
            position = table.position
            position.proposals += 1
            position.proposal = Proposal(
                id=position.proposals, by=seat, wish=wish, text=checked.text, to=checked.to, agreed=[seat]
            )
            draft.note(f"Proposed by {name}: {checked.text}", "proposal")


def vote(table: Table, seat: str, id: int, agree: bool) -> None:
    """One refusal ends a proposal, even its maker's. The referee's yes is enough by itself."""
    with table.current():
        table.need_to_play(seat)
        proposal, name = table.position.proposal, table.names[seat]
        if proposal is None or proposal.id != id or (agree and seat in proposal.agreed):
            raise Stale("That proposal is not waiting for your answer.", "Look again.")
        if seat not in (proposal.by, *voters(table, [])):
            raise NotAllowed("A side that has conceded has no say.", "Wait for the others.")
        agreed = [*proposal.agreed, seat]
        with table.change() as draft:
            table.position.proposal = None
            if not agree:
                draft.note(f"{'Withdrawn' if seat == proposal.by else 'Declined'} by {name}.", "proposal")
            elif seat != REFEREE and voters(table, agreed):
                table.position.proposal = proposal.model_copy(update={"agreed": agreed})
                draft.note(f"Agreed to by {name}.", "proposal")
            else:
                authority = name if seat == REFEREE else "By agreement"
                ruling(table, proposal.by, proposal.wish).carry_out(authority, draft)
                if not any(event.seen_by is None for event in draft.events):
                    draft.note(f"{authority}: {proposal.text}", "proposal")


def concede(table: Table, seat: str, seq: int) -> None:
    with table.current():
        table.need_to_play(seat, seq)
        if table.match.result:
            raise table.match.out_of_turn()
        if seat not in table.sides:
            raise NotAllowed("This seat has no side in play to give up.", "A referee can end the game with a verdict.")
        others, text = [each for each in table.sides if each != seat], f"Conceded by {table.names[seat]}."
        with table.change(seat) as draft:
            table.acted(seat, draft)
            table.position.undo, table.position.conceded = None, [*table.position.conceded, seat]
            draft.note(text, "end")
            if len(others) > 1:
                draft.events += table.match.amend(lambda state: table.game.withdraw(state, seat))
            else:
                table.match.verdict = Result(next(iter(others), None), "concession", text)
