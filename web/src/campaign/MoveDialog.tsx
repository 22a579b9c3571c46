import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Json } from "../shell/api.ts";
import { Dialog } from "../shell/Dialog.tsx";
import type { CampaignTable } from "./table.ts";

export interface MoveProps {
  table: CampaignTable;
  title: string;
  class?: string;
  /** What the button says. */
  verb: string;
  /** Null until enough has been filled in. */
  move: Json | null;
  /** What is still to be filled in, while there is no move. */
  lacking?: string;
  /** Why the move would be refused, where that is known beforehand. */
  foreseen?: string | null;
  /** Set while it holds writing that a stray tap must not lose. */
  holds?: boolean;
  onMade?(): void;
  extra?: ComponentChildren;
  children: ComponentChildren;
}

/** A dialog that makes one move, and stays open if that is refused. */
export function MoveDialog(
  { table, title, verb, move, lacking, foreseen, holds, onMade, extra, children, ...rest }: MoveProps,
) {
  const refused = useSignal<{ of: string; why: string } | null>(null), sending = useSignal(false);
  async function submit(event: Event) {
    event.preventDefault();
    if (!move || sending.value) return;
    sending.value = true;
    const why = await table.attempt(move);
    sending.value = false;
    if (why) return refused.value = { of: JSON.stringify(move), why };
    table.close();
    onMade?.();
  }
  // Once the move is made, what was foreseen is about making it again.
  const refusal = refused.value?.of === JSON.stringify(move) ? refused.value.why : !sending.value && foreseen;
  return (
    <Dialog title={title} class={rest.class} holds={holds} onClose={() => table.close()}>
      <form class="rp-form" onSubmit={submit}>
        {children}
        <footer class="buttons">
          {refusal && <p class="refusal" role="alert">{refusal}</p>}
          {!move && !refusal && lacking && <p class="quiet small">{lacking}</p>}
          <button type="submit" class="primary" disabled={!move || sending.value} data-next>{verb}</button>
          <button type="button" onClick={() => table.close()}>Cancel</button>
          {extra}
        </footer>
      </form>
    </Dialog>
  );
}
