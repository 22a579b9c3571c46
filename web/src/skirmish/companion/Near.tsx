import type { Signal } from "@preact/signals";
import { Several } from "../../shell/fields.tsx";
import type { Figure } from "./types.ts";

/** Only those who have Luck or Morale to lend are asked about. `to` is whom they would lend it. */
export function Near({ among, to, near }: { among: Figure[]; to: string; near: Signal<string[]> }) {
  const helpers = among.filter(({ helps }) => helps);
  if (!helpers.length) return null;
  return (
    <Several
      label={`Within 6" of ${to}, to lend Luck or Morale`}
      among={helpers}
      value={near.value}
      onChange={(ids) => near.value = ids}
    />
  );
}
