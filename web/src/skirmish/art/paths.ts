// Builders of path data. Their results can be joined into a single path.
import { between, distance, edges, type Point, type Points, polar } from "./geometry.ts";
import type { Random, Spot } from "./scatter.ts";

const round = (n: number) => Math.round(n * 10) / 10;
const xy = ([x, y]: Point) => `${round(x)} ${round(y)}`;

export const line = (points: Points) => `M${points.map(xy).join("L")}`;
export const outline = (points: Points) => `${line(points)}Z`;
/** Joins the first point to the second, the third to the fourth, and so on. */
export const dashes = (points: Points) => points.map((point, i) => (i % 2 ? "L" : "M") + xy(point)).join("");
export const disc = ([x, y]: Point, r: number) =>
  `M${xy([x - r, y])}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

function lumpy({ at, radius }: Spot, corners: number, random: Random): Point[] {
  const start = random(0, 360);
  return Array.from(
    { length: corners },
    (_, i) => polar(at, radius * random(0.8, 1), start + (i + random(-0.22, 0.22)) * 360 / corners),
  );
}

export const stone = (spot: Spot, random: Random) => outline(lumpy(spot, 6, random));

/** A smooth, wandering patch. */
export const meadow = (spot: Spot, random: Random) =>
  rounded(lumpy(spot, 11, random).map((corner) => between(spot.at, corner, random(0.6, 1.1))));

/** A polygon with its corners worn away. */
export function rounded(points: Points): string {
  const sides = edges(points);
  const curves = sides.map(([a, b]) => `Q${xy(a)} ${xy(between(a, b, 0.5))}`);
  return `M${xy(between(...sides[sides.length - 1], 0.5))}${curves.join("")}Z`;
}

/** A scalloped clump of leaves. */
export function clump(spot: Spot, lobes: number, random: Random): string {
  const rim = lumpy({ at: spot.at, radius: spot.radius * 0.92 }, lobes, random);
  const arcs = edges(rim).map(([a, b]) => {
    const bulge = between(spot.at, between(a, b, 0.5), 1 + 0.7 * distance(a, b) / spot.radius);
    return `Q${xy(bulge)} ${xy(b)}`;
  });
  return `M${xy(rim[0])}${arcs.join("")}Z`;
}

export function star(at: Point, inner: number, outer: number, rays: number): string {
  return outline(Array.from({ length: rays * 2 }, (_, i) => polar(at, i % 2 ? inner : outer, i * 180 / rays - 90)));
}

export const tuft = (at: Point) => `M${xy(at)}m-8 0l-6-15 10 9 4-16 4 16 11-9-7 15z`;
export const ripple = (at: Point) => `M${xy(at)}m-28 0q9 8 18 0q10 8 20 0q9 8 18 0`;
export const drift = (at: Point) => `M${xy(at)}m-45 6q40-24 90-8q-46-4-90 8z`;
export const pebble = (at: Point) => `M${xy(at)}l9-3 6 6-4 7-10-1z`;

/** The smaller patch of a round thing that catches the sun. */
export const sunlit = ({ at, radius }: Spot, size: number): Spot => ({
  at: polar(at, radius * (1 - size) * 0.62, 225),
  radius: radius * size,
});

/** A tongue of fire, `size` wide on either side and half as tall again. */
export function flame([x, y]: Point, size: number): string {
  const steps = (...ns: number[]) => ns.map((n) => round(n * size)).join(" ");
  return `M${xy([x, y + size * 0.8])}c${steps(-0.9, 0, -1, -0.9, -0.55, -1.5)}l${steps(0.25, 0.35)}` +
    `q${steps(-0.1, -0.7, 0.45, -1.25)}c${steps(0, 0.8, 1.4, 2.2, -0.15, 2.4)}z`;
}
