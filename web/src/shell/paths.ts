import type { Json } from "./api.ts";

/** The keys and places that lead to a value inside some JSON. */
export type Path = (string | number)[];

export const valueAt = (within: unknown, path: Path) =>
  path.reduce((found, step) => (found as Json | undefined)?.[step], within);

/** A copy with one value changed. Undefined leaves it out. */
export function withValue(within: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  const changed = withValue(valueAt(within, [step]), rest, value);
  if (!Array.isArray(within)) return { ...within as Json, [step]: changed };
  return changed === undefined ? within.toSpliced(step as number, 1) : within.toSpliced(step as number, 1, changed);
}

export const startsWith = (path: Path, start: Path) => start.every((step, index) => path[index] === step);

export const isTable = (value: unknown): value is Json => !!value && typeof value === "object" && !Array.isArray(value);

/** The tables of a list. Whatever else is there counts as an empty one, so that places keep their numbers. */
export function tablesAt(within: unknown, path: Path): Json[] {
  const found = valueAt(within, path);
  return Array.isArray(found) ? found.map((each) => isTable(each) ? each : {}) : [];
}
