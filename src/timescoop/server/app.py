"""The application: routes, the page, and one shape for every error."""

from importlib.metadata import version
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.openapi.utils import get_openapi
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import TypeAdapter
from pydantic.json_schema import JsonSchemaMode
from starlette.exceptions import HTTPException

from timescoop.engine import game as games
from timescoop.engine.content import refusal
from timescoop.engine.errors import BadInput, IllegalMove, NotYourTurn, Refusal
from timescoop.server import live, messages
from timescoop.server.addresses import Addresses
from timescoop.server.guards import Guards
from timescoop.server.house import House
from timescoop.server.routes import router
from timescoop.server.routes.common import Problem
from timescoop.tables.errors import NoSuchGame, NotAllowed, Stale, StoreTrouble

STATIC = Path(__file__).parent / "static"
_STATUSES: dict[type[Exception], int] = {
    Stale: 409,
    NotYourTurn: 403,
    NotAllowed: 403,
    NoSuchGame: 404,
    StoreTrouble: 503,
}


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        self.openapi_schema = self.openapi_schema or openapi_schema()
        return self.openapi_schema


def create_app(house: House, addresses: Addresses | None = None) -> FastAPI:
    # FastAPI's own documentation pages load scripts from another site.
    app = _App(openapi_url="/api/openapi.json", docs_url=None, redoc_url=None)
    app.state.house = house
    app.state.addresses = addresses or Addresses()
    app.include_router(router)
    app.include_router(live.router)
    app.add_api_route("/", lambda: FileResponse(STATIC / "index.html"))
    app.mount("/static", StaticFiles(directory=STATIC, check_dir=False))
    app.add_middleware(Guards)
    for kind in (Refusal, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _problem)
    return app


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


async def _problem(request: Request, error: Exception) -> JSONResponse:
    if isinstance(error, HTTPException):
        return JSONResponse(Problem(error=error.detail).model_dump(), error.status_code, error.headers)
    if isinstance(error, RequestValidationError):
        error = _unreadable(error)
    problem = Problem(error=str(error), rule=error.rule if isinstance(error, IllegalMove) else None)
    return JSONResponse(problem.model_dump(), _STATUSES.get(type(error), 422))


def _unreadable(error: RequestValidationError) -> BadInput:
    if broken := next((each for each in error.errors() if each["type"] == "json_invalid"), None):
        return BadInput(f"The request is not valid JSON: {broken['ctx']['error']}.", "Check its quotes and brackets.")
    if isinstance(error.body, bytes):
        return BadInput("The request was not sent as JSON.", "Add the header 'Content-Type: application/json'.")
    return refusal(error.errors(), "The request")
