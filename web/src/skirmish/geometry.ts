import { between, distance as apart } from "./art/geometry.ts";
import type { Point, View } from "./types.ts";

export { apart, between };
export { degrees as bearing, inside } from "./art/geometry.ts";

export const lengthOf = (path: Point[]) => path.slice(1).reduce((sum, to, index) => sum + apart(path[index], to), 0);

export function along(path: Point[], share: number): Point {
  let left = lengthOf(path) * share;
  for (let index = 1; index < path.length; index++) {
    const leg = apart(path[index - 1], path[index]);
    if (left < leg) return between(path[index - 1], path[index], left / leg);
    left -= leg;
  }
  return path.at(-1)!;
}

/** How far to turn words so that they run along an edge. */
export const ALONG = { north: 0, east: 90, south: 0, west: -90 };

export function edgeOf([width, depth]: Point, edge: View["fixtures"]["exits"][number]["edge"]): Point[] {
  const [x, y] = [edge === "east" ? width : 0, edge === "north" ? depth : 0];
  return [[x, y], edge === "north" || edge === "south" ? [width, y] : [x, depth]];
}

export function middle(points: Point[]): Point {
  const mean = (axis: 0 | 1) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

// North is up on the table and down in SVG, so everything is drawn at minus y, in a view box that ends at 0.
export const drawn = ([x, y]: Point): Point => [x, -y];
export const viewBox = ([width, depth]: Point) => `0 ${-depth} ${width} ${depth}`;
export const placed = ([x, y]: Point) => `translate(${x} ${-y})`;
export const line = (path: readonly Point[]) => `M${path.map(drawn).join("L")}`;
export const rings = (region: Point[][]) => region.map((ring) => `${line(ring)}Z`).join("");
