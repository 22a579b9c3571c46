"""The soak itself is run by hand. This only keeps its command working."""

import json
import subprocess
import sys
from pathlib import Path

SOAK = Path(__file__).parents[2] / "benchmarks" / "soak.py"


def soak(*arguments):
    ran = subprocess.run([sys.executable, SOAK, *map(str, arguments)], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


def test_a_soak_records_each_game_and_a_replay_ends_the_same_way(tmp_path):
    out = tmp_path / "games.jsonl"
    report = soak("--scenario", "sam-seeley", "--mixed", 2, "--workers", 2, "--out", out)
    games = sorted(map(json.loads, out.read_text().splitlines()), key=lambda game: game["job"])
    log = soak("--replay", games[0]["job"])

    assert [game["seats"]["heroes"] for game in games] == ["greedy", "random"]
    assert "Games with a crash: 0" in report
    assert f"Turn {games[0]['turns']}." in log
    assert f"Turn {games[0]['turns'] + 1}." not in log
