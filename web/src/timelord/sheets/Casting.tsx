import { type Signal, useSignal } from "@preact/signals";
import type { Draft } from "../../campaign/sheets/draft.ts";
import { insist, Outcome, useTask } from "../../campaign/work.tsx";
import { Choose, type Option } from "../../shell/fields.tsx";
import { plural } from "../../shell/format.ts";
import { listed } from "../../shell/together/names.ts";
import type { Table } from "../table.ts";
import type { Sheet } from "../types.ts";
import { useCheck } from "./desk.ts";
import { Editor } from "./Editor.tsx";
import { SheetView } from "./SheetView.tsx";

const SIDES = { party: "A companion, run by you", foes: "Foes", rivals: "Rivals", bystanders: "Bystanders" };
const PLACES = { seen: "In this scene", hidden: "In this scene, hidden", away: "In no scene yet" };
const COUNTS = Array.from({ length: 20 }, (_, index) => String(index + 1));

/** The part that a newcomer is given. `as` is a side, or a player's seat. */
interface Part {
  as: string;
  count: string;
  place: string;
}

interface Props {
  table: Table;
  /** Gives words on who was added, or none if nobody was. */
  onDone(said?: string): void;
}

const usePart = (role: Sheet["role"]) =>
  useSignal<Part>({ as: role === "doctor" || role === "companion" ? "party" : "foes", count: "1", place: "seen" });

async function add(table: Table, sheet: Sheet, { as, count, place }: Part): Promise<string> {
  const player = as in SIDES ? null : as, side = player ? "party" : as, number = player ? 1 : Number(count);
  const shown = place === "hidden" ? "hidden" : side === "party" ? "known" : "seen";
  await insist(table, { kind: "add", sheet, count: number, side, player, shown, here: place !== "away" });
  return number > 1 ? `${sheet.name} × ${number}` : sheet.name;
}

/** Sheets that are ready-made or imported, to read before they are added. */
export function Casting({ table, sheets, onDone }: Props & { sheets: Sheet[] }) {
  const part = usePart(sheets[0].role), task = useTask(), added = useSignal<string[]>([]);
  // After a refusal, those that were added are not added again.
  const left = sheets.slice(added.value.length);
  async function addAll() {
    for (const sheet of left) added.value = [...added.value, await add(table, sheet, part.value)];
    onDone(`Added ${listed(added.value)}.`);
  }
  return (
    <>
      <div class="tl-casting">
        <PartFields table={table} part={part} />
        <div class="buttons">
          <button type="button" onClick={() => onDone()}>Cancel</button>
          <button
            type="button"
            class="primary"
            data-next
            aria-busy={task.working.value}
            onClick={() => task.run(addAll)}
          >
            Add {left.length > 1 ? plural(left.length, "character") : "to the campaign"}
          </button>
        </div>
      </div>
      <Outcome task={task} />
      {sheets.length === 1 ? <SheetView sheet={sheets[0]} /> : <p>{listed(left.map(({ name }) => name))}</p>}
    </>
  );
}

export function NewSheet({ table, draft, onDone }: Props & { draft: Draft }) {
  // The server knows what an ordinary person's numbers are.
  const { answer, problem } = useCheck({ name: "Someone new", role: "companion" }), part = usePart("companion");
  if (!answer?.sheet) return <p class="refusal" role="alert">{problem}</p>;
  const save = async (sheet: Sheet) => onDone(`Added ${await add(table, sheet, part.value)}.`);
  return (
    <Editor base={answer.sheet} draft={draft} verb="Add" save={save}>
      <div class="tl-casting">
        <PartFields table={table} part={part} />
      </div>
    </Editor>
  );
}

function PartFields({ table, part }: { table: Table; part: Signal<Part> }) {
  const players = table.view.value.players.map(({ id, name }) => [id, `${name}'s character`]);
  const choice = (field: keyof Part, label: string, options: Option[]) => (
    <Choose
      label={label}
      options={options}
      value={part.value[field]}
      onChange={(to) => part.value = { ...part.value, [field]: to }}
    />
  );
  return (
    <div class="field-row">
      {choice("as", "Add as", [...players, ...Object.entries(SIDES)])}
      {part.value.as in SIDES && choice("count", "How many", COUNTS)}
      {choice("place", "Where", Object.entries(PLACES))}
    </div>
  );
}
