import json
import os
import secrets
import signal
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from websockets.sync.client import connect

from tests.server.running import KEY, Seat, Server, bearer
from timescoop.cli import main
from timescoop.engine.errors import BadInput
from timescoop.server import ports
from timescoop.server.host_key import host_key
from timescoop.tables.hall import Hall
from timescoop.tables.store import Store


def test_killing_the_server_loses_no_move_even_one_that_waits_on_luck(tmp_path, start):
    server, random = Server(tmp_path), Random(3)
    try:
        (seat,) = Seat.in_new_game(server)
        server.client.put(f"{seat.path}/asks", headers=seat.headers, json={"reroll": "always"})
        while not (status := seat.await_decision())["decision"]["question"]:
            seat.play(random.choice(status["decision"]["options"])["move"])
        log = seat.get("/events")

        server.kill()
        server.start()

        assert seat.get() == status
        assert seat.get("/events") == log
        seat.play(status["decision"]["options"][1]["move"])
        assert seat.get("/events", after=len(log))[0]["thrown"]["again"]

        # The computer takes up its phase after a restart.
        while (status := seat.await_decision())["decision"]["question"] or seat.play({"kind": "end"})["decision"]:
            if status["decision"]["question"]:
                seat.play(status["decision"]["options"][0]["move"])
    finally:
        server.kill()
    assert Seat(start(), seat.id, seat.token).await_decision()["log"] > status["log"]


def test_a_game_among_bots_carries_on_after_a_restart(tmp_path, start):
    Hall(Store(tmp_path)).create(
        "skirmish", {"scenario": "sam-seeley"}, {"heroes": "greedy", "monsters": "greedy"}, seed=1
    )
    server = start()

    for _ in range(1200):
        if result := server.client.get("/api/games", headers=bearer(KEY)).json()[0]["result"]:
            break
        time.sleep(0.1)

    assert result


def test_the_server_stops_quietly_with_a_page_waiting_and_a_request_half_sent(tmp_path, capfd):
    server = Server(tmp_path)
    (seat,) = Seat.in_new_game(server)
    head = f"HTTP/1.1\r\nHost: localhost\r\nAuthorization: {seat.headers['Authorization']}\r\n"
    with (
        connect(f"ws://127.0.0.1:{server.port}{seat.path}/live", proxy=None) as page,
        socket.create_connection(("127.0.0.1", int(server.port))) as stalled,
    ):
        page.send(json.dumps({"type": "hello", "tokens": [seat.token]}))
        stalled.sendall(f"POST {seat.path}/moves {head}Content-Length: 50\r\n\r\n{{".encode())
        seat.get()
        try:
            # Windows has no gentle way to signal a child.
            for _ in range(2):
                server.process.send_signal(signal.SIGINT if os.name == "posix" else signal.SIGTERM)
                time.sleep(0.1)
            server.process.wait(timeout=20)
        finally:
            server.kill()

    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("lan", [[], ["--lan"]])
def test_a_named_port_that_is_taken_gets_one_clear_message(tmp_path, capfd, lan):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status = main(["serve", "--no-open", "--data", str(tmp_path), "--port", str(port), *lan])

    out, err = capfd.readouterr()
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert f"Port {port} is in use by another program. Choose another" in err


@pytest.mark.parametrize(("lan", "where"), [(False, "127.0.0.1"), (True, "0.0.0.0")])
def test_with_no_port_named_the_next_free_one_is_taken(monkeypatch, lan, where):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        first = taken.getsockname()[1]
        monkeypatch.setattr(ports, "FIRST_PORT", first)

        with ports.listen(None, lan) as listener:
            host, port = listener.getsockname()

    assert host == where
    assert first < port < first + ports.PORTS_TRIED


def test_when_every_port_that_is_tried_is_taken_the_message_says_to_name_one(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(ports, "FIRST_PORT", port)
        monkeypatch.setattr(ports, "PORTS_TRIED", 1)

        with pytest.raises(BadInput, match=f"No port from {port} to {port} is free. Name one with --port"):
            ports.listen(None)


def test_the_host_key_outlasts_a_restart_unless_one_is_given(tmp_path, monkeypatch):
    monkeypatch.delenv("TIMESCOOP_KEY", raising=False)
    made = host_key(tmp_path)

    assert len(made) >= 32
    assert host_key(tmp_path) == made
    monkeypatch.setenv("TIMESCOOP_KEY", "mine")
    assert host_key(tmp_path) == "mine"
    monkeypatch.setenv("TIMESCOOP_KEY", "clé")
    with pytest.raises(BadInput, match="ASCII"):
        host_key(tmp_path)


def test_the_host_key_is_its_owner_s_alone_however_the_file_was_saved(tmp_path, monkeypatch):
    monkeypatch.delenv("TIMESCOOP_KEY", raising=False)
    file = tmp_path / "host-key"
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        file.write_bytes("my own key\r\n".encode(encoding))
        file.chmod(0o644)

        assert host_key(tmp_path) == "my own key"
        assert os.name != "posix" or file.stat().st_mode & 0o777 == 0o600

    file.write_bytes(b"")
    assert len(host_key(tmp_path)) == 32
    file.write_bytes(b"\0\xff")
    with pytest.raises(BadInput, match="Delete the file"):
        host_key(tmp_path)


def test_servers_that_start_together_agree_on_the_host_key(tmp_path, monkeypatch):
    monkeypatch.delenv("TIMESCOOP_KEY", raising=False)
    both_have_looked = threading.Barrier(2, timeout=30)
    keys = iter(("one", "other"))
    monkeypatch.setattr(secrets, "token_urlsafe", lambda _: (both_have_looked.wait(), next(keys))[1])

    with ThreadPoolExecutor() as pool:
        first, second = pool.map(host_key, [tmp_path] * 2)

    assert first == second
    assert [each.name for each in tmp_path.iterdir()] == ["host-key"]
