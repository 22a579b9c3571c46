import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { CampaignTable } from "../campaign/table.ts";
import { anySecret } from "../shell/access.ts";
import { call, type Chance } from "../shell/api.ts";
import type { Of, View } from "./types.ts";

/** Something on the map that a tap would choose for the declaration being made. */
export interface Mark {
  chosen: boolean;
  chance: Chance | null;
  choose(): void;
}

export interface Aiming {
  who: string;
  areas: Map<string, Mark>;
  characters: Map<string, Mark>;
}

export class Table extends CampaignTable<View> {
  /** The ids of the characters that are picked. */
  readonly picked = signal<string[]>([]);
  /** Set while a declaration is being made. */
  readonly aiming = signal<Aiming | null>(null);

  pick(id: string) {
    this.picked.value = this.picked.value.length === 1 && this.picked.value[0] === id ? [] : [id];
  }
}

const reference = signal<Of<"Reference"> | null>(null);

/** The ready-made cast and the game's tables, once they have been fetched. */
export function useReference(): Of<"Reference"> | null {
  useEffect(() => {
    if (reference.peek()) return;
    // The next part that needs it tries again.
    call<Of<"Reference">>("/reference/timelord", { secret: anySecret() }).then(
      (got) => reference.value = got,
      () => {},
    );
  }, []);
  return reference.value;
}
