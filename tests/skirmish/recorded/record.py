"""Record a game between bots: `python -m tests.skirmish.recorded.record NAME SEED HEROES MONSTERS [RULE...]`.

The first line holds the setup, and the last the outcome. Between them is one move a line, with its dice.
Dropping such a file into this folder adds a test.
"""

import json
import sys
from pathlib import Path

from timescoop.engine.bots import bot_stream
from timescoop.engine.dice import SeededDice
from timescoop.engine.match import Match
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.rules import victory

FOLDER = Path(__file__).parent


def throws(events):
    return [[event.thrown.why, *event.thrown.faces] for event in events if event.thrown]


def outcome(match):
    state = match.state
    return {
        "winner": match.result.winner,
        "ended_by": match.result.ended_by,
        "turns": state.turn,
        "vp": {side: victory.points(state, side) for side in state.sides},
        "models": {id: [model.status, model.hits, *model.at] for id, model in state.models.items()},
    }


def record(name, seed, heroes, monsters, *house_rules):
    setup = SKIRMISH.prepare({"scenario": "swarm-leader", "house_rules": house_rules})
    match = Match(SKIRMISH, SKIRMISH.start(setup), SeededDice(int(seed)))
    bots = {
        seat: SKIRMISH.bots[bot](bot_stream(int(seed), seat))
        for seat, bot in (("heroes", heroes), ("monsters", monsters))
    }
    lines = [{"setup": setup, "dice": throws(match.settle())}]
    while match.result is None:
        seat = match.due()[0]
        chosen = bots[seat].decide(match.view(seat), match.decision(seat))
        lines.append({"seat": seat, "move": match.write_move(chosen), "dice": throws(match.play(seat, chosen))})
    text = "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in [*lines, outcome(match)])
    (FOLDER / f"{name}.jsonl").write_text(text, "utf-8")


if __name__ == "__main__":
    record(*sys.argv[1:])
