import { signal } from "@preact/signals";

/** A model that is being made for one side of a scenario. Both are given by their works' ids. */
interface Errand {
  scenario: string;
  side: number;
  sideName: string;
  model: string;
  /** The model's name, once it is ready to be added. */
  finished?: string;
}

export const errand = signal<Errand | null>(null);
