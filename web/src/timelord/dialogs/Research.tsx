import { Amount, Choose, useFields, Words } from "../../shell/fields.tsx";
import type { Table } from "../table.ts";
import { ForecastDialog } from "./ForecastDialog.tsx";

const COMMON = ["Knowledge", "Strength", "Control", "Determination", "Awareness"];

export function Research({ table, about }: { table: Table; about?: string }) {
  const worker = table.character(about);
  const [work, bind] = useFields({ name: "", ability: "Knowledge", difficulty: 5, needs: 2 });
  if (!worker) return null;
  const move = { kind: "research", who: worker.id }, specials = worker.sheet?.specials?.map(({ name }) => name) ?? [];
  return (
    <ForecastDialog
      table={table}
      title={`Research for ${worker.name}`}
      verb="Set to work"
      move={{ ...move, ...work, name: work.name.trim() || "the research" }}
      extra={worker.researching && (
        <button type="button" onClick={() => (table.play(move), table.close())}>Stop the present work</button>
      )}
    >
      <div class="field-row">
        <Words label="On what" hint="an antidote" {...bind("name")} />
        <Choose label="Ability" options={[...new Set([...COMMON, ...specials])]} {...bind("ability")} />
        <Amount label="Difficulty" {...bind("difficulty")} />
        <Amount label="Successes needed" low={1} {...bind("needs")} />
      </div>
      <p class="quiet small">There is one try for every 15 minutes that you let pass.</p>
    </ForecastDialog>
  );
}
