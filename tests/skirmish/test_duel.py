from fractions import Fraction as F
from math import comb

import icepool
import pytest

from timescoop.engine.errors import BadInput
from timescoop.skirmish.board.measure import gap
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.forecasts.duel import Matchup, duel, read_range
from timescoop.skirmish.forecasts.workings import span
from timescoop.skirmish.plugins.plugin import Effect
from timescoop.skirmish.plugins.registry import EFFECTS

SOLDIER = "UNIT Soldier"
# A bullet gets past Plastic on a 1, and Str 3 wounds Def 3 on 4+.
BULLET = F(1, 6) * F(1, 2)
# A grenade hits on 4+. One miss in six lands 1" off, which is the template's rim, and catches on 4+.
GRENADE = F(1, 2) + F(1, 2) * F(1, 6) * F(1, 2)
OGRE = """
[[models]]
name = "Ogre"
faction = "monster"
large_base = true
move = 6
def = 4
hits = 4
str = 4
agi = 2
int = 4
morale = 8
weapons = [{ name = "Cannon", range = 10, hit = 4, str = 5, effects = ["Burst", "D6 Hits"], optional = true }]
"""


@pytest.fixture
def with_ogre(tmp_path):
    (tmp_path / "ogre.toml").write_text(OGRE)
    return library([tmp_path])


@pytest.mark.parametrize(
    ("attacker", "target", "how", "removed"),
    [
        (SOLDIER, "Auton", {}, F(1, 2) * BULLET),
        (SOLDIER, "Auton", {"distance": 1200}, F(1, 2) * BULLET),
        (SOLDIER, "Auton", {"distance": 1201}, F(1, 3) * BULLET),
        (SOLDIER, "Auton", {"distance": 2400, "aimed": True}, F(2, 3) * BULLET),
        (SOLDIER, "Auton", {"cover": True, "prone": True}, F(1, 6) * BULLET),
        (SOLDIER, "Auton", {"distance": 2000, "cover": True, "prone": True}, 0),
        (SOLDIER, "Auton", {"weapon": "smg", "attackers": 5}, 1 - (1 - BULLET / 2) ** 15),
        (SOLDIER, "Auton", {"weapon": "grenade", "distance": 800}, GRENADE * F(2, 3)),
        (SOLDIER, "Auton", {"weapon": "grenade", "attackers": 2}, 1 - (1 - GRENADE * F(2, 3)) ** 2),
        ("Brigadier", SOLDIER, {}, F(2, 3) * F(1, 2)),
        ("Brigadier", SOLDIER, {"distance": 700}, F(1, 3) * F(1, 2)),
        ("Auton", SOLDIER, {"melee": True, "attackers": 4}, 1 - (1 - F(1, 2) * F(2, 3)) ** 4),
        ("Auton", "Auton", {"weapon": "Crushing Blow"}, F(1, 2) * F(1, 6) * F(2, 3)),
    ],
)
def test_the_chance_to_remove_is_as_worked_by_hand(attacker, target, how, removed):
    found = duel(library(), attacker, target, **how)
    assert (found.removed, found.stunned) == (removed, 0)


@pytest.mark.parametrize(
    ("attacker", "target", "how", "stunned"),
    [
        ("Doctor", "Auton", {}, F(1, 2)),
        ("Doctor", "Auton", {"distance": 600}, F(1, 3)),
        ("Liz", "Liz", {}, F(1, 3) * F(1, 2)),
        ("Doctor", SOLDIER, {"weapon": "bare hands"}, F(1, 3) * F(1, 2)),
        (SOLDIER, "Auton", {"melee": True, "attackers": 2}, 1 - (1 - BULLET / 2) ** 2),
    ],
)
def test_fists_and_the_sonic_stun(attacker, target, how, stunned):
    found = duel(library(), attacker, target, **how)
    assert (found.removed, found.stunned) == (0, stunned)


def test_hits_lost_are_capped_at_the_targets_hits():
    exactly = [comb(5, wounds) * F(1, 4) ** wounds * F(3, 4) ** (5 - wounds) for wounds in range(6)]
    lost = duel(library(), "Auton", "Doctor", attackers=5).hits_lost
    assert lost == {0: exactly[0], 1: exactly[1], 2: exactly[2], 3: sum(exactly[3:])}


def test_a_burst_of_multiplying_hits_agrees_with_icepool(with_ogre):
    d6 = icepool.d6
    lost = (6 @ ((d6 >= 4) @ (d6 @ (d6 >= 3)))).clip(max_outcome=4)
    found = duel(with_ogre, "Ogre", "Ogre", weapon="Cannon", attackers=2)
    assert found.hits_lost == {hits: lost.probability(hits) for hits in range(5)}


