"""Set a scenario up for real, to find what only a table shows."""

from collections.abc import Iterator

from timescoop.engine.content import Fault, Faults
from timescoop.engine.content_files import TomlFile
from timescoop.engine.dice import SeededDice
from timescoop.engine.loading import Trial
from timescoop.engine.match import Match
from timescoop.skirmish.catalogue.library import Library
from timescoop.skirmish.position.state import State
from timescoop.skirmish.schema.setup import ContentFile


def trial(library: Library, file: TomlFile) -> Trial:
    state, faults = set_up(library, file)
    return Trial(faults, doubts(state) if state else ())


def set_up(library: Library, file: TomlFile) -> tuple[State | None, list[Fault]]:
    """The file's scenario as its first turn begins, if it has one that gets so far."""
    if (own := file.read(ContentFile).scenario) is None:
        return None, []
    # The rules are slow to load, and a file of models never needs them.
    from timescoop.skirmish.free import building
    from timescoop.skirmish.game import SKIRMISH
    from timescoop.skirmish.rules import turn

    faults = Faults(file.data)
    with faults.at("scenario"):
        battle = building.tried(library.setup(library.scenarios[own.id]))
        match = Match(SKIRMISH, turn.start(battle), SeededDice(1), lambda view, question: 0)
        match.settle()
        while not (match.state.turn or match.result):
            decision = match.decision(match.due()[0])
            assert decision is not None
            match.play(decision.seat, (decision.passing or next(decision.options())).move)
        return match.state, []
    return None, faults


def doubts(state: State) -> Iterator[Fault]:
    from timescoop.skirmish.editor.doubts import Doubts

    yield from Doubts(state)
