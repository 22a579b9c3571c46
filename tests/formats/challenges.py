"""The fixtures of Time of the Daleks: a run in mid-Challenge, and an advisor that waits for real dice."""

import json

from tests.challenge.tabled import HELPER, advisor, dice, play, rolled, view
from timescoop.tables import computer, exporting, seating, showing

EXPECTED = "challenges-expected.json"


def account(table):
    now = view(table)
    return {
        "prompt": showing.status(table, "doctor").decision.prompt,
        "counts": [now.won, now.lost, now.tokens, now.hand, now.daleks],
        "dice": dice(table),
        "need": [each.symbol for each in now.need],
        "cards": [[card.name, card.part_time, [each.spent for each in card.icons]] for card in now.cards],
        "markers": now.run and {each.place: each.count for each in now.run.markers},
        "log": [[line.text, line.thrown and line.thrown.words] for line in showing.log(table, "doctor")],
    }


def write(hall, folder):
    run = hall.create(
        "challenge", {"doctor": "Fifth Doctor", "house_rules": {"any_face": True}}, {"doctor": "thumb"}, 2
    )
    while not (run.match.state.won and run.match.state.phase == "roll" and run.match.state.spent):
        computer.play_bot(run)
    seating.hand_over(run, "doctor", "human")

    advised = advisor(hall)
    play(advised, "enter", card=HELPER)
    play(advised, "team", doctor="Eleventh Doctor", companions=["Amy Pond"], equipment=[HELPER["name"]])
    play(advised, "count", tokens=4, hand=1)
    play(rolled(advised), "correct", die=0, to="strength")
    play(advised, "discard")
    play(advised, "dice", faces="running running tactics cunning")

    tables = {"run.json": run, "advisor.json": advised}
    for name, table in tables.items():
        (folder / name).write_bytes(exporting.export(hall, table.id, "referee").content)
    (folder / EXPECTED).write_text(
        json.dumps({name: account(each) for name, each in tables.items()}, indent=1) + "\n", "utf-8", newline="\n"
    )
