"""Whatever is done, in any order, the ledger balances and the campaign saves whole."""

import json
from collections import Counter
from random import Random

import pytest

from timescoop.engine.dice import SeededDice
from timescoop.engine.errors import Refusal
from timescoop.engine.forms import filled
from timescoop.engine.match import Match
from timescoop.twilight.game import TWILIGHT

NAMES = ["a", "b", "c", "d"]
SKILLS = ["Mechanic", "Observation", "Instruction", "Small Arms (Rifle)"]
SHEETS = [
    {"name": name, "player": name, "skills": dict(zip(SKILLS, levels, strict=True)), "weapons": ["AK-74"]}
    for name, levels in zip(NAMES, [(8, 0, 7, 1), (0, 8, 3, 2), (1, 1, 0, 6), (0, 2, 1, 0)], strict=True)
]


def any_move(random, state):
    who, other, skill = random.choice(NAMES), random.choice(NAMES), random.choice(SKILLS)
    sheet, how = state.characters[who].sheet, random.choice(["ask", "roll", "secret"])
    more = random.choice([1, 1, 2])
    return random.choice(
        [
            {"kind": "call", "who": [who], "task": f"{random.choice(['Easy', 'Average'])}: {skill}", "how": how},
            {"kind": "call", "who": [who], "task": "fire", "difficulty": "Average", "shots": more, "how": how},
            {"kind": "contest", "who": [who, other], "rivals": [3], "task": f"Average: {skill}", "how": how},
            {"kind": random.choice(["roll", "contend"]), "who": who},
            {"kind": "scout", "who": NAMES, "how": how},
            {"kind": "watch", "who": who, "watchers": [other], "secret": how == "secret"},
            {"kind": "teach", "who": who, "subject": skill, "students": [other]},
            {"kind": "lesson", "who": who, "days": 7},
            {"kind": "call", "who": [who], "task": "swim-float", "difficulty": "Automatic"},
            {"kind": "swim", "who": who, "pace": "half"},
            {"kind": "awards"},
            {"kind": "lull", "on": random.random() < 0.8},
            {"kind": "buy", "who": who, "levels": {skill: sheet.skills.get(skill, 0) + more}},
            {"kind": "buy", "who": who, "levels": {"Initiative": sheet.initiative + 1}},
            {"kind": "buy", "who": who, "expertise": {"AK-74": sheet.weapons[0].expertise + 1}},
            {"form": f"points/{who}", "amount": random.randint(-3, 3), "pool": random.choice(["Any skill", skill])},
        ]
    )


def worth(sheet):
    """What all its levels would cost from nothing, in ordinary and in Initiative points."""
    skills = sum(level * (level + 1) // 2 for level in sheet.skills.values())
    return skills + (0, 10, 22, 36)[sheet.weapons[0].expertise], sum(n * n for n in range(sheet.initiative + 1))


def make(match, move):
    if "kind" in move:
        match.play("referee", match.read_move(move))
    else:
        form, values = filled(TWILIGHT.forms(match.state), move.pop("form"), move | {"why": "Test"})
        match.amend(lambda state: TWILIGHT.amend(state, form.id, values))


@pytest.mark.parametrize("seed", range(4))
def test_the_ledger_always_balances(seed):
    random, match = Random(seed), Match(TWILIGHT, TWILIGHT.start(TWILIGHT.prepare({})), SeededDice(seed))
    make(match, {"kind": "add", "sheets": SHEETS})
    first = {id: worth(each.sheet) for id, each in match.state.characters.items()}
    for _ in range(250):
        before = TWILIGHT.write_state(match.state)
        try:
            make(match, any_move(random, match.state))
        except Refusal:
            assert TWILIGHT.write_state(match.state) == before
            continue
        saved = TWILIGHT.write_state(match.state)
        assert TWILIGHT.read_state(match.state, json.loads(json.dumps(saved))) == match.state
        for shown in TWILIGHT.show(match.state, "referee").characters:
            ledger, held, pools = match.state.characters[shown.id].ledger, shown.points, Counter()
            assert (
                saved["characters"][shown.id].get("ledger", [])[
                    : len(old := before["characters"][shown.id].get("ledger", []))
                ]
                == old
            )
            for line in ledger:
                pools[line.pool] += line.amount
                assert pools[line.pool] >= 0
            assert min(held.fresh, held.saved) >= 0
            assert +pools == +Counter({"": held.fresh + held.saved, "Initiative": held.initiative, **held.tied})
            paid = [line for line in ledger if line.amount < 0 and not line.why.startswith("Referee")]
            spent = [
                -sum(line.amount for line in paid if (line.pool == "Initiative") == kind) for kind in (False, True)
            ]
            assert spent == [now - was for now, was in zip(worth(shown.sheet), first[shown.id], strict=True)]
    rules = {line.rule for each in match.state.characters.values() for line in each.ledger}
    assert rules >= {"TW-XP-base", "TW-XP-cost", "TW-INIT-firefight", "TW-WATCH-surprise", "TW-TABLE"}
