import { Amount, Choose, Several, useFields } from "../../shell/fields.tsx";
import { useAnswer } from "../../campaign/table.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { listed } from "../../shell/together/names.ts";
import type { Table } from "../table.ts";
import { Odds, Workings } from "../tasks/Odds.tsx";
import { CallButtons, CallsExplained } from "../tasks/CallButtons.tsx";
import { DIFFICULTIES } from "../tasks/Switches.tsx";
import type { Of } from "../types.ts";

export function Scout({ table }: { table: Table }) {
  const [fields, bind] = useFields({ who: table.party.value.map(({ id }) => id), difficulty: "Average", reduction: 0 });
  const move = { kind: "scout", ...fields };
  const { answer, refusal } = useAnswer<Of<"Scouting">>(table, fields.who.length ? move : null);
  return (
    <Dialog title="Group Observation" onClose={() => table.close()}>
      <div class="rp-form">
        <p class="quiet small">
          To surprise someone, a group rolls on its best Observation, less whatever you take off for the others.
        </p>
        <Several label="The group" among={table.view.value.characters} {...bind("who")} />
        <div class="field-row">
          <Choose label="Difficulty" options={DIFFICULTIES} {...bind("difficulty")} />
          <Amount label="Take off" {...bind("reduction")} />
        </div>
        {refusal && <p class="refusal" role="alert">{refusal}</p>}
        {!fields.who.length && <p class="quiet">Tick who is in the group.</p>}
        {answer && (
          <div class="rp-card">
            <h3>{table.nameOf(answer.who)} rolls</h3>
            <Odds prospect={answer.prospect} />
            <Workings prospect={answer.prospect} />
            <p class="small">
              A success earns a point in Observation for{" "}
              {listed(answer.learners.map((id) => table.nameOf(id))) || "nobody"}.
            </p>
          </div>
        )}
        <CallButtons
          whose="the group"
          asks
          disabled={!answer}
          onCall={(how) => (table.close(), table.playAndShow({ ...move, how }))}
        />
        <CallsExplained />
      </div>
    </Dialog>
  );
}
