/**
 * Keeps a keyboard's place, when the control that has the focus is disabled for a moment or taken away.
 * A page marks the next thing to do with `data-next`. On a new page that has none, the focus goes to the heading.
 */
export function keepFocus() {
  let last: HTMLElement | null = null, isPointing = false, isNewPage = false;
  addEventListener("focusin", ({ target }) => last = target as HTMLElement);
  addEventListener("pointerdown", () => isPointing = true, true);
  addEventListener("keydown", () => isPointing = isNewPage = false, true);
  addEventListener("hashchange", () => isNewPage = true);

  function restore() {
    if (isPointing || !last || document.activeElement !== document.body) return;
    if (last.isConnected) return last.focus({ preventScroll: true });
    const within = document.querySelector("dialog[open]") ?? document;
    const next = within.querySelector<HTMLElement>("[data-next]") ??
      (isNewPage ? document.querySelector("h1") : null);
    if (!next) return;
    if (next.tabIndex < 0) next.tabIndex = -1;
    next.focus();
  }
  new MutationObserver(restore).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled"],
  });
}

/** For a prompt that has just appeared. Someone who is writing in the chat is left to finish. */
export function takeFocus(prompt: HTMLElement | null) {
  if (!document.activeElement?.matches("textarea, [type=text]")) prompt?.focus({ preventScroll: true });
}
