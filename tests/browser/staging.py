"""A battle that is brought to UNIT's first phase through the API, for tests of what happens at the table."""

from playwright.sync_api import expect

from tests.server.running import Seat

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
APART = {"heroes": "human", "monsters": "guest"}


def on_the_range(player, seats=APART, dice="none"):
    """Opens the game as its host. `dice` is which rolls UNIT types in."""
    made = Seat.in_new_game(player.server, setup={"scenario": "firing-range"}, seats=seats)
    player.seats = by_id = {each.get(options=False)["seat"]: each for each in made}
    player.seat = by_id["heroes"]
    while not (status := player.seat.get(options=False))["view"]["turn"]:
        for due in status["due"] & by_id.keys():
            by_id[due].play({"kind": "ready"})
    assert status["due"] == ["heroes"]
    type_in(player.seat, dice)
    player.go_to(player.seat)
    expect(player.page.locator(".turn")).to_contain_text("1")
    return player


def type_in(seat, dice):
    seat.host.client.put(f"{seat.path}/dice", headers=seat.headers, json={"typed": dice}).raise_for_status()


def shoot(seat):
    """The Brigadier fires his pistol at the nearer Auton."""
    moves = (each["move"] for each in seat.get()["decision"]["options"])
    wanted = {"kind": "shoot", "model": "the-brigadier", "target": "auton-1"}
    seat.play(next(move for move in moves if wanted.items() <= move.items() and not move.get("aimed")))


def model(seat, id):
    return next(each for each in seat.get(options=False)["view"]["models"] if each["id"] == id)


def throws(seat):
    """Each roll since initiative, as its reason, its faces, and whether they were typed in."""
    thrown = (line["thrown"] for line in seat.get("/events") if line["thrown"])
    return [(each["why"], each["faces"], each["typed"]) for each in thrown if "nitiative" not in each["why"]]


def dice(seat, *faces):
    seat.play({"kind": "dice", "faces": faces})


def tap_faces(player, *keys):
    for key in keys:
        player.page.locator(".keys").last.get_by_role("button", name=str(key), exact=True).tap()


def in_dialog(player, name):
    return player.page.get_by_role("dialog").get_by_role("button", name=name, exact=True)


def last_line(player):
    return player.page.locator(".log summary").last


def open_line(player, words):
    line = player.page.locator(".log > details", has_text=words).first
    line.locator("summary").click()
    return line


def press(where, name):
    where.get_by_role("button", name=name).first.click()
