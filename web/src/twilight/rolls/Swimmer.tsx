import { classes } from "../../shell/format.ts";
import type { Table } from "../table.ts";
import type { Character } from "../types.ts";

/** `lasts` is the minutes that a pace can be kept up, or null if it is for ever. */
const sinks = (lasts: number | null, minutes: number) => lasts !== null && lasts < minutes;

export function Swimmer({ table, character: { id, name, mine, water } }: { table: Table; character: Character }) {
  const { sunk, left, so_far, dressed, paces } = water!, acts = mine && table.plays;
  const swim = (more: object) => table.play({ kind: "swim", who: id, ...more });
  return (
    <article class="rp-card tw-call" aria-label={`${name} in the water`}>
      <h3>
        {name} <span class="quiet">in the water, {dressed ? "dressed" : "undressed"}</span>
      </h3>
      <p class={classes(sunk && "harmful")}>
        <b>{sunk ? "Sunk, and will drown if left there." : `${left} endurance left.`}</b> {so_far} so far.
      </p>
      {paces.map(({ pace, label, reach, minutes }) => (
        <div key={pace} class="tw-pace" role="group" aria-label={label}>
          <p class="small">
            <b>{label}</b> <span class="quiet">{reach}</span>
          </p>
          {acts && [1, 5].map((count) => (
            <button
              type="button"
              key={count}
              class={classes(sinks(minutes, count) && "harmful")}
              onClick={() => swim({ pace, minutes: count })}
            >
              {count} min{sinks(minutes, count) && ": sinks"}
            </button>
          ))}
        </div>
      ))}
      {acts && (!sunk || table.runs) && (
        <button type="button" onClick={() => swim({})}>{sunk ? "Pull them out" : "Leave the water"}</button>
      )}
    </article>
  );
}
