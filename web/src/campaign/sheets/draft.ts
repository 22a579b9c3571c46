import { signal } from "@preact/signals";
import type { Json } from "../../shell/api.ts";
import type { CampaignTable } from "../table.ts";
import { isTable, type Path, withValue } from "../../shell/paths.ts";

const unsaved = signal<Record<string, Json | undefined>>({});
/** The sheet as it stood at each draft's last change. */
const begunFrom = new Map<string, Json>();

/**
 * The changes to a sheet that are not yet saved, which outlive their dialog.
 * Whatever someone else changes meanwhile is kept, unless it is the very thing that was touched.
 */
export class Draft {
  private readonly key: string;

  /** A new sheet has no `who`. */
  constructor(table: CampaignTable, who = "") {
    this.key = `${table.session.id} ${who}`;
  }

  get changes(): Json | undefined {
    return unsaved.value[this.key];
  }

  set changes(to: Json | undefined) {
    unsaved.value = { ...unsaved.value, [this.key]: to };
  }

  /** The sheet as it would be saved. */
  over<Sheet extends Json>(base: Sheet): Sheet {
    const was = begunFrom.get(this.key);
    return this.touched ? merged(was, { ...was, ...this.changes }, base) as Sheet : base;
  }

  change(base: Json, [field, ...within]: Path, value: unknown) {
    const changes = Object.fromEntries(Object.keys(this.changes ?? {}).map((name) => [name, this.over(base)[name]]));
    const to = withValue(this.over(base)[field], within, value);
    begunFrom.set(this.key, base);
    this.changes = { ...changes, [field]: to };
  }

  /** As its dialog closes. */
  dropIfUntouched() {
    if (!this.touched) this.changes = undefined;
  }

  get touched(): boolean {
    return Object.keys(this.changes ?? {}).length > 0;
  }
}

/** `mine` and `now` both came from `was`. The entries of a list are told apart by their names. */
function merged(was: unknown, mine: unknown, now: unknown): unknown {
  if (mine === was) return now;
  if (isTable(was) && isTable(mine) && isTable(now)) {
    return Object.fromEntries(
      Object.keys({ ...now, ...mine }).map((key) => [key, merged(was[key], mine[key], now[key])]),
    );
  }
  if (!Array.isArray(was) || !Array.isArray(mine) || !Array.isArray(now)) return mine;
  return mine.map((entry) => {
    const [before, after] = [was, now].map((list) => list.filter((each) => isTable(each) && each.name === entry?.name));
    return before.length === 1 && after.length === 1 && mine.filter((each) => each?.name === entry.name).length === 1
      ? merged(before[0], entry, after[0])
      : entry;
  });
}
