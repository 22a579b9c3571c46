"""Drafts, as the editor's page would hold them."""

from timescoop.engine import toml_text
from timescoop.engine.bots import FALLBACK_RULE, bot_stream, play_out
from timescoop.engine.content_files import from_text
from timescoop.engine.dice import SeededDice
from timescoop.engine.match import Match
from timescoop.skirmish.editor import desk
from timescoop.skirmish.game import SKIRMISH


def ask(kind, content=(), **query):
    return desk.answer({"kind": kind, **query}, content).model_dump(mode="json")


def draft(mission="fight", **changes):
    """On a bare 36" table: five soldiers in the south, and four Sea Devils in the north."""
    return {"scenario": ask("start", what="scenario", mission=mission)["data"]["scenario"] | changes}


def saved(data):
    return [from_text(toml_text.dumps(data), "draft.toml")]


def setup_of(data):
    return SKIRMISH.prepare({"scenario": data["scenario"]["id"]}, saved(data))


def played(data, seed, **bots):
    match = Match(SKIRMISH, SKIRMISH.start(setup_of(data)), SeededDice(seed))
    players = {seat: SKIRMISH.bots[bots.get(seat, "greedy")](bot_stream(seed, seat)) for seat in match.state.sides}
    assert [each.text for each in play_out(match, players) if each.rule == FALLBACK_RULE] == []
    return match
