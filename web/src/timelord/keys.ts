import { ARROWS, nextAlong, type Point } from "./map/squares.ts";

function middleOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** For a group of buttons that share one tab stop: an arrow goes to whichever lies that way. */
export function stepAmongButtons(event: KeyboardEvent) {
  const arrow = ARROWS[event.key], buttons = [...(event.currentTarget as Element).querySelectorAll("button")];
  if (!arrow) return;
  event.preventDefault();
  nextAlong(arrow, middleOf(event.target as Element), buttons, middleOf)?.focus();
}
