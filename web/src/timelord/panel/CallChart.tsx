import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Check, Choose, useFields, Words } from "../../shell/fields.tsx";
import { useAnswer } from "../../campaign/table.ts";
import type { Chance } from "../../shell/api.ts";
import { classes, percent } from "../../shell/format.ts";
import { IconButton } from "../../shell/Icon.tsx";
import { stepAmongButtons } from "../keys.ts";
import { living } from "../parts.tsx";
import { type Table, useReference } from "../table.ts";
import type { Of } from "../types.ts";

type Row = Of<"CallRow">;

const PLAIN = {
  other: "",
  against: "",
  also: "",
  supplied: false,
  electronic: false,
  always: false,
  why: "",
  hidden: false,
};

/** Every roll that could be called for, with its chance. A click on one calls for it. */
export function CallChart({ table, who }: { table: Table; who: string[] }) {
  const [{ other, against, also, supplied, electronic, always, why, hidden }, bind] = useFields(PLAIN);
  const wanted = useSignal(false), folded = !!table.view.value.fight && !wanted.value;
  const asked = { who, against: against || null, also: also ? [also] : [], supplied, electronic };
  const { answer, refusal, fresh } = useAnswer<Of<"CallChart">>(
    table,
    folded ? null : { kind: "call", ...asked, other: other || null },
  );
  const every = Object.keys(useReference()?.specials ?? {});
  useEffect(() => void (who.includes(against) && bind("against").onChange("")), [who]);
  if (folded) return <button type="button" onClick={() => wanted.value = true}>Call for a roll…</button>;

  async function call(ability: string, difficulty: number) {
    if (await table.play({ kind: "call", ...asked, ability, difficulty, hidden, always, why })) {
      table.picked.value = [];
    }
  }
  const rows = answer?.rows ?? [], specials = rows.filter(({ parent }) => parent).map(({ ability }) => ability);
  const first = rows.find(({ refusal }) => !refusal);
  const lines = (special: boolean) =>
    rows.filter(({ parent }) => !!parent === special)
      .map((row) => (
        <Line key={row.ability} table={table} row={row} first={row === first} onCall={fresh ? call : undefined} />
      ));
  const others = living(table).filter(({ id }) => !who.includes(id));
  return (
    <div class="tl-calling">
      <header>
        <h2>A roll for {who.length > 1 ? `all ${who.length}` : table.nameOf(who[0])}</h2>
        <Check label="Hidden difficulty" {...bind("hidden")} />
        {who.length > 1 && <IconButton name="close" label="Cancel" onClick={() => table.picked.value = []} />}
      </header>
      <details>
        <summary>Reason, contest and other abilities</summary>
        <div class="field-row">
          <Words label="Reason" hint="to jump" most={120} {...bind("why")} />
          <Choose
            label="In a contest against"
            options={[["", "Nobody"], ...others.map(({ id, name }) => [id, name])]}
            {...bind("against")}
          />
          <Choose
            label="An ability that they lack"
            options={[["", "None"], ...every]}
            {...bind("other")}
          />
          <Choose label="Add as well" options={[["", "Nothing"], ...specials]} {...bind("also")} />
          <Check label="A tool is to hand" {...bind("supplied")} />
          <Check label="The lock is electronic" {...bind("electronic")} />
          <Check label="Roll even if it is certain" {...bind("always")} />
        </div>
      </details>
      {refusal && <p class="refusal" role="alert">{refusal}</p>}
      {rows.every(({ refusal }) => refusal) ? <p class="quiet">{rows[0]?.refusal}</p> : (
        <table
          class={classes("tl-chart", !fresh && "stale", rows[0].cells.length === 1 && "tl-contest")}
          onKeyDown={stepAmongButtons}
        >
          <thead>
            <tr>
              <td class="quiet">{rows[0].cells.length > 1 ? "Difficulty" : "Contest"}</td>
              {rows[0].cells.length === 1
                ? <th scope="col">Chance</th>
                : answer!.labels.map((label, difficulty) => (
                  <th key={difficulty} scope="col" title={label}>{difficulty}</th>
                ))}
            </tr>
          </thead>
          <tbody>
            {lines(false)}
            {specials.length > 0 && (
              <tr>
                <th class="eyebrow" colSpan={rows[0].cells.length + 1}>With their special abilities</th>
              </tr>
            )}
            {lines(true)}
          </tbody>
        </table>
      )}
      {answer && !against && (
        <p class="quiet small">
          Pick a square to call for that roll. Chances are per cent{who.length > 1 &&
            ", from the worst placed to the best"}. {scale(answer.labels)}
        </p>
      )}
    </div>
  );
}

const scale = (labels: string[]) =>
  labels.flatMap((label, at) => label === labels[at - 1] ? [] : [`${at} ${label}`]).join(", ") + ".";

interface LineProps {
  table: Table;
  row: Row;
  /** Tab stops at one square of the chart, and the arrows reach the rest. */
  first: boolean;
  onCall?(ability: string, difficulty: number): void;
}

function Line({ table, row, first, onCall }: LineProps) {
  const { ability, parent, note, who, totals, cells, refusal } = row;
  const total = [...new Set([Math.min(...totals), Math.max(...totals)])].join("–");
  return (
    <tr class={classes(parent && "special")}>
      <th scope="row" title={parent ? `Adds to ${parent}` : undefined}>
        {ability} {!refusal && <b>{total}</b>}
        {note && <small>{note}</small>}
      </th>
      {refusal
        ? <td colSpan={cells.length} class="quiet small">{refusal}</td>
        : cells.map(({ difficulty, chances }, column) => {
          const each = chances.map((chance, at) => `${table.nameOf(who[at])} ${percent(chance)} (${chance.exact})`)
            .join(", ");
          const label = cells.length > 1 ? `${ability} at difficulty ${difficulty}` : `${ability} in a contest`;
          return (
            <td key={difficulty}>
              <button
                type="button"
                tabIndex={first && !column ? 0 : -1}
                data-next={first && !column || undefined}
                title={`${label}: ${each}`}
                style={{ "--chance": chances.reduce((sum, { p }) => sum + p, 0) / chances.length }}
                onClick={() => onCall?.(ability, difficulty)}
              >
                <span class="unseen">{label}: {each}</span>
                {spread(chances).map((text) => <span key={text} aria-hidden="true">{text}</span>)}
              </button>
            </td>
          );
        })}
    </tr>
  );
}

function spread(chances: Chance[]): string[] {
  const sorted = chances.toSorted((a, b) => a.p - b.p);
  return [...new Set([sorted[0], sorted.at(-1)!].map((chance) => percent(chance).replace("%", "")))];
}
