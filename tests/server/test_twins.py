"""Two games that differ only in secrets and the unused seed give a seat the same bytes, by every route and socket."""

from contextlib import ExitStack

from tests.server.page import Page
from tests.server.running import KEY, Seat, bearer
from tests.tables.test_secrets import twins


class Witness:
    """Keeps all that one seat can learn."""

    def __init__(self, seat, opened):
        self.seat, self.page, self.got = seat, opened.enter_context(Page(seat, who=seat.get()["seat"])), []
        paths = seat.host.client.get("/api/openapi.json").json()["paths"]
        self.routes = [route for route, methods in paths.items() if "get" in methods and "/games/{id}" in route]
        assert "/api/games/{id}/events" in self.routes

    def look(self):
        self.page.catch_up(self.seat)
        self.page.beat()
        for route in self.routes:
            line = self.page.status["log"]
            path = route.format(id=self.seat.id, line=line)
            reply = self.seat.host.client.get(path, headers=self.seat.headers, params={"line": line})
            headers = {name: value for name, value in reply.headers.items() if name != "date"}
            self.got.append(f"{route} {reply.status_code} {headers} {reply.text}")

    def learnt(self):
        return [text.replace(self.seat.id, "ID") for text in (*self.page.heard, *self.got)]


def test_secret_bids_and_a_referee_s_hidden_rolls_leave_no_trace(talks, start, tmp_path):
    def played(folder, seed, bid, secretive):
        ann, bob, _, referee = talks(start(folder), seed, cy="guest", referee="guest")
        with ExitStack() as opened:
            # Its news comes in the same round as any that the others would get.
            knowing = opened.enter_context(Page(referee, who="referee"))
            witnesses = [Witness(bob, opened), Witness(ann.other("spectator"), opened)]

            def wish(**wish):
                assert referee.post("/proposals", {"seq": referee.get()["seq"], "wish": wish}).status_code == 200

            def undo():
                assert referee.post("/undo", {"seq": referee.get()["seq"]}).status_code == 200

            def ask():
                assert ann.host.client.put(f"{ann.path}/asks", headers=ann.headers, json={"reroll": "never"}).is_success

            for is_secret, act in [
                (True, lambda: referee.play({"kind": "omen"})),
                (False, lambda: ann.play({"kind": bid})),
                (True, lambda: wish(kind="roll", dice="2d10", hidden=True)),
                (True, undo),
                (True, lambda: wish(kind="amend", form="omen", values={"omen": 3})),
                (True, ask),
                (False, lambda: bob.play({"kind": "1"})),
            ]:
                if secretive or not is_secret:
                    act()
                knowing.catch_up(referee)
                for witness in witnesses:
                    witness.look()
            return [witness.learnt() for witness in witnesses], knowing.status

    plain, open_view = played(tmp_path / "a", 1, "0", secretive=False)
    secretive, secret_view = played(tmp_path / "b", 2, "2", secretive=True)

    assert plain == secretive
    assert (open_view["view"]["bids"]["ann"], secret_view["view"]["bids"]["ann"]) == ("0", "2")
    assert secret_view["log"] > open_view["log"]


def test_where_the_energy_unit_lies_leaves_no_trace(start, tmp_path):
    learnt = []
    for folder, table in twins(tmp_path):
        host = start(folder)
        tokens = host.client.post(f"/api/games/{table.id}/tokens", headers=bearer(KEY)).json()["seats"]
        seats = [Seat(host, table.id, each["token"]) for each in tokens.values()]
        with ExitStack() as opened:
            witnesses = [Witness(seat, opened) for seat in (*seats, seats[0].other("spectator"))]
            for _ in range(2):
                due = next(seat for seat in seats if seat.get(options=False)["decision"])
                due.play(next(each["move"] for each in due.get()["decision"]["options"] if "turn to" in each["label"]))
                for witness in witnesses:
                    witness.look()
        learnt.append([witness.learnt() for witness in witnesses])

    assert learnt[0] == learnt[1]
