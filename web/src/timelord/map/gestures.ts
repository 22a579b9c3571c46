import type { Camera } from "./camera.ts";
import { apart, type Point } from "./squares.ts";

export interface Carrier {
  /** Whether the press began on something that can be carried. */
  lift(target: Element): boolean;
  carry(at: Point): void;
  /** Null puts it back. */
  drop(at: Point | null): void;
}

const SLOP_PX = 8;
/** A finger that lands on a token may only have meant to pan, so it must rest there this long to lift it. */
const HOLD_MS = 350;

/** Pans, pinches and drags. A press that stays put is left to become a click, and no other is. */
export function listen(element: HTMLElement, camera: Camera, carrier: Carrier): () => void {
  const pressed = new Map<number, Point>();
  let doing: "tap" | "pan" | "carry" = "tap", target: Element = element, began = 0;
  const pixel = (event: MouseEvent): Point => {
    const box = element.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  };
  const letGo = (at: Point | null) => {
    if (doing === "carry") carrier.drop(at);
    doing = "pan";
  };

  function down(event: PointerEvent) {
    if (event.isPrimary) pressed.clear();
    letGo(null);
    if (event.button) return;
    pressed.set(event.pointerId, pixel(event));
    if (pressed.size === 1) [doing, target, began] = ["tap", event.target as Element, event.timeStamp];
  }

  function move(event: PointerEvent) {
    const now = pixel(event), before = pressed.get(event.pointerId);
    if (!before || !event.buttons) return;
    if (doing === "tap") {
      if (apart(before, now) < SLOP_PX) return;
      const isMeant = event.pointerType !== "touch" || event.timeStamp - began > HOLD_MS;
      doing = isMeant && carrier.lift(target) ? "carry" : "pan";
    }
    element.setPointerCapture(event.pointerId);
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (doing === "carry") carrier.carry(camera.under(now));
    else if (!camera.showsAll.value) {
      camera.pan((now[0] - before[0]) / pressed.size, (now[1] - before[1]) / pressed.size);
    }
    if (other) camera.zoom(apart(now, other) / Math.max(1, apart(before, other)), other);
    pressed.set(event.pointerId, now);
  }

  function up(event: PointerEvent) {
    if (!pressed.delete(event.pointerId) || doing === "tap") return;
    const [x, y] = pixel(event), inside = x > 0 && y > 0 && x < element.clientWidth && y < element.clientHeight;
    letGo(event.type === "pointerup" && inside ? camera.under([x, y]) : null);
  }

  function wheel(event: WheelEvent) {
    event.preventDefault();
    camera.zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : event.ctrlKey ? 0.01 : 0.0015)), pixel(event));
  }

  const stop = new AbortController(), { signal } = stop;
  element.addEventListener("pointerdown", down, { signal });
  element.addEventListener("pointermove", move, { signal });
  element.addEventListener("wheel", wheel, { signal, passive: false });
  // A click made by the keyboard has no count.
  const click = (event: MouseEvent) => event.detail && doing !== "tap" && event.stopPropagation();
  element.addEventListener("click", click, { signal, capture: true });
  addEventListener("pointerup", up, { signal });
  addEventListener("pointercancel", up, { signal });
  addEventListener("keydown", (event) => event.key === "Escape" && doing === "carry" && letGo(null), { signal });
  return () => stop.abort();
}
