"""Set one game up, play it at the terminal, and report how it ended."""

import secrets
import sys
from collections.abc import Mapping, Sequence
from contextlib import redirect_stdout
from dataclasses import asdict
from pathlib import Path

from timescoop.cli.output import print_json, print_paragraph, say
from timescoop.cli.players import player
from timescoop.cli.skirmish.presenter import SkirmishPresenter
from timescoop.cli.terminal import Sitting
from timescoop.engine.bots import FALLBACK_RULE, bot_stream
from timescoop.engine.dice import SeededDice
from timescoop.engine.errors import BadInput
from timescoop.engine.events import Event
from timescoop.engine.game import Json, Result
from timescoop.engine.names import plural
from timescoop.skirmish.game import SKIRMISH
from timescoop.skirmish.house_rules import HOUSE_RULES
from timescoop.skirmish.library import Library, blamed_on, library
from timescoop.skirmish.rules import victory
from timescoop.skirmish.schema.scenario import ScenarioSpec
from timescoop.skirmish.state import State

_ABANDONED = Result(None, "abandoned", "You have left the game.")
_SEEDS = 1_000_000


def prepared(name: str, content: Sequence[Path], more_rules: Sequence[str], by_the_book: bool) -> Json:
    on_offer, scenario, content = _scenario(name, content)
    wanted = on_offer.setup(scenario, [*(() if by_the_book else scenario.house_rules), *more_rules]).house_rules
    with blamed_on(on_offer.source_of(scenario)):
        return SKIRMISH.prepare({"scenario": scenario.id, "house_rules": wanted}, content)


def play(setup: Json, who: Mapping[str, str], seed: int | None, *, as_json: bool) -> None:
    seed = secrets.randbelow(_SEEDS) if seed is None else seed
    state = SKIRMISH.start(setup)
    seats = _seats(state)
    who = {role: who.get(role, who["monsters"]) for role in seats}
    # With --json, the dialogue and whatever a user's bot prints must keep out of the result.
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        players = {seat: player(SKIRMISH, who[role], bot_stream(seed, seat)) for role, seat in seats.items()}
        bots = {seat: bot for seat, bot in players.items() if bot is not None}
        sitting = Sitting(SKIRMISH, state, SeededDice(seed), bots, SkirmishPresenter())
        narrate = bool(sitting.people) or not as_json
        if narrate:
            _introduce(state, {seat: who[role] for role, seat in seats.items()})
            # The seed gives away what is hidden, so a person learns it only at the end.
            if not sitting.people:
                say(f"Seed {seed}.\n")
        try:
            sitting.play(narrate=narrate)
        finally:
            if narrate:
                _conclude(sitting, seed)
    if as_json:
        print_json(_report(sitting, seats, seed))


def _scenario(name: str, content: Sequence[Path]) -> tuple[Library, ScenarioSpec, Sequence[Path]]:
    """An id or a title comes first, so that a stray file of the same name does not hide it."""
    path = Path(name)
    if path.suffix.lower() != ".toml":
        on_offer = library(content)
        try:
            return on_offer, on_offer.scenario(name), content
        except BadInput:
            if not name or not _exists(path):
                raise
    if _exists(path) and path.is_dir():
        raise BadInput(f"{path} is a folder.", "Name one file in it, or pass it with --content and name a scenario.")
    on_offer = library([*content, path])
    return on_offer, on_offer.scenario_in(path), [*content, path]


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return False


def _seats(state: State) -> dict[str, str]:
    """The sides that --heroes and --monsters mean: by their ids, or else their factions, or else their order.

    A third or fourth side goes by its own id.
    """

    def monstrous(side: str) -> tuple[bool, bool, bool]:
        return side != "heroes", side == "monsters", state.battle.factions[side] == "monster"

    heroes, *others, monsters = sorted(state.sides, key=monstrous)
    return {"heroes": heroes, "monsters": monsters} | {side: side for side in others}


def _introduce(state: State, players: Mapping[str, str]) -> None:
    say(state.battle.scenario.name, "bold")
    say(" against ".join(f"{state.side_name(seat)} ({who})" for seat, who in players.items()) + ".")
    for rule in (HOUSE_RULES[id] for id in state.battle.setup.house_rules):
        print_paragraph(f"{'Our house rule' if rule.ours else 'Optional rule'}: {rule.name}. {rule.text}")


def _conclude(sitting: Sitting[State], seed: int) -> None:
    state, result = sitting.match.state, sitting.match.result
    say()
    if result:
        for side in state.sides:
            scores = ", ".join(f"{score.text} ({score.vp})" for score in victory.scores(state, side))
            print_paragraph(f"{state.side_name(side)}: {victory.points(state, side)} VP. {scores}".rstrip())
        say(f"Winner: {state.side_name(result.winner)}." if result.winner else "A draw.", "bold")
    else:
        say(_ABANDONED.text, "bold")
    say(f"{plural(state.turn, 'turn')}, {plural(sitting.match.decisions, 'decision')}. To repeat it: --seed {seed}")


def _report(sitting: Sitting[State], seats: Mapping[str, str], seed: int) -> Json:
    state, result = sitting.match.state, sitting.match.result or _ABANDONED
    return {
        "scenario": state.battle.scenario.id,
        "seed": seed,
        "house_rules": state.battle.setup.house_rules,
        "winner": next((role for role, seat in seats.items() if seat == result.winner), None),
        "ended_by": result.ended_by,
        "text": result.text,
        "vp": {role: victory.points(state, seat) for role, seat in seats.items()},
        "turns": state.turn,
        "decisions": sitting.match.decisions,
        "fallbacks": sum(event.rule == FALLBACK_RULE for event in sitting.public_events),
        "events": [_written(event) for event in sitting.public_events],
    }


def _written(event: Event) -> Json:
    return {"rule": event.rule, "text": event.text} | ({"thrown": asdict(event.thrown)} if event.thrown else {})
