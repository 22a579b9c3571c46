"""The workshop's routes."""

from tests.server.running import KEY, Seat, bearer
from tests.workshop.made import GUN, YARD, photo


def client_of(host):
    host.client.headers.update(bearer(KEY))
    return host.client


def test_a_work_is_saved_played_exported_and_imported_elsewhere(start, tmp_path):
    mine, theirs = start(), start(tmp_path / "theirs")
    work = client_of(mine).post("/api/works", json={"game": "skirmish", "text": YARD}).json()
    data = work["data"] | {"scenario": work["data"]["scenario"] | {"name": "Zoë's <b>", "story": None}}
    assert mine.client.put(f"/api/works/{work['id']}", json={"revision": 1, "data": data}).json()["revision"] == 2
    assert mine.client.put(f"/api/works/{work['id']}", json={"revision": 1, "text": GUN}).status_code == 409

    pack = mine.client.post("/api/packs/export", json={"works": [work["id"]]})
    assert pack.headers["Content-Disposition"].endswith("zo%C3%AB-s-b.timescoop-pack.json")
    assert client_of(theirs).post("/api/packs/import", content=pack.content).status_code == 201
    (seat,) = Seat.in_new_game(theirs, setup={"scenario": "yard"})
    assert seat.get()["view"]["briefing"]["name"] == "Zoë's <b>"

    assert theirs.client.post("/api/packs/import", content=YARD).status_code == 409
    choices = ["keep-both", "replace"]
    assert theirs.client.post("/api/packs/import?explain=true", content=YARD).json()["choices"] == choices
    assert theirs.client.post("/api/packs/import?clashes=replace", content=YARD).json()["replaced"]


def test_a_draft_may_be_larger_than_a_move_and_broken_without_harming_the_home_page(start):
    client = client_of(start())
    text = YARD.replace("Mechanoid", "Mech") + "#" * 200_000
    id = client.post("/api/works", json={"game": "skirmish", "text": text}).json()["id"]

    assert client.get("/api/offers").status_code == 200
    assert [each["line"] for each in client.post(f"/api/works/{id}/check", json={"text": text}).json()["errors"]] == [
        19
    ]
    assert client.put(f"/api/works/{id}", json={"revision": 1, "text": "#" * 1_000_001}).status_code == 422
    assert client.get(f"/api/works/{id}").json()["text"] == text


def test_a_picture_comes_back_as_a_jpeg(start):
    client = client_of(start())
    picture = client.post("/api/pictures", content=photo()).json()
    reply = client.get(f"/api/pictures/{picture['id']}")
    assert (picture["width"], reply.headers["Content-Type"], reply.content[:2]) == (60, "image/jpeg", b"\xff\xd8")
    assert client.get("/api/pictures/none").status_code == 404
