"""A sweep of all content: whatever it names has code behind it, and the odds shown for it are those of play."""

import inspect
import re
from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import get_args

import pytest

from tests.skirmish.fights import SPARES, club, frozen, gun, hero, locked, monster
from tests.skirmish.scene import WEST, Scene, model
from timescoop import skirmish
from timescoop.engine.odds import odds_of
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.forecasts import chances
from timescoop.skirmish.plugins.plugin import Ability, Effect, Plugin
from timescoop.skirmish.plugins.registry import ABILITIES, EFFECTS, plugin
from timescoop.skirmish.position.cards import Card
from timescoop.skirmish.position.frames import When
from timescoop.skirmish.rules import firing, melee, shooting, wounds
from timescoop.skirmish.rules.clash import attack_die, parts

SOURCE = "\n".join(path.read_text("utf-8") for path in Path(skirmish.__file__).parent.rglob("*.py"))
HOOKS = (Path(__file__).parents[2] / "docs" / "hooks.md").read_text("utf-8")
PROFILES = {profile.name: profile for _, profile in library().models.values()}
LABELS = {"name", "rule", "rated", "may_be_rated", "needs", "flags"}


def named_in_content():
    shelf = library()
    profiles = [*PROFILES.values(), *(profile for _, profile in shelf.vehicles.values())]
    profiles += [option.applied_to(each) for each in profiles for option in each.options]
    profiles += [option.applied_to(PROFILES["Civilian"]) for option in shelf.options.values()]
    cards = [Card(each, each.weapons) for each in profiles] + [Card(PROFILES["Civilian"], list(shelf.weapons.values()))]
    weapons = [weapon for card in cards for weapon in card.weapons]
    return {type(each) for holder in (*(c.abilities for c in cards), *(w.effects for w in weapons)) for each in holder}


def does_something(kind, source):
    """It overrides a hook, or is a tag that some other rule asks for."""
    own = {name for base in kind.__mro__ if base not in (Ability, Effect, Plugin, object) for name in vars(base)}
    if (own - LABELS) & {name for base in (Ability, Effect) for name in dir(base) if not name.startswith("_")}:
        return True
    return bool(re.search(rf'(?:has|rating)\((?:"{re.escape(kind.name)}"|(?:\w+\.)?{kind.__name__}\.name)\)', source))


def test_every_ability_and_effect_in_content_has_code_behind_it():
    named = named_in_content()
    assert len(named) > 100
    asked_by_constant = {"Holds Captives": "rating(HOLDS)"}
    source = SOURCE + "".join(f'has("{name}")' for name, use in asked_by_constant.items() if use in SOURCE)
    assert sorted(kind.name for kind in named if not does_something(kind, source)) == []


def test_every_ability_of_the_book_can_be_fielded():
    """No profile in the book is Psychic or a Flyer, so options make them so."""
    general = {name for name, kind in ABILITIES.items() if kind.rule.startswith("SK-ABILITY-")}
    shelf = library()
    fielded = [*PROFILES.values(), *(each.applied_to(PROFILES["Civilian"]) for each in shelf.options.values())]
    fielded += [profile for _, profile in shelf.vehicles.values()]
    assert general - {ability.name for each in fielded for ability in Card(each, ()).abilities} == set()


def test_the_sweep_would_catch_a_mere_label():
    class Dazzling(Ability):
        name, rule = "Dazzling", "SK-ABILITY-alien"

    assert not does_something(Dazzling, SOURCE)


def test_every_hook_is_called_and_has_its_place_in_the_manual():
    hooks = {
        name for base in (Plugin, Effect, Ability) for name, each in vars(base).items() if inspect.isfunction(each)
    }
    hooks.remove("__init__")
    assert [name for name in sorted(hooks) if not re.search(rf"\.{name}\(", SOURCE)] == []
    assert [name for name in sorted(hooks) if f"`{name}`" not in HOOKS] == []
    assert [when for when in get_args(When) if f'"{when}"' not in HOOKS] == []


