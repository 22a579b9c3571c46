"""A second game for the table, unlike the miniatures game: its own referee, secret bids, D10s and late arrivals.

Each envoy bids 0 to 2 in secret. Then each rolls a D10, and scores a point if die and bid make 8. Two points win.
"""

from copy import deepcopy
from dataclasses import asdict, dataclass, field

from pydantic import BaseModel, TypeAdapter

from timescoop.engine.bots import RandomBot
from timescoop.engine.decisions import Decision, Option
from timescoop.engine.errors import BadInput, IllegalMove
from timescoop.engine.events import REFEREE, Event
from timescoop.engine.forms import Blank, Form
from timescoop.engine.game import Result, Topic
from timescoop.engine.requests import Roll, count_at_least, either, total
from timescoop.engine.rerolls import Reroll, throw
from timescoop.tables.agreement import propose, vote
from timescoop.tables.hall import Hall
from timescoop.tables.seating import set_dice
from timescoop.tables.showing import log, status
from timescoop.tables.store import Store
from timescoop.tables.wishes import Wish

BIDS = ("0", "1", "2")
HIDDEN = "?"


@dataclass
class Talks:
    points: dict
    refereed: bool
    lucky: list = field(default_factory=list)
    bids: dict = field(default_factory=dict)
    omen: int | None = None
    round: int = 1


class Seen(BaseModel):
    points: dict
    bids: dict
    omen: int | None
    round: int


class Parley:
    id, title, advises = "parley", "Parley", False
    topics = (Topic("reroll", "Luck", "always"),)
    bots = {"random": RandomBot}  # noqa: RUF012

    def prepare(self, request, content=()):
        return request

    def start(self, setup):
        return Talks(dict.fromkeys(setup["envoys"], 0), setup["refereed"], list(setup["lucky"]))

    def is_contest(self, state):
        return True

    def seats(self, state):
        return {seat: seat.title() for seat in (*state.points, *[REFEREE] * state.refereed)}

    def copy(self, state):
        return deepcopy(state)

    def next_step(self, state):
        return self._resolve if state.bids.keys() >= set(self._bidders(state)) and not self.result(state) else None

    def _bidders(self, state):
        return [seat for seat, points in state.points.items() if points is not None]

    def _resolve(self, state):
        yield Event("bids", f"The bids are shown: {state.bids}.", reveals=True)
        for seat in self._bidders(state):
            needed = 8 - int(state.bids[seat])
            roll = Roll(1, count_at_least(needed), "sway", "to sway", seat, f"{needed}+", either("yes", "no"), sides=10)
            luck = (Reroll(seat, seat, "Luck", "luck"),) * (seat in state.lucky)
            scored, left = yield from throw(roll, luck)
            state.points[seat] += scored
            state.lucky = [each for each in state.lucky if each != seat or left]
        state.bids, state.round = {}, state.round + 1

    def decision(self, state, seat):
        if seat not in self._bidders(state) or seat in state.bids or self.result(state):
            return None
        return Decision(seat, f"Bid for round {state.round}.", lambda: [Option(f"Bid {bid}", bid) for bid in BIDS])

    def interjections(self, state, seat):
        if seat != REFEREE or not state.refereed or self.result(state):
            return []
        return [Option("Read the omens", "omen"), *[Option("Admit Zoe", "admit")] * ("zoe" not in state.points)]

    def interjects(self, state, seat, move):
        return any(option.move == move for option in self.interjections(state, seat))

    def apply(self, state, seat, move):
        if move not in (("omen", "admit") if seat == REFEREE else BIDS):
            raise IllegalMove("bids", "There is no such move.")
        return self._carry_out(state, seat, move)

    def _carry_out(self, state, seat, move):
        if move == "omen":
            state.omen = yield Roll(1, total, "omen", "the omens", REFEREE, secret=True)
        elif move == "admit":
            state.points["zoe"] = 0
            yield Event("admit", "Zoe arrives.")
        else:
            state.bids[seat] = move
            yield Event("bids", f"{seat} has bid.")
            yield Event("bids", f"The bid is {move}.", seen_by=(seat,))

    def view(self, state, seat):
        view = self.copy(state)
        if seat != REFEREE:
            view.omen, view.bids = None, {each: bid if each == seat else HIDDEN for each, bid in state.bids.items()}
        return view

    def sample(self, view, random):
        state = self.copy(view)
        state.bids = {seat: random.choice(BIDS) if bid == HIDDEN else bid for seat, bid in view.bids.items()}
        return state

    def view_setup(self, setup, seat):
        return setup if seat == REFEREE else {name: value for name, value in setup.items() if name != "plot"}

    def is_open(self, move):
        return move == "admit"

    def result(self, state):
        winners = [seat for seat in self._bidders(state) if state.points[seat] >= 2]
        return Result(winners[0], "points", "Two points.") if winners else None

    def is_vital(self, view, question):
        return True

    def read_move(self, move):
        return move["kind"]

    def write_move(self, move):
        return {"kind": move}

    def write_state(self, state):
        return asdict(state)

    def read_state(self, start, saved):
        return self.copy(Talks(**saved))

    def forms(self, view, content=()):
        def score(seat):
            points = Blank(name="points", label="Points", kind="number", value=view.points[seat], high=2)
            return Form(id=seat, group="Envoys", subject=seat.title(), verb="Change", blanks=[points])

        omen = Blank(name="omen", label="Omen", kind="number", low=1, high=6)
        omens = Form(id="omen", group="Secrets", subject="The omens", verb="Set", blanks=[omen])
        return [*map(score, self._bidders(view)), omens]

    def amend(self, state, form, values, content=()):
        if not values:
            raise BadInput("Nothing would change.", "Give another value.")
        if form == "omen":
            state.omen = values["omen"]
            return [Event("omen", f"The omen is {state.omen}.", seen_by=())]
        state.points[form] = values["points"]
        return [Event("points", f"{form} now has {values['points']}.")]

    def withdraw(self, state, seat):
        state.points[seat] = None
        state.bids.pop(seat, None)
        return [Event("leave", f"{seat} leaves.")]

    def standing(self, state):
        weights = {seat: 0 if points is None else 1 + points for seat, points in state.points.items()}
        return {seat: weight / sum(weights.values()) for seat, weight in weights.items()}

    def schemas(self):
        return (Seen,)

    def headline(self, view):
        return "Parley", f"Round {view.round}"

    def show(self, view, seat):
        return Seen(points=view.points, bids=view.bids, omen=view.omen, round=view.round)


