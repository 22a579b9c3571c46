import { useEffect, useRef } from "preact/hooks";
import { type Path, startsWith } from "../../../shell/paths.ts";
import { useDraft } from "./drafting.ts";

const CONTROL = "summary, select, textarea, input:is(:not([type=radio]), :checked), button:not(.drop)";

/** A ref for the part of a form that shows `path`. The part that is nearest to what is sought takes the keyboard. */
export function useSought<T extends HTMLElement = HTMLDivElement>(path: Path) {
  const sought = useDraft().sought.value, part = useRef<T>(null);
  useEffect(() => {
    if (!sought || !startsWith(sought.path, path) || path.length <= sought.reached) return;
    sought.reached = path.length;
    part.current!.querySelector<HTMLElement>(CONTROL)?.focus();
  }, [sought]);
  return part;
}

/** Before a button removes its own entry, the keyboard goes to the control that adds one. */
export function focusAdder({ currentTarget }: Event) {
  const list = (currentTarget as HTMLElement).closest(".entries, .several, .fields")!;
  list.querySelector<HTMLElement>(":scope > .adds")?.focus({ preventScroll: true });
}
