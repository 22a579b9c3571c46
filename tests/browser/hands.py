"""Two ways to work the page without a mouse. Each fails the test if the page is sent any other kind of input."""

import math
import time

import pytest

MOST_TABS = 60
FINGERTIP = 24

FORBID = """([kind, unless]) => addEventListener(kind, (event) => {
    if (event.isTrusted && event.pointerType !== unless) reportError(new Error(`This player has no ${kind}.`));
}, true)"""
# The key that leads towards an element. A group of radio buttons is one stop, with arrows inside it.
TOWARDS = """(wanted) => {
    const now = document.activeElement;
    if (now === wanted) return null;
    if (wanted.type === "radio" && now.name === wanted.name) return "ArrowRight";
    const behind = now !== document.body && now.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_PRECEDING;
    return behind ? "Shift+Tab" : "Tab";
}"""
MEASURE = """(wanted) => {
    const { width, height } = (wanted.closest("label") ?? wanted).getBoundingClientRect();
    return [Math.min(width, height), document.documentElement.scrollWidth];
}"""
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


class Keyboard:
    """Reaches each control by Tab and the arrows, never by `focus()`, and fails if the focus has been left nowhere."""

    device = {"viewport": {"width": 1280, "height": 800}}  # noqa: RUF012

    def __init__(self, page):
        self.page, self.has_begun = page, False
        page.evaluate(FORBID, ["pointerdown", None])

    def reach(self, control):
        element = control.element_handle()
        element.wait_for_element_state("enabled")
        if self.has_begun:
            self.page.wait_for_selector(":focus", state="attached")
        self.has_begun = True
        if element.get_attribute("tabindex") == "-1":
            self._walk(
                control.locator("xpath=(ancestor::tbody | parent::*)//*[@tabindex='0']").element_handle(), TOWARDS
            )
            self._walk(element, ARROW)
        else:
            self._walk(element, TOWARDS)

    def _walk(self, element, next_key):
        for _ in range(MOST_TABS):
            if not (key := element.evaluate(next_key)):
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"{MOST_TABS} keys did not reach {element.evaluate('each => each.outerHTML')}")

    def use(self, control):
        self.reach(control)
        self.page.keyboard.press("Space" if control.get_attribute("type") in ("checkbox", "radio") else "Enter")

    def write(self, field, text):
        self.reach(field)
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.type(text)

    def choose(self, select, label):
        """The open list is the browser's own, and takes keys that never reach the page."""
        self.reach(select)
        select.select_option(label=label)


class Finger:
    """On a small phone, where each control must be big enough to tap and the page must not scroll sideways."""

    device = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}  # noqa: RUF012

    def __init__(self, page):
        self.page, self.last_spot, self.last_time = page, (0, 0), -math.inf
        page.evaluate(FORBID, ["pointerdown", "touch"])
        page.evaluate(FORBID, ["keydown", None])

    def use(self, control):
        """Never one spot twice in a hurry, which the page would take for a slip."""
        spot = control.evaluate(MIDDLE)
        if math.dist(spot, self.last_spot) < DOUBLE_TAP_PX:
            time.sleep(max(0, self.last_time + DOUBLE_TAP_SECONDS - time.monotonic()))
        size, width = control.evaluate(MEASURE)
        assert size >= FINGERTIP, f"{control} is {size} px across"
        assert width <= self.device["viewport"]["width"]
        control.tap()
        self.last_spot, self.last_time = spot, time.monotonic()

    def write(self, field, text):
        """A phone's own keyboard sends text, and no keys."""
        self.use(field)
        field.fill(text)

    def choose(self, select, label):
        select.tap(trial=True)
        select.select_option(label=label)


either_way = pytest.mark.parametrize("way", [Keyboard, Finger], ids=["keyboard", "touch"])
either_way_round = pytest.mark.parametrize(
    ("referees_way", "players_way"), [(Keyboard, Finger), (Finger, Keyboard)], ids=["keyboard-touch", "touch-keyboard"]
)
