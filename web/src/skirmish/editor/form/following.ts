import type { Json } from "../../../shell/api.ts";
import { slug } from "../../../shell/format.ts";
import { type Path, tablesAt, valueAt, withValue } from "../../../shell/paths.ts";
import type { Point } from "../../types.ts";
import type { Kit } from "../asking.ts";
import { countOf, MOST_MODELS, S } from "./entries.ts";
import { namesIn, type Schema } from "./schema.ts";

/** The lists whose entries others name: the key that they go by, and the kinds of field that name them. */
const NAMED: Record<string, { by: string; kinds: string[] }> = {
  "scenario sides": { by: "id", kinds: ["side", "who"] },
  "scenario zones": { by: "id", kinds: ["zone"] },
  "scenario clocks": { by: "id", kinds: ["clock"] },
  "scenario items": { by: "name", kinds: ["item"] },
  "scenario actions": { by: "id", kinds: ["action"] },
  "models": { by: "name", kinds: ["model"] },
  "variants": { by: "name", kinds: ["model"] },
  "vehicles": { by: "name", kinds: ["model", "vehicle"] },
  "weapons": { by: "name", kinds: ["weapon"] },
};
const A_STEP_ASIDE = 1.5;

/** The other places in the file that name an entry, if this is the path to what the entry goes by. */
export function placesNaming(kit: Kit, data: unknown, path: Path): Path[] {
  const named = NAMED[path.slice(0, -2).join(" ")], root = kit.form as Schema, name = slug(String(valueAt(data, path)));
  if (named?.by !== path.at(-1) || isTaken(kit, data, path)) return [];
  return named.kinds.flatMap((kind) => [...namesIn(root, root, data, kind)])
    .filter(([place, each]) => slug(each) === name && place.join() !== path.join()).map(([place]) => place);
}

/** A name that something else has too, in the file or outside it, still means what it did. */
function isTaken(kit: Kit, data: unknown, path: Path): boolean {
  const name = slug(String(valueAt(data, path))), key = String(path.at(-1));
  const outside = path[0] === S ? [] : kit.terms[path[0] === "weapons" ? "weapon" : "model"].map(({ id }) => id);
  const inside = tablesAt(data, path.slice(0, -2)).map((each) => String(each[key]));
  return [...outside, ...inside].filter((each) => slug(each) === name).length > 1;
}

/** The data, once whatever depends on the value that has changed at `path` has changed with it. */
export function followed(kit: Kit, was: unknown, data: unknown, path: Path): unknown {
  const [top, list, , key] = path, now = String(valueAt(data, path) ?? "");
  if (path.join() === `${S},name` && valueAt(data, [S, "id"]) === slug(String(valueAt(was, path)))) {
    return withValue(data, [S, "id"], slug(now));
  }
  if (top === S && list === "sides" && key === "forces") {
    const side = path.slice(0, 3);
    return withValue(data, side, withPlaces(valueAt(data, side) as Json, path.includes("at")));
  }
  const places = slug(now) && !isTaken(kit, data, path) ? placesNaming(kit, was, path) : [];
  return places.reduce((changed, place) => withValue(changed, place, top === S ? slug(now) : now), data);
}

const hasPoints = (entry: Json): entry is Json & { at: Point[] } =>
  Array.isArray(entry.at) && Array.isArray(entry.at.at(-1));

/** Fixed points and suggested deployments keep one point for each model. */
function withPlaces(side: Json, pointsChanged: boolean): Json {
  const forces = tablesAt(side, ["forces"]).map((force) => {
    if (!hasPoints(force)) return force;
    if (pointsChanged && force.at.length > 1) return { ...force, count: force.at.length };
    return { ...force, at: fitted(force.at, countOf(force), A_STEP_ASIDE) };
  });
  const toPlace = forces
    .filter((force) => (force.start ?? "deployed") === "deployed" && !hasPoints(force) && !force.aboard)
    .reduce((sum, force) => sum + countOf(force), 0);
  const layouts = tablesAt(side, ["layouts"])
    .map((layout) => hasPoints(layout) ? { ...layout, at: fitted(layout.at, toPlace, 0) } : layout);
  return { ...side, forces, ...layouts.length ? { layouts } : {} };
}

/** Cut short, or carried on eastward from the last. */
function fitted(points: Point[], count: number, step: number): Point[] {
  const [east, north] = points.at(-1)!, length = Math.min(MOST_MODELS, count);
  return Array.from(
    { length },
    (_, index) => points[index] ?? [Number(east) + step * (index + 1 - points.length), north],
  );
}
