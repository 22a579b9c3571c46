import { untracked, useComputed, useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import "./board.css";
import { classes } from "../../shell/format.ts";
import type { Control } from "../control.ts";
import { inside, viewBox } from "../geometry.ts";
import { isOpen } from "../previews.ts";
import { isOnTable } from "../reading.ts";
import type { Stage } from "../stage.ts";
import { Effects } from "./Effects.tsx";
import { Dangers, Fixtures } from "./Fixtures.tsx";
import { listen } from "./gestures.ts";
import { Guides } from "./Guides.tsx";
import { BoardHands } from "./hands.ts";
import { Labels, Signs } from "./Labels.tsx";
import { Pieces } from "./Pieces.tsx";
import { Scenery } from "./Scenery.tsx";

interface Props {
  control: Control;
  stage: Stage;
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export function Board({ control, stage }: Props) {
  const { camera } = control, hands = useMemo(() => new BoardHands(control), []);
  const window = useRef<HTMLDivElement>(null), world = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = window.current!;
    const resizes = new ResizeObserver(() => camera.resize(element.clientWidth, element.clientHeight));
    resizes.observe(element);
    const stop = listen(element, camera, hands);
    return () => (resizes.disconnect(), stop());
  }, []);
  // Panning only slides a layer, which needs no drawing.
  useSignalEffect(() => {
    const scale = camera.scale.value, [x, y] = camera.centre.value, [width, height] = camera.window.value;
    Object.assign(world.current!.style, {
      width: `${camera.table[0] * scale}px`,
      height: `${camera.table[1] * scale}px`,
      translate: `${Math.round(width / 2 - x * scale)}px ${Math.round(height / 2 - (camera.table[1] - y) * scale)}px`,
    });
  });
  useSignalEffect(() => {
    if (!control.session.pointing.value) return;
    untracked(() => (control.clear(), control.crosshair.value = null));
    // Later, so that a dialog which is closing has given up the focus.
    const timer = setTimeout(() => window.current!.focus({ preventScroll: true }));
    return () => clearTimeout(timer);
  });
  const cursor = useComputed(() => {
    if (control.session.pointing.value) return "board aiming";
    const preview = control.preview.value, hovered = control.hovered.value;
    if (preview) {
      return classes("board", isOpen(preview) ? preview.kind === "attack" ? "aiming" : "pointing" : "refusing");
    }
    return classes("board", hovered && (control.isMovable(hovered) ? "holding" : "pointing"));
  });

  function onKeyDown(event: KeyboardEvent) {
    const arrow = ARROWS[event.key], step = event.shiftKey ? 20 : 100;
    if (arrow) hands.nudge(arrow[0] * step, arrow[1] * step);
    else if (event.key === "Enter") hands.enter();
    else if (event.key === "[" || event.key === "]") control.swing(event.key === "[" ? 45 : -45);
    else if (event.key === "+" || event.key === "=") camera.zoom(1.3);
    else if (event.key === "-") camera.zoom(1 / 1.3);
    else return;
    event.preventDefault();
  }

  return (
    <div
      class={cursor}
      ref={window}
      tabIndex={0}
      role="application"
      aria-label="The table. N selects the next model, the arrow keys point, and Enter goes ahead."
      onKeyDown={onKeyDown}
    >
      <div class="world" ref={world}>
        <Place control={control} stage={stage} />
        <svg class={`play on-${control.view.peek().map.theme}`} viewBox={viewBox(camera.table)} aria-hidden="true">
          <Fixtures stage={stage} />
          <Guides control={control} />
          <Dangers control={control} stage={stage} />
          <Signs control={control} />
          <Effects stage={stage} />
          <Pieces control={control} stage={stage} />
          <Labels control={control} />
        </svg>
      </div>
    </div>
  );
}

/** The scenery, with the roof lifted off any building that someone is in, or is being pointed into. */
function Place({ control, stage }: Props) {
  const latest = useComputed(() => stage.view.value.map);
  // Every view brings the map anew, and it is drawn again only if it has changed.
  const written = useComputed(() => JSON.stringify(latest.value)).value;
  const terrain = useMemo(() => latest.peek(), [written]);
  const opened = useComputed(() => {
    const view = stage.view.value;
    const things = [
      ...view.models.filter(isOnTable),
      ...view.items.filter(({ holder }) => !holder),
      ...view.markers,
    ].filter(({ level }) => !level);
    const pointed = [control.preview.value, control.held.value].filter((each) => each !== null);
    return view.map.buildings.filter(({ points }) => [...things, ...pointed].some(({ at }) => inside(at, points)))
      .map(({ id }) => id).join();
  });
  return <Scenery terrain={terrain} opened={opened.value.split(",")} />;
}
