from tests.server.running import Seat, bearer

ROUTES = ("/timeline", "/timeline/0", "/review")


def ask(seat, route, token=None):
    return seat.host.client.get(seat.path + route, headers=bearer(token or seat.token))


def test_a_seat_and_a_spectator_each_look_back_along_their_own_log(talks):
    ann, _ = talks()
    ann.play({"kind": "2"})
    for seat, length, bid in ((ann, 2, "2"), (ann.other("spectator"), 1, "?")):
        chapters = [{"title": "Round 1", "line": 0}]
        assert seat.get("/timeline") == {"start": 0, "length": length, "chapters": chapters, "abandoned": []}
        first, last = seat.get("/timeline/0"), seat.get(f"/timeline/{length}")
        assert (first["next"], first["status"]["view"]["bids"]) == (length, {})
        assert (last["previous"], last["next"], last["status"]["view"]["bids"]) == (0, None, {"ann": bid})


def test_the_review_waits_for_the_end(talks):
    ann, bob = talks()
    refused = ask(ann, "/review")
    assert (refused.status_code, refused.json()["error"][:20]) == (403, "The game is not over")
    assert bob.post("/concede", {"seq": bob.get()["seq"]}).status_code == 200
    assert [each["seat"] for each in ann.other("spectator").get("/review")["dice"]] == ["ann", "bob"]


def test_a_line_that_is_not_there_and_a_token_for_another_game_are_refused(talks):
    ann, _ = talks()
    stranger, _ = talks(ann.host)
    assert [ask(ann, f"/timeline/{line}").status_code for line in (1, -1, "x", 10**30)] == [422] * 4
    assert {ask(ann, route, stranger.token).status_code for route in ROUTES} <= {401, 403}


def test_a_question_about_a_moment_is_answered_as_it_was_then(start):
    (seat,) = Seat.in_new_game(start())
    while not seat.await_decision()["view"]["turn"]:
        seat.play(seat.get()["decision"]["options"][0]["move"])
    now = seat.await_decision()
    move = next(each["move"] for each in now["decision"]["options"] if each["move"]["kind"] == "move")
    query = {"model": move["model"]}
    then = seat.post("/explain", query).json()
    seat.play(move)
    assert seat.post(f"/timeline/{now['log']}/explain", query).json() == then != seat.post("/explain", query).json()
