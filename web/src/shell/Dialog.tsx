import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { IconButton } from "./Icon.tsx";

interface Props {
  title: string;
  class?: string;
  /** While there is work in it to lose, Escape and a click outside do not close it. */
  holds?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, holds, onClose, children, ...rest }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement as HTMLElement;
    dialog.current?.showModal();
    // A dialog that is removed, and not closed, does not hand the focus back by itself.
    return () => queueMicrotask(() => opener.focus({ preventScroll: true }));
  }, []);
  return (
    <dialog
      ref={dialog}
      class={rest.class}
      aria-label={title}
      onCancel={(event) => holds && event.preventDefault()}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && !holds && onClose()}
    >
      <div class="sheet">
        <header>
          <h2>{title}</h2>
          <IconButton name="close" label="Close" onClick={onClose} />
        </header>
        {children}
      </div>
    </dialog>
  );
}
