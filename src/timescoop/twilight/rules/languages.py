"""Talking, knowing a language by its sound, and passing as one of its speakers. Each gives the ways to try."""

from collections.abc import Iterator
from dataclasses import dataclass

from timescoop.engine.errors import BadInput
from timescoop.twilight.notation.difficulty import AVERAGE, DIFFICULT, EASY
from timescoop.twilight.notation.job import Joined, Named, Number, Way
from timescoop.twilight.rules.levels import Levels
from timescoop.twilight.sheet import NATIVE_LEVEL, Sheet
from timescoop.twilight.skills import LANGUAGE, Language, branch


@dataclass(frozen=True, slots=True)
class Route:
    """A way to try, under its rule. `opposed` is the level of someone who stands in the way."""

    way: Way
    rule: str
    opposed: Number | None = None


def _skill(language: Language) -> Named:
    return Named(branch(LANGUAGE, language.name))


def _spoken(levels: Levels, meant: Language | None) -> list[Language]:
    def speaks(each: Language) -> bool:
        return bool(levels.own(_skill(each).name) if each == meant else levels.sheet.skills.get(_skill(each).name))

    return list(filter(speaks, levels.book.languages.values()))


def _share_a_group(one: Language, other: Language) -> bool:
    return one.group is not None and one.group == other.group


def _need(language: Language | None) -> Language:
    if language is None:
        raise BadInput("No language is named.", "Name one, such as Polish.")
    return language


def talk(levels: Levels, language: Language | None, listener: Sheet | int | None) -> Iterator[Route]:
    """TW-RULING-17. A listener who is not given is a native speaker.

    With a character to listen, any of their languages may serve, so long as one of the two uses that which is named.
    """
    if isinstance(listener, Sheet):
        heard = {each: listener.skills.get(_skill(each).name, 0) for each in levels.book.languages.values()}
    else:
        heard = {_need(language): NATIVE_LEVEL if listener is None else listener}
    for mine in _spoken(levels, language):
        for theirs, level in heard.items():
            if not level or language not in (None, mine, theirs):
                continue
            both = Joined("and", (_skill(mine), Number(level, f"the listener's {theirs.name}")))
            if mine == theirs:
                yield Route(Way(AVERAGE, both), "TW-LANG-shared")
            elif _share_a_group(mine, theirs):
                yield Route(Way(DIFFICULT, both), "TW-LANG-group")


def identify(levels: Levels, language: Language | None, listener: Sheet | int | None) -> Iterator[Route]:
    heard = _need(language)
    for mine in _spoken(levels, heard):
        if mine == heard:
            yield Route(Way(EASY, _skill(mine)), "TW-LANG-identify-known")
        elif _share_a_group(mine, heard):
            yield Route(Way(AVERAGE, _skill(mine)), "TW-LANG-identify-group")
        elif mine.family is not None and mine.family == heard.family:
            yield Route(Way(DIFFICULT, _skill(mine)), "TW-LANG-identify-family")


def disguise(levels: Levels, language: Language | None, listener: Sheet | int | None) -> Iterator[Route]:
    """A listener who is not given is a native speaker, and a bare number is the level of one who is not."""
    spoken = _need(language)
    assets = Named("Disguise"), _skill(spoken)
    if listener is None or (isinstance(listener, Sheet) and spoken.name in listener.native):
        yield Route(Way(DIFFICULT, Joined("and", assets)), "TW-DISGUISE-native")
    elif level := listener.skills.get(assets[1].name, 0) if isinstance(listener, Sheet) else listener:
        # TW-RULING-16
        yield Route(Way(AVERAGE, Joined("and", assets)), "TW-DISGUISE-non-native", Number(level, "the listener's"))
    else:
        yield Route(Way(EASY, Joined("or", assets)), "TW-DISGUISE-non-speaker")
