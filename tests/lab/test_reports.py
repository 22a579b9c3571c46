"""What a report says, against the games themselves."""

import csv
import io
import re
import shutil
from collections import Counter
from pathlib import Path

import pytest

from tests.lab.trying import AMBUSH, SETUP, played, study
from timescoop.engine.bots import bot_stream, play_out
from timescoop.engine.dice import SeededDice
from timescoop.engine.errors import BadInput
from timescoop.engine.estimates import Estimate
from timescoop.engine.match import Match
from timescoop.lab import crews, notebook, printing, replays, reports, running, verdicts
from timescoop.lab.notebook import Notebook
from timescoop.skirmish.game import SKIRMISH
from timescoop.tables import shelving
from timescoop.tables.hall import Hall
from timescoop.tables.rematch import rematch
from timescoop.tables.showing import log
from timescoop.tables.store import Store

GAMES = 10


@pytest.fixture(scope="module")
def done():
    return played(study(GAMES))


@pytest.fixture(scope="module")
def apart():
    """The same games, played with no lab."""
    found = []
    for seed in map(study().seed_of, range(GAMES)):
        match = Match(SKIRMISH, SKIRMISH.start(SKIRMISH.prepare(SETUP, [AMBUSH])), SeededDice(seed))
        bots = {seat: SKIRMISH.bots["greedy"](bot_stream(seed, seat)) for seat in ("heroes", "monsters")}
        found.append((match, [event.text for event in play_out(match, bots)]))
    return found


def test_the_figures_are_those_of_the_games(done, apart):
    found, lines = reports.report(*done).versions[0], [line for _, told in apart for line in told]
    assert {side.id: side.wins for side in found.sides} == Counter(match.result.winner for match, _ in apart)
    assert found.turns == Counter(match.state.turn for match, _ in apart)
    assert found.decisions == sum(match.decisions for match, _ in apart)
    assert [(each.id, each.games) for each in found.endings] == [("side-gone", GAMES)]
    for model in found.models:
        attacks = sum(
            bool(re.match(rf"{model.name} (aims and fires|fires|strikes at|tries to corner)", line)) for line in lines
        )
        lost = sum(each.lost for match, _ in apart for each in match.state.models.values() if each.name == model.name)
        assert (model.attacks, model.survived) == pytest.approx((attacks / GAMES, 1 - lost / GAMES))
    felled = sum(model.felled for model in found.models if model.side == "monsters") * GAMES
    assert felled == pytest.approx(sum(bool(re.match(r"Soldier . is out of the fight", line)) for line in lines))


def test_the_heat_is_where_models_fell_and_went(done, apart):
    tally = done[0].tally(done[1], 0)
    fallen = [each for match, _ in apart for each in match.state.models.values() if each.lost and each.side == "heroes"]
    assert tally["fell/heroes"] == Counter(f"{each.at[0] // 100},{each.at[1] // 100}" for each in fallen) != {}
    moved = [
        each for match, _ in apart for each in match.state.force("heroes") if each.at not in ((800, 700), (1200, 700))
    ]
    assert {f"{each.at[0] // 100},{each.at[1] // 100}" for each in moved} <= set(tally["went/heroes"]) != set()


def test_any_game_opens_as_the_same_game_once(done, apart):
    hall = Hall(Store(None))
    table = replays.replay(done[0], hall, done[1], 0, 3)
    assert [line.text for line in log(table, "spectator")] == apart[3][1]
    assert table.record.name == "Ambush (lab game 4)"
    shelving.delete(hall.store, table.id)
    assert replays.replay(done[0], hall, done[1], 0, 3).id == table.id
    assert len(hall.listed()) == 1


def test_a_game_that_no_longer_goes_the_same_way_is_not_passed_off(done, monkeypatch):
    monkeypatch.setattr(
        SeededDice, "throw", lambda dice, roll: tuple(1 + (roll.seat == "heroes") for _ in range(roll.dice))
    )
    with pytest.raises(BadInput, match="no longer goes the same way"):
        replays.replay(done[0], hall := Hall(Store(None)), done[1], 0, 3)
    assert hall.listed() == []


def test_two_versions_meet_the_same_seeds():
    book, id = played(study(8, against={"setup": SETUP, "changes": {"Sea Devils": 1}}))
    report, rows = reports.report(book, id), list(csv.reader(io.StringIO(printing.games_csv(book, id))))[1:]
    before, after = (found.sides[0].wins for found in report.versions)
    assert [row[2] for row in rows[:8]] == [row[2] for row in rows[8:]]
    assert [found.label for found in report.versions] == ["Ambush", "Sea Devil, how many: 1"]
    assert report.shift.p == (after - before) / 8


def test_a_change_is_judged_by_the_seeds_that_it_turned(done):
    """Agresti and Min's own example: 1,600 pairs, with 86 turned one way and 150 the other."""
    pairs = [("heroes", "heroes", 794), ("heroes", "monsters", 150), ("", "heroes", 86), ("monsters", "monsters", 570)]
    shift = reports._shift(pairs, reports.report(*done).versions * 2)
    assert (shift.p, round(shift.low, 3), round(shift.high, 3)) == (-0.04, -0.059, -0.021)


