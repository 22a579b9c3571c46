import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { type Seating, takeUp } from "../access.ts";
import { messageOf } from "../api.ts";
import { Dialog } from "../Dialog.tsx";
import { Icon } from "../Icon.tsx";
import { importPack } from "../workshop/packs.tsx";
import { asHost } from "./shelf.ts";

/** What a file says that it is. */
async function kindOf(file: File): Promise<string | undefined> {
  const start = await file.slice(0, 200).text().catch(() => "");
  return /\.toml$/i.test(file.name) ? "pack" : start.replaceAll("\0", "").match(/timescoop-(game|pack)/)?.[1];
}

/** A button that picks a saved game or a pack. One may also be dropped anywhere on the page. */
export function Import({ what = "game" }: { what?: "game" | "pack" }) {
  const input = useRef<HTMLInputElement>(null), working = useSignal(false);
  const refused = useSignal<{ file: string; why: string } | null>(null);
  async function take(file?: File) {
    if (!file || working.value) return;
    working.value = true, refused.value = null;
    const isGame = (await kindOf(file) ?? what) === "game";
    await (isGame ? asHost<Seating>("/games/import", { body: file }).then(takeUp) : importPack(file))
      .catch((error) => refused.value = { file: file.name, why: messageOf(error) });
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
      <button type="button" aria-label={`Import a ${what}`} title="Or drop its file on this page" onClick={pick}>
        <Icon name="upload" />{" "}
        <span class={working.value ? "" : "wide"}>{working.value ? "Importing…" : `Import a ${what}`}</span>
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
