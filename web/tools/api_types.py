"""Writes web/src/api.d.ts from the server's OpenAPI schema."""

import argparse
import json
import subprocess
import sys
from pathlib import Path

from timescoop.server.app import openapi_schema

# This folder has its own deno.json and lock, so that building the page never downloads the generator.
TOOLS = Path(__file__).resolve().parent
TYPES = TOOLS.parent / "src" / "api.d.ts"


def deno(*arguments: str, stdin: bytes, cwd: Path) -> bytes:
    result = subprocess.run([sys.executable, "-m", "deno", *arguments], input=stdin, stdout=subprocess.PIPE, cwd=cwd)
    if result.returncode:
        sys.exit("The API types could not be generated. Deno gives the cause above.")
    return result.stdout


def generate() -> bytes:
    run = ["run", "--quiet", "--frozen", "--allow-env", "--allow-read", "--allow-sys"]
    # Without the flag, a request would have to spell out every field that has a default.
    generator = ["openapi-typescript", "--default-non-nullable=false"]
    types = deno(*run, *generator, stdin=json.dumps(openapi_schema()).encode(), cwd=TOOLS)
    return deno("fmt", "--ext=ts", "-", stdin=types, cwd=TOOLS.parent)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if the file is stale")
    check = parser.parse_args().check
    types = generate()
    if not check:
        TYPES.write_bytes(types)
    elif not TYPES.exists() or TYPES.read_bytes() != types:
        sys.exit("web/src/api.d.ts is stale. Run: python web/tools/api_types.py")


if __name__ == "__main__":
    main()
