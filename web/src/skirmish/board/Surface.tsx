import { type ReadonlySignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./board.css";
import { IconButton } from "../../shell/Icon.tsx";
import type { Camera } from "./camera.ts";
import { type Hands, listen } from "./gestures.ts";

interface Props {
  camera: Camera;
  hands: Hands;
  window: RefObject<HTMLDivElement | null>;
  /** Its classes, which give it its cursor. */
  look: ReadonlySignal<string>;
  label: string;
  /** Whether the next thing to do is on it. */
  isNext?: boolean;
  /** Any other key. It says whether it took it. */
  onKey(event: KeyboardEvent): boolean;
  children: ComponentChildren;
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** A window on a table, which pans and zooms. Play and the editor each bring their own hands, and their own layers. */
export function Surface({ camera, hands, window, look, label, isNext, onKey, children }: Props) {
  const world = useRef<HTMLDivElement>(null);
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

  function onKeyDown(event: KeyboardEvent) {
    const arrow = ARROWS[event.key], step = event.shiftKey ? 20 : 100;
    if (arrow) hands.nudge(arrow[0] * step, arrow[1] * step);
    else if (event.key === "Enter") hands.enter();
    else if (event.key === "+" || event.key === "=") camera.zoom(1.3);
    else if (event.key === "-") camera.zoom(1 / 1.3);
    else if (!onKey(event)) return;
    event.preventDefault();
  }

  return (
    <div
      class={look}
      ref={window}
      tabIndex={0}
      role="application"
      aria-label={label}
      onKeyDown={onKeyDown}
      data-next={isNext || undefined}
    >
      <div class="world" ref={world}>{children}</div>
    </div>
  );
}

export function Zoom({ camera }: { camera: Camera }) {
  return (
    <>
      <IconButton name="plus" label="Zoom in" onClick={() => camera.zoom(1.4)} />
      <IconButton name="minus" label="Zoom out" onClick={() => camera.zoom(1 / 1.4)} />
      <IconButton name="fit" label="Show the whole table" onClick={() => camera.fit()} />
    </>
  );
}
