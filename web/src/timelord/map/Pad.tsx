import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Icon } from "../../shell/Icon.tsx";
import type { Draft } from "./draft.ts";
import { areaName } from "./edits.ts";
import { Ground, SIDE, SQUARE } from "./Ground.tsx";
import {
  ALL_CELLS,
  apart,
  areaAt,
  ARROWS,
  type Cell,
  cellAt,
  clamp,
  COLUMNS,
  edges,
  GRID,
  outline,
  type Point,
  ROWS,
  runs,
} from "./squares.ts";

const KEYS = "Arrow keys move, Space uses the tool, and Shift with an arrow drags it.";
const PAPER = ALL_CELLS.map((cell) => outline([cell], SQUARE, 4)).join("");
/** In squares: how near a wall a tap must be, how near a drag must pass, and a drag's stride. */
const TAP_REACH = 0.5, DRAG_REACH = 0.2, STRIDE = 0.1;

const onGrid = ([column, row]: Cell) => column >= 0 && column < COLUMNS && row >= 0 && row < ROWS;

/** The grid that is drawn on. `standing` has the area of each character in the scene. */
export function Pad({ draft, standing }: { draft: Draft; standing: (string | null)[] }) {
  const scene = draft.scene.value, selected = draft.selected.value;
  const cursor = useSignal<Cell>([5, 4]), last = useRef<Point | null>(null);

  function apply(at: Point, reach: number) {
    const cell = cellAt(at), now = draft.scene.value;
    if (!onGrid(cell)) return;
    cursor.value = cell;
    if (draft.tool.value !== "wall") return draft.touch(cell);
    const [nearest] = edges(cell)
      .filter(({ beyond }) => (areaAt(now, beyond) ?? areaAt(now, cell)) !== areaAt(now, cell))
      .map(({ from, to, beyond }) => ({ beyond, far: apart(at, [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]) }))
      .sort((a, b) => a.far - b.far);
    if (nearest?.far < reach) draft.wall(cell, nearest.beyond);
  }

  function under(event: PointerEvent): Point {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    return [(event.clientX - box.left) / box.width * GRID.w, (event.clientY - box.top) / box.height * GRID.h];
  }

  function down(event: PointerEvent) {
    if (event.button || !event.isPrimary) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    // What was being typed belongs to the area that is still selected.
    (document.activeElement as HTMLElement | null)?.blur();
    draft.endStroke();
    apply(last.current = under(event), TAP_REACH);
  }

  /** A quick hand skips squares, so the way between is walked. */
  function move(event: PointerEvent) {
    const from = last.current, to = under(event);
    if (!from || !event.isPrimary) return;
    const steps = Math.ceil(apart(from, to) / STRIDE);
    for (let n = 1; n <= steps; n++) {
      apply([from[0] + (to[0] - from[0]) * n / steps, from[1] + (to[1] - from[1]) * n / steps], DRAG_REACH);
    }
    last.current = to;
  }

  function up() {
    last.current = null;
    draft.endStroke();
  }

  function onKey(event: KeyboardEvent) {
    const arrow = ARROWS[event.key], from = cursor.value;
    if (!arrow && event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    if (!arrow) return draft.touch(from), draft.endStroke();
    const to = cursor.value = [clamp(from[0] + arrow[0], 0, COLUMNS - 1), clamp(from[1] + arrow[1], 0, ROWS - 1)];
    if (!event.shiftKey) return;
    if (draft.tool.value === "wall") draft.wall(from, to);
    else [from, to].forEach((cell) => draft.touch(cell));
  }

  const beneath = areaAt(scene, cursor.value);
  return (
    <div
      class="tl-sketch-pad"
      role="application"
      aria-label={`The grid. ${KEYS}`}
      tabindex={0}
      onPointerDown={down}
      onPointerMove={move}
      onPointerUp={up}
      onPointerCancel={up}
      onKeyDown={onKey}
      onKeyUp={(event) => event.key === "Shift" && up()}
    >
      <svg viewBox={`0 0 ${GRID.w * SIDE} ${GRID.h * SIDE}`} aria-hidden="true">
        <path class="tl-sketch-paper" d={PAPER} />
        <Ground scene={scene} />
        {selected && <path class="tl-sketch-selected" d={outline(selected.cells, SQUARE, 6)} />}
        <path class="tl-sketch-cursor" d={outline([cursor.value], SQUARE, 12)} />
      </svg>
      {scene.areas.map(({ id, name, cells }) => {
        const [{ x, y, w }] = runs(cells), people = standing.filter((area) => area === id).length;
        const things = scene.things.filter(({ area }) => area === id).length;
        return (
          <div
            key={id}
            class="tl-sketch-label"
            style={{ left: `${x / GRID.w * 100}%`, top: `${y / GRID.h * 100}%`, width: `${w / GRID.w * 100}%` }}
          >
            <b>{name}</b>
            <span>
              {scene.entrance === id && <Icon name="flag" />}
              {things > 0 && <Icon name="thing" />}
              {people > 0 && (
                <>
                  <Icon name="people" />
                  {people}
                </>
              )}
            </span>
          </div>
        );
      })}
      <p class="tl-sketch-keys small">{KEYS}</p>
      <span class="unseen" aria-live="polite">
        Column {cursor.value[0] + 1}, row {cursor.value[1] + 1}: {beneath ? areaName(beneath) : "empty"}
      </span>
    </div>
  );
}
