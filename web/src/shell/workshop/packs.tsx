import { signal } from "@preact/signals";
import { messageOf, type Schemas } from "../api.ts";
import { Dialog } from "../Dialog.tsx";
import { asFile, download } from "../download.ts";
import { capital } from "../format.ts";
import { asHost } from "../keeping/shelf.ts";

type Unpacked = Schemas["Unpacked"];
type NotUnpacked = Schemas["NotUnpacked"];

/** The pack that is being imported, or was last. */
export const arriving = signal<{ file: File; done?: Unpacked; refused?: NotUnpacked } | null>(null);

export async function exportPack(works: string[]): Promise<string> {
  const file = await asHost<File>("/packs/export", { body: { works }, read: asFile });
  download(file);
  return `${file.name} is in your downloads. Send it to a friend, who imports it in their workshop.`;
}

export async function importPack(file: File, clashes = "refuse") {
  arriving.value = { file };
  location.hash = "#/workshop";
  const query = new URLSearchParams({ clashes, name: file.name.slice(0, 200), explain: "true" });
  const reply = await asHost<Unpacked | NotUnpacked>(`/packs/import?${query}`, { body: file })
    .catch((error): NotUnpacked => ({ cause: messageOf(error), flaws: [], choices: [] }));
  arriving.value = "cause" in reply ? { file, refused: reply } : { file, done: reply };
}

const close = () => arriving.value = null;

export function Arriving() {
  if (!arriving.value) return null;
  const { file, done, refused } = arriving.value;
  const failure = refused?.choices.length ? "This would replace something" : "That file was not imported";
  const title = done ? "Imported" : refused ? failure : "Importing…";
  // A dialog of its own for each stage, which a screen reader then announces.
  return (
    <Dialog key={title} title={title} onClose={close}>
      <b>{file.name}</b>
      {done && <Arrived done={done} />}
      {refused && <Refusal file={file} refused={refused} />}
    </Dialog>
  );
}

function Arrived({ done }: { done: Unpacked }) {
  const outcomes = {
    "Added": done.added,
    "Renamed": done.renamed,
    "Moved to the deleted": done.replaced,
    "Already here": done.already_here,
  };
  return (
    <>
      {Object.entries(outcomes).filter(([, things]) => things.length).map(([heading, things]) => (
        <section key={heading}>
          <h3>{heading}</h3>
          <ul>{things.map((each, index) => <li key={index}>{capital(each)}</li>)}</ul>
        </section>
      ))}
      <div class="buttons">
        <a class="button primary" href="#/" onClick={close}>Go and play</a>
        <button type="button" onClick={close}>Stay here</button>
      </div>
    </>
  );
}

const CHOICES: Record<string, { label: string; means: string }> = {
  "keep-both": { label: "Keep both", means: "The new one gets another name" },
  "replace": { label: "Replace", means: "The new one is used instead. Yours can be brought back" },
};

function Refusal({ file, refused: { cause, flaws, choices } }: { file: File; refused: NotUnpacked }) {
  return (
    <>
      <p role="alert">{cause}</p>
      {flaws.length > 0 && (
        <ul class="flaws">
          {flaws.map((flaw, index) => (
            <li key={index}>
              <FlawText flaw={flaw} named={flaw.file !== file.name} />
            </li>
          ))}
        </ul>
      )}
      {choices.length > 0 && (
        <div class="menu">
          {choices.map((choice) => (
            <button key={choice} type="button" onClick={() => importPack(file, choice)}>
              <span>
                <b>{CHOICES[choice].label}</b> <small class="quiet">{CHOICES[choice].means}</small>
              </span>
            </button>
          ))}
        </div>
      )}
      <div class="buttons">
        <button type="button" onClick={close}>Cancel</button>
      </div>
    </>
  );
}

/** If it is `named`, it says which file it is in. */
export function FlawText(
  { flaw: { file, line, place, cause, fix }, named }: { flaw: Schemas["Flaw"]; named?: boolean },
) {
  const where = [named && file, line && `line ${line}`, place].filter(Boolean).join(", ");
  return (
    <span>
      {where && <b>{named ? where : capital(where)}:</b>} {cause} {fix}
    </span>
  );
}
