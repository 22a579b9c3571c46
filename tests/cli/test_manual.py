"""The examples in README.md and docs/, found by their shape."""

import doctest
import json
import re
from contextlib import suppress

import pytest

from tests.cli.examples import COMMAND, PAGES, blocks, follow, parse, save_the_manuals_files, spans, split, tree
from timescoop.engine.errors import BadInput
from timescoop.engine.game import installed, load

# These two add a rule and a game, so their blocks are run where those are installed.
OWN_TESTS = "hooks.md", "fifth-game.md"
# tests/test_run.py has run.py's own uses: with no arguments, with `test`, and with any others.
RUN_PY = [], ["test"], ["ARGS"]


def examples(*languages):
    """By page, as a page's examples may build on each other."""
    found = {page.name: [each.text for each in blocks(page) if each.language in languages] for page in PAGES}
    return [pytest.param(texts, id=page) for page, texts in found.items() if texts and page not in OWN_TESTS]


def command_blocks():
    every = (block for page in PAGES if page.name not in OWN_TESTS for block in blocks(page))
    return [block for block in every if any(map(COMMAND.fullmatch, block.text.splitlines()))]


def is_run_py(line):
    return "run.py" in line and any(split(line)[0][:1] == each for each in RUN_PY)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    save_the_manuals_files(tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("TIMESCOOP_DATA", "data")
    return tmp_path


def test_every_kind_of_example_is_found_and_no_kind_is_unknown():
    languages = {block.language for page in PAGES for block in blocks(page)}
    # benchmarks/proxy.py runs the one for nginx.
    assert {"python", "toml", "json", "csv", "console"} <= languages
    assert languages <= {"", "text", "sh", "console", "python", "pycon", "toml", "json", "csv", "nginx"}
    assert {"README.md", "command-line.md", "lab.md"} <= {block.page for block in command_blocks()}


@pytest.mark.parametrize("texts", examples("python", "pycon"))
def test_python_runs_and_prints_what_is_shown(texts):
    names = {"__name__": "manual"}
    for text in texts:
        if ">>> " in text:
            session = doctest.DocTestParser().get_doctest(text, names, "manual", None, 0)
            assert doctest.DocTestRunner(verbose=False).run(session, clear_globs=False).failed == 0
            names = session.globs
        else:
            exec(text, names)


@pytest.mark.parametrize("block", command_blocks(), ids=lambda block: block.page)
def test_commands_run_and_print_what_is_shown(run, folder, block):
    if block.text.startswith("$ "):
        for line, shown in re.findall(r"(?m)^(\$ .*)\n((?:(?!\$ ).*\n)*)", block.text):
            _make_the_slips(folder, line, shown)
            ran = follow(run, line)
            assert (ran.out + ran.err).strip() == shown.strip()
        return
    for line in block.text.splitlines():
        if COMMAND.fullmatch(line) and not is_run_py(line) and (ran := follow(run, line)):
            assert ran.status == 0, f"{line}: {ran.err}"


def _make_the_slips(folder, line, shown):
    """Where a file's errors are shown, the reader has misspelt it in just those ways."""
    for slip, meant in re.findall(r"'(\w+)'[^']*Did you mean '(\w+)'", shown):
        file = folder / line.split()[-1]
        file.write_text(re.sub(rf"\b{meant}\b", slip, file.read_text("utf-8"), count=1), "utf-8")


def test_commands_within_sentences_exist_and_take_those_options():
    groups = "|".join(path[0] for path, command in tree().items() if len(path) == 2)
    mentions = [span for page in PAGES for span in spans(page)]
    lines = [each for each in mentions if COMMAND.fullmatch(each) and not is_run_py(each)]
    lines += [f"timescoop {each}" for each in mentions if re.match(rf"({groups}) [a-z]", each)]
    assert len(lines) > 30
    for line in lines:
        # N stands for a number, and brackets for what may be left out.
        parse([re.sub(r"^N$", "1", word.strip("[]")) for word in split(line)[0]], whole=False)


# That of maps.md is only a part of a file, which tests/skirmish/ground/test_map.py lays out.
@pytest.mark.parametrize("texts", [each for each in examples("toml") if each.id != "maps.md"])
def test_content_files_are_sound(run, folder, texts):
    (folder / "page").mkdir()
    for number, text in enumerate(texts):
        (folder / "page" / f"{number}.toml").write_text(text, "utf-8")
    assert len({each["file"] for each in run("check", "page", "--json").json["holds"]}) == len(texts)


@pytest.mark.parametrize("texts", examples("csv"))
def test_spreadsheets_are_read(run, folder, texts):
    for text in texts:
        (folder / "party.csv").write_text(text, "utf-8")
        assert text.splitlines()[1].split(",")[0] in run("twilight", "character", "party.csv").out


@pytest.mark.parametrize("texts", examples("json"))
def test_setups_and_moves_are_accepted(texts):
    for value in (value for text in texts for value in _values(text)):
        if "kind" in value:
            assert _games_that_read(value), value
        elif "setup" in value:
            game = load(value["game"])
            assert game.start(game.prepare(value["setup"]))
        elif "scenario" in value:
            assert load("skirmish").prepare(value)


def _values(text):
    while text := text.strip():
        value, end = json.JSONDecoder().raw_decode(text)
        yield value
        text = text[end:]


def _games_that_read(move):
    found = []
    for id in installed():
        with suppress(BadInput):
            found.append(load(id).read_move(move))
    return found
