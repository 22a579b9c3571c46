"""The manual's examples, and following a command line as its reader would."""

import re
import shlex
from functools import cache
from pathlib import Path
from typing import NamedTuple

import typer
from markdown_it import MarkdownIt

from timescoop.cli import app

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
COMMAND = re.compile(r"(?:\$ )?(?:timescoop|python -m timescoop|python run\.py)(?: (.*))?")
# A line with one of these words is parsed, and not run.
ONLY_PARSED = {
    "serve": "it never ends; tests/server starts it",
    "--scheduler": "it needs a cluster; tests/lab starts one",
    "--balance": "it plays many versions; test_simulate.py balances a small scenario",
    "--install-completion": "it writes to the shell's own files",
    "--show-completion": "it needs a shell above it; test_completion.py has one",
}


class Block(NamedTuple):
    page: str
    language: str
    text: str


@cache
def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def blocks(page):
    return [Block(page.name, each.info, each.content) for each in tokens(page) if each.type == "fence"]


def spans(page):
    """What is set as code within sentences and tables."""
    return [each.content for token in tokens(page) for each in token.children or () if each.type == "code_inline"]


def save_the_manuals_files(folder):
    """Each scenario under its id, and the bot under the name that it is given."""
    for block in (block for page in PAGES for block in blocks(page)):
        if block.language == "toml" and (id := re.search(r'(?m)^\[scenario\]\nid = "(.+)"', block.text)):
            (folder / f"{id[1]}.toml").write_text(block.text, "utf-8")
        elif "class Marksman" in block.text:
            (folder / "my_bots.py").write_text(block.text, "utf-8")


def tree(command=None, path=()):
    """Every command and group, by the words that lead to it."""
    command = command or app.command()
    found = {path: command}
    for name, each in getattr(command, "commands", {}).items():
        found |= tree(each, (*path, name))
    return found


def split(line):
    """Its arguments, and the file that its output goes to, if any."""
    words = shlex.split(COMMAND.fullmatch(line.strip())[1] or "", comments=True)
    return (words[:-2], words[-1]) if words[-2:-1] == [">"] else (words, None)


def parse(words, *, whole=True):
    """Raises what the real commands would for an unknown word or a bad value. Unless `whole`, more may be needed."""
    try:
        _idle().main(words, "timescoop", standalone_mode=False)
    except typer.TyperException as error:
        if whole or type(error).__name__ != "MissingParameter":
            raise


@cache
def _idle():
    commands = tree()
    for command in commands.values():
        command.callback = None
        for option in command.params:
            option.callback = None
    return commands[()]


def follow(run, line):
    """What the line did, or None if it is only parsed. A study plays one game, and a person leaves theirs at once."""
    words, saved = split(line)
    parse(words)
    if ONLY_PARSED.keys() & set(words):
        return None
    ran = run(*words, *(["--games", "1"] if "simulate" in words else []))
    if saved:
        Path(saved).write_text(ran.out, "utf-8")
    return ran
