"""The page in Chromium: what its first visit downloads, and its frame rate while each scenario's board is moved.

The peer is the same drag over one plain picture, which is the most that this browser can do on this machine.
"""

import os
import statistics
from typing import Any
from urllib.parse import quote

from playwright.sync_api import Browser, Page, sync_playwright
from serving import KEY, Client, Server, percentile, print_table, running, scratch_folder, serve

SECONDS = 5
WINDOWS: dict[str, dict[str, Any]] = {
    "desktop": {"viewport": {"width": 1920, "height": 1080}},
    "phone": {"viewport": {"width": 360, "height": 740}, "device_scale_factor": 3},
}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]

# One step of a circle in each frame, with the mouse really held down. It gives the gaps between frames that moved.
DRAG = """async ([x, y, seconds]) => {
    const board = document.querySelector(".board"), world = document.querySelector(".world"), times = [];
    for (let step = 0; !times.length || times.at(-1) - times[0] < 1000 * seconds; step++) {
        const was = world.style.translate;
        const at = { clientX: x + 100 * Math.sin(step / 12), clientY: y + 100 * Math.cos(step / 12), bubbles: true };
        board.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, pointerType: "mouse", ...at }));
        await new Promise(requestAnimationFrame);
        if (world.style.translate !== was) times.push(performance.now());
        if (step > 100 && !times.length) throw new Error("The board is not moving.");
    }
    return times.slice(1).map((time, index) => time - times[index]);
}"""
PEER = """<div class="board" style="position: fixed; inset: 0; overflow: hidden">
<div class="world" style="width: 200%; height: 200%; will-change: translate; background: conic-gradient(red, blue)">
<script>onpointermove = ({ clientX: x, clientY: y }) =>
    document.querySelector(".world").style.translate = `${x - innerWidth}px ${y - innerHeight}px`</script>"""


def first_visit(browser: Browser, server: Server) -> None:
    with browser.new_page() as page:
        page.goto(f"http://127.0.0.1:{server.port}/#key={quote(KEY)}", wait_until="networkidle")
        page.wait_for_selector(".scenario")
        found = page.evaluate(
            "['navigation', 'resource'].flatMap((kind) => performance.getEntriesByType(kind))"
            ".map((each) => [new URL(each.name).pathname, each.transferSize, each.decodedBodySize])"
        )
    found.append(["all", *(sum(each[column] for each in found) for column in (1, 2))])
    rows = [(path, f"{sent / 1000:.1f} kB", f"{whole / 1000:.1f} kB") for path, sent, whole in found]
    print_table(("first visit", "sent", "uncompressed"), *rows)


def frame_rate(page: Page) -> str:
    x, y = page.evaluate("""() => {
        const { left, top, width, height } = document.querySelector(".board").getBoundingClientRect();
        return [left + width / 2, top + height / 2];
    }""")
    page.mouse.move(x, y)
    # The middle button pans even from on top of a model.
    page.mouse.down(button="middle")
    gaps = page.evaluate(DRAG, [x, y, SECONDS])
    page.mouse.up(button="middle")
    return f"{1000 / statistics.mean(gaps):.0f} ({percentile(gaps, 95):.0f} ms)"


def open_board(page: Page, server: Server, scenario: str) -> None:
    """With both sides on the table, and close enough in that the board fills the window."""
    setup = {"game": "skirmish", "setup": {"scenario": scenario}, "seats": {"heroes": "human", "monsters": "human"}}
    client = Client(server)
    made = client.send("/api/games", KEY, {**setup, "seed": 1})
    path = f"/api/games/{made['id']}"
    while True:
        statuses = {seat["token"]: client.send(path, seat["token"]) for seat in made["seats"].values()}
        token, status = next((token, status) for token, status in statuses.items() if status["decision"])
        if status["view"]["turn"] and not status["decision"]["question"]:
            break
        client.send(f"{path}/moves", token, {"seq": status["seq"], "move": status["decision"]["options"][0]["move"]})
    page.goto(f"http://127.0.0.1:{server.port}/#key={quote(KEY)}")
    page.goto(f"http://127.0.0.1:{server.port}/#/games/{made['id']}")
    page.get_by_role("button", name="Show the whole table").click()
    for _ in range(3):
        page.locator(".board").press("+")
    page.wait_for_timeout(1000)


def panning(browser: Browser, server: Server) -> None:
    offers = Client(server).send("/api/offers", KEY)
    lobby = next(offer["lobby"] for offer in offers if offer["id"] == "skirmish")
    pages = [browser.new_page(**window) for window in WINDOWS.values()]
    rows = []
    for scenario in (each["layout"]["briefing"]["id"] for each in lobby["scenarios"]):
        rates = []
        for page in pages:
            open_board(page, server, scenario)
            shapes = page.locator(".world svg *").count()
            rates.append(frame_rate(page))
            page.goto("about:blank")
        rows.append((scenario, shapes, *rates))
    for page in pages:
        page.set_content(PEER)
    rows.sort(key=lambda row: -int(row[1]))
    print_table(("frames a second", "shapes", *WINDOWS), *rows, ("the peer", 1, *map(frame_rate, pages)))


def main() -> None:
    with scratch_folder() as folder, running(*serve(folder)) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=os.environ.get("TIMESCOOP_CHROMIUM"), args=QUIET)
        first_visit(browser, server)
        print()
        panning(browser, server)


if __name__ == "__main__":
    main()
