"""What a view holds that not everyone knows."""

from timescoop.engine.shown import Shown
from timescoop.skirmish.abilities.infiltrators import PASSES_AS
from timescoop.skirmish.position.state import State
from timescoop.skirmish.rules import search


class Secret(Shown):
    """`about` is the id of a marker or a model. One that is `real` is more than it seems."""

    about: str
    real: bool
    text: str


def secrets(view: State) -> list[Secret]:
    found, hunt = [], view.battle.scenario.search
    for marker in search.unsearched(view) if view.secret else ():
        real = marker.id == view.secret
        text = f"Hides the {hunt.hides.name}" if hunt and real else "A false signal"
        found.append(Secret(about=marker.id, real=real, text=text))
    spies = (each for each in view.models.values() if each.note(PASSES_AS))
    return found + [Secret(about=str(spy.note(PASSES_AS)), real=True, text=f"Really {spy.name}") for spy in spies]
