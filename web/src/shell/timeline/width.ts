import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

/** An element's width in pixels, so that a drawing can fill it without stretching its words. */
export function useWidth() {
  const box = useRef<HTMLDivElement>(null), width = useSignal(0);
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(([{ contentRect }]) => width.value = contentRect.width);
    resizes.observe(box.current!);
    return () => resizes.disconnect();
  }, []);
  return [box, width.value] as const;
}
