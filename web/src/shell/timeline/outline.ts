import type { Schemas } from "../api.ts";

export type Outline = Schemas["Outline"];
export type Review = Schemas["Review"];

export const abandonedAt = ({ abandoned }: Outline, line: number) =>
  abandoned.find(({ first, last }) => first <= line && line <= last);

export const chapterAt = ({ chapters }: Outline, line: number) => chapters.findLast((each) => each.line <= line);

/** How many of the lines up to this one still count. */
export const counting = ({ abandoned }: Outline, line: number) =>
  abandoned.reduce((left, { first, last }) => left - Math.max(0, Math.min(last, line) - first + 1), line);

/** Those that leave `room` after the one before, and before the `end`. */
export function spaced<T>(all: T[], place: (each: T) => number, room: number, end: number): T[] {
  const kept: T[] = [];
  for (const [index, each] of all.entries()) {
    const at = place(each), crowded = kept.length > 0 && at - place(kept.at(-1)!) < room;
    // A short opening gives way to the chapter after it.
    const brief = !index && all.length > 1 && place(all[1]) - at < room;
    if (!crowded && !brief && at + room <= end) kept.push(each);
  }
  return kept;
}
