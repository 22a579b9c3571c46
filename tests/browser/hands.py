"""Two ways to work the page without a mouse. Each fails the test if the page is sent any other kind of input."""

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


class Keyboard:
    """Reaches each control by Tab, never by `focus()`."""

    device = {"viewport": {"width": 1280, "height": 800}}  # noqa: RUF012

    def __init__(self, page):
        self.page = page
        page.evaluate(FORBID, ["pointerdown", None])

    def reach(self, control):
        control.wait_for()
        element = control.element_handle()
        for _ in range(MOST_TABS):
            key = element.evaluate(TOWARDS)
            if key is None:
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"{MOST_TABS} presses of Tab did not reach {control}")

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
        self.page = page
        page.evaluate(FORBID, ["pointerdown", "touch"])
        page.evaluate(FORBID, ["keydown", None])

    def use(self, control):
        control.wait_for()
        size, width = control.evaluate(MEASURE)
        assert size >= FINGERTIP, f"{control} is {size} px across"
        assert width <= self.device["viewport"]["width"]
        control.tap()

    def write(self, field, text):
        """A phone's own keyboard sends text, and no keys."""
        self.use(field)
        field.fill(text)

    def choose(self, select, label):
        select.tap(trial=True)
        select.select_option(label=label)


either_way = pytest.mark.parametrize("way", [Keyboard, Finger], ids=["keyboard", "touch"])
