import { signal } from "@preact/signals";
import { CampaignTable } from "../campaign/table.ts";
import type { Chance } from "../shell/api.ts";
import { fetchReference, keptBook } from "../shell/reference/asking.ts";
import { GAME, type Of, type View } from "./types.ts";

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

const useContents = keptBook(() => fetchReference<Of<"Reference">>(GAME));

/** The ready-made cast and the game's tables, once they have been fetched. */
export const useReference = () => useContents().book ?? null;
