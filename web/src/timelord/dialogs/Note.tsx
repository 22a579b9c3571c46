import { MoveDialog } from "../../campaign/MoveDialog.tsx";
import { Amount, Check, useFields, Words } from "../../shell/fields.tsx";
import { Segments } from "../../shell/Segments.tsx";
import type { Table } from "../table.ts";

const READERS = { referee: "Only me", everyone: "Everyone", clue: "A clue" };
const MINUTES_A_TURN = 15;

export function NoteDialog({ table, about }: { table: Table; about?: string }) {
  const { notes, clock } = table.view.value, was = notes.find(({ id }) => id === about)?.note;
  const [{ timed, minutes, ...note }, bind] = useFields({
    title: was?.title ?? "",
    text: was?.text ?? "",
    readers: was?.readers ?? "referee",
    told: was?.told ?? false,
    timed: (was?.due ?? -1) > clock,
    minutes: (was?.due && was.due > clock ? was.due - clock : 4) * MINUTES_A_TURN,
  });
  const due = timed ? clock + Math.ceil(minutes / MINUTES_A_TURN) : null;
  const remove = () => (table.play({ kind: "discard", what: "note", ids: [about] }), table.close());
  return (
    <MoveDialog
      table={table}
      title={was ? "Edit the note" : "A new note"}
      verb="Save"
      move={note.title.trim() ? { kind: "note", id: about, note: { ...note, due } } : null}
      lacking="Give the note a title."
      extra={was && <button type="button" onClick={remove}>Delete the note</button>}
      holds={note.text !== (was?.text ?? "")}
    >
      <Words label="Title" {...bind("title")} />
      <Words label="Text" most={4000} {...bind("text")} />
      <Segments label="Who reads it" options={READERS} {...bind("readers")} />
      {note.readers === "clue" && (
        <p class="quiet small">You tell a clue once. After that, only a player with Detective Powers keeps it.</p>
      )}
      <div class="field-row">
        <Check label="Stop the clock when it is due" {...bind("timed")} />
        {timed && <Amount label="Minutes from now" low={1} {...bind("minutes")} />}
      </div>
    </MoveDialog>
  );
}
