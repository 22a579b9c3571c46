import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/** When the button that the keyboard has just pressed goes away, Tab carries on from the top of `box`. */
export function useKeptFocus(box: RefObject<HTMLElement | null>) {
  useEffect(() => {
    const element = box.current!;
    let keyed: Element | null = null;
    const note = () => keyed = document.activeElement;
    const watcher = new MutationObserver(() => {
      if (!keyed || keyed.isConnected) return;
      keyed = null;
      if (document.activeElement === document.body) element.focus({ preventScroll: true });
    });
    element.addEventListener("keydown", note);
    watcher.observe(element, { childList: true, subtree: true });
    return () => (watcher.disconnect(), element.removeEventListener("keydown", note));
  }, []);
}

const STEPS: Record<string, number[]> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** The arrows move among a table's buttons. */
export function stepAmongCells(event: KeyboardEvent) {
  const step = STEPS[event.key], from = event.target as HTMLButtonElement;
  if (!step) return;
  event.preventDefault();
  const rows = [...from.closest("table")!.rows].map((row) => [...row.querySelectorAll("button")])
    .filter((row) => row.length);
  const down = rows.findIndex((row) => row.includes(from));
  rows[down + step[0]]?.[rows[down].indexOf(from) + step[1]]?.focus();
}
