import { signal } from "@preact/signals";
import type { Line } from "../../shell/api.ts";
import { paced, sleep } from "../../shell/prefs.ts";
import type { Presenter } from "../../shell/session.ts";
import { Tray } from "../../shell/Tray.tsx";

const MOST_SHOWN = 6;
/** A long turn, or a week of dice, is not worth sitting through. */
const MOST_PAUSES = 8;
const PAUSE_MS = 450;
const SCROLLED = { tabIndex: 0, role: "group", "aria-label": "The latest lines of the log" } as const;
const UNTOLD = ["declared", "secret", "move", "call", "seat", "phase", "tick"];

/** Shows what has just happened, pausing on each throw. */
export class Teller implements Presenter {
  readonly lines = signal<Line[]>([]);
  private pauses = 0;
  private fresh = true;

  async show(line: Line) {
    if (UNTOLD.includes(line.facts?.kind as string)) return;
    this.lines.value = [...this.fresh ? [] : this.lines.value, line].slice(-MOST_SHOWN);
    this.fresh = false;
    if (line.thrown && !line.thrown.lot && this.pauses++ < MOST_PAUSES) await sleep(paced(PAUSE_MS));
  }

  settle() {
    [this.pauses, this.fresh] = [0, true];
  }

  clear() {
    this.lines.value = [];
    this.settle();
  }
}

/** Beside a log that is in sight, the `lastThrow` is enough. */
export function Latest({ teller, lastThrow }: { teller: Teller; lastThrow?: boolean }) {
  const told = teller.lines.value, lines = lastThrow ? told.filter(({ thrown }) => thrown).slice(-1) : told;
  return !lines.length ? null : (
    <div class="tl-latest" key={lines.at(-1)!.n} {...!lastThrow && SCROLLED}>
      <Tray lines={lines} />
    </div>
  );
}
