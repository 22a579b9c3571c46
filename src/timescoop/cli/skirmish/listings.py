"""The models, weapons, vehicles, abilities and scenarios on offer."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from timescoop.cli.output import print_json, print_paragraph, print_table, say
from timescoop.engine.content_files import Sources
from timescoop.engine.errors import BadInput
from timescoop.engine.names import slug
from timescoop.skirmish.board.measure import INCH
from timescoop.skirmish.catalogue import choices
from timescoop.skirmish.catalogue.house_rules import HOUSE_RULES
from timescoop.skirmish.catalogue.library import Library, flags, library
from timescoop.skirmish.free.schema import FREE_BATTLE
from timescoop.skirmish.page.reference import stock_era
from timescoop.skirmish.plugins.registry import ABILITIES, EFFECTS
from timescoop.skirmish.position.cards import Card, Weapon, weapon_from
from timescoop.skirmish.rulebook import summaries
from timescoop.skirmish.schema.cast import ProfileSpec, WeaponSpec
from timescoop.skirmish.schema.scenario import ScenarioSpec

Row = dict[str, Any]
_STATS = ("move", "def", "hits", "str", "agi", "int", "morale")


def models(content: Sources, *, as_json: bool) -> None:
    cast = sorted(dict(library(content).models.values()).items(), key=lambda each: each[1].group)
    rows = [_model(name, profile) for name, profile in cast]
    if as_json:
        print_json(rows)
        return
    for row in rows:
        _print_card(row, f"{row['faction']}{', as ' + row['variant_of'] if row['variant_of'] else ''}", _STATS)


def points(content: Sources, named: Sequence[str], *, as_json: bool) -> None:
    from timescoop.skirmish.free import forces
    from timescoop.skirmish.free.schema import Squad
    from timescoop.skirmish.points.prices import OURS, tariff

    on_offer = library(content)
    squads = [squad for each in named for squad in forces.read_roster(on_offer, each)]
    if named and not squads:
        raise BadInput("No model is named.", "Name one, or leave the names out for them all.")
    squads = squads or [Squad(model=name) for name in dict((on_offer.models | on_offer.vehicles).values())]
    costs = [(forces.write_roster([each]), tariff().total(forces.cards_of(on_offer, [each]))) for each in squads]
    if as_json:
        print_json([{"name": name, "points": cost} for name, cost in costs])
        return
    total = [("Total", sum(cost for _, cost in costs))] if named and len(costs) > 1 else []
    print_table(("Model", "Points"), [*costs, *total], numbers=[1])
    say()
    print_paragraph(OURS)


def vehicles(content: Sources, *, as_json: bool) -> None:
    rows = [_vehicle(name, profile) for name, profile in dict(library(content).vehicles.values()).items()]
    if as_json:
        print_json(rows)
        return
    for row in rows:
        shown = row | {"armour": f"{row['armour']}+" if row["armour"] else "none"}
        _print_card(shown, row["type"], ("speed", "capacity", "def", "armour", "hits"))


def weapons(content: Sources, *, as_json: bool) -> None:
    rows = [_stock(spec) for spec in library(content).weapons.values()]
    if as_json:
        print_json(rows)
        return
    print_table(
        ("Weapon", "Range", "Hit", "Str", "Kind", "Era", "Effects"),
        [
            (
                row["name"],
                _reach(row),
                f"{row['hit']}+",
                _strength(row),
                row["kind"],
                row["era"],
                ", ".join(row["effects"]),
            )
            for row in rows
        ],
        numbers=(1, 2, 3),
    )


def abilities(*, as_json: bool) -> None:
    rows: list[Row] = [
        {"id": slug(name), "name": name, "kind": kind, "rated": each.rated, "rule": each.rule}
        | {"summary": summaries()[each.rule]}
        for kind, known in (("ability", ABILITIES), ("effect", EFFECTS))
        for name, each in sorted(known.items())
    ]
    if as_json:
        print_json(rows)
        return
    for kind, heading in (("ability", "Ability"), ("effect", "Weapon effect")):
        listed = [(row["name"] + " (N)" * row["rated"], row["summary"]) for row in rows if row["kind"] == kind]
        print_table((heading, "What it does"), listed)
        say()


def scenarios(content: Sources, *, as_json: bool) -> None:
    on_offer = library(content)
    rows = [_scenario(on_offer, each) for each in on_offer.scenarios.values()]
    if as_json:
        print_json(rows)
        return
    print_table(
        ("Scenario", "Title", "Setting", "Recommended house rules"),
        [(row["id"], row["name"], row["setting"], ", ".join(row["house_rules"])) for row in rows]
        + [(FREE_BATTLE, "Free battle", "Any forces, given with --side", "")],
    )
    offered = [
        (row["id"], each["id"], _counted(each["default"]), ", ".join(each["picks"]))
        for row in rows
        for each in row["choices"]
    ]
    if offered:
        say()
        print_table(("Scenario", "Choice", "Default", "Picks"), offered)
    say()
    print_table(
        ("House rule", "From", "What it does"),
        [(rule.id, "us" if rule.ours else rule.ruling or "the book", rule.text) for rule in HOUSE_RULES.values()],
    )
    say()
    print_table(("Flag", "What it means"), list(flags().items()))


def _scenario(on_offer: Library, scenario: ScenarioSpec) -> Row:
    setup = on_offer.setup(scenario)
    return {
        "id": scenario.id,
        "name": scenario.name,
        "setting": scenario.setting,
        "house_rules": setup.house_rules,
        "sides": [side.id for side in scenario.sides],
        "choices": [
            {"id": each.id, "label": each.label, "default": setup.choices[each.id]}
            | {"picks": list(choices.picks(each, on_offer.models))}
            for _, _, each in choices.offered(scenario)
        ],
    }


def _counted(labels: Sequence[str]) -> str:
    return ", ".join(label + f" x{count}" * (count > 1) for label, count in Counter(labels).items()) or "none"


def _print_card(row: Row, kind: str, stats: Sequence[str]) -> None:
    say(row["name"], "bold", end="")
    say(f"  ({kind})", "dim")
    say("  " + "  ".join(f"{stat.title()} {row[stat]}" for stat in stats))
    for weapon in row["weapons"]:
        say(f"  {weapon['name']}{' (optional)' * weapon['optional']}: {_figures(weapon)}")
    if row["abilities"]:
        print_paragraph("  " + ", ".join(row["abilities"]), "cyan")
    if row["options"]:
        say(f"  Options: {', '.join(row['options'])}")
    say()


def _model(name: str, profile: ProfileSpec) -> Row:
    written = profile.model_dump(by_alias=True)
    return {
        "id": slug(name),
        "name": name,
        "faction": profile.faction,
        "unique": profile.unique,
        "variant_of": None if name == profile.name else profile.name,
        **{stat: written[stat] for stat in _STATS},
        **_equipment(profile),
    }


def _vehicle(name: str, profile: ProfileSpec) -> Row:
    chassis = profile.vehicle
    assert chassis
    return {
        "id": slug(name),
        "name": name,
        "type": chassis.kind,
        "speed": profile.move,
        "capacity": chassis.capacity,
        "def": profile.defence,
        "armour": chassis.armour or None,
        "hits": profile.hits,
        **_equipment(profile),
    }


def _equipment(profile: ProfileSpec) -> Row:
    return {
        "abilities": [ability.label for ability in Card(profile, ()).abilities],
        "weapons": [_carried(weapon_from(spec, profile.strength), spec) for spec in profile.weapons],
        "options": [option.name for option in profile.options],
    }


def _carried(weapon: Weapon, spec: WeaponSpec) -> Row:
    return {
        "name": weapon.name,
        "range": "melee" if weapon.range is None else "placed" if weapon.placed else _plain(weapon.range / INCH),
        "hit": weapon.hit,
        "str": weapon.strength,
        "effects": [effect.label for effect in weapon.effects],
        "optional": spec.optional,
    }


def _stock(spec: WeaponSpec) -> Row:
    return {
        "id": slug(spec.name),
        "name": spec.name,
        "range": _plain(spec.range) if isinstance(spec.range, float) else spec.range,
        "hit": spec.hit,
        "str": None if spec.strength == "none" else spec.strength,
        "kind": spec.kind or "energy",
        "era": stock_era(spec),
        "effects": list(spec.effects or ()),
    }


def _plain(number: float) -> float:
    return int(number) if number.is_integer() else number


def _reach(weapon: Row) -> str:
    return weapon["range"] if isinstance(weapon["range"], str) else f'{weapon["range"]}"'


def _strength(weapon: Row) -> str:
    return "none" if weapon["str"] is None else str(weapon["str"])


def _figures(weapon: Row) -> str:
    return ", ".join([_reach(weapon), f"hits on {weapon['hit']}+", f"Str {_strength(weapon)}", *weapon["effects"]])
