"""Someone at a campaign or a Challenge, who has only a keyboard or only a finger."""

import math
import time

import pytest

from tests.browser.axe import serious_faults
from tests.browser.hands import MOST_TABS, Finger, Keyboard

DOUBLE_TAP_PX, DOUBLE_TAP_SECONDS = 50, 0.45
MIDDLE = """(wanted) => {
    wanted.scrollIntoViewIfNeeded();
    const { x, y, width, height } = wanted.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""
# A chart, a row of a declaration, a map's areas and its tokens each share one tab stop, with arrows inside it.
ARROW = """(wanted) => {
    const [to, from] = [wanted, document.activeElement].map((each) => each.getBoundingClientRect());
    const [east, south] = [to.left + to.right - from.left - from.right, to.top + to.bottom - from.top - from.bottom];
    if (wanted === document.activeElement) return null;
    if (Math.abs(east) > Math.abs(south)) return east > 0 ? "ArrowRight" : "ArrowLeft";
    return south > 0 ? "ArrowDown" : "ArrowUp";
}"""


class Typist(Keyboard):
    """Knows the arrow keys too, and fails if what was last pressed has left the focus nowhere."""

    has_begun = False

    def reach(self, control):
        element = control.element_handle()
        element.wait_for_element_state("enabled")
        if self.has_begun:
            self.page.wait_for_selector(":focus", state="attached")
        self.has_begun = True
        if element.get_attribute("tabindex") != "-1":
            return super().reach(control)
        super().reach(control.locator("xpath=(ancestor::tbody | parent::*)//*[@tabindex='0']"))
        for _ in range(MOST_TABS):
            if not (key := element.evaluate(ARROW)):
                return None
            self.page.keyboard.press(key)
        raise AssertionError(f"The arrows did not reach {control}")


class Tapper(Finger):
    """Never taps one spot twice in a hurry, which the page would take for a slip."""

    last_spot, last_time = (0, 0), -math.inf

    def use(self, control):
        spot = control.evaluate(MIDDLE)
        if math.dist(spot, self.last_spot) < DOUBLE_TAP_PX:
            time.sleep(max(0, self.last_time + DOUBLE_TAP_SECONDS - time.monotonic()))
        super().use(control)
        self.last_spot, self.last_time = spot, time.monotonic()


either_way = pytest.mark.parametrize("way", [Typist, Tapper], ids=["keyboard", "touch"])
either_way_round = pytest.mark.parametrize(
    ("referees_way", "players_way"), [(Typist, Tapper), (Tapper, Typist)], ids=["keyboard-touch", "touch-keyboard"]
)


class Person:
    def __init__(self, visit, server, way, link=None):
        self.page, self.server = visit(server, link, "Guest", **way.device).page, server
        self.hands, self.has_phone = way(self.page), way is Tapper

    def button(self, name, within=None, **how):
        return (within or self.page).get_by_role("button", name=name, **how).first

    def use(self, control):
        """A search by role reads the whole page, so it is made once, and what it finds is marked."""
        mark = control.evaluate("(found) => found.dataset.used ??= String(window.used = (window.used ?? 0) + 1)")
        self.hands.use(self.page.locator(f"[data-used='{mark}']"))

    def press(self, name, within=None, **how):
        self.use(self.button(name, within, **how))

    def tick(self, name, role="checkbox"):
        self.use(self.page.get_by_role(role, name=name).first)

    def write(self, label, text):
        self.hands.write(self.page.get_by_label(label, exact=True), text)

    def choose_game(self, title):
        self.press(title, self.page.locator(".game-choice"))

    def show(self, tab):
        """A desk has every part in sight at once."""
        if self.has_phone:
            self.tick(tab, "radio")

    def use_tool(self, name):
        if self.has_phone:
            self.press("Tools")
        self.press(name, self.dialog if self.has_phone else self.page.get_by_role("navigation"))

    def throw(self, *faces):
        self.press("Real dice")
        self.key_in(*faces)

    def key_in(self, *faces):
        for face in faces:
            self.press(str(face), self.page.locator(".keypad"), exact=True)
        self.press("Done")

    def check_screen(self, *, at_a_desk_too=False):
        """Every test is run once with this person on a phone. axe-core is slow, so most screens are read just then."""
        if self.has_phone or at_a_desk_too:
            faults = serious_faults(self.page)
            assert not faults, "\n".join(faults)

    @property
    def dialog(self):
        return self.page.get_by_role("dialog")

    @property
    def prompt(self):
        return self.page.locator(".rp-prompt").get_by_role("status")

    def take_link(self):
        """The one that the host is being shown."""
        link = self.dialog.locator("textarea").input_value()
        self.press("Close", self.dialog)
        return link
