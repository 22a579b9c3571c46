"""A newcomer at the page, who knows only what it shows and only points and clicks. Lengths here are inches."""

import math
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.server.running import KEY, Seat

TABLE = 48
MEASURE = "svg => [svg.closest('.world').getBoundingClientRect().toJSON(), svg.getAttribute('viewBox')]"
expect.set_options(timeout=60_000)


def enlist(page, name, count=1):
    """In the dialog that adds models to a side."""
    page.locator(".recruiting .squad").filter(has=page.get_by_text(name, exact=True)).click(click_count=count)


class Player:
    def __init__(self, page, server, home=None):
        self._page, self.server, self._home = page, server, home
        self.prompts = 0

    @property
    def page(self):
        """The home page takes a second to draw, so one who goes straight to a game never opens it."""
        if self._home:
            self._page.goto(self._home)
            self._home = None
        return self._page

    def go_to(self, seat):
        if self._home:
            self._page.add_init_script(f"localStorage['timescoop.key'] ??= JSON.stringify('{KEY}')")
            self._home = None
        self._page.goto(f"{self.server.url}/#/games/{seat.id}")

    def open_game(self, **changes):
        """A seeded game, which the home page cannot ask for."""
        self.seat, *self.other_seats = Seat.in_new_game(self.server, **changes)
        self.go_to(self.seat)
        # With guests, the first move may be theirs.
        if "guest" in changes.get("seats", {}).values():
            self.page.wait_for_selector(".prompt")
        else:
            self.wait()
        return self

    def begin(self):
        self.press("Deploy and place markers")
        self.press("Begin the battle")
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name).first

    def press(self, name, wait=True):
        with self.moving(wait):
            self.button(name).click()

    def menu(self, item):
        self.page.get_by_role("button", name="Table", exact=True).click()
        self.page.locator(".menu").get_by_role("button", name=item).click()

    @contextmanager
    def moving(self, wait=True):
        """Wait for the move that is made inside, and unless told not to, for this player's next."""
        with self.page.expect_response(lambda reply: "/moves" in reply.url or "/undo" in reply.url):
            yield
        if wait:
            self.wait()

    def wait(self):
        """Until it is this player's move. Each question on the way is counted, and its first re-roll taken."""
        while True:
            self.page.wait_for_selector('.prompt:is([data-state="yours"], [data-state="over"])')
            if not self.page.locator(".question").count():
                return
            self.prompts += 1
            with self.page.expect_response(lambda reply: "/moves" in reply.url):
                self.page.locator(".question button").nth(1).click()

    @property
    def over(self):
        return self.page.locator(".prompt").get_attribute("data-state") == "over"

    @property
    def turn(self):
        return int(self.page.locator(".turn").inner_text().split()[-1])

    def settle(self):
        """Until the page has been told of its own scrolling and resizing, and has drawn what follows."""
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def show_whole_table(self):
        # A search by role reads the whole page, which is slow when it is done for every move of a game.
        self.page.locator('button[aria-label="Show the whole table"]').click()
        self.settle()

    def pixel(self, x, y):
        board = self.page.locator("svg.play")
        # Playwright's calls on one element cost several times as much, so it is waited for only if need be.
        while not (found := board.evaluate_all(f"all => all.map({MEASURE})")):
            board.wait_for(state="attached")
        ((box, view),) = found
        *_, width, depth = (int(each) / 100 for each in view.split())
        return box["x"] + x / width * box["width"], box["y"] + (1 - y / depth) * box["height"]

    def spots(self, selector):
        """Where each matching piece is drawn."""
        drawn = self.page.locator(selector).evaluate_all(
            "all => all.map(each => each.transform.baseVal.getItem(0).matrix).map(({e, f}) => [e, f])"
        )
        return [(east / 100, -south / 100) for east, south in drawn]

    def spot(self, model):
        return self.spots(f'[data-model="{model}"]')[0]

    def click(self, x, y):
        self.page.mouse.click(*self.pixel(x, y))

    def drag(self, start, end):
        self.page.mouse.move(*self.pixel(*start))
        self.page.mouse.down()
        self.page.mouse.move(*self.pixel(*end), steps=4)
        self.page.mouse.up()

    def select(self, model):
        self.page.keyboard.press("Escape")
        self.settle()
        self.click(*self.spot(model))
        # An `expect` describes the whole page each time that it has to try again.
        self.page.locator(".model .stats").wait_for(state="visible")

    def look_at(self, x, y):
        """Point at a spot, and return what the page says of it."""
        self.page.mouse.move(0, 0)
        self.page.mouse.move(*self.pixel(x, y))
        self.page.wait_for_selector(".hint, .label.name")
        return "".join(self.page.locator(".hint").all_inner_texts())

    def able(self):
        return self.page.locator(".piece.able").evaluate_all("all => all.map(each => each.dataset.model)")

    def targets(self):
        """Where each model is that has a shot's odds beside it."""
        labels = self.page.locator("[data-about]:has(.odds)")
        return [self.spot(each) for each in labels.evaluate_all("all => all.map(each => each.dataset.about)")]

    def play_phase(self):
        turn, tried = self.turn, set()
        while not self.over and self.turn == turn and (left := [each for each in self.able() if each not in tried]):
            tried.add(left[0])
            self._activate(left[0])
        if not self.over and self.turn == turn:
            self.press("End your phase")

    def _activate(self, model):
        for _ in range(2):
            if self.over or model not in self.able():
                return
            self.show_whole_table()
            self.select(model)
            if self.page.locator(".carrying").count() and self.button("Leave the table").count():
                self.press("Leave the table")
            elif self.page.locator(".carrying").count() or not self._shoot():
                self._advance(model)

    def _shoot(self):
        targets = self.targets()
        if targets:
            with self.moving():
                self.click(*targets[0])
        return bool(targets)

    def _advance(self, model):
        here = self.spot(model)
        goals = self.spots("[data-marker], [data-item]") or self.spots(".piece.playing[data-model^=auton]")
        if not goals or self.page.locator(".carrying").count():
            goals = self.spots(".label.way")
        goal = min(goals, key=lambda each: math.dist(each, here))
        away, heading = math.dist(goal, here), math.atan2(goal[1] - here[1], goal[0] - here[0])
        for length, swerve in ((min(away, 11), 0), (5.5, 0), (5, 0.6), (5, -0.6), (3, 0)):
            to = here[0] + length * math.cos(heading + swerve), here[1] + length * math.sin(heading + swerve)
            if (
                length <= away
                and all(0 < each < TABLE for each in to)
                and self.look_at(*to).startswith(("Move", "Run"))
            ):
                with self.moving():
                    self.click(*to)
                return
