import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useAnswer } from "../../campaign/table.ts";
import { capital, classes } from "../../shell/format.ts";
import { Icon, IconButton } from "../../shell/Icon.tsx";
import { paced } from "../../shell/prefs.ts";
import type { Table } from "../table.ts";
import type { Of } from "../types.ts";
import { AreaCard } from "./AreaCard.tsx";
import { Areas, Labels } from "./Areas.tsx";
import { Arrows } from "./Arrows.tsx";
import { listen } from "./gestures.ts";
import { Ground, SIDE, Swatch, TERRAINS } from "./Ground.tsx";
import { Horizon, OpenGround } from "./OpenGround.tsx";
import { Pieces } from "./Pieces.tsx";
import { Sketch } from "./Sketch.tsx";
import { GRID } from "./squares.ts";
import { Stage, type Ways } from "./stage.ts";
import { type Costs, useCosts } from "./words.ts";
import "./board.css";
import "./marks.css";
import "./pieces.css";

/** Apart from the board, so that a pan redraws nothing in it. */
function World({ stage, children }: { stage: Stage; children: ComponentChildren }) {
  const { corner, steered } = stage.camera, [left, top] = corner.value, [width, height] = stage.size;
  const box = Object.fromEntries(Object.entries({ left, top, width, height }).map(([key, px]) => [key, `${px}px`]));
  return (
    <div
      class={classes("tl-map-world", !steered.value && "tl-map-following")}
      style={{ ...box, "--text": `${stage.line.value}px`, "--glide": `${paced(500)}ms` }}
    >
      {children}
    </div>
  );
}

function Key({ stage, costs }: { stage: Stage; costs: Costs }) {
  const used = TERRAINS.filter((terrain) => stage.areas.some((area) => area.terrain === terrain));
  return (
    <ul class="tl-map-key" aria-label="Key to the map">
      {stage.subject
        ? (
          <li class="tl-map-legend">
            From {stage.subject.name}:
            <span class="tl-map-range">
              <Icon name="ping" />range
            </span>
            <span class="tl-map-free">
              <Icon name="steps" />free move
            </span>
            <span class="tl-map-dash">
              <Icon name="steps" />dash
            </span>
          </li>
        )
        : used.map((terrain) => (
          <li key={terrain}>
            <Swatch terrain={terrain} />
            {capital(terrain)}
            {costs[terrain] && <small class="tl-map-cost" title="The cost of moving into it">{costs[terrain]}</small>}
          </li>
        ))}
    </ul>
  );
}

export function Board({ table }: { table: Table }) {
  const stage = useMemo(() => new Stage(table), [table]), { camera, scene, subject } = stage;
  const pane = useRef<HTMLDivElement>(null), sketching = useSignal<string | null>(null);
  const { id, mapped } = table.view.value.scene, costs = useCosts(), opened = stage.area(stage.opened.value);
  const squat = camera.squat.value, steered = camera.steered.value;
  const framing = steered ? "Follow the characters" : "Show the whole map";
  const reach = useAnswer<Of<"Reach">>(table, subject ? { kind: "reach", who: subject.id } : null);
  const ways: Ways = new Map(reach.fresh ? reach.answer?.ways.map((way) => [way.area, way]) : []);

  useLayoutEffect(() => {
    const element = pane.current!;
    const measure = () => {
      const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
      camera.window.value = { w: element.clientWidth, h: element.clientHeight, rem };
    };
    const watcher = new ResizeObserver(measure), stop = listen(element, camera, stage);
    measure();
    watcher.observe(element);
    return () => (watcher.disconnect(), stop());
  }, [stage]);
  useLayoutEffect(() => void (stage.opened.value = null), [id, table.view.value.fight?.turn]);

  function onKey(event: KeyboardEvent) {
    if (event.key !== "Escape" || !opened) return;
    event.stopPropagation();
    stage.opened.value = null;
  }

  return (
    <div class="tl-board" onKeyDown={onKey}>
      <div
        ref={pane}
        class={classes("tl-map-pane", !mapped && "tl-map-open", scene.dark && "tl-ground-dark")}
        role="group"
        aria-label={`Map of ${scene.name}`}
        onClick={(event) => (event.target as Element).closest("button, .tl-map-area") || (stage.opened.value = null)}
      >
        {!mapped && <Horizon stage={stage} />}
        {camera.window.value.w > 0 && (
          <World key={id} stage={stage}>
            {mapped
              ? (
                <svg class="tl-map-layer" viewBox={`0 0 ${GRID.w * SIDE} ${GRID.h * SIDE * squat}`} aria-hidden="true">
                  <Ground scene={scene} squat={squat} />
                </svg>
              )
              : <OpenGround stage={stage} />}
            <Areas stage={stage} ways={ways} costs={costs} />
            <Arrows stage={stage} />
            <Labels stage={stage} ways={ways} costs={costs} />
            <Pieces stage={stage} />
          </World>
        )}
        {scene.dark && (
          <p class="tl-map-night">
            <Icon name="moon" />Dark
          </p>
        )}
      </div>
      <div class="tl-map-bar">
        <Key stage={stage} costs={costs} />
        <div class="tl-map-tools">
          <IconButton name="minus" label="Zoom out" onClick={() => camera.zoom(1 / 1.35)} />
          <IconButton name="plus" label="Zoom in" onClick={() => camera.zoom(1.35)} />
          <IconButton
            name={steered ? "group" : "fit"}
            label={framing}
            title={framing}
            onClick={() => steered ? camera.follow() : camera.showAll()}
          />
          {table.runs && (
            <button type="button" aria-label="Sketch the map" onClick={() => sketching.value = id}>
              <Icon name="pencil" />
              <span class="tl-map-wordy">Sketch</span>
            </button>
          )}
        </div>
      </div>
      {opened && <AreaCard key={opened.id} stage={stage} area={opened} ways={ways} costs={costs} />}
      {sketching.value && table.runs && (
        <Sketch
          table={table}
          id={sketching.value}
          onClose={() => sketching.value = null}
        />
      )}
    </div>
  );
}
