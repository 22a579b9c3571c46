"""How the page's own files are sent."""

import mimetypes

import pytest

from tests.server.running import KEY, Seat, bearer
from timescoop.server.app import STATIC


def test_the_first_page_comes_in_under_300_kb(start):
    client = start().client
    paths = "/", "/static/main.js", "/static/main.css", "/static/icon.svg", "/api/offers", "/api/games"

    replies = [client.get(path, headers=bearer(KEY)).raise_for_status() for path in paths]

    assert sum(reply.num_bytes_downloaded for reply in replies) < 300_000
    assert replies[1].content == (STATIC / "main.js").read_bytes()


def test_a_small_reply_and_a_client_that_does_not_ask_get_no_compression(start):
    (seat,) = Seat.in_new_game(server := start())

    small = server.client.get(seat.path, headers=seat.headers, params={"options": False})
    plain = server.client.get("/static/main.js", headers={"Accept-Encoding": "identity"})

    assert [(each.status_code, each.headers.get("Content-Encoding")) for each in (small, plain)] == [(200, None)] * 2


def test_a_file_that_the_browser_has_is_checked_and_not_sent_again(start):
    client = start().client
    first = client.get("/static/main.js")

    same = client.get("/static/main.js", headers={"If-None-Match": first.headers["ETag"]})
    older = client.get("/static/main.js", headers={"If-None-Match": '"an older page"'})

    assert first.headers["Cache-Control"] == "no-cache"
    assert (same.status_code, same.content, older.content) == (304, b"", first.content)


@pytest.mark.parametrize(
    ("name", "kind"), [("main.js", "text/javascript"), ("main.css", "text/css"), ("icon.svg", "image/svg+xml")]
)
def test_a_file_has_its_true_type_whatever_the_registry_of_windows_says(start, name, kind):
    mimetypes.add_type("text/plain", (STATIC / name).suffix)

    assert start().client.get(f"/static/{name}").headers["Content-Type"].partition(";")[0] == kind
