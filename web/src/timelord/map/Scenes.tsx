import { useSignal } from "@preact/signals";
import { DeleteButton } from "../../campaign/DeleteButton.tsx";
import type { Json } from "../../shell/api.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { classes, plural } from "../../shell/format.ts";
import { Icon, IconButton } from "../../shell/Icon.tsx";
import type { Table } from "../table.ts";
import type { Of } from "../types.ts";
import { Thumbnail } from "./Ground.tsx";
import { draftsOf, Sketch } from "./Sketch.tsx";
import "./scenes.css";

const LONGEST_NAME = 60, COPY = " (copy)";

export function Scenes({ table }: { table: Table }) {
  const { scenes, scene: present } = table.view.value, drafts = draftsOf(table);
  const editing = useSignal<{ id: string | null } | null>(null);
  const refusal = useSignal<string | null>(null);
  if (!table.runs) return null;
  if (editing.value) return <Sketch table={table} id={editing.value.id} onClose={() => editing.value = null} />;

  const send = async (move: Json) => !(refusal.value = await table.attempt(move));

  function actions({ id, scene }: Of<"SceneEntry">) {
    const copy = { ...scene, name: [...scene.name].slice(0, LONGEST_NAME - COPY.length).join("") + COPY };
    const discard = async () => await send({ kind: "discard", what: "scene", ids: [id] }) && drafts.delete(id);
    const first = id === present.id ? <b class="tl-scenes-first">Now playing</b> : (
      <button
        type="button"
        class="tl-scenes-first"
        onClick={async () => await send({ kind: "enter", scene: id }) && table.close()}
      >
        Go here
      </button>
    );
    const usual = (
      <>
        {first}
        <IconButton name="pencil" label={`Edit ${scene.name}`} title="Edit" onClick={() => editing.value = { id }} />
        <IconButton
          name="copy"
          label={`Copy ${scene.name}`}
          title="Copy"
          onClick={() => send({ kind: "scene", scene: copy })}
        />
      </>
    );
    return id === present.id ? usual : <DeleteButton name={scene.name} onDelete={discard}>{usual}</DeleteButton>;
  }

  return (
    <Dialog title="Scenes" onClose={() => table.close()}>
      <div class="setting">
        <p class="quiet small">The party goes with you. Everyone else stays in their scene.</p>
        <button type="button" class="primary" data-next onClick={() => editing.value = { id: null }}>
          <Icon name="plus" />
          {drafts.get(null)?.changed ? "Finish the new scene" : "New scene"}
        </button>
      </div>
      <ul class="tl-scenes">
        {scenes.map((entry) => {
          const { id, scene, characters } = entry;
          const facts = [
            scene.areas?.length ? plural(scene.areas.length, "area") : "Open ground",
            characters && plural(characters, "character"),
            scene.dark && "dark",
            drafts.get(id)?.changed && "unsaved sketch",
          ];
          return (
            <li key={id} class={classes("card", id === present.id && "tl-scenes-present")} aria-label={scene.name}>
              <Thumbnail scene={scene} />
              <div>
                <h3>{scene.name}</h3>
                <p class="quiet small">{facts.filter(Boolean).join(" · ")}</p>
              </div>
              <div class="tl-scenes-actions">{actions(entry)}</div>
            </li>
          );
        })}
      </ul>
      {refusal.value && <p class="tl-scenes-refusal refusal" role="alert">{refusal.value}</p>}
    </Dialog>
  );
}
