import { between, bounds, degrees, depth, distance, type Point, type Points, segments } from "./geometry.ts";

export type Random = (low: number, high: number) => number;

/** Seeded by the shape, so every player sees the same trees on every visit. */
export function seeded(points: Points): Random {
  let state = points.flat().reduce((hash, n) => Math.imul(hash, 31) + Math.round(n) | 0, 1970);
  return (low, high) => {
    state = Math.imul(state, 1664525) + 1013904223 | 0;
    return low + (high - low) * (state >>> 0) / 2 ** 32;
  };
}

export interface Spot {
  at: Point;
  radius: number;
}

/** Discs inside a polygon, big ones first. A `spacing` under 1 lets them overlap one another and brush the edge. */
export function scatter(polygon: Points, random: Random, smallest: number, largest: number, spacing: number): Spot[] {
  const { left, right, top, bottom } = bounds(polygon);
  const tries = Math.min(2000, 6 * (right - left) * (bottom - top) / smallest ** 2);
  const spots: Spot[] = [];
  for (let i = 0; i < tries; i++) {
    const at: Point = [random(left, right), random(top, bottom)];
    const radius = largest - (largest - smallest) * i / tries;
    const crowded = spots.some((spot) => distance(spot.at, at) < (spot.radius + radius) * spacing);
    if (!crowded && depth(polygon, at) >= radius * Math.min(1, spacing + 0.1)) spots.push({ at, radius });
  }
  return spots;
}

/** One point somewhere in each cell of a grid, kept `margin` inside the polygon. */
export function sprinkle(polygon: Points, random: Random, cell: number, margin = 20): Point[] {
  const { left, right, top, bottom } = bounds(polygon);
  const points: Point[] = [];
  for (let y = top; y < bottom; y += cell) {
    for (let x = left; x < right; x += cell) points.push([x + random(0, cell * 0.8), y + random(0, cell * 0.8)]);
  }
  return points.filter((point) => depth(polygon, point) > margin);
}

/** Evenly spaced stops along a polyline, each with the line's heading there. */
export function along(line: Points, step: number): { at: Point; angle: number }[] {
  return segments(line).flatMap(([a, b]) => {
    const count = Math.max(1, Math.round(distance(a, b) / step));
    return Array.from({ length: count }, (_, i) => ({ at: between(a, b, (i + 0.5) / count), angle: degrees(a, b) }));
  });
}

/** Deals things into piles. Each pile becomes one path, which keeps the element count low. */
export function deal<T>(things: T[], piles: number): T[][] {
  return Array.from({ length: piles }, (_, pile) => things.filter((_, i) => i % piles === pile));
}
