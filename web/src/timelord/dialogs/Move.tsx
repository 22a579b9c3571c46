import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import "./dialogs.css";
import type { Json } from "../../shell/api.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { classes } from "../../shell/format.ts";
import { Percent } from "../parts.tsx";
import { type Table, useAnswer } from "../table.ts";
import type { Of } from "../types.ts";

interface Props {
  table: Table;
  title: string;
  /** What the button says. */
  verb: string;
  /** Null until enough has been filled in. */
  move: Json | null;
  /** Whether to show what the move would bring. */
  forecast?: boolean;
  /** Set while it holds writing that a stray tap must not lose. */
  holds?: boolean;
  extra?: ComponentChildren;
  children: ComponentChildren;
}

/** A dialog that makes one move, and stays open if that is refused. */
export function MoveDialog({ table, title, verb, move, forecast, holds, extra, children }: Props) {
  const refused = useSignal<{ of: string; why: string } | null>(null), sending = useSignal(false);
  const outlook = useAnswer<Of<"Forecast">>(
    table,
    forecast && move && !sending.value ? { kind: "forecast", move } : null,
  );
  async function submit(event: Event) {
    event.preventDefault();
    if (!move || sending.value) return;
    sending.value = true;
    const why = await table.attempt(move);
    sending.value = false;
    if (why) refused.value = { of: JSON.stringify(move), why };
    else table.close();
  }
  const refusal = refused.value?.of === JSON.stringify(move) ? refused.value.why : outlook.refusal;
  return (
    <Dialog title={title} holds={holds} onClose={() => table.close()}>
      <form class="tl-form" onSubmit={submit}>
        {children}
        {outlook.answer && (
          <ul class="tl-forecast" aria-label="What will happen">
            {outlook.answer.prospects.map(({ text, chance, harmful }, at) => (
              <li key={at} class={classes(harmful && "harmful")}>{chance && <Percent chance={chance} />} {text}</li>
            ))}
          </ul>
        )}
        {refusal && <p class="refusal" role="alert">{refusal}</p>}
        <div class="buttons">
          <button type="submit" class="primary" disabled={!move || sending.value}>{verb}</button>
          {extra}
        </div>
      </form>
    </Dialog>
  );
}

/** A form's values, and a way to bind a field to one of them. */
export function useFields<T extends object>(initial: T) {
  const values = useSignal(initial);
  const bind = <K extends keyof T>(name: K) => ({
    value: values.value[name],
    onChange: (to: T[K]) => void (values.value = { ...values.peek(), [name]: to }),
  });
  return [values.value, bind] as const;
}
