import { useSignal } from "@preact/signals";
import { DeleteButton } from "../../campaign/DeleteButton.tsx";
import { Empty } from "../../shell/Empty.tsx";
import { Check, Select } from "../../shell/fields.tsx";
import { Draft } from "../../campaign/sheets/draft.ts";
import { usePrinter } from "../../campaign/sheets/printing.tsx";
import { FileButton, insist, Outcome, type Task, useTask } from "../../campaign/work.tsx";
import { Dialog } from "../../shell/Dialog.tsx";
import { plural, slug } from "../../shell/format.ts";
import { Icon } from "../../shell/Icon.tsx";
import type { Table } from "../table.ts";
import { type Attribute, ATTRIBUTES, type Character, type Of } from "../types.ts";
import { Editor } from "./Editor.tsx";
import { exportFile, readFile } from "./files.ts";
import { pageOf } from "./SheetDialog.tsx";

const BLANK = {
  name: "",
  initiative: 1,
  skills: {},
  native: [],
  weapons: [],
  about: "",
  gear: "",
  wounds: "",
  notes: "",
  ...Object.fromEntries(Object.keys(ATTRIBUTES).map((name) => [name, 5])),
};
// No seat has either id.
const REFEREES = "the party", HIDDEN = "the others";

export function Characters({ table }: { table: Table }) {
  const work = useTask(), print = usePrinter(), draft = new Draft(table), party = table.party.value;
  const read = useSignal<Of<"FileRead">[] | null>(null), joins = useSignal(true);
  const sheets = read.value?.flatMap(({ sheets }) => sheets);
  const known = (name: string) =>
    table.view.value.characters.some((each) => each.party === joins.value && slug(each.name) === slug(name));
  const side = (
    <Check
      label="In the party. Otherwise players cannot see the sheet."
      value={joins.value}
      onChange={(to) => joins.value = to}
    />
  );
  const add = (sheets: Of<"Sheet">[]) => insist(table, { kind: "add", sheets, party: joins.value });
  const write = (format: "toml" | "csv") => () =>
    work.run(() => exportFile(table, { who: party.map(({ id }) => id), format }));

  async function open(files: File[]) {
    const found = await Promise.all(files.map((file) => readFile(table, file)));
    if (!found.some(({ sheets }) => sheets.length)) {
      throw new Error("There is no sheet in that. Import tasks and skills under Own tasks.");
    }
    read.value = found;
  }
  async function bringIn() {
    for (const file of read.value!) {
      if (Object.keys(file.additions).length) await insist(table, { kind: "define", additions: file.additions });
      file.additions = {};
    }
    await add(sheets!);
    read.value = null;
    return `Imported ${plural(sheets!.length, "sheet")}.`;
  }
  async function create(sheet: Of<"Sheet">) {
    if (known(sheet.name)) throw new Error(`There is already a character called ${sheet.name}. Choose another name.`);
    await add([sheet]);
  }

  return (
    <Dialog
      title={draft.changes ? "A new sheet" : sheets ? "Sheets to import" : "Characters"}
      class="rp-sheets"
      holds={draft.touched}
      onClose={() => (draft.dropIfUntouched(), table.close())}
    >
      {draft.changes
        ? (
          <>
            {side}
            <Editor table={table} base={BLANK} draft={draft} verb="Add the character" save={create} />
          </>
        )
        : sheets
        ? (
          <>
            <ul class="tw-own">
              {sheets.map((sheet, index) => <Incoming key={index} sheet={sheet} replaces={known(sheet.name)} />)}
            </ul>
            {read.value!.flatMap(({ remarks }) => remarks).map((text) => <p key={text} class="small">{text}</p>)}
            {side}
            <Outcome task={work} />
            <div class="buttons">
              <button type="button" class="primary" data-next onClick={() => work.run(bringIn)}>Import them</button>
              <button type="button" onClick={() => read.value = null}>Cancel</button>
            </div>
          </>
        )
        : (
          <>
            <div class="buttons rp-sheet-tools">
              <button type="button" data-next onClick={() => draft.changes = {}}>
                <Icon name="plus" /> New sheet
              </button>
              <FileButton label="Import CSV or TOML" many onPick={(files) => work.run(() => open(files))} />
              {party.length > 0 && (
                <>
                  <button type="button" onClick={write("csv")}>
                    <Icon name="download" /> Export CSV
                  </button>
                  <button type="button" onClick={write("toml")}>
                    <Icon name="download" /> Export TOML
                  </button>
                  <button type="button" onClick={() => print(party.map(pageOf))}>
                    <Icon name="print" /> Print party
                  </button>
                </>
              )}
            </div>
            <Outcome task={work} />
            {!table.view.value.characters.length && (
              <Empty says="Nobody yet. Write a new sheet, or import the party from a file." />
            )}
            <ul class="tw-company">
              {table.view.value.characters.map((each) => (
                <Member key={each.id} table={table} work={work} character={each} />
              ))}
            </ul>
            <p class="quiet small">
              In a spreadsheet, give each character a row, under headings such as Name, Player, STR, Mechanic, Rifle,
              Polish and Weapons.
            </p>
          </>
        )}
    </Dialog>
  );
}

function Incoming({ sheet, replaces }: { sheet: Of<"Sheet">; replaces: boolean }) {
  const attributes = (Object.keys(ATTRIBUTES) as Attribute[]).map((name) => `${ATTRIBUTES[name]} ${sheet[name]}`);
  const skills = Object.entries(sheet.skills ?? {}).map((pair) => pair.join(" "));
  return (
    <li>
      <span>
        <b>{sheet.name}</b> {sheet.player && `played by ${sheet.player}`}{" "}
        {replaces && <span class="rp-badge harmful">Replaces the sheet that is here</span>}
        <small class="quiet">{attributes.join(", ")}. {skills.join(", ") || "No skills"}.</small>
      </span>
    </li>
  );
}

function Member(
  { table, work, character: { id, name, party, player } }: { table: Table; work: Task; character: Character },
) {
  const players = table.view.value.players.map((each) => [each.id, `Played by ${each.name}`]);
  const play = (move: object) => work.run(() => insist(table, { ...move }));
  const cast = (to: string) =>
    play({ kind: "recast", who: id, party: to !== HIDDEN, player: [REFEREES, HIDDEN].includes(to) ? "" : to });
  return (
    <li>
      <button type="button" class="link" title="Open the sheet" onClick={() => table.open("sheet", id)}>{name}</button>
      <DeleteButton name={name} onDelete={() => play({ kind: "discard", who: [id] })}>
        <Select
          label={`Who plays ${name}`}
          options={[...players, [REFEREES, "Run by you"], [HIDDEN, "Hidden"]]}
          value={player ?? (party ? REFEREES : HIDDEN)}
          onChange={cast}
        />
      </DeleteButton>
    </li>
  );
}
