import { useSignal } from "@preact/signals";
import { Dialog } from "../../shell/Dialog.tsx";
import { Check } from "../../shell/fields.tsx";
import { classes } from "../../shell/format.ts";
import { Icon } from "../../shell/Icon.tsx";
import type { Table } from "../table.ts";
import { AreaForm } from "./AreaForm.tsx";
import { Brushes } from "./Brushes.tsx";
import { Draft } from "./draft.ts";
import { Pad } from "./Pad.tsx";
import { areaAt } from "./squares.ts";
import { mapOf, STARTS } from "./starts.ts";
import { useCosts } from "./words.ts";
import "./sketch.css";

interface Props {
  table: Table;
  /** Null for a new scene. */
  id: string | null;
  onClose: () => void;
}

const unsaved = new WeakMap<Table, Map<string | null, Draft>>();

/** Sketches outlive their dialog, so that closing it by mistake loses nothing. */
export function draftsOf(table: Table) {
  return unsaved.get(table) ?? unsaved.set(table, new Map()).get(table)!;
}

/** Gives the refusal, if any. Those whose area was merged into another stay on the same spot. */
async function save(table: Table, id: string | null, draft: Draft): Promise<string | null> {
  const { scene: shown, characters, scenes } = table.view.value, drawn = draft.scene.value;
  const scene = { ...drawn, name: drawn.name.trim() || `Scene ${scenes.length + 1}` };
  const refusal = await table.attempt({ kind: "scene", id, scene });
  if (refusal || id !== shown.id || !shown.mapped) return refusal;
  for (const { id: who, area } of characters) {
    const was = shown.scene.areas?.find((each) => each.id === area), heir = was && areaAt(scene, was.cells[0]);
    if (heir && heir.terrain !== "impassable" && !scene.areas.some((each) => each.id === area)) {
      table.play({ kind: "place", who, area: heir.id });
    }
  }
  return null;
}

function Words({ draft, field, label }: { draft: Draft; field: "text" | "notes"; label: string }) {
  return (
    <label class="tl-sketch-words">
      <span class="eyebrow">{label}</span>
      <textarea
        rows={3}
        maxLength={4000}
        value={draft.scene.value[field]}
        onInput={(event) => draft.change({ [field]: event.currentTarget.value }, field)}
      />
    </label>
  );
}

export function Sketch({ table, id, onClose }: Props) {
  const view = table.view.value, saved = view.scenes.find((each) => each.id === id)?.scene, drafts = draftsOf(table);
  const resumed = useSignal(drafts.get(id)?.changed ?? false).value;
  const draft = useSignal(resumed ? drafts.get(id)! : new Draft(saved)).value, costs = useCosts();
  const refusal = useSignal<string | null>(null), saving = useSignal(false);
  const scene = draft.scene.value, area = draft.selected.value;
  const overtaken = JSON.stringify(saved) !== JSON.stringify(draft.saved) && !saving.value;
  if (!saving.value) drafts.set(id, draft);

  function forget() {
    saving.value = true;
    drafts.delete(id);
    onClose();
  }

  async function submit() {
    saving.value = true;
    refusal.value = await save(table, id, draft);
    if (refusal.value) saving.value = false;
    else forget();
  }

  /** Here the keys are the sketch's, so Ctrl+Z takes back no move of the game. */
  function onKey(event: KeyboardEvent) {
    event.stopPropagation();
    const typing = (event.target as Element).matches("textarea, [type=text], [type=number]");
    if (event.key === "z" && (event.ctrlKey || event.metaKey) && !typing) event.preventDefault(), draft.undo();
  }

  return (
    <Dialog title={saved ? "Sketch the scene" : "Sketch a new scene"} onClose={onClose}>
      <div class="tl-sketch" onKeyDown={onKey}>
        <div class="tl-sketch-desk">
          <Brushes draft={draft} costs={costs} />
          <Pad draft={draft} standing={id === view.scene.id ? view.characters.map((each) => each.area) : []} />
          <div class="tl-sketch-checks small" role="group" aria-label="Start from">
            <span class="quiet">Start from</span>
            {Object.entries(STARTS).map(([name, start]) => (
              <button
                key={name}
                type="button"
                class="link"
                onClick={() => draft.change(mapOf(start))}
              >
                {name}
              </button>
            ))}
            <button
              type="button"
              class="link"
              title="A scene with no areas is played on open ground"
              onClick={() => draft.change({ areas: [], walls: [], things: [], entrance: null })}
            >
              No map
            </button>
          </div>
        </div>
        <div class="tl-sketch-forms">
          <section class="tl-sketch-area" aria-label="The selected area">
            {area
              ? <AreaForm key={area.id} draft={draft} area={area} costs={costs} />
              : <p class="quiet">Draw or select an area to name it, put things in it, or make it the entrance.</p>}
          </section>
          <div class="tl-sketch-row">
            <input
              type="text"
              class="tl-sketch-wide"
              aria-label="The scene's name"
              placeholder="Name the scene"
              maxLength={60}
              value={scene.name}
              onInput={(event) => draft.change({ name: event.currentTarget.value }, "name")}
            />
            <Check label="Dark" value={scene.dark} onChange={(dark) => draft.change({ dark })} />
          </div>
          <Words draft={draft} field="text" label="To read aloud" />
          <Words draft={draft} field="notes" label="For the referee alone" />
        </div>
        <footer class="tl-sketch-row">
          <button
            type="button"
            class={classes(!draft.changed && "quiet")}
            aria-disabled={!draft.changed}
            onClick={() => draft.undo()}
          >
            <Icon name="undo" />Undo
          </button>
          <p class={classes("tl-sketch-wide small", refusal.value ? "refusal" : "quiet")} role="status">
            {refusal.value ?? (overtaken
              ? "The scene has changed since this sketch was begun. Saving replaces it."
              : resumed && "This is the sketch that you left unsaved.")}
          </p>
          <button type="button" onClick={forget}>Cancel</button>
          <button type="button" class="primary" disabled={saving.value} onClick={submit}>Save</button>
        </footer>
      </div>
    </Dialog>
  );
}
