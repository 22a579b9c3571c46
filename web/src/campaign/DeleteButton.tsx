import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { classes } from "../shell/format.ts";
import { Icon } from "../shell/Icon.tsx";

interface Props {
  name: string;
  onDelete(): void;
  /** The controls beside it, which make way while it asks. */
  children?: ComponentChildren;
}

/** A bin that asks first. It turns into Cancel, so a double tap deletes nothing and the focus stays put. */
export function DeleteButton({ name, onDelete, children }: Props) {
  const asking = useSignal(false);
  return (
    <>
      {!asking.value && children}
      {asking.value && (
        <button type="button" class="harmful" onClick={() => (asking.value = false, onDelete())}>Delete</button>
      )}
      <button
        type="button"
        class={classes(!asking.value && "icon")}
        aria-label={asking.value ? `Cancel deleting ${name}` : `Delete ${name}`}
        onClick={() => asking.value = !asking.value}
      >
        {asking.value ? "Cancel" : <Icon name="bin" />}
      </button>
    </>
  );
}
