import { useEffect } from "preact/hooks";
import { Draft } from "../../campaign/sheets/draft.ts";
import { FileButton, insist, Outcome, useTask } from "../../campaign/work.tsx";
import { Dialog } from "../../shell/Dialog.tsx";
import { capital, slug } from "../../shell/format.ts";
import { Icon } from "../../shell/Icon.tsx";
import type { Table } from "../table.ts";
import type { Character, Sheet } from "../types.ts";
import { exportSheet, readSheets } from "./desk.ts";
import { Editor } from "./Editor.tsx";
import { useSheetPrinter } from "./printing.tsx";
import { SheetView } from "./SheetView.tsx";

export function SheetDialog({ table, about }: { table: Table; about?: string }) {
  const character = table.character(about);
  // The referee may remove or hide a character whose sheet is open.
  useEffect(() => void (character || table.close()), [character]);
  if (!character) return null;
  const { id, name, sheet, health } = character, draft = new Draft(table, id), mine = character.mine && table.plays;
  const save = (sheet: Sheet) => insist(table, { kind: "edit", who: id, sheet });
  const editing = mine && !!draft.changes;
  return (
    <Dialog
      title={name}
      class="rp-sheets"
      holds={editing && draft.touched}
      onClose={() => (draft.dropIfUntouched(), table.close())}
    >
      {!sheet
        ? <p>{capital(health)}, by the look of things. Only the referee can read this sheet.</p>
        : editing
        ? <Editor base={sheet} draft={draft} verb="Save" save={save} />
        : (
          <>
            {mine && <Tools character={character} onEdit={() => draft.changes = {}} save={save} />}
            <SheetView sheet={sheet} character={character} />
          </>
        )}
    </Dialog>
  );
}

function Tools(
  { character, onEdit, save }: { character: Character; onEdit(): void; save(sheet: Sheet): Promise<void> },
) {
  const task = useTask(), printSheets = useSheetPrinter();
  async function replace(file: File) {
    const sheets = await readSheets(file);
    const sheet = sheets.length === 1 ? sheets[0] : sheets.find(({ name }) => slug(name) === slug(character.name));
    if (!sheet) throw new Error(`${file.name} holds ${sheets.length} sheets, and none is called ${character.name}.`);
    await save(sheet);
    return `Replaced from ${file.name}.`;
  }
  return (
    <>
      <div class="buttons rp-sheet-tools">
        <button type="button" data-next onClick={onEdit}>
          <Icon name="pencil" /> Edit
        </button>
        <button type="button" onClick={() => task.run(() => printSheets([character]))}>
          <Icon name="print" /> Print
        </button>
        <button type="button" onClick={() => task.run(() => exportSheet(character.sheet!))}>
          <Icon name="download" /> Export
        </button>
        <FileButton label="Import over it" onPick={([file]) => task.run(() => replace(file))} />
      </div>
      <Outcome task={task} />
    </>
  );
}
