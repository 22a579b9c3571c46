"""TIME LORD's map: the referee sketches one, and a player walks about it on a phone."""

from playwright.sync_api import expect

from tests.server.running import Seat

CAMPAIGN = {
    "game": "timelord",
    "setup": {"party": [{"character": "Leela", "player": "Ann"}]},
    "seats": {"referee": "human", "player-1": "guest"},
}
PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=2)
    page.mouse.up()


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def areas(page):
    return page.locator(".tl-map-area")


def area(page, name):
    return page.locator(f'.tl-map-area[aria-label^="{name}:"]')


def sketch_a_cellar(page):
    """A hall with a pool to its right and a walled-off store below, and a hidden vault beyond the pool."""
    page.get_by_role("button", name="Sketch the map").click()
    sketch = page.get_by_role("dialog")
    grid = sketch.get_by_role("application").bounding_box()
    side = grid["height"] / 10

    def spot(x, y):
        return grid["x"] + x * side, grid["y"] + y * side

    def draw(name, start, end):
        drag(page, spot(*start), spot(*end))
        sketch.get_by_label("The area's name").fill(name)

    draw("Hall", (2.5, 2.5), (3.5, 2.5))
    draw("Vault", (6.5, 2.5), (7.5, 2.5))
    sketch.get_by_label("Hidden from players").check()
    sketch.get_by_label("A thing in this area").fill("Gold")
    draw("Store", (3, 3.5), (4, 3.5))
    sketch.get_by_role("button", name="Water").click()
    draw("Pool", (4.5, 2.5), (5.5, 2.5))
    drag(page, spot(0.5, 0.5), spot(1.5, 0.5))
    page.keyboard.press("Control+z")
    sketch.get_by_role("button", name="Wall").click()
    page.mouse.click(*spot(3.2, 3))

    page.keyboard.press("Escape")
    page.get_by_role("button", name="Sketch the map").click()
    expect(sketch).to_contain_text("the sketch that you left unsaved")
    sketch.get_by_role("button", name="Save").click()
    expect(sketch).to_have_count(0)


def test_a_player_sees_the_ranges_on_a_sketch_and_nothing_hidden(visit, server):
    referee = Seat.in_new_game(server, **CAMPAIGN)[0]
    links = [f"{server.url}/#/games/{seat.id}/join/{seat.token}" for seat in (referee, referee.other("player-1"))]
    desk, phone = visit(server, links[0], "Referee").page, visit(server, links[1], "Ann", **PHONE).page
    sketch_a_cellar(desk)
    expect(areas(desk)).to_have_count(4)

    leela = phone.locator(".tl-board [data-who=leela]")
    expect(leela).to_have_accessible_name("Leela: party, in Hall")
    leela.tap()
    expect(area(phone, "Pool")).to_have_accessible_name("Pool: Water, cost 2, range 1, move costs 2: free")
    # The wall makes it further than it looks.
    assert "range 2, move costs 3" in area(phone, "Store").get_attribute("aria-label")
    expect(areas(phone)).to_have_count(3)
    assert "Vault" not in phone.content()
    assert "Gold" not in phone.content()

    area(phone, "Pool").tap()
    phone.get_by_role("button", name="Move Leela here").tap()
    token = desk.locator(".tl-board [data-who=leela]")
    expect(token).to_have_accessible_name("Leela: party, in Pool")
    drag(desk, middle(token), middle(area(desk, "Store")))
    expect(leela).to_have_accessible_name("Leela: party, in Store")

    area(desk, "Store").press("ArrowRight")
    desk.keyboard.press("ArrowRight")
    desk.keyboard.press("Enter")
    expect(desk.get_by_role("button", name="Reveal this area")).to_be_focused()
    desk.keyboard.press("Enter")
    desk.keyboard.press("Escape")
    expect(area(desk, "Vault")).to_be_focused()
    expect(phone.get_by_role("img", name="Gold")).to_have_count(1)