def test_the_core_names_no_model():
    core = [
        path
        for folder in ("rules", "bots", "board", "page", "script")
        for path in (Path(skirmish.__file__).parent / folder).rglob("*.py")
    ]
    # The reference only spells names.
    core = [path for path in core if not path.name.startswith("reference")]
    quoted = {text for path in core for text in re.findall(r'"([^"\n]+)"', path.read_text("utf-8"))}
    assert quoted & ({*library().models, *library().scenarios} - {*ABILITIES, *EFFECTS}) == set()


def played_out(scene, attack):
    """The chances that the victim is removed or stunned, from carrying the attack out down every branch."""

    def start():
        state = scene.state.copy()
        yield from attack(state)
        after = state.models["b"]
        return after.hits == 0, after.stunned and after.hits > 0

    return odds_of(start)


def foreseen(prospect):
    found = defaultdict(Fraction)
    for harm, share in prospect.harm.items():
        if share:
            found[harm.hits == 0, harm.stunned and harm.hits > 0] += share
    return found


def duel(attacker, target, weapons=(), gap=5):
    """Both are their own side's, whatever their faction, and neither is in disguise."""
    ours = model(
        "a", attacker, 10, 20, side="monsters", weapons=weapons, changes={"faction": "monster"}, disguised=False
    )
    theirs = model("b", target, 10, 20, WEST, side="heroes", changes={"faction": "hero"}, disguised=False)

    def prepare(state):
        one, other = state.models["a"], state.models["b"]
        state.edit("b", at=(one.at[0] + one.radius + other.radius + gap * 100, one.at[1]))
        frozen(state)
        if not gap:
            locked(("a", "b"))(state)

    return Scene(
        ours,
        theirs,
        *SPARES,
        acting="monsters",
        prepare=prepare,
    )


def agrees(scene, weapon):
    """None if the attack is forbidden."""
    me, foe = scene["a"], scene["b"]
    if shooting.barred(scene.state, me, weapon, foe):
        return None
    if weapon.range is None:
        clash = melee.clash_of(scene.state, me, weapon, melee.blow_at(scene.state, me, foe, weapon))
    else:
        clash = shooting.line_up(scene.state, me, weapon, foe)

    def attack(state):
        played = replace(clash, state=state)
        if not (yield from wounds.declare(played, foe)):
            return
        for part in parts(played, foe):
            if state.models["b"].playing:
                yield from (wounds.attack if part.melee else firing.fire)(part, state.models["b"])

    return foreseen(chances.prospects(clash, foe)[0]) == played_out(scene, attack)


@pytest.mark.parametrize("name", PROFILES)
def test_the_odds_shown_are_those_of_play_for_every_model_attacking_and_attacked(name):
    profile, checked = PROFILES[name], []
    for spec in profile.weapons:
        gap = 0 if spec.range == "melee" else 4
        scene = duel(name, hero("Target", hits=2), [spec.name] * spec.optional, gap)
        modes = [each for each in scene["a"].card.weapons if each.name.startswith(spec.name)]
        # A scatter has 2,160 branches or more, and a die of attacks is the melee's to roll.
        simple = [each for each in modes if not (each.scatters or each.placed or (attack_die(scene["a"]) and not gap))]
        checked += [agrees(scene, each) for each in simple]
    for weapon in (gun(kind="bullet", str=5), club(str=5)):
        scene = duel(monster("Attacker", weapons=[weapon]), name, gap=0 if weapon["range"] == "melee" else 4)
        checked.append(agrees(scene, scene["a"].card.weapons[0]))
    assert True in checked
    assert False not in checked


def test_the_manuals_new_ability_passes_the_manuals_test(monkeypatch):
    ability, its_test = re.findall(r"```python\n(.*?)```", HOOKS, re.S)
    # Set and then deleted, so that it is taken out again afterwards.
    monkeypatch.setitem(ABILITIES, "Sapper", None)
    del ABILITIES["Sapper"]
    names = {}
    exec(ability, names)
    exec(its_test, names)
    names["test_a_sapper_who_digs_in_is_harder_to_shoot"]()


@pytest.mark.parametrize(("hook", "complaint"), [("to_be_shot", "Did you mean 'to_be_hit'"), ("react", "'watches'")])
def test_a_hook_that_could_never_fire_is_refused(hook, complaint):
    with pytest.raises(TypeError, match=complaint):
        plugin(type("Dodgy", (Ability,), {"name": "Dodgy", hook: lambda *args: None}))
