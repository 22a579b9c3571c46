import { useSignal } from "@preact/signals";
import { Segments } from "../../shell/Segments.tsx";
import { Near } from "./Near.tsx";
import type { Playing, View } from "./types.ts";

const CAUGHT = { clear: "Clear", edge: "Edge", under: "Under" };

export function Blast({ view, play }: { view: View; play: Playing }) {
  const { text, side, on } = view.blast!,
    foesFirst = view.models.toSorted((a, b) => Number(a.side === side) - Number(b.side === side));
  const caught = useSignal<Record<string, keyof typeof CAUGHT>>(on ? { [on]: "under" } : {}),
    near = useSignal<string[]>([]);
  const those = (how: string) => Object.keys(caught.value).filter((id) => caught.value[id] === how);
  return (
    <section class="question card at-the-table" aria-label="The blast" data-next>
      <h2>{text} Whom does it cover?</h2>
      <div class="covered">
        {foesFirst.filter(({ status }) => status === "playing").map(({ id, name }) => (
          <div key={id} class="setting">
            {name}
            <Segments
              label={name}
              options={CAUGHT}
              value={caught.value[id] ?? "clear"}
              onChange={(to) => caught.value = { ...caught.value, [id]: to }}
            />
          </div>
        ))}
        <Near near={near} among={view.models} to="a friend in the blast" />
      </div>
      <button
        type="button"
        class="primary"
        onClick={() => play({ kind: "blast", under: those("under"), edge: those("edge"), near: near.value })}
      >
        Set it off
      </button>
    </section>
  );
}
