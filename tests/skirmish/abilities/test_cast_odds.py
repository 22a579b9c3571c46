"""For each own rule that shapes an attack, the chances shown are those of playing it down every branch."""

from collections import Counter

import pytest

from tests.skirmish.abilities.stage import staged
from tests.skirmish.fights import locked, soldier, thug
from tests.skirmish.scene import model
from tests.skirmish.test_chances import played_out, shown
from timescoop.skirmish.position.moves import FightNow, Shoot
from timescoop.skirmish.rules import melee, shooting

TARGET, MONSTERS = thug(20, 20), {"acting": "monsters"}
SHOTS = {
    "thorns": ([model("it", "Leela", 12, 20), TARGET], "blowpipe", {}),
    "bazooka": ([model("it", "Bazooka Team", 5, 20), model("thug", "Morbius", 20, 20)], "bazooka", {}),
    "mortar": ([model("it", "Mortar Team", 8, 20), thug(28, 20)], "mortar", {}),
    "sniper": ([model("it", "Sniper", 2, 20), thug(30, 20)], "sniper rifle", {}),
    "pestered": ([soldier(10, 20, id="it"), model("lackey", "Lackey", 10, 23), TARGET], "rifle", {}),
    "gel guard": ([model("it", "Chancellery Guard", 15, 20), model("thug", "Gel Guard", 20, 20)], "staser pistol", {}),
    "will": ([model("it", "Omega", 10, 20), soldier(20, 20, id="thug")], "force of will", MONSTERS),
    "two shots": ([model("it", "Dalek", 10, 20), model("thug", "Time Lord", 20, 20)], "dalek blaster", MONSTERS),
    "two guns": ([model("it", "Emperor's Guard", 10, 20), soldier(20, 20, id="thug")], "disintegrator", MONSTERS),
    "tentacle": ([model("it", "Tentacled Axon", 15, 20), soldier(20, 20, id="thug")], "explosive tentacle", MONSTERS),
    "sonic": ([model("it", "Ice Warrior", 10, 20), model("thug", "Civilian", 20, 20)], "sonic blaster", MONSTERS),
    "web": ([model("it", "Yeti", 15, 20), soldier(20, 20, id="thug")], "web gun", MONSTERS),
    "nitro": ([model("it", "Ace", 14, 20, spent=("Rucksack of Explosives",)), TARGET], "grenade", {}),
    "vent": ([soldier(14, 20, "SMG", id="it"), model("thug", "Sontaran", 20, 20)], "smg", {}),
    "dalekinium": (
        [model("it", "Heavy Machine Gun Team", 10, 20), model("thug", "Dalek", 20, 20)],
        "heavy machine gun",
        {},
    ),
}
BLOWS = {
    "strongarm": ("Ian", "Morbius"),
    "knife": ("Leela", "Draconian"),
    "low-tech": ("Warrior", "Lackey"),
    "pacifist": ("Thal", "Draconian"),
    "sting": ("Zygon", "Warrior"),
    "honour": ("Draconian", "UNIT Soldier"),
    "myrka": ("Myrka", "Time Lord"),
    "bite": ("Cybermat", "UNIT Soldier"),
    "davros": ("UNIT Soldier", "Davros"),
}


def bodily(chances):
    """Without the afflictions, which `played_out` cannot see."""
    found = {id: Counter() for id in chances}
    for id, harms in chances.items():
        for harm, share in harms.items():
            found[id][harm._replace(afflicted=False)] += share
    return {id: dict(harms) for id, harms in found.items()}


@pytest.mark.parametrize("case", SHOTS)
def test_a_shot(case):
    models, weapon, more = SHOTS[case]
    scene, move = staged(*models, **more), Shoot("it", weapon, "thug", aim=case == "sniper")
    shot = shooting.plan(scene.state, scene["it"].side, move)

    assert bodily(shown(shot.clash, shot.target)) == played_out(scene, move) != {}


@pytest.mark.parametrize("case", BLOWS)
def test_a_blow_from_behind(case):
    attacker, victim = BLOWS[case]
    # Morale 0 keeps a Thal's remorse out of it.
    it = model("it", attacker, 19, 20, changes={"morale": 0})
    foe = model("foe", victim, 20, 20, disguised=False)
    scene = staged(it, foe, acting=it[3]["side"], prepare=locked(("it", "foe")))
    weapon = scene["it"].card.melee_weapons[0]
    clash = melee.clash_of(
        scene.state, scene["it"], weapon, melee.blow_at(scene.state, scene["it"], scene["foe"], weapon)
    )

    assert shown(clash, scene["foe"]) == played_out(scene, FightNow("it")) != {}
