import { computed, signal } from "@preact/signals";
import type { Json, Schemas } from "../shell/api.ts";
import { useReply } from "../shell/replies.ts";
import { takeProblem } from "../shell/rulings/say.ts";
import type { Session } from "../shell/session.ts";

/** Every campaign's schema has these. */
export type Player = Schemas["timelord.PlayerView"];
export type HouseRule = Schemas["timelord.HouseRule"];
export type SheetProblem = Schemas["timelord.SheetProblem"];

export interface CampaignView {
  referee: boolean;
  prompt: string;
  players: Player[];
  characters: { id: string; name: string; player: string | null }[];
}

/** One screen's hold on a campaign. */
export class CampaignTable<View extends CampaignView = CampaignView> {
  readonly view = computed(() => this.session.status.value.view);
  /** The game's own dialog that is open, and what it is about. */
  readonly dialog = signal<{ name: string; about?: string } | null>(null);
  private readonly byId = computed(() => new Map(this.view.value.characters.map((each) => [each.id, each])));
  private sending: Promise<unknown> = Promise.resolve();

  constructor(readonly session: Session<View>) {}

  /** Whether this screen may act at all: it is no spectator's, and shows the present. */
  get plays(): boolean {
    return !this.session.replay.value && this.session.status.value.seat !== "spectator";
  }

  /** Whether this screen may do what only the referee can. */
  get runs(): boolean {
    return this.plays && this.view.value.referee;
  }

  character(id: string | null | undefined): View["characters"][number] | undefined {
    return id ? this.byId.value.get(id) : undefined;
  }

  nameOf(id: string): string {
    return this.character(id)?.name ?? "Someone";
  }

  open(name: string, about?: string) {
    this.dialog.value = { name, about };
  }

  close() {
    this.dialog.value = null;
  }

  /** Moves go one after another, so quick taps are not lost. A refusal is left in the session's `problem`. */
  play(move: Json): Promise<boolean> {
    const { session } = this;
    const sent = this.sending.then(async () => {
      await session.caughtUp();
      return session.send(session.status.value.seat, "moves", { move });
    });
    this.sending = sent;
    return sent;
  }

  /** Roll for each in turn, passing over any whose player has got there first. */
  async rollFor(everyone: string[], isAwaited: (who: string) => boolean) {
    for (const who of everyone) {
      await this.session.caughtUp();
      if (!isAwaited(who) || await this.play({ kind: "roll", who })) continue;
      await this.session.caughtUp();
      if (isAwaited(who)) return;
      takeProblem(this.session);
    }
  }

  /** As `play`, for a dialog that shows the refusal itself. Gives null if there was none. */
  async attempt(move: Json): Promise<string | null> {
    return await this.play(move) ? null : takeProblem(this.session) ?? "That could not be sent.";
  }
}

export interface Answered<T> {
  /** The last answer stays until the next arrives. */
  answer: T | null;
  refusal: string | null;
  /** Whether it is the answer to the present question. */
  fresh: boolean;
}

/** Ask the server about the campaign, and again whenever that changes. A null query asks nothing. */
export function useAnswer<T>(table: CampaignTable, query: Json | null): Answered<T> {
  const asked = query && JSON.stringify(query);
  const got = useReply(asked, () => table.session.explain<T>(query!), { about: table.view.value }), last = query && got;
  return { answer: last?.answer ?? null, refusal: last?.problem ?? null, fresh: last?.question === asked };
}