PARLEY = Parley()


def parley(folder, *, refereed=False, lucky=(), seed=1, **players):
    """Ann and Bob are people, unless `players` says otherwise or adds others."""
    players = {"ann": "human", "bob": "guest", **players}
    setup = {"envoys": list(players), "refereed": refereed, "lucky": list(lucky)}
    return Hall(Store(folder)).create("parley", setup, players | ({REFEREE: "human"} if refereed else {}), seed)


def act(table, seat, kind, **rest):
    table.play(seat, table.seq(seat), {"kind": str(kind), **rest})


def texts(table, seat="ann"):
    return [line.text for line in log(table, seat)]


def told(table, seat):
    """All that a seat can learn."""
    return status(table, seat).model_dump_json(), [line.model_dump_json() for line in log(table, seat)]


def wish(table, seat, kind, **rest):
    propose(table, seat, table.seq(seat), TypeAdapter(Wish).validate_python({"kind": kind, **rest}))


def answer(table, seat, agree=True):
    vote(table, seat, status(table, seat).proposal.id, agree)


def with_real_dice(table):
    """Every person types in their own rolls, so that a test chooses what is rolled."""
    for seat in table.sides:
        if table.is_person(seat):
            set_dice(table, seat, "own")
    return table


def play_round(table, **faces):
    """Each seat bids nothing, and rolls its face."""
    for seat in faces:
        act(table, seat, 0)
    for seat, face in faces.items():
        act(table, seat, "dice", faces=[face])


def points(table):
    return status(table, "ann").view.points


def rolls(table, seat="ann"):
    return [line for line in log(table, seat) if line.thrown]
