import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Json } from "../../../shell/api.ts";
import { slug } from "../../../shell/format.ts";
import { type Path, startsWith, tablesAt, valueAt, withValue } from "../../../shell/paths.ts";
import type { Work } from "../../../shell/workshop/work.ts";
import type { Kit, Review } from "../asking.ts";
import { type Change, S } from "./entries.ts";
import { followed } from "./following.ts";
import { isSpot, isVerb, itemsOf, resolved, type Schema, verbs } from "./schema.ts";
import { termsFor } from "./terms.ts";

/** A draft, as the forms and the map see it. */
export class Drafting {
  readonly root: Schema;
  /** What should be open and in sight: a problem's place, or something new. */
  readonly focus = signal<Path | null>(null);
  /** Where the keyboard should go, and how far along that path a part of the form has yet been found. */
  readonly sought = signal<{ path: Path; reached: number } | null>(null);

  constructor(readonly work: Work, readonly kit: Kit) {
    this.root = kit.form as Schema;
  }

  get = (path: Path) => valueAt(this.work.data, path);
  list = (...path: Path) => tablesAt(this.work.data, path);
  def = (name: string) => resolved(this.root, { $ref: name });

  /** One step to undo, or part of one if it follows another change `of` the same thing. */
  change = (changes: Change[], of = "") => {
    const was = this.work.data;
    let data: unknown = was;
    for (const [path, value] of changes) data = followed(this.kit, was, withValue(data, path, value), path);
    this.work.change({ data: data as Json }, of);
  };

  set = (path: Path, value: unknown) => this.change([[path, value]], value === undefined ? "" : path.join());

  /** The change that puts one more on the end of a list. */
  adding(path: Path, entry: unknown): Change {
    const now = this.get(path);
    return [path, [...Array.isArray(now) ? now : [], entry]];
  }

  add(path: Path, entry: unknown): Path {
    const change = this.adding(path, entry), added = [...path, (change[1] as unknown[]).length - 1];
    this.change([change]);
    return this.focus.value = added;
  }

  seek(path: Path) {
    this.sought.value = { path, reached: 0 };
  }

  /** Shows a place, and takes the keyboard there. */
  goTo(path: Path) {
    this.seek(path);
    this.focus.value = [...path];
  }

  /** A name that no entry of the list has yet. */
  fresh(path: Path, key: string, wanted: string): string {
    const taken = new Set(this.list(...path).map((each) => slug(String(each[key]))));
    let name = wanted;
    for (let number = 2; taken.has(slug(name)); number++) name = `${wanted}${key === "id" ? "-" : " "}${number}`;
    return name;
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
    return termsFor(this, schema, path)?.[0]?.id ?? (key === "to" ? "1" : key === "token" ? "generic" : "");
  }

  middle(): number[] {
    const size = this.get([S, "map", "size"]);
    return Array.isArray(size) ? size.map((each) => Math.round(Number(each) / 2)) : [24, 24];
  }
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
