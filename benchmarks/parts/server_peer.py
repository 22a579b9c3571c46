"""The least that any shared table could do: commit one row, then tell every socket. It knows no rules."""

import json
import socket
import sqlite3
import sys
import threading
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import Any

import uvicorn
from fastapi import FastAPI, WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool

app = FastAPI()
db, lock = sqlite3.connect(Path(sys.argv[1], "peer.sqlite3"), check_same_thread=False), threading.Lock()
db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (body TEXT)")
pages: dict[str, list[WebSocket]] = defaultdict(list)


def commit(body: dict[str, Any]) -> None:
    with lock, db:
        db.execute("INSERT INTO moves VALUES (?)", (json.dumps(body),))


@app.post("/api/games/{id}/moves")
async def move(id: str, body: dict[str, Any]) -> dict[str, Any]:
    """The body may say how many bytes to `tell` each socket, and to `reply` with."""
    await run_in_threadpool(commit, body)
    patch = [[["log"], body["seq"] + 1], [["view"], "." * body.get("tell", 0)]]
    text = json.dumps({"type": "change", "patches": [patch]})
    for page in pages[id]:
        await page.send_text(text)
    return {"view": "." * body.get("reply", 0)}


@app.websocket("/api/games/{id}/live")
async def live(page: WebSocket, id: str) -> None:
    await page.accept()
    pages[id].append(page)
    await page.send_json({"type": "news", "statuses": [{"log": 0, "seq": 0}]})
    with suppress(WebSocketDisconnect):
        while True:
            await page.receive_text()


listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
listener.bind(("127.0.0.1", 0))
listener.listen()
print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
uvicorn.Server(uvicorn.Config(app, log_level="warning", ws_per_message_deflate=False)).run([listener])
