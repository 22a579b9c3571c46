"""Writes today's workshop, pack and companion fixtures: `python -m tests.formats.workshop`. It replaces none."""

from pathlib import Path

from tests.workshop.made import CARD, GUN, ROBOT, SCENARIO, SHEET, TASKS, exported, photo, stocked
from timescoop.tables import exporting, showing
from timescoop.tables.hall import Hall
from timescoop.tables.store import Store
from timescoop.workshop import pack_file, pictures, works

HERE = Path(__file__).parent
MOVES = [
    {"kind": "next"},
    {"kind": "adjust", "model": "yard-robot", "hits": 1, "states": ["confused"]},
    {"kind": "count", "what": "vp", "id": "heroes", "to": 3},
    {"kind": "attack", "model": "unit-soldier-1", "target": "yard-robot", "weapon": "grenade", "range": 6},
]

if __name__ == "__main__":
    picture, jpeg = pictures.prepared(photo())
    drawn = SCENARIO + f'\n[scenario.underlay]\npicture = "{picture.id}"\nat = [12, 12]\nwidth = 24\n'
    stock = stocked(GUN, ROBOT, drawn, SHEET, CARD, TASKS)
    stock.workshop.add_picture(picture.id, jpeg)
    hall = Hall(Store(None), stock)
    table = hall.create("companion", {"scenario": "yard"}, {"heroes": "human", "monsters": "human"}, seed=1)
    for move in MOVES:
        table.play("heroes", showing.status(table, "heroes").seq, move)
    files = {
        f"pack-{pack_file.VERSION}.json": exported(stock),
        f"export-{exporting.version()}/companion.json": exporting.export(hall, table.id, "referee").content,
    }
    stock.workshop.add([("skirmish", "unfinished = [")])
    stock.workshop.set_aside(stock.workshop.add([("skirmish", GUN)])[0].id, deleted=True)
    for path, content in ((HERE / name, content) for name, content in files.items() if not (HERE / name).exists()):
        path.write_bytes(content)
    if not (store := HERE / f"workshop-{len(works.MIGRATIONS)}.sqlite3").exists():
        stock.workshop.read("VACUUM INTO ?", str(store))
