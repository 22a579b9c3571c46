import { batch, computed, effect, signal } from "@preact/signals";
import type { Tokens } from "./access.ts";
import { call, type Json, type Line, messageOf, type Schemas, type Status } from "./api.ts";
import { Connection } from "./connection.ts";

/** How a game plays out the log. The server's bots wait while `show` runs. */
export interface Presenter {
  show(line: Line): Promise<void>;
  settle(): void;
}

export type Point = [number, number];
export type Wish = Schemas["Proposing"]["wish"];

/** A moment of the past that is on screen in place of the present. `upcoming` is what it is being acted out towards. */
export interface Replay<View> {
  status: Status<View>;
  upcoming?: View;
}

/** This browser's seats at one table. What is on screen changes only by news from the server. */
export class Session<View = unknown> {
  readonly live = signal<Status<View>[]>([]);
  readonly replay = signal<Replay<View> | null>(null);
  readonly lines = signal<Line[]>([]);
  readonly rules = signal<Record<string, string>>({});
  readonly problem = signal<string | null>(null);
  readonly fatal = signal<string | null>(null);
  readonly offline = signal(false);
  readonly showing = signal(false);
  readonly interjecting = signal(false);
  /** The table's dialog that is open, and the piece that it was opened for. */
  readonly sheet = signal<{ name: string; about?: string } | null>(null);
  /** While this is set, the game's board answers it with the next tap and does nothing else. */
  readonly pointing = signal<{ prompt: string; answer(at: Point | null): void } | null>(null);
  private readonly awaited = signal<{ seat: string; seq: number } | null>(null);
  private readonly lastDue = signal<string | null>(null);
  presenter: Presenter | null = null;

  readonly statuses = computed(() => this.replay.value ? [this.replay.value.status] : this.live.value);
  /** On a shared screen, the status of whichever seat was due last. */
  readonly status = computed(() =>
    this.statuses.value.find((each) => each.seat === this.lastDue.value) ?? this.statuses.value[0]
  );
  readonly busy = computed(() =>
    this.showing.value || this.awaited.value !== null || this.offline.value || this.replay.value !== null
  );
  readonly shared: boolean;
  readonly connection: Connection;

  private newest: Status<View>[] = [];
  private heard: number | null = null;
  private queue = Promise.resolve();
  private closed = false;

  constructor(readonly id: string, private readonly tokens: Tokens) {
    this.shared = Object.keys(tokens).length > 1;
    this.connection = new Connection(id, {
      hello: () => ({ type: "hello", tokens: Object.values(tokens), after: this.heard, name: "" }),
      lost: () => this.offline.value = true,
      refused: (why) => this.fatal.value = why,
    });
    this.connection.on("news", ({ statuses, lines }) => {
      this.heard = statuses[0].log;
      this.queue = this.queue.then(() => this.present(statuses as Status<View>[], lines));
    });
  }

  close() {
    this.closed = true;
    this.connection.close();
  }

  play(move: Json, ask: string[] = []): Promise<boolean> {
    return this.busy.value ? Promise.resolve(false) : this.send(this.status.value.seat, "moves", { move, ask });
  }

  /** An "any moment" move, which need not wait for the screen to catch up. */
  async interject(seat: string, move: Json): Promise<boolean> {
    this.interjecting.value = true;
    const sent = await this.send(seat, "moves", { move });
    this.interjecting.value &&= sent;
    return sent;
  }

  propose(seat: string, wish: Wish): Promise<boolean> {
    return this.send(seat, "proposals", { wish });
  }

  /** The next point that is tapped on the board, or null if that is called off. */
  pickPoint(prompt: string): Promise<Point | null> {
    this.pointing.value?.answer(null);
    return new Promise((done) => {
      this.pointing.value = { prompt, answer: (at) => (this.pointing.value = null, done(at)) };
    });
  }

  /** Once the last move has been shown, or the connection is lost. */
  async caughtUp() {
    let stop = () => {};
    await new Promise<void>((done) => {
      stop = effect(() => void ((!this.busy.value || this.offline.value) && done()));
    });
    stop();
  }

  /** The view that the log is being acted out towards. */
  get upcoming(): View {
    return this.replay.peek()?.upcoming ?? this.newest[0].view;
  }

  undo(): Promise<boolean> {
    const seat = this.statuses.value.find((each) => each.can_undo)?.seat;
    return seat && !this.busy.value ? this.send(seat, "undo", {}) : Promise.resolve(false);
  }

  async setAsks(seat: string, asks: Status["asks"]) {
    const before = this.live.value;
    this.live.value = before.map((each) => each.seat === seat ? { ...each, asks: { ...each.asks, ...asks } } : each);
    try {
      await this.ask(seat, "/asks?options=false", { body: asks, method: "PUT" });
    } catch (error) {
      this.problem.value = messageOf(error);
      this.live.value = this.newest;
    }
  }

  /** Add the lines before the first that is held. */
  async earlier(most = 600) {
    const before = (this.lines.value[0]?.n ?? 1) - 1, after = Math.max(0, before - most);
    if (!before) return;
    const lines = await this.ask<Line[]>(this.live.value[0].seat, `/events?after=${after}&most=${before - after}`);
    if (this.lines.value[0].n === before + 1) this.lines.value = [...lines, ...this.lines.value];
  }

  explain<T>(query: Json): Promise<T> {
    return this.ask(this.status.value.seat, "/explain", { body: query });
  }

  ask<T>(seat: string, path: string, options: Parameters<typeof call>[1] = {}): Promise<T> {
    // A link does not say which seat it is for, but the statuses come in the order of the tokens.
    const secret = Object.values(this.tokens)[this.newest.findIndex((each) => each.seat === seat)];
    return call(`/games/${this.id}${path}`, { ...options, secret });
  }

  /** Post something that uses up the seat's `seq`. A refusal is left in `problem`. */
  async send(seat: string, route: string, body: Json): Promise<boolean> {
    const seq = this.newest.find((each) => each.seat === seat)?.seq ?? 0;
    batch(() => {
      this.awaited.value = { seat, seq };
      this.problem.value = null;
    });
    try {
      await this.ask(seat, `/${route}?options=false`, { body: { seq, ...body } });
      return true;
    } catch (error) {
      this.awaited.value = null;
      this.problem.value = messageOf(error);
      return false;
    }
  }

  private async present(statuses: Status<View>[], lines: Line[]) {
    if (!this.newest.length) this.rules.value = await call(`/rules/${statuses[0].game}`);
    this.newest = statuses;
    const presenter = this.offline.value || this.replay.value ? null : this.presenter;
    if (lines.length && lines[0].n !== (this.lines.value.at(-1)?.n ?? 0) + 1) this.lines.value = [];
    if (presenter) {
      this.showing.value = true;
      for (const line of lines) {
        if (this.closed) return;
        this.lines.value = [...this.lines.value, line];
        await presenter.show(line);
      }
    }
    batch(() => {
      if (!presenter) this.lines.value = [...this.lines.value, ...lines];
      this.live.value = statuses;
      this.lastDue.value = statuses.find((each) => each.decision)?.seat ?? this.lastDue.value;
      const awaited = this.awaited.value;
      if (statuses.some(({ seat, seq }) => seat === awaited?.seat && seq > awaited.seq)) this.awaited.value = null;
      this.interjecting.value &&= this.awaited.value !== null;
      if (this.offline.value) this.problem.value = null;
      this.showing.value = this.offline.value = false;
      if (!this.replay.value) this.presenter?.settle();
    });
    this.connection.send({ type: "shown", line: statuses[0].log });
  }
}
