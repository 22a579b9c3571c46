import { useEffect } from "preact/hooks";
import { Draft } from "../../campaign/sheets/draft.ts";
import { usePrinter } from "../../campaign/sheets/printing.tsx";
import { insist, Outcome, useTask } from "../../campaign/work.tsx";
import { Dialog } from "../../shell/Dialog.tsx";
import { Empty } from "../../shell/Empty.tsx";
import { Pick } from "../../shell/fields.tsx";
import { classes } from "../../shell/format.ts";
import { Icon } from "../../shell/Icon.tsx";
import { type Table, useNames } from "../table.ts";
import type { Character } from "../types.ts";
import { Editor } from "./Editor.tsx";
import { exportFile } from "./files.ts";
import { SheetView } from "./SheetView.tsx";

export function SheetDialog({ table, about }: { table: Table; about?: string }) {
  const character = table.character(about);
  // The referee may remove a character whose sheet is open.
  useEffect(() => void (character || table.close()), [character]);
  if (!character) return null;
  const { id, name, sheet, fixed } = character, draft = new Draft(table, id);
  const editing = character.mine && table.plays && !!draft.changes;
  return (
    <Dialog
      title={name}
      class="rp-sheets"
      holds={editing && draft.touched}
      onClose={() => (draft.dropIfUntouched(), table.close())}
    >
      {editing
        ? (
          <Editor
            {...{ table, draft, fixed }}
            base={sheet}
            verb="Save"
            save={(sheet) => draft.touched ? insist(table, { kind: "edit", who: id, sheet }) : Promise.resolve()}
          />
        )
        : <LiveSheet table={table} character={character} />}
    </Dialog>
  );
}

/** What a player has in place of the referee's tasks. */
export function OwnSheets({ table }: { table: Table }) {
  const own = table.party.value.filter(({ mine }) => mine);
  if (!own.length) {
    return (
      <Empty says="You have no character here. Ask the referee for one, or open anyone in the party to read their sheet." />
    );
  }
  return (
    <>
      {own.map((each) => (
        <article key={each.id} class="tw-own-sheet" aria-label={each.name}>
          <h2>{each.name}</h2>
          <LiveSheet table={table} character={each} />
        </article>
      ))}
    </>
  );
}

export const pageOf = (character: Character) => (
  <article key={character.id}>
    <h1>{character.name}</h1>
    <SheetView sheet={character.sheet} figures={character.figures} character={character} />
  </article>
);

function LiveSheet({ table, character }: { table: Table; character: Character }) {
  const { id, sheet, figures } = character, mine = character.mine && table.plays;
  const work = useTask(), print = usePrinter();
  const unlisted = useNames(table)?.held.filter((skill) => !figures.skills.some(({ name }) => name === skill)) ?? [];
  const tick = (skill: string, on: boolean) => table.play({ kind: "tick", who: id, skill, on });
  const edit = () => (new Draft(table, id).changes ??= {}, table.open("sheet", id));
  return (
    <>
      <div class="buttons tw-sheet-tools">
        {mine && (
          <>
            <button
              type="button"
              class={classes(table.view.value.lull && "primary")}
              onClick={() => table.open("shop", id)}
            >
              Spend points
            </button>
            <button type="button" data-next onClick={edit}>
              <Icon name="pencil" /> Edit
            </button>
          </>
        )}
        <button type="button" onClick={() => table.open("ledger", id)}>Ledger</button>
        <button type="button" onClick={() => print(pageOf(character))}>
          <Icon name="print" /> Print
        </button>
        <button type="button" onClick={() => work.run(() => exportFile(table, { who: [id] }))}>
          <Icon name="download" /> Export
        </button>
      </div>
      <Outcome task={work} />
      <SheetView sheet={sheet} figures={figures} character={character} onTick={mine ? tick : undefined} />
      {mine && <Pick label="Tick another skill" options={unlisted} onPick={(skill) => tick(skill, true)} />}
    </>
  );
}
