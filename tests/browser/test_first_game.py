"""The guided first skirmish, played from the home page to the result with no mouse."""

import re

from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.hands import Finger, Keyboard, either_way


class Pupil:
    """Does as the guide says, by keys or by taps."""

    def __init__(self, player, hands):
        self.player, self.hands, self.page = player, hands, player.page
        self.by_keys = isinstance(hands, Keyboard)
        self.lesson = self.page.get_by_role("region", name="Guide")

    def press(self, name):
        self.hands.use(self.player.button(name))

    def ready(self):
        self.page.wait_for_selector('.prompt:is([data-state="yours"], [data-state="over"])')

    def tap(self, at):
        self.player.settle()
        self.page.touchscreen.tap(*self.player.pixel(*at))

    def point(self):
        self.page.keyboard.press("t") if self.by_keys else self.tap(*self.player.spots(".beckoning"))

    def pick(self, name):
        prompt = self.page.locator(".prompt")
        expect(prompt).to_contain_text(f"{name}, in the gold ring")
        if not self.by_keys:
            self.point()
        for _ in range(4 if self.by_keys else 0):
            if "in the gold ring" in prompt.inner_text():
                self.page.keyboard.press("n")
                self.player.settle()
        expect(self.page.locator(".model h2")).to_have_text(name)

    def aim(self, name):
        expect(self.page.locator(".prompt")).to_contain_text(f"{name} to see the odds")
        self.point()
        expect(self.page.locator(".hint h3")).to_contain_text(name)

    def go_ahead(self, button):
        with self.player.moving(wait=False):
            if self.by_keys:
                self.page.keyboard.press("Enter")
            else:
                self.hands.use(self.page.locator(".hint").get_by_role("button", name=button, exact=True))
        self.ready()

    def move_to_the_wall(self):
        self.point()
        # From 1.5" to the wall at 5.5", less half of its 0.3" and half of his base.
        expect(self.page.locator(".hint h3")).to_have_text(re.compile(r'Move 3\.3\d"'))
        self.go_ahead("Go here")

    def follow_a_hint(self):
        self.page.keyboard.press("h") if self.by_keys else self.press("Hint")
        self.player.button("Play it").wait_for()
        with self.player.moving(wait=False):
            self.page.keyboard.press("Enter") if self.by_keys else self.press("Play it")
        self.ready()


@either_way
def test_a_newcomer_learns_moving_shooting_cover_and_luck_and_wins(visit, server, way):
    player = visit(server, **way.device)
    pupil, page = Pupil(player, way(player.page)), player.page
    heard = page.locator(".announcer")

    pupil.press("Learn by playing")
    expect(pupil.lesson).to_contain_text("Your orders")
    pupil.press("Deploy")
    expect(pupil.lesson).to_contain_text("Moving")
    pupil.pick("The Brigadier")
    pupil.move_to_the_wall()

    expect(pupil.lesson).to_contain_text("Shooting")
    pupil.aim("Sea Devil 1")
    # This close a pistol hits on 3+, and Str 3 wounds Def 4 on 5+.
    expect(page.locator(".hint")).to_contain_text("Exactly 2/9")
    assert serious_faults(page) == []
    pupil.go_ahead("Fire")
    expect(heard).to_contain_text("Sea Devil 1 is out of the fight")
    assert heard.aria_snapshot()

    expect(pupil.lesson).to_contain_text("Cover")
    pupil.pick("Soldier 1")
    pupil.aim("Sea Devil 2")
    # Aiming would make the rifle's 4+ a 3+, but for the hedge.
    expect(page.locator(".hint")).to_contain_text("Exactly 1/6")
    pupil.go_ahead("Fire")
    expect(heard).to_contain_text("To hit: a miss. Rolled 3.")

    expect(pupil.lesson).to_contain_text("Luck")
    pupil.pick("Soldier 2")
    pupil.aim("Sea Devil 3")
    pupil.go_ahead("Fire")
    expect(page.get_by_role("alertdialog")).to_be_focused()
    pupil.hands.use(page.locator(".question button").nth(1))
    expect(heard).to_contain_text("Sea Devil 3 is out of the fight")

    expect(pupil.lesson).to_contain_text("The turn")
    pupil.pick("Soldier 3")
    pupil.press("Rifle, aimed")
    expect(pupil.lesson).to_contain_text("Over to you")
    pupil.ready()
    pupil.press("Got it")
    while not player.over:
        pupil.follow_a_hint()

    expect(page.get_by_role("heading", name="You win!")).to_be_visible()
    pupil.hands.use(page.get_by_role("link", name="Try Kettle Lane"))
    expect(page.get_by_role("radio", name="Kettle Lane")).to_be_checked()
    expect(player.button("Learn by playing")).to_be_hidden()


def test_the_guide_keeps_up_with_a_reload_a_take_back_and_a_player_who_goes_their_own_way(visit, server):
    player = visit(server, reduced_motion="reduce", **Finger.device)
    pupil, page = Pupil(player, Finger(player.page)), player.page
    pupil.press("Learn by playing")
    pupil.press("Deploy")
    pupil.pick("The Brigadier")
    pupil.move_to_the_wall()

    page.reload()
    expect(pupil.lesson).to_contain_text("Shooting")
    pupil.press("Take back")
    expect(pupil.lesson).to_contain_text("Moving")
    for _ in range(2):
        pupil.press("Skip")
    expect(pupil.lesson).to_contain_text("Cover")
    pupil.press("End your phase")

    expect(pupil.lesson).to_contain_text("Luck")
    assert page.evaluate("document.getAnimations().length") == 0


def test_a_phone_on_its_side_gives_most_of_its_height_to_the_board(visit, server):
    player = visit(server, **Finger.device | {"viewport": {"width": 740, "height": 360}})
    player.button("Learn by playing").tap()
    expect(player.page.get_by_role("region", name="Guide")).to_be_in_viewport(ratio=1)
    assert player.page.get_by_role("main").bounding_box()["height"] > 240
