import type { ComponentChildren } from "preact";

/** Stands where a list has nothing in it yet, and says what to do next. Its children are the buttons that do it. */
export function Empty({ says, children }: { says: string; children?: ComponentChildren }) {
  return (
    <div class="nothing-yet">
      <p>{says}</p>
      {children && <div class="buttons">{children}</div>}
    </div>
  );
}
