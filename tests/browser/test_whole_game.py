import re

from playwright.sync_api import expect


def test_a_newcomer_plays_to_the_end_screen_by_clicking_and_is_not_nagged(visit, server, record_property):
    player = visit(server).open_game(seed=4).begin()
    page = player.page

    while not player.over:
        player.play_phase()

    ending = page.get_by_role("dialog")
    result = player.seat.get()["result"]
    title = {"heroes": "You win!", "monsters": "You lose", None: "A draw"}[result["winner"]]
    expect(ending.get_by_role("heading", name=title)).to_be_visible()
    expect(ending).to_contain_text(result["text"])
    log = player.seat.get("/events")
    assert result["ended_by"] != "turn-limit"
    assert any(re.match(r"(Soldier|Grenadier) \d (fires|throws)", line["text"]) for line in log)
    assert "fallback" not in {line["rule"] for line in log}
    record_property("prompts", f"{player.prompts} in {player.turn} turns")
    assert player.prompts / player.turn <= 3

    player.button("Rematch").click()

    expect(page.locator(".turn")).to_have_text("Set-up")
    assert player.seat.id not in page.url
