"""Maps and shorthand for the tests of levels, breaking in and steering. Lengths here are inches."""

from tests.skirmish.fights import SPARES
from tests.skirmish.scene import Scene, model, profile
from timescoop.skirmish.rules import activation, deeds
from timescoop.skirmish.rules.survey import Lookout

# A gantry from x = 10 to 30 and y = 20 to 23, with a ladder at its west end.
GANTRY = {"decks": [{"points": [[10, 20], [30, 23]]}], "links": [{"kind": "ladder", "at": [10, 21.5]}]}
# Earth seals the north from the south, and a hatch joins them.
BUNKER = {
    "areas": [{"kind": "solid", "points": [[0, 22], [48, 26]]}],
    "links": [{"kind": "hatch", "at": [30, 30], "to": [40, 18]}],
}
FENCE = {"barriers": [{"kind": "fence", "points": [[20, 0], [20, 48]]}]}


def tower(level):
    return {"decks": [{"points": [[10, 20], [30, 23]], "level": level}]}


def hut(hits=2, **door):
    """One section, from (20, 20) to (26, 26), with a door in the middle of its west wall."""
    openings = [{"kind": "door", "at": [20, 23], **door}]
    return {"buildings": [{"name": "Hut", "points": [[20, 20], [26, 26]], "hits": hits, "openings": openings}]}


def hero(x, y, facing=0, id="hero", state=None, **stats):
    return model(id, profile(id.title(), "hero", **stats), x, y, facing, **(state or {}))


def foe(x, y, facing=180, id="foe", state=None, **stats):
    return model(id, profile(id.title(), "monster", **{"morale": 0, **stats}), x, y, facing, **(state or {}))


def staged(*models, **more):
    return Scene(*models, *SPARES, **more)


def offered(scene, id="hero"):
    now = activation.activation_of(scene.state, scene[id].side, id)
    return {deed.id: deed for deed in deeds.offered(scene.state, scene[id], now)}


def seen(scene, looker="hero", target="foe"):
    return Lookout(scene.state).sees(scene[looker], [scene[target]])[0]
