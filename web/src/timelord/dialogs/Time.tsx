import { Amount, Several, useFields } from "../../shell/fields.tsx";
import { Segments } from "../../shell/Segments.tsx";
import type { Table } from "../table.ts";
import type { Character } from "../types.ts";
import { ForecastDialog } from "./ForecastDialog.tsx";

const UNITS = { turn: "15 minutes", hour: "Hour", day: "Day", week: "Week" };
const TURNS = { turn: 1, hour: 4, day: 96, week: 672 };

export function Time({ table }: { table: Table }) {
  const hurt = table.view.value.characters.filter(({ wounds, health }) => wounds && health !== "dead");
  const [{ unit, count, rest }, bind] = useFields({
    unit: "turn" as keyof typeof UNITS,
    count: 1,
    rest: null as string[] | null,
  });
  const turns = TURNS[unit] * count;
  // Over days, the party's wounded take to their beds unless they have work to do.
  const takesToBed = ({ resting, side, researching }: Character) =>
    resting || (turns >= TURNS.day && side === "party" && !researching);
  const abed = rest ?? hurt.filter(takesToBed).map(({ id }) => id);
  return (
    <ForecastDialog
      table={table}
      title="Pass time"
      verb="Let it pass"
      move={{ kind: "pass", turns, rest: abed }}
    >
      <div class="field-row">
        <Segments label="How long" options={UNITS} {...bind("unit")} />
        <Amount label="How many" low={0} {...bind("count")} />
      </div>
      {hurt.length > 0 && <Several label="Resting in bed" among={hurt} value={abed} onChange={bind("rest").onChange} />}
    </ForecastDialog>
  );
}
