import re
from pathlib import Path

import pytest

from timescoop.engine.bots import RandomBot, bot_stream, play_out
from timescoop.engine.dice import SeededDice
from timescoop.engine.errors import BadInput
from timescoop.engine.match import Match
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.game import SKIRMISH

MANUAL = (Path(__file__).parents[2] / "docs" / "content.md").read_text("utf-8")
YARD = re.search(r"```toml\n(.*?)```", MANUAL, re.S)[1]
WOODS = "[[2, 10], [6, 10], [6, 14], [2, 14]]"
WALL = "[[10, 12], [14, 12]]"
ROBOT = '{ model = "Yard Robot" }'


@pytest.fixture
def yard(tmp_path):
    """The manual's example, with one change."""

    def yard(old="", new=""):
        assert old in YARD
        path = tmp_path / "yard.toml"
        path.write_text(YARD.replace(old, new, 1), "utf-8")
        return path

    return yard


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("", ""),
        ("hits = 2", "hits = 20"),
        ("move = 4", "move = 0"),
        ('"Burst"', '"Blast (99)", "Scatter"'),
        ('"Burst"', '"Burst", "D6 Hits"'),
        ('"Leader (1)"', '"Luck (99)"'),
        (WALL, "[[10, 12], [14, 12], [10, 12]]"),
        (WOODS, "[[2, 10], [2.01, 10], [2, 10.01]]"),
        (WOODS, "[[2, 10], [3, 10], [3, 12], [5, 12], [5, 10], [6, 10], [6, 14], [2, 14]]"),
    ],
)
def test_odd_but_sound_content_plays_to_a_result(yard, old, new):
    match = Match(SKIRMISH, SKIRMISH.start(SKIRMISH.prepare({"scenario": "yard"}, [yard(old, new)])), SeededDice(1))
    events = play_out(match, {seat: RandomBot(bot_stream(1, seat)) for seat in ("heroes", "monsters")})
    assert match.result
    assert "fallback" not in {event.rule for event in events}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("range = 10", "range = '10\"'"),
        ("hit = 4", 'hit = "4+"'),
        ('"monster"', '" Monster."'),
        ('"blade"', '"\uff42lade"'),
        (WOODS, "[[2, 10], [6, 10], [6, 14], [2, 14], [2, 10]]"),
        (WALL, "[[10, 12], [10, 12], [14, 12]]"),
    ],
)
def test_other_ways_to_write_a_thing_mean_the_same(yard, old, new):
    clean, other = library([yard()]), library([yard(old, new)])
    assert other.setup(other.scenario("yard")) == clean.setup(clean.scenario("yard"))


@pytest.mark.parametrize(
    ("old", "new", "place", "cause"),
    [
        (WOODS, "[[2, 2], [4, 4], [6, 6]]", "areas no. 1", "lie on one line"),
        (WOODS, "[[2, 2], [4, 4], [2, 2]]", "areas no. 1", "lie on one line"),
        (WOODS, "[[2, 10], [6, 14], [6, 10], [2, 14]]", "areas no. 1", "crosses"),
        (WOODS, "[[2, 2]]", "areas no. 1", "the least is 3"),
        (WALL, "[[10, 12], [10.001, 12]]", "barriers no. 1", "points are the same"),
        (WALL, "[[10, 12], [30, 12]]", "barriers no. 1", "[30, 12] is off the 24 by 24 table"),
        (WALL, "[[10, 12], [3, -1]]", "points no. 2, part 2", "greater than or equal to 0"),
        ("[24, 4], [0, 4]", "[24, 40], [0, 4]", "sides 'UNIT' > zone", "is off the"),
        ("[19, 10]", "[19, 11]", "'Hut'", "does not fit on a wall"),
        ("hits = 2", "hits = 30", "models 'Yard Robot' > hits", "20"),
        ('"Claw"', '"zap gun"', "models 'Yard Robot'", "two of its weapons"),
        ('{ name = "Zap Gun" }', '{ name = "Laser" }', "models 'Yard Robot'", "not a stock weapon"),
        ('kind = "blade"', 'optional = true, instead_of = "Zap Gn"', "models 'Yard Robot'", "Did you mean 'Zap Gun'"),
        ("Mechanoid", "Mechanod", "models 'Yard Robot'", "Did you mean 'Mechanoid'"),
        ("Leader (1)", "Leader", "models 'Yard Robot'", "needs a number"),
        ("Burst", "Blast (100)", "weapons 'Zap Gun'", "up to 99"),
        ("Burst", "Blast (2.5)", "weapons 'Zap Gun'", "whole"),
        ("Burst", "Burst (5)", "weapons 'Zap Gun'", "takes no number"),
        (
            "[scenario]",
            '[[options]]\nname = "Kit"\nweapons = ["Rifel"]\n[scenario]',
            "options 'Kit'",
            "not a stock weapon",
        ),
        ("count = 3", "count = 5000", "forces no. 1 > count", "300"),
        ("count = 3", "count = 300", "scenario", "too many models"),
        (ROBOT, '{ model = "Yard Robt" }', "sides 'Robots' > forces no. 1", "Did you mean 'Yard Robot'"),
        (ROBOT, f'{ROBOT}, {{ model = "Liz" }}', "'Robots'", "mixes heroes and monsters"),
        (ROBOT, '{ model = "Auton", count = 2 }, { model = "Auton", name = "Auton 1" }', "'Auton 1'", "two models"),
        ('name = "Yard Robot"', 'name = "auton"', "'auton'", "already built in"),
        ('id = "yard"', 'id = "Swarm Leader"', "'swarm-leader'", "another id"),
    ],
)
def test_unsound_content_is_refused_with_its_file_place_and_cause(yard, old, new, place, cause):
    with pytest.raises(BadInput, match=r"yard\.toml cannot be used") as refusal:
        library([yard(old, new)])
    assert place in str(refusal.value)
    assert cause in str(refusal.value)


