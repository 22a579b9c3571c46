import { untracked, useComputed, useSignalEffect } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import { classes } from "../../shell/format.ts";
import type { Control } from "../control.ts";
import { inside, viewBox } from "../geometry.ts";
import { Beckoning } from "../guide/parts.tsx";
import { isOpen } from "../previews.ts";
import { isOnTable } from "../reading.ts";
import type { Stage } from "../stage.ts";
import { Effects } from "./Effects.tsx";
import { Dangers, Fixtures } from "./Fixtures.tsx";
import { Guides } from "./Guides.tsx";
import { BoardHands } from "./hands.ts";
import { Labels, Signs } from "./Labels.tsx";
import { Pieces } from "./Pieces.tsx";
import { Scenery } from "./Scenery.tsx";
import { Surface } from "./Surface.tsx";

interface Props {
  control: Control;
  stage: Stage;
}

export function Board({ control, stage }: Props) {
  const { camera } = control, hands = useMemo(() => new BoardHands(control), []);
  const window = useRef<HTMLDivElement>(null);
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

  const isBegun = useComputed(() => !control.view.value.setup).value;

  function onKey({ key, ctrlKey, metaKey }: KeyboardEvent) {
    if (key === "[" || key === "]") control.swing(key === "[" ? 45 : -45);
    else if (key.toLowerCase() === "t" && !ctrlKey && !metaKey) hands.pointAtNextTarget();
    else return false;
    return true;
  }

  return (
    <Surface
      camera={camera}
      hands={hands}
      window={window}
      look={cursor}
      label="The table. N selects the next model, T its next target, the arrow keys point, and Enter goes ahead."
      isNext={isBegun}
      onKey={onKey}
    >
      <Place control={control} stage={stage} />
      <svg class={`play on-${control.view.peek().map.theme}`} viewBox={viewBox(camera.table)} aria-hidden="true">
        <Fixtures stage={stage} />
        <Guides control={control} />
        <Dangers control={control} stage={stage} />
        <Signs control={control} />
        <Effects stage={stage} />
        <Pieces control={control} stage={stage} />
        <Beckoning control={control} />
        <Labels control={control} />
      </svg>
    </Surface>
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
