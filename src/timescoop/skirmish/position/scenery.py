"""What play has done to the map."""

from itertools import count

from timescoop.engine.records import record, replace
from timescoop.skirmish.board.measure import Point, offset, ring
from timescoop.skirmish.board.shapes import strip


@record
class Patch:
    """Ground that a rule has covered. It is rough going, or if it `blocks` impassable.

    It hinders no model whose tag, race or ability it `spares`. `kind` tells the page what to draw.
    """

    id: str
    name: str
    kind: str
    points: tuple[Point, ...]
    blocks: bool = False
    spares: str = ""
    level: int = 0


def disc(centre: Point, radius: int) -> tuple[Point, ...]:
    """The outline of a round patch."""
    return tuple(ring(centre, radius, 16))


def bar(centre: Point, degrees: int, length: int, width: int) -> tuple[Point, ...]:
    """The outline of an oblong patch, with its length along a bearing."""
    return strip(offset(centre, degrees + 180, length // 2), offset(centre, degrees, length // 2), width)


@record
class Scenery:
    """`wounds` has a door's or section's id once for each Hit lost. A door that is `broken` can never be shut."""

    wounds: tuple[str, ...] = ()
    fallen: tuple[str, ...] = ()
    broken: tuple[str, ...] = ()
    patches: tuple[Patch, ...] = ()

    def patch(self, id: str) -> Patch | None:
        return next((each for each in self.patches if each.id == id), None)

    def new_id(self, kind: str) -> str:
        return next(id for number in count(1) if not self.patch(id := f"{kind}-{number}"))

    def laying(self, patch: Patch) -> "Scenery":
        return replace(self, patches=(*self.lifting(patch.id).patches, patch))

    def lifting(self, id: str) -> "Scenery":
        return replace(self, patches=tuple(each for each in self.patches if each.id != id))
