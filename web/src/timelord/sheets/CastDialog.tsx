import { useSignal } from "@preact/signals";
import "./cast.css";
import { Draft } from "../../campaign/sheets/draft.ts";
import { FileButton, Outcome, useTask } from "../../campaign/work.tsx";
import { Dialog } from "../../shell/Dialog.tsx";
import { Empty } from "../../shell/Empty.tsx";
import { Icon } from "../../shell/Icon.tsx";
import { Segments } from "../../shell/Segments.tsx";
import { type Table, useReference } from "../table.ts";
import type { Sheet } from "../types.ts";
import { Casting, NewSheet } from "./Casting.tsx";
import { Company } from "./Company.tsx";
import { readSheets } from "./desk.ts";
import { useSheetPrinter } from "./printing.tsx";
import { byRole, sought } from "./roles.tsx";

const TABS = { campaign: "In the campaign", stock: "Ready-made" };

export function CastDialog({ table }: { table: Table }) {
  const tab = useSignal<keyof typeof TABS>("campaign"), chosen = useSignal<Sheet[] | null>(null);
  const task = useTask(), printSheets = useSheetPrinter(), draft = new Draft(table);
  const party = table.view.value.characters.filter(({ side, sheet }) => side === "party" && sheet);
  const writing = table.runs && !!draft.changes, sheets = table.runs && chosen.value;

  function onDone(said?: string) {
    [chosen.value, task.outcome.value] = [null, { said }];
    if (said) tab.value = "campaign";
  }
  const close = () => (draft.dropIfUntouched(), table.close());
  const importing = (files: File[]) =>
    task.run(async () => void (chosen.value = (await Promise.all(files.map(readSheets))).flat()));

  const title = writing ? "A new sheet" : !sheets ? "Cast" : sheets.length > 1 ? "Imported sheets" : sheets[0].name;
  return (
    <Dialog title={title} class="rp-sheets tl-cast" holds={writing && draft.touched} onClose={close}>
      {writing && <NewSheet table={table} draft={draft} onDone={onDone} />}
      {!writing && sheets && <Casting table={table} sheets={sheets} onDone={onDone} />}
      {!writing && !sheets && (
        <>
          <div class="buttons rp-sheet-tools">
            {table.runs && (
              <>
                <Segments label="Whom to list" options={TABS} value={tab.value} onChange={(to) => tab.value = to} />
                <button type="button" data-next onClick={() => draft.changes = {}}>
                  <Icon name="plus" /> New sheet
                </button>
                <FileButton label="Import" many onPick={importing} />
              </>
            )}
            {party.length > 0 && (
              <button type="button" onClick={() => task.run(() => printSheets(party))}>
                <Icon name="print" /> Print party
              </button>
            )}
          </div>
          <Outcome task={task} />
          {tab.value === "stock" && table.runs
            ? <ReadyMade onChoose={(sheet) => chosen.value = [sheet]} />
            : <Company table={table} task={task} />}
        </>
      )}
    </Dialog>
  );
}

function ReadyMade({ onChoose }: { onChoose(sheet: Sheet): void }) {
  const cast = useReference()?.cast, text = useSignal(""), groups = byRole(sought(cast ?? [], text.value));
  return (
    <>
      <input
        type="search"
        aria-label="Search the ready-made cast"
        placeholder="Search by name, ability or weapon"
        value={text.value}
        onInput={(event) => text.value = event.currentTarget.value}
      />
      {cast && !groups.length && <Empty says="Nobody matches. Try fewer words, or write a new sheet." />}
      {groups.map(({ title, members }) => (
        <section key={title} aria-label={title}>
          <h3 class="eyebrow">{title}</h3>
          <div class="tl-stock-cast">
            {members.map((sheet) => (
              <button key={sheet.name} type="button" onClick={() => onChoose(sheet)}>{sheet.name}</button>
            ))}
          </div>
        </section>
      ))}
    </>
  );
}
