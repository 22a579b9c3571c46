import { useSignal } from "@preact/signals";
import { useAnswer } from "../../campaign/table.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { Select } from "../../shell/fields.tsx";
import { classes, percent } from "../../shell/format.ts";
import { living } from "../parts.tsx";
import type { Table } from "../table.ts";
import type { Of } from "../types.ts";

type Estimate = Of<"Estimate">;

const PARTS = [["fights", "Fights"], ["dodges", "Only dodges"], ["absent", "Stays out"]];
const WINS: Record<string, string> = { party: "the party wins", foes: "the foes win", rivals: "the rivals win" };
const share = (p: number) => percent({ p, exact: "" });

export function Danger({ table }: { table: Table }) {
  const present = living(table), parts = useSignal<Record<string, string>>({});
  const those = (part: string) => present.filter(({ id }) => parts.value[id] === part).map(({ id }) => id);
  const query = { kind: "danger", dodging: those("dodges"), without: those("absent") };
  const { answer, refusal, fresh } = useAnswer<Of<"Danger">>(table, query);
  return (
    <Dialog title="How dangerous is this?" onClose={() => table.close()}>
      <div class={classes("tl-danger", !fresh && "stale")}>
        {refusal && <p class="refusal" role="alert">{refusal}</p>}
        <p role="status">
          {!fresh ? "Fighting it out…" : answer && (
            <>
              In {answer.fights.toLocaleString("en-GB")} fights, of {answer.turns.toFixed(1)} turns on average:{" "}
              {answer.endings.map(({ side, chance }, at) => (
                <span key={side}>
                  {at > 0 && ", "}
                  {WINS[side ?? ""] ?? "nobody wins"} <b>{share(chance.p)}</b>
                </span>
              ))}.
            </>
          )}
        </p>
        <table>
          <thead>
            <tr>
              <td />
              {["Wounded", "Knocked out", "Killed"].map((each) => <th key={each} scope="col">{each}</th>)}
            </tr>
          </thead>
          <tbody>
            {present.map(({ id, name }) => {
              const risk = answer?.risks.find((each) => each.id === id);
              return (
                <tr key={id}>
                  <th scope="row">
                    {name}
                    <Select
                      label={`${name}'s part`}
                      options={PARTS}
                      value={parts.value[id] ?? "fights"}
                      onChange={(to) => parts.value = { ...parts.value, [id]: to }}
                    />
                  </th>
                  {[risk?.wounded, risk?.knocked_out, risk?.killed].map((each, at) => (
                    <Risk key={at} estimate={each} />
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
        {answer && (
          <section class="quiet small">
            <h3>The tactics</h3>
            <p>{answer.tactics.join(" ")}</p>
            <p>Under each chance is its 95% interval. A regeneration counts as killed.</p>
          </section>
        )}
      </div>
    </Dialog>
  );
}

function Risk({ estimate }: { estimate?: Estimate }) {
  return !estimate ? <td /> : (
    <td style={{ "--share": estimate.p }}>
      <b>{share(estimate.p)}</b> <small>{Math.floor(estimate.low * 100)}–{Math.ceil(estimate.high * 100)}</small>
    </td>
  );
}
