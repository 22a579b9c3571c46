"""Someone at a campaign or a Challenge, who has only a keyboard or only a finger."""

from tests.browser.axe import serious_faults
from tests.browser.hands import Finger


class Person:
    def __init__(self, visit, server, way, link=None):
        self.page, self.server = visit(server, link, "Guest", **way.device).page, server
        self.hands, self.has_phone = way(self.page), way is Finger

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
