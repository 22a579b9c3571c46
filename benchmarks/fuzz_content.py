"""Spoils content files, packs, drafts and pictures, and gives them to every reader. Linux and macOS only.

It fails on any error that is not a refusal, on a case that takes too long, on a refusal that changes the store, and on
accepted content that cannot then be played. Each fault comes with the number that repeats it: --first N --cases 1.
"""

import argparse
import io
import json
import signal
import sys
import time
import traceback
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Any, NoReturn

from parts.spoiling import spoiled_bytes, spoiled_data
from PIL import Image

import timescoop
from timescoop.engine import game as games
from timescoop.engine import toml_text
from timescoop.engine.bots import FALLBACK_RULE, RandomBot, play_bot
from timescoop.engine.content_files import opened
from timescoop.engine.dice import SeededDice
from timescoop.engine.errors import Refusal
from timescoop.engine.match import Match
from timescoop.skirmish.catalogue.library import library
from timescoop.skirmish.editor import desk, missions
from timescoop.skirmish.game import SKIRMISH
from timescoop.workshop import checking, pictures
from timescoop.workshop.catalogue import catalogue
from timescoop.workshop.pack_file import Pack, read_pack, write_pack
from timescoop.workshop.unpacking import Clashes, unpack
from timescoop.workshop.works import Stock, Workshop

HANG_SECONDS, MOVES = 20, 25
SOURCE = Path(timescoop.__file__).parent
Json = dict[str, Any]


def samples() -> list[Json]:
    """Sound content for every game, under names that are free."""
    starts: list[Json] = [{"what": "scenario", "like": id} for id in library().scenarios]
    starts += [{"what": "scenario", "mission": id} for id in missions.missions()]
    starts += [{"what": "model", "like": name} for name in ("The Doctor", "UNIT Soldier", "Dalek", "Yeti")]
    starts += [{"what": "vehicle", "like": "Tank"}, {"what": "weapon", "like": "Grenade"}]
    found = [desk.answer({"kind": "start", **each}, ()).model_dump()["data"] for each in starts]
    others = {
        "timelord": ("cast/2-companions.toml", "adventures/the-drowned-bell.toml"),
        "twilight": ("squad.toml", "tasks-people.toml"),
        "challenge": ("cards.toml", "tiles.toml"),
    }
    for game, paths in others.items():
        found += [{"game": game, **_renamed(opened(SOURCE / game / "content" / path).data)} for path in paths] * 2
    return found


def _renamed(data: Json) -> Json:
    def own(entry: Json) -> Json:
        return entry | {key: f"{entry[key]} X" for key in ("name", "id") if key in entry}

    return {key: list(map(own, each[:6])) if isinstance(each, list) else own(each) for key, each in data.items()}


def spoiled_file(random: Random, sample: Json) -> bytes:
    if random.random() < 0.25:
        return spoiled_bytes(random, toml_text.dumps(sample).encode())
    return toml_text.dumps(spoiled_data(random, sample)).encode(errors="replace")


def a_picture(random: Random) -> bytes:
    saved = io.BytesIO()
    Image.effect_mandelbrot((64, 48), (-2, -1, 1, 1), 20).save(saved, random.choice(["PNG", "JPEG", "GIF", "WEBP"]))
    return saved.getvalue()


def check_a_file(random: Random, sample: Json) -> bool:
    found = checking.check({"file.toml": spoiled_file(random, sample)})
    assert all(each.cause and each.fix for each in (*found.errors, *found.warnings))
    return not found.errors


def edit_a_draft(random: Random, sample: Json) -> bool:
    data = json.loads(
        json.dumps(spoiled_data(random, sample), default=str).replace("NaN", "0").replace("Infinity", "9")
    )
    more: list[Json] = [
        {"kind": "tidy"},
        {"kind": "trial"},
        {"kind": "mission", "mission": random.choice(list(missions.missions()))},
        {"kind": "sight", "ends": [[1, 1], [random.randrange(144), 20]]},
        {"kind": "proof", "of": [random.choice(["models", "vehicles", "weapons"]), 0]},
    ]
    # A draft is kept whatever is wrong with it, and must not stop the rest from being listed or played.
    with closing(Workshop(None)) as workshop:
        workshop.add([(str(sample.get("game", "skirmish")), toml_text.dumps(data))])
        _must_work(lambda: _use(Stock(workshop), random, started=False))
    for query in ({"kind": "look"}, random.choice(more)):
        desk.answer({**query, "data": data}, ()).model_dump_json()
    return True


