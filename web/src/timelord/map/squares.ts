/** The staggered grid. Lengths are in squares unless a size is given. */
import type { Of, Scene } from "../types.ts";

export type Area = Of<"Area">;
export type Terrain = NonNullable<Area["terrain"]>;
export type Point = [number, number];
export type Cell = Point;
export interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

export const COLUMNS = 12, ROWS = 10;
export const GRID: Box = { x: 0, y: 0, w: COLUMNS + 0.5, h: ROWS };
export const ALL_CELLS = Array.from(
  { length: COLUMNS * ROWS },
  (_, n): Cell => [n % COLUMNS, Math.floor(n / COLUMNS)],
);

export const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));
export const apart = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const same = (a: Point, b: Point) => a[0] === b[0] && a[1] === b[1];
export const middle = ({ x, y, w, h }: Box): Point => [x + w / 2, y + h / 2];
const boxOf = ([column, row]: Cell): Box => ({ x: column + row % 2 / 2, y: row, w: 1, h: 1 });
export const cellAt = ([x, y]: Point): Cell => [Math.floor(x - Math.abs(Math.floor(y) % 2) / 2), Math.floor(y)];
export const areaAt = (scene: Scene, cell: Cell) =>
  scene.areas?.find((area) => area.cells.some((each) => same(each, cell)));

export function bounds(cells: Cell[], margin = 0): Box {
  const boxes = cells.map(boxOf), xs = boxes.map((box) => box.x), ys = boxes.map((box) => box.y);
  const x = Math.min(...xs) - margin, y = Math.min(...ys) - margin;
  return { x, y, w: Math.max(...xs) + 1 + margin - x, h: Math.max(...ys) + 1 + margin - y };
}

/** An area's unbroken rows, the longest first. */
export function runs(cells: Cell[]): Box[] {
  const found: Box[] = [];
  for (const box of cells.map(boxOf).sort((a, b) => a.y - b.y || a.x - b.x)) {
    const last = found.at(-1);
    if (last?.y === box.y && last.x + last.w === box.x) last.w++;
    else found.push(box);
  }
  return found.sort((a, b) => b.w - a.w);
}

export interface Edge {
  from: Point;
  to: Point;
  beyond: Cell;
}

/** The six stretches of a square's rim, clockwise. */
export function edges(cell: Cell): Edge[] {
  const { x, y } = boxOf(cell);
  const corners: Point[] = [[x, y], [x + 0.5, y], [x + 1, y], [x + 1, y + 1], [x + 0.5, y + 1], [x, y + 1]];
  return corners.map((from, n) => {
    const to = corners[(n + 1) % 6];
    const outside: Point = [(from[0] + to[0] + to[1] - from[1]) / 2, (from[1] + to[1] + from[0] - to[0]) / 2];
    return { from, to, beyond: cellAt(outside) };
  });
}

/** Where two areas touch. */
export const border = (one: Area, other: Area) =>
  one.cells.flatMap(edges).filter(({ beyond }) => other.cells.some((cell) => same(cell, beyond)));

export const lines = (stretches: Edge[], [wide, tall]: Point) =>
  stretches.map(({ from, to }) => `M${from[0] * wide} ${from[1] * tall}L${to[0] * wide} ${to[1] * tall}`).join("");

/** One rounded path round all these squares, drawn `inset` inside their rim. */
export function outline(cells: Cell[], [wide, tall]: Point, inset: number): string {
  const own = new Set(cells.map(String));
  const rim = cells.flatMap(edges).filter(({ beyond }) => !own.has(String(beyond)));
  // Only three squares meet at a corner, so the rim never forks.
  const onward = new Map(rim.map((edge) => [String(edge.from), edge]));
  const heading = ({ from, to }: Edge): Point => [Math.sign(to[0] - from[0]), Math.sign(to[1] - from[1])];
  const round = Math.min(wide, tall) / 10;
  let path = "";
  for (const first of onward.values()) {
    let edge = first, pen = "M";
    do {
      const next = onward.get(String(edge.to))!, [ax, ay] = heading(edge), [bx, by] = heading(next);
      if (ax !== bx || ay !== by) {
        const x = edge.to[0] * wide - (ay + by) * inset, y = edge.to[1] * tall + (ax + bx) * inset;
        path += `${pen}${x - ax * round} ${y - ay * round}Q${x} ${y} ${x + bx * round} ${y + by * round}`;
        pen = "L";
      }
      onward.delete(String(next.from));
      edge = next;
    } while (edge !== first);
    path += "z";
  }
  return path;
}

export const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Whichever lies most nearly the way that an arrow points. */
export function nextAlong<T>([east, south]: Point, from: Point, among: T[], spotOf: (one: T) => Point): T | undefined {
  const ahead = (one: T) => (spotOf(one)[0] - from[0]) * east + (spotOf(one)[1] - from[1]) * south;
  const detour = (one: T) => 2 * apart(spotOf(one), from) - ahead(one);
  return among.filter((each) => ahead(each) > 0).sort((a, b) => detour(a) - detour(b))[0];
}
