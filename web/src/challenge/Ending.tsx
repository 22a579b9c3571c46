import { classes } from "../shell/format.ts";
import { LookBack } from "../shell/timeline/Sheets.tsx";
import { Rematch } from "../shell/together/Rematch.tsx";
import type { Table } from "./table.ts";

/** What came of a Challenge, step by step, and of the game if it is over. */
export function Ending({ table }: { table: Table }) {
  const { session } = table, { outcome, mode } = table.view.value, { result, decision } = session.status.value;
  const lines = outcome?.lines.filter((line) => line !== result?.text) ?? [];
  return (
    <>
      {outcome && (
        <section class={classes("td-outcome", outcome.success && "td-success")} aria-label="Outcome">
          <h2>{outcome.success ? "Success!" : "Failure"}</h2>
          {outcome.why && <p>{outcome.why}</p>}
          <ol>{lines.map((line, index) => <li key={index}>{line}</li>)}</ol>
        </section>
      )}
      {result && !session.replay.value && (
        <section class="td-result" aria-label="Result" data-next>
          {!(mode === "single" && outcome) && <h2>{result.text}</h2>}
          <Rematch session={session} />
          <LookBack session={session} />
        </section>
      )}
      {table.due.value && !decision?.question && (
        <div class="td-foot">
          <button
            type="button"
            class="primary"
            data-next
            disabled={table.idle}
            onClick={() => table.play({ kind: "next" })}
          >
            Next turn
          </button>
        </div>
      )}
    </>
  );
}
