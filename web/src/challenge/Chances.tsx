import { plural } from "../shell/format.ts";
import type { Table } from "./table.ts";

/** To a tenth, since good moves often differ by less than a point. What is not certain never shows as 0% or 100%. */
export function percent(chance: number): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  return chance < 0.001 ? "<0.1%" : chance > 0.999 ? ">99.9%" : `${(chance * 100).toFixed(1)}%`;
}

export const Chance = ({ of }: { of?: number | null }) =>
  typeof of === "number" ? <b class="td-chance">{percent(of)}</b> : null;

export function Gain({ chances, tokens }: { chances: number[]; tokens: number }) {
  const gain = tokens ? (chances[tokens] - chances[tokens - 1]) * 100 : 0;
  return (
    <>
      <span>{plural(tokens, "token")}</span>
      <i style={{ "--share": chances[tokens] }} />
      <Chance of={chances[tokens]} />
      <small class="quiet">{tokens > 0 && (gain < 0.05 ? "+0" : `+${gain.toFixed(1)}`)}</small>
    </>
  );
}

export const Keeping = ({ table }: { table: Table }) =>
  !table.keep.value ? null : (
    <p class="td-keeping small">
      This keeps {plural(table.keep.value, "token")} back.{" "}
      <button type="button" class="link" onClick={() => table.keepBack(0)}>Allow all</button>
    </p>
  );

/** What each token adds. Picking a row tells the advice to spend no more than that. */
export function Worth({ table, chances }: { table: Table; chances: number[] }) {
  const all = chances.length - 1, most = Math.max(0, all - table.keep.value);
  return all < 1 ? null : (
    <section class="td-worth" aria-label="What each Sonic token adds">
      <h3 class="eyebrow">Spend up to</h3>
      {chances.map((_, tokens) => (
        <button
          key={tokens}
          type="button"
          class="td-gain"
          aria-pressed={tokens === most}
          onClick={() => table.keepBack(all - tokens)}
        >
          <Gain chances={chances} tokens={tokens} />
        </button>
      ))}
      <p class="quiet small">Tap a row to save the other tokens for later. The advice will leave them alone.</p>
    </section>
  );
}
