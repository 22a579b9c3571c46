import type { Json } from "../../../shell/api.ts";
import { capital } from "../../../shell/format.ts";
import { isTable, type Path, tablesAt, valueAt } from "../../../shell/paths.ts";
import { area, edges, segments } from "../../art/geometry.ts";
import { apart, between, inside } from "../../geometry.ts";
import type { Point } from "../../types.ts";
import { nameOf, S } from "../form/entries.ts";
import { nounFor } from "../form/words.ts";

/** Something of a draft that has a place on the table, in inches. Dragging any of its `points` reshapes it. */
export interface Piece {
  path: Path;
  label: string;
  /** Its type in the schema. A force's fixed point has none. */
  def?: string;
  form: "shape" | "line" | "spots" | "opening" | "circle" | "strip";
  points: Point[];
  /** What it covers, as outlines. */
  covers: Point[][];
  side?: number;
  isZone?: boolean;
}

export const MAP = [S, "map"];
const LISTS = {
  areas: "AreaSpec",
  buildings: "BuildingSpec",
  decks: "DeckSpec",
  barriers: "BarrierSpec",
  walls: "WallSpec",
};

const isPoint = (value: unknown): value is Point =>
  Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);
const pointsIn = (value: unknown) => Array.isArray(value) ? value.filter(isPoint) : [];
export const hundredths = ([x, y]: Point): Point => [100 * x, 100 * y];
export const rounded = ([x, y]: Point): Point => [Math.round(x * 100) / 100, Math.round(y * 100) / 100];
export const box = ([x, y]: Point, [toX, toY]: Point): Point[] => [[x, y], [toX, y], [toX, toY], [x, toY]];
export const sidesOf = ({ form, points }: Pick<Piece, "form" | "points">) =>
  form === "shape" ? edges(points) : form === "line" ? segments(points) : [];

/** The entries of a list in a draft, each with its path. */
const entriesAt = (data: Json, list: Path) =>
  tablesAt(data, list).map((entry, index): [Json, Path] => [entry, [...list, index]]);

export function piecesOf(data: Json, size: Point): Piece[] {
  const drawn = Object.entries(LISTS).flatMap(([list, def]) =>
    entriesAt(data, [...MAP, list]).flatMap(([entry, path]) => drawnPieces(data, entry, path, def))
  );
  const links = entriesAt(data, [...MAP, "links"]).flatMap(([link, path]) =>
    spots([link.at, link.to], { path, label: nameOf(link) ?? capital(String(link.kind)), def: "LinkSpec" })
  );
  const items = entriesAt(data, [S, "items"]).flatMap(([item, path]) =>
    spots([item.at], { path, label: nameOf(item) ?? "Item", def: "ItemSpec" })
  );
  const zones = entriesAt(data, [S, "zones"]).flatMap(([zone, path]) =>
    zonePiece(zone, size, { path, label: capital(nameOf(zone) ?? "zone"), def: "PlaceSpec" })
  );
  const starts = entriesAt(data, [S, "sides"]).flatMap(([entry, path], side) => {
    const named = { path: [...path, "zone"], label: `${nameOf(entry) ?? "A side"}: start`, def: "ZoneSpec", side };
    const posts = entriesAt(data, [...path, "forces"]).flatMap(([force, at]) =>
      spots(force.at, { path: [...at, "at"], label: nameOf(force) ?? "Force", side })
    );
    return [...isTable(entry.zone) ? zonePiece(entry.zone, size, named) : [], ...posts];
  });
  return [...drawn, ...links, ...items, ...zones, ...starts];
}

type Named = Pick<Piece, "path" | "label" | "def" | "side">;

function spots(at: unknown, named: Named, form: Piece["form"] = "spots"): Piece[] {
  const points = pointsIn(at);
  return points.length ? [{ ...named, form, points, covers: [] }] : [];
}

/** A shape or a line of the map, and then its doors and windows. */
function drawnPieces(data: Json, entry: Json, path: Path, def: string): Piece[] {
  const isLine = def === "BarrierSpec" || def === "WallSpec", points = pointsIn(entry.points);
  const kind = def === "BarrierSpec" && entry.kind === "wall" ? "low wall" : entry.kind;
  const label = nameOf(entry) ?? capital(String(kind ?? nounFor(String(path.at(-2)))));
  const openings = entriesAt(data, [...path, "openings"]).flatMap(([opening, at]) =>
    spots([opening.at], { path: at, label: `${label}: ${opening.kind}`, def: "OpeningSpec" }, "opening")
  );
  const piece: Piece = { path, label, def, points, form: isLine ? "line" : "shape", covers: isLine ? [] : [points] };
  return points.length > 1 ? [piece, ...openings] : openings;
}

const EDGES = ["north", "east", "south", "west"];
const edgesOf = (zone: Json) =>
  Array.isArray(zone.edges) ? EDGES.filter((each) => (zone.edges as string[]).includes(each)) : EDGES;

