"""How soon a person's move is answered, and how much memory the server takes.

A real server plays greedy against a client on loopback, which shoots or picks at random. The peer, measured move
for move in the same run, is the least that any such server could do: a bare FastAPI route that commits one row.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Iterator
from random import Random

from serving import KEY, PEER_SERVER, Client, percentile, print_table, running, scratch_folder, serve

MOST_POLLS = 10_000
PAGE, SCRIPT, PEER = "a move, as the page sends it", "a move, answered with every option listed", "the peer"
POINTING, SELECTING = "pointing at the table", "selecting a model, which draws its reach"


def play(ours: Client, peer: Client, seed: int, times: dict[str, list[float]]) -> Iterator[None]:
    """One game, pausing after each move. Half the moves are sent as the page sends them, and half as a script would."""
    random, seat = Random(seed), ("heroes", "monsters")[seed % 2]
    seats = {"heroes": "greedy", "monsters": "greedy", seat: "human"}
    made = ours.send(
        "/api/games", KEY, {"game": "skirmish", "setup": {"scenario": "swarm-leader"}, "seats": seats, "seed": seed}
    )
    path, token = f"/api/games/{made['id']}", made["seats"][seat]["token"]
    for _ in range(MOST_POLLS):
        status = ours.send(path, token)
        if status["result"]:
            return
        if not status["decision"]:
            time.sleep(0.02)
            continue
        options = status["decision"]["options"]
        move = random.choice([each for each in options if each["move"]["kind"] == "shoot"] or options)["move"]
        if "model" in move:
            ours.send(f"{path}/explain", token, {"model": move["model"]})
            times[SELECTING].append(ours.ms)
        if move["kind"] == "move":
            ours.send(f"{path}/explain", token, {"model": move["model"], "at": move["to"]})
            times[POINTING].append(ours.ms)
        body, page = {"seq": status["seq"], "move": move}, random.random() < 0.5
        ours.send(f"{path}/moves?options={not page}", token, body)
        times[PAGE if page else SCRIPT].append(ours.ms)
        peer.send(f"{path}/moves", token, body)
        times[PEER].append(peer.ms)
        yield
    raise AssertionError("the game never ended")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    games = parser.parse_args().games
    times: dict[str, list[float]] = defaultdict(list)
    with (
        scratch_folder() as folder,
        running(*serve(folder)) as server,
        running(PEER_SERVER, folder) as bare,
    ):
        ours, peer = Client(server), Client(bare)
        peak = max(server.megabytes for seed in range(games) for _ in play(ours, peer, seed, times))
        names = PAGE, SCRIPT, PEER, POINTING, SELECTING
        rows = ([name, *(f"{percentile(times[name], which):.0f} ms" for which in (50, 95))] for name in names)
        print_table(["request", "median", "95th percentile"], *rows)
        print(f"\nThe server's memory peaks at {peak:.0f} MB, and the peer's at {bare.megabytes:.0f} MB.")


if __name__ == "__main__":
    main()
