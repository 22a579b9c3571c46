import { useComputed } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import "./map.css";
import { Select } from "../../../shell/fields.tsx";
import { classes } from "../../../shell/format.ts";
import { Icon } from "../../../shell/Icon.tsx";
import { useReply } from "../../../shell/replies.ts";
import { Scenery } from "../../board/Scenery.tsx";
import { Surface, Zoom } from "../../board/Surface.tsx";
import { viewBox } from "../../geometry.ts";
import type { Terrain } from "../../types.ts";
import { consult } from "../asking.ts";
import { Grid, Handles, Laid, Sight, type Sighting, Sketch, WaysOut } from "./layers.tsx";
import type { Pen } from "./pen.ts";
import { type ToolName, TOOLS } from "./tools.ts";
import { Underlay } from "./Underlay.tsx";

const GRIDS = [["0", "No snapping"], ["0.25", 'Snap to ¼"'], ["0.5", 'Snap to ½"'], ["1", 'Snap to 1"']];
const KEYS = {
  drawing: "Arrows point, with Shift for small steps. Enter taps, and twice finishes. Escape goes back to Select.",
  pointing: "Arrows point, and Enter selects. The list beside the map selects too.",
  moving: "Arrows move it, with Shift for small steps. C picks each corner, Delete removes, and Escape lets go.",
};

/** The table, with the tools that draw on it. */
export function Drawing({ pen, map }: { pen: Pen; map: Terrain }) {
  const window = useRef<HTMLDivElement>(null), seen = useSighting(pen);
  const look = useComputed(() => classes("board", pen.tool.value !== "select" && "aiming"));
  const terrain = useMemo(() => map, [JSON.stringify(map)]);
  const keys = KEYS[pen.tool.value !== "select" ? "drawing" : pen.selected.value ? "moving" : "pointing"];
  function onKey({ key, ctrlKey, metaKey }: KeyboardEvent) {
    if (key === "Escape") pen.cancel();
    else if (key === "Delete" || key === "Backspace") pen.remove();
    else if (key.toLowerCase() === "c" && !ctrlKey && !metaKey) pen.nextCorner();
    else return false;
    return true;
  }
  function finish() {
    window.current!.focus();
    pen.finish();
  }
  return (
    <div class="drawing">
      <Tools pen={pen} />
      <Options pen={pen} answer={seen?.text} onFinish={finish} />
      <div class="paper">
        <Surface camera={pen.camera} hands={pen} window={window} look={look} label={`The map. ${keys}`} onKey={onKey}>
          <Scenery terrain={terrain} opened={terrain.buildings.map(({ id }) => id)}>
            <Underlay depth={terrain.size[1]} />
          </Scenery>
          <svg class="sketching" viewBox={viewBox(pen.camera.table)} aria-hidden="true">
            <Grid size={pen.size} />
            <WaysOut pen={pen} />
            <Laid pen={pen} />
            <Handles pen={pen} />
            <Sketch pen={pen} />
            <Sight pen={pen} seen={seen} />
          </svg>
        </Surface>
        <div class="zoom">
          <Zoom camera={pen.camera} />
        </div>
        <p class="key-help" aria-hidden="true">{keys}</p>
        <p class="unseen" role="status">{pen.spoken}</p>
      </div>
    </div>
  );
}

/** What the rules say of the sight line that has been drawn. */
function useSighting(pen: Pen): Sighting | undefined {
  const { work } = pen.draft, ends = pen.sight.value;
  const query = { kind: "sight", data: work.data, ends, high: pen.kind === "high" },
    question = ends && JSON.stringify(query);
  const reply = useReply(question, (signal) => consult<Sighting>(query, work.id, signal));
  return reply.question === question ? reply.answer : undefined;
}

/** One stop for Tab, with the arrows inside it. */
function Tools({ pen }: { pen: Pen }) {
  const names = Object.keys(TOOLS) as ToolName[];
  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const next = (names.indexOf(pen.tool.value) + step + names.length) % names.length;
    pen.pick(names[next]);
    (event.currentTarget as HTMLElement).querySelectorAll("button")[next].focus();
  }
  return (
    <div class="tools" role="toolbar" aria-label="Tools" onKeyDown={onKeyDown}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          aria-pressed={name === pen.tool.value}
          tabIndex={name === pen.tool.value ? 0 : -1}
          onClick={() => pen.pick(name)}
        >
          <Icon name={TOOLS[name].icon} /> {TOOLS[name].label}
        </button>
      ))}
    </div>
  );
}

function Options({ pen, answer, onFinish }: { pen: Pen; answer?: string; onFinish(): void }) {
  const { label, hint, kinds } = pen.using, refusal = pen.refusal.value;
  return (
    <div class="options">
      {kinds && (
        <Select
          label={`Kind of ${label.toLowerCase()}`}
          options={Object.entries(kinds(pen.draft))}
          value={pen.kind}
          onChange={(to) => pen.kinds.value = { ...pen.kinds.value, [pen.tool.value]: to }}
        />
      )}
      <p class={refusal ? "refusal" : "quiet"} role="status">{refusal || answer || pen.advice.value || hint}</p>
      {pen.canFinish ? <button type="button" class="primary" onClick={onFinish}>Finish</button> : (
        <Select
          label="Snapping"
          options={GRIDS}
          value={`${pen.grid.value}`}
          onChange={(to) => pen.grid.value = Number(to)}
        />
      )}
    </div>
  );
}
