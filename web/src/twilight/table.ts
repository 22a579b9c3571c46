import { computed, signal } from "@preact/signals";
import { CampaignTable } from "../campaign/table.ts";
import type { Json } from "../shell/api.ts";
import { useReply } from "../shell/replies.ts";
import type { Names, View } from "./types.ts";

export class Table extends CampaignTable<View> {
  /** The part that a small screen shows. */
  readonly tab = signal<"main" | "rolls" | "party" | "log">("main");
  readonly party = computed(() => this.view.value.characters.filter(({ party }) => party));

  /** Make a move whose card is among the rolls, and bring those to the front. */
  async playAndShow(move: Json) {
    if (await this.play(move)) this.tab.value = "rolls";
  }

  /** The name of whoever plays a character and is here tonight. */
  playerOf(id: string): string | undefined {
    return this.view.value.players.find((each) => each.id === this.character(id)?.player && !each.away)?.name;
  }
}

/** The skills, languages and weapons of this campaign's book. */
export function useNames(table: Table): Names | undefined {
  const { skills, languages, weapons } = table.view.value.own;
  return useReply(JSON.stringify([skills, languages, weapons]), () => table.session.explain<Names>({ kind: "names" }))
    .answer;
}
