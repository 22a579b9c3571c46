"""All that the editors may choose from."""

from collections.abc import Mapping

from timescoop.engine.game import Json
from timescoop.engine.shown import Shown
from timescoop.skirmish.catalogue.house_rules import HOUSE_RULES
from timescoop.skirmish.catalogue.library import Library
from timescoop.skirmish.editor.missions import missions
from timescoop.skirmish.page.armoury import Armoury, armoury
from timescoop.skirmish.plugins.plugin import Plugin
from timescoop.skirmish.plugins.registry import ABILITIES, EFFECTS
from timescoop.skirmish.rulebook import summaries


class Term(Shown):
    """One that is `rated` is written with a number."""

    id: str
    name: str
    about: str = ""
    rated: bool = False


class Kit(Shown):
    """`form` is the JSON Schema that the forms are made from. `terms` has the choices for each of its "x-names"."""

    form: Json
    armoury: Armoury
    terms: dict[str, list[Term]]


def kit(library: Library, form: Json) -> Kit:
    stores = armoury(library)
    terms = {
        "mission": [Term(id=id, name=each["name"], about=each["about"]) for id, each in missions().items()],
        "scenario": [Term(id=id, name=each.name) for id, each in library.scenarios.items()],
        "model": [Term(id=each.name, name=each.name) for each in stores.recruits],
        "vehicle": [Term(id=name, name=name) for name in dict(library.vehicles.values())],
        "weapon": [Term(id=name, name=name) for name in library.weapons],
        "ability": _plugins(ABILITIES),
        "effect": _plugins(EFFECTS),
        "flag": [Term(id=id, name=id.replace("-", " ").capitalize(), about=text) for id, text in stores.flags.items()],
        "house_rule": [Term(id=id, name=each.name, about=each.text) for id, each in HOUSE_RULES.items()],
    }
    return Kit(form=form, armoury=stores, terms=terms)


def _plugins(known: Mapping[str, type[Plugin]]) -> list[Term]:
    return [
        Term(id=name, name=name, about=summaries()[each.rule], rated=each.rated) for name, each in sorted(known.items())
    ]
