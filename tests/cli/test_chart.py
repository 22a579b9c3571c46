from timescoop.cli.skirmish import chart
from timescoop.skirmish.catalogue.roles import roles
from timescoop.skirmish.game import SKIRMISH

SIDE = """
[[scenario.sides]]
id = "{0}"
name = "{0}"
zone = {{ name = "anywhere", from_edge = 6 }}
forces = [{{ model = "{1}", name = "{0} scout" }}]
"""
THREE_SIDES = """
[scenario]
id = "three"
name = "Three"
map = { barriers = [{ kind = "fence", points = [[20, 24], [28, 24]] }] }
""" + "".join(SIDE.format(*each) for each in (("red", "Auton"), ("blue", "UNIT Soldier"), ("green", "Auton")))


def test_three_sides_are_seated_and_lettered_and_a_fence_is_drawn(tmp_path, capsys):
    (tmp_path / "three.toml").write_text(THREE_SIDES)
    state = SKIRMISH.start(SKIRMISH.prepare({"scenario": "three"}, [tmp_path / "three.toml"]))
    chart.draw(state, "red")

    assert "||||||||" in capsys.readouterr().out
    assert list(chart.tags(state).values()) == ["A", "a", "b"]
    assert roles(state.battle) == {"heroes": "blue", "monsters": "green", "red": "red"}
