import { capital, matches } from "../../shell/format.ts";
import type { Of } from "../types.ts";

type Rows = Record<string, Of<"Row">[]>;

/** Each table's title, and the numbers that get a column. The rest are worded under the name. */
const LAYOUT: Record<string, [string, Record<string, string>]> = {
  difficulties: ["Difficulties", { from: "From" }],
  weapons: ["Weapons", { wounds: "Wounds", range: "Range" }],
  blasts: ["Explosions", { wounds: "Wounds", primary: "Full to", secondary: "Half to" }],
  armour: ["Armour", { value: "Value" }],
  shields: ["Shields", { defence: "Defence" }],
  parts: ["Parts to aim at", { size: "Size" }],
  terrain: ["Terrain", { cost: "Cost" }],
  mounts: ["Mounts and vehicles", { move: "Move" }],
  poisons: ["Poisons", { rating: "Rating" }],
  landings: ["Landings, after a fall", { wounds: "Wounds" }],
};

/** How to word a number, which stands in for the #. */
const WORDINGS: Record<string, string> = {
  kind: "#",
  skill: "#",
  pace: "#",
  short: "works in a crowd",
  improvised: "uses Brawling",
  thrown: "# Wounds thrown",
  burst: "# Wounds in a burst",
  blast: "# Wounds on an area",
  penalty: "# harder to hit",
  shots: "shots: #",
  reload: "actions to load: #",
  spares: "spares: #",
  harm: "# harm",
  poison: "#",
  against: "better against #",
  under: "under # armour",
  every: "a step every # research turns",
};

function worded([key, value]: [string, unknown]): string {
  if (value === false) return `not ${key}`;
  return (WORDINGS[key] ?? (value === true ? key : `${key} #`)).replace("#", String(value));
}

export const tablesWith = (tables: Rows, text: string): Rows =>
  Object.fromEntries(
    Object.entries(tables).map(([id, rows]) => [id, rows.filter(({ name }) => matches(`${name} ${id}`, text))]),
  );

export function Tables({ tables }: { tables: Rows }) {
  const filled = Object.entries(tables).filter(([, rows]) => rows.length);
  return !filled.length ? null : (
    <div class="tl-tables">
      {filled.map(([id, rows]) => <Table key={id} id={id} rows={rows} />)}
    </div>
  );
}

function Table({ id, rows }: { id: string; rows: Of<"Row">[] }) {
  const [title, columns] = LAYOUT[id] ?? [capital(id), {}];
  return (
    <section class="tl-shelf card" aria-label={title}>
      <table>
        <thead>
          <tr>
            <th scope="col">
              <h3>{title}</h3>
            </th>
            {[...Object.values(columns), "Source"].map((name) => <th key={name} scope="col">{name}</th>)}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, numbers, source, note }) => (
            <tr key={name}>
              <th scope="row">
                {capital(name)}
                <small>{Object.entries(numbers).filter(([key]) => !(key in columns)).map(worded).join(", ")}</small>
                {note && <small class="tl-guess">Assumed: {note}</small>}
              </th>
              {Object.keys(columns).map((key) => <td key={key}>{String(numbers[key] ?? "–")}</td>)}
              <td>
                <small class={source === "book" ? undefined : "tl-guess"}>{source}</small>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