SOLDIERS = '{ model = "UNIT Soldier", count = 3, weapons = ["Grenade"] }'


@pytest.mark.parametrize(
    ("force", "cause"),
    [
        ('{ model = "Liz" }, { model = "Auton" }', "mixes heroes and monsters"),
        ('{ model = "Doctor" }, { model = "The Doctor" }', "'The Doctor' is unique"),
        (", ".join(f'{{ model = "{name}" }}' for name in ("Doctor", "Liz", "Adric", "Nyssa", "Barbara")), "3 at most"),
        ('{ model = "UNIT Soldier", weapons = ["Rifle", "SMG"] }', "can carry only one of the Rifle"),
    ],
)
def test_a_force_that_the_book_forbids_is_refused(yard, force, cause):
    """SK-SETUP-factions, SK-SETUP-unique, SK-OWN-doctor-companions, SK-OWN-unit-arms"""
    with pytest.raises(BadInput, match=cause):
        library([yard(SOLDIERS, force)])


def test_a_scenario_sets_its_forces_and_its_list_overrides_the_grenade_ratio(yard):
    """SK-SETUP-forces, SK-OWN-unit-arms, SK-CAST-RULING-3"""
    state = SKIRMISH.start(SKIRMISH.prepare({"scenario": "yard"}, [yard()]))

    carried = [[gun.name for gun in model.card.guns] for model in state.models.values()]
    assert carried == [["Rifle", "Grenade"]] * 3 + [["Zap Gun"]]


def test_a_profile_completes_its_weapons_from_the_stock():
    grenade = next(weapon for weapon in library().model("unit soldier")[1].weapons if weapon.name == "Grenade")
    assert (grenade.range, grenade.hit, grenade.strength) == (8, 4, 4)


def test_a_variant_keeps_its_name_and_an_alias_does_not(yard):
    on_offer = library([yard('race = "Robot"', 'aliases = ["YardRobot", "Bot"]\nvariants = ["Z-1"]')])
    assert [on_offer.model(name)[0] for name in ("bot", "z1", "yardrobot")] == ["Yard Robot", "Z-1", "Yard Robot"]


def test_a_file_named_twice_counts_once(yard, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = yard()
    assert library([path, Path(), Path("yard.toml")]).scenario_in(path).id == "yard"


def test_a_title_never_hides_another_scenario(yard):
    assert library([yard("The Yard", "Swarm Leader")]).scenario("swarm-leader").id == "swarm-leader"
    with pytest.raises(BadInput, match="Use an id: swarm-leader, yard"):
        library([yard("The Yard", "Locate Swarm Leader!")]).scenario("locate swarm leader")


def test_a_user_s_content_is_checked_once_and_again_when_it_is_edited(tmp_path):
    file = tmp_path / "own.toml"
    written = '[[weapons]]\nname = "Pea shooter"\nrange = 6\nhit = {}\nstr = 1\n'
    file.write_text(written.format(4))
    first = library([tmp_path])
    assert library([tmp_path]) is first

    file.write_text(written.format(5))
    assert library([tmp_path]).weapons["Pea shooter"].hit == 5
    assert first.weapons["Pea shooter"].hit == 4


def test_a_weapon_that_lies_about_brings_the_models_that_it_may_make(yard):
    """SK-OWN-varga-poison: the third fit makes the victim a Varga Plant, so the game must hold that profile."""
    thorn = 'weapon = { name = "Thorn", range = "melee", hit = 4, str = "none", effects = ["Poisons"] }'
    item = f'name = "The Yard"\nitems = [{{ name = "Thorn", kind = "weapon", at = [12, 6], {thorn} }}]'
    state = SKIRMISH.start(SKIRMISH.prepare({"scenario": "yard"}, [yard('name = "The Yard"', item)]))
    assert state.battle.card("Varga Plant").has("Varga Thorns")


def test_a_variants_option_may_name_a_stock_weapon(yard):
    variant = '[[variants]]\nname = "Poacher"\nof = "Civilian"\noptions = [{ name = "Armed", weapons = ["Rifle"] }]\n'
    (armed,) = library([yard("[scenario]", f"{variant}[scenario]")]).model("Poacher")[1].options
    assert armed.weapons[0].range == 24


def test_plus_takes_no_stat_past_its_limit(yard):
    giant = '[[variants]]\nname = "Giant"\nof = "Auton"\nplus = { hits = 30, def = 30, agi = -30 }\n'
    path = yard(ROBOT, '{ model = "Giant" }')
    path.write_text(giant + path.read_text("utf-8"), "utf-8")
    profile = SKIRMISH.start(SKIRMISH.prepare({"scenario": "yard"}, [path])).models["giant"].card.profile
    assert (profile.hits, profile.defence, profile.agility) == (20, 30, 0)
