"""The fixture of a Twilight: 2000 campaign, stopped in mid-evening with one of everything that it saves."""

import json

from tests.twilight.tabled import ANN, REFEREE, ask, begin, play, rolled, rule, sheet, texts, view
from timescoop.tables import exporting

FILE, EXPECTED = "twilight.json", "twilight-expected.json"
OWN = {
    "skills": [{"name": "Cooking", "attribute": "INT", "complicated": True}],
    "languages": [{"name": "Silesian", "group": "West Slavic"}],
    "weapons": [{"name": "Bren", "kind": "Rifle"}],
    "tasks": [{"name": "Bake", "task": "Average: Cooking", "needs": ["flour"], "catastrophe": "It burns."}],
    "conditions": [{"name": "No stove", "shift": 1, "skills": ["Cooking"]}],
}
SKILLS = {"Cooking": 6, "Instruction": 5, "Rifle": 3, "Swimming": 4, "Observation": 20}


def account(table):
    """What the referee should find. Saves leave out whatever has its default, so this spells everything out."""
    now = view(table)
    return {
        "view": now.model_dump(mode="json", include={"evening", "lull", "players", "classes", "own"}),
        "characters": {
            each.id: [
                each.model_dump(
                    mode="json", include={"party", "player", "sheet", "ticks", "secret_ticks", "points", "jammed"}
                ),
                each.water and [each.water.left, each.water.so_far],
                [[line.evening, line.amount, line.pool, line.why] for line in ask(table, "ledger", who=each.id).lines],
            ]
            for each in now.characters
        },
        "calls": [
            [each.who, each.secret, each.prospect.targets, each.prospect.catastrophic.exact, each.dice, each.outcome]
            for each in now.calls
        ],
        "contests": [[[one.name, one.target, one.dice, one.due] for one in each.entrants] for each in now.contests],
        "awards": [[each.award.model_dump(mode="json"), each.owed] for each in ask(table, "awards").proposals],
        "log": texts(table),
    }


def write(hall, folder):
    table = begin(hall=hall, per_skill=True)
    rule(table, "define", additions=OWN)
    zoe = sheet("Zoë", "Ann", SKILLS, weapons=["Bren, I", "Axe (speciality)"], native="Silesian", experience=9)
    rule(table, "add", sheets=[zoe, sheet("Lee", "Bob")])
    rule(table, "add", sheets=[sheet("Spy")], party=False)
    rolled(table, "zoë", "Bake", 1, dangerous=True)
    rule(table, "watch", who="zoë", watchers=["lee"])
    rule(table, "awards")
    rule(table, "lull")
    play(table, ANN, "buy", who="zoë", levels={"Cooking": 7})
    rolled(table, "zoë", "fire", 9, 9, difficulty="Average")
    rolled(table, "zoë", "swim-float", 1)
    play(table, ANN, "swim", who="zoë", pace="half", minutes=3)
    rule(table, "scout", who=["zoë", "lee"], how="secret")
    rule(table, "contest", task="Average: STR", who=["zoë", "spy"], how="secret")
    rule(table, "contest", task="Average: STR", who=["lee"], rivals=[4], contest="race")
    rule(table, "teach", who="zoë", subject="Cooking", students=["lee"])
    rule(table, "lesson", who="zoë", days=7)
    rule(table, "call", task="Bake", who=["lee"], conditions=["No stove"])
    rule(table, "roll", who="lee", dice=[9])
    (folder / FILE).write_bytes(exporting.export(hall, table.id, REFEREE).content)
    (folder / EXPECTED).write_text(json.dumps(account(table), indent=1) + "\n", "utf-8", newline="\n")
