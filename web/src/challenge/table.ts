import { computed, signal } from "@preact/signals";
import type { Json, Line } from "../shell/api.ts";
import { remembered } from "../shell/memory.ts";
import { paced, sleep } from "../shell/prefs.ts";
import { useReply } from "../shell/replies.ts";
import type { Presenter, Session } from "../shell/session.ts";
import type { Face, View } from "./types.ts";

const WATCHING_MS = 1100;
/** Longer than the gap in a double tap. */
const SETTLING_MS = 350;

const kept = remembered("challenge-kept", { at: "", tokens: 0 });

/** Whether a run shows the solver's advice. An advisor always does. */
export const hints = remembered("challenge-hints", false);

/** What the parts of the page share. */
export class Table implements Presenter {
  readonly view = computed(() => this.session.status.value.view);
  /** Whether this screen has a move to make. */
  readonly due = computed(() => !!this.session.status.value.decision && !this.session.replay.value);
  readonly advising = computed(() => this.view.value.mode === "advisor" || hints.value);
  /** The tokens that the advice is not to spend in this Challenge. */
  readonly keep = computed(() =>
    kept.value.at === this.challenge ? Math.min(kept.value.tokens, this.view.value.tokens) : 0
  );
  readonly picking = signal(false);
  /** The kind of move that has just been made. Its button has gone, and a second tap must not land on the next. */
  readonly settling = signal<unknown>(null);
  /** What has been tapped in so far, for the first of the dice that are being rolled. */
  readonly tapped = computed(() => signal(this.resumed()));
  /** The move that was just undone, so that its taps need not all be made again. */
  undone?: Json;
  /** As text, so that news which changes nothing here loses no taps. */
  private readonly awaited = computed(() => {
    const { seq, rolling } = this.session.status.value;
    return JSON.stringify([seq, rolling?.marks, rolling?.dice]);
  });
  private readonly made: Json[] = [];
  private timer?: number;
  private paused = false;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(readonly session: Session<View>) {}

  get idle(): boolean {
    return !this.due.value || this.session.busy.value;
  }

  private get challenge(): string {
    return `${this.session.id} ${this.view.value.won + this.view.value.lost}`;
  }

  keepBack(tokens: number) {
    kept.value = { at: this.challenge, tokens };
  }

  async play(move: Json): Promise<boolean> {
    this.undone = undefined;
    this.settling.value = move.kind;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.settling.value = null, SETTLING_MS);
    const sent = await this.session.play(move);
    if (sent) this.made.push(move);
    return sent;
  }

  /** One tap, or else one move. An advisor only follows the real table, so going back needs no second thought. */
  undo() {
    const { session } = this, { can_undo, seat } = session.status.value, tapped = this.tapped.value;
    if (tapped.value.length) {
      tapped.value = tapped.value.slice(0, -1);
      return;
    }
    this.undone = this.made.pop();
    can_undo ? session.undo() : session.propose(seat, { kind: "rewind" });
  }

  private resumed(): Face[] {
    const [, marks, dice] = JSON.parse(this.awaited.value), faces = this.undone?.faces;
    const taps = typeof faces === "string" ? faces.split(" ") as Face[] : [];
    return taps.length === dice && taps.every((each) => marks?.faces.includes(each)) ? taps.slice(0, -1) : [];
  }

  explain<T>(query: Json): Promise<T> {
    return this.session.explain(query, !this.due.peek());
  }

  /** Make a move once those before it have been made, so that no quick tap is lost. */
  inTurn(move: (view: View) => Json | null): Promise<unknown> {
    return this.queue = this.queue.then(async () => {
      await this.session.caughtUp();
      const made = move(this.view.peek());
      return made && this.play(made);
    });
  }

  /** Someone who only watches gets a moment to see each position before the next. */
  async show(_line: Line) {
    if (this.paused || this.due.peek()) return;
    this.paused = true;
    await sleep(paced(WATCHING_MS));
  }

  settle() {
    this.paused = false;
  }

  clear() {
    this.settle();
  }
}

/** The answer to a question about the position on screen, or none to a null one. `stale` is the last one there was. */
export function useAnswer<T>(table: Table, query: Json | null) {
  const { session } = table;
  const question = query && `${session.status.value.log} ${session.offline.value} ${JSON.stringify(query)}`;
  const last = useReply(question, () => table.explain<T>(query!));
  const { answer, problem } = last, fresh = last.question === question;
  return { answer: fresh ? answer : undefined, problem: fresh ? problem : undefined, stale: answer };
}
