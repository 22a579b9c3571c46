"""Reads index.toml."""

import tomllib
from pathlib import Path

ROWS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


def named_in(row):
    """Each test as pytest names it, less its parameters."""
    return {f"tests/{test}" for listed in row.values() if isinstance(listed, list) for test in listed}
