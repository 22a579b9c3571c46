"""The map: which areas touch, how far apart they are, and what it takes to cross them."""

from collections import deque
from functools import cache
from heapq import heappop, heappush
from math import dist, sqrt

from timescoop.engine.errors import BadInput
from timescoop.engine.names import find
from timescoop.timelord import stock
from timescoop.timelord.memo import per_object
from timescoop.timelord.schema.scene import Area, Cell, Scene
from timescoop.timelord.state import Character, State

# A scene with no map is a row of this many areas, and the party comes in a little way along it.
OPEN_AREAS, OPEN_ENTRANCE = 11, 4
MOST_UNCROWDED = 5
Route = tuple[str, ...]


def touching(cell: Cell) -> list[Cell]:
    """TL-AREA-shape, TL-RULING-5: the rows are staggered, so a square has six neighbours."""
    column, row = cell
    left = column - 1 + row % 2
    return [(column - 1, row), (column + 1, row), *((left + x, row + y) for y in (-1, 1) for x in (0, 1))]


@cache
def open_ground() -> tuple[Area, ...]:
    return tuple(Area(id=str(n), name=f"Area {n}", cells=((n - 1, 0),)) for n in range(1, OPEN_AREAS + 1))


class Ground:
    """Ranges and routes go round walls. An impassable area stops feet, but not shots."""

    def __init__(self, scene: Scene) -> None:
        self.areas = {area.id: area for area in scene.areas or open_ground()}
        passable = (id for id, area in self.areas.items() if area.terrain != "impassable")
        self.entrance = (scene.entrance or next(passable, scene.areas[0].id)) if scene.areas else str(OPEN_ENTRANCE)
        owner = {cell: id for id, area in self.areas.items() for cell in area.cells}
        walls = set(map(frozenset, scene.walls))
        self.neighbours = {
            id: [
                other
                for other in dict.fromkeys(owner.get(near) for cell in area.cells for near in touching(cell))
                if other and other != id and frozenset((id, other)) not in walls
            ]
            for id, area in self.areas.items()
        }
        self._ranges: dict[str, dict[str, int]] = {}
        self._routes: dict[object, dict[str, tuple[int, Route]]] = {}

    def area(self, name: str) -> str:
        """The id of an area, given that or its name."""
        if name in self.areas:
            return name
        return find(name, {id: id for id in self.areas} | {self.label(id): id for id in self.areas}, "area")

    def footing(self, name: str) -> str:
        """As `area`, for one to stand in."""
        if self.areas[id := self.area(name)].terrain == "impassable":
            raise BadInput(f"{self.label(id)} is impassable.", "Pick another area, or change its terrain.")
        return id

    def label(self, id: str) -> str:
        column, row = self.areas[id].cells[0]
        return self.areas[id].name or f"{chr(ord('A') + column)}{row + 1}"

    def ranges(self, start: str) -> dict[str, int]:
        """TL-AREA-range, to every area that a line can reach, the nearest first."""
        if start not in self._ranges:
            found, queue = {start: 0}, deque([start])
            while queue:
                at = queue.popleft()
                for near in self.neighbours[at]:
                    if near not in found:
                        found[near] = found[at] + 1
                        queue.append(near)
            self._ranges[start] = found
        return self._ranges[start]

    def line(self, start: str, end: str) -> list[str]:
        """The straightest way from one area to another in range, with both ends."""
        left, line = self.ranges(end), [start]
        while line[-1] != end:
            nearer = (near for near in self.neighbours[line[-1]] if left[near] < left[line[-1]])
            line.append(min(nearer, key=lambda near: self._apart(start, near) + self._apart(near, end)))
        return line

    def beyond(self, start: str, end: str) -> str:
        """The next area farther off, as near to that line as may be. If none is farther, it is the same one."""
        ranges = self.ranges(start)
        further = [near for near in self.neighbours[end] if ranges[near] > ranges[end]]
        return min(further, key=lambda near: self._apart(end, near) - self._apart(start, near), default=end)

    def routes(self, mover: Character, start: str) -> dict[str, tuple[int, Route]]:
        """TL-MOVE-terrain: the least cost to each area, and the areas entered on the way."""
        asked = (start, *mover.sheet.terrain.items())
        if asked not in self._routes:
            found: dict[str, tuple[int, Route]] = {}
            heap: list[tuple[int, Route]] = [(0, ())]
            while heap:
                cost, route = heappop(heap)
                if (at := route[-1] if route else start) not in found:
                    found[at] = cost, route
                    for near in self.neighbours[at]:
                        if near not in found and (step := self.cost(mover, near)) is not None:
                            heappush(heap, (cost + step, (*route, near)))
            self._routes[asked] = found
        return self._routes[asked]

    def cost(self, mover: Character, id: str) -> int | None:
        terrain = self.areas[id].terrain
        usual = stock.table("terrain").get(terrain)
        return mover.sheet.terrain.get(terrain, usual["cost"] if usual else None)

    def _apart(self, one: str, other: str) -> float:
        return dist(self._middle(one), self._middle(other))

    def _middle(self, id: str) -> tuple[float, float]:
        cells = self.areas[id].cells
        across, down = sum(column + row % 2 / 2 for column, row in cells), sum(row for _, row in cells)
        return across / len(cells), down * sqrt(0.75) / len(cells)


ground_in = per_object(Ground)


def ground(state: State) -> Ground:
    return ground_in(state.scenes[state.scene])


def is_crowded(state: State, area: str) -> bool:
    """TL-RULING-20: only the conscious count."""
    # A quick count of everyone first, as this is asked of every blow.
    inside = [each for each in state.characters.values() if each.area == area]
    return len(inside) > MOST_UNCROWDED and sum(each.area == area for each in state.standing()) > MOST_UNCROWDED
