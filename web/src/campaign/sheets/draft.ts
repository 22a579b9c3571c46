import { signal } from "@preact/signals";
import type { Json } from "../../shell/api.ts";
import type { CampaignTable } from "../table.ts";

export type Path = (string | number)[];

const isTable = (value: unknown): value is Json => typeof value === "object" && !!value && !Array.isArray(value);

const unsaved = signal<Record<string, Json | undefined>>({});

/**
 * The changes to a sheet that are not yet saved, which outlive their dialog.
 * Only the fields and skills that were touched are held, so whatever someone else changes meanwhile is left alone.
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
    const changes = Object.entries(this.changes ?? {});
    return {
      ...base,
      ...Object.fromEntries(
        changes.map(([field, to]) => [field, isTable(to) ? { ...base[field] as Json, ...to } : to]),
      ),
    };
  }

  change(base: Json, [field, ...within]: Path, value: unknown) {
    const held = isTable(base[field]) ? this.changes?.[field] : this.over(base)[field];
    this.changes = { ...this.changes, [field]: withValue(held, within, value) };
  }

  /** As its dialog closes. */
  dropIfUntouched() {
    if (!this.touched) this.changes = undefined;
  }

  get touched(): boolean {
    return Object.keys(this.changes ?? {}).length > 0;
  }
}

export const valueAt = (within: unknown, path: Path) =>
  path.reduce((found, step) => (found as Json | undefined)?.[step], within);

/** A copy with one value changed. Undefined leaves it out. */
function withValue(within: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  const changed = withValue(valueAt(within, [step]), rest, value);
  if (!Array.isArray(within)) return { ...within as Json, [step]: changed };
  return changed === undefined ? within.toSpliced(step as number, 1) : within.toSpliced(step as number, 1, changed);
}
