import { computed, signal } from "@preact/signals";
import { messageOf } from "../shell/api.ts";
import { plural } from "../shell/format.ts";
import { remembered } from "../shell/memory.ts";
import type { Session } from "../shell/session.ts";
import { until } from "../shell/sender.ts";
import { apart } from "./geometry.ts";
import { commands, hasActions, modelIn } from "./reading.ts";
import type { March, Point, Stride, View } from "./types.ts";

export type Goals = Record<string, Point>;

const MOST_GAMES = 20;
const THERE = 25;
// Two actions, and a free one or two on the way, such as a door.
const MOST_STRIDES = 4;

const everyGame = remembered<Record<string, Goals>>("destinations", {});

/** Where models are going. The browser remembers the destinations, and the server works out each step. */
export class Marches {
  readonly running = signal(false);
  /** Why the last march left some models standing. */
  readonly report = signal<string | null>(null);

  /** Those of the seat that is playing. */
  readonly goals = computed<Goals>(() => {
    const { view, seat } = this.session.status.value;
    return Object.fromEntries(
      Object.entries(everyGame.value[this.session.id] ?? {}).filter(([id, goal]) => {
        const model = modelIn(view, id);
        return commands(this.session) && model?.status === "playing" && model.side === seat &&
          model.at.join() !== goal.join();
      }),
    );
  });
  /** The models that could go on now. */
  readonly due = computed(() =>
    Object.keys(this.goals.value).filter((id) => {
      const model = modelIn(this.view, id)!;
      return hasActions(model) && !model.captor;
    })
  );

  constructor(private readonly session: Session<View>) {}

  set(goals: Goals) {
    this.keep({ ...everyGame.value[this.session.id], ...goals });
  }

  forget(ids: string[]) {
    const goals = Object.entries(everyGame.value[this.session.id] ?? {});
    this.keep(Object.fromEntries(goals.filter(([id]) => !ids.includes(id))));
  }

  stop() {
    this.running.value = false;
  }

  /** Move each in turn, until all have gone as far as they can or the game has a question. */
  async run(ids: string[]) {
    if (this.running.value) return;
    this.running.value = true;
    this.report.value = null;
    const left = new Map(ids.map((id) => [id, MOST_STRIDES])), held: Stride[] = [];
    const phase = () => `${this.view.turn} ${this.view.phase?.side} ${this.view.summoned}`, began = phase();
    try {
      while (this.running.value && phase() === began && this.isOurMove()) {
        const goals = Object.fromEntries(Object.entries(this.goals.value).filter(([id]) => left.get(id)));
        const { strides } = await this.session.explain<March>({ goals, first: true });
        for (const stride of strides.filter(({ move }) => !move)) {
          left.delete(stride.model);
          if (stride.arrives) this.forget([stride.model]);
          else held.push(stride);
        }
        const next = strides.find(({ move }) => move);
        if (!next || !this.running.value || !await this.take(next)) break;
        const model = modelIn(this.view, next.model)!;
        if (next.arrives && apart(model.at, next.path.at(-1) ?? model.at) < THERE) this.forget([model.id]);
        left.set(model.id, hasActions(model) ? left.get(model.id)! - 1 : 0);
      }
    } catch (error) {
      this.session.problem.value = messageOf(error);
    }
    const stood = held.filter(({ model }) => !modelIn(this.view, model)?.acted);
    if (stood.length) this.report.value = `${plural(stood.length, "model")} will go later. ${stood[0].refusal}`;
    this.running.value = false;
  }

  private get view() {
    return this.session.status.value.view;
  }

  private isOurMove(): boolean {
    const { decision } = this.session.status.value;
    return !!decision && !decision.question && !decision.roll && !this.session.busy.value;
  }

  /** A player who is not asked about followers gets those of the group. */
  private async take({ move, followers }: Stride): Promise<boolean> {
    const wanted = this.session.status.value.asks.followers === "always" ? [] : followers;
    if (!await this.session.play(move!, wanted.length ? ["followers"] : [])) return false;
    await this.throughDice();
    for (const name of wanted) {
      const { decision } = this.session.status.value;
      const answer = decision?.question?.topic === "followers" && decision.options.find(({ label }) => label === name);
      if (!answer || !await this.session.play(answer.move)) break;
      await this.throughDice();
    }
    return true;
  }

  /** Wait for a move to be shown, and for any real dice that it needs. Going back meanwhile ends the march. */
  private async throughDice() {
    const { session, running } = this, since = session.status.value.log;
    await session.caughtUp();
    await until(() => !running.value || !(session.status.value.rolling || session.showing.value));
    if (session.lines.value.some(({ n, back_to }) => n > since && back_to !== null)) this.stop();
  }

  private keep(goals: Goals) {
    const others = Object.entries(everyGame.value).filter(([id]) => id !== this.session.id).slice(1 - MOST_GAMES);
    everyGame.value = Object.fromEntries(Object.keys(goals).length ? [...others, [this.session.id, goals]] : others);
  }
}
