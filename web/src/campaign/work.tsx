import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import "./sheets/sheets.css";
import { type Json, messageOf } from "../shell/api.ts";
import { Icon } from "../shell/Icon.tsx";
import type { CampaignTable } from "./table.ts";

/** One piece of work at a time, and what came of it. The work gives words to show, or throws its refusal. */
export function useTask() {
  const outcome = useSignal<{ said?: string; refusal?: string }>({}), working = useSignal(false);
  async function run(work: () => Promise<string | void>) {
    if (working.value) return;
    [working.value, outcome.value] = [true, {}];
    outcome.value = await work().then((said) => ({ said: said ?? "" }), (error) => ({ refusal: messageOf(error) }));
    working.value = false;
  }
  return { outcome, working, run };
}
export type Task = ReturnType<typeof useTask>;

export function Outcome({ task }: { task: Task }) {
  const { said, refusal } = task.outcome.value;
  return (
    <>
      <p class="rp-task-said small" role="status">{said}</p>
      {refusal && <p class="rp-task-said refusal" role="alert">{refusal}</p>}
    </>
  );
}

/** Make a move, and throw its refusal. */
export async function insist(table: CampaignTable, move: Json) {
  const refusal = await table.attempt(move);
  if (refusal) throw new Error(refusal);
}

export function FileButton({ label, many, onPick }: { label: string; many?: boolean; onPick(files: File[]): void }) {
  const input = useRef<HTMLInputElement>(null);
  function picked() {
    const files = [...input.current!.files!];
    // Or picking the same file again would be no change.
    input.current!.value = "";
    if (files.length) onPick(files);
  }
  return (
    <>
      <button type="button" onClick={() => input.current!.click()}>
        <Icon name="upload" /> {label}
      </button>
      <input ref={input} type="file" hidden multiple={many} onChange={picked} />
    </>
  );
}
