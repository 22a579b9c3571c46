import { apart, between } from "../geometry.ts";
import type { Point } from "../types.ts";
import type { Camera } from "./camera.ts";

export interface Press {
  touch: boolean;
  shift: boolean;
  alt?: boolean;
}

/** What the pointer does to the table, once panning and zooming are taken out. */
export interface Hands {
  hover(at: Point | null): void;
  tap(at: Point, press: Press): void;
  cancel(): void;
  grab(at: Point, press: Press): boolean;
  drag(at: Point): void;
  drop(at: Point | null, press: Press): void;
  /** The arrow keys, and Enter. */
  nudge(dx: number, dy: number): void;
  enter(): void;
}

const SLOP_PX = 7;

/** Only a lone press that stays put is a tap, so a pan or a pinch can never make a move. */
export function listen(element: HTMLElement, camera: Camera, hands: Hands): () => void {
  const pressed = new Map<number, Point>();
  let doing: "tap" | "pan" | "drag" = "tap";
  let clicks = 0;
  const pixel = (event: MouseEvent): Point => {
    const box = element.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  };
  const isTouch = (event: PointerEvent) => event.pointerType !== "mouse";
  const press = (event: PointerEvent) => ({ touch: isTouch(event), shift: event.shiftKey, alt: event.altKey });

  function down(event: PointerEvent) {
    if (event.button === 2) return hands.cancel();
    if (doing === "drag") hands.drop(null, press(event));
    element.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pixel(event));
    doing = pressed.size === 1 && event.button === 0 ? "tap" : "pan";
  }

  function move(event: PointerEvent) {
    const now = pixel(event), before = pressed.get(event.pointerId);
    if (!before) return isTouch(event) || hands.hover(camera.under(now));
    if (doing === "tap") {
      if (apart(before, now) < SLOP_PX) return;
      doing = hands.grab(camera.under(before), press(event)) ? "drag" : "pan";
    }
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (doing === "drag") hands.drag(camera.under(now));
    else camera.pan((now[0] - before[0]) / pressed.size, (now[1] - before[1]) / pressed.size);
    if (other) camera.zoom(apart(now, other) / Math.max(1, apart(before, other)), between(now, other, 0.5));
    pressed.set(event.pointerId, now);
  }

  function up(event: PointerEvent) {
    if (!pressed.delete(event.pointerId)) return;
    const at = event.type === "pointerup" ? camera.under(pixel(event)) : null;
    if (doing === "drag") hands.drop(at, press(event));
    // A double click is one click. A second tap of a finger is meant, and goes ahead.
    if (doing === "tap" && at && (isTouch(event) || clicks < 2)) hands.tap(at, press(event));
    doing = "pan";
  }

  function wheel(event: WheelEvent) {
    event.preventDefault();
    // A trackpad's pinch arrives as small steps with Ctrl held, and some browsers count lines.
    camera.zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : event.ctrlKey ? 0.01 : 0.0015)), pixel(event));
  }

  /** Escape lets go of whatever is being dragged. */
  function key(event: KeyboardEvent) {
    if (event.key !== "Escape" || doing !== "drag") return;
    hands.drop(null, { touch: false, shift: false });
    doing = "pan";
  }

  const stop = new AbortController(), { signal } = stop;
  element.addEventListener("pointerdown", down, { signal });
  element.addEventListener("mousedown", (event) => clicks = event.detail, { signal });
  element.addEventListener("pointermove", move, { signal });
  element.addEventListener("pointerup", up, { signal });
  element.addEventListener("pointercancel", up, { signal });
  element.addEventListener("pointerleave", (event) => isTouch(event) || hands.hover(null), { signal });
  element.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  addEventListener("keydown", key, { signal });
  element.addEventListener("wheel", wheel, { signal, passive: false });
  return () => stop.abort();
}
