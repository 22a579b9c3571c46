import { capital, percent } from "../../shell/format.ts";
import { useReference } from "../table.ts";
import type { Of } from "../types.ts";
import type { Terrain } from "./squares.ts";

export type Costs = Partial<Record<Terrain, number>>;

/** What each kind of terrain usually costs to enter. */
export function useCosts(): Costs {
  const rows = useReference()?.tables.terrain ?? [];
  return Object.fromEntries(rows.map((row) => [row.name, row.numbers.cost]));
}

export const terrainWords = (terrain: Terrain, costs: Costs) =>
  capital(terrain) + (costs[terrain] ? `, cost ${costs[terrain]}` : "");

export function wayWords({ range, cost, free, chance }: Of<"Way">): string {
  const far = range === null ? "out of range" : `range ${range}`;
  if (!cost) return far;
  return `${far}, move costs ${cost}: ${free || !chance ? "free" : `a dash at ${percent(chance)}`}`;
}
