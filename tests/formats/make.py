"""Writes the fixtures of today's formats: `python -m tests.formats.make`.

Add `--replace` to write them again, which is right only while their version has not been released.
"""

import json
import shutil
import sys
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.formats import campaign, challenges, twilight
from tests.tables.parley import answer, wish
from tests.tables.seated import PEOPLE, SWARM, begin, play_any
from timescoop.tables import chat, computer, exporting, migrations, shelving
from timescoop.tables.hall import Hall
from timescoop.tables.links import token_for
from timescoop.tables.seating import set_asks, set_dice
from timescoop.tables.showing import forms, log, status
from timescoop.tables.store import Store

HERE = Path(__file__).parent
# The games keep this content themselves: the tests that open them are not given it.
CONTENT = [HERE / "duel.toml"]
DUEL = {"scenario": "duel"}


def folders():
    return HERE / f"store-{len(migrations.MIGRATIONS)}", HERE / f"export-{exporting.version()}"


def worded(line):
    dice = f" {list(line.thrown.faces)}" if line.thrown else ""
    return line.text + dice + ("" if line.back_to is None else f" (back to line {line.back_to})")


def account(table):
    """What the heroes should find, in words that no format touches."""
    now = status(table, "heroes")
    return {
        "name": now.name,
        "prompt": now.decision and now.decision.prompt,
        "result": now.result and now.result.text,
        "models": {model.id: model.at and list(model.at) for model in now.view.models},
        "chat": [said.text for said in chat.since(table.store, table.id, 0)],
        "log": [worded(line) for line in log(table, "heroes")],
    }


def finished(hall):
    table = hall.create("skirmish", DUEL, {"heroes": "greedy", "monsters": "greedy"}, 1)
    while computer.bot_due(table):
        computer.play_bot(table)
    return table


def at_a_question(hall):
    """With a secret, a referee's change, a hidden roll, an abandoned line and chat."""
    table, random = begin(hall.create("skirmish", SWARM, {**PEOPLE, "referee": "guest"}, 1)), Random(1)
    shelving.rename(hall.store, table.id, "Zoë's Friday / 博士")
    chat.say(hall.store, table.id, person="zoe", seat="heroes", name="Zoë", text="Good luck! 🎲")
    mover = status(table, "heroes").due[0]
    play_any(table, random)
    wish(table, mover, "rewind")
    answer(table, "referee")
    form, blank = next(
        (form, blank)
        for form in forms(table, "referee")
        for blank in form.blanks
        if blank.kind == "number" and blank.value is not None and blank.value < blank.high
    )
    wish(table, "referee", "amend", form=form.id, values={blank.name: blank.value + 1})
    wish(table, "referee", "roll", dice="2d6", hidden=True)
    set_asks(table, "heroes", {"reroll": "always"})
    while not (table.match.question and table.match.question.choice.seat == "heroes"):
        play_any(table, random)
    return table


def at_a_roll(hall):
    table, random = begin(hall.create("skirmish", DUEL, PEOPLE, 1)), Random(1)
    set_dice(table, "heroes", "own")
    while not table.match.roll:
        play_any(table, random)
    return table


def write(folder, accounts):
    (folder / "expected.json").write_text(json.dumps(accounts, indent=1) + "\n", "utf-8", newline="\n")


def make(folder):
    """Gives a folder for the store and one for the exports."""
    stores, exports = folder / "store", folder / "export"
    for each in (stores, exports):
        each.mkdir()
    with closing(Store(folder)) as store:
        hall = Hall(store, CONTENT)
        over, asking, rolling, away = finished(hall), at_a_question(hall), at_a_roll(hall), at_a_roll(hall)
        files = {
            "finished.json": (over, "spectator"),
            "question.json": (asking, "referee"),
            "question-player.json": (asking, "heroes"),
            "roll.json": (rolling, "referee"),
        }
        for name, (table, known_to) in files.items():
            (exports / name).write_bytes(exporting.export(hall, table.id, known_to).content)
        write(exports, {name: account(table) for name, (table, _) in files.items()})
        campaign.write(hall, exports)
        challenges.write(hall, exports)
        twilight.write(hall, exports)
        games = {table.id: account(table) for table in (over, asking, rolling, away)}
        link = {"game": asking.id, "seat": "heroes", "token": token_for(store, "fixture", asking.id, "heroes")}
        shelving.delete(store, away.id)
        write(stores, {"games": games, "deleted": away.id, "link": link})
        store.read("VACUUM INTO ?", str(stores / "games.sqlite3"))
    return stores, exports


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        for made, kept in zip(make(Path(scratch)), folders(), strict=True):
            if kept.exists() and "--replace" not in sys.argv:
                print(f"{kept} is there already. Add --replace if that version has not been released.")
                continue
            shutil.rmtree(kept, ignore_errors=True)
            shutil.copytree(made, kept)
            print(f"Wrote {kept}.")
