import os
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.player import Player
from tests.server.running import Server

# Without these, Chromium tries its makers' servers at every start.
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=os.environ.get("TIMESCOOP_CHROMIUM"), args=QUIET)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    scenarios = sorted(Path(__file__).with_name("scenarios").glob("*.toml"))
    running = Server(tmp_path_factory.mktemp("data"), *(f"--content={each}" for each in scenarios))
    yield running
    running.kill()


@pytest.fixture
def visit(browser):
    """Opens a server's link in a new browser profile. A script error on any page fails the test."""
    contexts, errors = [], []

    def opened(server, **device):
        remembered = {"origin": server.url, "localStorage": [{"name": "timescoop.speed", "value": '"instant"'}]}
        settings = {"viewport": {"width": 1400, "height": 900}, "storage_state": {"origins": [remembered]}}
        context = browser.new_context(**{**settings, **device})
        context.set_default_timeout(60_000)
        context.on("weberror", lambda failure: errors.append(str(failure.error)))
        context.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))
        contexts.append(context)
        page = context.new_page()
        page.goto(server.link)
        return Player(page, server)

    yield opened
    for context in contexts:
        context.close()
    assert errors == []
