import type { Json } from "../../../shell/api.ts";
import { type Path, valueAt } from "../../../shell/paths.ts";

/** The key of a file's scenario, with which most paths begin. */
export const S = "scenario";
export const MOST_MODELS = 300;

/** A place in a draft, and its new value. Undefined takes it out. */
export type Change = [Path, unknown];

// A draft need not be sound, so these take whatever is there.

export const nameOf = (entry: unknown) =>
  ["name", "label", "text", "model"].map((key) => valueAt(entry, [key]))
    .find((each): each is string => !!each && typeof each === "string");

export const countOf = (force: Json) => Number(force.count ?? 1) || 0;

export const tagsOf = (force: Json) => Array.isArray(force.tags) ? force.tags.map(String) : [];
