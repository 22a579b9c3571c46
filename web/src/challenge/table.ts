import { computed, signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { type Json, type Line, messageOf } from "../shell/api.ts";
import { remembered } from "../shell/memory.ts";
import { paced, sleep } from "../shell/prefs.ts";
import type { Presenter, Session } from "../shell/session.ts";
import type { View } from "./types.ts";

const WATCHING_MS = 1100;

/** Whether a run shows the solver's advice. An advisor always does. */
export const hints = remembered("challenge-hints", false);

/** What the parts of the page share. */
export class Table implements Presenter {
  readonly view = computed(() => this.session.status.value.view);
  /** Whether this screen has a move to make. */
  readonly due = computed(() => !!this.session.status.value.decision && !this.session.replay.value);
  readonly advising = computed(() => this.view.value.mode === "advisor" || hints.value);
  /** The tokens that the advice is not to spend. */
  readonly keep = signal(0);
  readonly picking = signal(false);
  private paused = false;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(readonly session: Session<View>) {}

  get idle(): boolean {
    return !this.due.value || this.session.busy.value;
  }

  play = (move: Json) => this.session.play(move);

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
  const last = useSignal<{ question?: string; answer?: T; problem?: string }>({});
  useEffect(() => {
    let wanted = true;
    if (question) {
      table.explain<T>(query).then((answer) => ({ answer }), (error) => ({ problem: messageOf(error) }))
        .then((reply) => wanted && (last.value = { question, ...reply }));
    }
    return () => wanted = false;
  }, [question]);
  const { answer, problem } = last.value, fresh = last.value.question === question;
  return { answer: fresh ? answer : undefined, problem: fresh ? problem : undefined, stale: answer };
}
