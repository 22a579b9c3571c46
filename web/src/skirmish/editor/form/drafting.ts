import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Json } from "../../../shell/api.ts";
import { capital, slug } from "../../../shell/format.ts";
import { type Path, startsWith, tablesAt, valueAt, withValue } from "../../../shell/paths.ts";
import type { Work } from "../../../shell/workshop/work.ts";
import { ITEM_PICTURES, SITE_PICTURES } from "../../art/mod.ts";
import type { Kit, Review, Term } from "../asking.ts";
import { choicesOf, isSpot, isVerb, itemsOf, namesIn, resolved, type Schema, verbs } from "./schema.ts";

export const S = "scenario";
/** Each list whose entries are named by others, with the kinds of field that name them. */
const NAMED: Record<string, string[]> = {
  sides: ["side", "who"],
  zones: ["zone"],
  clocks: ["clock"],
  items: ["item"],
  actions: ["action"],
};

const term = (id: string, name = id): Term => ({ id, name, about: "", rated: false });
const strings = (value: unknown) => Array.isArray(value) ? value.map(String) : [];
const idOf = (entry: Json) => slug(String(entry.id ?? entry.name ?? ""));
export const nameOf = (entry: unknown) =>
  ["name", "label", "text", "model"].map((key) => valueAt(entry, [key])).find((each) =>
    each && typeof each === "string"
  ) as string | undefined;

/** A draft, as the forms and the map see it. */
export class Drafting {
  readonly root: Schema;
  /** What should be open and in sight: a problem's place, or something new. */
  readonly focus = signal<Path | null>(null);

  constructor(readonly work: Work, readonly kit: Kit) {
    this.root = kit.form as Schema;
  }

  get = (path: Path) => valueAt(this.work.data, path);
  list = (...path: Path) => tablesAt(this.work.data, path);
  def = (name: string) => resolved(this.root, { $ref: name });

  /** One step to undo, or part of one if it follows another change `of` the same thing. */
  change = (changes: [Path, unknown][], of = "") => {
    const was = this.work.data;
    let data: unknown = was;
    for (const [path, value] of changes) data = this.followed(was, withValue(data, path, value), path);
    this.work.change({ data: data as Json }, of);
  };

  set = (path: Path, value: unknown) => this.change([[path, value]], value === undefined ? "" : path.join());

  /** The change that puts one more on the end of a list. */
  adding(path: Path, entry: unknown): [Path, unknown] {
    const now = this.get(path);
    return [path, [...Array.isArray(now) ? now : [], entry]];
  }

  add(path: Path, entry: unknown): Path {
    const change = this.adding(path, entry), added = [...path, (change[1] as unknown[]).length - 1];
    this.change([change]);
    return this.focus.value = added;
  }

  /** A name that no entry of the list has yet. */
  fresh(path: Path, key: string, wanted: string): string {
    const taken = new Set(this.list(...path).map((each) => slug(String(each[key]))));
    let name = wanted;
    for (let number = 2; taken.has(slug(name)); number++) name = `${wanted}${key === "id" ? "-" : " "}${number}`;
    return name;
  }

  /** What a field may hold, if that is a short list. */
  terms(schema: Schema, path: Path): Term[] | undefined {
    const kind = schema["x-names"],
      own = (list: string) => this.list(S, list).map((each) => term(idOf(each), nameOf(each)));
    const fixed = choicesOf(schema) ?? (schema.type === "integer" && path.includes("on") ? [..."123456"] : undefined);
    if (fixed || !kind) return fixed?.map((each) => term(each, capital(each.replaceAll("-", " "))));
    if (kind === "who") {
      const tags = this.list(S, "sides").flatMap((side) => tablesAt(side, ["forces"])).flatMap((force) =>
        strings(force.tags)
      );
      return [...own("sides"), ...[...new Set(tags)].map((tag) => term(slug(tag), `Tagged “${tag}”`))];
    }
    if (kind === "extra") {
      const recruit = this.kit.armoury.recruits.find(({ name }) => name === this.get([...path.slice(0, 5), "model"]));
      const weapons = recruit?.spares ?? [];
      const options = [...recruit?.extras ?? [], ...recruit?.common ?? []].filter((each) => !weapons.includes(each));
      return (path.includes("options") ? options : weapons).map((each) => term(each));
    }
    if (kind === "vehicle") {
      const forces = this.list(...path.slice(0, 4)).filter(({ model }) =>
        this.kit.terms.vehicle.some(({ id }) => id === model)
      );
      const numbered = (name: string, count: number) =>
        Array.from({ length: Math.min(count, 300) }, (_, n) => count > 1 ? `${name} ${n + 1}` : name);
      return forces.flatMap((each) => numbered(nameOf(each)!, Number(each.count ?? 1))).map((each) => term(each));
    }
    const inFile = (...lists: string[]) =>
      lists.flatMap((each) => this.list(each)).map((each) => term(String(each.name)));
    if (kind === "model") return [...inFile("models", "variants", "vehicles"), ...this.kit.terms.model];
    const pictures = ({ "item-picture": ITEM_PICTURES, "site-picture": SITE_PICTURES })[kind];
    if (pictures) return pictures.map((each) => term(each, capital(each.replaceAll("-", " "))));
    if (kind === "ability-name") return this.kit.terms.ability.map((each) => ({ ...each, rated: false }));
    return `${kind}s` in NAMED ? own(`${kind}s`) : this.kit.terms[kind];
  }

