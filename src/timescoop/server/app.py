"""The application: its routes, the page, and the guards in front of them."""

import mimetypes
from importlib.metadata import version
from pathlib import Path
from typing import Any

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.openapi.utils import get_openapi
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from pydantic import TypeAdapter
from pydantic.json_schema import JsonSchemaMode
from starlette.exceptions import HTTPException

from timescoop.engine import game as games
from timescoop.engine.errors import Refusal
from timescoop.lab.printing import STYLES
from timescoop.server import live, messages
from timescoop.server.addresses import Addresses
from timescoop.server.guards import Guards
from timescoop.server.house import House
from timescoop.server.problems import problem
from timescoop.server.routes import router

STATIC = Path(__file__).parent / "static"
# Windows takes these from its registry, where a script is often plain text, which a browser refuses to run.
MEDIA_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
# The reply to a move is smaller, and is sent at once.
COMPRESSED_FROM_BYTES = 50_000


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        self.openapi_schema = self.openapi_schema or openapi_schema()
        return self.openapi_schema


def create_app(house: House, addresses: Addresses | None = None) -> FastAPI:
    # FastAPI's own documentation pages load scripts from another site.
    app = _App(openapi_url="/api/openapi.json", docs_url=None, redoc_url=None)
    app.state.house = house
    app.state.addresses = addresses = addresses or Addresses()
    app.include_router(router)
    app.include_router(live.router)
    _add_page(app)
    # Compressing is done in a thread, so that it holds up no table.
    app.add_middleware(
        GZipMiddleware, compresslevel=6, minimum_size=COMPRESSED_FROM_BYTES, thread_minimum_size=COMPRESSED_FROM_BYTES
    )
    app.add_middleware(Guards, house=house, addresses=addresses)
    for kind in (Refusal, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, problem)
    return app


def _add_page(app: FastAPI) -> None:
    for ending, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, ending)
    app.add_api_route("/", lambda: FileResponse(STATIC / "index.html"))
    app.add_api_route("/static/report.css", lambda: FileResponse(STYLES))
    app.mount("/static", StaticFiles(directory=STATIC, check_dir=False))


def openapi_schema() -> dict[str, Any]:
    """The routes, with each game's own types. Those are named after the game: `skirmish.View`."""
    schema = get_openapi(title="Timescoop", version=version("timescoop"), routes=router.routes)
    mode: JsonSchemaMode = "serialization"
    groups = {id: load().schemas() for id, load in games.installed().items()}
    groups["live"] = messages.FromPage, messages.ToPage
    for id, kinds in groups.items():
        types = [(index, mode, TypeAdapter(kind)) for index, kind in enumerate(kinds)]
        _, found = TypeAdapter.json_schemas(types, ref_template=f"#/components/schemas/{id}.{{model}}")
        schema["components"]["schemas"] |= {f"{id}.{name}": each for name, each in found["$defs"].items()}
    return schema