def import_a_pack(random: Random, sample: Json) -> bool:
    picture, jpeg = pictures.prepared(a_picture(random))
    whole = toml_text.dumps(sample).encode()
    inner = (
        spoiled_file(random, sample).decode(errors="replace").encode() if (inside := random.random() < 0.6) else whole
    )
    raw = write_pack(Pack("A pack", {"one.toml": inner}, {picture.id: jpeg}))
    if not inside:
        raw = (
            spoiled_bytes(random, raw)
            if random.random() < 0.5
            else json.dumps(spoiled_data(random, json.loads(raw)), default=str).encode()
        )
    clashes: list[Clashes] = ["refuse", "keep-both", "replace"]
    with closing(Workshop(None)) as workshop:
        if random.random() < 0.5:
            workshop.add([(str(sample.get("game", "skirmish")), whole.decode())])
        before = [workshop.read(f"SELECT * FROM {table}") for table in ("works", "pictures")]
        try:
            done = unpack(Stock(workshop), read_pack(raw, "pack"), "pack", random.choice(clashes))
        except Refusal:
            assert before == [workshop.read(f"SELECT * FROM {table}") for table in ("works", "pictures")]
            raise
        assert all(each.in_use for each in catalogue(Stock(workshop)) if each.id in done.works)
        _must_work(lambda: _use(Stock(workshop), random, started=True))
    return True


def upload_a_picture(random: Random, sample: Json) -> bool:
    picture, jpeg = pictures.prepared(spoiled_bytes(random, a_picture(random)))
    _must_work(lambda: pictures.check_packed(picture.id, jpeg, "It"))
    return True


def _use(stock: Stock, random: Random, started: bool) -> None:
    for game in {each.game for each in catalogue(stock)}:
        games.load(game).lobby(stock).model_dump_json()
        games.load(game).reference(stock).model_dump_json()
    for id in library(stock).scenarios.keys() - library().scenarios.keys() if started else ():
        SKIRMISH.preview({"kind": "papers", "setup": {"scenario": id}}, stock).model_dump_json()
        match = Match(SKIRMISH, SKIRMISH.start(SKIRMISH.prepare({"scenario": id}, stock)), SeededDice(1))
        match.settle()
        while not match.result and match.decisions < MOVES:
            seat = match.due()[0]
            assert not [each.text for each in play_bot(match, seat, RandomBot(random)) if each.rule == FALLBACK_RULE]
        SKIRMISH.show(match.view("spectator"), "spectator")


def _must_work(task: Callable[[], object]) -> None:
    try:
        task()
    except Refusal as refusal:
        raise AssertionError(f"What was accepted was then refused: {refusal}") from refusal


def _hung(*_: object) -> NoReturn:
    # Nothing in Timescoop catches this.
    raise SystemExit(f"It took over {HANG_SECONDS} seconds.")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=10_000)
    parser.add_argument("--first", type=int, default=0)
    arguments, sound = parser.parse_args(), samples()
    SKIRMISH.warm_up()
    readers = [check_a_file] * 4 + [import_a_pack] * 3 + [edit_a_draft] * 2 + [upload_a_picture]
    outcomes, slowest = defaultdict[str, Counter[str]](Counter), dict[str, tuple[float, int]]()
    signal.signal(signal.SIGALRM, _hung)
    for number in range(arguments.first, arguments.first + arguments.cases):
        random, began = Random(number), time.perf_counter()
        reader = random.choice(readers)
        signal.alarm(HANG_SECONDS)
        try:
            outcome = "accepted" if reader(random, random.choice(sound)) else "refused"
        except Refusal:
            outcome = "refused"
        except (Exception, SystemExit):
            outcome = "faults"
            print(f"Case {number}:\n{traceback.format_exc(limit=-4)[-1500:]}", file=sys.stderr)
        signal.alarm(0)
        outcomes[reader.__name__][outcome] += 1
        slowest[reader.__name__] = max(slowest.get(reader.__name__, (0, 0)), (time.perf_counter() - began, number))
    for name, counts in outcomes.items():
        tally = ", ".join(f"{counts[each]} {each}" for each in ("accepted", "refused", "faults"))
        print(f"{name}: {tally}; the slowest was case {slowest[name][1]}, at {slowest[name][0]:.1f} s")
    return int(any(counts["faults"] for counts in outcomes.values()))


if __name__ == "__main__":
    sys.exit(main())
