"""Casts, maps and shorthand that the tests of shooting, melee, morale and inventing share."""

from tests.skirmish.scene import WEST, model, profile
from timescoop.skirmish.position.frames import Deploying
from timescoop.skirmish.position.moves import End
from timescoop.skirmish.position.state import Contact

# A low wall along x = 20, and a windowless hut east of it.
WALL = {"barriers": [{"kind": "wall", "points": [[20, 10], [20, 30]]}]}
HUT = {"buildings": [{"name": "Hut", "points": [[20, 10], [26, 10], [26, 30], [20, 30]]}]}


def gun(name="Gun", range=24, hit=4, str=3, kind="energy", effects=()):
    return {"name": name, "range": range, "hit": hit, "str": str, "kind": kind, "effects": effects}


def club(**changes):
    return gun(**{"name": "Club", "range": "melee", "kind": "blunt", **changes})


def monster(name="Thug", defence=3, **changes):
    return profile(name, "monster", **{"def": defence, "race": name, **changes})


def hero(name="Friend", defence=3, **changes):
    return profile(name, "hero", **{"def": defence, **changes})


def soldier(x, y, *weapons, id="soldier", **state):
    return model(id, "UNIT Soldier", x, y, weapons=weapons, **state)


def auton(x, y, id="auton", facing=WEST, **state):
    return model(id, "Auton", x, y, facing, **state)


def thug(x, y, id="thug", facing=WEST, kind=None, **state):
    return model(id, kind or monster(), x, y, facing, **state)


def reserves(faction, count=2):
    """Bystanders in a far corner, who keep the game going and their side's nerve steady."""
    kind = profile(f"Spare {faction}", faction, morale=0, race="Bystander")
    return [model(f"spare-{faction}-{n}", kind, 1 + 1.5 * n, 47 if faction == "hero" else 1) for n in range(count)]


SPARES = (*reserves("hero", 3), *reserves("monster", 3))


def locked(*pairs, barrier=False):
    """A `prepare` for melees that are past their first round."""

    def prepare(state):
        state.contacts = tuple(Contact(one, other, barrier, fresh=False) for one, other in pairs)

    return prepare


def frozen(state):
    """A `prepare` under which nothing runs, for tests that only ask about a position."""
    state.push(Deploying("heroes"))


def throws(scene, why):
    return [event.thrown for event in scene.events if event.thrown and event.thrown.why == why]


def needs(scene, why):
    """What each of the last move's rolls for this purpose needed, without any note in brackets."""
    return [thrown.needs.split(" (")[0] for thrown in throws(scene, why)]


def modifiers(scene, why):
    (thrown,) = throws(scene, why)
    return {modifier.rule: modifier.amount for modifier in thrown.modifiers}


def strikers(scene):
    return [event.facts["model"] for event in scene.events if event.facts and event.facts.get("style") == "melee"]


def offers(question):
    return [pick.label for pick in question.choice.picks]


def end_turn(scene, *dice, picks=()):
    """Pass to the end of the turn. The heroes start the next one."""
    if scene.match.due() != [scene.state.order[-1]]:
        scene.play(End())
    return scene.play(End(), *dice, *HEROES_FIRST, picks=picks)


HEROES_FIRST = (("initiative", 6), ("initiative", 1))
