import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { type Seating, takeUp } from "../access.ts";
import { messageOf } from "../api.ts";
import { Dialog } from "../Dialog.tsx";
import { Icon } from "../Icon.tsx";
import { asHost } from "./shelf.ts";

/** A button that picks an export. One may also be dropped anywhere on the page. */
export function Import() {
  const input = useRef<HTMLInputElement>(null), working = useSignal(false);
  const refused = useSignal<{ file: string; why: string } | null>(null);
  async function take(file?: File) {
    if (!file || working.value) return;
    working.value = true, refused.value = null;
    await asHost<Seating>("/games/import", { body: file })
      .then(takeUp, (error) => refused.value = { file: file.name, why: messageOf(error) });
    working.value = false;
    // Or picking the same file again would be no change.
    if (input.current) input.current.value = "";
  }
  useEffect(() => {
    function onDrag(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") take(event.dataTransfer.files[0]);
    }
    addEventListener("dragover", onDrag), addEventListener("drop", onDrag);
    return () => (removeEventListener("dragover", onDrag), removeEventListener("drop", onDrag));
  }, []);
  const pick = () => input.current?.click();
  return (
    <>
      <button type="button" title="Or drop its file on this page" onClick={pick}>
        <Icon name="upload" /> {working.value ? "Importing…" : "Import a game"}
      </button>
      <input ref={input} type="file" hidden onChange={(event) => take(event.currentTarget.files?.[0])} />
      {refused.value && (
        <Dialog title="That file was not imported" onClose={() => refused.value = null}>
          <b>{refused.value.file}</b>
          <p role="alert">{refused.value.why}</p>
          <div class="buttons">
            <button type="button" class="primary" onClick={pick}>Pick another file</button>
          </div>
        </Dialog>
      )}
    </>
  );
}
