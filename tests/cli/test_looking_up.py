import json

from timescoop.skirmish.plugins.registry import ABILITIES, EFFECTS


def test_abilities_lists_all_that_content_may_name(run):
    rows = {(row["kind"], row["name"]): row for row in json.loads(run("skirmish", "abilities", "--json").out)}

    assert set(rows) == {("ability", name) for name in ABILITIES} | {("effect", name) for name in EFFECTS}
    assert (rows["ability", "Luck"]["rated"], rows["ability", "Luck"]["rule"]) == (True, "SK-ABILITY-luck")
    assert f"Blast (N) {rows['effect', 'Blast']['summary']}" in " ".join(run("skirmish", "abilities").out.split())


def test_odds_by_range_gives_each_band(run):
    line = "skirmish", "odds", "UNIT Soldier", "Auton", "--by-range"
    bands = json.loads(run(*line, "--json").out)["by_range"]

    assert [(each["from"], each["to"], each["removed"]["exact"]) for each in bands] == [
        (0, 12, "1/24"),
        (12.01, 24, "1/36"),
    ]
    assert 'over 12" to 24" 33.3% 2.8%' in " ".join(run(*line).out.split())


def test_vehicles_are_listed_apart_from_models(run, tmp_path):
    cart = 'vehicles = [{name="Cart", kind="wheeled", capacity=3, def=5, armour=6, hits=2, speed=9, aliases=["Dray"]}]'
    (tmp_path / "cart.toml").write_text(cart)
    line = "--content", tmp_path / "cart.toml", "skirmish"
    listed = [row for row in json.loads(run(*line, "vehicles", "--json").out) if row["name"] in ("Cart", "Dray")]

    assert [(row["id"], row["type"], row["speed"]) for row in listed] == [("cart", "wheeled", 9)]
    assert "Speed 9  Capacity 3  Def 5  Armour 6+  Hits 2" in run(*line, "vehicles").out
    assert "Cart" not in run(*line, "models").out
