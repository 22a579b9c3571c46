"""A referee who fills in forms: as told, or at random."""

import json

import pytest

from timescoop.engine.errors import Refusal
from timescoop.engine.forms import filled
from timescoop.skirmish.game import SKIRMISH


def form_called(view, id, content=()):
    """By its id, or else the first whose id begins so."""
    forms = SKIRMISH.forms(view, content)
    return next((each for each in forms if each.id == id), None) or next(e for e in forms if e.id.startswith(id))


def amend(match, id, content=(), **values):
    """As a table does it. Returns the log's lines."""
    form = form_called(match.view("referee"), id, content)
    form, given = filled([form], form.id, json.loads(json.dumps(values)))
    return [event.text for event in match.amend(lambda state: SKIRMISH.amend(state, form.id, given, content))]


def refusal(match, id, **values):
    """The message, once it is clear that nothing has changed."""
    before = match.save()
    with pytest.raises(Refusal) as refused:
        amend(match, id, **values)
    assert (bool(refused.value.fix), match.save()) == (True, before)
    return str(refused.value)


def reloaded(match):
    """The state as a restarted server would read it, with nothing but the setup that the game began with."""
    setup = match.state.battle.revised(None).setup.model_dump_json(by_alias=True)
    saved = json.dumps(SKIRMISH.write_state(match.state))
    return SKIRMISH.read_state(SKIRMISH.start(json.loads(setup)), json.loads(saved))


def any_form(random, forms):
    """Each kind is as likely as any other, but for those on models, which are much the likeliest to go wrong."""
    kinds = {}
    for form in forms:
        kinds.setdefault(form.id.split(":")[0], []).append(form)
    often = [
        kind
        for kind in ("move", "move", "move", "edit", "edit", "edit", "profile", "return", "add-model")
        if kind in kinds
    ]
    return random.choice(kinds[random.choice(often if random.random() < 0.4 else list(kinds))])


def any_values(random, form, state):
    blanks = [each for each in form.blanks if each.value is None or random.random() < 2 / (1 + len(form.blanks))]
    near = random.choice([each.at for each in state.models.values() if each.present] or [(600, 600)])
    return {blank.name: _any_value(random, blank, state, near) for blank in blanks}


def _any_value(random, blank, state, near):
    ids = [each.id for each in blank.choices]
    match blank.kind:
        case "number":
            wanted = random.choice([blank.low, blank.value - 1, blank.value + 1, random.randint(blank.low, blank.high)])
            return min(max(wanted, blank.low), blank.high)
        case "flag":
            return not blank.value
        case "pick":
            return random.choice(ids or ["none"])
        case "picks":
            return [id for id in ids if (id in blank.value) != (random.random() < 0.25)]
        case "text":
            return random.choice(['Zoë "<b>" O\'Neil / 博士 [red]', "=1+1", "Bob", "!!", "x" * 200])
    # Most spots are where the trouble is: touching a base, or on a wall.
    (width, depth), (x, y) = state.battle.terrain.size, random.choice([near, near, blank.value or near])
    east, north = random.choice([(102, 0), (-102, 0), (0, 102), (0, -102), (0, 152), (0, 202)])
    (ax, ay), (bx, by) = random.choice([*state.battle.terrain.walls, ((0, 0), (0, 0))])
    return random.choice(
        [
            *[[x + east, y + north]] * 3,
            *[[x + random.randint(-500, 500), y + random.randint(-500, 500)]] * 2,
            [(ax + bx) // 2, (ay + by) // 2],
            [random.randint(-50, width + 50), random.randint(-50, depth + 50)],
        ]
    )
