"""What Tab offers."""

import os
import shlex
import subprocess
import sys
from typing import get_args

import pytest

from tests.tables.disks import posix_only
from tests.workshop.made import YARD
from timescoop.challenge.game import CHALLENGE
from timescoop.challenge.setup import HOUSE_RULES
from timescoop.skirmish.free.schema import Landscape
from timescoop.skirmish.game import SKIRMISH


@pytest.fixture
def tab(run, capsys, monkeypatch, tmp_path):
    """As bash asks."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TIMESCOOP_DATA", "data")
    (tmp_path / "yard.toml").write_text(YARD)

    def tab(line):
        words = ["timescoop", *line.split(" ")]
        asked = {"_TIMESCOOP_COMPLETE": "complete_bash", "COMP_WORDS": "\n".join(words), "COMP_CWORD": len(words) - 1}
        with monkeypatch.context() as patch, pytest.raises(SystemExit, match="0"):  # noqa: PT012
            for name, value in asked.items():
                patch.setenv(name, str(value))
            run()
        out, err = capsys.readouterr()
        assert err == ""
        return out.split()

    return tab


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("t", "timelord twilight"),
        ("--version t", "timelord twilight"),
        ("rules sk", "skirmish"),
        ("skirmish odds --me", "--melee"),
        ("skirmish odds unit-sol", "unit-soldier"),
        ("skirmish odds unit-soldier auton --weapon ", "brawl grenade rifle smg"),
        ("skirmish odds nobody auton --weapon ", ""),
        ("--content yard.toml skirmish odds auton yard", "yard-robot"),
        ("skirmish odds --content missing.toml auto", ""),
        ("skirmish play sw", "swarm-leader"),
        ("skirmish play fr", "free-battle"),
        ("skirmish play free-battle --map fr", ""),
        ("skirmish simulate swarm-leader --house-rule long-w", "long-way-home"),
        ("timelord attack lee", "leela"),
        ("timelord attack leela dalek --weapon kn", "knife"),
        ("challenge pool --card elev", "eleventh-doctor"),
        ("twilight odds lock-ce", "lock-cell"),
        ("twilight roll lock-cell --character tom", "tomasz-wrona"),
        ("games export ", ""),
        ("packs delete ", ""),
        ("skirmish lab report ", ""),
    ],
)
def test_names_are_offered_as_ids_and_nothing_is_made(tab, tmp_path, line, offered):
    assert tab(line) == offered.split()
    assert not (tmp_path / "data").exists()


def test_ids_come_from_the_store_and_restore_offers_the_deleted(tab, run):
    run("packs", "import", "yard.toml")
    (id,) = [each["id"] for each in run("packs", "list", "--json").json]
    assert (tab("packs delete "), tab("packs restore ")) == ([id], [])
    assert tab("skirmish play ya") == ["yard"]
    run("packs", "delete", id)
    assert (tab("packs delete "), tab("packs restore ")) == ([], [id])


def test_the_short_lists_are_the_games_own(tab):
    """They are written out in the command line, so that help loads no game."""
    assert set(tab("skirmish play x --heroes ")) == {"human", *SKIRMISH.bots}
    assert set(tab("challenge play --player ")) == {"human", *CHALLENGE.bots}
    assert set(tab("challenge play --house-rule ")) == {id.replace("_", "-") for id in HOUSE_RULES}
    for name in ("theme", "density"):
        assert set(tab(f"skirmish play x --{name} ")) == set(get_args(Landscape.model_fields[name].annotation))


@posix_only
def test_bash_completes_with_the_script_that_it_is_given(tmp_path):
    (command := tmp_path / "timescoop").write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} -m timescoop "$@"\n')
    command.chmod(0o755)
    script = """
        eval "$(timescoop --show-completion)"
        COMP_WORDS=(timescoop skirmish play --heroes hu) COMP_CWORD=4
        $(complete -p timescoop | cut -d ' ' -f 5) timescoop
        echo "${COMPREPLY[@]}"
    """
    path = f"{tmp_path}{os.pathsep}{os.environ['PATH']}"
    assert subprocess.check_output(["/bin/bash", "-c", script], env=os.environ | {"PATH": path}) == b"human\n"