/** A circle is held by its centre and its rim, and a strip by the middle of its inner side. */
function zonePiece(zone: Json, [width, depth]: Point, named: Named): Piece[] {
  const piece = { ...named, isZone: true }, points = pointsIn(zone.points);
  if (points.length > 2) return [{ ...piece, form: "shape", points, covers: [points] }];
  if (isPoint(zone.at)) {
    const [x, y] = zone.at, radius = Number(zone.radius ?? 1) || 0;
    const rim = Array.from(
      { length: 48 },
      (_, n): Point => [x + radius * Math.cos(n * Math.PI / 24), y + radius * Math.sin(n * Math.PI / 24)],
    );
    return [{ ...piece, form: "circle", points: [zone.at, rim[0]], covers: [rim] }];
  }
  const deep = Number(zone.from_edge);
  const bands: Record<string, [Point, Point]> = {
    north: [[0, Math.max(0, depth - deep)], [width, depth]],
    east: [[Math.max(0, width - deep), 0], [width, depth]],
    south: [[0, Math.min(depth, deep)], [width, 0]],
    west: [[Math.min(width, deep), 0], [0, depth]],
  };
  const grips = edgesOf(zone).map((edge): Point =>
    edge === "north" || edge === "south" ? [width / 2, bands[edge][0][1]] : [bands[edge][0][0], depth / 2]
  );
  return deep > 0 && grips.length
    ? [{ ...piece, form: "strip", points: grips, covers: edgesOf(zone).map((edge) => box(...bands[edge])) }]
    : [];
}

/** How far along a side the nearest point to another is, from 0 to 1. */
function shareAlong([a, b]: [Point, Point], [x, y]: Point): number {
  const dx = b[0] - a[0], dy = b[1] - a[1];
  return Math.max(0, Math.min(1, ((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy || 1)));
}
export const offSide = (side: [Point, Point], at: Point) => apart(at, between(...side, shareAlong(side, at)));

/** Small things come before large, so that anything can be picked. */
export function pieceAt(pieces: Piece[], at: Point, reach: number): Piece | undefined {
  const rank = (piece: Piece) => {
    const near = Math.min(...piece.points.map((point) => apart(point, at)));
    if (piece.form === "spots" || piece.form === "opening") return near <= Math.max(reach, 0.7) ? near - 100 : Infinity;
    if (piece.form === "line") return sidesOf(piece).some((side) => offSide(side, at) <= reach) ? 0 : Infinity;
    return Math.min(...piece.covers.filter((each) => inside(at, each)).map(area));
  };
  return pieces.map((piece) => ({ piece, rank: rank(piece) })).filter(({ rank }) => rank < Infinity).sort((a, b) =>
    a.rank - b.rank
  )[0]?.piece;
}

/** The point on a wall nearest to another, far enough from the corners for an opening of this width. */
export function onWall(sides: [Point, Point][], at: Point, width: number): Point {
  const side = sides.toSorted((a, b) => offSide(a, at) - offSide(b, at))[0];
  const margin = Math.min(0.5, (width / 2 + 0.05) / apart(...side));
  return rounded(between(...side, Math.max(margin, Math.min(1 - margin, shareAlong(side, at)))));
}
export const widthOf = (opening: unknown) => Number(valueAt(opening, ["width"]) ?? 1.5);

/** The value at a piece's path, once its points are these. Doors and windows stay on their walls. */
export function reshaped(data: Json, piece: Piece, moved: Point[], size: Point): unknown {
  const entry = valueAt(data, piece.path) as Json, points = moved.map(rounded);
  if (!piece.def) return points;
  if (piece.form === "spots" || piece.form === "opening") {
    return { ...entry, at: points[0], ...points[1] && { to: points[1] } };
  }
  if (piece.form === "circle") {
    return { ...entry, at: points[0], radius: Math.round(apart(points[0], points[1]) * 10) / 10 };
  }
  if (piece.form === "strip") {
    const grip = Math.max(0, points.findIndex((each, index) => apart(each, piece.points[index]) > 0.01)),
      [x, y] = points[grip];
    const deep = { north: size[1] - y, east: size[0] - x, south: y, west: x }[edgesOf(entry)[grip]]!;
    return { ...entry, from_edge: Math.max(0.5, Math.round(deep * 100) / 100) };
  }
  const before = sidesOf(piece), after = sidesOf({ ...piece, points });
  const openings = tablesAt(entry, ["openings"]).map((opening) => {
    const { at } = opening;
    if (!isPoint(at)) return opening;
    const index = before.indexOf(before.toSorted((a, b) => offSide(a, at) - offSide(b, at))[0]);
    const follows = before.length === after.length;
    const carried = follows ? between(...after[index], shareAlong(before[index], at)) : at;
    return { ...opening, at: onWall(follows ? [after[index]] : after, carried, widthOf(opening)) };
  });
  return { ...entry, points, ...openings.length ? { openings } : {} };
}
