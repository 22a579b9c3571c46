"""Content of a user's own, for every game."""

import io
import re
from pathlib import Path

from PIL import Image

from timescoop.workshop.pack_file import read_pack, write_pack
from timescoop.workshop.packing import packed
from timescoop.workshop.unpacking import unpack
from timescoop.workshop.works import Stock, Workshop

ROOT = Path(__file__).parents[2]
YARD = re.search(r"```toml\n(.*?)```", (ROOT / "docs" / "content.md").read_text("utf-8"), re.S)[1]
GUN, ROBOT, SCENARIO = re.split(r"(?m)^(?=\[\[models\]\]|\[scenario\])", YARD)
SHEET = 'game = "timelord"\nname = "Nurse Okoro"\nstrength = 4\n'
CARD = 'game = "challenge"\n\n[[cards]]\nname = "Yo-yo"\nkind = "timey-wimey"\n'
TASKS = 'game = "twilight"\n\n[[tasks]]\nname = "Tune a piano"\ntask = "Average: Mechanic"\n'


def stocked(*texts, folder=None):
    stock = Stock(Workshop(folder))
    stock.workshop.add([((re.match(r'game = "(\w+)"', text) or [0, "skirmish"])[1], text) for text in texts])
    return stock


def exported(stock, *numbers):
    files = [work.file for work in stock.workshop.works()]
    return write_pack(packed(stock, [files[number] for number in numbers] or files))


def imported(stock, raw, clashes="refuse"):
    return unpack(stock, read_pack(raw, "pack.json"), "pack.json", clashes)


def everything_in(stock):
    return [stock.workshop.read(f"SELECT * FROM {table}") for table in ("works", "pictures")]


def photo(size=(60, 40), kind="PNG", **options):
    saved = io.BytesIO()
    Image.new("RGB", size, "olive").save(saved, kind, **options)
    return saved.getvalue()
