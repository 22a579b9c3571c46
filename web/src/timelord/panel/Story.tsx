import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Empty } from "../../shell/Empty.tsx";
import { Segments } from "../../shell/Segments.tsx";
import type { Table } from "../table.ts";
import type { Of } from "../types.ts";

export const Prose = ({ text = "" }: { text?: string }) => (
  <>{text.split("\n").filter(Boolean).map((paragraph, at) => <p key={at}>{paragraph}</p>)}</>
);

/** The scene's words, and the campaign's notes. */
export function Story({ table }: { table: Table }) {
  const { scene: { id, scene: { name, text, notes: guide } }, notes } = table.view.value;
  const page = useSignal<"scene" | "notes">("scene");
  // A new scene opens at its own words.
  useEffect(() => void (page.value = "scene"), [id]);
  const pages = { scene: "Scene", notes: `Notes and clues${notes.length ? ` (${notes.length})` : ""}` };
  return (
    <section class="tl-story" aria-label="Story" key={id} tabIndex={0}>
      <header>
        <h2>{name}</h2>
        <Segments label="Read" options={pages} value={page.value} onChange={(to) => page.value = to} />
      </header>
      {page.value === "scene"
        ? (
          <div>
            <div class="tl-aloud">
              <Prose text={text} />
            </div>
            {guide && (
              <div class="tl-secret">
                <h3 class="eyebrow">For the referee</h3>
                <Prose text={guide} />
              </div>
            )}
            {!text && !guide && (
              <Empty
                says={table.runs
                  ? "To give this scene words, notes and a map, press the pencil on the map."
                  : "The referee will describe this scene."}
              />
            )}
          </div>
        )
        : (
          <div class="tl-notes">
            {table.runs && <button type="button" onClick={() => table.open("note")}>New note</button>}
            {!notes.length && (
              <Empty
                says={table.runs
                  ? "Write a note for yourself or for everyone, or a clue to tell later."
                  : "Notes that the referee shares with you will be kept here."}
              />
            )}
            {notes.map((each) => <Note key={each.id} table={table} entry={each} />)}
          </div>
        )}
    </section>
  );
}

function Note({ table, entry: { id, note, when } }: { table: Table; entry: Of<"NoteView"> }) {
  const isClue = note.readers === "clue", shared = note.readers === "everyone" && table.view.value.referee;
  return (
    <details>
      <summary>
        {note.title} {isClue && <span class="rp-badge">{note.told ? "Clue, told" : "Clue"}</span>}
        {shared && <span class="rp-badge">Shared</span>}
        {when && <span class="rp-badge harmful">{when}</span>}
      </summary>
      <Prose text={note.text} />
      {table.runs && (
        <div class="buttons">
          {isClue && (
            <button type="button" onClick={() => table.play({ kind: "remind", id })}>
              {note.told ? "Remind detectives" : "Tell the players"}
            </button>
          )}
          <button type="button" onClick={() => table.open("note", id)}>Edit</button>
        </div>
      )}
    </details>
  );
}
