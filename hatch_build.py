"""Bundles the page into the package. Hatchling does this for every install; `python hatch_build.py` does it alone."""

import os
import shutil
import subprocess
import sys
import tempfile
from importlib import metadata
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).resolve().parent
WEB = ROOT / "web"
STATIC = ROOT / "src" / "timescoop" / "server" / "static"


def find_deno() -> str:
    """The pinned Deno. PATH may hold another, and `deno.find_deno_bin` fails under pip's build isolation."""
    for file in metadata.files("deno") or []:
        if file.name in ("deno", "deno.exe"):
            return str(file.locate())
    sys.exit("The deno package has lost its program. Reinstall it with pip.")


def bundle(folder: Path) -> None:
    command = [find_deno(), "bundle", "--quiet", "--frozen", "--minify", "--platform=browser"]
    # The system's certificates let Deno through a proxy that inspects TLS.
    env = {"DENO_TLS_CA_STORE": "mozilla,system", "DENO_NO_UPDATE_CHECK": "1", **os.environ}
    if subprocess.call([*command, "--outdir", str(folder), "src/main.tsx"], cwd=WEB, env=env):
        sys.exit("The page could not be built. Deno gives the cause above.")


def mirror(source: Path, target: Path) -> None:
    """Make `target` a copy of `source` a file at a time, so that a running server never finds one missing."""
    wanted = {target / path.relative_to(source): path for path in source.rglob("*")}
    for copy, original in wanted.items():
        if original.is_file():
            copy.parent.mkdir(parents=True, exist_ok=True)
            partial = copy.with_name(f"{copy.name}.{os.getpid()}")
            shutil.copyfile(original, partial)
            partial.replace(copy)
    for stale in sorted(set(target.rglob("*")) - set(wanted), reverse=True):
        if stale.is_dir():
            stale.rmdir()
        else:
            stale.unlink(missing_ok=True)


def build_page() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        page = Path(scratch, "page")
        shutil.copytree(WEB / "public", page)
        bundle(page)
        mirror(page, STATIC)


class PageHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        build_page()


if __name__ == "__main__":
    build_page()
