import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { classes } from "../../../shell/format.ts";
import { type Path, startsWith } from "../../../shell/paths.ts";
import { useDraft, useSnags } from "./drafting.ts";
import { useSought } from "./seeking.ts";

export function Snags({ path, within }: { path: Path; within?: boolean }) {
  return <>{useSnags(path, within).map((text) => <p key={text} class="snag">{text}</p>)}</>;
}

/** It opens when something in it is in focus, and draws nothing until then. */
export function Folded(
  { path, summary, children }: { path: Path; summary: ComponentChildren; children: ComponentChildren },
) {
  const focus = useDraft().focus.value, open = useSignal(false), element = useSought<HTMLDetailsElement>(path);
  const snagged = useSnags(path, true).length > 0;
  useEffect(() => {
    if (!focus || !startsWith(focus, path)) return;
    open.value = true;
    requestAnimationFrame(() => element.current?.scrollIntoView({ block: "nearest" }));
  }, [focus]);
  return (
    <details
      ref={element}
      class={classes("folding", snagged && "snagged")}
      open={open.value}
      onToggle={(event) => open.value = event.currentTarget.open}
    >
      <summary>{summary}</summary>
      {open.value && (
        <div>
          <Snags path={path} /> {children}
        </div>
      )}
    </details>
  );
}
