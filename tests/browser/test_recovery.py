"""A connection that drops, falls silent or loses a move; two tabs; and a screen whose seats change."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.relay import Relay
from tests.browser.staging import PHONE, dice, model, on_the_range, shoot, type_in

MOVES = "**/moves?*"
PRONE = "The Brigadier goes prone."
# Each state that the prompt has been in, from now on.
WATCH_PROMPT = """() => {
    const prompt = document.querySelector('.prompt');
    window.states = [];
    new MutationObserver(() => states.push(prompt.dataset.state)).observe(prompt, {attributeFilter: ['data-state']});
}"""


@pytest.fixture
def relay(server):
    with closing(Relay(server)) as opened:
        yield opened


def banner(player):
    return player.page.get_by_role("alert").filter(has_text="Cut off from the table")


def expect_the_server_s_view(player):
    expect(banner(player)).to_have_count(0)
    log = player.seat.get("/events")
    expect(player.page.locator(".log summary > :first-child")).to_have_text([line["text"] for line in log])
    expect(player.page.locator('.prompt[data-state="busy"]')).to_have_count(0)
    for each in player.seat.get(options=False)["view"]["models"]:
        if each["status"] == "playing":
            assert player.spot(each["id"]) == pytest.approx([length / 100 for length in each["at"]])


def ready_to_go_prone(player):
    """With nobody to be asked about, it is one move."""
    seat = player.seat
    seat.host.client.put(f"{seat.path}/asks", headers=seat.headers, json={"followers": "never"}).raise_for_status()
    player.select("the-brigadier")
    return player.button("Go prone")


def times_prone(player):
    return [line["text"] for line in player.seat.get("/events")].count(PRONE)


def test_cut_off_during_a_prompt_input_is_blocked_and_then_the_page_equals_the_server_s_view(visit, relay):
    player = visit(relay)
    page = player.page
    page.evaluate("localStorage['timescoop.speed'] = '\"slow\"'")
    page.reload()
    seat = on_the_range(player, dice="own").seat
    seat.host.client.put(f"{seat.path}/asks", headers=seat.headers, json={"reroll": "always"})
    shoot(seat)
    dice(seat, 1)
    page.reload()
    expect(player.button("Re-roll")).to_be_enabled()

    relay.go("down")
    expect(banner(player)).to_be_visible()
    expect(player.button("Re-roll")).to_be_disabled()
    # Meanwhile a friend who shares the side lets the miss stand, and walks on.
    type_in(seat, "none")
    while (decision := seat.get()["decision"])["question"]:
        seat.play(decision["options"][0]["move"])
    east, north = model(seat, "the-brigadier")["at"]
    seat.play({"kind": "move", "model": "the-brigadier", "to": [east, north - 100]})
    page.evaluate(WATCH_PROMPT)
    relay.go("up")
    page.evaluate("dispatchEvent(new Event('online'))")

    expect_the_server_s_view(player)
    assert page.evaluate("states") == ["yours"]


def test_a_silent_connection_is_found_out_and_a_move_sent_into_it_is_played_once(visit, relay):
    player = visit(relay, **PHONE)
    player.page.clock.install()
    prone = ready_to_go_prone(on_the_range(player))

    relay.go("silent")
    with player.page.expect_request(MOVES):
        prone.tap()
    player.page.clock.run_for(11_000)
    expect(banner(player)).to_be_visible()
    assert times_prone(player) == 0
    relay.go("up")

    expect(player.page.locator(".log summary").last).to_have_text(PRONE)
    expect_the_server_s_view(player)
    assert times_prone(player) == 1


def test_a_move_whose_reply_is_lost_is_not_doubled_and_one_that_was_overtaken_is_owned_up_to(visit, relay):
    player = on_the_range(visit(relay))
    page, seat, problem = player.page, player.seat, player.page.locator(".problem")

    def lose(route, meanwhile):
        relay.go("silent")
        meanwhile(route.request.post_data_json)
        route.abort()
        relay.go("up")

    page.route(MOVES, lambda route: lose(route, lambda body: type_in(player.seats["monsters"], "own")), times=1)
    ready_to_go_prone(player).click()
    expect(problem).to_contain_text("your move did not arrive")
    expect_the_server_s_view(player)
    assert times_prone(player) == 0

    page.route(MOVES, lambda route: lose(route, lambda body: seat.post("/moves", body)), times=1)
    ready_to_go_prone(player).click()
    expect(problem).to_contain_text("The log shows what was played")
    expect_the_server_s_view(player)
    assert times_prone(player) == 1


def test_a_proxy_s_error_page_in_answer_to_a_move_is_explained_and_play_goes_on(visit, server):
    player = on_the_range(visit(server))
    player.page.route(MOVES, lambda route: route.fulfill(status=502, body="<h1>Bad Gateway</h1>"), times=2)

    ready_to_go_prone(player).click()

    expect(player.page.locator(".problem")).to_contain_text("Timescoop did not answer")
    assert times_prone(player) == 0
    with player.moving():
        ready_to_go_prone(player).click()
    assert times_prone(player) == 1


def test_one_move_from_two_tabs_is_played_once_and_the_second_is_told(visit, server):
    first = on_the_range(visit(server))
    second = Player(first.page.context.new_page(), server)
    second.seat, held = first.seat, []
    second.page.goto(first.page.url)
    second.wait()
    second.page.route(MOVES, lambda route: held.append(route))
    with second.page.expect_request(MOVES):
        ready_to_go_prone(second).click()

    with first.moving():
        ready_to_go_prone(first).click()
    with second.page.expect_response(MOVES) as late:
        held[0].continue_()

    assert (late.value.status, times_prone(first)) == (409, 1)
    expect(second.page.locator(".problem")).to_contain_text("had already moved on")
    for tab in (first, second):
        expect_the_server_s_view(tab)


def test_a_shared_screen_whose_seats_change_shows_each_line_once_and_plays_on(visit, server):
    player = on_the_range(visit(server), seats={"heroes": "human", "monsters": "human"})
    prompt, (heroes, monsters) = player.page.locator(".now"), player.seats.values()
    expect(prompt).to_contain_text("UNIT.")

    heroes.hand_over("heroes", "random")
    expect(prompt).to_contain_text("Your move.")
    player.seat = monsters
    expect_the_server_s_view(player)

    heroes.hand_over("heroes", "human")
    expect(prompt).to_contain_text("Autons.")
    player.press("End your phase")
    player.seat = heroes
    expect_the_server_s_view(player)
