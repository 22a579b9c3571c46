from fastapi.testclient import TestClient

from tests.server.running import KEY, bearer
from timescoop.server.app import create_app
from timescoop.server.house import House
from timescoop.tables.hall import Hall
from timescoop.tables.store import Store

OWN = 'models = [{name="Zoë <b>", faction="hero", move=6, def=3, hits=1, str=3, agi=3, int=7, morale=7}]'


def test_the_host_s_own_models_are_in_the_reference_and_the_calculator(tmp_path):
    (tmp_path / "own.toml").write_text(OWN, "utf-8")
    hall = Hall(Store(tmp_path / "data"), [tmp_path / "own.toml"])
    with TestClient(create_app(House(hall, KEY)), headers=bearer(KEY)) as client:
        models = client.get("/api/reference/skirmish").json()["models"]
        odds = client.post("/api/reference/skirmish/odds", json={"attacker": "Auton", "target": "zoë-b"})
        refusal = client.post("/api/reference/skirmish/odds", json={"attacker": "Auton"})

    assert {each["id"]: each["name"] for each in models}["zoë-b"] == "Zoë <b>"
    # It hits on 4+, and Str 4 wounds Def 3 on 3+.
    assert [each["chance"]["exact"] for each in odds.json()["bands"][0]["chances"]] == ["1/2", "1/3"]
    assert refusal.status_code == 422
    assert "target" in refusal.json()["error"]