def test_an_optional_gun_is_not_the_default_and_stronger_fists_kill(with_ogre):
    found = duel(with_ogre, "Ogre", SOLDIER)
    assert (found.weapon.name, found.removed, found.stunned) == ("Bare hands", F(1, 3) * F(2, 3), 0)


@pytest.mark.parametrize(
    ("attacker", "target", "most"), [("Auton", "Liz", 4), ("Auton", "Ogre", 6), ("Ogre", "Liz", 2), ("Ogre", "Ogre", 3)]
)
def test_only_so_many_can_reach_one_model(with_ogre, attacker, target, most):
    duel(with_ogre, attacker, target, melee=True, attackers=most)
    with pytest.raises(BadInput, match=f"Only {most} such attackers"):
        duel(with_ogre, attacker, target, melee=True, attackers=most + 1)


@pytest.mark.parametrize(
    ("attacker", "how", "words"),
    [
        (SOLDIER, {"distance": 2401}, 'is 24.01", but the Rifle reaches only 24"'),
        (SOLDIER, {"distance": -1}, "negative"),
        (SOLDIER, {"weapon": "SMG", "aimed": True}, "SMG cannot be aimed"),
        (SOLDIER, {"weapon": "Rifel"}, "Did you mean 'Rifle'"),
        (SOLDIER, {"weapon": "Rifle", "melee": True}, "not a melee weapon"),
        (SOLDIER, {"weapon": "Brawl", "cover": True}, "only shooting takes account of cover"),
        (SOLDIER, {"melee": True, "distance": 0, "aimed": True}, "range and aim"),
        ("Liz", {"prone": True}, "only shooting takes account of lying prone"),
        (SOLDIER, {"attackers": 0}, "1 to 100"),
        (SOLDIER, {"attackers": 101}, "1 to 100"),
        ("Doctor", {}, "affects only Controlled"),
    ],
)
def test_an_attack_that_cannot_be_made_is_refused(attacker, how, words):
    with pytest.raises(BadInput, match=words):
        duel(library(), attacker, SOLDIER, **how)


@pytest.mark.parametrize(
    ("text", "length"),
    [("6", 600), (' 6" ', 600), ("6 in", 600), (".5", 50), ("1.1", 110), ("12.001", 1201), ("-0.001", -1)],
)
def test_a_range_reads_as_hundredths(text, length):
    assert read_range(text) == length


@pytest.mark.parametrize("text", ["", "far", "nan", "inf", "1e9", "6cm", "6,5", "9" * 5000])
def test_a_range_that_is_no_number_is_refused(text):
    with pytest.raises(BadInput, match="not a number of inches"):
        read_range(text)


def test_to_hit_means_at_least_once_and_a_stray_blast_counts():
    assert duel(library(), SOLDIER, "Auton", weapon="SMG", attackers=2).hit == 1 - F(1, 2) ** 6
    assert duel(library(), SOLDIER, "Auton", weapon="Grenade").hit == GRENADE


def test_bands_meet_exactly_where_the_odds_change():
    def bands(**terms):
        found = Matchup(library(), SOLDIER, "Auton", **terms).bands()
        return [(band.nearest, band.farthest, band.attack.hit) for band in found]

    assert bands() == [(0, 1200, F(1, 2)), (1201, 2400, F(1, 3))]
    assert bands(aimed=True) == [(0, 2400, F(2, 3))]
    assert bands(weapon="Grenade") == [(0, 800, GRENADE)]


class Lobbed(Effect):
    name, rule = "Lobbed", "SK-SHOOT-range"

    def forbids(self, clash, target):
        return "It is too near." if gap(clash.attacker, target) < 300 else None


def test_ranges_that_a_rule_forbids_are_a_band_of_their_own(tmp_path, monkeypatch):
    monkeypatch.setitem(EFFECTS, "Lobbed", Lobbed)
    (tmp_path / "ogre.toml").write_text(OGRE.replace('"Burst", "D6 Hits"', '"Lobbed"'))
    matchup = Matchup(library([tmp_path]), "Ogre", SOLDIER, weapon="Cannon")
    near, short, long = matchup.bands()

    assert [span(each) for each in (near, short, long)] == ['under 3"', '3" to 5"', 'over 5" to 10"']
    assert "too near" in near.attack
    assert (short.attack.hit, long.attack.hit, matchup.at().distance) == (F(1, 2), F(1, 3), 300)


def test_a_mortar_has_no_odds_inside_its_least_range():
    """SK-OWN-team-mortar"""
    with pytest.raises(BadInput, match="cannot be used"):
        duel(library(), "Mortar Team", "Auton", distance=1799)
    assert duel(library(), "Mortar Team", "Auton").distance == 1800
