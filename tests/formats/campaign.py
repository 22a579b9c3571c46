"""The fixture of a TIME LORD campaign, stopped in mid-turn with one of everything that it saves."""

import json

from tests.timelord.tabled import ANN, REFEREE, begin, play, rule, texts, view
from timescoop.tables import exporting

FILE, EXPECTED = "campaign.json", "campaign-expected.json"
CELLAR = {
    "name": "Zoë's cellar",
    "text": "It is damp.",
    "notes": "A trap.",
    "areas": [
        {"id": "hall", "cells": [[0, 0], [0, 1]]},
        {"id": "pool", "cells": [[1, 0]], "terrain": "water"},
        {"id": "vault", "cells": [[2, 0]], "hidden": True},
    ],
    "things": [{"name": "Key", "area": "vault"}],
}


def account(table):
    """What the referee should find. Saves leave out whatever has its default, so this spells every sheet out."""
    now = view(table)
    return {
        "time": now.time,
        "players": [[each.name, each.away] for each in now.players],
        "scenes": [each.scene.model_dump(mode="json") for each in now.scenes],
        "notes": [each.note.model_dump(mode="json") for each in now.notes],
        "calls": [[each.who, each.total, each.difficulty] for each in now.calls],
        "plans": [[each.id, each.state, each.text] for each in now.fight.fighters],
        "characters": {
            each.id: [
                [each.side, each.shown, each.player, each.area, each.wounds, each.secret],
                [condition.label for condition in each.conditions],
                [weapon.state for weapon in each.weapons],
                each.sheet.model_dump_json(),
            ]
            for each in now.characters
        },
        "log": texts(table),
    }


def write(hall, folder):
    table = begin(hall, house={"infection_holds": True})
    rule(table, "scene", id="the-first-scene", scene=CELLAR)
    rule(table, "add", like="Cyberman", area="pool")
    rule(table, "add", like="Ace", side="party")
    rule(table, "add", like="a guard", area="vault")
    rule(table, "recast", who=["guard"], secret="Asleep", cover="head", mount="horse")
    rule(table, "player", id="player-2", name="Bob", away=True)
    rule(table, "note", note={"title": "Mud", "text": "On the stair.", "readers": "clue", "due": 500})
    rule(table, "research", who="harry-sullivan", name="a cure", ability="Medicine", difficulty=8, needs=9)
    rule(table, "poison", who=["ace"], poison="Infection", secret=True)
    rule(table, "hurt", who=["guard"], wounds=5, armour=False)
    rule(table, "pass", turns=2, rest=["guard"])
    rule(table, "air", who=["guard"])
    rule(table, "fight")
    rule(table, "fall", who=["harry-sullivan"], metres=6, avoid="Control")
    play(table, ANN, "declare", who="leela", plan={"do": "attack", "use": "crossbow", "target": "cyberman"})
    rule(table, "declare", who="ace", plan={"do": "use", "ability": "Stealth", "why": "to hide", "difficulty": 5})
    rule(table, "go", now=True)
    rule(table, "resolve", who="leela")
    rule(table, "resolve", who="cyberman")
    (folder / FILE).write_bytes(exporting.export(hall, table.id, REFEREE).content)
    (folder / EXPECTED).write_text(json.dumps(account(table), indent=1) + "\n", "utf-8", newline="\n")
