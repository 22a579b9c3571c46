import { Percent } from "../../shell/Percent.tsx";
import { MoveDialog, type MoveProps } from "../../campaign/MoveDialog.tsx";
import { useAnswer } from "../../campaign/table.ts";
import { classes } from "../../shell/format.ts";
import type { Of } from "../types.ts";

/** A move's dialog, which shows what the move would bring, unless that is `certain`. */
export function ForecastDialog({ certain, children, ...props }: MoveProps & { certain?: boolean }) {
  const { table, move } = props,
    outlook = useAnswer<Of<"Forecast">>(table, move && !certain ? { kind: "forecast", move } : null);
  return (
    <MoveDialog {...props} foreseen={outlook.refusal}>
      {children}
      <div aria-live="polite">
        {outlook.answer && (
          <ul class="tl-forecast" aria-label="What will happen">
            {outlook.answer.prospects.map(({ text, chance, harmful }, at) => (
              <li key={at} class={classes(harmful && "harmful")}>{chance && <Percent chance={chance} />} {text}</li>
            ))}
          </ul>
        )}
      </div>
    </MoveDialog>
  );
}