def test_balancing_finds_the_value_whose_games_are_most_even():
    report = reports.report(*played(study(8, balance={"number": "Soldiers", "between": [1, 4]})))
    gaps = {found.version: abs(found.sides[0].wins - found.sides[1].wins) for found in report.versions}
    assert gaps[report.chosen] == min(gaps.values()) < max(gaps.values())
    assert report.verdict.startswith(f"The fairest is “Soldier, how many: {report.chosen + 1}”.")


@pytest.mark.parametrize(
    ("heroes", "monsters", "word"),
    [
        (510, 490, "Fair"),
        (6, 4, "Too close"),
        (560, 440, "A slight edge"),
        (65, 35, "A clear edge"),
        (1, 9, "Lopsided"),
        (0, 0, "Every game"),
    ],
)
def test_a_verdict_claims_no_more_than_its_interval(done, heroes, monsters, word):
    found = reports.report(*done).versions[0]
    for side, wins in zip(found.sides, (heroes, monsters), strict=True):
        side.wins, side.win_rate = wins, Estimate.of(wins, heroes + monsters + 1)
    assert verdicts.fairness(found).startswith(word)


def having(done, *wins, **more):
    found = reports.report(*done).versions[0]
    sides = [
        found.sides[0].model_copy(
            update={"role": name, "name": name, "wins": won, "win_rate": Estimate.of(won, sum(wins))}
        )
        for name, won in zip("ABC", wins, strict=False)
    ]
    return found.model_copy(update={"sides": sides, "games": sum(wins), **more})


def test_a_side_that_never_wins_makes_three_unfair(done):
    assert verdicts.fairness(having(done, 500, 500, 0)) == "Lopsided. A won 50% (47% to 53%), and C 0%."
    assert verdicts.fairness(having(done, 999, 1)).endswith("won >99% (99% to 100%), and B <1%.")


@pytest.mark.parametrize(
    ("after", "words"), [((139, 61), "The advantage changes sides"), ((104, 96), "The second version is the fairer")]
)
def test_a_shift_is_not_always_towards_fairness(done, after, words):
    found, shift = [having(done, 60, 140), having(done, *after)], Estimate(p=0.3, low=0.1, high=0.5)
    wanted = study(against={"setup": SETUP, "changes": {"Soldiers": 4}})
    assert verdicts.verdict(wanted, found, found[0], shift, finished=True).startswith(words)


def test_a_range_that_is_never_fair_is_said_to_be(done):
    found, wanted = [having(done, 0, 50), having(done, 0, 200)], study(balance={"number": "Soldiers"})
    assert verdicts.verdict(wanted, found, found[1], None, finished=True).startswith("No value in the range is fair")


@pytest.mark.parametrize("trouble", [{"unfinished": 30}, {"fallbacks": 300, "decisions": 5000}])
def test_figures_from_broken_games_are_doubted(done, trouble):
    found = having(done, 50, 50, **trouble)
    assert "doubt these figures" in verdicts.verdict(study(), [found], found, None, finished=True)


def test_bots_are_named_alike_for_both_versions():
    wanted = study(bots={"Heroes": "random"}, against={"setup": SETUP, "changes": {"Soldiers": 4}})
    assert [version.bots["heroes"] for version in wanted.versions] == ["random", "random"]


def test_a_rematch_of_a_replay_keeps_the_changed_numbers():
    book, id = played(study(1, changes={"Soldiers": 5}))
    hall = Hall(Store(None), [AMBUSH])
    again = rematch(hall, replays.replay(book, hall, id, 0, 0), swap=False)
    assert sum(each.side == "heroes" for each in again.start.models.values()) == 5


def test_names_stay_text_and_the_file_needs_nothing_else(tmp_path):
    odd = (
        AMBUSH.read_text()
        .replace('"UNIT"', """'Zoë "<b>" / 博士'""")
        .replace('"Soldier"', '"=1+1"')
        .replace('"Ambush"', '"@<i>"')
    )
    (tmp_path / "odd.toml").write_text(odd, "utf-8")
    book, id = played(study(2, content=[tmp_path / "odd.toml"]))
    page = printing.whole(book, id)

    assert "Zoë &#34;&lt;b&gt;&#34; / 博士" in page
    assert not re.search(r"<i>|<script|\bsrc=|\bhref=|url\(|@import", page)
    assert page.count("<figure") == 4
    assert list(csv.reader(io.StringIO(printing.models_csv(book, id))))[1][:3] == ["'@<i>", "heroes", "'=1+1 1"]


@pytest.mark.parametrize("version", range(1, len(notebook.MIGRATIONS) + 1))
def test_a_file_of_every_format_opens_whole(tmp_path, version):
    """`python -m tests.formats.lab` writes it: a comparison that was stopped after 5 of its 8 games."""
    shutil.copy(Path(__file__).parents[1] / "formats" / f"lab-{version}.sqlite3", tmp_path / Notebook.file_name)
    book = Notebook(tmp_path)
    (entry,) = book.entries()
    assert [found.games for found in reports.report(book, entry.id).versions] == [3, 2]
    assert "Sea Devil, how many: 3" in printing.whole(book, entry.id)
    with crews.alone() as crew:
        assert running.run(book, entry.id, crew, lambda _: True)
    assert [found.games for found in reports.report(book, entry.id).versions] == [4, 4]
