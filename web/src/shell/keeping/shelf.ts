import { batch, signal } from "@preact/signals";
import { hostKey } from "../access.ts";
import { call, messageOf, type Schemas } from "../api.ts";
import type { Games } from "../App.tsx";

export type Listed = Schemas["Listed"];

export const nameOf = ({ name, title }: Listed) => name ?? title;

export const asHost = <T>(path: string, options: Parameters<typeof call>[1] = {}) =>
  call<T>(path, { secret: hostKey.value, ...options });

/** The host's saved games, as the home page knows them. */
export class Shelf {
  readonly games = signal<Listed[]>([]);
  readonly deleted = signal<Listed[]>([]);
  /** Why they cannot be listed. */
  readonly trouble = signal<string | null>(null);
  /** The game whose dialog is open. */
  readonly picked = signal<Listed | null>(null);
  /** What was last done, and the game that could be brought back. */
  readonly told = signal<{ text: string; undo?: Listed } | null>(null);
  private asked = 0;

  constructor(private readonly pages: Games) {}

  isCampaign({ game }: Listed): boolean {
    return !!this.pages[game]?.NewGame.billing.campaign;
  }

  async refresh() {
    const turn = ++this.asked;
    try {
      const [games, deleted] = await Promise.all(
        ["", "?deleted=true"].map((each) => asHost<Listed[]>(`/games${each}`)),
      );
      if (turn !== this.asked) return;
      batch(() => (this.games.value = games, this.deleted.value = deleted, this.trouble.value = null));
    } catch (error) {
      if (turn === this.asked) this.trouble.value = messageOf(error);
    }
  }

  delete(game: Listed) {
    return this.change(game, "DELETE", "", { text: `“${nameOf(game)}” is deleted.`, undo: game });
  }

  restore(game: Listed) {
    return this.change(game, "POST", "/restore", { text: `“${nameOf(game)}” is back among your games.` });
  }

  erase(game: Listed) {
    return this.change(game, "POST", "/erase", { text: `“${nameOf(game)}” is erased for good.` });
  }

  private async change({ id }: Listed, method: string, route: string, done: { text: string; undo?: Listed }) {
    const told = await asHost(`/games/${id}${route}`, { method }).then(() => done, (why) => ({ text: messageOf(why) }));
    await this.refresh();
    batch(() => (this.told.value = told, this.picked.value = null));
  }
}
