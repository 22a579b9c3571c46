"""Someone at the editor, who has never seen TOML. Lengths here are inches."""

import time

from playwright.sync_api import expect

from tests.browser.player import enlist


class Author:
    def __init__(self, page):
        self.page = page

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def start(self, what, *radios, **choices):
        """From the workshop. `choices` are by their labels, with _ for a space."""
        self.button_in_workshop(what).click()
        dialog = self.page.get_by_role("dialog")
        for name in radios:
            dialog.get_by_role("radio", name=name).check()
        for label, choice in choices.items():
            dialog.get_by_role("combobox", name=label.replace("_", " ")).select_option(choice)
        self.button("Start").click()
        self.settle()

    def button_in_workshop(self, what):
        self.page.evaluate("location.hash = '#/workshop'")
        return self.page.get_by_role("button", name=f"A {what}")

    def settle(self):
        """Until the draft is saved and checked."""
        expect(self.page.locator(".bench .named small")).to_have_text("Saved")
        self.page.wait_for_selector('.problems[aria-busy="false"]')

    @property
    def problems(self):
        return self.page.get_by_role("region", name="Problems")

    def tab(self, name):
        self.page.get_by_role("radio", name=name, exact=True).check()

    def part(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def fill(self, within=None, **values):
        for label, value in values.items():
            named = (within or self.page).get_by_label(label.replace("_", " "), exact=True)
            named.and_(self.page.locator("textarea, input:not([type=radio])")).first.fill(str(value))

    def menu(self, item):
        self.button("More").click()
        self.page.locator(".menu").get_by_role("button", name=item).click()

    def tool(self, name, kind=None):
        self.page.get_by_role("toolbar").get_by_role("button", name=name).click()
        if kind:
            self.page.get_by_label(f"Kind of {name.lower()}").select_option(kind)

    def pixel(self, x, y):
        box, view = self.page.locator("svg.sketching").evaluate(
            "svg => [svg.parentNode.getBoundingClientRect().toJSON(), svg.getAttribute('viewBox')]"
        )
        *_, width, depth = (int(each) / 100 for each in view.split())
        return box["x"] + x / width * box["width"], box["y"] + (1 - y / depth) * box["height"]

    def tap(self, *points):
        for point in points:
            self.page.mouse.click(*self.pixel(*point))

    def drag(self, start, end):
        self.page.mouse.move(*self.pixel(*start))
        self.page.mouse.down()
        self.page.mouse.move(*self.pixel(*end), steps=3)
        self.page.mouse.up()

    def swipe(self, start, end):
        """Playwright's own touch screen can only tap. It is slow, since the next tap would only stop a fling."""
        screen, began = self.page.context.new_cdp_session(self.page), time.time() - 3
        steps = ("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])
        for second, (kind, points) in enumerate(steps):
            fingers = [dict(zip("xy", self.pixel(*each), strict=True)) for each in points]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers, "timestamp": began + second})

    def recruit(self, side, **counts):
        self.part(side).get_by_role("button", name="Add models").click()
        for name, count in counts.items():
            enlist(self.page, name.replace("_", " "), count)
        self.button("Done").click()

    def dismiss(self, side, model, count):
        for _ in range(count):
            self.part(side).get_by_label(f"Fewer: {model}", exact=True).click()
