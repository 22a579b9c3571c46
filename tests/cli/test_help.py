"""Every command's help has examples, and they work."""

import re
import shutil

import pytest

from tests.cli.examples import ROOT, follow, save_the_manuals_files, split, tree
from tests.lab.trying import AMBUSH
from tests.tables.parley import parley
from tests.workshop.made import SHEET
from timescoop.tables import hall

TREE = tree()
STUDY = "skirmish simulate my-scenario.toml --try Soldiers=3 --games 2 --workers 1"
# What the reader of some examples has done first.
BEFORE = {
    "games import": ["games export 3fa9 friday.json"],
    "games restore": ["games delete 3fa9"],
    "games erase": ["games delete 3fa9"],
    "check": ["packs export from-ann.timescoop-pack.json --content yard.toml"],
    "packs": ["packs import yard.toml"],
    "packs export": ["packs import beacon.toml"],
    "packs import": ["packs export yard.json --content yard.toml"],
    "packs delete": ["packs import yard.toml"],
    "packs restore": ["packs import yard.toml", "packs delete yard"],
    **{f"skirmish lab {each}".strip(): [STUDY] for each in ("", "report", "resume", "replay", "delete")},
}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """It has each file that an example names."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("TIMESCOOP_DATA", "data")
    save_the_manuals_files(tmp_path)
    for name in ("my-content", "my-scenarios"):
        (tmp_path / name).mkdir()
        shutil.copy(AMBUSH, name)
    for name in ("my-scenario", "my-models", "first-draft"):
        shutil.copy(AMBUSH, f"{name}.toml")
    shutil.copy("yard.toml", "second-draft.toml")
    (tmp_path / "my-sheet.toml").write_text(SHEET)
    (tmp_path / "party.csv").write_text("Name,Lockpick\nMonk,4\n")


@pytest.fixture
def saved_game(with_parley, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(hall, "new_id", lambda: "3fa9c2")
        parley(tmp_path / "data").store.close()


@pytest.mark.parametrize("path", TREE, ids=lambda path: " ".join(path) or "timescoop")
def test_each_command_shows_examples_that_work(run, folder, request, path):
    if path[:1] == ("games",):
        request.getfixturevalue("saved_game")
    shown = run(*path, "--help").out.partition("Examples:\n")[2].splitlines()
    assert any(split(line)[0][: len(path)] == list(path) for line in shown)
    studies = [run(*line.split()).out for line in BEFORE.get(" ".join(path), [])]
    study = re.search(r"lab report (\w+)", "".join(studies))
    for line in shown:
        if ran := follow(run, line.replace("3f2a", study[1]) if study else line):
            assert ran.status == 0, f"{line}: {ran.err}"


@pytest.mark.parametrize("group", [path for path, each in TREE.items() if hasattr(each, "commands")], ids=" ".join)
def test_a_bare_group_shows_its_help_with_no_summary_cut_short(run, monkeypatch, group):
    monkeypatch.setenv("COLUMNS", "80")
    shown = run(*group).out
    assert shown == run(*group, "-h").out
    assert "...\n" not in shown.split("Commands:")[1]


def test_every_command_and_option_says_what_it_is_for():
    assert all(each.help for command in TREE.values() for each in (command, *command.params))


def test_the_manual_has_every_option():
    manual = "".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md"))
    options = {each.opts[0] for command in TREE.values() for each in command.params if each.opts[0].startswith("--")}
    assert [each for each in sorted(options) if not re.search(rf"{each}(?![\w-])", manual)] == []
