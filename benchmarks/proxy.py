"""Two browsers play a game over https and wss, through nginx as docs/hosting.md sets it up. All of it is on loopback.

Only the ports and the certificate differ from the manual's. It needs nginx and openssl, on Linux.
"""

import json
import os
import re
import socket
import ssl
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPSConnection
from pathlib import Path
from shutil import which
from urllib.parse import quote

from playwright.sync_api import Browser, Page, expect, sync_playwright
from serving import KEY, Client, running, scratch_folder, serve

from timescoop.tables import limits

MANUAL = Path(__file__).parents[1] / "docs" / "hosting.md"
NAME = "games.example.org"
SITE = f"https://{NAME}"
NEW_GAME = {
    "game": "skirmish",
    "setup": {"scenario": "swarm-leader"},
    "seats": {"heroes": "human", "monsters": "guest"},
}
ONWARD = re.compile("^(Deploy|Begin the battle|End your phase)")
MOST_MOVES = 500


class Nginx:
    def __init__(self, folder: Path, upstream: int) -> None:
        self.folder, self.port = folder, free_port()
        certificate = (
            f"req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN={NAME} -out fullchain.pem -keyout privkey.pem"
        )
        names = f"subjectAltName=DNS:{NAME},IP:127.0.0.1"
        subprocess.run(["openssl", *certificate.split(), "-addext", names], cwd=folder, check=True, capture_output=True)
        (site,) = re.findall(r"```nginx\n(.*?)```", MANUAL.read_text("utf-8"), re.S)
        for theirs, ours in {
            "listen 80;": f"listen 127.0.0.1:{free_port()};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            "127.0.0.1:8963": f"127.0.0.1:{upstream}",
            f"/etc/letsencrypt/live/{NAME}": str(folder),
        }.items():
            assert theirs in site, f"The manual no longer has '{theirs}'."
            site = site.replace(theirs, ours)
        assert all(each.startswith("127.0.0.1:") for each in re.findall(r"listen (\S+)", site))
        scratch = "".join(f"{each}_temp_path {each};" for each in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        main = "daemon off; master_process off; pid nginx.pid; error_log error.log info; events {}"
        (folder / "nginx.conf").write_text(f"{main}\nhttp {{ access_log access.log; {scratch}\n{site}}}")

    @contextmanager
    def running(self) -> Iterator[None]:
        with subprocess.Popen(["nginx", "-p", self.folder, "-c", "nginx.conf", "-e", "error.log"]) as process:
            try:
                while True:
                    assert process.poll() is None, "nginx did not start."
                    with suppress(ConnectionRefusedError):
                        assert self.status("/api/health") == 200
                        break
                    time.sleep(0.05)
                yield
            finally:
                process.kill()

    def status(self, path: str, body: bytes | None = None, source: str = "127.0.0.1", **headers: str) -> int:
        trust = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        with closing(HTTPSConnection("127.0.0.1", self.port, source_address=(source, 0), context=trust)) as connection:
            sent = {"Host": NAME, **{name.replace("_", "-"): value for name, value in headers.items()}}
            connection.request("GET" if body is None else "POST", path, body, sent)
            return connection.getresponse().status


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def check(what: str, holds: bool = True) -> None:
    if not holds:
        raise SystemExit(f"FAILED: {what}")
    print(f"ok: {what}", flush=True)


def visit(browser: Browser, link: str, sockets: list[str], errors: list[str]) -> Page:
    page = browser.new_context(ignore_https_errors=True, viewport={"width": 1400, "height": 900}).new_page()
    page.add_init_script("localStorage['timescoop.speed'] = '\"instant\"'")
    page.on("websocket", lambda opened: sockets.append(opened.url))
    page.on("pageerror", lambda error: errors.append(error.message))
    page.on("console", lambda line: errors.append(line.text) if "Content Security Policy" in line.text else None)
    page.goto(link)
    return page


def play(pages: list[Page], most: int) -> int:
    """Each presses on when its own page says so, which it can only have heard over its socket."""
    for moves in range(most):
        deadline = time.monotonic() + 60
        while not (due := [each for each in pages if each.locator('.prompt[data-state="yours"]').count()]):
            if all(each.locator('.prompt[data-state="over"]').count() for each in pages):
                return moves
            assert time.monotonic() < deadline, "Neither page has anything to do."
        onward = due[0].locator(".question button").or_(due[0].get_by_role("button", name=ONWARD))
        with due[0].expect_response(lambda reply: "/moves" in reply.url) as sent:
            onward.first.click()
        assert sent.value.ok, sent.value.text()
    return most


def in_browsers(browser: Browser, nginx: Nginx, id: str) -> None:
    sockets, errors = list[str](), list[str]()
    with nginx.running():
        host = visit(browser, f"{SITE}/#key={quote(KEY)}", sockets, errors)
        host.goto(f"{SITE}/#/games/{id}")
        host.get_by_role("button", name="Table", exact=True).click()
        host.locator(".menu").get_by_role("button", name="Players and links").click()
        link = host.get_by_role("textbox", name="Link for").input_value()
        host.keyboard.press("Escape")
        check("the invitation has the public address", link.startswith(f"{SITE}/#"))
        guest = visit(browser, link, sockets, errors)
        guest.get_by_role("button", name="Chat", exact=True).click()
        guest.get_by_label("Message", exact=True).fill("Greetings from afar")
        guest.keyboard.press("Enter")
        expect(host.get_by_text("Greetings from afar")).to_be_visible()
        guest.keyboard.press("Escape")
        check("chat and the first moves arrive", play([host, guest], 6) == 6)
    for page in (host, guest):
        expect(page.locator(".cut-off")).to_be_visible()
    with nginx.running():
        for page in (host, guest):
            expect(page.locator(".cut-off")).to_be_hidden()
        check("both pages recover when nginx is killed and started again")
        moves = play([host, guest], MOST_MOVES)
        check(f"the game is played to its end, in {6 + moves} moves", moves < MOST_MOVES)
    check("every socket was wss", bool(sockets) and all(each.startswith(f"wss://{NAME}/") for each in sockets))
    check(f"there was no script error or policy violation {errors or ''}", not errors)


def at_the_limits(nginx: Nginx, export: bytes) -> None:
    key = f"Bearer {KEY}"
    large = export.ljust(limits.IMPORT_BYTES)
    check("the largest import passes", nginx.status("/api/games/import", large, Authorization=key) == 201)
    check("a large body elsewhere is refused", nginx.status("/api/games", b" " * 70_000, Authorization=key) == 413)
    check("another name is refused", nginx.status("/api/health", Host="other.example") == 403)
    check("another site's page is refused", nginx.status("/api/health", Origin="https://other.example") == 403)
    guesses = (
        nginx.status("/api/games", None, "127.0.0.2", Authorization=f"Bearer {n}", X_Forwarded_For=f"192.0.2.{n}")
        for n in range(2 * limits.WRONG_SECRETS.at_once)
    )
    check("a guesser is stopped, whatever address it claims", 429 in guesses)
    check("another guest is not", nginx.status("/api/games", None, "127.0.0.3", Authorization=key) == 200)


def main() -> None:
    if not (which("nginx") and which("openssl")):
        raise SystemExit("This needs nginx and openssl on the PATH.")
    expect.set_options(timeout=60_000)
    with scratch_folder() as folder, running(*serve(folder), "--url", SITE) as server, sync_playwright() as playwright:
        nginx, client = Nginx(folder, server.port), Client(server)
        made = client.send("/api/games", KEY, {**NEW_GAME, "seed": 1})
        only_loopback = f"--host-resolver-rules=MAP {NAME} 127.0.0.1:{nginx.port}, MAP * ~NOTFOUND"
        chromium = os.environ.get("TIMESCOOP_CHROMIUM") or which("chromium")
        browser = playwright.chromium.launch(executable_path=chromium, args=[only_loopback, "--no-proxy-server"])
        in_browsers(browser, nginx, made["id"])
        with nginx.running():
            at_the_limits(nginx, json.dumps(client.send(f"/api/games/{made['id']}/export", KEY)).encode())
        logs = (folder / "access.log").read_text() + (folder / "error.log").read_text()
        secrets = KEY, quote(KEY), made["spectator"], *(each["token"] for each in made["seats"].values())
        check("nginx's logs hold no key or token", "/moves" in logs and not any(each in logs for each in secrets))


if __name__ == "__main__":
    main()
