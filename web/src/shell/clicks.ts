/** The second half of a double click would land on whatever button has taken the first one's place, so it is dropped. */
export function dropRepeat(event: MouseEvent) {
  if (event.detail > 1) event.stopPropagation();
}
