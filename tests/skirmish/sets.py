"""Extras and scenery for scenes about moving and looking. Lengths here are inches."""

from dataclasses import replace
from random import Random

from tests.skirmish.scene import Scene, model, profile
from timescoop.skirmish.board.codes import FREE
from timescoop.skirmish.board.measure import EDGES
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.position.things import Item, Marker
from timescoop.skirmish.rules import contact, survey
from timescoop.skirmish.rules.activation import phase

HUMAN = profile("Human", "hero")
THUG = profile("Thug", "monster")
# Far from everything, so that the game goes on.
FOE = model("foe", THUG, 46, 46)
BYSTANDER = model("bystander", HUMAN, 46, 2)


def box(west, south, east, north):
    return [[west, south], [east, south], [east, north], [west, north]]


def ground(kind, *bounds):
    return {"areas": [{"kind": kind, "points": box(*bounds)}]}


def hedge(x, south=0, north=48):
    """It runs north to south, and is 0.3" thick."""
    return {"barriers": [{"kind": "hedge", "points": [[x, south], [x, north]]}]}


def house(kind="door", state="shut"):
    """From (20, 10) to (40, 30), with walls 0.2" thick and one opening, 1.5" wide, at (20, 20)."""
    opening = {"kind": kind, "at": [20, 20], "state": state}
    return {"buildings": [{"name": "House", "points": box(20, 10, 40, 30), "openings": [opening]}]}


def crowd(count, kind=HUMAN, name="extra", y=2, **state):
    """Models in a row, to give a side more activations."""
    return [model(f"{name}{index}", kind, 2 + 2 * index, y, **state) for index in range(count)]


def left(scene):
    return phase(scene.state).left


def initiative(heroes, monsters):
    return ("initiative", heroes), ("initiative", monsters)


def labels(scene, side="heroes"):
    return [option.label for option in scene.match.decision(side).options()]


def jumble(seed):
    """Both sides thrown into one small patch of the farm, some prone, stunned or in melee."""
    random = Random(seed)
    west, south = random.choice([(1700, 1700), (2400, 2400), (1500, 2500), (50, 500), (3300, 2000)])

    def free_spot(state, model):
        while True:
            spot = west + random.randint(0, 800), south + random.randint(0, 800)
            if survey.room(state, model, survey.spots([spot]))[0] == FREE:
                return spot

    def prepare(state):
        for each in list(state.models.values()):
            stunned = random.random() < 0.1
            each = replace(each, at=free_spot(state, each), facing=random.randrange(360))
            each = state.put(replace(each, prone=stunned or random.random() < 0.2, stunned_in=1 if stunned else None))
            state.contacts += tuple(contact.contacts_made(state, each))
        state.markers["marker-1"] = Marker("marker-1", "search", free_spot(state, each), "heroes")
        state.items["prize"] = Item("prize", "Prize", "prize", (0, 0), random.choice(list(state.models)), exits=EDGES)
        for id, opening in state.battle.terrain.openings.items():
            if opening.kind == "door" and not any(survey.in_doorway(state, m, opening) for m in state.playing()):
                state.doorways[id] = replace(state.doorways[id], state=random.choice(["shut", "locked"]))

    kinds = ["Doctor", "Brigadier", "UNIT Soldier", "UNIT Soldier", "Auton", "Auton", "Auton"]
    models = [model(f"m{index}", kind, 46, 2 + 2 * index) for index, kind in enumerate(kinds)]
    farm, search = library().scenario("swarm-leader").map, {"markers": 1, "hides": {"name": "Prize"}}
    return Scene(*models, acting=random.choice(["heroes", "monsters"]), map=farm, search=search, prepare=prepare)
