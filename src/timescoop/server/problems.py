"""One shape for every error."""

from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from timescoop.engine.content import refusal
from timescoop.engine.errors import BadInput, IllegalMove, NotYourTurn, Refusal
from timescoop.server.routes.common import Problem
from timescoop.tables.errors import NotAllowed, NotFound, Stale, StoreTrouble

_STATUSES: dict[type[Exception], int] = {
    Stale: 409,
    NotYourTurn: 403,
    NotAllowed: 403,
    NotFound: 404,
    StoreTrouble: 503,
}
_FAULT = "Timescoop met a fault, and the host's terminal has the details. No saved move was lost. Look again."


async def problem(request: HTTPConnection, error: Exception) -> JSONResponse:
    if isinstance(error, HTTPException):
        return JSONResponse(Problem(error=error.detail).model_dump(), error.status_code, error.headers)
    if isinstance(error, RequestValidationError):
        error = _unreadable(error)
    if not isinstance(error, Refusal):
        # Its words could hold anything, a game's secrets included.
        return JSONResponse(Problem(error=_FAULT).model_dump(), 500)
    told = Problem(error=str(error), rule=error.rule if isinstance(error, IllegalMove) else None)
    status = next((_STATUSES[kind] for kind in type(error).mro() if kind in _STATUSES), 422)
    return JSONResponse(told.model_dump(), status)


def _unreadable(error: RequestValidationError) -> BadInput:
    if isinstance(error.body, bytes):
        return BadInput("The request was not sent as JSON.", "Add the header 'Content-Type: application/json'.")
    return refusal(error.errors(), "The request")
