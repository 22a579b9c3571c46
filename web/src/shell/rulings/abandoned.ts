import type { Line } from "../api.ts";

export interface Stretch {
  lines: Line[];
  abandoned: boolean;
}

/** Going back does not undo who sits where, or what was asked for. */
export const isAside = ({ facts }: Line) => facts?.kind === "seat" || facts?.kind === "proposal";

/**
 * The end of a log, cut where it passes between what counts and what was taken back.
 * It is read from the last line, since going back can itself be taken back.
 */
export function stretches(lines: Line[]): Stretch[] {
  const found: Stretch[] = [];
  let counts = Infinity;
  for (const line of lines.toReversed()) {
    const abandoned = line.n > counts && !isAside(line);
    if (line.n <= counts) counts = line.back_to ?? counts;
    if (found.at(-1)?.abandoned !== abandoned) found.push({ lines: [], abandoned });
    found.at(-1)!.lines.push(line);
  }
  for (const each of found) each.lines.reverse();
  return found.reverse();
}

export const stillCounting = (lines: Line[]) => stretches(lines).flatMap((each) => each.abandoned ? [] : each.lines);
