"""Content goes from one machine to another as one file, and never quietly takes another's place."""

import json

import pytest

from tests.workshop.made import (
    CARD,
    GUN,
    ROBOT,
    SCENARIO,
    SHEET,
    TASKS,
    everything_in,
    exported,
    imported,
    photo,
    stocked,
)
from timescoop.challenge.box import box
from timescoop.engine.errors import BadInput, Refusal
from timescoop.skirmish.catalogue.library import library
from timescoop.tables.errors import Stale
from timescoop.tables.hall import Hall
from timescoop.tables.store import Store
from timescoop.timelord.library import library as timelord
from timescoop.twilight.library import library as twilight
from timescoop.workshop import pictures
from timescoop.workshop.catalogue import catalogue

TOUGHER = ROBOT.replace("hits = 2", "hits = 5")


def hits(stock, name="Yard Robot"):
    return library(stock).model(name)[1].hits


def test_content_for_all_four_games_arrives_whole():
    theirs = stocked()
    done = imported(theirs, exported(stocked(GUN, ROBOT, SCENARIO, SHEET, CARD, TASKS)))

    assert len(done.added) == 6
    assert (hits(theirs), library(theirs).scenario("yard").name) == (2, "The Yard")
    assert timelord(theirs).cast["Nurse Okoro"].strength == 4
    assert "Yo-yo" in [each.name for each in box(theirs).cards]
    assert [each.name for each in twilight(theirs).own.tasks] == ["Tune a piano"]


def test_a_scenario_takes_along_what_it_needs_and_nothing_else():
    mentioned = GUN.replace("Zap Gun", "Hut")
    mine = stocked(GUN, mentioned, ROBOT, SHEET, SCENARIO)
    names = [each["name"] for each in json.loads(exported(mine, 4))["files"]]
    assert names == ["zap-gun.toml", "yard-robot.toml", "the-yard.toml"]


def test_a_work_knows_which_others_name_it():
    listed = {each.title: each.used_by for each in catalogue(stocked(GUN, ROBOT, SCENARIO))}
    assert listed == {"Zap Gun": ["Yard Robot"], "Yard Robot": ["The Yard"], "The Yard": []}


def test_its_picture_goes_with_it():
    picture, jpeg = pictures.prepared(photo())
    mine = stocked(GUN, ROBOT, SCENARIO + f'[scenario.underlay]\npicture = "{picture.id}"\nat = [1, 1]\nwidth = 9\n')
    mine.workshop.add_picture(picture.id, jpeg)
    imported(theirs := stocked(), exported(mine, 2))
    assert theirs.workshop.picture(picture.id) == jpeg


def test_importing_twice_adds_nothing():
    pack, theirs = exported(stocked(GUN, ROBOT, SCENARIO)), stocked()
    imported(theirs, pack)
    before, again = everything_in(theirs), imported(theirs, pack)
    assert (again.added, len(again.already_here), everything_in(theirs)) == ([], 3, before)


def test_another_version_is_refused_until_the_user_says_what_to_do():
    theirs = stocked(GUN, TOUGHER)
    before = everything_in(theirs)
    with pytest.raises(Stale, match="another version of the model 'Yard Robot'"):
        imported(theirs, exported(stocked(GUN, ROBOT, SCENARIO)))
    assert everything_in(theirs) == before


def test_keeping_both_renames_the_new_one_wherever_it_is_used():
    theirs = stocked(GUN, TOUGHER, SCENARIO)
    done = imported(theirs, exported(stocked(GUN, ROBOT, SCENARIO)), "keep-both")

    robots = {id: each.sides[1].forces[0].model for id, each in library(theirs).scenarios.items() if "yard" in id}
    assert robots == {"yard": "Yard Robot", "yard-mk-2": "Yard Robot Mk 2"}
    assert (hits(theirs), hits(theirs, "Yard Robot Mk 2")) == (5, 2)
    assert done.already_here == ["the weapon 'Zap Gun'"]
    assert done.renamed[0] == "the model 'Yard Robot' is now 'Yard Robot Mk 2'"


def test_replacing_keeps_the_old_among_the_deleted_and_leaves_a_game_in_progress_alone(tmp_path):
    theirs = stocked(GUN, TOUGHER, SCENARIO)
    seats = {"heroes": "human", "monsters": "human"}
    begun = Hall(Store(tmp_path), theirs).create("skirmish", {"scenario": "yard"}, seats).id

    done = imported(theirs, exported(stocked(GUN, ROBOT)), "replace")

    hall = Hall(Store(tmp_path), theirs)
    assert (done.replaced, hits(theirs)) == (["the model 'Yard Robot'"], 2)
    assert [work.text for work in theirs.workshop.works(deleted=True)] == [TOUGHER]
    assert hall.table(begun).match.state.models["yard-robot"].hits == 5
    assert hall.create("skirmish", {"scenario": "yard"}, seats).match.state.models["yard-robot"].hits == 2


@pytest.mark.parametrize("clashes", ["refuse", "keep-both"])
@pytest.mark.parametrize(
    "text",
    [
        'game = "challenge"\n[[cards]]\nname = "K-9"\nkind = "timey-wimey"\nreplaces = true\n',
        'game = "challenge"\n[dice.black]\n'
        'faces = ["science", "science", "running", "strength", "tactics", "cunning"]\n',
    ],
    ids=["a card", "a die"],
)
def test_standing_in_for_what_is_built_in_needs_consent(text, clashes):
    with pytest.raises(Stale, match="It would replace the"):
        imported(stocked(), text.encode(), clashes)


def test_a_name_that_is_built_in_is_never_replaced():
    with pytest.raises(BadInput, match="'Dalek' is already built in"):
        imported(stocked(GUN), ROBOT.replace("Yard Robot", "Dalek").encode(), "replace")


def test_what_has_a_fault_is_not_exported():
    with pytest.raises(BadInput, match=r"cannot be exported until it is mended.*no model called 'Yard Robot'"):
        exported(stocked(SCENARIO))


def changed(**changes):
    return json.dumps(json.loads(exported(stocked(GUN, ROBOT))) | changes).encode()


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda: changed()[:-40], "not valid JSON"),
        (lambda: b"```json\n" + changed(), "not valid JSON"),
        (lambda: changed(version=2), "made by a newer Timescoop"),
        (lambda: changed(format="timescoop-game"), "is a saved game"),
        (lambda: changed(format="other"), "not a pack"),
        (lambda: changed(script="rm -rf"), "the key 'script' is unknown"),
        (lambda: changed(pictures={"0" * 24: "AAAA"}), "A picture in pack.json is damaged"),
        (lambda: changed(files=[{"name": "a", "text": GUN}, {"name": "b", "text": "x = 1"}]), "b, line 1"),
        (lambda: changed(files=[{"name": str(n), "text": "#" * 900_000} for n in range(6)]), "5,000,000 bytes"),
        (lambda: b"PK\3\4\0\0", "not a text file"),
        (lambda: b"", "is empty"),
    ],
)
def test_a_bad_pack_is_refused_and_nothing_changes(spoil, said):
    theirs = stocked(SHEET)
    before = everything_in(theirs)
    with pytest.raises(Refusal, match=f"(?i){said}"):
        imported(theirs, spoil())
    assert everything_in(theirs) == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_pack_that_an_editor_has_saved_again_still_reads(encoding):
    resaved = exported(stocked(GUN, ROBOT)).decode().replace("\n", "\r\n").encode(encoding)
    imported(theirs := stocked(), resaved)
    assert [each.in_use for each in catalogue(theirs)] == [True, True]
