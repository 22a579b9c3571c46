"""The game in docs/fifth-game.md, taken out of that page, installed by its entry point, and played over HTTP."""

import doctest
import json
import re
import sys
import tomllib
from fractions import Fraction
from pathlib import Path

import pytest

from tests.server.running import KEY, Seat, Threaded, bearer
from timescoop.engine import game as games
from timescoop.engine.errors import BadInput

PAGE = Path(__file__).parents[2] / "docs" / "fifth-game.md"
BLOCKS = dict(re.findall(r"```(\w+)\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL))
NEW_GAME = json.loads(BLOCKS["json"])
TWO_PEOPLE = {**NEW_GAME, "seats": {"north": "human", "south": "human"}}


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Leaves what pip would: the module, and its entry points beside it."""

    def installing(project=BLOCKS["toml"]):
        (info := tmp_path / "site" / "pig-1.dist-info").mkdir(parents=True)
        ((group, points),) = tomllib.loads(project)["project"]["entry-points"].items()
        (info / "METADATA").write_text("Name: pig\nVersion: 1\n")
        (info / "entry_points.txt").write_text("\n".join([f"[{group}]", *map(" = ".join, points.items())]))
        (info.parent / "pig.py").write_text(BLOCKS["python"])
        monkeypatch.syspath_prepend(info.parent)

    yield installing
    sys.modules.pop("pig", None)


@pytest.fixture
def host(install, tmp_path):
    install()
    server = Threaded(tmp_path)
    yield server
    server.stop()


def throw(seat, face):
    seat.play({"kind": "throw"})
    return seat.play({"kind": "dice", "faces": [face]})


def test_a_whole_game_is_played_reviewed_exported_and_imported(host):
    north, south = Seat.in_new_game(host, **TWO_PEOPLE)
    for seat in (north, south):
        host.client.put(f"{seat.path}/dice", headers=seat.headers, json={"typed": "own"})
    assert north.post("/moves", {"seq": north.get()["seq"], "move": {"kind": "hold"}}).json()["rule"] == "PIG-hold"
    assert throw(north, 5)["view"] == {"banked": {"north": 0, "south": 0}, "due": "north", "at_risk": 5}
    assert throw(north, 1)["decision"] is None
    for _ in range(17):
        throw(south, 6)
    ended = south.play({"kind": "hold"})

    assert (ended["result"]["winner"], ended["view"]["banked"]) == ("south", {"north": 0, "south": 102})
    assert [each["verdict"] for each in north.get("/review")["dice"]] == [
        "Too few rolls to judge",
        "Luckier than 99 games in 100",
    ]
    made = host.client.post("/api/games/import", headers=bearer(KEY), json=north.get("/export", holds="public"))
    assert Seat(host, made.json()["id"], None).other("south").get()["view"] == ended["view"]


def test_the_random_bot_takes_its_turn(host):
    (north,) = Seat.in_new_game(host, **NEW_GAME)
    if north.play({"kind": "throw"})["decision"]:
        north.play({"kind": "hold"})
    north.await_decision()
    assert [each["thrown"]["seat"] for each in north.get("/events") if each["thrown"]][:2] == ["north", "south"]


def test_what_it_does_not_have_is_refused_in_words(host):
    def refusal(route, body):
        return host.client.post(f"/api/{route}", headers=bearer(KEY), json=body).json()["error"]

    assert "The key 'goal' is unknown" in refusal("games", {**NEW_GAME, "setup": {"goal": 50}})
    assert refusal("reference/pig/odds", {}).startswith("Pig has no odds calculator.")


def test_its_odds_are_as_the_page_says(install):
    install()
    example = doctest.DocTestParser().get_doctest(BLOCKS["pycon"], {}, PAGE.name, None, 0)
    assert doctest.DocTestRunner().run(example) == (0, 6)
    # The same chance by hand: a turn is lost by a 1 from any total under 20 that it reaches.
    reached = [Fraction(1)]
    for points in range(1, 20):
        reached.append(sum(reached[points - face] for face in range(2, 7) if face <= points) / Fraction(6))
    assert f"\n{round(float(sum(reached) / 6), 4)}\n" in BLOCKS["pycon"]


@pytest.mark.parametrize(
    ("point", "words"),
    [('pig = "pig:Pig"', "pig:Pig is a class"), ('hog = "pig:PIG"', "'hog' is a game whose id is 'pig'")],
)
def test_a_wrong_entry_point_is_explained(install, point, words):
    install(BLOCKS["toml"].replace('pig = "pig:PIG"', point))
    with pytest.raises(BadInput, match=words):
        games.load(point.split()[0])