  /** A first value for a field, that is as near to sound as can be guessed. */
  blank(given: Schema, path: Path): unknown {
    const schema = resolved(this.root, given), key = String(path.at(-1));
    if (isVerb(schema)) return this.blank([...verbs(this.root, schema).values()][0], path);
    if (schema.properties) {
      return Object.fromEntries(
        (schema.required ?? []).map((each) => [each, this.blank(schema.properties![each], [...path, each])]),
      );
    }
    if (schema.type === "boolean") return !schema.default;
    if (schema.default !== undefined) return schema.default;
    if (isSpot(schema)) return this.middle();
    if (schema.items) {
      const item = itemsOf(this.root, schema),
        least = schema.minItems ?? Number(!!item.properties || isVerb(item) || isSpot(item));
      return Array.from({ length: least }, (_, index) => this.blank(item, [...path, index]));
    }
    if (schema.type !== "string") return Math.max(1, schema.minimum ?? 1);
    if (schema["x-names"] === "weapon") return "Pistol";
    if (key === "id") return this.fresh(path.slice(0, -2), "id", String(path.at(-3)).replace(/s$/, ""));
    return this.terms(schema, path)?.[0]?.id ?? (key === "to" ? "1" : key === "token" ? "generic" : "");
  }

  middle(): number[] {
    const size = this.get([S, "map", "size"]);
    return Array.isArray(size) ? size.map((each) => Math.round(Number(each) / 2)) : [24, 24];
  }

  /** Whatever depends on a changed value changes with it. */
  private followed(was: unknown, data: unknown, path: Path): unknown {
    const [top, list, , key] = path, before = valueAt(was, path), now = valueAt(data, path);
    if (top !== S) return data;
    if (path.length === 2 && list === "name" && valueAt(data, [S, "id"]) === slug(String(before))) {
      return withValue(data, [S, "id"], slug(String(now)));
    }
    if (path.length === 4 && list in NAMED && key === (list === "items" ? "name" : "id") && slug(String(now ?? ""))) {
      const named = NAMED[list].flatMap((kind) => [...namesIn(this.root, this.root, data, kind)]);
      return named.filter(([, name]) => slug(name) === slug(String(before)))
        .reduce((changed, [place]) => withValue(changed, place, slug(String(now))), data);
    }
    return list === "sides" && key === "forces"
      ? withValue(data, path.slice(0, 3), withPlaces(valueAt(data, path.slice(0, 3)) as Json, path.includes("at")))
      : data;
  }
}

/** Fixed points and suggested deployments keep one point for each model. */
function withPlaces(side: Json, pointsChanged: boolean): Json {
  const fitted = (points: unknown[], count: number) =>
    Array.from(
      { length: Math.min(300, count) },
      (_, index) =>
        points[index] ??
          (points.at(-1) as number[]).with(
            0,
            Number((points.at(-1) as number[])[0]) + 1.5 * (index + 1 - points.length),
          ),
    );
  const hasPoints = (entry: Json): entry is Json & { at: unknown[] } =>
    Array.isArray(entry.at) && Array.isArray(entry.at.at(-1));
  const forces = tablesAt(side, ["forces"]).map((force) =>
    !hasPoints(force)
      ? force
      : pointsChanged && force.at.length > 1
      ? { ...force, count: force.at.length }
      : { ...force, at: fitted(force.at, Number(force.count ?? 1)) }
  );
  const placed = forces.filter((force) =>
    (force.start ?? "deployed") === "deployed" && !hasPoints(force) && !force.aboard
  )
    .reduce((sum, force) => sum + Number(force.count ?? 1), 0);
  const layouts = tablesAt(side, ["layouts"]).map((each) =>
    hasPoints(each)
      ? { ...each, at: Array.from({ length: Math.min(300, placed) }, (_, index) => each.at[index] ?? each.at.at(-1)) }
      : each
  );
  return { ...side, forces, ...layouts.length ? { layouts } : {} };
}

export const Editing = createContext<{ draft: Drafting; review: Review }>(null!);
export const useDraft = () => useContext(Editing).draft;

/** What is wrong at a place itself, or with `within` anywhere inside it. */
export function useSnags(path: Path, within = false): string[] {
  const { errors, warnings } = useContext(Editing).review;
  return [...errors, ...warnings].filter((each) =>
    startsWith(each.path, path) && (within || each.path.length === path.length)
  ).map(({ text }) => text);
}
