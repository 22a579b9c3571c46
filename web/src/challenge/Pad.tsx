import type { Signal } from "@preact/signals";
import type { Schemas } from "../shell/api.ts";
import { capital } from "../shell/format.ts";
import { Icon } from "../shell/Icon.tsx";
import { Mark } from "./dice.tsx";
import type { Table } from "./table.ts";
import type { Face } from "./types.ts";

/** One tap for each real die, a colour at a time. The last tap sends them. */
export function Pad({ table, roll, tapped }: { table: Table; roll: Schemas["RollView"]; tapped: Signal<Face[]> }) {
  const { die: colour, faces } = roll.marks!, full = tapped.value.length >= roll.dice;

  async function tap(symbol: Face) {
    if (tapped.value.length >= roll.dice) return;
    const all = tapped.value = [...tapped.value, symbol];
    if (all.length < roll.dice) return;
    await table.session.caughtUp();
    if (!await table.play({ kind: "dice", faces: all.join(" ") })) tapped.value = all.slice(0, -1);
  }

  return (
    <section class="td-pad" aria-label="What you rolled">
      <h2 aria-live="polite" aria-atomic="true" data-next>
        {capital(colour)} die{roll.dice > 1 && ` ${Math.min(tapped.value.length + 1, roll.dice)} of ${roll.dice}`}{" "}
        shows…
      </h2>
      <div class="td-keys">
        {[...new Set(faces as Face[])].map((symbol) => (
          <button
            key={symbol}
            type="button"
            class={`td-${colour}`}
            disabled={full}
            onClick={() => tap(symbol)}
          >
            <Mark symbol={symbol} /> {capital(symbol)}
          </button>
        ))}
      </div>
      <div class="buttons">
        {tapped.value.length > 0
          ? (
            <button type="button" disabled={full} onClick={() => table.undo()}>
              <Icon name="erase" /> Back one die
            </button>
          )
          : (
            <button type="button" disabled={table.idle} onClick={() => table.play({ kind: "dice" })}>
              <Icon name="die" /> Roll for me
            </button>
          )}
      </div>
    </section>
  );
}
