"""Each game on a real server."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import pytest

from tests.faults.games import EXAMPLES, any_move, begin, every_game, until_a_roll
from tests.server.page import Page
from tests.server.running import KEY, Seat, Server, Threaded
from timescoop.tables.hall import Hall
from timescoop.tables.links import token_for
from timescoop.tables.store import Store


def seat_at(server, table, seat):
    return Seat(server, table.id, token_for(table.store, KEY, table.id, seat))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """It shares its store with the tables that the tests lay in `hall`."""
    server = Threaded(tmp_path_factory.mktemp("data"))
    with closing(Store(server.data)) as store:
        server.hall = Hall(store)
        yield server
    server.stop()


@every_game
def test_a_move_sent_from_two_tabs_and_then_again_applies_once(server, game):
    table = begin(game, server.hall)
    id, move = any_move(table, Random(1))
    seat, body, steps = seat_at(server, table, id), {"seq": table.seq(id), "move": move}, table.number

    with ThreadPoolExecutor() as tabs:
        together = sorted(reply.status_code for reply in tabs.map(seat.post, ["/moves"] * 2, [body] * 2))
    again = seat.post("/moves", body).status_code

    assert (together, again) == ([200, 409], 409)
    assert server.hall.table(table.id).number == steps + 1


@every_game
def test_two_people_with_one_name_keep_their_own_seats(server, game):
    table = begin(game, server.hall)
    ids = [*table.names, "spectator"][:2]
    one, other = (seat_at(server, table, id) for id in ids)

    with Page(one, name="Sam", who="a") as first, Page(other, name="Sam", who="b") as second:
        assert [(each["name"], each["seats"]) for each in second.people] == [("Sam", ids[:1]), ("Sam (2)", ids[1:])]
        assert [first.status["seat"], second.status["seat"]] == ids


def typed(seat):
    """The body of a move that types a 1 for each die."""
    status = seat.get(options=False)
    return {"seq": status["seq"], "move": {"kind": "dice", "faces": [1] * status["rolling"]["dice"]}}


def test_killing_the_server_loses_no_move_that_waits_on_typed_dice_and_doubles_none(tmp_path):
    """One server holds all four games, as it is slow to start."""
    server, waiting = Server(tmp_path), []
    try:
        for game in EXAMPLES:
            # A rehearsal finds the moves. The server plays them, and the last leaves a roll waiting.
            table, rehearsal = begin(game, Hall(Store(tmp_path))), begin(game)
            opened, roller = rehearsal.number, until_a_roll(rehearsal, Random(1))
            seats = {id: seat_at(server, table, id) for id in table.names}
            for seat in seats.values():
                server.client.put(f"{seat.path}/dice", headers=seat.headers, json={"typed": "own"})
            for step in rehearsal.store.steps(rehearsal.id, opened + 1, rehearsal.number):
                if step.move:
                    mover, body = (
                        seats[step.seat],
                        {"seq": seats[step.seat].get(options=False)["seq"], "move": step.move},
                    )
                    assert mover.post("/moves", body).status_code == 200
            waiting.append((mover, body, seats[roller], seats[roller].get(), seats[roller].get("/events")))

        server.kill()
        server.start()

        for mover, body, roller, status, log in waiting:
            assert (roller.get(), roller.get("/events")) == (status, log)
            assert mover.post("/moves", body).status_code == 409
            assert roller.post("/moves", typed(roller)).status_code == 200
            thrown = [line["thrown"] for line in roller.get("/events", after=len(log)) if line["thrown"]]
            assert (thrown[0]["typed"], set(thrown[0]["faces"])) == (True, {1})
    finally:
        server.kill()
