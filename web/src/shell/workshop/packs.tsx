import { signal } from "@preact/signals";
import { messageOf, Refused, type Schemas } from "../api.ts";
import { Dialog } from "../Dialog.tsx";
import { asFile, download } from "../download.ts";
import { capital } from "../format.ts";
import { asHost } from "../keeping/shelf.ts";

type Arrival = { file: File; done?: Schemas["Unpacked"]; why?: string; clash?: boolean };

/** The pack that is being imported, or was last. */
export const arriving = signal<Arrival | null>(null);

export async function exportPack(works: string[]): Promise<string> {
  const file = await asHost<File>("/packs/export", { body: { works }, read: asFile });
  download(file);
  return `${file.name} is in your downloads. Send it to a friend, who imports it in their workshop.`;
}

export async function importPack(file: File, clashes = "refuse") {
  arriving.value = { file };
  location.hash = "#/workshop";
  const query = new URLSearchParams({ clashes, name: file.name.slice(0, 200) });
  arriving.value = await asHost<Schemas["Unpacked"]>(`/packs/import?${query}`, { body: file }).then(
    (done) => ({ file, done }),
    (error) => ({ file, why: messageOf(error), clash: error instanceof Refused && error.status === 409 }),
  );
}

const OUTCOMES = { added: "Added", renamed: "Renamed", replaced: "Moved to the deleted", already_here: "Already here" };

export function Arriving() {
  if (!arriving.value) return null;
  const { file, done, why, clash } = arriving.value, close = () => arriving.value = null;
  const title = done
    ? "Imported"
    : clash
    ? "This would replace something"
    : why
    ? "That file was not imported"
    : "Importing…";
  return (
    <Dialog title={title} onClose={close}>
      <b>{file.name}</b>
      {why && <div role="alert" class="reasons">{why.split(" • ").map((each, index) => <p key={index}>{each}</p>)}
      </div>}
      {done && Object.entries(OUTCOMES).map(([kind, heading]) => {
        const things = done[kind as keyof typeof OUTCOMES];
        return things.length > 0 && (
          <section key={kind}>
            <h3>{heading}</h3>
            <ul>{things.map((each, index) => <li key={index}>{capital(each)}</li>)}</ul>
          </section>
        );
      })}
      <div class="buttons">
        {clash && why?.includes("'keep both'") && (
          <button
            type="button"
            class="primary"
            onClick={() => importPack(file, "keep-both")}
          >
            Keep both
          </button>
        )}
        {clash && <button type="button" onClick={() => importPack(file, "replace")}>Replace</button>}
        {done && <a class="button primary" href="#/" onClick={close}>Go and play</a>}
        {(done || why) && <button type="button" onClick={close}>{done ? "Stay here" : "Leave it"}</button>}
      </div>
    </Dialog>
  );
}
