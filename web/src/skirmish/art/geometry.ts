export type Point = [number, number];
export type Points = readonly Point[];

export const degrees = (a: Point, b: Point) => Math.atan2(b[1] - a[1], b[0] - a[0]) * 180 / Math.PI;
export const distance = (a: Point, b: Point) => Math.hypot(b[0] - a[0], b[1] - a[1]);
export const between = (a: Point, b: Point, t: number): Point => [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t];

export function polar([x, y]: Point, radius: number, angle: number): Point {
  const radians = angle * Math.PI / 180;
  return [x + radius * Math.cos(radians), y + radius * Math.sin(radians)];
}

export const segments = (line: Points) => line.slice(1).map((end, i): [Point, Point] => [line[i], end]);
export const edges = (polygon: Points) => segments([...polygon, polygon[0]]);

export const box = (
  x: number,
  y: number,
  w: number,
  h: number,
): Point[] => [[x, y], [x + w, y], [x + w, y + h], [x, y + h]];

export const area = (polygon: Points) =>
  Math.abs(edges(polygon).reduce((sum, [a, b]) => sum + a[0] * b[1] - a[1] * b[0], 0)) / 2;

export function bounds(points: Points) {
  const xs = points.map(([x]) => x), ys = points.map(([, y]) => y);
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

export function inside([x, y]: Point, polygon: Points): boolean {
  const crossings = edges(polygon).filter(([[ax, ay], [bx, by]]) =>
    ay > y !== by > y && x < ax + (bx - ax) * (y - ay) / (by - ay)
  );
  return crossings.length % 2 === 1;
}

/** How far a point is inside a polygon; negative outside. */
export function depth(polygon: Points, p: Point): number {
  let nearest = Infinity;
  for (const [a, b] of edges(polygon)) {
    const dx = b[0] - a[0], dy = b[1] - a[1];
    const t = ((p[0] - a[0]) * dx + (p[1] - a[1]) * dy) / (dx * dx + dy * dy || 1);
    nearest = Math.min(nearest, distance(p, between(a, b, Math.max(0, Math.min(1, t)))));
  }
  return inside(p, polygon) ? nearest : -nearest;
}

/** The polygon turned so that its longest edge is level, and the rotation that puts it back. */
export function levelled(polygon: Points): { angle: number; local: Point[] } {
  const longest = edges(polygon).reduce((best, edge) => distance(...edge) > distance(...best) ? edge : best);
  // Kept within [-135, 45) so that the local top is always the sunny side.
  const angle = (degrees(...longest) + 495) % 180 - 135;
  const origin: Point = [0, 0];
  return { angle, local: polygon.map((p) => polar(origin, distance(origin, p), degrees(origin, p) - angle)) };
}

/** The part of a polygon below a level line, and the points at which the line cuts it. */
export function below(polygon: Points, y: number): { part: Point[]; cuts: Point[] } {
  const part: Point[] = [], cuts: Point[] = [];
  for (const [a, b] of edges(polygon)) {
    if (a[1] >= y) part.push(a);
    if (a[1] >= y !== b[1] >= y) {
      const cut = between(a, b, (y - a[1]) / (b[1] - a[1]));
      part.push(cut);
      cuts.push(cut);
    }
  }
  return { part, cuts: cuts.sort((a, b) => a[0] - b[0]) };
}

/** A regular polygon round the origin. */
export const ring = (radius: number, corners: number) =>
  Array.from({ length: corners }, (_, i) => polar([0, 0], radius, i * 360 / corners));
