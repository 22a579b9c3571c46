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
