"""Make a pack of some content, with all the rest of the user's own that it needs."""

from collections.abc import Sequence
from itertools import count
from unicodedata import normalize

from timescoop.engine.content import value_at
from timescoop.engine.content_files import BadFile, TomlFile, all_opened
from timescoop.engine.errors import BadInput
from timescoop.engine.loading import filing
from timescoop.engine.names import key, printable, slug
from timescoop.workshop.checking import check, game_of, holdings
from timescoop.workshop.pack_file import Pack
from timescoop.workshop.works import Stock, Work


def title_of(file: TomlFile | None) -> str:
    held = holdings(file) if file else []
    return printable(" ".join(held[0].title.split()))[:80] if held and held[0].title.strip() else "Untitled"


def file_of(work: Work) -> TomlFile:
    if work.file is None:
        raise BadInput(f"The work {work.id} is not valid TOML, so it cannot be exported.", "Open it, and mend it.")
    return work.file


def pictures_in(files: Sequence[TomlFile]) -> list[str]:
    named = (value_at(file.data, place) for file in files for place in filing(game_of(file)).pictures)
    return [id for id in named if isinstance(id, str)]


def packed(stock: Stock, chosen: Sequence[TomlFile], name: str | None = None) -> Pack:
    """It is checked as it will be on a machine that has nothing else."""
    if not chosen:
        raise BadInput("There is nothing to export.", "Make something in the workshop, or name a file with --content.")
    every, files = all_opened(stock), dict[str, bytes]()
    wanted = [each for game in dict.fromkeys(map(game_of, chosen)) for each in _with_needs(game, chosen, every)]
    for file in wanted:
        stem = slug(title_of(file))[:60] or "content"
        names = (f"{stem}{f'-{number}' if number > 1 else ''}.toml" for number in count(1))
        files[next(each for each in names if each not in files)] = file.text.encode()
    check(files, warn=False).need_sound("That cannot be exported until it is mended.")
    title = f"{title_of(chosen[0])} and more" if len(chosen) > 1 else title_of(chosen[0])
    pictures = {id: jpeg for id in pictures_in(wanted) if (jpeg := stock.workshop.picture(id))}
    return Pack(printable(name or title)[:100], files, pictures)


def _with_needs(game: str, chosen: Sequence[TomlFile], every: Sequence[TomlFile]) -> list[TomlFile]:
    """Whatever is named at all is a candidate, and each is left out if the rest can do without it."""
    loader = filing(game).loader
    sound, kept = loader.sound(every), [each for each in chosen if game_of(each) == game]
    own = len(kept)
    # The list grows as it is read.
    for file in kept:
        words = "".join(filter(str.isalnum, normalize("NFKC", file.text).casefold()))
        kept += [each for each in sound if each not in kept and _is_named(each, words)]

    def in_order(files: Sequence[TomlFile]) -> list[TomlFile]:
        return sorted(files, key=lambda each: every.index(each) if each in every else len(every))

    for spare in reversed(kept[own:]):
        without = [each for each in kept if each != spare]
        try:
            loader.build(in_order(without))
        except BadFile:
            continue
        kept = without
    return in_order(kept)


def _is_named(file: TomlFile, words: str) -> bool:
    """By any of its names: a model may have several."""
    names = []
    for each in holdings(file):
        names.append(each.name)
        for kind in ("variants", "aliases"):
            if isinstance(others := value_at(file.data, (*each.place, kind)), list):
                names += others
    return any(key(str(name)) in words for name in names)
