"""Looking back over a game."""

from fastapi import APIRouter

router = APIRouter()
