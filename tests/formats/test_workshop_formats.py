"""A workshop, a pack and a companion of every format version open whole. `workshop.py` writes them."""

import shutil

import pytest

from tests.formats.workshop import HERE
from tests.workshop.made import imported, stocked
from timescoop.skirmish.catalogue.library import library
from timescoop.tables import exporting, showing
from timescoop.tables.hall import Hall
from timescoop.tables.importing import import_game
from timescoop.tables.store import Store
from timescoop.workshop import pack_file, works
from timescoop.workshop.catalogue import catalogue

TITLES = {"Zap Gun", "Yard Robot", "The Yard", "Nurse Okoro", "Yo-yo", "Tune a piano"}


def check(stock):
    assert {each.title for each in catalogue(stock) if each.in_use} == TITLES
    assert stock.workshop.picture(library(stock).scenario("yard").underlay.picture)


@pytest.mark.parametrize("version", range(1, len(works.MIGRATIONS) + 1))
def test_a_workshop(tmp_path, version):
    shutil.copy(HERE / f"workshop-{version}.sqlite3", tmp_path / works.Workshop.file_name)
    check(stock := works.Stock(works.Workshop(tmp_path)))
    assert (stock.workshop.works()[-1].text, len(stock.workshop.works(deleted=True))) == ("unfinished = [", 1)


@pytest.mark.parametrize("version", range(1, pack_file.VERSION + 1))
def test_a_pack(version):
    imported(stock := stocked(), (HERE / f"pack-{version}.json").read_bytes())
    check(stock)


@pytest.mark.parametrize("version", range(1, exporting.version() + 1))
def test_a_companion_with_a_grenade_in_the_air(version):
    table = import_game(Hall(Store(None)), (HERE / f"export-{version}" / "companion.json").read_bytes(), "It")
    status = showing.status(table, "heroes")
    assert (status.view.forces[0].vp, status.view.models[-1].hits, status.view.models[-1].states) == (
        3,
        1,
        ["confused"],
    )
    table.play("heroes", status.seq, {"kind": "blast"})
    assert (status.view.blast.side, showing.status(table, "heroes").view.blast) == ("heroes", None)
