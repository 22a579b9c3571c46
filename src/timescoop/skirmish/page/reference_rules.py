"""The rules by topic, with titles. Both come from ids and plug-ins' names, so a new rule needs no entry here."""

import re
from collections import defaultdict
from typing import NamedTuple

from timescoop.engine.names import capital, key, slug
from timescoop.engine.shown import Shown
from timescoop.skirmish.catalogue.house_rules import HOUSE_RULES
from timescoop.skirmish.plugins.registry import ABILITIES, EFFECTS
from timescoop.skirmish.rulebook import summaries

# In the order of learning the game. Any other code is its own title, and follows these.
_TOPICS = {
    "STAT": "Profiles",
    "SETUP": "Setting up",
    "TURN": "The turn",
    "ACTION": "Actions",
    "MOVE": "Movement",
    "TERRAIN": "Terrain",
    "FALL": "Falling",
    "SIGHT": "Line of sight",
    "SHOOT": "Shooting",
    "DAMAGE": "Damage",
    "MELEE": "Melee",
    "TEST": "Stat tests",
    "MORALE": "Morale",
    "STATUS": "Conditions",
    "WEAPON": "Weapon effects",
    "ABILITY": "Abilities",
    "INVENT": "Inventions",
    "VEHICLE": "Vehicles",
    "BLOCK": "Blocking",
    "BUILDING": "Buildings",
    "CAPTURE": "Capture",
    "FIRE": "Fire",
    "VP": "Victory points",
    "OWN": "Models' own rules",
    "SCEN": "Scenarios",
    "house": "House rules",
    "RULING": "Our rulings",
    "CAST-RULING": "Our rulings on the cast",
}
# The ids of these begin with the model or scenario that they belong to.
_OWNED = ("OWN", "SCEN")
# These are looked up by name, and their titles stand alone.
_NAMED = ("ABILITY", "WEAPON", "house")
_WORDS = {word.lower(): word for word in ("Def", "Str", "Agi", "Int", "Luck", "TARDIS", "VP", "Dalek")}


class RuleEntry(Shown):
    """`family` is shared by the rules that are parts of one."""

    id: str
    title: str
    summary: str
    family: str


class RuleTopic(Shown):
    id: str
    title: str
    rules: list[RuleEntry]


class _Parts(NamedTuple):
    code: str
    words: list[str]


def topics() -> list[RuleTopic]:
    texts = {f"house-{rule.id}": rule.text for rule in HOUSE_RULES.values()} | summaries()
    names, grouped = _names(), defaultdict[str, list[RuleEntry]](list, {code: [] for code in _TOPICS})
    for id, summary in texts.items():
        code, words = parts = _parts(id)
        entry = RuleEntry(id=id, title=_title(parts, names.get(id)), summary=summary, family=f"{code}-{words[0]}")
        grouped[code].append(entry)
    titled = ((_topic(code), _ordered(code, rules)) for code, rules in grouped.items())
    return [RuleTopic(id=slug(title), title=title, rules=rules) for title, rules in titled if rules]


def _names() -> dict[str, str]:
    """What cards and the set-up screen call each rule. Of two plug-ins for one rule, the first names it."""
    names = {f"house-{rule.id}": rule.name for rule in HOUSE_RULES.values()}
    for known in (ABILITIES, EFFECTS):
        for name, kind in known.items():
            names.setdefault(kind.rule, name)
    return names


def _parts(id: str) -> _Parts:
    found = re.fullmatch(r"SK-([A-Z]+(?:-[A-Z]+)*)-(.+)", id)
    code, rest = found.groups() if found else id.split("-", 1)
    return _Parts(code, rest.split("-"))


def _title(parts: _Parts, name: str | None) -> str:
    code, words = parts.code, [_WORDS.get(word, word) for word in parts.words]
    if words[0].isdecimal():
        return f"{capital(code.lower().replace('-', ' '))} {words[0]}"
    if code in _OWNED and len(words) > 1 and key(words[0]) not in key(name or ""):
        return f"{capital(words[0].replace('unit', 'UNIT'))}: {name or ' '.join(words[1:])}"
    if name or code in (*_NAMED, *_OWNED):
        return name or capital(" ".join(words))
    return f"{_topic(code)}: {' '.join(words)}"


def _topic(code: str) -> str:
    return _TOPICS.get(code, capital(code.lower()))


def _ordered(code: str, rules: list[RuleEntry]) -> list[RuleEntry]:
    """A procedure keeps the order that it is written in. What is looked up by name or number is sorted."""
    if code.endswith("RULING"):
        return sorted(rules, key=lambda rule: (len(rule.id), rule.id))
    if code in _OWNED:
        return sorted(rules, key=lambda rule: rule.family)
    return sorted(rules, key=lambda rule: rule.title) if code in _NAMED else rules
