"""Drafts are kept in any state, and only the sound ones are used."""

import io

import pytest
from PIL import Image

from tests.workshop.made import GUN, ROBOT, SCENARIO, photo, stocked
from timescoop.engine.errors import BadInput
from timescoop.skirmish.catalogue.library import library
from timescoop.tables.errors import Stale
from timescoop.workshop import pictures
from timescoop.workshop.catalogue import catalogue
from timescoop.workshop.works import Stock, Workshop


def in_use(stock):
    return {each.title: each.in_use for each in catalogue(stock)}


def test_a_broken_draft_is_left_out_with_whatever_needs_it_until_it_is_mended(tmp_path):
    stock = stocked(GUN, ROBOT, SCENARIO, "not = [toml", folder=tmp_path)
    robot = stock.workshop.works()[1]

    stock.workshop.save(robot.id, 1, ROBOT.replace("Mechanoid", "Mech"))
    assert in_use(stock) == {"Zap Gun": True, "Yard Robot": False, "The Yard": False, "Untitled": False}
    assert "yard" not in library(stock).scenarios

    Workshop(tmp_path).save(robot.id, 2, ROBOT)
    assert "yard" in library(stock).scenarios


def test_of_two_with_one_name_the_last_changed_gives_way_and_so_does_either_to_a_named_file(tmp_path):
    stock = stocked(GUN, GUN.replace("str = 5", "str = 6"))
    (tmp_path / "gun.toml").write_text(GUN.replace("str = 5", "str = 7"))
    assert library(stock).weapons["Zap Gun"].strength == 5
    assert library(Stock(stock.workshop, [tmp_path / "gun.toml"])).weapons["Zap Gun"].strength == 7


def test_a_save_over_a_newer_one_is_refused_but_may_be_sent_twice():
    workshop = stocked(GUN).workshop
    (work,) = workshop.works()
    assert [workshop.save(work.id, 1, "a = 1").revision for _ in range(2)] == [2, 2]
    with pytest.raises(Stale):
        workshop.save(work.id, 1, "a = 2")
    assert workshop.work(work.id).text == "a = 1"


def test_only_what_is_deleted_can_be_erased():
    workshop = stocked(GUN).workshop
    (work,) = workshop.works()
    with pytest.raises(BadInput, match="Delete it first"):
        workshop.erase(work.id)
    workshop.set_aside(work.id, deleted=True)
    workshop.erase(work.id)
    assert workshop.works() == workshop.works(deleted=True) == []


def test_a_photo_is_turned_upright_made_smaller_and_stripped_of_where_it_was_taken():
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "A phone in Cardiff"
    picture, jpeg = pictures.prepared(photo((4096, 1024), "JPEG", exif=exif))
    assert (picture.width, picture.height) == Image.open(io.BytesIO(jpeg)).size == (512, 2048)
    assert b"Cardiff" not in jpeg


def vast():
    saved = io.BytesIO()
    Image.new("1", (9_000, 9_000)).save(saved, "PNG")
    return saved.getvalue()


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (vast, "64,000,000 pixels"),
        (lambda: photo() + bytes(25_000_000), "25,000,000 bytes"),
        (lambda: photo()[:60], "damaged"),
        (lambda: b"<svg onload='alert(1)'/>", "not a picture"),
        (lambda: photo(kind="TIFF"), "Use a JPEG"),
    ],
)
def test_a_picture_that_will_not_do_is_refused(make, said):
    with pytest.raises(BadInput, match=said):
        pictures.prepared(make())
