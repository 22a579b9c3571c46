import json
import os
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.player import Player
from tests.server.running import KEY, Seat, Server, bearer

# Without these, Chromium tries its makers' servers at every start.
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# A browser trusts this name no more than any other on a home network, though it leads to this computer.
ELSEWHERE = "tardis.test"
# Some violations, such as a refused eval, are not written to the console.
VIOLATIONS = (
    "addEventListener('securitypolicyviolation', (e) => reportError(new Error(`${e.violatedDirective} broken`)))"
)

# With no graphics card, a marker's glow has the whole board painted 60 times a second.
STEADY_MARKERS = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('.art-pulse { animation: none }');
    document.adoptedStyleSheets = [sheet];
}"""


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        arguments = [*QUIET, f"--host-resolver-rules=MAP {ELSEWHERE} 127.0.0.1"]
        yield playwright.chromium.launch(executable_path=os.environ.get("TIMESCOOP_CHROMIUM"), args=arguments)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    scenarios = sorted(Path(__file__).with_name("scenarios").glob("*.toml"))
    running = Server(tmp_path_factory.mktemp("data"), *(f"--content={each}" for each in scenarios))
    yield running
    running.kill()


@pytest.fixture
def own_server(tmp_path):
    running = Server(tmp_path)
    yield running
    running.kill()


@pytest.fixture
def visit(browser):
    """Opens a server's link, or another, in a new profile. A script error or a policy violation fails the test."""
    contexts, errors = [], []

    def opened(server, link=None, name=None, **device):
        is_host, link = link is None, link or server.link
        kept = {"speed": "instant", "name": name}
        storage = [{"name": f"timescoop.{key}", "value": json.dumps(value)} for key, value in kept.items()]
        remembered = {"origin": link.split("/#")[0], "localStorage": storage}
        settings = {"viewport": {"width": 1400, "height": 900}, "storage_state": {"origins": [remembered]}}
        context = browser.new_context(**{**settings, **device})
        context.set_default_timeout(60_000)
        context.on("weberror", lambda failure: errors.append(str(failure.error)))
        context.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))
        context.add_init_script(f"{VIOLATIONS};{STEADY_MARKERS}")
        contexts.append(context)
        page = context.new_page()
        if not is_host:
            page.goto(link)
        return Player(page, server, link if is_host else None)

    opened.errors = errors
    yield opened
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def join(visit):
    """Opens the link to a seat of the host's game, or to "spectator", in a new browser profile."""

    def joined(host, seat, name="Guest", **device):
        server, id = host.server, host.seat.id
        seating = server.client.post(f"/api/games/{id}/tokens", headers=bearer(KEY)).json()
        token = seating["spectator"] if seat == "spectator" else seating["seats"][seat]["token"]
        guest = visit(server, f"{server.url}/#/games/{id}/join/{token}", name, **device)
        guest.seat = Seat(server, id, token)
        guest.page.wait_for_selector(".prompt")
        return guest

    return joined
