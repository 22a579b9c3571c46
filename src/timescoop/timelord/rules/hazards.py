"""Falls, lack of air, and explosions."""

from math import ceil

from timescoop.engine.events import Event
from timescoop.engine.names import one_of
from timescoop.engine.requests import Rule
from timescoop.timelord import stock
from timescoop.timelord.rules.defence import constitution
from timescoop.timelord.rules.difference import Sum, beat
from timescoop.timelord.rules.ground import ground
from timescoop.timelord.rules.health import hurt, wake, wound
from timescoop.timelord.rules.sight import concerning, open_label
from timescoop.timelord.state import Character, State

METRES_AN_AREA = 3
CHOKING_WOUNDS = 3
BLAST = "blast"


def fall_wounds(metres: float, onto: str) -> Sum:
    """TL-RULING-28: by the formula, though the book's own example adds up wrongly."""
    landings = stock.table("landings")
    name = one_of(onto, landings, "kind of landing")
    areas = ceil(metres / METRES_AN_AREA)
    return Sum(
        (areas, "areas fallen", "TL-FALL-height"), (landings[name]["wounds"], f"{name} landing", "TL-FALL-wounds")
    )


def hit_the_ground(state: State, victim: Character, wounds: int) -> Rule[None]:
    return hurt(state, victim, Sum((wounds, "Wounds", "TL-FALL-wounds")), "fall", armoured=False)


def gasp(state: State, victim: Character) -> Rule[None]:
    """One more action turn with no air (TL-RULING-29)."""
    assert victim.airless is not None
    victim.airless += 1
    if not victim.out:
        so_far = Sum((victim.airless, "airless turns", "TL-AIR-test"))
        holds = beat(
            constitution(victim.sheet), so_far, "TL-AIR-test", f"{victim.name} has no air", ("holding on", "choking")
        )
        if not (yield from concerning(state, victim, holds)):
            yield from hurt(state, victim, Sum((CHOKING_WOUNDS, "Wounds", "TL-AIR-test")), "air", armoured=False)
    elif not victim.fell:
        yield from wake(state, victim, "TL-AIR-overcome")
        if victim.out:
            yield from wound(state, victim, CHOKING_WOUNDS, "TL-AIR-overcome")


def caught(state: State, area: str, wounds: int, zones: tuple[int, int] = (0, 1)) -> list[tuple[Character, Sum]]:
    """TL-BLAST-zones: who is in a blast, and with how many Wounds. There is no dodging it (TL-RULING-16)."""
    ranges, primary = ground(state).ranges(area), zones[0]
    near = [each for each in state.here() if each.area in ranges and ranges[each.area] <= max(zones)]
    full, half = (Sum((amount, "Wounds", "TL-BLAST-zones")) for amount in (wounds, ceil(wounds / 2)))
    return [(each, full if ranges[each.area] <= primary else half) for each in near]


def bang(state: State, area: str, what: str = "A charge") -> Event:
    hidden = ground(state).areas[area].hidden
    text = f"{what} explodes {'' if hidden else 'in '}{open_label(state, area)}."
    return Event("TL-BLAST-values", text, {"kind": "blast", "area": None if hidden else area})


def explode(state: State, area: str, wounds: int, zones: tuple[int, int]) -> Rule[None]:
    """An explosion that is no part of anyone's action, and so takes effect at once."""
    yield bang(state, area)
    for victim, share in caught(state, area, wounds, zones):
        yield from hurt(state, victim, share, BLAST)
