"""A referee and players who do anything at all, legal or not, as JSON moves."""

from timescoop.engine.events import REFEREE
from timescoop.timelord import stock
from timescoop.timelord.library import library
from timescoop.timelord.rules.ground import ground
from timescoop.timelord.schema.fields import COMMON

TERRAIN = ("easy",) * 6 + ("obstructed", "extreme", "water", "stairs", "impassable")
ARMOURY = list(stock.table("weapons"))


def any_sheet(random):
    specials = [f"{name} {random.randint(1, 3)}" for name in random.sample(list(stock.specials()), 25)]
    return {
        "name": random.choice(["Zoë", "Guard", "=1+1", '<b>"博士" [red]']),
        **{name.lower(): random.randint(0, 7) for name in COMMON},
        "specials": specials,
        "weapons": random.sample(ARMOURY, random.randint(0, 4)),
        "armour": random.sample(list(stock.table("armour")), random.randint(0, 2)),
        "shield": random.choice(["none", "none", "buckler"]),
        "kit": random.sample(["bandages", "drugs", "lockpick"], 2),
    }


def any_scene(random):
    cells = [[column, row] for column in range(4) for row in range(3) if random.random() < 0.85]
    areas = [
        {"id": f"a{n}", "cells": [cell], "terrain": random.choice(TERRAIN), "hidden": random.random() < 0.12}
        for n, cell in enumerate(cells if random.random() < 0.8 else [])
    ]
    walls = [[random.choice(areas)["id"], random.choice(areas)["id"]] for _ in areas[:4]]
    return {"name": "Somewhere", "areas": areas, "walls": walls, "dark": random.random() < 0.2}


def any_move(random, state):
    """One of the referee's, or one that a player might make too."""
    pick, maybe = random.choice, lambda p=0.5: random.random() < p
    ids = list(state.characters) or ["nobody"]
    near = [each.id for each in state.here()] or ids
    who, some, area = pick(near), random.sample(near, min(len(near), 2)), pick(list(ground(state).areas))
    ability = pick([*COMMON, *stock.specials()])
    rolled = pick(list(state.calls) or ids)
    return pick(
        [
            {"kind": "call", "who": some, "ability": ability, "difficulty": random.randint(0, 10), "hidden": maybe()},
            {"kind": "call", "who": some, "ability": ability, "against": pick(ids), "supplied": maybe()},
            {"kind": pick(["thump", "tell"]), "who": rolled},
            {"kind": "roll", "who": rolled, "dice": [random.randint(1, 6), random.randint(1, 6)]},
            {"kind": pick(["gloat", "contort"]), "who": who},
            {"kind": "treat", "who": who, "patient": pick(near), "how": pick(["first-aid", "medicine", "antidote"])},
            {"kind": "hurt", "who": some, "wounds": random.randint(0, 4)},
            {"kind": "fall", "who": [who], "metres": random.randint(1, 9), "avoid": pick([None, ability])},
            {"kind": "poison", "who": [who], "poison": pick(list(stock.table("poisons"))), "secret": maybe()},
            {"kind": "air", "who": [who], "airless": maybe(0.3)},
            {"kind": "explode", "area": area, "wounds": 3, "by": pick([None, who])},
            {"kind": "research", "who": who, "name": "a cure", "ability": ability, "needs": 3},
            {"kind": "pass", "turns": pick([1, 4, 96, 700]), "rest": some},
            {"kind": "moment"},
            {"kind": "fight", "surprised": some * maybe(0.2)},
            {"kind": "rate", "who": who, "difficulty": random.randint(0, 8)},
            {"kind": "add", "like": pick(list(library().cast)), "count": pick([1, 1, 3]), "area": pick([None, area])},
            {"kind": "add", "sheet": any_sheet(random), "shown": pick(["hidden", "seen", "known"])},
            {"kind": "add", "sheet": any_sheet(random), "player": pick(list(state.players))},
            {"kind": "edit", "who": who, "sheet": any_sheet(random)},
            {"kind": "place", "who": pick(ids), "area": area},
            {"kind": "recast", "who": some, "shown": pick(["hidden", "seen", "known"]), "here": maybe(0.8)},
            {"kind": "recast", "who": [who], "cover": pick(["", "head"]), "mount": pick(["", "", "horse"])},
            {"kind": "recast", "who": [who], "player": pick(["", *state.players])},
            {"kind": "player", "id": pick([None, *state.players]), "name": "Sam", "away": maybe(0.3)},
            {"kind": "scene", "id": pick([None, state.scene]), "scene": any_scene(random)},
            {"kind": "enter", "scene": pick(list(state.scenes))},
            {"kind": "note", "note": {"title": "A clue", "readers": "clue", "due": state.clock + 3}},
            {"kind": "remind", "id": pick(list(state.notes) or ["none"])},
            {"kind": "discard", "what": "character", "ids": [pick(ids)]},
        ]
    )


def any_draft(random, game, state, seat):
    """A declaration or a change of mind, made by tapping the page's own picks at random."""
    mine = [each.id for each in state.standing() if seat in (REFEREE, each.player)]
    query = {"kind": "plan", "who": random.choice(mine or ["nobody"]), "late": state.fight.revealed}
    draft = game.explain(game.view(state, seat), seat, query)
    for _ in range(2):
        plan = random.choice(random.choice(draft.pickers[:1] + draft.pickers).picks).plan
        draft = game.explain(game.view(state, seat), seat, {**query, "plan": plan})
    return {"kind": "change" if query["late"] else "declare", "who": query["who"], "plan": draft.plan}
